//! Draws one item that suits its bearer.

use super::list::TreasureStyle;
use super::walk::Arch;
use crate::base::rng::Stream;
use crate::game::{Harm, Item, Limits, Outfit, Tables, Tier};

/// How likely each tier is, from four below the difficulty to four above.
const DEPTH_WEIGHTS: [u32; 9] = [5, 20, 70, 250, 600, 40, 6, 2, 1];

/// Whether an artifact is already on the map.
pub(super) type Taken<'t> = &'t dyn Fn(&Item) -> bool;

/// Draws for `@RANDOM additem`, where every entry is as likely.
///
/// Cursed and harmful items come only from a list that has no others.
pub(crate) fn draw_item<'a>(
    tables: &'a Tables,
    listed: &[&'a Item],
    outfit: &Outfit,
    taken: Taken,
    rng: &mut Stream,
) -> Option<&'a Item> {
    let draw = ItemDraw::new(tables, outfit, taken);
    let mut items = usual(listed);
    items.retain(|item| draw.suits(item));
    rng.pick(&items).copied()
}

/// Another artifact of equal use, if one is free and suits the bearer.
pub(crate) fn artifact_like<'a>(
    tables: &'a Tables,
    model: &Item,
    outfit: &Outfit,
    taken: Taken,
    rng: &mut Stream,
) -> Option<&'a Item> {
    let draw = ItemDraw::new(tables, outfit, taken);
    let mut equals = tables.equals_of(model);
    equals.retain(|item| draw.suits(item));
    rng.pick(&equals).copied()
}

fn usual<'a>(listed: &[&'a Item]) -> Vec<&'a Item> {
    let mut items = listed.to_vec();
    if !items.iter().all(|item| item.is_harmful()) {
        items.retain(|item| !item.is_harmful());
    }
    items
}

/// The tier is chosen first, so that its odds do not depend on how many items a list has of it.
fn at_depth<'a>(items: &[&'a Item], depth: Tier, rng: &mut Stream) -> Option<&'a Item> {
    let depth = Tier::clamped(depth.0.into()).0;
    let weights = [1, 2, 3, 4, 5].map(|tier| {
        let present = items.iter().any(|item| rank(item) == Tier(tier));
        DEPTH_WEIGHTS[usize::from(tier + 4 - depth)] * u32::from(present)
    });
    of_tier(
        items,
        Tier(rng.weighted(weights.into_iter())? as u8 + 1),
        rng,
    )
}

/// What nobody can forge is a rarity, and counts as the highest tier.
pub(super) fn rank(item: &Item) -> Tier {
    if item.tier == Tier::UNFORGEABLE {
        Tier::HIGHEST
    } else {
        item.tier
    }
}

pub(super) fn of_tier<'a>(items: &[&'a Item], tier: Tier, rng: &mut Stream) -> Option<&'a Item> {
    let mut peers = items.iter().copied().filter(|item| rank(item) == tier);
    peers.nth(rng.below(peers.clone().count()))
}

/// A draw of items for one bearer.
#[derive(Clone, Copy)]
pub(super) struct ItemDraw<'a, 'd> {
    tables: &'a Tables,
    outfit: &'d Outfit,
    taken: Taken<'d>,
}

impl<'a, 'd> ItemDraw<'a, 'd> {
    pub(super) fn new(tables: &'a Tables, outfit: &'d Outfit, taken: Taken<'d>) -> Self {
        Self {
            tables,
            outfit,
            taken,
        }
    }

    /// Whether the bearer may have an item that the author named.
    pub(super) fn allows(self, item: &Item) -> bool {
        self.outfit.check(item).is_ok() && !(item.artifact && (self.taken)(item))
    }

    /// Whether the bearer may have an item that chance would choose.
    pub(super) fn suits(self, item: &Item) -> bool {
        !item.limits.contains(Limits::SPECIAL) && !self.outfit.doubts(item) && self.allows(item)
    }

    /// The wanted items of the whole game that can stand in for one from a list.
    ///
    /// No author named these, so none may cripple its bearer.
    pub(super) fn anywhere(self, wanted: impl Fn(&Item) -> bool) -> Vec<&'a Item> {
        let common = |item: &Item| {
            item.tier != Tier::UNFORGEABLE
                && item.harm < Harm::Cripples
                && !item.has_namesake
                && !item.limits.contains(Limits::NATIONAL)
        };
        self.tables
            .items()
            .iter()
            .filter(|item| wanted(item) && common(item) && self.suits(item))
            .collect()
    }

    /// One result of an `arch` that names an item list.
    pub(super) fn for_arch(
        self,
        listed: &[&'a Item],
        arch: &Arch,
        depth: Tier,
        allow_curses: bool,
        rng: &mut Stream,
    ) -> Option<&'a Item> {
        let odds = arch.inherited.odds;
        let (magic, artifact) = (arch.roll_magic(rng), arch.roll_artifact(rng));
        // Depth alone gives a bearer one artifact at most.
        let no_artifact = odds.artifact_chance == Some(0) || self.outfit.has_artifact();
        let barred =
            |item: &Item| item.artifact && no_artifact || item.is_harmful() && !allow_curses;
        let mut items = usual(listed);
        items.retain(|item| odds.style.admits(item.style) && !barred(item) && self.suits(item));
        let changed = if artifact {
            self.artifact(listed, odds.style, rng)
        } else if magic < 0 && allow_curses {
            self.cursed_or_harmful(listed, odds.style, depth, rng)
        } else {
            None
        };
        changed
            .or_else(|| higher(&items, depth, magic, rng))
            .or_else(|| at_depth(&items, depth, rng))
    }

    fn artifact(
        self,
        listed: &[&'a Item],
        style: TreasureStyle,
        rng: &mut Stream,
    ) -> Option<&'a Item> {
        let wanted = |item: &Item| item.artifact && !item.is_harmful() && style.admits(item.style);
        rng.pick(&self.anywhere(|item| wanted(item) && shares_slot(listed, item)))
            .copied()
    }

    /// A cursed or harmful item: the list's own if it has any, or else one for the same slot.
    fn cursed_or_harmful(
        self,
        listed: &[&'a Item],
        style: TreasureStyle,
        depth: Tier,
        rng: &mut Stream,
    ) -> Option<&'a Item> {
        let wanted = |item: &Item| item.is_harmful() && !item.artifact && style.admits(item.style);
        let mut own = listed.to_vec();
        own.retain(|item| wanted(item) && self.suits(item));
        at_depth(&own, depth, rng).or_else(|| {
            let others = self.anywhere(|item| wanted(item) && shares_slot(listed, item));
            at_depth(&others, depth, rng)
        })
    }
}

pub(super) fn shares_slot(listed: &[&Item], item: &Item) -> bool {
    listed.iter().any(|each| each.slot == item.slot)
}

/// An item of the best tier that is above `depth` by no more than `magic`.
fn higher<'a>(items: &[&'a Item], depth: Tier, magic: i32, rng: &mut Stream) -> Option<&'a Item> {
    let ceiling = Tier::clamped(i64::from(depth.0) + i64::from(magic));
    let best = items
        .iter()
        .map(|item| rank(item))
        .filter(|&tier| depth < tier && tier <= ceiling)
        .max()?;
    of_tier(items, best, rng)
}
