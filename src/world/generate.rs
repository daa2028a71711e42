//! Runs the stages, and starts again, a bounded number of times, when one falls short.

use std::iter::repeat_n;

use super::layout::Layout;
use super::province_counts::ProvinceCounts;
use super::scoring::LayoutLimits;
use super::shape::HeightField;
use super::{Constraints, World, geography};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::rng::Seed;
use crate::base::stop::Stop;

/// A draft fails only by chance, and mostly on the smallest maps, where it costs next to nothing.
const DRAFTS: usize = 400;
/// Seas tried on each layout. The last does without islands and the like.
const SEA_TRIES: u64 = 3;
/// How often a fair layout is drawn and given its geography.
const GEOGRAPHY_TRIES: u64 = 3;
const STEPS_PER_PROVINCE: usize = 60;
/// Layouts tried, times provinces. Small worlds are the hardest to even out, and the cheapest to try again.
const EFFORT: usize = 2400;

/// A world that meets every target, or failing that the nearest to one that was found. A stopped search finds none.
pub(crate) fn generate(constraints: &Constraints, seed: Seed, stop: &Stop) -> Result<World, Error> {
    constraints.validate()?;
    let world = fairest(constraints, seed.child("world"), stop);
    let world = world
        .filter(|_| !stop.is_requested())
        .ok_or_else(|| Error::new(ErrorKind::NoRoom, message!("no-room-for-provinces", "the provinces do not fit this picture: try another {option:seed}, or a squarer {option:size}")))?;
    Ok(World {
        scenery: seed.child("paint"),
        ..world
    })
}

fn fairest(constraints: &Constraints, seed: Seed, stop: &Stop) -> Option<World> {
    let counts = ProvinceCounts::largest(constraints);
    let attempts = (EFFORT / (counts.surface + counts.underground)).clamp(10, 40);
    let mut best = Best::default();
    let limits = LayoutLimits::of(constraints);
    let tries = [Some(limits), limits.relaxed(constraints)]
        .into_iter()
        .flatten();
    for (attempt, limits) in stop
        .interrupt(0..)
        .zip(tries.flat_map(|limits| repeat_n(limits, attempts)))
    {
        if let Some(world) = try_layout(
            constraints,
            limits,
            seed.child("world").nth(attempt),
            &mut best,
            stop,
        ) {
            return Some(world);
        }
    }
    best.0.map(|(_, world)| world)
}

/// The world with the fewest faults so far.
#[derive(Default)]
struct Best(Option<(f32, World)>);

impl Best {
    fn is_beaten_by(&self, faults: f32) -> bool {
        self.0.as_ref().is_none_or(|&(fewest, _)| faults < fewest)
    }
}

/// A faultless world, if this layout gives one.
fn try_layout(
    constraints: &Constraints,
    limits: LayoutLimits,
    seed: Seed,
    best: &mut Best,
    stop: &Stop,
) -> Option<World> {
    let mut random = seed.child("layout").stream();
    let counts = ProvinceCounts::draw(constraints, &mut random);
    let frames = counts.frames(constraints, &mut random);
    let mut height_field = HeightField::draw(constraints, counts, frames[0], &mut random);
    let afloat = constraints.count_where(|it| it.is_afloat());
    let land_plan = (counts.sea > 0 || constraints.shape.bars_starts())
        .then(|| height_field.plan_land(counts, afloat, &mut random));
    let mut layout = stop.interrupt(0..DRAFTS).find_map(|_| {
        Layout::draft(
            constraints,
            limits,
            counts,
            frames,
            land_plan.as_ref(),
            &mut random,
        )
    })?;
    let unfair = layout.anneal_links(
        STEPS_PER_PROVINCE * (counts.surface + counts.underground).max(60),
        &mut random,
        stop,
    );
    if !best.is_beaten_by(unfair) {
        return None;
    }
    let floods = if unfair > 0.0 { 1 } else { SEA_TRIES };
    for flood in stop.interrupt(0..floods) {
        let (seed, mut layout) = (seed.nth(flood), layout.clone());
        let mut random = seed.child("seas").stream();
        // Unless the starts were placed by it, each flood gets a field of its own.
        if flood > 0 && land_plan.is_none() {
            height_field = HeightField::draw(constraints, counts, frames[0], &mut random);
        }
        let seas = layout.flood(
            constraints,
            &height_field,
            flood + 1 < floods,
            &mut random,
            stop,
        );
        // Little of the time goes into what follows, and chance decides much of it.
        for turn in stop.interrupt(0..GEOGRAPHY_TRIES) {
            if !best.is_beaten_by(seas.faults) || turn > 0 && seas.faults > 0.0 {
                break;
            }
            let seed = seed.nth(turn);
            let Some(mut world) =
                layout.draw(constraints, &seas, &mut seed.child("outlines").stream())
            else {
                continue;
            };
            let faults = geography::add_geography(
                &mut world,
                constraints,
                &height_field,
                layout.limits(),
                seed,
                stop,
            )
            .max(seas.faults)
                + constraints.shape.bar_starts(&mut world) as f32;
            if faults == 0.0 {
                return Some(world);
            }
            if best.is_beaten_by(faults) {
                best.0 = Some((faults, world));
            }
        }
    }
    None
}
