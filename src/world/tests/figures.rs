//! A world's figures, worked out slowly and plainly, with none of the generator's own code.

use std::collections::VecDeque;

use crate::base::geometry::Wrap;
use crate::game::{Border, Home, Terrain};
use crate::world::{Constraints, Province, World};

pub(crate) struct Figures<'a> {
    pub provinces: Vec<&'a Province>,
    pub starts: Vec<usize>,
    /// How many of the provinces lie there.
    surface: usize,
    pub walk: Vec<Vec<usize>>,
    pub foot: Vec<Vec<usize>>,
    dry: Vec<Vec<usize>>,
    /// From each start to each province.
    pub steps: Vec<Vec<usize>>,
}

pub(crate) fn steps_from(graph: &[Vec<usize>], origin: usize) -> Vec<usize> {
    let mut steps = vec![usize::MAX; graph.len()];
    steps[origin] = 0;
    let mut queue = VecDeque::from([origin]);
    while let Some(here) = queue.pop_front() {
        for &there in &graph[here] {
            if steps[there] == usize::MAX {
                steps[there] = steps[here] + 1;
                queue.push_back(there);
            }
        }
    }
    steps
}

fn range(values: impl IntoIterator<Item = f64>) -> (f64, f64) {
    values
        .into_iter()
        .fold((f64::MAX, 0.0), |(low, high), value| {
            (low.min(value), high.max(value))
        })
}

fn ratio(values: impl IntoIterator<Item = f64>) -> f64 {
    let (low, high) = range(values);
    high / low
}

fn worth(terrain: Terrain) -> f64 {
    let has = |bit| terrain.contains(bit);
    let kind = match () {
        () if has(Terrain::DEEP) => 0.5,
        () if has(Terrain::SEA) || has(Terrain::CAVE) => 0.7,
        () if has(Terrain::WASTE) => 0.3,
        () if has(Terrain::SWAMP) => 0.5,
        () if has(Terrain::HIGHLAND) => 0.6,
        () if has(Terrain::FOREST) => 0.7,
        () if has(Terrain::FARM) => 1.6,
        () => 1.0,
    };
    kind * size(terrain)
}

fn size(terrain: Terrain) -> f64 {
    1.0 + 0.5
        * (f64::from(terrain.contains(Terrain::LARGE))
            - f64::from(terrain.contains(Terrain::SMALL)))
}

fn resources(terrain: Terrain) -> f64 {
    let by = |bit, factor| {
        if terrain & (bit | Terrain::SEA) == bit {
            factor
        } else {
            1.0
        }
    };
    size(terrain)
        * by(Terrain::FARM, 0.5)
        * by(Terrain::FOREST, 1.6)
        * by(Terrain::HIGHLAND, 1.4)
        * by(Terrain::MOUNTAIN, 2.0)
}

impl<'a> Figures<'a> {
    pub(crate) fn of(world: &'a World) -> Self {
        let provinces: Vec<_> = world
            .planes
            .iter()
            .flat_map(|plane| &plane.provinces)
            .collect();
        let firsts = [0, world.planes[0].provinces.len()];
        let mut links = Vec::new();
        for (plane, first) in world.planes.iter().zip(firsts) {
            links.extend(plane.edges.iter().map(|edge| {
                (
                    first + edge.sides[0].0,
                    first + edge.sides[1].0,
                    edge.border,
                )
            }));
        }
        for (a, province) in provinces
            .iter()
            .enumerate()
            .filter(|(_, province)| province.gate.is_some())
        {
            links.extend(
                (0..a)
                    .filter(|&b| provinces[b].gate == province.gate)
                    .map(|b| (a, b, Border::empty())),
            );
        }
        let graph = |closed: Border, parted_by: Terrain| {
            let mut graph = vec![Vec::new(); provinces.len()];
            for &(a, b, border) in &links {
                if !border.intersects(closed)
                    && !(provinces[a].terrain ^ provinces[b].terrain).intersects(parted_by)
                {
                    graph[a].push(b);
                    graph[b].push(a);
                }
            }
            graph
        };
        let walk = graph(Border::IMPASSABLE, Terrain::empty());
        let mut dry = graph(
            Border::IMPASSABLE | Border::PASS | Border::RIVER,
            Terrain::SEA,
        );
        let starts: Vec<usize> = world
            .starts
            .iter()
            .map(|start| firsts[start.plane] + start.province.0)
            .collect();
        let steps = starts
            .iter()
            .map(|&start| steps_from(&walk, start))
            .collect();
        let mut foot = graph(Border::IMPASSABLE, Terrain::SEA);
        for &start in starts.iter().filter(|&&it| !provinces[it].is(Terrain::SEA)) {
            if foot[start].is_empty() {
                let across = walk[start].iter().flat_map(|&sea| &walk[sea]).copied();
                foot[start] = across
                    .filter(|&it| !provinces[it].is(Terrain::SEA))
                    .collect();
                dry[start] = foot[start].clone();
            }
        }
        Self {
            foot,
            surface: firsts[1],
            provinces,
            starts,
            walk,
            dry,
            steps,
        }
    }

    pub(crate) fn with(&self, bit: Terrain) -> Vec<usize> {
        (0..self.provinces.len())
            .filter(|&index| self.provinces[index].terrain.contains(bit))
            .collect()
    }

    /// How many of the counted provinces are nearest to each start, with ties split.
    fn shares(&self, graph: &[Vec<usize>], counted: impl Fn(usize) -> bool) -> Vec<f64> {
        let steps: Vec<_> = self
            .starts
            .iter()
            .map(|&start| steps_from(graph, start))
            .collect();
        let mut shares = vec![0.0; steps.len()];
        for province in (0..graph.len()).filter(|&province| counted(province)) {
            let least = steps
                .iter()
                .map(|steps| steps[province])
                .min()
                .filter(|&least| least < usize::MAX);
            let owners: Vec<usize> = (0..steps.len())
                .filter(|&start| Some(steps[start][province]) == least)
                .collect();
            owners
                .iter()
                .for_each(|&start| shares[start] += 1.0 / owners.len() as f64);
        }
        shares
    }

    /// From each start to the nearest of `places` that is not itself.
    fn nearest(&self, places: &[usize]) -> Vec<f64> {
        let nearest = |steps: &Vec<usize>| {
            range(
                places
                    .iter()
                    .map(|&place| steps[place] as f64)
                    .filter(|&steps| steps > 0.0),
            )
            .0
        };
        self.steps.iter().map(nearest).collect()
    }

    /// The name of each target that is missed.
    pub(crate) fn misses(&self, constraints: &Constraints) -> Vec<&'static str> {
        let apart = constraints
            .starts
            .iter()
            .any(|start| matches!(start.home, Home::Sea | Home::Cave | Home::Island));
        let is_loose = constraints.wrap() == Wrap::None || constraints.shape.name != "lakes";
        let limit = |strict: f64, loose: f64| 1e-9 + if is_loose { loose } else { strict };
        let across = |strict: f64, loose: f64| limit(if apart { loose } else { strict }, loose);
        let on_foot = Vec::from_iter(self.starts.iter().map(|&it| steps_from(&self.foot, it)));
        let walkers = Vec::from_iter(
            (0..self.starts.len()).filter(|&it| !self.foot[self.starts[it]].is_empty()),
        );
        let kind = |start: usize| {
            (
                self.provinces[self.starts[start]]
                    .terrain
                    .contains(Terrain::SEA),
                self.starts[start] >= self.surface,
                constraints.starts[start].home == Home::Island,
            )
        };
        let like = |own| walkers.iter().copied().filter(move |&it| kind(it) == own);
        let of_walkers = |values: Vec<f64>| walkers.iter().map(move |&it| values[it]);
        let near = |reach: usize, value: fn(Terrain) -> f64| {
            let sum = |start: usize| {
                let near = on_foot[start]
                    .iter()
                    .zip(&self.provinces)
                    .filter(|(steps, _)| (1..=reach).contains(*steps));
                near.map(|(_, province)| value(province.terrain)).sum()
            };
            range(walkers.iter().map(|&it| ratio(like(kind(it)).map(sum)))).1
        };
        let (rivals, thrones) = (
            range(self.nearest(&self.starts)),
            self.with(Terrain::THRONE),
        );
        let to_throne = |steps: &Vec<usize>| range(thrones.iter().map(|&it| steps[it] as f64)).0;
        let to_thrones = range(of_walkers(on_foot.iter().map(to_throne).collect()));
        let held = range(of_walkers(
            self.shares(&self.foot, |it| thrones.contains(&it)),
        ));
        let (shares, territories) = (
            self.shares(&self.walk, |_| true),
            self.shares(&self.foot, |_| true),
        );
        let rich = Terrain::FOREST
            | Terrain::HIGHLAND
            | Terrain::SWAMP
            | Terrain::WASTE
            | Terrain::CAVE
            | Terrain::MOUNTAIN
            | Terrain::MANY_SITES;
        let sites = self.shares(&self.foot, |it| {
            self.provinces[it].terrain.intersects(rich) && !self.starts.contains(&it)
        });
        let free = self.shares(&self.walk, |index| {
            !thrones.contains(&index) && self.steps.iter().all(|steps| steps[index] > 1)
        });
        let open = |index: usize| !self.provinces[index].terrain.contains(Terrain::CAVE_WALL);
        let checks = [
            (
                "reachable",
                (0..self.walk.len())
                    .all(|index| open(index) == (self.steps[0][index] < usize::MAX)),
            ),
            ("rival_min", rivals.0 >= 4.0),
            ("rival_spread", rivals.1 - rivals.0 <= across(0.0, 1.0)),
            (
                "ring",
                self.starts
                    .iter()
                    .all(|&start| self.walk[start].len() == constraints.options.ring as usize),
            ),
            (
                "territory",
                ratio(of_walkers(territories.clone())) <= across(1.1, 1.25),
            ),
            (
                "dry_share",
                ratio(of_walkers(self.shares(&self.dry, |_| true))) <= across(1.25, 1.5),
            ),
            (
                "ring_income",
                near(1, worth).max(near(1, size)) <= limit(1.1, 1.15),
            ),
            ("ring_resources", near(1, resources) <= limit(1.15, 1.25)),
            (
                "income",
                near(2, worth).max(near(2, size)) <= limit(1.15, 1.25),
            ),
            ("resources", near(2, resources) <= limit(1.2, 1.3)),
            (
                "site_land",
                ratio(like((false, false, false)).map(|it| sites[it])) <= limit(1.3, 1.5),
            ),
            ("thrones", thrones.len() == constraints.throne_count()),
            ("throne_min", range(self.nearest(&thrones)).0 >= 2.0),
            (
                "throne_walk",
                thrones.is_empty() || to_thrones.1 - to_thrones.0 <= across(0.0, 1.0),
            ),
            (
                "throne_share",
                held.1 - held.0
                    <= across(
                        if thrones.len() % self.starts.len() == 0 {
                            0.5
                        } else {
                            1.0
                        },
                        1.0,
                    ),
            ),
            (
                "room for scripts",
                free.iter()
                    .zip(&shares)
                    .all(|(free, share)| *free >= 0.2 * share),
            ),
            (
                "ground",
                constraints
                    .starts
                    .iter()
                    .zip(&self.starts)
                    .all(|(request, &start)| self.suits(request.home, start)),
            ),
        ];
        checks
            .into_iter()
            .chain(self.team_checks(constraints, &territories))
            .filter(|check| !check.1)
            .map(|check| check.0)
            .collect()
    }

    fn suits(&self, home: Home, start: usize) -> bool {
        let kind = |index: usize| self.provinces[index].terrain & (Terrain::SEA | Terrain::CAVE);
        let seas = self.walk[start]
            .iter()
            .filter(|&&other| kind(other) == Terrain::SEA)
            .count();
        let wanted = match home {
            Home::Land => (Terrain::empty(), 0),
            Home::Coast => (Terrain::empty(), 1),
            Home::Cave => (Terrain::CAVE, 0),
            Home::Island => (Terrain::empty(), self.walk[start].len()),
            Home::Sea => (Terrain::SEA, self.walk[start].len()),
        };
        let barred = self.walk[start]
            .iter()
            .filter(|it| !self.dry[start].contains(it))
            .count();
        (kind(start), seas) == wanted && barred == if home == Home::Sea { 0 } else { seas }
    }

    fn team_checks(&self, constraints: &Constraints, shares: &[f64]) -> Vec<(&'static str, bool)> {
        if constraints.starts[0].team.is_none() {
            return Vec::new();
        }
        let players = 0..self.starts.len();
        let mates = |a: usize, b: usize| constraints.starts[a].team == constraints.starts[b].team;
        let nearest = self.nearest(&self.starts);
        let among_friends = |a: usize| {
            players
                .clone()
                .all(|b| mates(a, b) || self.steps[a][self.starts[b]] as f64 > nearest[a])
        };
        let team_share = |a: usize| {
            players
                .clone()
                .filter(|&b| mates(a, b))
                .map(|b| shares[b])
                .sum()
        };
        vec![
            ("teammates", players.clone().all(among_friends)),
            ("team share", ratio(players.clone().map(team_share)) <= 1.1),
        ]
    }
}
