mod figures;
mod limits;
mod mirror;
mod shapes;
mod survey;

use std::collections::BTreeSet;

use super::{Constraints, PlaneKind, StartRequest, World, generate};
use crate::base::climate::Zone;
use crate::base::geometry::{Size, Wrap};
use crate::base::rng::Seed;
use crate::game::{Border, Game, Home, Team, Terrain};
use crate::options::{Options, Thrones};
use crate::tests::bundled_shape;
use figures::Figures;

const NONE: [&str; 0] = [];

impl Constraints {
    pub(crate) fn new(game: Game, players: usize) -> Self {
        Self {
            game,
            starts: vec![StartRequest::default(); players],
            options: Options::default(),
            shape: bundled_shape("lakes"),
        }
    }

    pub(crate) fn with(mut self, change: impl FnOnce(&mut Options)) -> Self {
        change(&mut self.options);
        self
    }
}

fn usual(players: usize) -> Constraints {
    Constraints::new(Game::Dom6, players)
}

fn roster(game: Game, players: usize, grounds: &[Home]) -> Constraints {
    let mut constraints = Constraints::new(game, players);
    for (start, &home) in constraints.starts.iter_mut().zip(grounds) {
        start.home = home;
    }
    constraints
}

/// Worlds of the first few seeds, each checked against every target and every promise about its outlines.
fn fair_worlds(constraints: &Constraints, seeds: u64) -> Vec<World> {
    let checked = |seed| {
        let world = generate(constraints, Seed(seed), &Default::default()).unwrap();
        let mut misses = Figures::of(&world).misses(constraints);
        misses.extend(world.planes.iter().flat_map(survey::geometry_misses));
        assert_eq!(misses, NONE, "seed {seed} of {constraints:?}");
        world
    };
    (1..=seeds).map(checked).collect()
}

#[test]
fn every_wrap_and_count_of_players_is_fair() {
    for wrap in [Wrap::Both, Wrap::X, Wrap::Y, Wrap::None] {
        for players in [2, 3, 5, 7, 11] {
            for world in fair_worlds(&usual(players).with(|it| it.wrap = Some(wrap)), 2) {
                assert_eq!(world.planes[0].provinces.len(), 16 * players);
            }
        }
    }
    fair_worlds(&usual(32), 1);
}

#[test]
fn other_sizes_rings_and_seas_are_fair() {
    for provinces_per_player in [10, 15, 25, 40] {
        for players in [2, 5] {
            fair_worlds(
                &usual(players).with(|it| it.provinces_per_player = Some(provinces_per_player)),
                2,
            );
        }
    }
    for ring in [4, 6, 8] {
        fair_worlds(&usual(4).with(|it| it.ring = ring), 1);
    }
    for (percent, provinces) in [(0, 0), (25, 16), (50, 32)] {
        let worlds = fair_worlds(&usual(4).with(|it| it.sea = Some(percent)), 1);
        assert_eq!(Figures::of(&worlds[0]).with(Terrain::SEA).len(), provinces);
    }
    for thrones in [0, 3, 12] {
        fair_worlds(
            &usual(4).with(|it| it.thrones = Some(Thrones::AnyLevel(thrones))),
            1,
        );
    }
}

#[test]
fn the_frame_follows_the_provinces_unless_it_is_given() {
    let Size { width, height } = fair_worlds(&usual(8), 1)[0].planes[0].frame.size;
    assert!((24_000..26_000).contains(&(width * height / 128)));
    assert!((4 * height..=9 * height / 2).contains(&(3 * width)));
    for (width, height) in [(600, 400), (700, 4000)] {
        let size = Size { width, height };
        let worlds = fair_worlds(&usual(5).with(|it| it.size = Some(size)), 1);
        assert_eq!(worlds[0].planes[0].frame.size, size);
    }
}

#[test]
fn each_game_gets_natural_geography_of_the_kinds_that_it_knows() {
    for game in Game::ALL {
        let mut borders = Border::empty();
        for world in fair_worlds(&Constraints::new(game, 8), 4) {
            let surface = &world.planes[0];
            assert_eq!(
                survey::geography_misses(surface, game != Game::Dom3),
                NONE,
                "{game}"
            );
            assert!(surface.edges.iter().any(|edge| edge.flow.is_some()));
            borders |= surface.edges.iter().map(|edge| edge.border).collect();
        }
        assert_eq!(borders, game.borders() | Border::MOUNTAINS, "{game}");
    }
}

#[test]
fn fresh_water_kelp_and_bridges_are_as_the_game_expects() {
    let (mut kelp, mut bridges) = (0, 0);
    for world in fair_worlds(&usual(6), 12) {
        let plane = &world.planes[0];
        for edge in plane.edges.iter().filter(|edge| edge.flow.is_some()) {
            let [one, other] = edge.sides.map(|side| &plane.provinces[side.0]);
            assert!((one.terrain & other.terrain).contains(Terrain::FRESH_WATER));
            if edge.border.contains(Border::BRIDGE) {
                bridges += 1;
                assert!(one.centre.x.abs_diff(other.centre.x) < plane.frame.size.width / 2);
                assert!(one.centre.y.abs_diff(other.centre.y) < plane.frame.size.height / 2);
            }
        }
        let bits = Terrain::SEA | Terrain::FOREST;
        for province in plane
            .provinces
            .iter()
            .filter(|it| it.terrain.contains(bits))
        {
            kelp += 1;
            assert_eq!(province.terrain, bits);
        }
    }
    assert!(kelp >= 12 && bridges >= 6, "{kelp} kelp, {bridges} bridges");
}

#[test]
fn every_flag_of_a_script_finds_a_home_within_a_few_seeds() {
    let worlds = fair_worlds(&usual(8), 8);
    let patterns: BTreeSet<_> = worlds.iter().flat_map(survey::patterns).collect();
    assert_eq!(
        Vec::from_iter(patterns),
        [
            "dead end",
            "island",
            "lake",
            "lone mountain",
            "peninsula",
            "valley"
        ]
    );
    let provinces = worlds.iter().flat_map(|world| &world.planes[0].provinces);
    let seen: Terrain = provinces.map(|province| province.terrain).collect();
    let unseen: Vec<_> = Terrain::all()
        .difference(seen)
        .iter_names()
        .map(|(name, _)| name)
        .collect();
    assert_eq!(unseen, ["START", "CAVE_WALL", "GATEWAY", "CAVE_LOOK"]);
}

#[test]
fn rosters_with_sea_cave_and_coastal_nations_are_fair() {
    use Home::{Cave, Coast, Island, Sea};
    for game in [Game::Dom3, Game::Dom5, Game::Dom6] {
        for grounds in [
            &[Sea][..],
            &[Cave, Coast],
            &[Island],
            &[Sea, Cave, Sea, Cave],
        ] {
            for players in [4, 8] {
                fair_worlds(&roster(game, players, grounds), 2);
            }
        }
    }
    for home in [Sea, Cave, Coast] {
        fair_worlds(&roster(Game::Dom6, 3, &[home; 3]), 1);
    }
}

#[test]
fn the_cave_plane_has_walls_gates_and_a_throne() {
    for constraints in [
        usual(5).with(|it| it.caves = true),
        roster(Game::Dom6, 5, &[Home::Cave]),
    ] {
        for world in fair_worlds(&constraints, 3) {
            let [surface, caves] = &world.planes[..] else {
                panic!("{} planes", world.planes.len());
            };
            assert_eq!(caves.kind, PlaneKind::Caves);
            assert_eq!(
                world.starts[0].plane,
                usize::from(!constraints.options.caves)
            );
            let [upper, lower] = [surface, caves].map(|plane| {
                BTreeSet::from_iter(plane.provinces.iter().filter_map(|province| province.gate))
            });
            assert!(upper == lower && upper.len() >= 2);
            let count = |bit| {
                caves
                    .provinces
                    .iter()
                    .filter(|province| province.terrain.contains(bit))
                    .count()
            };
            assert_eq!(
                count(Terrain::CAVE | Terrain::CAVE_LOOK),
                caves.provinces.len()
            );
            let open = (0..caves.provinces.len())
                .filter(|&index| !caves.provinces[index].terrain.contains(Terrain::NO_START));
            let capitals = world.starts.iter().filter(|start| start.plane == 1);
            assert_eq!(
                Vec::from_iter(open),
                Vec::from_iter(capitals.map(|start| start.province.0))
            );
            assert!(
                count(Terrain::THRONE) >= 1
                    && 3 * count(Terrain::CAVE_WALL) >= caves.provinces.len()
            );
        }
    }
}

#[test]
fn teammates_start_nearest_to_each_other() {
    for (teams, players) in [(2, 8), (3, 9), (3, 6)] {
        let mut constraints = usual(players);
        for (index, start) in constraints.starts.iter_mut().enumerate() {
            start.team = Some(Team(index as u8 % teams));
        }
        fair_worlds(&constraints, 3);
    }
}

#[test]
fn temperatures_follow_the_zones() {
    let constraints = usual(8).with(|it| it.wrap = Some(Wrap::X));
    for world in fair_worlds(&constraints, 3) {
        let provinces = &world.planes[0].provinces;
        for (rank, province) in provinces.iter().enumerate() {
            let zone = match province.terrain & (Terrain::WARMER | Terrain::COLDER) {
                Terrain::WARMER => Zone::Hot,
                Terrain::COLDER => Zone::Cold,
                _ => constraints
                    .options
                    .zones()
                    .zone(rank, provinces.len(), Wrap::X),
            };
            assert_eq!(province.zone(), zone);
        }
    }
}

#[test]
fn zones_bend_until_every_nation_has_its_climate() {
    let mut constraints = usual(7);
    for (index, start) in constraints.starts.iter_mut().enumerate() {
        start.climate = Some(if index < 5 { Zone::Cold } else { Zone::Hot });
    }
    for world in fair_worlds(&constraints, 3) {
        let figures = Figures::of(&world);
        for (request, &capital) in constraints.starts.iter().zip(&figures.starts) {
            for &province in figures.walk[capital].iter().chain([&capital]) {
                assert_eq!(Some(figures.provinces[province].zone()), request.climate);
            }
        }
    }
}

#[test]
fn a_nation_has_its_terrain_in_and_round_its_capital() {
    let liked = [
        Terrain::FOREST,
        Terrain::WASTE,
        Terrain::SWAMP,
        Terrain::HIGHLAND,
        Terrain::FOREST,
    ];
    let mut constraints = usual(6);
    for (start, likes) in constraints.starts.iter_mut().zip(liked) {
        start.likes = likes;
    }
    for world in fair_worlds(&constraints, 4) {
        let figures = Figures::of(&world);
        for (steps, likes) in figures.steps.iter().zip(liked) {
            let at = |reach| {
                figures
                    .with(likes)
                    .iter()
                    .filter(|&&it| steps[it] == reach)
                    .count()
            };
            assert!(at(0) == 1 && at(1) >= 1 && at(1) + at(2) >= 3, "{likes:?}");
        }
    }
}

#[test]
fn targets_out_of_reach_still_give_a_world() {
    let constraints = usual(9).with(|it| it.thrones = Some(Thrones::AnyLevel(1)));
    let world = generate(&constraints, Seed(1), &Default::default()).unwrap();
    assert_eq!(Figures::of(&world).misses(&constraints), ["throne_walk"]);
}

#[test]
fn the_seed_decides_the_world() {
    let world = |seed| format!("{:?}", generate(&usual(3), Seed(seed), &Default::default()));
    assert_eq!(world(7), world(7));
    assert_ne!(world(7), world(8));
}
