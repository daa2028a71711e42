//! The nations that a mod adds, changes and keeps out of play.

use std::sync::Arc;

use super::blocks::{ModBlock, ModCommand};
use crate::base::codes::MOD_CLASH;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Source;
use crate::game::nation::{Barred, HomeFacts};
use crate::game::table_data::TableData;
use crate::game::{Era, Game, Home, Nation, NationId, RawTerrain, Terrain};

impl TableData {
    /// `#disableoldnations`. A later `#era` brings one back.
    pub(super) fn bar_old_nations(&mut self, mod_name: &str) {
        let cause = format!("the mod {mod_name} has #disableoldnations");
        let old = self.nations.extract_if(.., |nation| !nation.is_new);
        self.barred.extend(old.map(|nation| Barred {
            nation,
            cause: cause.clone(),
        }));
    }

    /// Gives the nation that `block` is about.
    pub(super) fn mod_nation(&mut self, block: &ModBlock, mod_name: &str) -> Option<NationId> {
        let id = self.selected_nation(block)?;
        let no_era = || format!("the mod {mod_name} gives it no #era");
        let playable = self.nations.extract_if(.., |it| it.id == id).next();
        let barred = self.barred.extract_if(.., |it| it.nation.id == id).next();
        let names_it = block.body.iter().any(|command| command.name == "name");
        // The independents can be selected too, and are not worth keeping.
        let is_a_nation = playable.is_some() || barred.is_some() || block.is_new || names_it;
        let (mut nation, mut why_barred) = match (playable, barred) {
            (Some(nation), _) => (nation, None),
            (_, Some(barred)) => (barred.nation, Some(barred.cause)),
            _ => (blank(id), Some(no_era())),
        };
        for command in &block.body {
            match (command.name.as_str(), command.number(0)) {
                ("era", Some(number)) => match Era::from_number(number) {
                    Some(era) => (nation.era, why_barred) = (era, None),
                    None => why_barred = Some(no_era()),
                },
                _ => drop(apply(&mut nation, command, self.game)),
            }
        }
        match why_barred {
            None => {
                let place = self.nations.partition_point(|other| other.id < id);
                self.nations.insert(place, nation);
            }
            Some(cause) => self
                .barred
                .extend(is_a_nation.then_some(Barred { nation, cause })),
        }
        Some(id)
    }

    /// Notes that the mod which is being read defines the nation, and warns if an earlier mod did too.
    /// A block that only adjusts a nation is meant to go with other mods.
    pub(super) fn claim_nation(
        &mut self,
        id: NationId,
        block: &ModBlock,
        source: &Arc<Source>,
    ) -> Option<Diagnostic> {
        let defines = |it: &ModCommand| ["name", "clearnation"].contains(&it.name.as_str());
        if !block.is_new && !block.body.iter().any(defines) {
            return None;
        }
        let earlier = self.defining_mods.insert(id, self.mod_names.len())?;
        let earlier = self.mod_names.get(earlier)?;
        let cause = format!(
            "the mod {earlier} defines nation {} too, so the two become one nation",
            id.0
        );
        let warning = Diagnostic::warning(MOD_CLASH, source, cause).at(block.head.span);
        Some(warning.help("use only one of the mods, or give one's nation another number"))
    }

    fn selected_nation(&self, block: &ModBlock) -> Option<NationId> {
        match block.head.number(0) {
            Some(number) => Some(NationId(number)),
            // `#newnation` takes the first free number of those that are kept for mods.
            None if block.is_new => {
                let first = if self.game == Game::Dom6 { 150 } else { 120 };
                let is_free = |&id: &NationId| self.all_nations().all(|it| it.id != id);
                (first..500).map(NationId).find(is_free)
            }
            None => {
                let name = block.head.text()?;
                let is_named = |it: &&Nation| it.name.eq_ignore_ascii_case(name);
                self.all_nations().find(is_named).map(|it| it.id)
            }
        }
    }
}

fn blank(id: NationId) -> Nation {
    let mut nation = Nation::new(id, Era::Middle, format!("Nation {}", id.0), Home::Land);
    nation.is_new = true;
    nation
}

fn apply(nation: &mut Nation, command: &ModCommand, game: Game) -> Option<()> {
    match command.name.as_str() {
        "name" => nation.name = command.text()?.into(),
        "epithet" => nation.epithet = command.text()?.into(),
        "clearnation" => {
            nation.change_home(|home_facts| *home_facts = HomeFacts::default());
            nation.set_ideal_cold(0);
        }
        "uwnation" => nation.change_home(|home_facts| home_facts.sea = true),
        "coastnation" => nation.change_home(|home_facts| home_facts.coast = true),
        "islandnation" => nation.change_home(|home_facts| home_facts.island = true),
        "cavenation" => {
            let level = command.number(0)?;
            nation.change_home(|home_facts| home_facts.set_cave(level));
        }
        "idealcold" => nation.set_ideal_cold(command.number(0)?),
        "likesterr" => {
            let liked = game.read_terrain(RawTerrain(command.number(0)?));
            nation.change_home(|home_facts| home_facts.liked = liked);
        }
        "clearrec" => nation.change_home(|home_facts| home_facts.recruits_in = Terrain::empty()),
        other => {
            let terrain = recruiting_ground(other)?;
            nation.change_home(|home_facts| home_facts.recruits_in |= terrain);
        }
    }
    Some(())
}

/// The terrain of `#forestrec`, `#swampcom`, `#wastefortrec` and the like.
fn recruiting_ground(command: &str) -> Option<Terrain> {
    let place = command
        .strip_suffix("rec")
        .or(command.strip_suffix("com"))?;
    match place.strip_suffix("fort").unwrap_or(place) {
        "forest" => Some(Terrain::FOREST),
        "mountain" => Some(Terrain::HIGHLAND),
        "swamp" => Some(Terrain::SWAMP),
        "waste" => Some(Terrain::WASTE),
        "farm" => Some(Terrain::FARM),
        "deep" => Some(Terrain::DEEP),
        _ => None,
    }
}
