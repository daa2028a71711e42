//! Runs the stages, and starts again, a bounded number of times, when one falls short.

use super::fairness::Targets;
use super::layout::Layout;
use super::plan::Census;
use super::{World, WorldError, WorldSettings, geography};
use crate::rng::Seed;

const LAYOUTS: u64 = 24;
/// A draft fails only by chance, and mostly on the smallest maps, where it costs next to nothing.
const DRAFTS: u64 = 400;
const FLOODS: u64 = 3;
const STEPS_PER_PROVINCE: usize = 60;

/// A world that meets every target, or failing that the nearest to one that was found.
pub(crate) fn generate(settings: &WorldSettings, seed: Seed) -> Result<World, WorldError> {
    settings.validate()?;
    let (census, targets) = (Census::of(settings), Targets::of(settings));
    let mut best: Option<(f32, World)> = None;
    for attempt in 0..LAYOUTS {
        let seed = seed.child("world").nth(attempt);
        let mut random = seed.child("layout").stream();
        let frames = census.frames(settings, &mut random);
        let Some(mut layout) =
            (0..DRAFTS).find_map(|_| Layout::draft(settings, targets, frames, &mut random))
        else {
            continue;
        };
        let unfair = layout.even_out(STEPS_PER_PROVINCE * census.surface.max(60), &mut random);
        if unfair > 0.0 && best.as_ref().is_some_and(|best| best.0 <= unfair) {
            continue;
        }
        for flood in 0..if unfair > 0.0 { 1 } else { FLOODS } {
            let seed = seed.nth(flood);
            let seas = layout.flood(settings, flood == 0, &mut seed.child("seas").stream());
            let Some(mut world) =
                layout.draw(settings, &seas, &mut seed.child("outlines").stream())
            else {
                continue;
            };
            let faults =
                unfair + seas.faults + geography::furnish(&mut world, settings, targets, seed);
            if faults == 0.0 {
                return Ok(world);
            }
            if best.as_ref().is_none_or(|best| faults < best.0) {
                best = Some((faults, world));
            }
        }
    }
    best.map(|best| best.1).ok_or(WorldError::NoRoom)
}
