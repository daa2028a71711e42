mod bundled;
mod faults;
mod format;
mod loot;
mod real_data;

use std::collections::BTreeMap;

use super::sample::TreasureSample;
use super::{Loot, Prize, Quality, Treasury};
use crate::base::rng::Seed;
use crate::base::source::Source;
use crate::game::{Game, Item, Outfit, Tables, Tier};
use crate::tests::LIBRARY;

const ROLLS: usize = 4000;

/// Treasure lists beside the bundled item lists.
struct Bench {
    treasury: Treasury,
    tables: Tables,
    item_lists: BTreeMap<String, Vec<String>>,
}

impl Bench {
    fn empty(game: Game) -> Self {
        let lists = &LIBRARY.resources.lists;
        let of_items = |name: &str| {
            let list = lists.get(name)?;
            let is_items = list.sources().any(|it| it.name.contains("/items/"));
            is_items.then(|| (name.into(), list.entries().to_vec()))
        };
        Self {
            item_lists: lists.names().filter_map(of_items).collect(),
            treasury: Treasury::default(),
            tables: Tables::built_in(game),
        }
    }

    /// `; ` stands for a line break.
    fn new(text: &str) -> Self {
        let mut bench = Self::empty(Game::Dom6);
        assert_eq!(bench.add(text), [""; 0]);
        bench
    }

    fn add(&mut self, text: &str) -> Vec<String> {
        let source = Source::decode("t", text.replace("; ", "\n").as_bytes());
        self.treasury
            .add_file(&source)
            .iter()
            .map(ToString::to_string)
            .collect()
    }

    fn lint(&self) -> Vec<String> {
        let found = self.treasury.lint(&self.tables, |name| {
            self.item_lists.contains_key(&name.to_uppercase())
        });
        found
            .iter()
            .map(|each| format!("{:?} {each}", each.severity))
            .collect()
    }

    fn with_loot<T>(&self, work: impl FnOnce(Loot) -> T) -> T {
        let item_lists = &|name: &str| {
            let entries = self.item_lists.get(&name.to_uppercase())?.iter();
            Some(entries.filter_map(|it| self.tables.item(it)).collect())
        };
        work(Loot {
            treasury: &self.treasury,
            tables: &self.tables,
            item_lists,
        })
    }

    fn samples(&self, list: &str, difficulty: u32, count: usize) -> Vec<TreasureSample> {
        let rng = &mut Seed(1).stream();
        self.with_loot(|loot| {
            (0..count)
                .map(|_| loot.sample(list, difficulty, rng).unwrap())
                .collect()
        })
    }

    /// The items of each roll.
    fn outfits(
        &self,
        list: &str,
        quality: Quality,
        tier: u8,
        outfit: &Outfit,
        count: usize,
    ) -> Vec<Vec<Item>> {
        let rng = &mut Seed(1).stream();

        self.with_loot(|loot| {
            let mut roll = || {
                loot.roll(
                    list,
                    quality,
                    Tier(tier),
                    &mut outfit.clone(),
                    &|_| false,
                    rng,
                )
            };
            (0..count)
                .map(|_| roll().into_iter().filter_map(item_of).collect())
                .collect()
        })
    }
}

fn percent<T>(things: &[T], holds: impl Fn(&T) -> bool) -> f64 {
    100.0 * things.iter().filter(|thing| holds(thing)).count() as f64 / things.len() as f64
}

/// Within four standard errors, and so exact for never and always.
#[track_caller]
fn assert_near(found: f64, wanted: f64) {
    let error = (wanted * (100.0 - wanted) / ROLLS as f64).sqrt();
    assert!(
        (found - wanted).abs() <= 4.0 * error,
        "{found}% where {wanted}% was wanted"
    );
}

fn item_of(prize: Prize) -> Option<Item> {
    match prize {
        Prize::Item(item) => Some(item.clone()),
        Prize::Site(_) | Prize::BearerName(_) => None,
    }
}
