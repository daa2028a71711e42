//! The thrones that the host asks for.

use std::fmt;

use super::values::{Word, numbers};
use crate::base::message::{Text, text};
use crate::base::words::counted;
use crate::game::ThroneLevel;

const MOST: u32 = 200;
pub(crate) const MOST_THRONE_POINTS: u32 = 3 * MOST;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thrones {
    AnyLevel(u32),
    /// The counts of levels 1, 2 and 3. A map marks only places, so the levels are for the host to set.
    ByLevel([u32; 3]),
}

impl Thrones {
    pub(crate) fn count(self) -> usize {
        match self {
            Self::AnyLevel(count) => count as usize,
            Self::ByLevel(counts) => counts.iter().map(|&it| it as usize).sum(),
        }
    }

    /// What is left to set once the map has placed a throne itself, if there was one of that level.
    pub(crate) fn without(self, ThroneLevel(level): ThroneLevel) -> Option<Self> {
        match self {
            Self::AnyLevel(count) => count.checked_sub(1).map(Self::AnyLevel),
            Self::ByLevel(mut counts) => {
                let own = counts.get_mut(usize::from(level) - 1)?;
                *own = own.checked_sub(1)?;
                Some(Self::ByLevel(counts))
            }
        }
    }
}

impl fmt::Display for Thrones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&counted(self.count(), "throne"))?;
        match self {
            Self::AnyLevel(_) => Ok(()),
            Self::ByLevel([one, two, three]) => write!(
                f,
                " ({one} of level 1, {two} of level 2, {three} of level 3)"
            ),
        }
    }
}

impl Word for Thrones {
    fn read(word: &str) -> Result<Self, Text> {
        let thrones = match numbers(word, &[',', '/'])[..] {
            [count] => Self::AnyLevel(count),
            [one, two] => Self::ByLevel([one, two, 0]),
            [one, two, three] => Self::ByLevel([one, two, three]),
            _ => return Err("give a whole number, or one for each level, such as 6,2,1".into()),
        };
        (thrones.count() <= MOST as usize)
            .then_some(thrones)
            .ok_or(text!("give at most {MOST}", MOST))
    }

    fn word(&self) -> String {
        match self {
            Self::AnyLevel(count) => count.to_string(),
            Self::ByLevel([one, two, three]) => format!("{one},{two},{three}"),
        }
    }
}
