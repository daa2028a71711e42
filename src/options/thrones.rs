//! The thrones that the host asks for.

use std::fmt;

use super::values::{Word, numbers};
use crate::base::message::{Text, text};
use crate::base::words::counted;

const MOST: u32 = 200;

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
