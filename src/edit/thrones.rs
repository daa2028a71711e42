//! The places that are marked for thrones, and the thrones that a map places as sites.

use super::Editor;
use super::text::TerrainEdit;
use crate::base::message::{Message, message};
use crate::base::words::joined;
use crate::game::Terrain;
use crate::make::scenario::allow_thrones;
use crate::map::GivenSite;
use crate::mapfile::ProvinceNumber;

impl Editor {
    pub(super) fn allow_throne(&self, number: ProvinceNumber) -> Result<(), Message> {
        let map = self.map();
        allow_thrones(map.game)?;
        match () {
            () if map.is_start_in_any_era(number) => Err(message!(
                "throne-on-start",
                "this is a start; choose another province"
            )),
            () if map[number].has_throne_site => Err(message!(
                "throne-in-place",
                "the map places a throne here already; choose another province"
            )),
            () => Ok(()),
        }
    }

    pub(super) fn throne_mark(&self, number: ProvinceNumber) -> TerrainEdit {
        let mut mark = TerrainEdit::new(number, Terrain::NO_THRONE, Terrain::THRONE);
        // A generated world keeps the game's own starts off its thrones.
        mark.on.set(Terrain::NO_START, self.map().generated);
        mark
    }

    pub(super) fn add_throne(&mut self, number: ProvinceNumber) -> Result<String, Message> {
        self.allow_throne(number)?;
        self.drop_places(&[number], "a throne has guardians of its own")?;
        self.edit_terrain(&[self.throne_mark(number)])?;
        self.mark_as_decided(&[number])?;
        Ok(format!("{} is now a throne's place", self.title_of(number)))
    }

    /// Whatever else the map's author has put in the province stays.
    fn remove_throne_sites(&mut self, number: ProvinceNumber) -> Result<(), Message> {
        let plane = self.map()[number].plane;
        let file = &self.planes()[plane];
        let is_throne = |site: GivenSite| site.is_throne(&self.context.tables);
        let lines = (self.map().planes[plane].scripting(file)).filter(|(province, line)| {
            *province == number && GivenSite::of(line).is_some_and(is_throne)
        });
        let edits = lines.map(|(_, line)| file.without(&line)).collect();
        self.rewrite_plane(plane, edits)
    }

    pub(super) fn remove_throne(&mut self, number: ProvinceNumber) -> Result<String, Message> {
        if !self.map()[number].is_throne() {
            let thrones = joined(self.map().thrones().map(|it| it.number), ", ");
            return Err(match thrones.is_empty() {
                true => message!("no-throne", "the map has no throne's place"),
                false => message!(
                    "no-throne",
                    "this province is not marked for a throne; these are: {thrones}",
                    thrones
                ),
            });
        }
        self.drop_places(&[number], "its throne is")?;
        self.remove_throne_sites(number)?;
        self.edit_terrain(&[TerrainEdit::new(number, Terrain::THRONE, Terrain::empty())])?;
        self.mark_as_decided(&[number])?;
        let province = self.title_of(number);
        Ok(format!("{province} is no longer a throne's place"))
    }
}
