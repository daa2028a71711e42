//! The rules of `docs/architecture.md`, held against the source. Each rule is also shown to catch what is planted.

mod source;

use std::collections::BTreeMap;

use regex::Regex;

use self::source::Source;

const DOORS: [&str; 3] = ["cli", "gui", "api"];
/// What reaches outside the program, each with the modules that may use it.
const OUTSIDE: [(&str, &[&str]); 4] = [
    (r"^(clap\w*|anstream|indicatif|ctrlc|glob)::", &["cli"]),
    (
        r"^(axum|tokio|futures_util|getrandom|std::net)::|^open::that|^std::net$",
        &["gui"],
    ),
    (
        r"^(tempfile|walkdir)::|^std::env::temp_dir|fs::(write|remove_|rename|copy|create_dir|OpenOptions)|File::(create|options)",
        &["disk", "trial"],
    ),
    (
        r"^std::(\*|(fs|time|process|env)\b|io::std)|^dirs::",
        &["cli", "gui", "disk", "trial"],
    ),
];
/// These write a request, a recipe or the game's launch options as a command line, or mark a stored preview.
const WRITERS_OF_FLAGS: [&str; 6] = [
    "base/message.rs",
    "edit/change.rs",
    "options/row.rs",
    "session/command.rs",
    "session/preview_file.rs",
    "trial/launch.rs",
];

/// Reads the table of modules in the manual, from the top down.
fn rows() -> Vec<Vec<&'static str>> {
    let page = include_str!("../../../docs/architecture.md");
    let table = page.split_once("| Modules | Job |").unwrap().1;
    let lines = table.lines().skip(2).take_while(|it| it.starts_with('|'));
    let modules = |line: &'static str| {
        line.split('|')
            .nth(1)
            .unwrap()
            .split('`')
            .skip(1)
            .step_by(2)
            .collect()
    };
    lines.map(modules).collect()
}

fn wrong_imports(source: &Source) -> Vec<String> {
    let rows = rows();
    let (own, row) = (source.module()[0], |name| {
        rows.iter().position(|row| row.contains(&name))
    });
    let own_row = row(own).unwrap_or_else(|| panic!("{own} is not in the table of modules"));
    let is_wrong = |path: &Vec<&str>| {
        let is_below = rows[own_row + 1..].iter().any(|row| row.contains(&path[1]));
        path[0] == "crate" && path[1] != own && (!is_below || own == "api" && path[1] == "disk")
    };
    source
        .paths()
        .into_iter()
        .filter(is_wrong)
        .map(|it| it.join("::"))
        .collect()
}

fn reaches_outside(source: &Source) -> Vec<String> {
    let (own, paths) = (
        source.module()[0],
        Vec::from_iter(source.paths().iter().map(|it| it.join("::"))),
    );
    let mut found = Vec::new();
    for (pattern, _) in OUTSIDE
        .iter()
        .filter(|(_, allowed)| !allowed.contains(&own))
    {
        let pattern = Regex::new(pattern).unwrap();
        found.extend(paths.iter().filter(|it| pattern.is_match(it)).cloned());
    }
    let calls = match own {
        "cli" | "gui" | "disk" | "trial" => r"\be?print(ln)?!|\bdbg!|thread_local!",
        _ => {
            r"\be?print(ln)?!|\bdbg!|\.(exists|metadata|canonicalize|read_dir)\(\)|\.is_(file|dir)\(\)"
        }
    };
    let calls = Regex::new(calls).unwrap();
    // An entry of a zip in memory has a method of the same name.
    let code = source.code.replace("entry.is_file()", "");
    found.extend(calls.find_iter(&code).map(|it| it.as_str().to_owned()));
    found
}

/// A flag in a message, or an error that is a string, could not be worded for another door.
fn speaks_as_a_terminal(source: &Source) -> Vec<String> {
    let flag = Regex::new(r"(^|[\s(`'])--[a-z{]|`semirandom ").unwrap();
    let may_name_flags =
        source.module()[0] == "cli" || WRITERS_OF_FLAGS.contains(&source.name.as_str());
    let mut found = source.strings.clone();
    found.retain(|it| !may_name_flags && flag.is_match(it));
    let string_error = Regex::new(r"Result<[^;{=]*, (String|&'static str)>\s*[{;]").unwrap();
    found.extend(
        string_error
            .find_iter(&source.code)
            .map(|it| it.as_str().to_owned()),
    );
    found
}

/// Counts what a file imports by its sibling's name, and what it imports by the name that their parent exports.
fn files_in_a_circle(sources: &[Source]) -> Vec<String> {
    let mut imports = BTreeMap::new();
    for source in sources.iter().filter(|it| !it.name.ends_with("/mod.rs")) {
        let Some((folder, _)) = source.name.rsplit_once('/') else {
            continue;
        };
        let parent = sources
            .iter()
            .find(|it| it.name == format!("{folder}/mod.rs"));
        let exports = parent.map(Source::paths).unwrap_or_default();
        let prefix = Vec::from_iter(["crate"].into_iter().chain(folder.split('/')));
        let sibling = |path: Vec<&str>| {
            let item = *path.strip_prefix(&prefix[..])?.first()?;
            let exported = exports.iter().find_map(|export| match export[..] {
                [home, name] | ["self", home, name] if name == item => Some(home),
                _ => None,
            });
            Some(format!("{folder}/{}.rs", exported.unwrap_or(item)))
                .filter(|it| *it != source.name)
        };
        imports.insert(
            &source.name,
            Vec::from_iter(source.paths().into_iter().filter_map(sibling)),
        );
    }
    // What imports nothing that is left cannot be in a circle.
    while let Some((&leaf, _)) = imports
        .iter()
        .find(|(_, all)| all.iter().all(|it| !imports.contains_key(it)))
    {
        imports.remove(leaf);
    }
    imports
        .into_iter()
        .map(|(name, all)| format!("{name}: {all:?}"))
        .collect()
}

#[track_caller]
fn assert_rule(rule: fn(&Source) -> Vec<String>, planted: &[(&str, &str)]) {
    let sources = Source::all();
    assert!(sources.len() > 300);
    let broken = sources.iter().flat_map(|source| {
        rule(source)
            .into_iter()
            .map(|it| format!("{}: {it}", source.name))
    });
    assert_eq!(Vec::from_iter(broken), [""; 0]);
    for (name, code) in planted {
        let after_tests =
            format!("const QUOTE: char = '\"';\n#[cfg(test)]\nmod tests {{\n}}\n{code}");
        assert!(
            !rule(&Source::new(name, &after_tests)).is_empty(),
            "{name}: {code}"
        );
    }
}

#[test]
fn a_module_imports_only_from_below_and_no_door_knows_another() {
    assert_eq!(rows()[0], DOORS);
    assert_rule(
        wrong_imports,
        &[
            ("map/mod.rs", "use crate::world::World;"),
            ("map/mod.rs", "use crate::{base::rng, world::World};"),
            (
                "map/mod.rs",
                "use crate::{\n    base::{rng as r, words},\n    world,\n};",
            ),
            ("map/mod.rs", "fn f() { crate::session::discard(1) }"),
            ("map/mod.rs", "use super::world::World;"),
            ("map/read.rs", "use super::super::world::World;"),
            ("map/read.rs", "use crate::MapMaker;"),
            ("map/read.rs", "use crate::*;"),
            ("map/read.rs", "use crate as root;"),
            ("preview/mod.rs", "use crate::populate::Plan;"),
            ("session/mod.rs", "use crate::disk::Disk;"),
            ("gui/mod.rs", "use crate::cli::WindowArgs;"),
            ("cli/mod.rs", "use crate::{gui::Server};"),
            ("api/mod.rs", "use crate::disk::Disk;"),
        ],
    );
}

#[test]
fn only_the_doors_and_the_disk_reach_outside() {
    assert_rule(
        reaches_outside,
        &[
            ("make/mod.rs", "use std::fs;"),
            ("make/mod.rs", "use std::{fmt, fs as files};"),
            ("make/mod.rs", "use ::std::time::Instant;"),
            ("make/mod.rs", "use std::*;"),
            ("make/mod.rs", "fn f() { std::env::var(NAME); }"),
            ("make/mod.rs", "fn f() { eprintln!(); }"),
            (
                "session/read.rs",
                "fn f(path: &Path) -> bool { path.exists() }",
            ),
            ("session/read.rs", "#[derive(clap::Args)]\nstruct Args;"),
            ("api/mod.rs", "use tokio::spawn;"),
            ("gui/form.rs", "use clap::Command;"),
            ("gui/finish.rs", "use tempfile::TempDir;"),
            ("gui/finish.rs", "fn f() { std::env::temp_dir(); }"),
            (
                "gui/routes.rs",
                "thread_local! { static WARNINGS: u8 = 0; }",
            ),
            ("cli/new.rs", "fn f() { std::fs::write(path, text); }"),
            ("cli/new.rs", "use axum::Router;"),
        ],
    );
}

#[test]
fn the_core_does_not_speak_as_a_terminal() {
    assert_rule(
        speaks_as_a_terminal,
        &[
            (
                "make/apply.rs",
                r#"const REMEDY: &str = "lower --players";"#,
            ),
            ("make/apply.rs", r#"fn f() { format!("add --{name}"); }"#),
            (
                "gui/view.rs",
                r#"const REMEDY: &str = "see `semirandom check`";"#,
            ),
            ("world/mod.rs", "fn f() -> Result<Vec<u8>, String> {}"),
        ],
    );
}

#[test]
fn no_sibling_files_import_each_other_in_a_circle() {
    assert_eq!(files_in_a_circle(&Source::all()), [""; 0]);
    for back in [
        "use super::one::One;",
        "use super::{One, Other};",
        "use crate::map::one::One;",
    ] {
        let planted = [
            Source::new("map/mod.rs", "pub(crate) use one::One;"),
            Source::new("map/one.rs", "use super::two::Two;"),
            Source::new("map/two.rs", back),
        ];
        assert_eq!(files_in_a_circle(&planted).len(), 2, "{back}");
    }
}

#[test]
fn every_option_change_and_command_that_a_message_names_exists() {
    let sandbox = crate::sandbox::Sandbox::new();
    let help = |command: &str| sandbox.ok(&format!("{command} --help")).stdout;
    let options = [
        "generate", "apply", "gui", "check", "roll", "try", "explain",
    ]
    .map(help)
    .concat();
    let (mention, mut count) = (
        Regex::new(r"\{(option|change|command):([^}]+)\}").unwrap(),
        0,
    );
    for source in Source::all() {
        for (_, [kind, name]) in mention
            .captures_iter(&source.strings.concat())
            .map(|it| it.extract())
        {
            let lists = |help: &str| {
                help.split_whitespace()
                    .any(|it| it.trim_end_matches("[=<false>]").strip_prefix("--") == Some(name))
            };
            let exists = match kind {
                "option" => lists(&options),
                "change" => lists(&help("edit")),
                _ => help(name).contains("Usage:"),
            };
            assert!(exists, "{}: {name}", source.name);
            count += 1;
        }
    }
    assert!(count > 100);
}
