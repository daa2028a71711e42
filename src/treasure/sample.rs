//! One roll of any game's list, as `roll --treasure` shows it.

use std::fmt;

use super::draw::ItemDraw;
use super::list::{EntryTarget, PROPERTIES, TreasureList, flatten};
use super::walk::{Arch, MAX_STEPS, walk};
use super::{Loot, MAX_DEPTH};
use crate::base::rng::Stream;
use crate::game::{Item, Outfit, Tier};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct SampledItem {
    pub name: String,
    /// How many were rolled, where `nrof` allows more than one.
    pub count: Option<u32>,
    /// The keys with their values, as in the file.
    pub fields: Vec<String>,
}

/// What one roll gave, which displays as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct TreasureSample {
    pub finds: Vec<SampledItem>,
    /// The roll reached a limit of steps or depth.
    pub cut_short: bool,
}

impl<'a> Loot<'a> {
    /// A roll for no bearer in particular; `None` if there is no such list.
    ///
    /// An item list gives one of its items. Any other name is shown as it stands, so another game's lists roll too.
    pub(crate) fn sample(
        &self,
        list: &str,
        difficulty: u32,
        rng: &mut Stream,
    ) -> Option<TreasureSample> {
        let list = self.treasury.get(list)?;
        let (mut finds, mut outfit) = (Vec::new(), Outfit::new(None));
        let finished = walk(self.treasury, list, difficulty, rng, &mut |arch, rng| {
            let Some(listed) = self.item_list_meant_by(arch) else {
                finds.push(as_written(arch, rng));
                return true;
            };
            let before = finds.len();
            for _ in 0..arch.roll_count(rng) {
                let draw = ItemDraw::new(self.tables, &outfit, &|_| false);
                let Some(item) =
                    draw.for_arch(&listed, arch, Tier::clamped(difficulty.into()), true, rng)
                else {
                    break;
                };
                outfit.wear(item);
                finds.push(SampledItem {
                    name: item.name.clone(),
                    count: None,
                    fields: changes(arch).collect(),
                });
            }
            finds.len() > before
        });
        Some(TreasureSample {
            finds,
            cut_short: !finished,
        })
    }

    /// Another game's `ring` is not our `RING`, so a name in lower case counts only in a file that is all Dominions.
    fn item_list_meant_by(&self, arch: &Arch) -> Option<Vec<&'a Item>> {
        let listed =
            (self.item_lists)(arch.name).filter(|_| self.tables.item(arch.name).is_none())?;
        (!arch.name.contains(char::is_lowercase) || self.knows_all_beside(arch.list))
            .then_some(listed)
    }

    fn knows_all_beside(&self, list: &TreasureList) -> bool {
        let beside = self
            .treasury
            .lists
            .values()
            .filter(|other| other.source.name == list.source.name);
        beside
            .flat_map(|list| flatten(&list.entries))
            .all(|entry| match &entry.target {
                EntryTarget::Arch(name) => {
                    (self.item_lists)(name).is_some()
                        || self.tables.site_named(name).is_some()
                        || self.tables.is_item(name)
                }
                EntryTarget::List(_) | EntryTarget::Nothing => true,
            })
    }
}

fn changes(arch: &Arch) -> impl Iterator<Item = String> {
    PROPERTIES
        .into_iter()
        .zip(arch.inherited.changes)
        .filter_map(|(key, value)| Some(format!("{key} {}", value?)))
}

fn as_written(arch: &Arch, rng: &mut Stream) -> SampledItem {
    let count = (arch.entry.nrof > 1).then(|| arch.roll_count(rng));
    let mut fields: Vec<_> = changes(arch).collect();
    let magic = arch.roll_magic(rng);
    if magic != 0 {
        fields.push(format!("magic {magic:+}"));
    }
    if arch.roll_artifact(rng) {
        fields.push("artifact".into());
        fields.extend(
            arch.inherited
                .odds
                .style
                .0
                .map(|style| format!("t_style {style}")),
        );
    }
    SampledItem {
        name: arch.name.into(),
        count,
        fields,
    }
}

impl fmt::Display for SampledItem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(count) = self.count {
            write!(f, "{count} x ")?;
        }
        f.write_str(&self.name)?;
        if self.fields.is_empty() {
            Ok(())
        } else {
            write!(f, " [{}]", self.fields.join("; "))
        }
    }
}

impl fmt::Display for TreasureSample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let finds: Vec<_> = self.finds.iter().map(SampledItem::to_string).collect();
        f.write_str(&if finds.is_empty() {
            "nothing".into()
        } else {
            finds.join(", ")
        })?;
        if self.cut_short {
            write!(
                f,
                " (stopped at the limit of {MAX_STEPS} entries or {MAX_DEPTH} lists deep)"
            )?;
        }
        Ok(())
    }
}
