//! Runs the manual's examples.
//!
//! A fenced block marked `file=PATH` is saved there. In a `console` block, a line after `> ` is run, and the lines that
//! follow are what it prints: `...` stands for any text, or on a line by itself for any lines.
//! A `rust` block is run with the examples of the API, by `lib.rs`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use regex::Regex;

use crate::sandbox::{Run, Sandbox};

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn assert_prints(sandbox: &Sandbox, example: &str) {
    let example = example.replace('\\', "/");
    let (command, expected) = example.split_once('\n').unwrap_or((&example, ""));
    let run = sandbox.run(&Vec::from_iter(command.split(' ').skip(1)));
    let lines = expected.lines().map(|line| match line {
        "..." => "(?:.*\n)*".into(),
        _ => regex::escape(line).replace(r"\.\.\.", ".*") + "\n",
    });
    let pattern = Regex::new(&format!("^{}$", lines.collect::<String>())).unwrap();
    let printed = run.stdout.replace('\\', "/");
    let complaints = run.stderr;
    assert!(
        pattern.is_match(&printed),
        "{command}\n{printed}{complaints}"
    );
    assert_eq!(run.code == 0, !expected.contains("error["), "{command}");
}

/// The number of commands that were run.
fn run_page(page: &str) -> usize {
    let (sandbox, mut commands) = (Sandbox::new(), 0);
    for block in read(page).split("\n```").skip(1).step_by(2) {
        let (kind, body) = block.split_once('\n').unwrap();
        if let Some((_, path)) = kind.split_once("file=") {
            sandbox.write(path, body);
        } else if kind != "rust" || !read("src/lib.rs").contains(page) {
            assert_eq!(kind, "console", "{page} has an example that is not run");
            for example in format!("\n{body}").split("\n> ").skip(1) {
                assert_prints(&sandbox, example);
                commands += 1;
            }
        }
    }
    commands
}

#[test]
fn the_tutorial_works_as_written() {
    assert_eq!(run_page("docs/tutorial.md"), 8);
}

#[test]
fn the_examples_of_the_other_pages_work_as_written() {
    for page in [
        "docs/scripts.md",
        "docs/writing-stories.md",
        "docs/good-scripts.md",
        "docs/diagnostics.md",
        "docs/bots.md",
        "docs/sending.md",
    ] {
        assert!(run_page(page) > 0, "{page}");
    }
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

fn matches(pattern: &str, text: &str) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).unwrap();
    pattern
        .captures_iter(text)
        .map(|found| found[1].into())
        .collect()
}

#[test]
fn the_table_of_codes_is_that_of_the_source() {
    let files = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let source: String = files
        .into_iter()
        .filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok())
        .collect();
    let used = matches(r#"\bCode\(\s*"([^"]+)""#, &source);
    let listed = matches(
        r"(?m)^\| `([a-z0-9-]+)` \| [EWN][ ,]",
        &read("docs/diagnostics.md"),
    );
    assert!(used.len() > 50);
    let differing: Vec<_> = used.symmetric_difference(&listed).collect();
    assert!(
        differing.is_empty(),
        "in only one of src/ and docs/diagnostics.md: {differing:?}"
    );
}

#[test]
fn the_reference_has_every_flag_directive_and_command_of_scripts() {
    let page = read("docs/scripts.md");
    for (file, pattern, prefix) in [
        (
            "src/gan/flag/mod.rs",
            r#"(?:define|surface|feature|pattern|climate|usage)\(\s*"([A-Z]+)""#,
            "`",
        ),
        ("src/gan/directive.rs", r#"\(\s*"([A-Z]+)",\s*"`@"#, "`@"),
        (
            "src/gan/story_directive.rs",
            r#"\(\s*"([A-Z]+)",\s*"`@"#,
            "`@",
        ),
        (
            "src/game/commands.rs",
            r#"(?:commander|province|god)\("([a-z_]+)""#,
            "`#",
        ),
    ] {
        let words = matches(pattern, &read(file));
        assert!(words.len() > 8, "{file}");
        for word in words {
            let mention = Regex::new(&format!("{prefix}{word}[` ]")).unwrap();
            assert!(mention.is_match(&page), "{word}");
        }
    }
}
