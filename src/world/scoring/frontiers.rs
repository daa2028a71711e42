//! Where the starts' territories meet, kept up to date while a search changes the links.

use super::Links;
use crate::base::graph::FAR;
use crate::fairness::{KeptReach, Shares, StartSet, StartValues, Way, each_bit};

/// What one province adds to the totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Part {
    way: Way,
    /// The other starts that own a neighbour alone, if one start owns this province alone.
    beside: StartSet,
    /// The other starts that are as near to a neighbour as the owners are to this province.
    level: StartSet,
}

/// For each start, the others that it is joined to, and by how many provinces.
#[derive(Clone, Debug)]
struct Pairs {
    others: Vec<StartSet>,
    counts: Vec<u16>,
}

impl Pairs {
    fn new(starts: usize) -> Self {
        Self {
            others: vec![0; starts],
            counts: vec![0; starts * starts],
        }
    }

    fn add(&mut self, ours: StartSet, theirs: StartSet, sign: i16) {
        for start in each_bit(ours) {
            for other in each_bit(theirs & !(1 << start)) {
                let count = &mut self.counts[start * self.others.len() + other];
                *count = count.wrapping_add_signed(sign);
                self.others[start] &= !(1 << other);
                self.others[start] |= StartSet::from(*count > 0) << other;
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(in crate::world) struct Frontiers {
    pub reach: KeptReach,
    /// How many provinces the surface has.
    surface: usize,
    islands: Vec<usize>,
    parts: Vec<Part>,
    /// The update in which each part was last looked at, and how many there have been.
    seen: Vec<u32>,
    updates: u32,
    above_ground: Shares,
    fronts: Pairs,
    /// The starts whose territories meet on a way of each length.
    meetings: Vec<Pairs>,
}

impl Frontiers {
    pub(super) fn new(
        provinces: usize,
        surface: usize,
        starts: &[usize],
        islands: StartSet,
    ) -> Self {
        let mut reach = KeptReach::new(provinces, islands);
        reach.set_origins(starts);
        let nothing = Part {
            way: Way::NONE,
            beside: 0,
            level: 0,
        };
        Self {
            reach,
            surface,
            islands: each_bit(islands).map(|it| starts[it]).collect(),
            parts: vec![nothing; provinces],
            seen: vec![0; provinces],
            updates: 0,
            above_ground: Shares::default(),
            fronts: Pairs::new(starts.len()),
            meetings: Vec::new(),
        }
    }

    /// Takes in the links that have been made or cut.
    pub(super) fn update(&mut self, links: &mut Links) {
        self.reach.touch(&links.touched);
        links.touched.clear();
        self.reach.update(links);
        self.updates += 1;
        for index in 0..self.reach.changed.len() {
            let here = self.reach.changed[index];
            if self.parts[here].way != self.reach.ways[here] {
                for there in links.neighbours(here) {
                    // One whose way has changed too must still tell its own neighbours.
                    if self.parts[there].way == self.reach.ways[there] {
                        self.look_at(links, there);
                    }
                }
            }
            self.look_at(links, here);
        }
        // An island is nobody's neighbour.
        (0..self.islands.len()).for_each(|it| self.look_at(links, self.islands[it]));
    }

    /// Brings a province's part up to date.
    fn look_at(&mut self, links: &Links, here: usize) {
        if std::mem::replace(&mut self.seen[here], self.updates) == self.updates {
            return;
        }
        let (ways, way) = (&self.reach.ways, self.reach.ways[here]);
        let alone = |bits: StartSet| bits * StartSet::from(bits & bits.wrapping_sub(1) == 0);
        let (mut beside, mut level) = (0, 0);
        for there in links.neighbours(here).map(|it| ways[it]) {
            beside |= alone(there.nearest);
            level |= there.nearest * StartSet::from(there.steps == way.steps);
        }
        let new = Part {
            way,
            beside: (beside & !way.nearest) * StartSet::from(way.nearest.is_power_of_two()),
            level: level & !way.nearest,
        };
        let old = std::mem::replace(&mut self.parts[here], new);
        if old != new {
            self.add(here, old, -1);
            self.add(here, new, 1);
        }
    }

    fn add(&mut self, province: usize, Part { way, beside, level }: Part, sign: i16) {
        let Way { steps, nearest } = way;
        if steps == FAR {
            return;
        }
        if province < self.surface {
            self.above_ground.add(nearest, sign.into());
        }
        let length = 2 * usize::from(steps);
        if self.meetings.len() < length + 2 {
            self.meetings
                .resize(length + 2, Pairs::new(self.fronts.others.len()));
        }
        self.fronts.add(nearest, nearest | beside, sign);
        self.meetings[length].add(nearest, nearest, sign);
        self.meetings[length + 1].add(nearest, level, sign);
    }

    /// Each start's territory on the surface alone.
    pub(super) fn shares_above_ground(&self) -> StartValues<f32> {
        self.above_ground.provinces(self.fronts.others.len())
    }

    /// Each start's bordering starts: those that share a province with it, or whose own provinces touch its own.
    pub(super) fn fronts(&self) -> &[StartSet] {
        &self.fronts.others
    }

    /// For each length of way, the shortest first: the starts that each start's territory meets halfway.
    pub(super) fn meetings(&self) -> impl Iterator<Item = (u16, &[StartSet])> {
        (0..).zip(self.meetings.iter().map(|it| &it.others[..]))
    }

    /// How many of a start's provinces meet `other` on a way of this `length`.
    pub(super) fn ways_between(&self, start: usize, other: usize, length: u16) -> u16 {
        let pairs = &self.meetings[usize::from(length)];
        pairs.counts[start * pairs.others.len() + other]
    }
}

#[cfg(test)]
mod tests {
    use super::{Frontiers, Links};
    use crate::base::rng::Seed;

    fn totals(frontiers: &Frontiers) -> impl PartialEq + std::fmt::Debug + use<> {
        let met = frontiers.meetings.iter().enumerate();
        let met = met.filter(|(_, it)| it.others.iter().any(|&others| others != 0));
        (
            frontiers.fronts().to_vec(),
            frontiers.shares_above_ground(),
            Vec::from_iter(met.map(|(length, it)| (length, it.others.clone(), it.counts.clone()))),
        )
    }

    #[test]
    fn three_starts_in_a_row_meet_halfway() {
        let mut links = Links::new(8);
        (0..7).for_each(|it| links.set([it, it + 1], true));
        let mut frontiers = Frontiers::new(8, 4, &[0, 4, 7], 0);
        frontiers.update(&mut links);
        assert_eq!(frontiers.fronts(), [0b010, 0b101, 0b010]);
        assert_eq!(frontiers.shares_above_ground()[..3], [2.5, 1.5, 0.0]);
        let met = frontiers.meetings().filter(|(_, met)| *met != [0; 3]);
        assert_eq!(
            Vec::from_iter(met),
            [(3, &[0, 0b100, 0b010][..]), (4, &[0b010, 0b001, 0])]
        );
    }

    #[test]
    fn the_totals_after_any_changes_are_those_of_a_fresh_count() {
        const COUNT: usize = 48;
        const STARTS: [usize; 4] = [0, 12, 24, 36];
        for seed in 0..20 {
            let (random, mut links) = (&mut Seed(seed).stream(), Links::new(COUNT));
            let mut kept = Frontiers::new(COUNT, 30, &STARTS, 1);
            for _ in 0..400 {
                let from = 1 + random.below(COUNT - 1);
                let to = 1 + (from + random.below(4)) % (COUNT - 1);
                links.set([from, to], random.percent(45));
                if random.percent(10) {
                    links.set_ways_out(STARTS[0], &[from, to]);
                }
                if random.percent(50) {
                    let mut fresh = Frontiers::new(COUNT, 30, &STARTS, 1);
                    fresh.update(&mut links.clone());
                    kept.update(&mut links);
                    assert_eq!(totals(&kept), totals(&fresh));
                }
            }
        }
    }
}
