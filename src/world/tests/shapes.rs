use super::figures::steps_from;
use super::{Figures, fair_worlds, roster, usual};
use crate::base::climate::{Biome, Zone};
use crate::base::geometry::{Grid, Size};
use crate::base::rng::Seed;
use crate::base::source::Source;
use crate::fairness::Reach;
use crate::game::{Border, Game, Home, Terrain};
use crate::options::Options;
use crate::tests::bundled_shape;
use crate::world::scoring::{FairnessScorer, LayoutLimits};
use crate::world::{Constraints, Edge, Shape, World, generate, likeness, shortfalls};

fn shaped(name: &str, constraints: Constraints) -> Constraints {
    Constraints {
        shape: bundled_shape(name),
        ..constraints
    }
}

/// The largest group of `provinces` that hangs together.
fn largest(figures: &Figures, provinces: &[usize]) -> Vec<usize> {
    let body = |&origin: &usize| {
        let steps = steps_from(&figures.foot, origin);
        Vec::from_iter((0..steps.len()).filter(|&it| steps[it] < usize::MAX))
    };
    provinces
        .iter()
        .map(body)
        .max_by_key(Vec::len)
        .unwrap_or_default()
}

/// In percent of the land.
fn cover(world: &World, kind: Terrain) -> f32 {
    let lands = world.planes[0]
        .provinces
        .iter()
        .filter(|it| !it.terrain.contains(Terrain::SEA));
    100.0 * lands.clone().filter(|it| it.terrain.contains(kind)).count() as f32
        / lands.count() as f32
}

/// In percent of the borders on land.
fn borders(world: &World, test: fn(&Edge) -> bool) -> f32 {
    let plane = &world.planes[0];
    let on_land = plane.edges.iter().filter(|it| {
        it.sides
            .iter()
            .all(|side| !plane.provinces[side.0].terrain.contains(Terrain::SEA))
    });
    100.0 * on_land.clone().filter(|it| test(it)).count() as f32 / on_land.count() as f32
}

fn has_its_amounts(name: &str, players: usize, seeds: u64) {
    for world in fair_worlds(&shaped(name, usual(players)), seeds) {
        let figures = Figures::of(&world);
        let (all, seas) = (figures.provinces.len(), figures.with(Terrain::SEA));
        let lands = Vec::from_iter((0..all).filter(|it| !seas.contains(it)));
        let (ocean, mainland) = (largest(&figures, &seas), largest(&figures, &lands));
        let is_one_sea = 10 * ocean.len() >= 9 * seas.len();
        let by_the_sea = figures
            .steps
            .iter()
            .filter(|steps| ocean.iter().any(|&it| steps[it] <= 2));
        let (least_sea, holds) = match name {
            "lakes" => (9, 100 * seas.len() <= 18 * all),
            "pangaea" => (25, is_one_sea && 10 * mainland.len() >= 9 * lands.len()),
            "inland-sea" => (20, is_one_sea && 2 * by_the_sea.count() > players),
            "continents" => (25, true),
            "archipelago" => (35, true),
            _ => (
                0,
                borders(&world, |it| {
                    it.border.intersects(Border::PASS | Border::IMPASSABLE)
                }) >= 15.0,
            ),
        };
        let case = format!("{name} for {players}: {} of {all} at sea", seas.len());
        assert!(holds && 100 * seas.len() >= least_sea * all, "{case}");
        assert!(
            figures.starts.iter().all(|it| mainland.contains(it)),
            "{case}"
        );
        assert!(
            name == "lakes" || (14 * players..=19 * players).contains(&lands.len()),
            "{case}"
        );
    }
}

const SHAPES: [&str; 6] = [
    "lakes",
    "pangaea",
    "inland-sea",
    "continents",
    "archipelago",
    "highlands",
];

#[test]
fn every_shape_is_fair_and_has_its_amounts() {
    for name in SHAPES {
        [2, 5]
            .into_iter()
            .for_each(|players| has_its_amounts(name, players, 2));
    }
}

#[test]
#[ignore = "takes a minute"]
fn sweep_every_shape_has_its_amounts_at_every_size() {
    for name in SHAPES {
        [2, 4, 6, 9, 14]
            .into_iter()
            .for_each(|players| has_its_amounts(name, players, 10));
    }
}

#[test]
fn a_lone_island_is_on_at_most_one_map_in_three() {
    let has_island = |world: &&World| {
        let figures = Figures::of(world);
        (0..figures.foot.len()).any(|it| {
            figures.foot[it].is_empty() && !figures.provinces[it].terrain.contains(Terrain::SEA)
        })
    };
    let islands = fair_worlds(&usual(6), 30).iter().filter(has_island).count();
    assert!((1..=10).contains(&islands), "{islands}");
}

#[test]
fn without_land_bridges_each_has_an_island() {
    for world in fair_worlds(
        &shaped("archipelago", usual(4).with(|it| it.no_land_bridges = true)),
        3,
    ) {
        let figures = Figures::of(&world);
        let steps = steps_from(&figures.foot, figures.starts[0]);
        assert!(
            figures.starts[1..]
                .iter()
                .all(|&it| steps[it] == usize::MAX)
        );
    }
}

#[test]
fn an_ocean_may_be_too_much_for_its_nations_and_the_host_is_told() {
    for name in ["continents", "archipelago"] {
        let constraints = shaped(
            name,
            roster(
                Game::Dom6,
                6,
                &[Home::Sea, Home::Island, Home::Cave, Home::Coast],
            ),
        );
        let world = generate(&constraints, Seed(1), &Default::default()).unwrap();
        assert_eq!(
            Figures::of(&world).misses(&constraints),
            ["territory", "dry_share"],
            "{name}"
        );
        assert!(shortfalls(&world, &constraints, None).iter().any(|it| {
            it.with_flags()
                .contains("more sea than the sea nations' share")
        }));
    }
}

#[test]
fn amounts_are_met_or_the_host_is_told() {
    let asked = usual(6).with(|it| {
        (it.forest, it.waste, it.farm, it.rivers, it.ranges) =
            (Some(50), Some(0), Some(5), Some(15), Some(14))
    });
    for world in fair_worlds(&asked, 4) {
        let found = [
            (cover(&world, Terrain::FOREST), 50.0),
            (cover(&world, Terrain::FARM), 5.0),
            (borders(&world, |it| it.flow.is_some()), 15.0),
            (
                borders(&world, |it| it.border.contains(Border::MOUNTAINS)),
                14.0,
            ),
        ];
        assert!(
            found.iter().all(|it| (it.0 - it.1).abs() <= 3.0),
            "{found:?}"
        );
        assert_eq!(
            (
                cover(&world, Terrain::WASTE),
                shortfalls(&world, &asked, None).len()
            ),
            (0.0, 0)
        );
    }
    let mut asked = usual(2).with(|it| it.forest = Some(0));
    asked.starts[0].likes = Terrain::FOREST;
    let said = shortfalls(
        &generate(&asked, Seed(1), &Default::default()).unwrap(),
        &asked,
        None,
    );
    assert!(
        said[0].with_flags().starts_with("--forest 0 came out at "),
        "{said:?}"
    );
}

#[test]
fn biomes_heat_and_cold_change_the_terrain() {
    let world = |change: &dyn Fn(&mut Options)| {
        let mut constraints = usual(5).with(change);
        constraints.options.settle_climate();
        fair_worlds(&constraints, 1).remove(0)
    };
    for (biome, kind, least, bit) in [
        (Biome::Ice, Terrain::WASTE, 17.0, Terrain::COLDER),
        (Biome::Desert, Terrain::WASTE, 32.0, Terrain::WARMER),
        (Biome::Jungle, Terrain::FOREST, 40.0, Terrain::WARMER),
        (Biome::Fen, Terrain::SWAMP, 27.0, Terrain::FRESH_WATER),
    ] {
        let world = world(&|it| it.biome = Some(biome));
        assert!(
            cover(&world, kind) >= least && cover(&world, bit) >= 10.0,
            "{biome:?}"
        );
    }
    assert!(cover(&world(&|it| (it.hot, it.cold) = (90, 0)), Terrain::WASTE) > 15.0);
    assert!(cover(&world(&|it| (it.hot, it.cold) = (0, 90)), Terrain::FARM) < 12.0);
}

#[test]
fn half_of_an_ice_world_is_colder_and_the_starts_share_it() {
    for (players, mirror) in [(2, true), (5, false), (8, false)] {
        let mut constraints =
            usual(players).with(|it| (it.biome, it.mirror) = (Some(Biome::Ice), mirror));
        constraints.options.settle_climate();
        for world in fair_worlds(&constraints, 2) {
            assert!(cover(&world, Terrain::COLDER) >= 50.0);
            let scorer = FairnessScorer::of(&world, &constraints, LayoutLimits::of(&constraints));
            let reach = Reach::from(&scorer.walk, &scorer.starts);
            let provinces = world.planes[0].provinces.iter().enumerate();
            let colder = Vec::from_iter(
                provinces
                    .filter(|(_, it)| it.is(Terrain::COLDER))
                    .map(|(at, _)| at),
            );
            let (colder, reach) = (&colder, &reach);
            let own = |start: usize| {
                colder
                    .iter()
                    .filter(move |&&it| (reach.nearest[it] >> start) & 1 == 1)
            };
            let share = |start| {
                own(start)
                    .map(|&it| 1.0 / reach.nearest[it].count_ones() as f32)
                    .sum()
            };
            let shares: Vec<f32> = (0..players).map(share).collect();
            assert!(
                shares.iter().all(|a| shares.iter().all(|b| a - b <= 1.5)),
                "{shares:?}"
            );
            assert!(colder.iter().all(|&it| reach.steps[it] > 0));
            let in_ring = |start| own(start).filter(|&&it| reach.steps[it] == 1).count();
            assert!((0..players).all(|it| in_ring(it) == 2));
        }
    }
}

#[test]
fn hot_wastes_alone_look_like_deserts_and_only_in_dominions_6() {
    for game in [Game::Dom5, Game::Dom6] {
        let mut constraints = usual(6);
        constraints.game = game;
        let world = fair_worlds(&constraints, 1).remove(0);
        for province in &world.planes[0].provinces {
            let is_desert =
                game == Game::Dom6 && province.is(Terrain::WASTE) && province.zone() == Zone::Hot;
            assert_eq!(province.is(Terrain::DESERT_LOOK), is_desert);
        }
        assert_eq!(
            cover(&world, Terrain::DESERT_LOOK) > 0.0,
            game == Game::Dom6
        );
    }
}

#[test]
fn a_sketch_is_followed() {
    let drawings: [fn(f32, f32) -> bool; 3] = [
        |x, y| (0.04..0.2).contains(&(x * x + y * y)),
        |x, y| x.abs().min(y.abs()) < 0.14 && x.abs().max(y.abs()) < 0.45,
        |x, y| (x.abs() - 0.26) * (x.abs() - 0.26) + 0.4 * y * y < 0.04,
    ];
    for is_land in drawings {
        let colour =
            |at: u32| match is_land((at % 40) as f32 / 39.0 - 0.5, (at / 40) as f32 / 29.0 - 0.5) {
                true => [0, 200, 0],
                false => [0, 0, 255],
            };
        let picture = Grid {
            size: Size::new(40, 30),
            cells: (0..1200).map(colour).collect(),
        };
        let constraints = Constraints {
            shape: Shape::sketched("sketch", &picture).unwrap(),
            ..usual(6)
        };
        let found = likeness(&fair_worlds(&constraints, 1)[0], &constraints);
        assert!(found >= Some(85), "{found:?}");
    }
}

#[test]
fn any_steps_give_a_world_or_a_refusal() {
    let mut random = Seed(14).stream();
    let mut pick = |words: &[&'static str]| *random.pick(words).unwrap();
    let mut made = 0;
    for seed in 0..12 {
        let (sea, parts) = (pick(&["0", "20", "60"]), pick(&["2", "40", "'players'"]));
        let mut text = format!(
            "sea = {sea}\nparts = {parts}\nisles = {}\nsea-on-top = {}\n",
            pick(&["0", "3"]),
            pick(&["true", "true", "false"])
        );
        for _ in 0..2 {
            let (action, place) = (
                pick(&["raise", "sink", "wall"]),
                pick(&["spots", "line", "inlets", "edges", "borders", "ripples"]),
            );
            text += &format!(
                "[[step]]\ndo = '{action}'\nwhere = '{place}'\nsize = {}\nheight = {}\n",
                pick(&["1", "30", "200"]),
                pick(&["0", "1", "100"])
            );
        }
        let constraints = Constraints {
            shape: Shape::read(&Source::plain("s.toml", text.clone())).unwrap(),
            ..usual(2)
        };
        if let Ok(world) = generate(&constraints, Seed(seed), &Default::default()) {
            assert_eq!(
                super::survey::geometry_misses(&world.planes[0]),
                [""; 0],
                "{text}"
            );
            made += 1;
        }
    }
    assert!(made >= 10, "{made}");
}
