//! One game's units, items, sites, nations, forts and population types.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::catalogue::{HasName, same_name};
use super::table_data::{NumberedName, TableData};
use super::{
    Game, Item, MAX_TEXT_BYTES, Nation, NationId, Site, SiteId, Unit, UnitId, built_in, item,
};
use crate::base::tokens::plain_text;

/// What a name for a fort or a population type comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ByName {
    Number(u32),
    /// Another game has it, or this game's number is not known.
    NotInThisGame,
    Unknown,
}

/// What is wrong with the name of a mod's new unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unplaceable {
    #[error("it has none")]
    Nameless,
    #[error("a map cannot hold its name as it is written")]
    Unwritable,
    #[error("a unit with a lower number has the same")]
    Namesake,
}

/// One game's tables, which are cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct Tables(pub(super) Arc<TableData>);

/// Items whose names have been looked up.
#[derive(Clone, Debug)]
pub(crate) struct ItemSelection {
    tables: Tables,
    indices: Vec<usize>,
}

impl Tables {
    pub(crate) fn built_in(game: Game) -> Self {
        static READ: [OnceLock<Tables>; 4] = [const { OnceLock::new() }; 4];
        READ[usize::from(game.number() - 3)]
            .get_or_init(|| Self(Arc::new(built_in::read(game))))
            .clone()
    }

    pub(crate) fn game(&self) -> Game {
        self.0.game
    }

    /// Whether the game's full data is loaded, so that what is missing here does not exist.
    pub(crate) fn is_complete(&self) -> bool {
        self.0.complete
    }

    /// Whether the game has full data that is not loaded. Dominions 3 has no mod inspector.
    pub(crate) fn can_be_completed(&self) -> bool {
        !self.is_complete() && self.game() != Game::Dom3
    }

    pub(crate) fn units(&self) -> &[Unit] {
        self.0.units.all()
    }

    pub(crate) fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.0.units.numbered(id.0)
    }

    /// Finds a unit by a number as a file gives it.
    pub(crate) fn unit_numbered(&self, number: i64) -> Option<&Unit> {
        self.unit(UnitId(number.try_into().ok()?))
    }

    /// The lowest-numbered unit of that name, which is the one that the game takes.
    pub(crate) fn unit_named(&self, name: &str) -> Option<&Unit> {
        self.0.units.named(name)
    }

    pub(crate) fn units_named(&self, name: &str) -> Vec<&Unit> {
        self.0.units.all_named(name)
    }

    /// The units that a script may mean by a name. A mod's own is meant if the name gives it, as only a name can.
    pub(crate) fn units_meant(&self, name: &str) -> Vec<&Unit> {
        match self.unit_named(name) {
            Some(unit) if unit.is_new => vec![unit],
            _ => self.units_named(name),
        }
    }

    /// Why a map cannot place one of a mod's new units, which it must do by name.
    pub(crate) fn why_unplaceable(&self, unit: &Unit) -> Option<Unplaceable> {
        if !unit.is_new {
            None
        } else if unit.name == Unit::stand_in_name(unit.id) {
            Some(Unplaceable::Nameless)
        } else if plain_text(&unit.name) != unit.name || unit.name.len() > MAX_TEXT_BYTES {
            Some(Unplaceable::Unwritable)
        } else {
            let first = self.unit_named(&unit.name);
            (first != Some(unit)).then_some(Unplaceable::Namesake)
        }
    }

    /// Finds an item in any letter case, and under any game's name for it.
    pub(crate) fn item(&self, name: &str) -> Option<&Item> {
        self.items().get(self.index_of_item(name)?)
    }

    fn index_of_item(&self, name: &str) -> Option<usize> {
        let index_of = |name| self.0.items.index_of_name(name);
        index_of(name).or_else(|| index_of(item::other_name(name)?))
    }

    pub(crate) fn select(&self, names: &[String]) -> ItemSelection {
        ItemSelection {
            tables: self.clone(),
            indices: Vec::from_iter(names.iter().filter_map(|it| self.index_of_item(it))),
        }
    }

    /// `None` if the selection is from other tables.
    pub(crate) fn selected(&self, selection: &ItemSelection) -> Option<Vec<&Item>> {
        let items = || Vec::from_iter(selection.indices.iter().map(|&it| &self.items()[it]));
        Arc::ptr_eq(&self.0, &selection.tables.0).then(items)
    }

    pub(crate) fn items(&self) -> &[Item] {
        self.0.items.all()
    }

    /// The other artifacts that are of equal use to a player. Nearly all artifacts have one tier, so a table of our
    /// own says what each is good for. A mod may since have made them differ.
    pub(crate) fn equals_of(&self, artifact: &Item) -> Vec<&Item> {
        let uses = || built_in::artifact_uses(self.game());
        let Some(own) = uses().find(|it| same_name(it.name, &artifact.name)) else {
            return Vec::new();
        };
        let others = uses().filter(|it| it.purpose == own.purpose && it.name != own.name);
        let kind = |it: &Item| (it.artifact, it.slot, it.tier, it.cursed, it.harm);
        let items = others.filter_map(|it| self.item(it.name));
        items.filter(|it| kind(it) == kind(artifact)).collect()
    }

    /// The built-in items have no numbers.
    pub(crate) fn numbered_items(&self) -> impl Iterator<Item = (Option<u32>, &Item)> {
        self.0.items.with_numbers()
    }

    pub(crate) fn sites(&self) -> &[Site] {
        self.0.sites.all()
    }

    pub(crate) fn site(&self, id: SiteId) -> Option<&Site> {
        self.0.sites.numbered(id.0)
    }

    pub(crate) fn site_named(&self, name: &str) -> Option<&Site> {
        self.0.sites.named(name)
    }

    /// Finds a site by a command's argument, which is a number or a name.
    pub(crate) fn site_given(&self, number: Option<i64>, name: Option<&str>) -> Option<&Site> {
        match number {
            Some(number) => self.site(SiteId(number.try_into().ok()?)),
            None => self.site_named(name?),
        }
    }

    pub(crate) fn sites_named(&self, name: &str) -> Vec<&Site> {
        self.0.sites.all_named(name)
    }

    /// Whether this game has the item, but a mod has taken it away or renamed it.
    pub(crate) fn has_lost_item(&self, name: &str) -> bool {
        self.has_mods()
            && self.item(name).is_none()
            && (self.0.cleared_items.named(name).is_some()
                || Self::built_in(self.game()).item(name).is_some())
    }

    /// Whether any game has the item, with or without the mods.
    pub(crate) fn is_item(&self, name: &str) -> bool {
        self.item(name).is_some() || self.item_in_other_game(name) || self.has_lost_item(name)
    }

    pub(crate) fn item_in_other_game(&self, name: &str) -> bool {
        self.other_games().any(|other| other.item(name).is_some())
    }

    pub(crate) fn site_in_other_game(&self, name: &str) -> bool {
        self.other_games()
            .any(|other| other.site_named(name).is_some())
    }

    fn other_games(&self) -> impl Iterator<Item = Self> {
        let others = Game::ALL.into_iter().filter(|&game| game != self.game());
        others.rev().map(Self::built_in)
    }

    /// The playable nations, by number.
    pub(crate) fn nations(&self) -> &[Nation] {
        &self.0.nations
    }

    pub(crate) fn nation(&self, id: NationId) -> Option<&Nation> {
        self.0.nations.iter().find(|nation| nation.id == id)
    }

    pub(crate) fn nation_numbered(&self, number: i64) -> Option<&Nation> {
        self.nation(NationId(number.try_into().ok()?))
    }

    /// A nation's name for messages, even if a mod bars the nation or only an absent mod knows it.
    pub(crate) fn nation_name(&self, id: NationId) -> String {
        let found = self.0.all_nations().find(|nation| nation.id == id);
        found.map_or(format!("nation {}", id.0), ToString::to_string)
    }

    /// In Dominions 3, a later game's fort gives the one most like it.
    pub(crate) fn fort(&self, name: &str) -> ByName {
        by_name(&self.0.forts, name)
    }

    pub(crate) fn poptype(&self, name: &str) -> ByName {
        by_name(&self.0.poptypes, name)
    }

    /// The answer is `None` in Dominions 4, whose forts are not known.
    pub(crate) fn has_fort(&self, number: u32) -> Option<bool> {
        let numbers = self.0.forts.iter().filter_map(|fort| fort.number);
        numbers.map(|each| each == number).max()
    }

    /// This game's population types, by number. A type that a mod adds has no name.
    pub(crate) fn poptypes(&self) -> BTreeMap<u32, Option<&'static str>> {
        let modded = self.0.modded_poptypes.iter().map(|&number| (number, None));
        let own = self.0.poptypes.iter();
        let own = own.filter_map(|it| Some((it.number?, Some(it.name))));
        modded.chain(own).collect()
    }

    pub(crate) fn has_poptype(&self, number: u32) -> bool {
        self.poptypes().contains_key(&number)
    }

    pub(crate) fn unit_names(&self) -> impl Iterator<Item = &str> {
        self.0.units.all().iter().map(HasName::name)
    }

    pub(crate) fn item_names(&self) -> impl Iterator<Item = &str> {
        self.items().iter().map(HasName::name)
    }

    pub(crate) fn site_names(&self) -> impl Iterator<Item = &str> {
        self.0.sites.all().iter().map(HasName::name)
    }

    /// The forts of every game, since a script may use any.
    pub(crate) fn fort_names(&self) -> impl Iterator<Item = &str> {
        self.0.forts.iter().map(|fort| fort.name)
    }

    pub(crate) fn poptype_names(&self) -> impl Iterator<Item = &str> {
        self.0.poptypes.iter().map(|poptype| poptype.name)
    }
}

fn by_name(labels: &[NumberedName], name: &str) -> ByName {
    let mut named = labels
        .iter()
        .filter(|label| label.name.eq_ignore_ascii_case(name))
        .peekable();
    if named.peek().is_none() {
        return ByName::Unknown;
    }
    named
        .find_map(|label| label.number)
        .map_or(ByName::NotInThisGame, ByName::Number)
}
