//! `check` on other people's scripts, and with the games' full tables.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use super::report::{brief, brief_one, diagnostics};
use crate::sandbox::Sandbox;

fn shared(path: &str) -> String {
    format!("{}/../shared/data/{path}", env!("CARGO_MANIFEST_DIR"))
}

fn legacy() -> Value {
    Sandbox::new().report(&["check", &shared("legacy"), "--game", "3"])
}

fn with_game_data(sandbox: &Sandbox, game: u8, args: &[&str]) -> Value {
    let data = shared(&format!("inspector/dom{game}"));
    sandbox.report(&[&["check", "--game-data", &data], args].concat())
}

#[test]
#[ignore = "needs ../shared"]
fn the_known_mistakes_of_the_legacy_scripts_are_found() {
    let report = legacy();
    let find = |place: &str| {
        let found = diagnostics(&report)
            .iter()
            .find(|it| brief_one(it) == place);
        found.unwrap_or_else(|| panic!("{place}"))
    };
    for (place, other_line) in [
        ("STAVIS20_49_R_LA_.god:35 error count-too-high", 41),
        ("STAVH23_65_A_LA_.god:58 warning count-too-low", 55),
        ("STAVIS19_19_R_EA_.god:54 warning count-too-low", 51),
        ("STAVIS26_60_R_LA_.god:48 warning count-too-low", 45),
    ] {
        assert_eq!(find(place)["related"][0]["line"], other_line);
    }
    for (place, advice) in [
        (
            "STAVH9_50_A_LA_.god:20 error unclosed-quote",
            "\"Rod of Death\"",
        ),
        (
            "STAVH17_57_A_LA_.god:54 error wrong-arguments",
            "#commander UNIT",
        ),
        (
            "STAVIS44_28_R_MA_.god:57 error wrong-arguments",
            "#units NUMBER UNIT",
        ),
        ("STAVIS2_0_R_EA_.god:31 warning wrong-nation", "write 0"),
        ("STAVIS20_49_R_LA_.god:51 warning wrong-nation", "write 49"),
        ("STAVIS21_49_A_LA_.god:27 warning wrong-nation", "write 49"),
        ("STAVIS38_27_R_MA_.god:27 warning wrong-nation", "write 27"),
        ("STAVIS39_27_R_MA_.god:30 warning wrong-nation", "write 27"),
        ("STAVIS46_35_A_MA_.god:32 warning wrong-nation", "write 35"),
        (
            "STAVIS2_0_R_EA_.god:42 warning unknown-command",
            "#commander",
        ),
        (
            "STAVIS21_49_A_LA_.god:43 warning unknown-command",
            "#commander",
        ),
        (
            "STAVIS10_17_A_EA_.god:7 warning unknown-command",
            "#knownfeature",
        ),
        (
            "STAVIS40_43_R_MA_.god:21 warning unknown-item",
            "Ring of Wizardry",
        ),
        (
            "STAVH4_52_A_LA_.god:58 warning unknown-item",
            "Elixir of Life",
        ),
    ] {
        assert!(
            find(place)["help"].as_str().unwrap().contains(advice),
            "{place}"
        );
    }
}

/// Each of these has been compared with the file and the game's tables. A change calls for the same again.
/// Slots are left out, as they are judged only for the units that the bundled library happens to use.
#[test]
#[ignore = "needs ../shared"]
fn the_legacy_scripts_get_no_other_diagnostics() {
    let mut found = brief(&legacy());
    found.retain(|it| {
        !it.ends_with("no-slot") && !it.ends_with("wrong-comment") && !it.contains(" note ")
    });
    let mut total = 0;
    for (code, count) in [
        ("count-too-high", 1),
        ("count-too-low", 3),
        ("unclosed-quote", 1),
        ("wrong-arguments", 3),
        ("wrong-nation", 42),
        ("unknown-command", 7),
        ("unknown-item", 15),
        ("unknown-poptype", 2),
    ] {
        assert_eq!(
            found.iter().filter(|it| it.ends_with(code)).count(),
            count,
            "{code}"
        );
        total += count;
    }
    assert_eq!(found.len(), total, "{found:#?}");
}

#[test]
#[ignore = "needs ../shared"]
fn at_least_145_legacy_gods_have_no_error() {
    let report = legacy();
    let errors = diagnostics(&report)
        .iter()
        .filter(|it| it["severity"] == "error");
    let broken: BTreeSet<_> = errors.map(|it| it["file"].as_str()).collect();
    let gods = fs::read_dir(shared("legacy/gods")).unwrap().count();
    assert!(gods == 154 && gods - broken.len() >= 145, "{broken:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn with_game_data_every_unit_item_and_site_is_known() {
    for game in [4, 5, 6] {
        let sandbox = Sandbox::new();
        for (table, command) in [
            ("units", "commander"),
            ("items", "additem"),
            ("sites", "feature"),
        ] {
            let rows = fs::read_to_string(shared(&format!("game/dom{game}/{table}.tsv"))).unwrap();
            let mut lines = Vec::new();
            for row in rows.lines().skip(1) {
                let cells: Vec<_> = row.split('\t').collect();
                lines.push(format!("#{command} \"{}\"", cells[1]));
                lines.extend((table != "items").then(|| format!("#{command} {}", cells[0])));
            }
            sandbox.write(&format!("{table}.inc"), lines.join("\n"));
        }
        let report = with_game_data(&sandbox, game, &["."]);
        let expected = [
            "ambiguous-name",
            "capital-site",
            "throne-site",
            "too-many-sites",
        ];
        let mut others = brief(&report);
        others.retain(|it| !expected.iter().any(|code| it.ends_with(code)));
        assert_eq!(
            (others, &report["unverified"]),
            (vec![], &0.into()),
            "Dominions {game}"
        );
        assert!(
            expected
                .iter()
                .all(|code| diagnostics(&report).iter().any(|it| it["code"] == *code))
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_shared_name_is_ambiguous_with_all_its_numbers() {
    let sandbox = Sandbox::with(&[(
        "Maze.gan",
        "#commander \"Minotaur Lord\"\n#feature \"Academy of High Magics\"",
    )]);
    for game in [4, 5, 6] {
        let report = with_game_data(&sandbox, game, &["Maze.gan"]);
        assert_eq!(
            brief(&report),
            [
                "Maze.gan:1 warning ambiguous-name",
                "Maze.gan:2 note ambiguous-name"
            ]
        );
        let units = fs::read_to_string(shared(&format!("game/dom{game}/units.tsv"))).unwrap();
        let numbers: Vec<_> = units
            .lines()
            .filter_map(|row| Some(row.split_once("\tMinotaur Lord\t")?.0))
            .collect();
        let message = diagnostics(&report)[0]["message"].as_str().unwrap();
        assert!(
            numbers.len() > 1 && message.contains(&numbers.join(", ")),
            "{message}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_mods_unit_is_accepted_only_with_the_mod() {
    let sandbox = Sandbox::with(&[
        (
            "calf.dm",
            "#newmonster 7777\n#copystats 17\n#name \"Moon Calf\"\n#end",
        ),
        ("Byre.gan", "#commander 7777\n#units 5 \"Moon Calf\""),
    ]);
    for game in [4, 5, 6] {
        assert_eq!(
            brief(&with_game_data(&sandbox, game, &["Byre.gan"])),
            [
                "Byre.gan:1 error unknown-unit",
                "Byre.gan:2 error unknown-unit"
            ]
        );
        assert_eq!(
            brief(&with_game_data(
                &sandbox,
                game,
                &["Byre.gan", "--mod", "calf.dm"]
            )),
            [""; 0]
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_bundled_library_passes_with_the_full_tables_too() {
    for game in [4, 5, 6] {
        assert_eq!(brief(&with_game_data(&Sandbox::new(), game, &[])), [""; 0]);
    }
}
