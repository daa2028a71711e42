//! The constraints from which a world can be made.

use std::collections::BTreeMap;

use super::amounts::Amounts;
use super::census::{Census, SIDE};
use super::{Constraints, WorldError};
use crate::base::climate::ClimateLayout;
use crate::base::geometry::Size;
use crate::mapfile::picture::checked_size;
use crate::options::{PLAYERS, PictureFormat, within};

/// Any fewer, and the shortest borders could not be seen.
const LEAST_PIXELS_PER_PROVINCE: usize = 2500;
/// Across fewer provinces than this, one could meet the same neighbour on both sides.
const LEAST_PROVINCES_ACROSS: f64 = 3.3;

impl Constraints {
    /// Checks the constraints without making anything.
    pub(crate) fn validate(&self) -> Result<(), WorldError> {
        let options = &self.options;
        let (each, ring) = (options.provinces_per_player, options.ring);
        let players = self.starts.len() as u32;
        within("players", players, PLAYERS)?;
        self.options.validate()?;
        // Beyond its ring, a homeland needs its capital, a throne and two provinces for scripts.
        within("ring", ring, 4..=each - 4)?;
        if options.image == Some(PictureFormat::D6m) && !self.game.paints_maps() {
            return Err(WorldError::NoRelief(self.game));
        }
        if options.caves && !self.game.has_planes() {
            return Err(WorldError::NoCavePlane(self.game));
        }
        if let Some(thrones) = options
            .thrones
            .map(|it| it.count() as u32)
            .filter(|&thrones| thrones > 0)
        {
            if !self.game.has_thrones() {
                return Err(WorldError::NoThrones(self.game));
            }
            let beyond_ring = each - 1 - ring;
            let room = beyond_ring.saturating_sub(each.div_ceil(5)).clamp(1, 4);
            within("thrones", thrones, 0..=players * room)?;
        }
        Amounts::check(options)?;
        if options.mirror {
            self.can_be_mirrored()?;
        }
        let census = Census::largest(self);
        let needed = census.surface + census.underground;
        if needed > self.game.max_provinces() {
            let game = self.game;
            return Err(WorldError::TooManyProvinces { needed, game });
        }
        options
            .size
            .map_or(Ok(()), |size| holds(size, census.surface))
    }

    fn can_be_mirrored(&self) -> Result<(), WorldError> {
        let mut sizes = BTreeMap::<_, usize>::new();
        for start in 0..self.starts.len() {
            *sizes.entry(self.side_of(start)).or_default() += 1;
        }
        let needs = |what: &str| Err(WorldError::NoMirror(what.into()));
        let [ours, theirs] = Vec::from_iter(sizes.into_values())[..] else {
            return needs("two sides; give --players 2, or --teams 2");
        };
        let thrones = self.throne_count();
        if ours != theirs {
            needs(&format!(
                "teams of one size, not {ours} against {theirs}; change --teams"
            ))
        } else if (0..self.starts.len()).any(|it| self.twin_of(it).is_none()) {
            needs(
                "the same kinds of home on both sides; choose other nations, or overrule a home, as in Xibalba:land",
            )
        } else if thrones % 2 == 1 {
            needs(&format!(
                "an even number of thrones, not {thrones}; change --thrones"
            ))
        } else if self.options.climate == Some(ClimateLayout::NorthSouth) {
            needs("the same climate in north and south; leave out --climate")
        } else if !self.shape.can_be_turned() {
            needs(
                "a sketch that looks about the same upside down; redraw it, or leave out --mirror",
            )
        } else {
            Ok(())
        }
    }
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
    if checked_size(short, long).is_err() {
        return Err(WorldError::TooLarge(size));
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
