//! How strong each garrison must be, so that the starts meet the same threat in their rings and their territories.

use std::collections::BTreeMap;

use crate::fairness::{StartDistances, StartKind, ratio, within};
use crate::game::{Route, Terrain};
use crate::map::{Guardians, HARD, Map, Province, worth};
use crate::mapfile::ProvinceNumber;
use crate::options::Strength;

/// No garrison is asked to be stronger than this.
const MOST: f64 = HARD - 20.0;
/// How far evening out may take a garrison from its usual threat, and a kind of start from its mean.
const LEEWAY: [f64; 2] = [0.5, 1.6];
const DRIFT: [f64; 2] = [0.8, 1.1];
/// A start that is within this factor of the others' mean is left as it is.
const RING_SLACK: f64 = 1.003;
const TERRITORY_SLACK: f64 = 1.01;
/// The ratio between starts up to which a map counts as even.
const AIM: f64 = 1.04;
/// The rounds for rings and territories together, and then for the rings alone, which matter more.
const ROUNDS: [usize; 2] = [80, 10];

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
    fn mean(&self, threats: &[f64]) -> f64 {
        self.0.iter().map(|it| it.value(threats)).sum::<f64>() / self.0.len() as f64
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
                // Of the starts that have a ring, only islands walk nowhere.
                let [rings, territories] = kinds.entry(StartKind::of(map, start)).or_default();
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

    /// The threat of each post, given its terrain.
    pub(super) fn even_threats(&self, terrains: &[Terrain], strength: Strength) -> Vec<f64> {
        let mut threats = Vec::from_iter(terrains.iter().map(|&it| usual_threat(it, strength)));
        let bounds = |usual: &f64| LEEWAY.map(|it| (usual * it).min(MOST));
        let bounds = Vec::from_iter(threats.iter().map(bounds));
        // Where one start cannot be evened out, the others must not follow it without end.
        let steps = [
            (&self.territories, TERRITORY_SLACK),
            (&self.rings, RING_SLACK),
        ]
        .map(|(kinds, slack)| {
            let step = |it| {
                (
                    it,
                    DRIFT.map(|drift| drift * Peers::mean(it, &threats)),
                    slack,
                )
            };
            Vec::from_iter(kinds.iter().map(step))
        });
        for (first, rounds) in ROUNDS.into_iter().enumerate() {
            for _ in 0..rounds {
                for &(peers, [low, high], slack) in steps[first..].iter().flatten() {
                    let goal = peers.mean(&threats).clamp(low, high);
                    peers.draw_to(goal, slack, &mut threats, &bounds);
                }
            }
        }
        threats
    }
}

/// How far the rings and territories of a finished map are from even; 0 if both are.
pub(crate) fn unevenness(map: &Map, guardians: &Guardians) -> f64 {
    let totals = Totals::new(map, guardians, &[]);
    let all = totals.rings.iter().chain(&totals.territories);
    all.map(|peers| (ratio(peers.0.iter().map(|it| it.fixed)) - AIM).max(0.0))
        .sum()
}
