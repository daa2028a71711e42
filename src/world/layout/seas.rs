//! Floods the lowest provinces, then shifts the shores until every start has as much dry ground.

use super::Layout;
use crate::rng::Stream;
use crate::world::anneal::{allowance, cooling, lowest, sorted_by};
use crate::world::fairness::{Graph, Reach, Referee};
use crate::world::field::Field;
use crate::world::{Ground, WorldSettings};

const HEAT: [f32; 2] = [0.5, 0.12];
/// The cost of each border of coast, which keeps seas in one piece.
const COAST: f32 = 0.22;
/// The cost of sea for each unit of height that it lies at.
const HEIGHT: f32 = 0.35;
const FAULT: f32 = 2.0;
/// The part of the leeway in `dry_share` that seas may take. The rest is left for rivers and passes.
const LEEWAY: f32 = 0.9;

pub(in crate::world) struct Seas {
    /// For the provinces of the surface.
    pub wet: Vec<bool>,
    /// The field that the seas follow.
    pub heights: Vec<f32>,
    pub faults: f32,
}

pub(super) struct Flood {
    pub wet: Vec<bool>,
    /// What may no longer change.
    pub fixed: Vec<bool>,
    pub quota: usize,
    /// A province of sea, and how large that sea has to be.
    anchors: Vec<(usize, usize)>,
    largest: usize,
    referee: Referee,
    surface: usize,
}

impl Layout {
    pub(in crate::world) fn flood(
        &self,
        settings: &WorldSettings,
        with_landmarks: bool,
        random: &mut Stream,
    ) -> Seas {
        let mesh = self.surface();
        let field = Field::new(mesh.frame, 9.0 * mesh.spacing, random);
        let reach = Reach::from(&self.referee.walk, &self.referee.starts);
        let mut heights: Vec<f32> = mesh.points.iter().map(|&point| field.at(point)).collect();
        for (province, height) in heights.iter_mut().enumerate() {
            *height -= if reach.nearest[province] & self.seafarers != 0 {
                1.5
            } else {
                0.0
            };
        }
        let mut flood = Flood::round_starts(self, settings, &reach, &heights, random);
        if with_landmarks {
            flood.plant_landmarks(mesh, &heights, random);
        }
        let loose: Vec<usize> = sorted_by(
            (0..mesh.len()).filter(|&province| !flood.fixed[province]),
            |province| heights[province],
        );
        for &province in loose.iter().take(flood.spare()) {
            flood.wet[province] = true;
        }
        for province in 0..mesh.len() {
            flood.relink(&self.referee.walk, province);
        }
        let faults = flood.even_out(&self.referee.walk, &heights, random);
        flood.wet.truncate(mesh.len());
        Seas {
            wet: flood.wet,
            heights,
            faults,
        }
    }
}

impl Flood {
    /// Fixes what each start's ground asks for, and how much sea there is in all.
    fn round_starts(
        layout: &Layout,
        settings: &WorldSettings,
        reach: &Reach,
        heights: &[f32],
        random: &mut Stream,
    ) -> Self {
        let (walk, surface) = (&layout.referee.walk, heights.len());
        let mut referee = layout.referee.clone();
        referee.dry = walk.clone();
        referee.targets.dry_ratio = 1.0 + (referee.targets.dry_ratio - 1.0) * LEEWAY;
        let mut wet: Vec<bool> = reach
            .nearest
            .iter()
            .map(|&bits| bits != 0 && bits & !layout.seafarers == 0)
            .collect();
        let mut fixed: Vec<bool> = (0..walk.len())
            .map(|province| wet[province] || reach.steps[province] < 2)
            .collect();
        for province in layout
            .gates
            .as_flattened()
            .iter()
            .copied()
            .chain(surface..walk.len())
        {
            (wet[province], fixed[province]) = (false, true);
        }
        let (mut anchors, mut homelands, mut harbours) = (Vec::new(), 0, 0);
        for ((request, &start), share) in settings
            .starts
            .iter()
            .zip(&referee.starts)
            .zip(reach.shares())
        {
            if request.ground == Ground::Sea {
                anchors.push((start, share as usize));
                homelands += share.round() as usize;
            } else if request.ground == Ground::Coast {
                let ring = walk
                    .neighbours(start)
                    .filter(|&province| province < surface && !layout.is_gate(province));
                if let Some(harbour) = lowest(ring, |province| heights[province]) {
                    wet[harbour] = true;
                    anchors.push((harbour, 3));
                    harbours += 1;
                }
            }
        }
        let quota = match settings.sea_percent {
            Some(percent) => ((surface * percent as usize + 50) / 100).max(homelands),
            None if homelands > 0 => {
                homelands + surface.saturating_sub(homelands) / 14 + 2 * harbours
            }
            None => {
                let drawn = (surface as f32 * random.range(0.11, 0.175)) as usize;
                drawn.max(3 * harbours).min(surface * 18 / 100)
            }
        };
        let quota = quota.max(wet.iter().filter(|&&wet| wet).count());
        if quota < homelands + 3 * harbours {
            anchors.retain(|(province, _)| referee.starts.contains(province));
        }
        let largest = (quota / 2).clamp(3, 7).min(quota.saturating_sub(harbours));
        Self {
            wet,
            fixed,
            quota,
            anchors,
            largest,
            referee,
            surface,
        }
    }

    /// How many more provinces are to be flooded.
    pub(super) fn spare(&self) -> usize {
        self.quota
            .saturating_sub(self.wet.iter().filter(|&&wet| wet).count())
    }

    fn relink(&mut self, walk: &Graph, province: usize) {
        for other in walk.neighbours(province) {
            self.referee
                .dry
                .set([province, other], self.wet[province] == self.wet[other]);
        }
    }

    /// Floods or drains a province, and returns how much less natural that looks.
    fn toggle(&mut self, walk: &Graph, heights: &[f32], province: usize) -> f32 {
        self.wet[province] ^= true;
        let alike = self.referee.dry.neighbours(province).len() as f32;
        self.relink(walk, province);
        let coast = alike - self.referee.dry.neighbours(province).len() as f32;
        COAST * coast
            + HEIGHT
                * if self.wet[province] {
                    heights[province]
                } else {
                    -heights[province]
                }
    }

    fn even_out(&mut self, walk: &Graph, heights: &[f32], random: &mut Stream) -> f32 {
        let steps = 16 * self.surface;
        let mut faults = self.faults();
        let mut blamed = self.referee.blamed;
        for step in 0..3 * steps {
            if faults == 0.0 && step >= steps {
                break;
            }
            let mut find = |wet: bool, blamed: u32| {
                let mut places = (0..60).map(|_| self.referee.suspect(blamed, random));
                places.find(|&province| !self.fixed[province] && self.wet[province] == wet)
            };
            let (Some(drained), Some(flooded)) =
                (find(true, blamed * (step as u32 % 2)), find(false, blamed))
            else {
                continue;
            };
            let rise = self.toggle(walk, heights, drained) + self.toggle(walk, heights, flooded);
            let allowed = (allowance(cooling(HEAT, step, steps), random) - rise) / FAULT + faults;
            match (allowed >= 0.0).then(|| self.faults()) {
                Some(after) if after <= allowed => (faults, blamed) = (after, self.referee.blamed),
                _ => {
                    self.toggle(walk, heights, flooded);
                    self.toggle(walk, heights, drained);
                }
            }
        }
        faults
    }

    /// Uneven dry shares, seas that are too small, and land starts that cannot walk to the others.
    fn faults(&mut self) -> f32 {
        let (bodies, sizes) = self.referee.dry.components();
        let size = |province: usize| sizes[bodies[province]];
        let largest = (0..self.surface)
            .filter(|&province| self.wet[province])
            .map(size)
            .max()
            .unwrap_or(0);
        let cramped: usize = self
            .anchors
            .iter()
            .map(|&(province, least)| least.saturating_sub(size(province)))
            .sum();
        let ashore = self
            .referee
            .starts
            .iter()
            .filter(|&&start| !self.wet[start]);
        let mainland = ashore.clone().max_by_key(|&&start| size(start));
        let marooned = ashore
            .filter(|&&start| Some(bodies[start]) != mainland.map(|&main| bodies[main]))
            .count();
        self.referee.dry_faults()
            + 0.5 * (self.largest.saturating_sub(largest) + cramped) as f32
            + marooned as f32
    }
}
