//! Runs the stages, and starts again, a bounded number of times, when one falls short.

use std::iter::repeat_n;

use super::effort::Effort;
use super::geography::{WorldBuilder, add_geography};
use super::layout::{FloodedSeas, Layout};
use super::province_counts::ProvinceCounts;
use super::scoring::LayoutLimits;
use super::shape::HeightField;
use super::{Constraints, World};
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
const LAYOUTS_TIMES_PROVINCES: usize = 2400;
/// Drawing a world and giving it its geography takes as long as so many steps for each province, its thrones aside.
const GEOGRAPHY_STEPS: usize = 30;

/// A world that meets every target, or failing that the nearest to one that was found. A stopped search finds none.
pub(crate) fn generate(constraints: &Constraints, seed: Seed, stop: &Stop) -> Result<World, Error> {
    constraints.validate()?;
    let counts = ProvinceCounts::largest(constraints);
    let provinces = counts.surface + counts.underground;
    let search = WorldSearch {
        provinces,
        effort: Effort::allowed(constraints, provinces),
        constraints,
        stop,
        best: None,
        has_fair_seas: false,
    };
    let world = search
        .run(seed.child("world"))
        .filter(|_| !stop.is_requested());
    let cause = message!(
        "no-room-for-provinces",
        "the provinces do not fit this picture: try another {option:seed}, or a squarer {option:size}"
    );
    let mut world = world.ok_or_else(|| Error::new(ErrorKind::NoRoom, cause))?;
    world.scenery = seed.child("paint");
    Ok(world)
}

struct WorldSearch<'a> {
    constraints: &'a Constraints,
    stop: &'a Stop,
    /// The most provinces that the world may have.
    provinces: usize,
    effort: Effort,
    /// The world with the fewest faults so far.
    best: Option<(f32, World)>,
    /// Whether some layout has been faultless up to its geography.
    has_fair_seas: bool,
}

impl WorldSearch<'_> {
    fn run(mut self, seed: Seed) -> Option<World> {
        let attempts = (LAYOUTS_TIMES_PROVINCES / self.provinces).clamp(10, 40);
        let limits = LayoutLimits::of(self.constraints);
        let relaxed = limits.relaxed(self.constraints).into_iter();
        let tries = repeat_n(limits, attempts).chain(relaxed.flat_map(|it| repeat_n(it, attempts)));
        let seed = seed.child("world");
        for (at, limits) in self.stop.interrupt(tries.enumerate()) {
            // Rivals come nearer only if there was no room for them.
            if at == attempts && self.has_fair_seas || self.gives_up() {
                break;
            }
            if let Some(faultless) = self.try_layout(limits, seed.nth(at as u64)) {
                return Some(faultless);
            }
        }
        self.best.map(|(_, world)| world)
    }

    fn gives_up(&self) -> bool {
        self.effort.is_spent() && self.best.is_some()
    }

    fn least_faults(&self) -> f32 {
        self.best
            .as_ref()
            .map_or(f32::INFINITY, |&(least, _)| least)
    }

    fn is_beaten_by(&self, faults: f32) -> bool {
        faults < self.least_faults()
    }

    /// A faultless world, if this layout gives one.
    fn try_layout(&mut self, limits: LayoutLimits, seed: Seed) -> Option<World> {
        let (constraints, stop) = (self.constraints, self.stop);
        let random = &mut seed.child("layout").stream();
        let counts = ProvinceCounts::draw(constraints, random);
        let frames = counts.frames(constraints, random);
        let mut heights = HeightField::draw(constraints, counts, frames[0], random);
        let afloat = constraints.count_where(|it| it.is_afloat());
        let needs_plan = counts.sea > 0 || constraints.shape.bars_starts();
        stop.check().ok()?;
        let plan = needs_plan.then(|| heights.plan_land(counts, afloat, random));
        let draft = |_| Layout::draft(constraints, limits, counts, frames, plan.as_ref(), random);
        let mut layout = stop.interrupt(0..DRAFTS).find_map(draft)?;
        let steps = STEPS_PER_PROVINCE * (counts.surface + counts.underground).max(60);
        let unfair = layout.anneal_links(steps, random, stop, &self.effort);
        if !self.is_beaten_by(unfair) {
            return None;
        }
        let floods = if unfair > 0.0 { 1 } else { SEA_TRIES };
        stop.interrupt(0..floods).find_map(|flood| {
            if self.gives_up() {
                return None;
            }
            let (seed, mut layout) = (seed.nth(flood), layout.clone());
            let random = &mut seed.child("seas").stream();
            // Each flood gets a height field of its own, unless the starts were placed by the first.
            if flood > 0 && plan.is_none() {
                heights = HeightField::draw(constraints, counts, frames[0], random);
            }
            let seas = layout.flood(constraints, &heights, flood + 1 < floods, random, stop);
            self.effort.spend(seas.steps);
            self.has_fair_seas |= seas.faults == 0.0;
            self.try_geography(&layout, &seas, &heights, seed)
        })
    }

    /// A faultless world, if these seas give one. This stage is quick and left much to chance, so it is repeated.
    fn try_geography(
        &mut self,
        layout: &Layout,
        seas: &FloodedSeas,
        heights: &HeightField,
        seed: Seed,
    ) -> Option<World> {
        let (constraints, stop, limits) = (self.constraints, self.stop, layout.limits());
        for turn in stop.interrupt(0..GEOGRAPHY_TRIES) {
            if !self.is_beaten_by(seas.faults) || turn > 0 && (seas.faults > 0.0 || self.gives_up())
            {
                break;
            }
            self.effort.spend(GEOGRAPHY_STEPS * self.provinces);
            let seed = seed.nth(turn);
            let random = &mut seed.child("outlines").stream();
            let Some(mut world) = layout.draw(constraints, seas, random) else {
                continue;
            };
            let builder =
                WorldBuilder::new(&mut world, constraints, heights, limits, stop, &self.effort);
            let Some(faults) = add_geography(builder, self.least_faults(), seed) else {
                continue;
            };
            let faults = faults.max(seas.faults) + constraints.shape.bar_starts(&mut world) as f32;
            if faults == 0.0 {
                return Some(world);
            }
            if self.is_beaten_by(faults) {
                self.best = Some((faults, world));
            }
        }
        None
    }
}
