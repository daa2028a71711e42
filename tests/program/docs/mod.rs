//! Runs every command of the README and of each page in `docs/`, in order, in one folder for the page.
//!
//! - A fenced block marked `file=PATH` is saved there. `reader.rs` has the files that a reader is taken to own.
//! - In a `console` block, a line after `> ` is run, and the lines that follow are what it prints: `...` stands for any
//!   text, or on a line by itself for any lines. It must fail if they hold `error[`, and otherwise succeed.
//! - In any other block, and between backticks, a command must succeed. A `rust` block is run by `lib.rs`.
//! - Between backticks the program's name may be left out. Such a command is only held against `--help` if it has a
//!   placeholder in capitals, or nothing but flags without values. So is a flag by itself.

mod help;
mod links;
mod page;
mod reader;
mod reference;

use self::page::{Example, all_pages, examples, read};
use self::reader::Reader;
use crate::sandbox::{Run, Sandbox};

/// The benchmark runs the commands of the first. The second has only parts of commands.
const NOT_RUN: [&str; 2] = ["docs/speed.md", "CHANGELOG.md"];

fn run_page(page: &str) {
    let (text, reader) = (read(page), Reader::new());
    assert!(
        !text.contains("\n```rust") || read("src/lib.rs").contains(page),
        "{page} has an example in Rust that is not run"
    );
    for example in examples(&text) {
        match example {
            Example::File { path, text } => reader.sandbox.write(&path, text),
            Example::Command { words, prints } => reader.types(&words, prints.as_deref()),
            Example::Mention(_) => {}
        }
    }
}

/// Gives the slower pages a test each, so that they run side by side.
macro_rules! pages {
    ($($test:ident: $page:literal,)*) => {
        const RUN_APART: &[&str] = &[$($page),*];
        $(#[test]
        fn $test() {
            run_page($page);
        })*
    };
}

pages! {
    the_readme_works_as_written: "README.md",
    hosting_works_as_written: "docs/host.md",
    a_tournament_works_as_written: "docs/tournament.md",
    playing_alone_works_as_written: "docs/alone.md",
    writing_a_place_works_as_written: "docs/writing.md",
    the_page_on_maps_works_as_written: "docs/maps.md",
}

#[test]
fn every_other_page_works_as_written() {
    for page in all_pages() {
        if !RUN_APART.contains(&&*page) && !NOT_RUN.contains(&&*page) {
            run_page(&page);
        }
    }
}

#[test]
fn the_readme_and_one_page_say_that_nothing_was_tried_in_the_game() {
    let says_so = |page: &String| read(page).contains("tried in the game");
    let pages = Vec::from_iter(all_pages().into_iter().filter(says_so));
    assert_eq!(pages, ["README.md", "docs/checked.md"]);
}

#[test]
#[ignore = "needs Python"]
fn the_example_bot_makes_packs_and_reports_a_map() {
    let page = read("docs/bots.md");
    let code = page
        .split_once("file=bot.py\n")
        .unwrap()
        .1
        .split("```")
        .next();
    let sandbox = Sandbox::with(&[("bot.py", code.unwrap())]);
    let ask = |nations| {
        let program = env!("CARGO_BIN_EXE_semirandom");
        Run::of(&mut sandbox.command_for("python3", &["bot.py", program, nations])).stdout
    };
    let said = ask("MA Ulm,MA Man");
    for words in [
        "Judged by",
        "choose the era",
        "Upload: games/Friday.zip",
        "Post: games/Friday_players.zip",
    ] {
        assert!(said.contains(words), "{said}");
    }
    assert!(!said.contains("world.json"), "{said}");
    assert!(ask("MA Ulm,Mordor").starts_with("No map: "));
}
