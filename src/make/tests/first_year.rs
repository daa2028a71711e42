//! What a host can ask of the first year, and the rules that no figure shows.

use std::collections::BTreeSet;

use super::worlds;
use crate::fairness::{Fairness, StartKind};
use crate::game::{Route, Terrain};
use crate::make::Draft;
use crate::mapfile::ProvinceNumber;

fn fair_worlds(settings: &[(&str, &str)], seeds: u64) -> Vec<Draft> {
    let drafts = worlds(settings, seeds);
    for draft in &drafts {
        assert_eq!(
            draft.fairness.missed,
            [],
            "{settings:?}, seed {}",
            draft.seed
        );
    }
    drafts
}

fn measure(draft: &Draft, start: ProvinceNumber, name: &str) -> f64 {
    let measure = Fairness::measures().into_iter().find(|it| it.name == name);
    let own = draft.fairness.starts.iter().find(|it| it.province == start);
    own.unwrap().value(measure.unwrap()).unwrap()
}

fn starts_of(draft: &Draft, kind: StartKind) -> Vec<ProvinceNumber> {
    let map = &draft.filled.map;
    let starts = map.starts.iter().map(|it| it.province);
    Vec::from_iter(starts.filter(|&it| StartKind::in_figures(map, it) == Some(kind)))
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

#[test]
fn duels_differ_unless_the_host_sets_the_size() {
    let distances = |settings| {
        let drafts = fair_worlds(settings, 12).into_iter();
        BTreeSet::from_iter(drafts.filter_map(|it| it.fairness.figures.rival_min))
    };
    assert_eq!(distances(&[("players", "2")]), [4, 5, 6].into());
    assert_eq!(
        distances(&[("players", "2"), ("provinces-per-player", "16")]),
        [4].into()
    );
}

#[test]
fn the_distance_is_that_between_enemies_and_brings_its_land() {
    for (teams, steps) in [("0", 5), ("0", 6), ("2", 4), ("2", 6)] {
        let settings = [
            ("players", "4"),
            ("teams", teams),
            ("distance", &steps.to_string()),
        ];
        for Draft { filled, .. } in fair_worlds(&settings, 2) {
            let map = &filled.map;
            let starts = || map.starts.iter().map(|it| it.province);
            let to_enemy = |start| {
                let all = map.steps_from(start, Route::Any);
                let enemies = starts().filter(move |&it| map.are_enemies(start, it));
                enemies.map(move |it| all[it.index()])
            };
            assert_eq!(starts().flat_map(to_enemy).min(), Some(steps));
            assert_eq!(map.provinces.len() > 4 * 16, steps > 4);
        }
    }
}

#[test]
fn each_side_has_one_throne_at_home_and_the_rest_are_contested() {
    let settings = [
        ("players", "4"),
        ("thrones", "6"),
        ("throne-layout", "home"),
    ];
    for draft in fair_worlds(&settings, 3) {
        let own = starts_of(&draft, StartKind::Land).into_iter();
        assert_eq!(
            Vec::from_iter(own.map(|it| measure(&draft, it, "own_thrones"))),
            [1.0; 4]
        );
        assert_eq!(draft.fairness.figures.contested_thrones, Some(2.0 / 6.0));
    }
}

#[test]
fn thrones_in_the_centre_lie_within_the_circle_of_starts() {
    for draft in fair_worlds(&[("players", "6"), ("throne-layout", "centre")], 3) {
        let (map, plane) = (
            &draft.filled.map,
            &draft.abridged.world.as_ref().unwrap().planes[0],
        );
        let out = |it: ProvinceNumber| {
            let centre = plane.provinces[it.index()].centre.middle();
            f64::from(plane.frame.distance(plane.frame.middle(), centre))
        };
        let starts = Vec::from_iter(map.starts.iter().map(|it| out(it.province)));
        let radius = mean(starts.iter().copied());
        assert!(
            starts.iter().all(|it| (it / radius - 1.0).abs() < 0.25),
            "{starts:?}"
        );
        let thrones = Vec::from_iter(map.thrones().map(|it| out(it.number) / radius));
        assert!(mean(thrones.iter().copied()) < 0.65, "{thrones:?}");
    }
}

#[test]
fn nobody_has_a_throne_hidden_in_caves_or_open_water() {
    let settings = [("players", "6"), ("sea-starts", "1"), ("cave-starts", "1")];
    for draft in fair_worlds(&settings, 6) {
        let (map, on_foot) = (&draft.filled.map, &draft.fairness.on_foot);
        assert_eq!(
            measure(
                &draft,
                starts_of(&draft, StartKind::CavePlane)[0],
                "own_thrones"
            ),
            0.0
        );
        for throne in map.thrones().filter(|it| it.is(Terrain::SEA)) {
            assert!(throne.walkable.iter().any(|&it| !map[it].is(Terrain::SEA)));
        }
        let above = on_foot.totals(map, |it| f64::from(it.plane == 0));
        let on_land = starts_of(&draft, StartKind::Land);
        let above = on_foot
            .starts
            .iter()
            .zip(above)
            .filter(|(it, _)| on_land.contains(it));
        assert!(crate::fairness::ratio(above.map(|(_, share)| share)) <= 1.1);
    }
}

#[test]
fn an_island_nation_has_a_territory_and_no_enemy_within_a_short_sail() {
    for draft in fair_worlds(&[("era", "ma"), ("nations", "Phaeacia,Ulm,Man,Pythium")], 3) {
        let island = starts_of(&draft, StartKind::Island)[0];
        assert!(measure(&draft, island, "territory") > 10.0);
        assert!(draft.fairness.figures.sail_min >= Some(4));
    }
}

#[test]
fn hard_places_guard_an_ocean_that_the_host_asks_for() {
    for shape in ["pangaea", "archipelago"] {
        for draft in worlds(
            &[("players", "6"), ("sea-starts", "1"), ("shape", shape)],
            3,
        ) {
            let open = |start| measure(&draft, start, "open_territory");
            let on_land = mean(starts_of(&draft, StartKind::Land).into_iter().map(open));
            let capital = starts_of(&draft, StartKind::Sea)[0];
            assert!(
                (1.0 / 1.5..=1.5).contains(&(open(capital) / on_land)),
                "{shape}, seed {}",
                draft.seed
            );
            assert!(measure(&draft, capital, "territory") > 2.0 * on_land);
        }
    }
}

#[test]
fn any_shape_is_one_that_is_fair_to_a_sea_nation() {
    let drafts = fair_worlds(
        &[("players", "5"), ("sea-starts", "1"), ("shape", "any")],
        8,
    );
    let shapes = drafts.into_iter().filter_map(|it| it.abridged.world?.shape);
    assert_eq!(
        Vec::from_iter(BTreeSet::from_iter(shapes)),
        ["highlands", "lakes"]
    );
}

#[test]
fn a_stronger_computer_gets_a_richer_ring_and_is_left_out_of_the_verdict() {
    let settings = [
        ("era", "ma"),
        ("nations", "Ulm,Man,Pythium,Marignon"),
        ("ai", "Pythium:5,Marignon:2"),
        ("ai-bonus", "true"),
    ];
    let drafts = fair_worlds(&settings, 6);
    let gain = |id: usize, name| {
        mean(drafts.iter().map(|draft| {
            let of = |seat: usize| measure(draft, draft.filled.seats[seat].province, name);
            of(id) / of(0).midpoint(of(1))
        }))
    };
    for name in ["ring_income", "ring_resources"] {
        assert!((1.22..1.38).contains(&gain(2, name)), "{}", gain(2, name));
        assert!((0.92..1.08).contains(&gain(3, name)), "{}", gain(3, name));
    }
    assert!(
        drafts
            .iter()
            .all(|it| it.fairness.figures.ring_income > Some(1.15))
    );
}
