//! The playable nations.

use std::fmt;

use crate::base::climate::Zone;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub(crate) struct NationId(pub u32);

/// Counted from 0, as in `#teamstart`. It is shown from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Team(pub u8);

impl Team {
    pub(crate) fn shown(self) -> u32 {
        u32::from(self.0) + 1
    }
}

/// One of the three ages in which a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub(crate) enum Era {
    /// The early age
    #[serde(rename = "ea")]
    Early = 1,
    /// The middle age
    #[serde(rename = "ma")]
    Middle = 2,
    /// The late age
    #[serde(rename = "la")]
    Late = 3,
}

impl Era {
    pub(crate) const ALL: [Self; 3] = [Self::Early, Self::Middle, Self::Late];

    pub(crate) fn from_number(number: i64) -> Option<Self> {
        Self::ALL.into_iter().find(|&era| era as i64 == number)
    }

    /// `EA`, `MA` or `LA`.
    pub(crate) fn initials(self) -> &'static str {
        ["EA", "MA", "LA"][self as usize - 1]
    }

    pub(crate) fn from_initials(text: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|era| era.initials().eq_ignore_ascii_case(text))
    }
}

impl fmt::Display for Era {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.initials())
    }
}

/// Where a nation starts. `Sea` is a need; `Coast` and `Cave` are preferences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Home {
    #[default]
    Land,
    Coast,
    Sea,
    Cave,
}

/// What is said of a nation's home. Each is a fact of its own, which a mod may set without touching the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Habitat {
    pub sea: bool,
    /// It always starts in a cave, if the map has one.
    pub cave: bool,
    /// A coast or an island.
    pub coast: bool,
}

impl Habitat {
    fn home(self) -> Home {
        match self {
            Self { sea: true, .. } => Home::Sea,
            Self { cave: true, .. } => Home::Cave,
            Self { coast: true, .. } => Home::Coast,
            _ => Home::Land,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Nation {
    pub id: NationId,
    pub name: String,
    pub era: Era,
    pub home: Home,
    pub climate: Option<Zone>,
    /// What `home` follows from.
    habitat: Habitat,
    /// A mod added it.
    pub(super) is_new: bool,
}

impl Nation {
    pub(super) fn new(id: NationId, era: Era, name: String, home: Home) -> Self {
        let habitat = Habitat {
            sea: home == Home::Sea,
            cave: home == Home::Cave,
            coast: home == Home::Coast,
        };
        Self {
            id,
            name,
            era,
            home,
            climate: None,
            habitat,
            is_new: false,
        }
    }

    pub(super) fn change_habitat(&mut self, change: impl FnOnce(&mut Habitat)) {
        change(&mut self.habitat);
        self.home = self.habitat.home();
    }
}

/// A nation that a mod keeps out of play.
#[derive(Clone, Debug)]
pub(super) struct Barred {
    pub nation: Nation,
    /// Such as "the mod Fresh has #disableoldnations".
    pub cause: String,
}

/// As players write it: `MA Ulm`.
impl fmt::Display for Nation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.era, self.name)
    }
}
