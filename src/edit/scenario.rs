//! The map's description, how it is won, and whether it has stories.

use super::Editor;
use crate::base::message::Message;
use crate::base::words::counted;
use crate::make::scenario::{allow_stories, allow_thrones, stories_note};
use crate::map::{Map, Start};
use crate::mapfile::provenance::{self, stories::StoriesNote};
use crate::mapfile::scenario::{KEEP_CAPITALS_NAMES, won_by_thrones};

impl Editor {
    pub(super) fn redescribe(&mut self, text: &str) -> Result<String, Message> {
        self.rewrite_plane(0, vec![provenance::described(&self.planes()[0], text)])?;
        Ok("The description is changed".into())
    }

    pub(super) fn set_victory(&mut self, points: u32) -> Result<String, Message> {
        allow_thrones(self.map().game)?;
        self.rewrite_plane(0, won_by_thrones(&self.planes()[0], points))?;
        Ok(format!(
            "The game is won with {} of thrones",
            counted(points, "point")
        ))
    }

    /// Keeps the marks clear of any mods that are given now, and says so if a capital has left its name behind.
    pub(super) fn settle_scenario(&mut self, before: &Map) -> Result<(), Message> {
        let main = &self.planes()[0];
        let has_stories = StoriesNote::of(main).is_some();
        let has_moved = |old: &Start| {
            old.nation.is_some()
                && self.map().start_at(old.province).map(|it| it.nation) != Some(old.nation)
        };
        if main.first(KEEP_CAPITALS_NAMES).is_some() && before.starts.iter().any(has_moved) {
            self.note(
                "On this map a capital has its province's name, and names stay where they are",
            );
        }
        if has_stories && self.context.tables.has_mods() {
            self.tell_stories(true)?;
        }
        Ok(())
    }

    pub(super) fn tell_stories(&mut self, are_told: bool) -> Result<String, Message> {
        let main = &self.planes()[0];
        let note = match are_told {
            false => None,
            true => {
                allow_stories(self.map().game)?;
                // Without its mods, a map keeps the numbers that were chosen clear of them.
                let own = StoriesNote::of(main).filter(|_| !self.context.tables.has_mods());
                own.or(Some(stories_note(&self.context.tables)))
            }
        };
        self.rewrite_plane(0, Vec::from_iter(StoriesNote::put(note, main)))?;
        Ok(match are_told {
            true => "The places tell their stories",
            false => "The places tell no stories",
        }
        .into())
    }
}
