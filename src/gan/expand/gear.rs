//! Gives commanders their items: the named ones at once, and the random ones when the rest is rolled.

use super::Expander;
use crate::base::diagnostic::nearest;
use crate::base::tokens::plain_text;
use crate::game::{CommandSpec, Discovery, Item, Misfit, Tier};
use crate::gan::{ArgValue, ScriptLine, Unique};
use crate::map::tier_of;
use crate::treasure::{Prize, Quality, draw_item};

/// Random gear that waits for the end of the roll.
pub(super) struct PendingGear<'a> {
    /// The index in the roll's lines at which the gear's lines belong.
    position: usize,
    bearer: usize,
    list: &'a str,
    /// The quality asked of a treasure list; `None` for an item list.
    quality: Option<Quality>,
}

impl<'a> Expander<'a, '_> {
    pub(super) fn named_item(&mut self, name: &mut String) -> Option<()> {
        let Some(item) = self.context.tables.item(name) else {
            return (!self.context.tables.is_item(name)).then_some(());
        };
        let doubled = item.artifact && self.is_taken(&Unique::Artifact(item.name.clone()));
        let outfit = self.outfits.last_mut()?;
        if doubled || !matches!(outfit.check(item), Ok(()) | Err(Misfit::Duplicate)) {
            return None;
        }
        outfit.wear(item);
        self.count_item(item);
        *name = plain_text(&item.name);
        Some(())
    }

    fn count_item(&mut self, item: &Item) {
        self.out.garrison.item(item);
        self.out
            .uniques
            .extend(item.artifact.then(|| Unique::Artifact(item.name.clone())));
    }

    pub(super) fn defer_gear(&mut self, list: &'a str, quality: Option<Quality>) {
        if self.has_commander {
            self.wanted.push(PendingGear {
                position: self.out.lines.len(),
                bearer: self.outfits.len() - 1,
                list,
                quality,
            });
        }
    }

    pub(super) fn roll_pending_gear(&mut self) {
        // The strength counts a second time, so that a lone beast's loot follows it too.
        let tier = tier_of(
            self.out.garrison.threat().unwrap_or(0.0) * self.context.options.strength.factor(),
        );
        let difficulty = Tier::clamped(i64::from(tier.0) + i64::from(self.context.remote));
        let mut added = 0;
        for wanted in std::mem::take(&mut self.wanted) {
            if let Some(name) = self.unknown_item(&wanted) {
                let line = ScriptLine::naming("additem", name);
                self.out.lines.insert(wanted.position + added, line);
                added += 1;
                continue;
            }
            for prize in self.prizes(&wanted, difficulty) {
                let line = match prize {
                    Prize::Item(item) => {
                        self.count_item(item);
                        ScriptLine::naming("additem", &item.name)
                    }
                    Prize::Site(site) if self.count_site().is_some() => {
                        self.out.garrison.site("knownfeature", Some(site));
                        self.build(site.discovery);
                        ScriptLine::naming("knownfeature", &site.name)
                    }
                    Prize::Site(_) => continue,
                    Prize::BearerName(name) => ScriptLine::naming("comname", &name),
                };
                self.out.lines.insert(wanted.position + added, line);
                added += 1;
            }
        }
    }

    /// A treasure list cannot say `#lab` or `#fort`, so its site brings them along.
    fn build(&mut self, discovery: Discovery) {
        for name in discovery.commands() {
            let stands = self.out.lines.iter().any(|it| it.args_of(name).is_some());
            if let Some(command) = CommandSpec::find(name).filter(|_| !stands) {
                let fort = discovery.fort.filter(|_| name == "fort");
                let args = fort.map(|it| ArgValue::Number(it.into()));
                self.command(command, Vec::from_iter(args), None);
            }
        }
    }

    /// An item list's entry that only the game or a mod knows gets its turn like any other, and is taken on trust.
    fn unknown_item(&mut self, wanted: &PendingGear) -> Option<&'a str> {
        let tables = self.context.tables;
        let entries = self
            .context
            .resources
            .entries(wanted.list)
            .filter(|_| wanted.quality.is_none() && !tables.is_complete())?;
        let name = self.rng.pick(entries)?.as_str();
        let usable = !tables.is_item(name)
            && !self.unknown_items.contains(&(wanted.bearer, name))
            && nearest(name, tables.item_names()).is_none();
        self.unknown_items
            .extend(usable.then_some((wanted.bearer, name)));
        usable.then_some(name)
    }

    fn prizes(&mut self, wanted: &PendingGear, difficulty: Tier) -> Vec<Prize<'a>> {
        let (tables, resources) = (self.context.tables, self.context.resources);
        let (uniques, own) = (self.context.uniques, &self.out.uniques);
        // An artifact could go to only one start's copy.
        let is_for_each = self.script.header.each;
        let taken = |item: &Item| {
            let unique = Unique::Artifact(item.name.clone());
            is_for_each && item.artifact || uniques.holds(&unique) || own.contains(&unique)
        };
        let outfit = &mut self.outfits[wanted.bearer];
        match wanted.quality {
            Some(quality) => {
                self.loot
                    .roll(wanted.list, quality, difficulty, outfit, &taken, self.rng)
            }
            None => {
                let listed = resources.items(wanted.list, tables).unwrap_or_default();
                let item = draw_item(tables, &listed, outfit, &taken, self.rng);
                Vec::from_iter(item.inspect(|item| outfit.wear(item)).map(Prize::Item))
            }
        }
    }
}
