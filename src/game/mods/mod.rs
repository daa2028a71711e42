//! What a `.dm` mod adds to the tables and changes in them.

mod armour;
mod blocks;
mod events;
mod god_rules;
mod monster;
mod nations;
#[cfg(test)]
mod tests;
mod things;

use std::sync::Arc;

use super::catalogue::{Catalogue, HasName};
use super::might::mount_riders;
use super::table_data::TableData;
use super::{
    Game, Item, MAX_TEXT_BYTES, MagicPath, Site, SiteId, SiteTerrain, Tables, Tier, Unit, UnitId,
};
use crate::base::codes::{MOD_ADDS_NOTHING, MOD_SYNTAX};
use crate::base::diagnostic::Diagnostic;
use crate::base::message::text;
use crate::base::source::{Source, stem_before};
use crate::base::tokens::plain_text;
use blocks::{BlockKind, ModBlock, ModCommand, ModPart};

pub(crate) const MAX_MOD_BYTES: u64 = 64 << 20;

impl Tables {
    /// The diagnostics are warnings: what can be read of a mod is used.
    pub(crate) fn with_mod(&self, source: &Arc<Source>) -> (Self, Vec<Diagnostic>) {
        let (mut data, mut diagnostics) = (TableData::clone(&self.0), Vec::new());
        let parts = blocks::read(source, &mut diagnostics);
        let name = mod_name(&parts, source);
        let (mut nations, mut sites) = (Vec::new(), Vec::new());
        // A monster may wear what stands below it in the file.
        for part in &parts {
            if let ModPart::Block(block) = part
                && block.kind == BlockKind::Armour
            {
                data.mod_armour(block);
            }
        }
        for part in &parts {
            match part {
                ModPart::General(command) => match command.name.as_str() {
                    "disableoldnations" => data.bar_old_nations(&name),
                    "clearallitems" => data.clear_items(),
                    _ => {}
                },
                ModPart::Block(block) if selects_nothing(block) => {
                    let cause = format!("#{} selects nothing", block.head.name);
                    let warning =
                        Diagnostic::warning(MOD_SYNTAX, source, cause).at(block.head.span);
                    diagnostics.push(warning.help("give it a number or a name in quotes"));
                }
                ModPart::Block(block) => match block.kind {
                    BlockKind::Monster => data.mod_monster(block),
                    BlockKind::Item => data.mod_item(block),
                    BlockKind::Site => sites.push(block),
                    BlockKind::Nation => {
                        nations.extend(data.mod_nation(block, &name).map(|id| (id, block)))
                    }
                    BlockKind::Event => data.mod_event(block),
                    BlockKind::Poptype => data.modded_poptypes.extend(block.head.number::<u32>(0)),
                    BlockKind::Armour | BlockKind::Unread => {}
                },
            }
        }
        mount_riders(&mut data.units);
        // A site's worth depends on its recruits, which may stand after it in the file.
        for block in sites {
            data.mod_site(block);
        }
        data.mark_capital_sites(&parts);
        for (nation, block) in nations {
            diagnostics.extend(data.claim_nation(nation, block, source));
            data.mod_god_rules(nation, block);
        }
        if parts.iter().all(|part| naming(part).is_some()) {
            let cause = "this mod has no units, items, sites or nations";
            let warning = Diagnostic::warning(MOD_ADDS_NOTHING, source, cause);
            diagnostics.push(warning.help(text!("give {option:mod} the mod's .dm file")));
        }
        data.mod_names.push(name);
        let file = source.file_name();
        (data.mod_stems).push(stem_before(file, ".dm").unwrap_or(file).into());
        diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        (Self(Arc::new(data)), diagnostics)
    }
}

fn selects_nothing(block: &ModBlock) -> bool {
    !block.is_new && block.head.number::<u32>(0).is_none() && block.head.text().is_none()
}

fn naming<'p>(part: &'p ModPart) -> Option<&'p ModCommand<'p>> {
    match part {
        ModPart::General(command) if command.name == "modname" => Some(command),
        _ => None,
    }
}

/// The mod's `#modname`, or else its file's name, made safe to write into a map.
fn mod_name(parts: &[ModPart], source: &Source) -> String {
    let named = parts.iter().find_map(naming);
    let words = named.into_iter().flat_map(|command| &command.arguments);
    let given = Vec::from_iter(words.map(|word| word.text)).join(" ");
    let is_usable = !given.trim().is_empty() && given.len() <= MAX_TEXT_BYTES;
    plain_text(if is_usable {
        &given
    } else {
        source.file_name()
    })
}

impl TableData {
    fn mod_monster(&mut self, block: &ModBlock) {
        let found = look_up(&self.units, &block.head);
        // Without the full tables, a selected number may be a unit of the game that we lack.
        let unseen = !block.is_new && !self.complete;
        let mut unit = match found {
            Some(unit) if !block.is_new => unit.clone(),
            _ if unseen => monster::uncertain(self.game),
            _ => monster::human(self.game),
        };
        let (index, number) = (index_of(&self.units, &block.head), block.head.number(0));
        unit.id = number.map_or(unit.id, UnitId);
        // Mods also make monsters by selecting a number that the game does not use.
        let is_unused = |number| self.complete || number >= monster::first_for_mods(self.game);
        unit.is_new |= block.is_new || found.is_none() && number.is_some_and(is_unused);
        if unit.name.is_empty() {
            unit.name = block.head.text().unwrap_or_default().into();
        }
        for command in &block.body {
            monster::apply(&mut unit, command, self);
        }
        if number.is_some() && unit.name.is_empty() {
            unit.name = Unit::stand_in_name(unit.id);
        }
        store(&mut self.units, index, number, unit);
    }

    fn mod_item(&mut self, block: &ModBlock) {
        let mut item = look_up(&self.items, &block.head).map_or_else(Item::default, Item::clone);
        for command in &block.body {
            things::apply_to_item(&mut item, command, self);
        }
        // The built-in items have no numbers, so one that is selected by number is known only by its name.
        let same_name = self
            .items
            .index_of_name(&item.name)
            .filter(|_| !block.is_new && !self.complete);
        let index = index_of(&self.items, &block.head).or(same_name);
        store(&mut self.items, index, block.head.number(0), item);
    }

    /// `#clearallitems` leaves only what nobody can forge.
    fn clear_items(&mut self) {
        let left = self.items.only(|item| item.tier == Tier::UNFORGEABLE);
        let before = std::mem::replace(&mut self.items, left);
        if self.cleared_items.all().is_empty() {
            self.cleared_items = before;
        }
    }

    fn mod_site(&mut self, block: &ModBlock) {
        let (found, number) = (look_up(&self.sites, &block.head), block.head.number(0));
        let blank = || Site {
            id: number.map_or(SiteId::UNASSIGNED, SiteId),
            name: block.head.text().unwrap_or_default().into(),
            uncertain: !block.is_new && !self.complete,
            ..Site::default()
        };
        let mut site = found.map_or_else(blank, Site::clone);
        for command in &block.body {
            things::apply_to_site(&mut site, command, self);
        }
        let rarity = block.body.iter().rfind(|command| command.name == "rarity");
        if rarity.and_then(|command| command.number(0)) == Some(Site::NEVER_RANDOM) {
            site.ground = SiteTerrain::empty();
        }
        let index = index_of(&self.sites, &block.head);
        store(&mut self.sites, index, number, site);
    }

    /// Call this last, as a nation may stand before its sites in the file.
    fn mark_capital_sites(&mut self, parts: &[ModPart]) {
        let commands = parts.iter().flat_map(|part| match part {
            ModPart::Block(block) if block.kind == BlockKind::Nation => block.body.as_slice(),
            _ => &[],
        });
        for command in commands.filter(|command| command.name == "startsite") {
            // A nation may also start with a site that lies anywhere, which does not make it its own.
            if let Some(index) = index_of(&self.sites, command)
                && let site = &self.sites.all()[index]
                && site.ground.is_empty()
            {
                let site = Site {
                    capital: true,
                    ..site.clone()
                };
                self.sites.replace(index, site);
            }
        }
    }
}

/// The place of what a command's number or name refers to.
fn index_of<T: HasName>(catalogue: &Catalogue<T>, command: &ModCommand) -> Option<usize> {
    match command.number(0) {
        Some(number) => catalogue.index_of_number(number),
        None => catalogue.index_of_name(command.text()?),
    }
}

fn look_up<'a, T: HasName>(catalogue: &'a Catalogue<T>, command: &ModCommand) -> Option<&'a T> {
    catalogue.all().get(index_of(catalogue, command)?)
}

fn store<T: HasName>(
    catalogue: &mut Catalogue<T>,
    index: Option<usize>,
    number: Option<u32>,
    thing: T,
) {
    match index {
        _ if thing.name().is_empty() => {}
        Some(index) => catalogue.replace(index, thing),
        None => catalogue.push(number, thing),
    }
}

/// `#homerealm`, of a monster or a nation. Realm 0 stands for none at all.
fn join_realm(realms: &mut Vec<u32>, command: &ModCommand) -> Option<()> {
    match command.number(0)? {
        0 => realms.clear(),
        realm => realms.push(realm),
    }
    Some(())
}

fn path_numbered(number: usize, game: Game) -> Option<MagicPath> {
    MagicPath::numbered(game).nth(number)
}
