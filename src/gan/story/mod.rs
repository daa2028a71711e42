//! What a roll makes happen in the game: its story, as a list of beats. They do not depend on the game or the map.

mod effect;
mod line;
mod retelling;

pub(crate) use effect::{Effect, MOST_GEMS_OF_A_PLACE, Troops, gems_of};
pub(crate) use line::StoryLine;
pub(crate) use retelling::{Retelling, Scene, scenes};

use super::{ArgValue, ValueName};
use crate::game::MagicPath;

/// The value that stands for the region of a story's province, unless the script sets it.
pub(crate) const REGION: &str = "region";

/// One thing that happens in a province, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Beat {
    pub cue: Cue,
    pub act: Act,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cue {
    pub trigger: Trigger,
    /// The turns that pass after the trigger.
    pub delay: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trigger {
    /// An early turn, for every nation.
    Rumour,
    Conquest,
    Mark(ValueName),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Tell(String),
    Gold(u32),
    Gems(u32, MagicPath),
    Band(Band),
    Mark(ValueName),
}

/// A commander, and perhaps a number of troops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Band {
    pub intent: Intent,
    pub commander: ArgValue,
    pub troops: Option<(u32, ArgValue)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Join,
    Attack,
}

impl Cue {
    pub(crate) fn on(trigger: Trigger) -> Self {
        Self { trigger, delay: 0 }
    }
}

/// Priests have a path, but no gems.
pub(super) fn gem_path(word: &str) -> Option<MagicPath> {
    MagicPath::from_word(&word.to_lowercase()).filter(|&it| it != MagicPath::Holy)
}
