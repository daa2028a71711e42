//! Floods the lowest provinces, then shifts shores and borders until every start has as much to walk to.

use super::Layout;
use super::changes::{LayoutChange, MirroredChange};
use super::shores::Shores;
use crate::base::stop::Stop;

use crate::base::rng::Stream;
use crate::fairness::{Reach, StartSet, each_bit};
use crate::world::Constraints;
use crate::world::anneal::allowed_setback;
use crate::world::choose::when;
use crate::world::mirror::with_twin;
use crate::world::scoring::Pressure;
use crate::world::shape::{HeightField, SeaRule};

/// Steps for each province: first of the shores alone, then of borders too, for as long as there are faults.
const SHAPING: usize = 10;
const MENDING: usize = 150;
/// Looks alone are not worth a long wait, so the largest worlds get fewer.
const MOST_SHAPING: usize = 4000;
/// The steps between two pressings of the faults. The last eighth goes without, so as to end with the fewest.
const STEPS_PER_PRESS: usize = 200;
const SHAPING_HEAT: [f32; 2] = [0.4, 0.12];
const MENDING_HEAT: [f32; 2] = [0.3, 0.2];
/// The percentage of mending steps that move a shore.
const SHORE_PERCENT: u32 = 15;
/// Seas that only lie between the starts may wander, but must stay in one piece. An ocean must keep to its shape.
const LAKES: ShoreCosts = ShoreCosts {
    coast: 0.22,
    height: 0.35,
};
const OCEAN: ShoreCosts = ShoreCosts {
    coast: 0.07,
    height: 1.3,
};
/// The cost of each border between two lands that are to lie apart.
const CROSSING: f32 = 1.6;
/// The cost of each province of sea more or less than the quota.
const OFF_QUOTA: f32 = 0.5;

/// The cost of each border of coast, and of sea for each unit of height that it lies at.
#[derive(Clone, Copy)]
struct ShoreCosts {
    coast: f32,
    height: f32,
}

pub(in crate::world) struct FloodedSeas {
    /// Whether each province of the surface is sea.
    pub wet: Vec<bool>,
    /// The field that the seas follow.
    pub heights: Vec<f32>,
    pub faults: f32,
    /// The steps that the search took.
    pub steps: usize,
}

/// A change bears on only some kinds of fault, so they are kept apart.
#[derive(Clone, Copy, Default)]
struct Faults {
    on_foot: Blame,
    walking: Blame,
    seas: f32,
}

#[derive(Clone, Copy, Default)]
struct Blame {
    faults: f32,
    starts: StartSet,
}

impl Faults {
    fn sum(self) -> f32 {
        self.on_foot.faults + self.walking.faults + self.seas
    }

    fn blamed(self) -> StartSet {
        self.on_foot.starts | self.walking.starts
    }
}

struct SeaSearch<'a> {
    layout: &'a mut Layout,
    shores: Shores,
    flooded: usize,
    heights: &'a [f32],
    rules: &'a [SeaRule],
    costs: ShoreCosts,
    faults: Faults,
}

impl Layout {
    pub(in crate::world) fn flood(
        &mut self,
        constraints: &Constraints,
        height_field: &HeightField,
        with_islands_and_lakes: bool,
        random: &mut Stream,
        stop: &Stop,
    ) -> FloodedSeas {
        let mesh = self.surface();
        let walk = &self.scorer.walk;
        let shape = &constraints.shape;
        let has_ocean = self.counts.sea > 0;
        let reach = Reach::from(walk, &self.scorer.starts);
        let circle = constraints.circle_radius();
        let sunk = |province: usize| {
            let is_sea_nations = reach.nearest[province] & self.scorer.kinds.sea != 0;
            // The corners outside a circle of starts would all go to a few of them.
            let beyond_circle = circle.map_or(0.0, |radius| {
                let out = mesh
                    .frame
                    .distance(mesh.frame.middle(), mesh.points[province]);
                (out / mesh.spacing - radius - 1.0).max(0.0)
            });
            when(!has_ocean && is_sea_nations, 1.5) + beyond_circle
        };
        // Twins must be equal to the last digit.
        let first = |it: usize| with_twin(it, mesh.is_mirrored).fold(it, usize::min);
        let heights = (0..mesh.len()).map(first);
        let heights =
            Vec::from_iter(heights.map(|it| height_field.height(mesh.points[it]) - sunk(it)));
        let mut shores = Shores::of(self, constraints, &reach, &heights);
        if with_islands_and_lakes && shape.islands_and_lakes {
            shores.plant_islands_and_lakes(mesh, &heights, random);
        }
        if shape.separates_lands() && has_ocean {
            for (land, &at) in shores.lands.iter_mut().zip(&mesh.points) {
                *land = height_field.part(at);
            }
            shores.fill(&heights);
            shores.open_straits(walk, &heights);
        }
        shores.fill(&heights);
        let isles = (shape.isles.0 * self.scorer.starts.len() as f32) as usize;
        shores.raise_isles(isles, walk, &heights);
        shores.bridge(
            &Vec::from_iter(each_bit(self.scorer.joined).map(|it| self.scorer.starts[it])),
            shape.separates_lands(),
            &self.within(height_field.inner_frame()),
            &heights,
        );
        shores.fill(&heights);
        // The search may take the amount of sea no further from its quota.
        shores.allowed = *shores.allowed.start().min(&shores.flooded())
            ..=*shores.allowed.end().max(&shores.flooded());
        self.scorer.foot = self.scorer.walk.clone();
        let mut search = SeaSearch {
            layout: self,
            flooded: shores.flooded(),
            shores,
            heights: &heights,
            rules: &shape.keep,
            costs: if has_ocean { OCEAN } else { LAKES },
            faults: Faults::default(),
        };
        search.relink(&Vec::from_iter(0..heights.len()));
        search.faults = search.score(true, true, f32::MAX).unwrap_or_default();
        let steps = search.anneal_shores(random, stop);
        search.press(false);
        let faults = search.faults.sum() - search.faults.on_foot.faults
            + search.layout.scorer.foot_faults(false);
        FloodedSeas {
            wet: search.shores.wet[..heights.len()].to_vec(),
            heights,
            faults,
            steps,
        }
    }
}

impl SeaSearch<'_> {
    /// Looks matter most at first, and fairness ever more. Gives the steps that were taken.
    fn anneal_shores(&mut self, random: &mut Stream, stop: &Stop) -> usize {
        let steps = (SHAPING * self.heights.len()).min(MOST_SHAPING);
        for step in stop.interrupt(0..steps) {
            let weight = 0.5 + 1.5 * step as f32 / steps as f32;
            let allowed = allowed_setback(SHAPING_HEAT, step, steps, random);
            self.shift_shore(allowed, weight, random);
        }
        let shaping = steps;
        let steps = MENDING * self.shores.wet.len();
        for step in stop.interrupt(0..steps) {
            if self.faults.sum() == 0.0 {
                return shaping + step;
            }
            if step % STEPS_PER_PRESS == 0 {
                self.press(step < steps - steps / 8);
            }
            let allowed = allowed_setback(MENDING_HEAT, step, steps, random);
            if random.percent(SHORE_PERCENT) {
                self.shift_shore(1.5 * allowed, 1.5, random);
            } else {
                self.shift_border(allowed, random);
            }
        }
        shaping + steps
    }

    /// Makes the faults that are left count for more, or else all count once again.
    fn press(&mut self, is_pressed: bool) {
        let scorer = &mut self.layout.scorer;
        if is_pressed {
            scorer.foot_faults(true);
            scorer.pressure.press();
        } else {
            scorer.pressure = Pressure::default();
        }
        self.faults = self.score(false, false, f32::MAX).unwrap_or(self.faults);
    }

    /// Keeps the change if the loss in looks, and `weight` times that in fairness, are `allowed`.
    fn shift_shore(&mut self, allowed: f32, weight: f32, random: &mut Stream) {
        let changed = self.propose_shore(random);
        let is_mirrored = self.shores.is_mirrored;
        let toggled = || {
            changed
                .into_iter()
                .flatten()
                .flat_map(|it| with_twin(it, is_mirrored))
        };
        let rise: f32 = toggled().map(|province| self.toggle(province)).sum();
        let most = self.faults.sum() + (allowed - rise) / weight;
        let possible = changed != [None; 2] && self.shores.allowed.contains(&self.flooded);
        match possible.then(|| self.score(false, true, most)).flatten() {
            Some(faults) => self.faults = faults,
            None => toggled().for_each(|province| _ = self.toggle(province)),
        }
    }

    fn shift_border(&mut self, allowed: f32, random: &mut Stream) {
        let proposals = (0..40).filter_map(|_| self.layout.propose(self.faults.blamed(), random));
        let is_allowed = |(step, touched): &(MirroredChange, Vec<usize>)| {
            step.changes().all(|change| match change {
                LayoutChange::Flip { .. } => {
                    !touched.iter().any(|it| self.shores.pinned.contains(it))
                }
                LayoutChange::MoveGate(gate) => !self.shores.wet[gate.to],
                LayoutChange::Toggle(_) => true,
            })
        };
        let with_touched = |step: MirroredChange| {
            let touched = step.changes().flat_map(|it| self.layout.touched(it));
            (step, touched.collect())
        };
        let Some((change, touched)) = proposals.map(with_touched).find(is_allowed) else {
            return;
        };
        let coast = |search: &Self| touched.iter().map(|&it| search.coast(it)).sum::<f32>() / 2.0;
        let before = coast(self);
        self.layout.link(change, true);
        self.relink(&touched);
        let most =
            self.faults.sum() + allowed - self.layout.awkwardness(change) - (coast(self) - before);
        let bears_on_seas = !self.rules.is_empty() || touched.iter().any(|&it| self.shores.wet[it]);
        if let Some(faults) = self.score(true, bears_on_seas, most) {
            self.faults = faults;
            self.layout.settle(change);
        } else {
            self.layout.link(change, false);
            self.relink(&touched);
        }
    }

    /// The faults as things stand, unless they are more than `most`. Only what has changed is looked at again.
    fn score(&mut self, links: bool, seas: bool, most: f32) -> Option<Faults> {
        let mut faults = self.faults;
        if links {
            faults.walking.faults = 0.0;
        }
        if seas {
            faults.seas = 0.0;
        }
        let mut blame = |score: fn(&mut Layout) -> f32| {
            self.layout.scorer.blamed = 0;
            Blame {
                faults: score(self.layout),
                starts: self.layout.scorer.blamed,
            }
        };
        if most < 0.0 {
            return None;
        }
        faults.on_foot = blame(|it| it.scorer.foot_faults(true));
        if links && faults.sum() <= most {
            faults.walking = blame(Layout::walk_faults);
        }
        if seas && faults.sum() <= most {
            faults.seas = self
                .shores
                .faults(&self.layout.scorer, self.rules, self.heights.len());
        }
        (faults.sum() <= most).then_some(faults)
    }

    /// Brings the ways on foot from these provinces into line with their links and the sea.
    fn relink(&mut self, provinces: &[usize]) {
        let (scorer, wet) = (&mut self.layout.scorer, &self.shores.wet);
        for &province in provinces {
            let linked = scorer.walk.neighbours(province);
            let alike = linked.filter(|&other| wet[other] == wet[province]);
            scorer.foot.link_only_to(province, alike);
        }
        scorer.set_sail(|it| wet[it]);
    }

    /// How badly the borders of a province look.
    fn coast(&self, province: usize) -> f32 {
        let (scorer, Shores { lands, wet, .. }) = (&self.layout.scorer, &self.shores);
        let is_foreign = |&other: &usize| {
            lands[other] != lands[province] && other.max(province) < self.heights.len()
        };
        let crossings = if wet[province] {
            0
        } else {
            scorer.foot.neighbours(province).filter(is_foreign).count()
        };
        self.costs.coast * self.shore_borders(province) as f32 + CROSSING * crossings as f32
    }

    fn shore_borders(&self, province: usize) -> usize {
        let scorer = &self.layout.scorer;
        let [all, on_foot] = [&scorer.walk, &scorer.foot].map(|it| it.neighbours(province).len());
        all.saturating_sub(on_foot)
    }

    /// Floods or drains a province, and returns how much less natural that looks.
    fn toggle(&mut self, province: usize) -> f32 {
        let state = |search: &Self| {
            OFF_QUOTA * search.flooded.abs_diff(search.shores.quota) as f32 + search.coast(province)
        };
        let before = state(self);
        self.shores.wet[province] ^= true;
        let sign = if self.shores.wet[province] { 1 } else { -1 };
        self.flooded = self.flooded.saturating_add_signed(sign);
        self.relink(&[province]);
        state(self) - before
            + self.costs.height * sign as f32 * self.heights[province].clamp(-2.0, 2.0)
    }

    /// A province to drain and one to flood. Mostly both, and one of them near a start that is at fault.
    fn propose_shore(&self, random: &mut Stream) -> [Option<usize>; 2] {
        let (focus, alone) = (random.percent(50), random.percent(30));
        [true, false].map(|wet| {
            let suspects = if wet == focus {
                self.faults.blamed()
            } else {
                0
            };
            let tries = if alone && wet != focus { 0 } else { 40 };
            let mut places = (0..tries).map(|_| self.layout.scorer.province_near(suspects, random));
            places.find(|&it| {
                let is_free = !self.shores.fixed[it]
                    && (self.layout.counts.sea == 0 || self.shore_borders(it) > 0);
                is_free && self.shores.wet[it] == wet && !self.layout.is_gate(it)
            })
        })
    }
}
