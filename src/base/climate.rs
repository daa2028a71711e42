//! Where a map is hot and where it is cold.

use crate::base::geometry::Wrap;
use crate::base::words::percent_of;

/// One climate for a whole world.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub(crate) enum Biome {
    Ice,
    Desert,
    Jungle,
    Fen,
}

/// How the climate zones lie on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClimateLayout {
    NorthSouth,
    Equator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Hot,
    Temperate,
    Cold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Climate {
    pub hot_percent: u32,
    pub cold_percent: u32,
    /// Without a layout, the map's wrap decides.
    pub layout: Option<ClimateLayout>,
    /// Replaces the percentages, as in the original `SemiRandom.cfg`.
    pub bands: Option<Bands>,
}

/// The province numbers that end each band, from the south.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bands {
    pub southern_cold: usize,
    pub southern_temperate: usize,
    pub hot: usize,
}

impl Climate {
    pub(crate) fn layout_for(self, wrap: Wrap) -> ClimateLayout {
        // North meets south on such a map, so both must have the same climate.
        self.layout.unwrap_or(if wrap.y() {
            ClimateLayout::Equator
        } else {
            ClimateLayout::NorthSouth
        })
    }

    /// The zone of the province that has `rank` others to its south, in a plane of `count`.
    pub(crate) fn zone(self, rank: usize, count: usize, wrap: Wrap) -> Zone {
        let part = |percent: u32| percent_of(count, percent.min(100));
        let (hot, cold) = (part(self.hot_percent), part(self.cold_percent));
        let bands = self.bands.unwrap_or(match self.layout_for(wrap) {
            ClimateLayout::NorthSouth => Bands {
                southern_cold: 0,
                southern_temperate: 0,
                hot,
            },
            ClimateLayout::Equator => Bands {
                southern_cold: cold / 2,
                southern_temperate: (count - hot) / 2,
                hot: (count - hot) / 2 + hot,
            },
        });
        let northern_cold = if self.bands.is_some() && bands.southern_cold > 0 {
            bands.southern_cold
        } else {
            cold - bands.southern_cold
        };
        if (bands.southern_temperate.max(bands.southern_cold)..bands.hot).contains(&rank) {
            Zone::Hot
        } else if rank < bands.southern_cold || rank + northern_cold >= count {
            Zone::Cold
        } else {
            Zone::Temperate
        }
    }
}

impl Biome {
    /// The percentages of provinces that are hot and cold.
    pub(crate) fn hot_and_cold(self) -> [u32; 2] {
        match self {
            Self::Ice => [0, 85],
            Self::Desert => [75, 0],
            Self::Jungle => [80, 0],
            Self::Fen => [10, 15],
        }
    }
}

impl Zone {
    pub(crate) const ALL: [Self; 3] = [Self::Hot, Self::Temperate, Self::Cold];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Hot => "hot",
            Self::Temperate => "temperate",
            Self::Cold => "cold",
        }
    }
    pub(crate) fn warmth(self) -> i8 {
        match self {
            Self::Cold => -1,
            Self::Temperate => 0,
            Self::Hot => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Bands, Climate, Zone};
    use crate::base::geometry::Wrap;

    const USUAL: Climate = Climate {
        hot_percent: 25,
        cold_percent: 25,
        layout: None,
        bands: None,
    };

    fn zones(climate: Climate, wrap: Wrap) -> String {
        let letter = |rank| match climate.zone(rank, 8, wrap) {
            Zone::Hot => 'H',
            Zone::Temperate => '.',
            Zone::Cold => 'C',
        };
        (0..8).map(letter).collect()
    }

    #[test]
    fn zones_follow_the_wrap_or_the_given_bands() {
        assert_eq!(zones(USUAL, Wrap::X), "HH....CC");
        assert_eq!(zones(USUAL, Wrap::Both), "C..HH..C");
        let bands = Some(Bands {
            southern_cold: 1,
            southern_temperate: 2,
            hot: 5,
        });
        assert_eq!(zones(Climate { bands, ..USUAL }, Wrap::None), "C.HHH..C");
    }
}
