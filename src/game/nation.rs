//! The playable nations.

use std::fmt;

use super::{Game, Terrain};
use crate::base::climate::Zone;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub(crate) struct NationId(pub u32);

/// A team's number, counted from 0 as in `#teamstart`, and shown from 1.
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

    /// Reads an era's initials, or its word as in "Late Ulm".
    pub(crate) fn from_word(text: &str) -> Option<Self> {
        match text.to_lowercase().as_str() {
            "early" => Some(Self::Early),
            "middle" => Some(Self::Middle),
            "late" => Some(Self::Late),
            _ => Self::from_initials(text),
        }
    }
}

impl fmt::Display for Era {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.initials())
    }
}

/// Where a nation starts. `Sea` is a need; the others are preferences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Home {
    #[default]
    Land,
    Coast,
    Sea,
    Cave,
    /// One province, with only sea beside it.
    Island,
}

impl Home {
    pub(crate) const ALL: [Self; 5] =
        [Self::Land, Self::Coast, Self::Sea, Self::Cave, Self::Island];

    pub(crate) fn word(self) -> &'static str {
        ["land", "coast", "sea", "cave", "island"][self as usize]
    }

    pub(crate) fn from_word(text: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|home| home.word().eq_ignore_ascii_case(text))
    }
}

/// What a nation wants of its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Homeland {
    pub home: Home,
    /// The nation likes any of these terrains; none if it does not mind.
    pub likes: Terrain,
}

impl Homeland {
    /// How many provinces of liked terrain a nation needs in its ring, and within two steps.
    pub(crate) const LIKED: [usize; 2] = [1, 3];
    /// How many provinces of land an island needs within two steps.
    pub(crate) const SHORES: usize = 4;
}

/// What is said of a nation's home. Each is a fact of its own, which a mod may set without touching the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct HomeFacts {
    pub sea: bool,
    /// The nation always starts in a cave, if the map has one.
    pub cave: bool,
    pub coast: bool,
    pub island: bool,
    pub liked: Terrain,
    pub recruits_in: Terrain,
}

impl HomeFacts {
    fn at(home: Home) -> Self {
        Self {
            sea: home == Home::Sea,
            cave: home == Home::Cave,
            coast: home == Home::Coast,
            island: home == Home::Island,
            ..Self::default()
        }
    }

    /// `level` is the game's number: 0 is never and 1 is may; 2 is always, and so is 3, which also asks for a gate above.
    pub(super) fn set_cave(&mut self, level: i64) {
        self.cave = level >= 2;
    }

    fn home(self) -> Home {
        match self {
            Self { sea: true, .. } => Home::Sea,
            Self { cave: true, .. } => Home::Cave,
            Self { island: true, .. } => Home::Island,
            Self { coast: true, .. } => Home::Coast,
            _ => Home::Land,
        }
    }

    /// The terrain that the nation is said to like, or else recruits in.
    fn likes(self) -> Terrain {
        match self.round_home(self.liked) {
            none if none.is_empty() => self.round_home(self.recruits_in),
            liked => liked,
        }
    }

    /// The kinds in `terrain` that can lie round this home: a sea nation may recruit in forests, but starts near none.
    fn round_home(self, mut terrain: Terrain) -> Terrain {
        if terrain.contains(Terrain::MOUNTAIN) {
            terrain |= Terrain::HIGHLAND;
        }
        let on_land =
            Terrain::FOREST | Terrain::HIGHLAND | Terrain::SWAMP | Terrain::WASTE | Terrain::FARM;
        terrain & if self.sea { Terrain::DEEP } else { on_land }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Nation {
    pub id: NationId,
    pub name: String,
    /// A subtitle such as "Forges of Ulm", or empty if it is not known.
    pub(super) epithet: String,
    pub era: Era,
    pub home: Home,
    pub climate: Option<Zone>,
    /// The temperature that it likes, below 0 for heat.
    pub ideal_cold: i8,
    /// The terrain that it likes, or else recruits in.
    pub likes: Terrain,
    /// What `home` and `likes` follow from.
    home_facts: HomeFacts,
    /// A mod added this nation.
    pub(super) is_new: bool,
}

impl Nation {
    pub(super) fn new(id: NationId, era: Era, name: String, home: Home) -> Self {
        Self {
            id,
            name,
            epithet: String::new(),
            era,
            home,
            climate: None,
            ideal_cold: 0,
            likes: Terrain::empty(),
            home_facts: HomeFacts::at(home),
            is_new: false,
        }
    }

    pub(crate) fn homeland(&self) -> Homeland {
        Homeland {
            home: self.home,
            likes: self.likes,
        }
    }

    pub(super) fn change_home(&mut self, change: impl FnOnce(&mut HomeFacts)) {
        change(&mut self.home_facts);
        (self.home, self.likes) = (self.home_facts.home(), self.home_facts.likes());
    }

    /// `cold` is the game's number, which is below 0 for heat.
    pub(super) fn set_ideal_cold(&mut self, cold: i64) {
        self.ideal_cold = cold.clamp(-5, 5) as i8;
        self.climate = match cold {
            ..0 => Some(Zone::Hot),
            0 => None,
            1.. => Some(Zone::Cold),
        };
    }

    /// The nation with the home that the host has chosen. `None` across the shore, where its people could not live.
    pub(crate) fn moved_to(&self, home: Home, game: Game) -> Option<Self> {
        let mut moved = self.clone();
        // Nothing grows round an island, nor among caves that lie on the surface.
        let is_bare = home == Home::Island || home == Home::Cave && !game.has_planes();
        let mut facts = HomeFacts::at(home);
        if !is_bare {
            facts.liked = self.likes;
        }
        moved.change_home(|home_facts| *home_facts = facts);
        ((home == Home::Sea) == (self.home == Home::Sea)).then_some(moved)
    }
}

/// A nation that a mod keeps out of play.
#[derive(Clone, Debug)]
pub(super) struct Barred {
    pub nation: Nation,
    /// A clause such as "the mod Fresh has #disableoldnations".
    pub cause: String,
}

/// Writes a nation as players do: `MA Ulm`.
impl fmt::Display for Nation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.era, self.name)
    }
}
