//! The item that a `good` or `great` drop guarantees.

use super::Loot;
use super::draw::{ItemDraw, of_tier, rank, shares_slot};
use super::list::{EntryTarget, TreasureEntry, TreasureList, TreasureStyle};
use crate::base::rng::Stream;
use crate::game::{Item, Tier};

/// An item that a treasure list names says more of its character than one among dozens in an item list.
const WEIGHT_OF_NAMED: usize = 12;
/// How many lists are searched for the guaranteed item.
const MAX_LISTS: usize = 64;

/// All that a list could give, short of curses.
struct ListContents<'a, 's> {
    loot: &'s Loot<'a>,
    draw: ItemDraw<'a, 's>,
    difficulty: u32,
    visited: Vec<(&'a str, TreasureStyle)>,
    items: Vec<&'a Item>,
}

impl<'a> ListContents<'a, '_> {
    fn add_list(&mut self, list: &'a TreasureList, style: TreasureStyle) {
        let visit = (list.name.as_str(), style);
        if self.visited.len() < MAX_LISTS && !self.visited.contains(&visit) {
            self.visited.push(visit);
            self.add_entries(&list.entries, style);
        }
    }

    fn add_entries(&mut self, entries: &'a [TreasureEntry], outer: TreasureStyle) {
        for entry in entries {
            let before = self.items.len();
            if entry.difficulty <= self.difficulty && entry.can_come_up() {
                self.add_target(entry, entry.odds.style.or(outer));
                self.add_entries(&entry.yes, outer);
            }
            // The `no` of a sure entry is a stopgap, and out of character for a bearer who needs none.
            if entry.can_miss()
                || !self.items[before..]
                    .iter()
                    .any(|item| self.draw.suits(item))
            {
                self.add_entries(&entry.no, outer);
            }
        }
    }

    fn add_target(&mut self, entry: &'a TreasureEntry, style: TreasureStyle) {
        let (treasury, tables) = (self.loot.treasury, self.loot.tables);
        match &entry.target {
            EntryTarget::Arch(name) => match tables.item(name) {
                Some(item) if item.is_harmful() => {}
                Some(item) => self.items.extend([item; WEIGHT_OF_NAMED]),
                None => {
                    let mut listed = (self.loot.item_lists)(name).unwrap_or_default();
                    listed.retain(|item| style.admits(item.style) && !item.is_harmful());
                    self.items.extend(listed);
                }
            },
            EntryTarget::List(key) if entry.gate() <= self.difficulty => {
                if let Some(list) = treasury.get(key) {
                    self.add_list(list, style);
                }
            }
            EntryTarget::List(_) | EntryTarget::Nothing => {}
        }
    }
}

/// An item of at least `floor`: the list's own if possible, else the most like them in the game, else the best left.
pub(super) fn guaranteed<'a>(
    loot: &Loot<'a>,
    list: &'a TreasureList,
    floor: Tier,
    draw: ItemDraw<'a, '_>,
    rng: &mut Stream,
) -> Option<&'a Item> {
    let mut stock = ListContents {
        loot,
        draw,
        difficulty: floor.0.into(),
        visited: Vec::new(),
        items: Vec::with_capacity(256),
    };
    stock.add_list(list, TreasureStyle::default());
    (1..=floor.0)
        .rev()
        .find_map(|tier| at_least(&stock.items, Tier(tier), draw, rng))
}

/// The least tier that will do is used, so that an artifact comes only where it must.
fn at_least<'a>(
    stock: &[&'a Item],
    floor: Tier,
    draw: ItemDraw<'a, '_>,
    rng: &mut Stream,
) -> Option<&'a Item> {
    let adequate = |item: &Item| rank(item) >= floor && !item.is_harmful();
    let own: Vec<_> = stock
        .iter()
        .copied()
        .filter(|item| adequate(item) && draw.suits(item))
        .collect();
    let ordinary = |items: &[&'a Item], rng: &mut Stream| {
        let least = items
            .iter()
            .map(|item| rank(item))
            .min()
            .filter(|&tier| tier < Tier::HIGHEST || tier == floor)?;
        of_tier(items, least, rng)
    };
    ordinary(&own, rng).or_else(|| {
        let others = draw.anywhere(adequate);
        let alike = |test: &dyn Fn(&Item) -> bool| -> Vec<_> {
            others.iter().copied().filter(|item| test(item)).collect()
        };
        let same_kind = |item: &Item| {
            stock
                .iter()
                .any(|each| (each.slot, each.style) == (item.slot, item.style))
        };
        ordinary(&alike(&same_kind), rng)
            .or_else(|| ordinary(&alike(&|item| shares_slot(stock, item)), rng))
            .or_else(|| ordinary(&others, rng))
    })
}
