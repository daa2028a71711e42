//! Runs the stages, and starts again, a bounded number of times, when one falls short.

use std::iter::repeat_n;

use super::census::Census;
use super::layout::Layout;
use super::scoring::Aims;
use super::shape::Lie;
use super::{Constraints, World, geography};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::rng::Seed;
use crate::base::stop::Stop;

/// A draft fails only by chance, and mostly on the smallest maps, where it costs next to nothing.
const DRAFTS: usize = 400;
/// Seas tried on each layout. The last does without islands and the like.
const FLOODS: u64 = 3;
/// Times that a fair layout is drawn and furnished.
const FURNISHINGS: u64 = 3;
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
    let census = Census::largest(constraints);
    let attempts = (EFFORT / (census.surface + census.underground)).clamp(10, 40);
    let mut best = Best::default();
    let aims = Aims::of(constraints);
    let tries = [Some(aims), aims.last_resort(constraints)]
        .into_iter()
        .flatten();
    for (attempt, aims) in stop
        .interrupt(0..)
        .zip(tries.flat_map(|aims| repeat_n(aims, attempts)))
    {
        if let Some(world) = try_layout(
            constraints,
            aims,
            seed.child("world").nth(attempt),
            &mut best,
            stop,
        ) {
            return Some(world);
        }
    }
    best.0.map(|best| best.1)
}

/// The world with the fewest faults so far.
#[derive(Default)]
struct Best(Option<(f32, World)>);

impl Best {
    fn is_beaten_by(&self, faults: f32) -> bool {
        self.0.as_ref().is_none_or(|best| faults < best.0)
    }
}

/// A faultless world, if this layout gives one.
fn try_layout(
    constraints: &Constraints,
    aims: Aims,
    seed: Seed,
    best: &mut Best,
    stop: &Stop,
) -> Option<World> {
    let mut random = seed.child("layout").stream();
    let census = Census::draw(constraints, &mut random);
    let frames = census.frames(constraints, &mut random);
    let mut lie = Lie::draw(constraints, census, frames[0], &mut random);
    let afloat = constraints.count_where(|it| it.is_afloat());
    let survey = (census.sea > 0 || constraints.shape.bars_starts())
        .then(|| lie.survey(census, afloat, &mut random));
    let mut layout = stop.interrupt(0..DRAFTS).find_map(|_| {
        Layout::draft(
            constraints,
            aims,
            census,
            frames,
            survey.as_ref(),
            &mut random,
        )
    })?;
    let unfair = layout.even_out(
        STEPS_PER_PROVINCE * (census.surface + census.underground).max(60),
        &mut random,
        stop,
    );
    if !best.is_beaten_by(unfair) {
        return None;
    }
    let floods = if unfair > 0.0 { 1 } else { FLOODS };
    for flood in stop.interrupt(0..floods) {
        let (seed, mut layout) = (seed.nth(flood), layout.clone());
        let mut random = seed.child("seas").stream();
        // Unless the starts were placed by it, each flood gets a field of its own.
        if flood > 0 && survey.is_none() {
            lie = Lie::draw(constraints, census, frames[0], &mut random);
        }
        let seas = layout.flood(constraints, &lie, flood + 1 < floods, &mut random, stop);
        // Little of the time goes into what follows, and chance decides much of it.
        for turn in stop.interrupt(0..FURNISHINGS) {
            if !best.is_beaten_by(seas.faults) || turn > 0 && seas.faults > 0.0 {
                break;
            }
            let seed = seed.nth(turn);
            let Some(mut world) =
                layout.draw(constraints, &seas, &mut seed.child("outlines").stream())
            else {
                continue;
            };
            let faults =
                geography::furnish(&mut world, constraints, &lie, layout.aims(), seed, stop)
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
