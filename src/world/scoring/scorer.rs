//! Scores the graph against the targets. A score of 0 meets them all.

use super::frontiers::Frontiers;
use super::{LayoutLimits, Links, Pressure};
use crate::base::graph::FAR;
use crate::base::rng::Stream;
use crate::fairness::{
    Figure, KeptReach, OpenGround, Reach, StartSet, StartsByKind, each_bit, uneven,
};
use crate::game::{Border, Route, Terrain};
use crate::options::MAX_PLAYERS;
use crate::world::{Constraints, Province, Start, World};

#[derive(Clone, Debug)]
pub(in crate::world) struct FairnessScorer {
    pub limits: LayoutLimits,
    /// The capitals, in the order of the constraints' requests.
    pub starts: Vec<usize>,
    /// Every border that can be crossed, and the gates.
    pub walk: Links,
    /// The links of `walk` without coasts.
    pub foot: Links,
    /// The links of `foot` without rivers and passes.
    pub dry: Links,
    /// The upper and the lower end of each gate.
    pub gates: Vec<[usize; 2]>,
    /// The thrones, once they are placed.
    pub thrones: Vec<usize>,
    pub open: OpenGround,
    pub kinds: StartsByKind,
    /// The starts whose territories are compared.
    pub compared: StartSet,
    /// The starts that must be able to walk to each other.
    pub joined: StartSet,
    /// The territories by `walk` and by `foot`, and the steps on foot from the gates, as of the last score of each.
    pub walking: Frontiers,
    pub(super) on_foot: Frontiers,
    pub(super) from_gates: KeptReach,
    /// The weights of the faults on foot.
    pub pressure: Pressure,
    /// A bit for each start that a score has found fault with, since this was cleared.
    pub blamed: StartSet,
    /// The starts that may be as near to each as `rival_steps`: its team, or without one everybody.
    pub(super) close: Vec<StartSet>,
    /// A bit for each member of each team.
    pub(super) teams: Vec<StartSet>,
}

impl FairnessScorer {
    pub(in crate::world) fn new(
        constraints: &Constraints,
        limits: LayoutLimits,
        starts: Vec<usize>,
        walk: Links,
        surface: usize,
    ) -> Self {
        let members = |team| constraints.starts_where(|start| start.team == Some(team));
        let sides = || constraints.starts.iter().map(|it| it.team.map(members));
        let with_mates = sides().map(|side| side.filter(|it| it.count_ones() > 1));
        let close = with_mates.map(|it| it.unwrap_or(StartSet::MAX)).collect();
        let mut teams = Vec::from_iter(sides().flatten());
        teams.sort_unstable();
        teams.dedup();

        let (kinds, provinces) = (constraints.kinds(), walk.len());
        Self {
            compared: kinds.all() & !if limits.spares_sea { kinds.sea } else { 0 },
            joined: if constraints.options.no_land_bridges {
                0
            } else {
                kinds.land | kinds.below
            },
            open: OpenGround::new(
                constraints.contestants(starts.clone()),
                &limits.figures,
                provinces,
            ),
            walking: Frontiers::new(provinces, surface, &starts, 0),
            on_foot: Frontiers::new(provinces, surface, &starts, kinds.island),
            from_gates: KeptReach::new(provinces, 0),
            thrones: Vec::new(),
            limits,
            starts,
            foot: walk.clone(),
            dry: walk.clone(),
            walk,
            gates: Vec::new(),
            kinds,
            pressure: Pressure::default(),
            blamed: 0,
            close,
            teams,
        }
    }

    /// The scorer of a world as it stands.
    pub(in crate::world) fn of(
        world: &World,
        constraints: &Constraints,
        limits: LayoutLimits,
    ) -> Self {
        let (mut provinces, mut firsts) = (Vec::<&Province>::new(), Vec::new());
        for plane in &world.planes {
            firsts.push(provinces.len());
            provinces.extend(&plane.provinces);
        }
        let number = |start: &Start| firsts[start.plane] + start.province.0;
        let starts = world.starts.iter().map(number).collect();
        let (links, surface) = (Links::new(provinces.len()), world.planes[0].provinces.len());
        let mut scorer = Self::new(constraints, limits, starts, links, surface);
        let terrains = |ends: [usize; 2]| ends.map(|end| provinces[end].terrain);
        for (plane, first) in world.planes.iter().zip(firsts) {
            for edge in &plane.edges {
                let ends = edge.sides.map(|side| first + side.0);
                scorer.link(ends, edge.border, terrains(ends));
            }
        }
        let numbered = provinces.iter().enumerate();
        for (lower, province) in numbered.filter(|(_, province)| province.gate.is_some()) {
            if let Some(upper) = provinces[..lower]
                .iter()
                .position(|other| other.gate == province.gate)
            {
                let ends = [upper, lower];
                scorer.link(ends, Border::empty(), terrains(ends));
                scorer.gates.push(ends);
            }
        }
        scorer.set_sail(|it| provinces[it].is(Terrain::SEA));
        scorer
    }

    /// Leads each island start to the land across the seas of its ring.
    pub(in crate::world) fn set_sail(&mut self, is_sea: impl Fn(usize) -> bool) {
        let mut landfalls = Vec::new();
        for island in each_bit(self.kinds.island).map(|it| self.starts[it]) {
            self.walk.two_steps(island, &mut landfalls);
            landfalls.retain(|&it| !is_sea(it));
            self.foot.set_ways_out(island, &landfalls);
            self.dry.set_ways_out(island, &landfalls);
        }
    }

    /// Changes a border between two provinces of land.
    pub(in crate::world) fn set_border(&mut self, ends: [usize; 2], border: Border) {
        self.link(ends, border, [Terrain::empty(); 2]);
    }

    fn link(&mut self, ends: [usize; 2], border: Border, sides: [Terrain; 2]) {
        self.walk.set(ends, Route::Any.crosses(border, sides));
        self.foot.set(ends, Route::Foot.crosses(border, sides));
        self.dry.set(ends, Route::Dry.crosses(border, sides));
    }

    /// Covers `rival_min`, `rival_spread` and the rings.
    pub(in crate::world) fn walk_faults(&mut self) -> f32 {
        self.walking.update(&mut self.walk);
        let ring = self.limits.steps(Figure::RingMin).into();
        let mut rings = 0;
        for (index, &start) in self.starts.iter().enumerate() {
            let misfit = self.walk.neighbours(start).len().abs_diff(ring);
            self.blamed |= StartSet::from(misfit > 0) << index;
            rings += misfit;
        }
        3.0 * rings as f32 + self.rival_faults()
    }

    /// Covers `dry_share`, `open_ring` and `open_territory`.
    pub(in crate::world) fn dry_faults(&mut self) -> f32 {
        self.open.touch(&self.dry.touched);
        self.dry.touched.clear();
        let faults = self.open.faults(&self.dry, &self.thrones);
        let mut shares = self.open.territories;
        if !self.thrones.is_empty() {
            shares = Reach::from(&self.dry, &self.starts).shares();
        }
        faults + self.uneven(&shares, self.compared, self.limits.ratio(Figure::DryShare))
    }

    pub(in crate::world) fn steps_between_enemies(&self, constraints: &Constraints) -> u16 {
        let sides = constraints.contestants(self.starts.clone()).sides;
        let to_enemy = |(&start, side): (&usize, StartSet)| {
            let steps = Reach::from(&self.walk, &[start]).steps;
            each_bit(self.kinds.all() & !side)
                .map(move |it| steps[self.starts[it]])
                .min()
        };
        let all = self.starts.iter().zip(sides).filter_map(to_enemy);
        all.min().unwrap_or(FAR)
    }

    /// How many provinces the first start can walk to.
    pub(in crate::world) fn reachable(&self) -> usize {
        Reach::from(&self.walk, &self.starts[..1]).order.len()
    }

    /// A province near one of the `blamed` starts, or now and then anywhere.
    pub(in crate::world) fn province_near(&self, blamed: StartSet, random: &mut Stream) -> usize {
        let culprit = each_bit(blamed).nth(random.below(blamed.count_ones() as usize));
        let Some(start) = culprit.filter(|_| random.percent(90)) else {
            return random.below(self.walk.len());
        };
        let strides = random.below(2 * usize::from(self.limits.rival_steps));
        (0..strides).fold(self.starts[start], |here, _| {
            let mut ways = self.walk.neighbours(here);
            ways.nth(random.below(ways.len())).unwrap_or(here)
        })
    }

    /// How far the `values` of the starts `among` are from keeping to `ratio`.
    pub(in crate::world) fn uneven(&mut self, values: &[f32], among: StartSet, ratio: f32) -> f32 {
        let (faults, blamed) = uneven(values, among, ratio);
        self.blamed |= blamed;
        faults
    }

    /// The way from a start to its nearest rival always crosses the edge of its share, so only those edges need a look.
    fn rival_faults(&mut self) -> f32 {
        let (rival_steps, foe_steps) = (self.limits.rival_steps, self.limits.foe_steps);
        // An island's first step takes it over a sea.
        let from_island = self.limits.steps(Figure::SailMin) + 1;
        let slack = self.limits.steps(Figure::RivalSpread);
        let (mut closest, mut closest_foe) = ([FAR; MAX_PLAYERS], [FAR; MAX_PLAYERS]);
        let mut shortcuts = 0;
        let meetings = self.walking.meetings();
        for (length, met) in meetings.take_while(|&(length, _)| length <= rival_steps + slack + 3) {
            for (start, &others) in met.iter().enumerate().filter(|&(_, &others)| others != 0) {
                let (mates, foes) = (others & self.close[start], others & !self.close[start]);
                if mates != 0 {
                    closest[start] = closest[start].min(length);
                }
                if foes != 0 {
                    closest_foe[start] = closest_foe[start].min(length);
                }
                for other in each_bit(others)
                    .take_while(|_| length < foe_steps.max(from_island).max(rival_steps))
                {
                    let sails = (1 << other | 1 << start) & self.kinds.island != 0;
                    let least = if foes & 1 << other != 0 {
                        foe_steps
                    } else {
                        rival_steps
                    };
                    let missing = least
                        .max(from_island * u16::from(sails))
                        .saturating_sub(length);
                    self.blamed |= StartSet::from(missing > 0) << start;
                    shortcuts += u32::from(missing)
                        * u32::from(self.walking.ways_between(start, other, length));
                }
            }
        }
        let to_enemies = if self.close.iter().all(|&it| it == StartSet::MAX) {
            &closest
        } else {
            &closest_foe
        };
        let too_far = to_enemies.iter().map(|it| it.saturating_sub(foe_steps));
        let mut remote = too_far.fold(3, u16::min) * u16::from(self.limits.is_distance_asked);
        for start in 0..self.starts.len() {
            let furthest = (rival_steps + slack).min(closest_foe[start].max(rival_steps + 1) - 1);
            let surplus = closest[start].saturating_sub(furthest).min(3);
            self.blamed |= StartSet::from(surplus > 0) << start;
            remote += surplus;
        }
        0.5 * shortcuts as f32 + f32::from(remote)
    }
}
