//! Makes the built-in tables in `data/` from the games' full tables and the bundled library.
//!
//! `docs/internals.md` says what the two folders must hold.

mod armours;
mod choices;
mod inputs;
mod items;
mod library;
mod merged;
mod pretenders;
mod row;
mod short_tables;
mod sites;
mod units;

use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

use inputs::Inputs;
use library::Library;

const USAGE: &str = "usage: cargo run --example tables -- [--check] GAME_TABLES INSPECTOR

Rewrites the tables in data/. With --check, only says whether they are up to date.";

fn main() -> ExitCode {
    let (flags, folders): (Vec<_>, Vec<_>) = env::args_os()
        .skip(1)
        .partition(|it| it.as_encoded_bytes().starts_with(b"-"));
    let ([games, inspector], true) = (&folders[..], flags.iter().all(|it| it == "--check")) else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    match run(games.as_ref(), inspector.as_ref(), !flags.is_empty()) {
        Ok(()) => {
            println!("The tables in data/ are up to date.");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(games: &Path, inspector: &Path, only_checks: bool) -> io::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (inputs, library) = (Inputs::read(games, inspector)?, Library::read(root)?);
    let (units, mut stale) = (units::used(&inputs, &library), Vec::new());
    for (name, wanted) in [
        ("units", units::table(&inputs, &units)),
        ("armours", armours::table(&inputs, &units)),
        ("items", items::table(&inputs)),
        ("sites", sites::table(&inputs, &library)),
        ("nations", short_tables::nations(&inputs)),
        ("pretenders", pretenders::table(&inputs, &library)),
        ("forts", short_tables::forts(&inputs)),
        ("poptypes", short_tables::poptypes(&inputs)),
    ] {
        let file = format!("data/{name}.tsv");
        let held = fs::read_to_string(root.join(&file)).unwrap_or_default();
        if held == wanted {
            continue;
        }
        if only_checks {
            let [held, wanted] = [&held, &wanted].map(|it| BTreeSet::from_iter(it.lines()));
            for row in held.symmetric_difference(&wanted).take(5) {
                let sign = if held.contains(row) { '-' } else { '+' };
                eprintln!("{file}: {sign}{row}");
            }
            stale.push(file);
        } else {
            fs::write(root.join(&file), wanted)?;
            println!("Wrote {file}");
        }
    }
    if stale.is_empty() {
        return Ok(());
    }
    let stale = stale.join(", ");
    Err(io::Error::other(format!(
        "out of date: {stale}; run this again without --check"
    )))
}
