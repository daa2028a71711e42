//! Each flag on a small map where it must and must not hold.

use super::{Flag, FlagGroup, Flags, Map};
use crate::game::Game;
use crate::options::Options;

/// The provinces of `map` that a script with `codes` fits.
fn fitting(codes: &str, map: &str, game: Game) -> Vec<u32> {
    let map = Map::from_text(map, game);
    let flags: Flags = codes
        .split(' ')
        .map(|code| Flag::named(code).unwrap())
        .collect();
    let fits = |province| {
        flags
            .fit(Flags::holding(&map, province, Options::default().zones()))
            .is_ok()
    };
    map.playable()
        .filter(|province| fits(province))
        .map(|province| province.number.0)
        .collect()
}

fn terrains(masks: &[u64]) -> String {
    masks
        .iter()
        .zip(1..)
        .map(|(mask, number)| format!("#terrain {number} {mask}\n"))
        .collect()
}

fn linked(masks: &[u64], links: &[(u32, u32)]) -> String {
    links.iter().fold(terrains(masks), |text, (a, b)| {
        text + &format!("#neighbour {a} {b}\n")
    })
}

#[test]
fn each_flag_of_a_bit_holds_for_that_bit_alone_in_each_game() {
    // Province n has bit n - 1. The columns are Dominions 3, 4, 5 and 6.
    let map = terrains(&(0..24).map(|bit| 1 << bit).collect::<Vec<_>>());
    let same = |bit: u32| [(); 4].map(|()| vec![bit]);
    let expected = [
        ("S", same(0)),
        ("L", same(1)),
        ("SEA", same(2)),
        ("WTR", same(3)),
        ("SWP", same(5)),
        ("WST", same(6)),
        ("FST", same(7)),
        ("FRM", same(8)),
        ("MST", same(10)),
        ("CAV", same(12)),
        ("FS", same(13)),
        ("AS", same(14)),
        ("WS", same(15)),
        ("ES", same(16)),
        ("SS", same(17)),
        ("DS", same(18)),
        ("NS", same(19)),
        ("MNT", [vec![4], vec![4], vec![4, 22], vec![4, 23]]),
        ("GS", [vec![], vec![], vec![], vec![20]]),
        ("BS", [vec![20], vec![20], vec![20], vec![21]]),
        ("PS", [vec![21], vec![21], vec![21], vec![22]]),
        ("EMT", [vec![22], vec![22], vec![22], vec![23]]),
    ];
    for (code, by_game) in &expected {
        for (game, bits) in Game::ALL.into_iter().zip(by_game) {
            let provinces: Vec<_> = bits.iter().map(|bit| bit + 1).collect();
            assert_eq!(fitting(code, &map, game), provinces, "{code} in {game}");
        }
    }
    assert_eq!(
        Flag::all()
            .filter(|flag| flag.group() == FlagGroup::Feature)
            .count(),
        13
    );
}

#[test]
fn plain_and_normal_are_the_absence_of_the_others() {
    let map = terrains(&[0, 128, 1, 2, 1 << 22, 4096, 4]);
    assert_eq!(fitting("PLN", &map, Game::Dom4), [1, 3, 4, 5]);
    assert_eq!(fitting("PLN", &map, Game::Dom5), [1, 3, 4]);
    assert_eq!(fitting("N", &map, Game::Dom5), [1, 2, 5]);
}

#[test]
fn sea_and_caves_are_strict() {
    let map = terrains(&[
        128,
        4 + 128,
        4 + 2048,
        4096 + 128,
        4096 + (1 << 36),
        4096 + 4,
    ]);
    for (codes, provinces) in [
        ("R", vec![1]),
        ("FST", vec![1]),
        ("SEA", vec![2, 3]),
        ("SEA FST", vec![2]),
        ("DEP", vec![3]),
        ("CAV", vec![4]),
        ("CAV FST", vec![1, 4]),
        ("SEA CAV", vec![6]),
    ] {
        assert_eq!(fitting(codes, &map, Game::Dom6), provinces, "{codes}");
    }
}

#[test]
fn flags_of_one_group_are_alternatives_and_all_groups_must_hold() {
    let map = terrains(&[16 + 1, 128 + 1, 128, 32 + 1]);
    assert_eq!(fitting("MNT FST S", &map, Game::Dom3), [1, 2]);
}

#[test]
fn climate_follows_latitude_unless_a_bit_says_otherwise() {
    let zones = |map: &str, game| ["HOT", "TMP", "CLD"].map(|code| fitting(code, map, game));
    assert_eq!(
        zones(&terrains(&[0; 4]), Game::Dom3),
        [vec![1], vec![2, 3], vec![4]]
    );
    let map = terrains(&[0, 1 << 30, 0, 0]);
    assert_eq!(zones(&map, Game::Dom5), [vec![1], vec![3], vec![2, 4]]);
    assert_eq!(zones(&map, Game::Dom6), [vec![1, 2], vec![3], vec![4]]);
}

#[test]
fn patterns_of_land_and_sea() {
    // An island, two seas, a peninsula, a coast, a lake and an inland province.
    let links = [(1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (5, 7)];
    let map = linked(&[0, 4, 4, 0, 0, 4, 0], &links);
    for (code, provinces) in [
        ("IS", vec![1]),
        ("PN", vec![4]),
        ("CO", vec![1, 4, 5]),
        ("LK", vec![6]),
        ("LO", vec![1, 7]),
    ] {
        assert_eq!(fitting(code, &map, Game::Dom3), provinces, "{code}");
    }
}

#[test]
fn patterns_of_mountains() {
    let map = linked(
        &[16, 0, 0, 0, 1 << 22, 16],
        &[(1, 2), (2, 3), (3, 4), (4, 5), (5, 6)],
    );
    assert_eq!(
        (
            fitting("VC", &map, Game::Dom4),
            fitting("VL", &map, Game::Dom4)
        ),
        (vec![1, 6], vec![2, 5])
    );
    assert_eq!(
        (
            fitting("VC", &map, Game::Dom5),
            fitting("VL", &map, Game::Dom5)
        ),
        (vec![1], vec![2, 4])
    );
}

#[test]
fn lost_counts_gates_but_not_closed_borders() {
    let map =
        linked(&[0; 4], &[(1, 2), (2, 3), (3, 4)]) + "#neighbourspec 2 3 4\n#gate 1 7\n#gate 4 7";
    assert_eq!(fitting("LO", &map, Game::Dom6), [2, 3]);
}
