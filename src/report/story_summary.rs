//! What the host is told of a map's stories, which gives none of them away.

use std::fmt;

use serde::Serialize;

use crate::base::words::counted;
use crate::document::{MapName, Stories};

#[derive(Serialize)]
pub(crate) struct StorySummary {
    /// What the game's list of mods calls it.
    mod_name: String,
    pub mod_file: String,
    /// Whether the map names the mod's sites.
    needed: bool,
    /// The provinces that have a story.
    told: usize,
    rumours: usize,
    /// The least and the most that a start's territory gives, in gems.
    gifts: Option<[f64; 2]>,
}

impl StorySummary {
    pub(super) fn new(stories: &Stories, name: &MapName) -> Self {
        Self {
            mod_name: stories.mod_name(name),
            mod_file: name.stories_file(),
            needed: stories.is_needed(),
            told: stories.told.len(),
            rumours: stories.rumours,
            // Adding zero takes the sign off a loss that rounds to nothing.
            gifts: stories
                .gifts
                .map(|range| range.map(|it| (it * 10.0).round() / 10.0 + 0.0)),
        }
    }

    /// The line among the game's settings.
    pub(super) fn setting(&self) -> String {
        let Self {
            mod_name, mod_file, ..
        } = self;
        let why = match self.needed {
            true => "the map needs it",
            false => "it tells the stories, and needs version 6.36 or later",
        };
        format!("turn on the mod \"{mod_name}\" ({mod_file}), and no other map's stories: {why}")
    }
}

impl fmt::Display for StorySummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (told, rumours) = (
            counted(self.told, "province"),
            counted(self.rumours, "rumour"),
        );
        write!(f, "Stories in {told}, with {rumours}")?;
        let mut gifts = self.gifts.iter();
        gifts.try_for_each(|[least, most]| {
            write!(f, "; a start's gifts are worth {least} to {most} gems")
        })
    }
}
