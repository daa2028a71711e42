//! The constraints from which a world can be made.

use std::collections::BTreeMap;

use super::Constraints;
use super::amounts::Amounts;
use super::province_counts::{ProvinceCounts, SIDE};
use crate::base::climate::ClimateLayout;
use crate::base::geometry::Size;
use crate::base::message::{Text, message, text};
use crate::mapfile::picture::{MAX_MEGAPIXELS, checked_size};
use crate::options::{OptionError, PLAYERS, PictureFormat, within};

/// Fewer pixels would leave the shortest borders unseen.
const LEAST_PIXELS_PER_PROVINCE: usize = 2500;
/// A narrower map would let a province meet the same neighbour on both sides.
const LEAST_PROVINCES_ACROSS: f64 = 3.3;

impl Constraints {
    /// Checks the constraints without making anything.
    pub(crate) fn validate(&self) -> Result<(), OptionError> {
        let Self { options, game, .. } = self;
        let (each, ring) = (self.provinces_each(), options.ring);
        let players = self.starts.len() as u32;
        within("players", players, PLAYERS)?;
        self.options.validate()?;
        // A homeland needs its ring, its capital, a throne and two provinces for scripts.
        within("ring", ring, 4..=each - 4)?;
        if options.sheets && !self.game.paints_maps() {
            return Err(message!(
                "game-has-no-sheets",
                "only Dominions 6 uses {option:sheets}; leave it out for {game}",
                game = self.game
            )
            .into());
        }
        if options.sheets && options.image == Some(PictureFormat::D6m) {
            return Err(message!(
                "options-conflict",
                "the game paints every terrain of a d6m by itself; leave out {option:sheets} or {option:image}"
            ).into());
        }
        if options.image == Some(PictureFormat::D6m) && !self.game.paints_maps() {
            return Err(OptionError(message!(
                "game-has-no-relief",
                "{option:image} d6m needs {option:game} 6: {game} reads only tga",
                game
            )));
        }
        if options.caves && !self.game.has_planes() {
            return Err(OptionError(message!(
                "game-has-no-caves",
                "{option:caves} needs {option:game} 6: {game} has no cave plane",
                game
            )));
        }
        if let Some(thrones @ 1..) = options.thrones.map(|it| it.count() as u32) {
            if !self.game.has_thrones() {
                return Err(OptionError(message!(
                    "game-has-no-thrones",
                    "{option:thrones} needs {option:game} 4, 5 or 6: {game} has no thrones",
                    game
                )));
            }
            let beyond_ring = each - 1 - ring;
            let room = beyond_ring.saturating_sub(each.div_ceil(5)).clamp(1, 4);
            within("thrones", thrones, 0..=players * room)?;
        }
        Amounts::check(options)?;
        if options.mirror {
            self.can_be_mirrored()?;
        }
        let counts = ProvinceCounts::largest(self);
        let needed = counts.surface + counts.underground;
        if needed > self.game.max_provinces() {
            return Err(OptionError(message!(
                "too-many-provinces",
                "this world needs {needed} provinces, cave walls included, and {game} allows at most {most}: lower {option:provinces-per-player} or {option:cave-starts}, or choose a shape with less sea",
                needed,
                game,
                most = game.max_provinces()
            )));
        }
        options
            .size
            .map_or(Ok(()), |size| holds(size, counts.surface))
    }

    fn can_be_mirrored(&self) -> Result<(), OptionError> {
        let mut sizes = BTreeMap::<_, usize>::new();
        for start in 0..self.starts.len() {
            *sizes.entry(self.side_of(start)).or_default() += 1;
        }
        let needs = |what: Text| {
            Err(OptionError(message!(
                "cannot-mirror",
                "{option:mirror} needs {what}",
                what
            )))
        };
        let [ours, theirs] = Vec::from_iter(sizes.into_values())[..] else {
            return needs(text!(
                "two sides; give {option:players} 2, or {option:teams} 2"
            ));
        };
        let thrones = self.throne_count();
        if ours != theirs {
            needs(text!(
                "teams of one size, not {ours} against {theirs}; change {option:teams}",
                ours,
                theirs
            ))
        } else if (0..self.starts.len()).any(|it| self.twin_of(it).is_none()) {
            needs(text!(
                "the same kinds of home on both sides; choose other nations, or overrule a home, as in Xibalba:land"
            ))
        } else if thrones % 2 == 1 {
            needs(text!(
                "an even number of thrones, not {thrones}; change {option:thrones}",
                thrones
            ))
        } else if self.options.climate == Some(ClimateLayout::NorthSouth) {
            needs(text!(
                "the same climate in north and south; leave out {option:climate}"
            ))
        } else if !self.shape.can_be_turned() {
            needs(text!(
                "a sketch that looks about the same upside down; redraw it, or leave out {option:mirror}"
            ))
        } else {
            Ok(())
        }
    }
}

fn holds(size: Size, provinces: usize) -> Result<(), OptionError> {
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
        return Err(OptionError(message!(
            "size-too-small",
            "{option:size} {size} is too small for {provinces} provinces: use at least {least}, or leave it out",
            size,
            provinces,
            least
        )));
    }
    if !SIDE.contains(&short) || !SIDE.contains(&long) {
        return Err(OptionError(message!(
            "size-out-of-range",
            "{option:size} {size} is out of range: each side must be from {least} to {most} pixels",
            size,
            least = SIDE.start(),
            most = SIDE.end()
        )));
    }
    if checked_size(short, long).is_err() {
        return Err(OptionError(message!(
            "size-too-large",
            "{option:size} {size} is too large: a picture may have at most {MAX_MEGAPIXELS} megapixels",
            size,
            MAX_MEGAPIXELS
        )));
    }
    let across = LEAST_PROVINCES_ACROSS * LEAST_PROVINCES_ACROSS;
    let least = (across * f64::from(long) / provinces as f64).ceil() as u32;
    if short < least {
        return Err(OptionError(message!(
            "size-too-narrow",
            "{option:size} {size} is too narrow for {provinces} provinces: the shorter side must be from {least} to {long} pixels",
            size,
            provinces,
            least,
            long
        )));
    }
    Ok(())
}
