//! Finds the pages, and the examples in them.

use std::fs;
use std::path::Path;

use regex::Regex;

use super::help::HELP;

/// With `/` for `\`.
const PROGRAM: [&str; 2] = ["semirandom", "./semirandom"];

#[derive(Debug, PartialEq)]
pub enum Example {
    File {
        path: String,
        text: String,
    },
    /// Without the program's name.
    Command {
        words: Vec<String>,
        prints: Option<String>,
    },
    /// A command or flags that cannot be run as they stand.
    Mention(Vec<String>),
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn read(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

pub fn all_pages() -> Vec<String> {
    let entries = fs::read_dir(root().join("docs")).unwrap();
    let manual = entries.map(|it| format!("docs/{}", it.unwrap().file_name().display()));
    let mut pages = Vec::from_iter(manual.filter(|it| it.ends_with(".md")));
    pages.extend(["README.md".into(), "CHANGELOG.md".into()]);
    pages.sort();
    pages
}

/// The text outside fenced blocks.
pub fn prose(page: &str) -> String {
    page.split("\n```").step_by(2).collect()
}

pub fn examples(page: &str) -> Vec<Example> {
    let parts = page.split("\n```").enumerate();
    let within = |(index, part)| match index % 2 {
        0 => in_prose(part),
        _ => in_block(part),
    };
    parts.flat_map(within).collect()
}

fn in_block(block: &str) -> Vec<Example> {
    let (kind, body) = block.split_once('\n').unwrap();
    if let Some((_, path)) = kind.split_once("file=") {
        let (path, text) = (path.into(), body.into());
        return vec![Example::File { path, text }];
    }
    if kind == "console" {
        let session = format!("\n{}", body.replace('\\', "/"));
        let example = |text: &str| {
            let (line, prints) = text.split_once('\n').unwrap_or((text, ""));
            let words = arguments(line).unwrap_or_else(|| panic!("{line} is not our command"));
            let prints = Some(prints.into());
            Example::Command { words, prints }
        };
        return session.split("\n> ").skip(1).map(example).collect();
    }
    let joined = body.replace(" \\\n", " ");
    // The comments that we write in a map begin with the program's name too.
    let lines = joined.lines().filter(|it| !it.starts_with("--"));
    let commands = lines.filter_map(arguments).flat_map(as_parallel_runs_it);
    commands.map(succeeding).collect()
}

fn in_prose(text: &str) -> Vec<Example> {
    let span = Regex::new("`([^`]+)`").unwrap();
    let unmarked = Regex::new(r"(?m)[\\/]semirandom |^\s{4,}semirandom |^\s+```|^~~~").unwrap();
    assert!(
        !unmarked.is_match(&span.replace_all(text, "")),
        "put commands between backticks, or in a fenced block that is not indented:\n{text}"
    );
    let spans = span.captures_iter(text);
    spans.filter_map(|it| in_span(&it[1])).collect()
}

fn in_span(span: &str) -> Option<Example> {
    let words = split(span);
    let first = words.first()?;
    if PROGRAM.contains(&first.as_str()) {
        return (words.len() > 1).then(|| succeeding(words[1..].into()));
    }
    let (command, rest) = HELP.command_of(&words);
    if command.is_empty() {
        return is_flag(first).then_some(Example::Mention(words));
    }
    let is_placeholder = |word: &String| {
        let stem = word.split('.').next().unwrap();
        !stem.is_empty() && stem.chars().all(|it| it.is_ascii_uppercase())
    };
    let is_mention = rest.iter().all(|it| is_flag(it)) || rest.iter().any(is_placeholder);
    Some(match is_mention {
        true => Example::Mention(words),
        false => succeeding(words),
    })
}

fn succeeding(words: Vec<String>) -> Example {
    let prints = None;
    Example::Command { words, prints }
}

pub fn is_flag(word: &str) -> bool {
    let name = word.strip_prefix("--").or(word.strip_prefix('-'));
    name.is_some_and(|it| it.starts_with(|it: char| it.is_ascii_lowercase()))
}

/// What a line of a shell gives the program, if it runs it.
fn arguments(line: &str) -> Option<Vec<String>> {
    let words = split(line);
    let is_cargo_run = line.starts_with("cargo run") && !line.contains("--example");
    let begins = |word: &String| PROGRAM.contains(&word.as_str()) || is_cargo_run && word == "--";
    let rest = words[words.iter().position(begins)? + 1..].iter().cloned();
    Some(rest.take_while(|it| it != "#" && it != ">").collect())
}

/// GNU parallel runs a command once with each of the words after `:::`.
fn as_parallel_runs_it(words: Vec<String>) -> Vec<Vec<String>> {
    let Some(at) = words.iter().position(|it| it == ":::") else {
        return vec![words];
    };
    let values = words[at + 1..].chunks(1);
    values.map(|it| [&words[..at], it].concat()).collect()
}

/// Splits at the spaces outside double quotes, as all shells do.
fn split(line: &str) -> Vec<String> {
    let mut is_quoted = false;
    let ends_word = |letter: char| {
        is_quoted ^= letter == '"';
        letter.is_whitespace() && !is_quoted
    };
    let words = line.split(ends_word).filter(|it| !it.is_empty());
    let plain = |word: &str| word.replace("\\|", "|").replace('\\', "/").replace('"', "");
    words.map(plain).collect()
}

#[test]
fn commands_are_found_wherever_they_stand() {
    let page = r#"Type `.\semirandom check my\a.gan`, or
| `library list` or `library show "Troll King"` | `apply MAP --fresh`, `--seed 7`, `map.rs` |
```sh
cargo run --release -- man  # a comment
parallel \
  semirandom stats --seeds ::: 1..2 3..4 > out
```
"#;
    let found = examples(page).into_iter().map(|it| match it {
        Example::Command { words, .. } => words.join("|"),
        Example::Mention(words) => format!("({})", words.join("|")),
        Example::File { path, .. } => path,
    });
    let expected = [
        "check|my/a.gan",
        "(library|list)",
        "library|show|Troll King",
        "(apply|MAP|--fresh)",
        "(--seed|7)",
        "man",
        "stats|--seeds|1..2",
        "stats|--seeds|3..4",
    ];
    assert_eq!(Vec::from_iter(found), expected);
}

#[test]
#[should_panic = "put commands between backticks"]
fn a_command_in_an_indented_block_is_refused() {
    examples("Type:\n\n    .\\semirandom check\n");
}
