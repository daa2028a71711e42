//! Placement on small maps, with libraries of a few scripts.

mod mirror;

use std::collections::BTreeMap;

use super::{FillInputs, Plan, populate, seat_on_new_starts};
use crate::base::rng::Seed;
use crate::base::source::Source;
use crate::fairness::Homelands;
use crate::fairness::{Fairness, StartDistances, Targets};
use crate::game::{Game, Route, Tables, Terrain};
use crate::gan::TakenUniques;
use crate::library::Library;
use crate::map::Map;
use crate::mapfile::ProvinceNumber;
use crate::options::Options;
use crate::players::{RequestedPlayers, Roster, Seat, Seats};

/// A square grid that wraps both ways, numbered row by row, followed by `more`.
pub(super) fn grid(side: u32, more: &str) -> Map {
    let number = |x: u32, y: u32| y % side * side + x % side + 1;
    let links = |cell| {
        let (x, y) = (cell % side, cell / side);
        format!(
            "#neighbour {0} {1}\n#neighbour {0} {2}\n",
            number(x, y),
            number(x + 1, y),
            number(x, y + 1)
        )
    };
    Map::from_text(
        &((0..side * side).map(links).collect::<String>() + more),
        Game::Dom5,
    )
}

pub(super) fn library(files: &[(&str, &str)]) -> Library {
    let library = Library::load(
        &[files
            .iter()
            .map(|(name, text)| Source::decode(*name, text.as_bytes()))
            .collect()],
        false,
    );
    assert!(library.rejected.is_empty(), "{:?}", library.diagnostics);
    library
}

fn plan(map: &Map, library: &Library, percent: u32, seed: u64) -> Plan {
    let tables = &Tables::built_in(map.game);
    let options = &Options {
        percent,
        ..Options::default()
    };
    let inputs = FillInputs {
        stock: &Default::default(),
        targets: crate::fairness::Targets::ANY_MAP,
        stop: &Default::default(),
        scripts: &library.scripts,
        gods: &[],
        demands: &[],
        resources: &library.resources,
        tables,
        options,
    };
    populate(
        map,
        &[],
        &crate::map::Guardians::default(),
        TakenUniques::default(),
        inputs,
        Seed(seed),
    )
    .unwrap()
}

fn labels(plan: &Plan) -> BTreeMap<u32, &str> {
    plan.parts()
        .map(|(script, part)| (part.province.0, script.label()))
        .collect()
}

const TWO_FILLERS: [(&str, &str); 2] = [("One_M.gan", "#unrest 1"), ("Two_M.gan", "#unrest 2")];

#[test]
fn starts_their_neighbours_thrones_and_the_authors_provinces_are_left_alone() {
    let map = grid(
        4,
        "#start 6\n#terrain 16 16777216\n#setland 1\n#owner 5\n#setland 3\n#population 9",
    );
    let open: Vec<_> = plan(&map, &library(&TWO_FILLERS), 100, 1)
        .candidates
        .iter()
        .map(|candidate| candidate.province.0)
        .collect();
    assert_eq!(open, [3, 4, 8, 9, 11, 12, 13, 14, 15]);
}

#[test]
fn a_script_never_lies_next_to_itself_or_more_often_than_it_may() {
    let library = library(&[
        ("Often_M.gan", "#lab"),
        ("Thrice_M.gan", "@MAX 3\n#lab"),
        ("Once.gan", "#lab"),
    ]);
    let map = grid(8, "");
    for seed in 0..20 {
        let plan = plan(&map, &library, 100, seed);
        let labels = labels(&plan);
        let count = |label| labels.values().filter(|&&it| it == label).count();
        assert!(
            count("Once") == 1 && count("Thrice") == 3 && count("Often") >= 13,
            "{labels:?}"
        );
        for (&province, label) in &labels {
            assert!(
                map[ProvinceNumber(province)]
                    .walkable
                    .iter()
                    .all(|other| labels.get(&other.0) != Some(label))
            );
        }
    }
}

#[test]
fn the_one_island_gets_the_island_script() {
    let seas: String = [2, 8, 9, 57]
        .map(|sea| format!("#terrain {sea} 4\n"))
        .concat();
    let library = library(&[TWO_FILLERS[0], TWO_FILLERS[1], ("Isle_IS.gan", "#unrest 3")]);
    for seed in 0..20 {
        assert_eq!(
            labels(&plan(&grid(8, &seas), &library, 10, seed)).get(&1),
            Some(&"Isle")
        );
    }
}

#[test]
fn weight_depth_and_game_steer_the_choice() {
    let library = library(&[
        ("Common_M.gan", "@WEIGHT 30\n#unrest 1"),
        ("Rare_M.gan", "#unrest 1"),
        ("Far_M.gan", "@DEPTH 7..\n#unrest 1"),
        ("Off_M.gan", "@WEIGHT 0\n#unrest 1"),
        ("Later_M.gan", "@GAMES 6\n#unrest 1"),
    ]);
    let map = grid(12, "#start 1");
    let distances = StartDistances::new(&map, Route::Any);
    let mut counts = BTreeMap::<String, f64>::new();
    for seed in 0..200 {
        for (province, label) in labels(&plan(&map, &library, 5, seed)) {
            assert!(label != "Far" || distances.depth(ProvinceNumber(province)) >= Some(7));
            *counts.entry(label.into()).or_default() += 1.0;
        }
    }
    assert_eq!(counts.keys().collect::<Vec<_>>(), ["Common", "Far", "Rare"]);
    assert!(
        (2.4..3.7).contains(&(counts["Common"] / counts["Rare"])),
        "{counts:?}"
    );
}

const FOUR_STARTS: &str = "#start 1\n#start 7\n#start 73\n#start 79";

#[test]
fn guardians_and_gifts_are_evened_out_and_quests_lie_between_the_starts() {
    let (map, library) = (grid(12, FOUR_STARTS), Library::load(&[], true));
    for seed in 0..20 {
        let plan = plan(&map, &library, 10, seed);
        let Fairness {
            figures,
            on_foot: distances,
            ..
        } = Fairness::measure(
            &map,
            &plan.guardians(&map),
            &Homelands::default(),
            Targets::ANY_MAP,
        );
        assert_eq!(plan.parts().count(), 14);
        assert!(
            figures.threat.unwrap() <= 1.2
                && figures.reward.unwrap() <= 1.2
                && figures.gift_spread.unwrap() <= 1.0,
            "{figures:?}"
        );
        let quests: Vec<_> = plan
            .placements
            .iter()
            .filter(|placement| placement.quest().is_some())
            .collect();
        // Only the middle of a square of four starts favours none of them.
        assert!(
            quests.len() == 1 && distances.nearest(quests[0].parts[0].province).len() == 4,
            "seed {seed}"
        );
    }
}

#[test]
fn an_artifact_is_given_once_a_map() {
    let tables = Tables::built_in(Game::Dom5);
    let artifact = tables.items().iter().find(|item| item.artifact).unwrap();
    let library = library(&[(
        "Hoard_M.gan",
        &format!("#commander 19000\n#additem \"{}\"", artifact.name),
    )]);
    let plan = plan(&grid(8, ""), &library, 20, 1);
    let lines = plan.parts().flat_map(|(_, part)| &part.roll.lines);
    assert_eq!(
        (
            plan.placements.len(),
            lines
                .filter(|line| line.args_of("additem").is_some())
                .count()
        ),
        (13, 1)
    );
}

/// On new starts, with options as pairs of name and value.
fn seated(map: &Map, flags: &[(&str, &str)]) -> Vec<Seat> {
    let mut options = Options::default();
    for (name, value) in flags {
        options.set(name, value).unwrap();
    }
    let roster = RequestedPlayers::new(&options, &Tables::built_in(Game::Dom5))
        .unwrap()
        .change(Roster::default(), Seats::New { usual: 2 })
        .unwrap();
    seat_on_new_starts(map, &roster, options.zones(), Seed(1), &Default::default()).unwrap()
}

fn terrain(provinces: &[u32], terrain: Terrain) -> String {
    let line = |it| format!("#terrain {it} {}\n", terrain.bits());
    provinces.iter().map(line).collect()
}

#[test]
fn an_island_nation_takes_an_island_or_else_a_coast() {
    let flags = [("nations", "Phaeacia,Ulm")];
    let map = grid(12, &terrain(&[18, 29, 31, 42], Terrain::SEA));
    assert_eq!(seated(&map, &flags)[0].province, ProvinceNumber(30));
    let map = grid(12, &terrain(&[18, 19], Terrain::SEA));
    let ring = &map[seated(&map, &flags)[0].province].walkable;
    assert!(ring.iter().any(|&it| map[it].is(Terrain::SEA)));
}

#[test]
fn a_nation_starts_by_the_terrain_that_it_likes() {
    let map = grid(12, &terrain(&[29, 30, 41, 42], Terrain::FOREST));
    let seats = seated(&map, &[("nations", "MA Pan,Ulm,Arco")]);
    let ring = &map[seats[0].province].walkable;
    assert!(ring.iter().any(|&it| map[it].is(Terrain::FOREST)));
}

#[test]
fn new_starts_find_the_even_spacing_of_a_grid_and_keep_teams_together() {
    let map = grid(12, "");
    assert_teams_are_together(&map, &seated(&map, &[("players", "6"), ("teams", "2")]));
    assert_teams_are_together(&map, &seated(&map, &[("teams", "3v2")]));
}

fn assert_teams_are_together(map: &Map, seats: &[Seat]) {
    for seat in seats {
        let steps = map.steps_from(seat.province, Route::Any);
        let others = seats.iter().filter(|other| other.province != seat.province);
        let nearest = others.min_by_key(|other| {
            (
                steps[other.province.index()],
                other.player.start.team == seat.player.start.team,
            )
        });
        assert_eq!(nearest.unwrap().player.start.team, seat.player.start.team);
        assert!(steps[nearest.unwrap().province.index()] >= 4);
    }
}

const TWO_REGIONS: &str = "-- semirandom provinces, land norse Askeby: 1 2 3 4 5 6 7 8\n\
    -- semirandom provinces, land greek Argos: 9 10 11 12 13 14 15 16";

#[test]
fn a_script_keeps_to_its_cultures_region_and_a_plain_one_speaks_its_tongue() {
    let library = library(&[
        ("Hall.gan", "@THEME undead norse\n#lab"),
        ("Shrine.gan", "@THEME greek\n#lab"),
        ("Mere.gan", "@RANDOM landname MERE"),
        ("MERE_DATA1.txt", "@IN norse: Tarn\n@in Greek roman: Limne"),
    ]);
    for seed in 0..20 {
        let plan = plan(&grid(4, TWO_REGIONS), &library, 100, seed);
        assert_eq!(plan.placements.len(), 3);
        for (script, part) in plan.parts() {
            let found = part.roll.land_name().unwrap_or(script.label());
            let is_norse = ["Hall", "Tarn"].contains(&found);
            assert_eq!(is_norse, part.province.0 <= 8, "{found}");
        }
    }
}

#[test]
fn a_script_goes_abroad_where_nothing_else_would_fill_the_map() {
    let library = library(&[("Oni_M.gan", "@THEME japanese\n@MAX 3\n#lab")]);
    let plan = plan(&grid(4, TWO_REGIONS), &library, 100, 1);
    assert_eq!(plan.placements.len(), 3);
}
