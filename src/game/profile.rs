//! The four games, with their limits and features.

use std::fmt;

use crate::base::words::listed;

/// The longest province name that the saved games of Dominions 4 have room for.
pub(crate) const MAX_NAME_BYTES: usize = 35;
/// The most sites in one province.
pub(crate) const MAX_SITES: usize = 8;
/// The shortest side of a picture, in pixels.
pub(crate) const SHORTEST_SIDE: u32 = 256;

/// A version of Dominions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Dominions 3
    Dom3 = 3,
    /// Dominions 4
    Dom4 = 4,
    /// Dominions 5
    Dom5 = 5,
    /// Dominions 6
    #[default]
    Dom6 = 6,
}

impl Game {
    pub(crate) const ALL: [Self; 4] = [Self::Dom3, Self::Dom4, Self::Dom5, Self::Dom6];

    /// 3, 4, 5 or 6.
    pub fn number(self) -> u8 {
        self as u8
    }

    pub(crate) fn from_number(number: i64) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|game| i64::from(game.number()) == number)
    }

    /// "Dominions 3, 4 and 5".
    pub(crate) fn listed(games: impl IntoIterator<Item = Self>) -> String {
        format!("Dominions {}", listed(games.into_iter().map(Self::number)))
    }

    /// The limit counts all planes together.
    pub(crate) fn max_provinces(self) -> usize {
        if self == Self::Dom6 { 1989 } else { 1500 }
    }

    pub(crate) fn has_thrones(self) -> bool {
        self >= Self::Dom4
    }

    pub(crate) fn has_planes(self) -> bool {
        self == Self::Dom6
    }

    /// Whether the game takes province shapes from `#pb`, and a winter picture.
    pub(crate) fn has_areas(self) -> bool {
        self >= Self::Dom5
    }

    pub(crate) fn has_teams(self) -> bool {
        self >= Self::Dom4
    }

    /// Whether high ground is "highland", with mountains a thing of borders, and seas have kelp and gorges.
    pub(crate) fn has_highlands(self) -> bool {
        self >= Self::Dom5
    }

    /// Whether the game paints a map itself, from a `.d6m`. It then also finds further pictures by their names.
    pub(crate) fn paints_maps(self) -> bool {
        self == Self::Dom6
    }

    pub(crate) fn reads_png(self) -> bool {
        self == Self::Dom5
    }

    /// Whether each map has a folder of its own among the game's maps.
    pub(crate) fn nests_maps(self) -> bool {
        self == Self::Dom6
    }

    /// The side in pixels of a banner that suits both a map and a mod. `None` if the game has no Workshop.
    pub(crate) fn banner_side(self) -> Option<u32> {
        match self {
            Self::Dom3 | Self::Dom4 => None,
            Self::Dom5 => Some(128),
            Self::Dom6 => Some(256),
        }
    }

    /// The file in which the game notes which item of the Workshop a folder is.
    pub(crate) fn workshop_id_file(self) -> String {
        format!("dom{}ws_pfid", self.number())
    }

    /// The independents and their kin, who own provinces but are not played.
    pub(crate) fn unplayed_nations(self) -> std::ops::RangeInclusive<i64> {
        if self == Self::Dom3 { 23..=25 } else { 0..=4 }
    }

    /// How far a dominion scale goes either way.
    pub(crate) fn max_scale(self) -> i64 {
        if self == Self::Dom6 { 5 } else { 3 }
    }

    /// What the game's own editor or generator writes as `#domversion`.
    pub(crate) fn domversion(self) -> u32 {
        match self {
            Self::Dom3 => 300,
            Self::Dom4 => 350,
            Self::Dom5 => 450,
            Self::Dom6 => 575,
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dominions {}", self.number())
    }
}

impl serde::Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.number())
    }
}

impl<'de> serde::Deserialize<'de> for Game {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let game = Self::from_number(i64::deserialize(deserializer)?);
        game.ok_or_else(|| serde::de::Error::custom("the game must be 3, 4, 5 or 6"))
    }
}
