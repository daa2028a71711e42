//! What a `.dm` mod adds to the tables and changes in them.

mod blocks;
mod monster;
#[cfg(test)]
mod tests;
mod things;

use std::sync::Arc;

use super::catalogue::{Catalogue, Named};
use super::facts::Facts;
use super::{
    Era, Game, Home, MagicPath, Nation, NationId, Site, SiteId, SiteTerrain, Tables, UnitId,
};
use crate::base::codes::{MOD_ADDS_NOTHING, MOD_SYNTAX};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Source;
use crate::game::item::blank_item;
use blocks::{Block, Command};

impl Tables {
    /// The diagnostics are warnings: what can be read of a mod is used.
    pub(crate) fn with_mod(&self, source: &Arc<Source>) -> (Self, Vec<Diagnostic>) {
        let (mut facts, mut diagnostics) = (Facts::clone(&self.0), Vec::new());
        let blocks = blocks::read(source, &mut diagnostics);
        for block in &blocks {
            let head = &block.head;
            if !block.is_new && head.number::<u32>(0).is_none() && head.text().is_none() {
                let cause = format!("#{} selects nothing", head.name);
                let warning = Diagnostic::warning(MOD_SYNTAX, source, cause);
                diagnostics.push(
                    warning
                        .at(head.span)
                        .help("give it a number or a name in quotes"),
                );
                continue;
            }
            match block.kind {
                "monster" => facts.mod_monster(block),
                "item" => facts.mod_item(block),
                "site" => facts.mod_site(block),
                "nation" => facts.mod_nation(block),
                "poptype" => facts.modded_poptypes.extend(head.number::<u32>(0)),
                _ => {}
            }
        }
        if blocks.is_empty() {
            let cause = "this mod has no units, items, sites or nations";
            let warning = Diagnostic::warning(MOD_ADDS_NOTHING, source, cause);
            diagnostics.push(warning.help("give --mod the mod's .dm file"));
        }
        diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        (Self(Arc::new(facts)), diagnostics)
    }
}

impl Facts {
    fn mod_monster(&mut self, block: &Block) {
        let found = look_up(&self.units, &block.head);
        // Without the full tables, a selected number may be a unit of the game that we lack.
        let unseen = !block.is_new && !self.complete;
        let mut unit = match found {
            Some((_, unit)) if !block.is_new => unit.clone(),
            _ if unseen => monster::uncertain(self.game),
            _ => monster::human(self.game),
        };
        let (place, number) = (found.map(|(place, _)| place), block.head.number(0));
        unit.id = number.map_or(unit.id, UnitId);
        if unit.name.is_empty() {
            unit.name = block.head.text().unwrap_or_default().into();
        }
        for command in &block.body {
            monster::apply(&mut unit, command, self);
        }
        if let Some(number) = number.filter(|_| unit.name.is_empty()) {
            unit.name = format!("Unit {number}");
        }
        store(&mut self.units, place, number, unit);
    }

    fn mod_item(&mut self, block: &Block) {
        let found = look_up(&self.items, &block.head);
        let mut item = found.map_or_else(blank_item, |(_, item)| item.clone());
        for command in &block.body {
            things::apply_to_item(&mut item, command, self);
        }
        // The built-in items have no numbers, so one that is selected by number is known only by its name.
        let same_name = self
            .items
            .place_of_name(&item.name)
            .filter(|_| !block.is_new && !self.complete);
        let place = found.map(|(place, _)| place).or(same_name);
        store(&mut self.items, place, block.head.number(0), item);
    }

    fn mod_site(&mut self, block: &Block) {
        let (found, number) = (look_up(&self.sites, &block.head), block.head.number(0));
        let blank = || Site {
            id: number.map_or(SiteId::UNASSIGNED, SiteId),
            name: block.head.text().unwrap_or_default().into(),
            throne: false,
            ground: SiteTerrain::empty(),
        };
        let mut site = found.map_or_else(blank, |(_, site)| site.clone());
        for command in &block.body {
            things::apply_to_site(&mut site, command, self);
        }
        let place = found.map(|(place, _)| place);
        store(&mut self.sites, place, number, site);
    }

    fn mod_nation(&mut self, block: &Block) {
        let named = |name: &str| {
            self.nations
                .iter()
                .find(|nation| nation.name.eq_ignore_ascii_case(name))
        };
        let id = match block.head.number(0) {
            Some(number) => Some(NationId(number)),
            None if block.is_new => self.first_free_nation(),
            None => block.head.text().and_then(named).map(|nation| nation.id),
        };
        let Some(id) = id else { return };
        let place = self.nations.partition_point(|nation| nation.id < id);
        let mut playable = self
            .nations
            .get(place)
            .is_some_and(|nation| nation.id == id);
        let mut nation = if playable {
            self.nations.remove(place)
        } else {
            Nation {
                id,
                name: format!("Nation {}", id.0),
                era: Era::Middle,
                home: Home::Land,
                climate: None,
            }
        };
        for command in &block.body {
            things::apply_to_nation(&mut nation, &mut playable, command);
        }
        if playable {
            self.nations.insert(place, nation);
        }
    }

    /// `#newnation` takes the first free number of those that are kept for mods.
    fn first_free_nation(&self) -> Option<NationId> {
        let first = if self.game == Game::Dom6 { 150 } else { 120 };
        (first..500).map(NationId).find(|&id| {
            self.nations
                .binary_search_by_key(&id, |nation| nation.id)
                .is_err()
        })
    }
}

/// What a command's number or name refers to, and its place.
fn look_up<'a, T: Named>(catalogue: &'a Catalogue<T>, command: &Command) -> Option<(usize, &'a T)> {
    let place = match command.number(0) {
        Some(number) => catalogue.place_of_number(number),
        None => catalogue.place_of_name(command.text()?),
    }?;
    Some((place, &catalogue.all()[place]))
}

fn store<T: Named>(
    catalogue: &mut Catalogue<T>,
    place: Option<usize>,
    number: Option<u32>,
    thing: T,
) {
    match place {
        _ if thing.name().is_empty() => {}
        Some(place) => catalogue.replace(place, thing),
        None => catalogue.push(number, thing),
    }
}

/// Mods number the paths from 0, and Dominions 6 put glamour among them.
fn path_numbered(number: usize, game: Game) -> Option<MagicPath> {
    MagicPath::ALL
        .into_iter()
        .filter(|&path| path != MagicPath::Glamour || game == Game::Dom6)
        .nth(number)
}
