//! A map as its files have it: its one verdict, and the files that belong to it.

mod belonging;
mod files;
mod name;
mod verdict;

pub(crate) use belonging::WrongWorld;
pub(crate) use files::{MapPicture, PictureRole};
pub(crate) use name::MapName;
pub(crate) use verdict::{fairness_of, recorded_homelands, targets_note, targets_of, with_targets};

use crate::base::diagnostic::Diagnostic;
use crate::fairness::Fairness;
use crate::game::{Era, Game, Tables};
use crate::map::Map;
use crate::mapfile::MapFile;
use crate::world::World;

pub(crate) struct Document {
    /// The main file, then each further plane.
    pub planes: Vec<MapFile>,
    pub game: Game,
    /// A map can be painted again only from its saved world.
    pub world: Option<World>,
}

impl Document {
    pub(crate) fn new(planes: Vec<MapFile>, game: Game) -> Self {
        let world = None;
        Self {
            planes,
            game,
            world,
        }
    }

    pub(crate) fn map(&self) -> Result<Map, Box<Diagnostic>> {
        Map::read(&self.planes, self.game)
    }

    /// Takes a saved world for the map's own. `map` is what [`Self::map`] gave.
    pub(crate) fn adopt(&mut self, world: World, map: &Map) -> Result<(), WrongWorld> {
        belonging::confirm(&world, map)?;
        // Version 0.2.0 kept a map's targets only in its saved world.
        if !self.states_targets() {
            self.planes[0] = with_targets(self.planes[0].clone(), world.targets);
        }
        self.world = Some(world);
        Ok(())
    }

    /// Otherwise the verdict depends on the saved world too.
    pub(crate) fn states_targets(&self) -> bool {
        verdict::stated_targets(&self.planes[0]).is_some()
    }

    /// `era` chooses the starts, if the map has some for several eras.
    pub(crate) fn fairness(
        &self,
        era: Option<Era>,
        tables: &Tables,
    ) -> Result<Fairness, Box<Diagnostic>> {
        let map = self.map()?.in_era(era, tables);
        Ok(fairness_of(&self.planes, &map, tables))
    }
}
