//! The linter against the games' full tables.

use std::fmt::Write;

use crate::base::source::Source;
use crate::game::{Game, Tables};
use crate::gan::{Resources, Script};
use crate::lint::{Findings, script};
use crate::tests::real_data;

fn column(game: Game, table: &str, index: usize) -> Vec<String> {
    let path = real_data(&format!("game/dom{}/{table}.tsv", game.number()));
    let text = std::fs::read_to_string(path).unwrap();
    let rows = text.lines().skip(1);
    rows.map(|row| row.split('\t').nth(index).unwrap().into())
        .collect()
}

fn lint(text: &str, tables: &Tables) -> Findings {
    let (script, _) = Script::parse(&Source::decode("all.inc", text.as_bytes()));
    script::check(&script, &Resources::default(), tables)
}

#[test]
#[ignore = "needs ../shared"]
fn no_real_name_is_taken_for_a_misspelling() {
    let mut alarms = String::new();
    for game in Game::ALL {
        for (table, command) in [
            ("units", "commander"),
            ("items", "additem"),
            ("sites", "feature"),
        ] {
            for name in column(game, table, 1) {
                let found = lint(&format!("#{command} \"{name}\""), &Tables::built_in(game));
                for fault in found
                    .diagnostics
                    .iter()
                    .filter(|it| it.code.0.starts_with("unknown"))
                {
                    writeln!(alarms, "{game}: {fault}").unwrap();
                }
            }
        }
    }
    assert!(alarms.is_empty(), "{alarms}");
}
