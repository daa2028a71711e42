//! All that is known of one game.

use std::collections::{BTreeMap, BTreeSet};

use super::armour::Armour;
use super::catalogue::{Catalogue, HasName};
use super::nation::Barred;
use super::{Game, GodRules, Item, Nation, NationId, Site, Unit};

/// A name that any of the games uses, and its number in this one.
#[derive(Clone, Copy, Debug)]
pub(super) struct NumberedName {
    pub name: &'static str,
    pub number: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct TableData {
    pub game: Game,
    pub complete: bool,
    pub fingerprint: Option<u64>,
    pub mod_names: Vec<String>,
    /// The names of the mods' files, without `.dm`.
    pub mod_stems: Vec<String>,
    /// The index in `mod_names` of the last mod that defines each nation.
    pub defining_mods: BTreeMap<NationId, usize>,
    pub units: Catalogue<Unit>,
    pub armours: Catalogue<Armour>,
    pub items: Catalogue<Item>,
    /// The items as they were before `#clearallitems`, which a mod may still copy.
    pub cleared_items: Catalogue<Item>,
    pub sites: Catalogue<Site>,
    pub nations: Vec<Nation>,
    pub barred: Vec<Barred>,
    pub god_rules: BTreeMap<NationId, GodRules>,
    pub forts: Vec<NumberedName>,
    pub poptypes: Vec<NumberedName>,
    pub modded_poptypes: Vec<u32>,
    /// The codes and variables that the mods' events use.
    pub event_memories: BTreeSet<i64>,
}

impl TableData {
    /// The playable nations, and then the barred ones.
    pub(super) fn all_nations(&self) -> impl Iterator<Item = &Nation> + Clone {
        let barred = self.barred.iter().map(|it| &it.nation);
        self.nations.iter().chain(barred)
    }
}

impl HasName for Unit {
    fn name(&self) -> &str {
        &self.name
    }
}

impl HasName for Item {
    fn name(&self) -> &str {
        &self.name
    }
}

impl HasName for Site {
    fn name(&self) -> &str {
        &self.name
    }
}
