//! How strong each garrison must be, so that the starts meet the same threat in their rings and their territories.

use std::collections::BTreeMap;

use crate::fairness::{Interval, StartDistances, StartKind, ratio, within};
use crate::game::{Route, Terrain};
use crate::map::{Guardians, HARD, Map, Province, worth};
use crate::mapfile::ProvinceNumber;
use crate::options::Strength;

/// No garrison is asked to be stronger than this.
const MOST: f64 = HARD - 20.0;
/// How far evening out may take a kind of start from where it began.
const DRIFT: [f64; 2] = [0.8, 1.1];
/// A territory that is within this factor of the middle is left as it is.
const TERRITORY_SLACK: f64 = 1.01;
/// The ratio between starts up to which a map counts as even.
const AIM: f64 = 1.04;
/// The rounds for rings and territories together, and then for the rings alone, which matter more.
const ROUNDS: usize = 120;
const LAST_ROUNDS: usize = 10;

/// What evening out may do.
#[derive(Clone, Copy)]
struct ThreatLeeway {
    /// The least and the most that a garrison's usual threat is multiplied by.
    size: [f64; 2],
    /// A ring that is within this factor of the middle is left as it is.
    ring: f64,
}

const USUAL_LEEWAY: ThreatLeeway = ThreatLeeway {
    size: [0.5, 1.6],
    ring: 1.003,
};
/// These are tried in turn where the usual one leaves the territories uneven.
const WIDER_LEEWAYS: [ThreatLeeway; 3] = [
    ThreatLeeway {
        size: [0.5, 1.6],
        ring: 1.013,
    },
    ThreatLeeway {
        size: [0.3, 2.0],
        ring: 1.013,
    },
    ThreatLeeway {
        size: [0.2, 2.5],
        ring: 1.035,
    },
];

/// The strengths crowd together at the top, as no garrison may be hard.
fn usual_threat(terrain: Terrain, strength: Strength) -> f64 {
    let on_a_plain = match strength {
        Strength::Easy => 600.0,
        Strength::Normal => 1000.0,
        Strength::Hard => 1200.0,
        Strength::Brutal => 1350.0,
    };
    (on_a_plain * worth(terrain).sqrt().sqrt()).min(MOST)
}

/// The threat that one start meets somewhere: what is there already, and its shares of the new garrisons.
struct Total {
    fixed: f64,
    /// Indices into the threats, each with its weight.
    shares: Vec<(usize, f64)>,
}

impl Total {
    fn value(&self, threats: &[f64]) -> f64 {
        let shares = self.shares.iter().map(|&(at, share)| threats[at] * share);
        self.fixed + shares.sum::<f64>()
    }
}

/// The totals of all starts of one kind, which should be equal.
#[derive(Default)]
struct Peers(Vec<Total>);

impl Peers {
    /// Halfway between the lowest and the highest. Unlike the mean, this brings the others to a start that cannot move.
    fn middle(&self, threats: &[f64]) -> f64 {
        let span = Interval::spanning(self.0.iter().map(|it| it.value(threats)));
        span.map_or(0.0, |it| it.low.midpoint(it.high))
    }

    fn ratio(&self, threats: &[f64]) -> f64 {
        ratio(self.0.iter().map(|it| it.value(threats)))
    }

    /// Scales each start's garrisons so that its total comes within `slack` of the goal, or as near as their `bounds` allow.
    fn draw_to(&self, goal: f64, slack: f64, threats: &mut [f64], bounds: &[[f64; 2]]) {
        for total in self.0.iter().filter(|it| !it.shares.is_empty()) {
            let now = total.value(threats);
            let wanted = now.clamp(goal / slack, goal * slack);
            let factor = (wanted - total.fixed) / (now - total.fixed);
            for &(at, _) in &total.shares {
                threats[at] = (threats[at] * factor).clamp(bounds[at][0], bounds[at][1]);
            }
        }
    }
}

/// The sums behind `ring_threat` and `threat`, by the kind of start.
pub(super) struct Totals {
    rings: Vec<Peers>,
    territories: Vec<Peers>,
}

impl Totals {
    /// Each of the `posts` is the provinces that share one new garrison.
    pub(super) fn new(map: &Map, existing: &Guardians, posts: &[Vec<ProvinceNumber>]) -> Self {
        let numbered = posts.iter().enumerate();
        let post_in =
            BTreeMap::from_iter(numbered.flat_map(|(at, all)| all.iter().map(move |&it| (it, at))));
        let total = |parts: &mut dyn Iterator<Item = (ProvinceNumber, f64)>| {
            let (mut fixed, mut shares) = (0.0, BTreeMap::new());
            for (province, share) in parts {
                fixed += existing.threats.get(&province).map_or(0.0, |it| it * share);
                if let Some(&at) = post_in.get(&province) {
                    *shares.entry(at).or_default() += share;
                }
            }
            let shares = Vec::from_iter(shares);
            Total { fixed, shares }
        };
        let distances = StartDistances::new(map, Route::Foot);
        let sizes = distances.totals(map, |_| 1.0);
        let mut held = vec![Vec::new(); sizes.len()];
        for &Province { number, .. } in map.playable() {
            let sharers = distances.nearest(number);
            let share = 1.0 / sharers.len() as f64;
            sharers.for_each(|start| held[start].push((number, share / sizes[start])));
        }
        let mut kinds = BTreeMap::<_, [Peers; 2]>::new();
        for (&start, held) in distances.starts.iter().zip(held) {
            let ring = within(map, start, Route::Foot, 1);
            if !ring.is_empty() {
                let [rings, territories] =
                    kinds.entry(StartKind::in_figures(map, start)).or_default();
                (rings.0).push(total(&mut ring.iter().map(|it| (it.number, 1.0))));
                territories.0.push(total(&mut held.into_iter()));
            }
        }
        let (rings, territories) = kinds.into_values().map(Into::into).unzip();
        Self { rings, territories }
    }

    /// For each kind of start, the posts in each start's ring.
    pub(super) fn rings(&self) -> Vec<Vec<Vec<usize>>> {
        let posts = |ring: &Total| Vec::from_iter(ring.shares.iter().map(|&(at, _)| at));
        let of_kind = |peers: &Peers| peers.0.iter().map(posts).collect();
        self.rings.iter().map(of_kind).collect()
    }

    /// The threat of each post, given its terrain. The rings give a little if that is what makes the territories even.
    pub(super) fn even_threats(&self, terrains: &[Terrain], strength: Strength) -> Vec<f64> {
        let usual = Vec::from_iter(terrains.iter().map(|&it| usual_threat(it, strength)));
        let mut tries = WIDER_LEEWAYS.into_iter().map(|it| self.evened(&usual, it));
        let is_even =
            |threats: &Vec<f64>| self.territories.iter().all(|it| it.ratio(threats) <= AIM);
        let strictest = self.evened(&usual, USUAL_LEEWAY);
        if is_even(&strictest) {
            return strictest;
        }
        tries.find(is_even).unwrap_or(strictest)
    }

    fn evened(&self, usual: &[f64], leeway: ThreatLeeway) -> Vec<f64> {
        let bounds = Vec::from_iter(
            usual
                .iter()
                .map(|usual| leeway.size.map(|it| (usual * it).min(MOST))),
        );
        let mut threats = usual.to_vec();
        let mut draw = |kinds: &[Peers], slack| {
            for peers in kinds {
                // Where one start cannot be evened out, the others must not follow it without end.
                let [low, high] = DRIFT.map(|it| it * peers.middle(usual));
                let goal = peers.middle(&threats).clamp(low, high);
                peers.draw_to(goal, slack, &mut threats, &bounds);
            }
        };
        for round in 0..ROUNDS + LAST_ROUNDS {
            if round < ROUNDS {
                draw(&self.territories, TERRITORY_SLACK);
            }
            draw(&self.rings, leeway.ring);
        }
        threats
    }
}

/// How far the rings and territories of a finished map are from even; 0 if both are.
pub(crate) fn garrison_gap(map: &Map, guardians: &Guardians) -> f64 {
    let totals = Totals::new(map, guardians, &[]);
    let all = totals.rings.iter().chain(&totals.territories);
    all.map(|peers| (peers.ratio(&[]) - AIM).max(0.0)).sum()
}
