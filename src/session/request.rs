//! All that a door may ask of a session.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::audience::Audience;
use super::paths::map_name;
use super::preview_file::PreviewFile;
use super::settings::Settings;
use super::snapshot::Snapshot;
use crate::base::rng::Seed;
use crate::document::MapName;
use crate::edit::Change;
use crate::game::Game;
use crate::options::Topics;
use crate::report::{Detail, Disclosure};

/// Asks for one map: where it comes from, what is changed on it, and what is wanted of it.
#[derive(Clone)]
pub(crate) struct Request {
    pub settings: Settings,
    pub origin: Origin,
    /// A map that is only opened needs none.
    pub seed: Seed,
    /// `None` leaves the map as it is made or found. An empty list readies it for editing.
    pub changes: Option<Vec<Change>>,
    pub later_scripts: Vec<LaterScripts>,
    pub output: Output,
}

/// A library that was saved after the map was made, which the changes from number `from` on choose their scripts from.
#[derive(Clone)]
pub(crate) struct LaterScripts {
    pub from: usize,
    pub snapshot: Arc<Snapshot>,
}

#[derive(Clone)]
pub(crate) enum Origin {
    Generate,
    Fill(PathBuf),
    Open(PathBuf),
}

#[derive(Clone, Default)]
pub(crate) struct Output {
    pub purpose: Purpose,
    /// `None` names a world after its seed, and a copy after its original.
    pub name: Option<MapName>,
    pub folder: Folder,
    /// Whether files that exist are replaced.
    pub force: bool,
    pub preview: Option<PreviewFile>,
    pub gazetteer: Option<PreviewFile>,
    pub zips: Vec<Audience>,
    /// Leaves out a world's own preview, and a batch's thumbnails.
    pub no_preview: bool,
    pub disclosure: Disclosure,
    pub detail: Detail,
}

/// What the door will do with the map, which tells how much must be read and painted.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    Save,
    /// The map is one of many, so its seed is added to its name.
    SaveInBatch,
    /// The map of a batch is only shown small, with the command that saves it.
    Offer,
    /// The map is looked at first, and may be saved later.
    View,
    /// The map is only judged or counted, and never copied.
    Measure,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) enum Folder {
    /// The current folder for a world, and the original's for a copy.
    #[default]
    Usual,
    Given(PathBuf),
    /// The game's own folder of maps.
    Game,
}

impl Request {
    pub(crate) fn new(settings: Settings, origin: Origin, purpose: Purpose) -> Self {
        Self {
            settings,
            origin,
            seed: Seed(0),
            changes: None,
            later_scripts: Vec::new(),
            output: Output {
                purpose,
                ..Output::default()
            },
        }
    }

    /// The name that all the maps of a batch begin with. Worlds have none unless it is given.
    pub(crate) fn common_name(&self) -> Option<MapName> {
        let of_copy = || Some(map_name(self.origin.map()?).of_copy());
        self.output.name.clone().or_else(of_copy)
    }

    pub(crate) fn name_for(&self, seed: Seed) -> MapName {
        match self.common_name() {
            Some(name) if self.output.is_batch() => name.with_seed(seed),
            Some(name) => name,
            None => MapName::world(seed),
        }
    }

    /// Whether the map gets a folder of its own inside the chosen one.
    pub(crate) fn is_nested(&self, game: Game) -> bool {
        match self.output.folder {
            Folder::Game => game.nests_maps(),
            _ => matches!((&self.origin, &self.changes), (Origin::Generate, None)),
        }
    }

    /// The request for the map as it is before the changes.
    pub(super) fn unedited(&self, output: Output) -> Self {
        Self {
            changes: None,
            output,
            ..self.clone()
        }
    }

    /// The settings with those of their preset, as far as they bear on a new world or on a fill.
    pub(super) fn making_settings(&self) -> Settings {
        let unused = self.origin.map().map_or(Topics::STARTS, |_| Topics::WORLD);
        Settings {
            options: self.settings.options.with_preset_settled(!unused),
            ..self.settings.clone()
        }
    }

    /// An edit goes by the settings that the map records, and takes only these from the request.
    pub(super) fn editing_settings(&self) -> Settings {
        // A map of the user's may have starts for several eras.
        let era = self.origin.map().map_or(Topics::empty(), |_| Topics::ERA);
        self.settings.only(Topics::GAME | Topics::LIBRARY | era)
    }
}

impl Origin {
    pub(crate) fn map(&self) -> Option<&Path> {
        match self {
            Self::Generate => None,
            Self::Fill(map) | Self::Open(map) => Some(map),
        }
    }
}

impl Output {
    pub(crate) fn is_batch(&self) -> bool {
        matches!(self.purpose, Purpose::SaveInBatch | Purpose::Offer)
    }

    /// The preview and the gazetteer that are asked for by name.
    pub(crate) fn drawings(&self) -> impl Iterator<Item = &PreviewFile> {
        self.preview.iter().chain(&self.gazetteer)
    }

    /// Whether the map is shown small, or in the window.
    pub(crate) fn has_thumbnails(&self) -> bool {
        match self.purpose {
            Purpose::Offer | Purpose::View => true,
            Purpose::SaveInBatch => !self.no_preview,
            Purpose::Save | Purpose::Measure => false,
        }
    }
}
