//! A map that is being worked on: its text, its world, its pictures, its recipe, its one verdict and the one list of its files.

mod belonging;
mod convert;
mod drawing;
mod files;
mod landmarks;
mod miniature;
mod name;
mod painter;
mod pictures;
pub(crate) mod places;
mod recipe;
mod stories;
mod verdict;

pub(crate) use convert::{converted, game_of, overrule};
pub use files::OutputFile;
pub(crate) use files::{DocumentFile, FileContents, FileRole};
pub(crate) use name::MapName;
pub(crate) use painter::{AREAS_HEADING, PlanePainter};
pub(crate) use pictures::{MapPicture, PictureRole, PlanePictures, StoredPicture};
pub(crate) use recipe::{Making, Recipe};
pub(crate) use stories::{MOD_WARNING, Stories};
pub(crate) use verdict::{recorded_homelands, targets_note, targets_of, with_targets};

use std::sync::Arc;

use crate::base::error::Error;
use crate::base::message::Message;
use crate::game::{Era, Game, Tables};
use crate::map::Map;
use crate::mapfile::MapFile;
use crate::world::World;

#[derive(Clone)]
pub(crate) struct Document {
    /// The main file comes first, and then each further plane.
    pub planes: Vec<MapFile>,
    /// What the game will see of the planes, in one era.
    pub map: Map,
    /// A map can be painted only from its world.
    pub world: Option<World>,
    /// There is one for each plane.
    pub pictures: Vec<PlanePictures>,
    /// The companion mod, once [`Self::with_stories`] has made it.
    pub stories: Option<Arc<Stories>>,
}

impl Document {
    pub(crate) fn read(planes: Vec<MapFile>, game: Game) -> Result<Self, Error> {
        Ok(Self {
            map: Map::read(&planes, game).map_err(Error::of_map)?,
            world: None,
            stories: None,
            pictures: vec![PlanePictures::default(); planes.len()],
            planes,
        })
    }

    pub(crate) fn game(&self) -> Game {
        self.map.game
    }

    /// Says how we made the map, if we did.
    pub(crate) fn recipe(&self) -> Option<Recipe> {
        Recipe::of(&self.planes[0])
    }

    /// Takes a saved world for the one that the map's pictures show.
    pub(crate) fn adopt(&mut self, world: World) -> Result<(), Message> {
        belonging::confirm(&world, &self.map)?;
        // Version 0.2.0 kept a map's targets only in its saved world.
        if !self.states_targets() {
            self.planes[0] = with_targets(self.planes[0].clone(), world.targets);
        }
        self.world = Some(world);
        for plane in 0..self.planes.len() {
            self.pictures[plane].appearance = Some(self.appearance(plane));
        }
        Ok(())
    }

    /// A `.d6m` may number its provinces in any order, so only its centres tell how far north they lie.
    pub(crate) fn place_by_centres(&mut self) {
        let centres = Vec::from_iter(self.pictures.iter().map(|it| it.centres.clone()));
        self.map.rank_by_centres(&centres);
    }

    /// Reads the text again for a `game`, with the starts of all eras.
    pub(crate) fn read_again(&mut self, game: Game) -> Result<(), Error> {
        self.map = Map::read(&self.planes, game).map_err(Error::of_map)?;
        self.place_by_centres();
        Ok(())
    }

    /// Keeps only the starts of an era, if the map has some for several.
    pub(crate) fn choose_era(&mut self, era: Option<Era>, tables: &Tables) {
        self.map = self.map.in_era(era, tables);
    }

    /// Changes the text of each plane, and reads the map again.
    pub(crate) fn rewrite(
        &mut self,
        change: impl Fn(usize, MapFile) -> MapFile,
        tables: &Tables,
    ) -> Result<(), Error> {
        let planes = std::mem::take(&mut self.planes).into_iter().enumerate();
        self.planes = planes.map(|(index, plane)| change(index, plane)).collect();
        let map = Map::read(&self.planes, self.game()).map_err(Error::of_map)?;
        let map = map.in_era(self.map.era, tables);
        let before = std::mem::replace(&mut self.map, map);
        for (now, then) in self.map.provinces.iter_mut().zip(before.provinces) {
            (now.rank_from_south, now.filled_before) = (then.rank_from_south, then.filled_before);
        }
        Ok(())
    }
}
