//! Garrisons on small grids.

use std::collections::{BTreeMap, BTreeSet};

use super::army::Army;
use super::{garrison_gap, garrison_provinces, post_garrisons};
use crate::base::rng::Seed;
use crate::fairness::{ratio, within};
use crate::game::{Era, Game, Route, Tables, Terrain};
use crate::gan::{RollContext, TakenUniques};
use crate::library::Library;
use crate::map::{Garrison, Guardians, HARD, Map, people};
use crate::mapfile::{MapFile, ProvinceNumber};
use crate::options::Options;
use crate::populate::tests::{grid, library};
use crate::populate::{FillInputs, PostedGarrison};
use crate::tests::LIBRARY;

const FOUR_STARTS: &str = "#start 1\n#start 6\n#start 51\n#start 56\n";
const SPEARS: &str = "@GARRISON\n#poptype 48\n#commander 34\n#units 10 38";

/// The garrisons, and the warning if there is one.
fn post(
    map: &Map,
    library: &Library,
    existing: &Guardians,
    settings: &[(&str, &str)],
    seed: u64,
) -> (Vec<PostedGarrison>, Option<String>) {
    let mut options = Options::default();
    for (name, value) in settings {
        options.set(name, value).unwrap();
    }
    let inputs = FillInputs {
        stock: &Default::default(),
        targets: crate::fairness::Targets::ANY_MAP,
        scripts: &library.garrisons,
        gods: &[],
        demands: &[],
        resources: &library.resources,
        tables: &Tables::built_in(map.game),
        options: &options,
        stop: &Default::default(),
    };
    let mut open = garrison_provinces(map);
    open.retain(|it| !existing.threats.contains_key(it));
    let (posted, warning) = post_garrisons(map, &open, existing, inputs, Seed(seed));
    (posted, warning.map(|it| it.with_flags()))
}

/// Weighs the lines as they would be read from a map.
fn weighed(map: &Map, posted: &[PostedGarrison]) -> BTreeMap<ProvinceNumber, Garrison> {
    let mut text = String::new();
    for it in posted {
        text += &format!("#land {}\n", it.province);
        text.extend(it.lines.iter().map(|line| format!("{line}\n")));
    }
    let file = MapFile::read("a.map", text.into_bytes());
    Garrison::of_map(&[file], map, &Tables::built_in(map.game))
}

fn threats(map: &Map, posted: &[PostedGarrison]) -> BTreeMap<ProvinceNumber, f64> {
    let all = weighed(map, posted).into_iter();
    all.map(|(at, it)| (at, it.threat().unwrap())).collect()
}

#[test]
fn every_land_and_sea_has_a_garrison_in_every_game_era_and_climate() {
    use Terrain as T;
    let land = [
        T::empty(),
        T::FARM,
        T::FOREST,
        T::HIGHLAND,
        T::SWAMP,
        T::WASTE,
        T::CAVE,
    ];
    let sea = [T::empty(), T::DEEP, T::FOREST, T::CAVE].map(|it| it | T::SEA);
    assert!(LIBRARY.garrisons.len() >= 40);
    for (game, era) in Game::ALL
        .iter()
        .flat_map(|&game| Era::ALL.map(|era| (game, era)))
    {
        let mut text = String::from("#start 1\n");
        let kinds = (land.iter().chain(&sea))
            .flat_map(|&it| [T::empty(), T::WARMER, T::COLDER].map(|zone| it | zone | T::SMALL));
        for (terrain, number) in kinds.zip(2..) {
            let mask = game.write_terrain(terrain).0;
            text += &format!("#terrain {number} {mask}\n#neighbour 1 {number}\n");
        }
        let map = Map::from_text(&text, game);
        let settings = [("era", era.initials()), ("strength", "brutal")];
        let (posted, warning) = post(&map, &LIBRARY, &Guardians::default(), &settings, 1);
        assert_eq!((posted.len(), warning), (33, None), "{game} {era}");
        for it in &posted {
            assert!(it.script.is_for(game));
            assert!(it.script.header.garrison.as_ref().unwrap().contains(&era));
        }
        for (province, garrison) in weighed(&map, &posted) {
            let terrain = map[province].terrain;
            assert!(!garrison.is_guessed && garrison.reward(terrain) == 0.0);
            assert!(garrison.people_needed() <= people(terrain));
        }
    }
}

#[test]
fn only_the_games_own_independents_within_two_steps_are_replaced() {
    let text = "#start 1\n#terrain 2 16777216\n#setland 3\n#commander 34\n#land 11\n#setland 10\n#poptype 71";
    let (map, library) = (grid(10, text), library(&[("Spears.gan", SPEARS)]));
    let (posted, _) = post(&map, &library, &Guardians::default(), &[], 1);
    let provinces = Vec::from_iter(posted.iter().map(|it| it.province.0));
    assert_eq!(provinces, [9, 10, 12, 20, 21, 81, 91, 92, 100]);
    for it in &posted {
        let has_people = it.lines.iter().any(|it| it.args_of("poptype").is_some());
        assert_eq!(has_people, it.province.0 != 10, "the author's people stay");
    }
}

#[test]
fn garrisons_follow_the_people_and_the_strength_and_are_never_hard() {
    // A large farm, and a small waste.
    let map = grid(10, "#start 1\n#terrain 2 258\n#terrain 10 65");
    let mut before = [0.0; 3];
    for strength in ["easy", "normal", "hard", "brutal"] {
        let settings = [("strength", strength)];
        let (posted, _) = post(&map, &LIBRARY, &Guardians::default(), &settings, 1);
        let threats = threats(&map, &posted);
        let now @ [waste, plain, farm] = [10, 11, 2].map(|it| threats[&ProvinceNumber(it)]);
        assert!(waste < plain && plain < farm && farm < HARD, "{now:?}");
        assert!(waste > before[0] && plain > before[1], "{now:?}");
        assert!(strength != "normal" || (950.0..1050.0).contains(&plain));
        before = now;
    }
}

#[test]
fn rings_and_territories_are_even_despite_places_and_a_larger_ring() {
    let map = grid(10, &format!("{FOUR_STARTS}#neighbour 1 12\n#terrain 7 258"));
    let places = [(3, 5000.0), (8, 4200.0), (53, 4600.0), (58, 4300.0)];
    let existing = Guardians {
        threats: places.map(|(at, it)| (ProvinceNumber(at), it)).into(),
        ..Guardians::default()
    };
    for (strength, seed) in ["easy", "normal", "hard", "brutal"].into_iter().zip(1..) {
        let (posted, _) = post(&map, &LIBRARY, &existing, &[("strength", strength)], seed);
        let mut all = existing.clone();
        all.threats.extend(threats(&map, &posted));
        assert!(posted.iter().all(|it| all.threats[&it.province] < HARD));
        let ring = |start| within(&map, start, Route::Foot, 1).into_iter();
        let sum = |start| ring(start).map(|it| all.threats[&it.number]).sum();
        let rings = ratio(map.starts.iter().map(|it| sum(it.province)));
        assert!(rings <= 1.04, "{strength}: {rings}");
        assert_eq!(garrison_gap(&map, &all), 0.0, "{strength}");
    }
    assert!(garrison_gap(&map, &existing) > 0.0);
}

#[test]
fn rings_have_a_like_mix_of_troops_but_not_the_same_peoples() {
    let (map, tables) = (grid(10, FOUR_STARTS), Tables::built_in(Game::Dom5));
    for seed in 1..=10 {
        let (posted, _) = post(&map, &LIBRARY, &Guardians::default(), &[], seed);
        let (mut mixes, mut peoples) = (Vec::new(), BTreeSet::new());
        for start in &map.starts {
            let ring = &map[start.province].walkable;
            let own = Vec::from_iter(posted.iter().filter(|it| ring.contains(&it.province)));
            let mix = |it: &&PostedGarrison| {
                let roll = crate::gan::Expansion {
                    lines: it.lines.clone(),
                    garrison: weighed(&map, &posted)[&it.province].clone(),
                    ..Default::default()
                };
                Army::new(roll, &tables).unwrap().mix()
            };
            let all = Vec::from_iter(own.iter().map(mix));
            mixes.push([0, 1, 2].map(|arm| all.iter().map(|it| it[arm] / 4.0).sum::<f64>()));
            peoples.insert(BTreeSet::from_iter(own.iter().map(|it| it.script.label())));
        }
        for (one, other) in mixes
            .iter()
            .flat_map(|one| mixes.iter().map(move |it| (one, it)))
        {
            let is_like = (0..3).all(|arm| one[arm] - other[arm] < 0.15);
            assert!(is_like, "seed {seed}: {mixes:?}");
        }
        assert!(peoples.len() >= 3 && peoples.iter().all(|it| it.len() >= 3));
    }
}

#[test]
fn an_army_keeps_its_proportions_and_stays_below_the_limit() {
    // Militia have a might of 12, and an elephant 215.
    let text = "@GARRISON\n#poptype 68\n#commander 34\n#units 20 30\n#units 1 150";
    let (library, tables) = (library(&[("A.gan", text)]), Tables::built_in(Game::Dom5));
    let uniques = TakenUniques::default();
    let context = RollContext::bare(&tables, &library.resources, &uniques);
    let roll = library.garrisons[0].expand(context, &mut Seed(1).stream());
    let army = Army::new(roll, &tables).unwrap();
    let resized = |threat, limit| {
        let mut army = army.clone();
        army.resize(threat, limit);
        let threat = army.threat();
        let lines = army.into_lines();
        let counts = lines
            .iter()
            .filter_map(|it| it.args_of("units")?[0].number());
        (Vec::from_iter(counts), threat)
    };
    assert_eq!(resized(932.0, HARD), (vec![40, 2], 932.0));
    assert_eq!(resized(940.0, HARD), (vec![41, 2], 944.0));
    assert_eq!(resized(940.0, 944.0), (vec![40, 2], 932.0));
    assert_eq!(resized(10.0, HARD), (vec![1, 1], 249.0));
}

#[test]
fn provinces_that_nothing_fits_are_told_of() {
    let mage = "@GARRISON\n#poptype 31\n#commander 406\n#mag_water 9\n#mag_air 9\n#units 1 176";
    let library = library(&[("Spears.gan", SPEARS), ("Mage_SEA.gan", mage)]);
    let map = grid(10, "#start 1\n#terrain 2 4\n#terrain 3 4096");
    let (posted, warning) = post(&map, &library, &Guardians::default(), &[], 1);
    assert_eq!(posted.len(), 10);
    let warning = warning.unwrap();
    assert!(
        warning.starts_with("no garrison fits 2 provinces (2"),
        "{warning}"
    );
}
