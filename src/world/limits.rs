//! The settings from which a world can be made.

use std::ops::RangeInclusive;

use super::census::Census;
use super::{WorldError, WorldSettings};
use crate::base::geometry::Size;

const PLAYERS: RangeInclusive<usize> = 2..=32;
const PROVINCES_PER_PLAYER: RangeInclusive<usize> = 10..=40;
const SEA_PERCENT: RangeInclusive<usize> = 0..=50;
const RING: RangeInclusive<usize> = 4..=8;
/// The game needs 256 pixels, and a `.d6m` holds positions in 16 bits.
pub(super) const SIDE: RangeInclusive<u32> = 256..=32767;
const MEGAPIXELS: usize = 128;
/// Any fewer, and the shortest borders could not be seen.
const LEAST_PIXELS_PER_PROVINCE: usize = 2500;
/// Across fewer provinces than this, one could meet the same neighbour on both sides.
const LEAST_PROVINCES_ACROSS: f64 = 3.3;

impl WorldSettings {
    /// Checks the settings without making anything.
    pub(crate) fn validate(&self) -> Result<(), WorldError> {
        let (players, each) = (self.starts.len(), self.provinces_per_player as usize);
        within("--players", players, PLAYERS)?;
        within("--provinces-per-player", each, PROVINCES_PER_PLAYER)?;
        within("--sea", self.sea_percent.unwrap_or(0) as usize, SEA_PERCENT)?;
        // Beyond its ring, a homeland needs its capital, a throne and two provinces for scripts.
        let widest_ring = (each - 4).min(*RING.end());
        within("--ring", self.ring as usize, *RING.start()..=widest_ring)?;
        if self.caves && !self.game.has_planes() {
            return Err(WorldError::NoCavePlane(self.game));
        }
        if let Some(thrones) = self.thrones.filter(|&thrones| thrones > 0) {
            if !self.game.has_thrones() {
                return Err(WorldError::NoThrones(self.game));
            }
            let beyond_ring = each - 1 - self.ring as usize;
            let room = beyond_ring.saturating_sub(each.div_ceil(5)).clamp(1, 4);
            within("--thrones", thrones as usize, 0..=players * room)?;
        }
        let census = Census::of(self);
        let needed = census.surface + census.underground;
        if needed > self.game.max_provinces() {
            let game = self.game;
            return Err(WorldError::TooManyProvinces { needed, game });
        }
        self.size.map_or(Ok(()), |size| holds(size, census.surface))
    }
}

fn within(
    flag: &'static str,
    given: usize,
    allowed: RangeInclusive<usize>,
) -> Result<(), WorldError> {
    if allowed.contains(&given) {
        return Ok(());
    }
    Err(WorldError::OutOfRange {
        flag,
        given,
        allowed,
    })
}

fn holds(size: Size, provinces: usize) -> Result<(), WorldError> {
    let (short, long) = (size.width.min(size.height), size.width.max(size.height));
    let pixels = u64::from(short) * u64::from(long);
    let needed = provinces * LEAST_PIXELS_PER_PROVINCE;
    if pixels < needed as u64 {
        let height = (needed as f64 * 0.75).sqrt().ceil() as u32;
        let height = height.max(*SIDE.start());
        let least = Size {
            width: (height * 4).div_ceil(3),
            height,
        };
        return Err(WorldError::TooSmall {
            size,
            provinces,
            least,
        });
    }
    if !SIDE.contains(&short) || !SIDE.contains(&long) {
        return Err(WorldError::Side {
            size,
            allowed: SIDE,
        });
    }
    if pixels > MEGAPIXELS as u64 * 1_000_000 {
        return Err(WorldError::TooLarge {
            size,
            megapixels: MEGAPIXELS,
        });
    }
    let across = LEAST_PROVINCES_ACROSS * LEAST_PROVINCES_ACROSS;
    let least = (across * f64::from(long) / provinces as f64).ceil() as u32;
    if short < least {
        return Err(WorldError::TooNarrow {
            size,
            provinces,
            allowed: least..=long,
        });
    }
    Ok(())
}
