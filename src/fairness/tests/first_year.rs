//! The first year's figures on maps that are small enough to count by eye.

use crate::fairness::{Fairness, Figure, Figures, Homelands, Lineup, Strictness, Targets};
use crate::game::{Game, Team};
use crate::map::{Guardians, Map};
use crate::mapfile::ProvinceNumber;
use crate::options::ThroneLayout;

const THRONE: u32 = 1 << 24;

/// Provinces 1 to `length` in a row.
fn row(length: u32, more: &str) -> Map {
    let links = (1..length).map(|it| format!("#neighbour {it} {}\n", it + 1));
    Map::from_text(&(String::from_iter(links) + more), Game::Dom5)
}

fn figures(map: &Map, guardians: &Guardians) -> Figures {
    Fairness::measure(map, guardians, &Homelands::default(), Targets::ANY_MAP).figures
}

#[test]
fn a_place_is_a_wall_from_a_threat_of_1500_and_its_prize_is_then_not_early() {
    let map = row(9, "#start 1\n#start 9\n#gate 3 1");
    let guarded_by = |threat| Guardians {
        threats: [(ProvinceNumber(3), threat)].into(),
        rewards: [(ProvinceNumber(3), 4.0)].into(),
        ..Guardians::default()
    };
    let of = |it: Figures| {
        (
            it.open_ring,
            it.open_territory,
            it.early_reward,
            it.hard_gates,
        )
    };
    assert_eq!(
        of(figures(&map, &guarded_by(1499.0))),
        (Some(0), Some(1.0), Some(4.0), Some(0))
    );
    assert_eq!(
        of(figures(&map, &guarded_by(1500.0))),
        (Some(1), Some(3.0), Some(0.0), Some(1))
    );
}

#[test]
fn what_lies_between_teammates_is_not_contested() {
    let starts =
        format!("#start 1\n#start 5\n#start 9\n#terrain 3 {THRONE}\n#terrain 7 {THRONE}\n");
    let guardians = Guardians {
        great_prizes: [ProvinceNumber(3)].into(),
        ..Guardians::default()
    };
    let of = |text: &str| {
        let it = figures(&row(9, text), &guardians);
        (
            it.contested_thrones,
            it.own_thrones,
            it.great_prizes,
            it.rush_spread,
        )
    };
    assert_eq!(of(&starts), (Some(1.0), Some(0), Some(0), Some(1)));
    let teams = starts + "#teamstart 1 0\n#teamstart 5 0\n#teamstart 9 1";
    assert_eq!(of(&teams), (Some(0.5), Some(1), Some(1), Some(1)));
}

#[test]
fn an_island_start_sails_over_its_ring_in_one_step() {
    let figures = figures(
        &row(7, "#start 1\n#start 7\n#terrain 2 4"),
        &Guardians::default(),
    );
    // The island has 1, 3 and 4, and the other start 5, 6 and 7.
    assert_eq!((figures.territory, figures.sail_min), (Some(1.0), Some(5)));
}

#[test]
fn each_column_and_lineup_has_its_own_limits() {
    let limit = |targets: Targets, teams: &[Option<u8>], figure| {
        let teams = teams.iter().map(|it| it.map(Team));
        targets
            .limits(Lineup::new(teams.clone(), teams.count()))
            .of(figure)
    };
    let [strict, mixed, loose] =
        [Strictness::Strict, Strictness::Mixed, Strictness::Loose].map(|column| Targets {
            column,
            ..Targets::ANY_MAP
        });
    let tournament = Targets {
        is_tournament: true,
        ..mixed
    };
    let columns =
        |figure| [strict, mixed, loose, tournament].map(|it| limit(it, &[None; 8], figure));
    assert_eq!(columns(Figure::Territory), [1.1, 1.25, 1.25, 1.05]);
    assert_eq!(columns(Figure::LandTerritory), [1.1, 1.1, 1.15, 1.05]);
    assert_eq!(columns(Figure::OwnThrones), [0.0, 1.0, 1.0, 0.0]);
    assert_eq!(columns(Figure::DryShare), [1.25, 1.5, 1.5, 1.5]);

    let rush = |teams: &[Option<u8>]| limit(strict, teams, Figure::RushSpread);
    assert_eq!([rush(&[None; 12]), rush(&[None; 13])], [1.0, 2.0]);
    assert_eq!(rush(&[0, 0, 1, 1].map(Some)), f64::MAX);
    let one_against_seven = [0, 1, 1, 1, 1, 1, 1, 1].map(Some);
    assert_eq!(
        limit(strict, &one_against_seven, Figure::OwnThrones),
        f64::MAX
    );
    assert_eq!(
        limit(strict, &one_against_seven, Figure::ContestedThrones),
        0.25
    );
    let at_home = Targets {
        throne_layout: ThroneLayout::Home,
        ..strict
    };
    assert_eq!(limit(at_home, &[None; 8], Figure::ContestedThrones), 0.0);
}
