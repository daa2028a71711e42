//! The rules of `docs/architecture.md`, held against the source.

use std::collections::BTreeMap;
use std::path::Path;

use regex::Regex;

/// From the top down. A module imports only from the rows below its own.
const ROWS: &str = "cli api, report, edit, make, document, preview populate lint, paint library players, world, fairness gan, map, \
    lists treasure mapfile options, game, base";

/// Each file's top module, its path, and its text without the tests.
fn sources() -> Vec<(String, String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let source = |entry: Result<walkdir::DirEntry, _>| {
        let path = entry.unwrap().into_path();
        let name = path
            .strip_prefix(&root)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        let text = std::fs::read_to_string(&path)
            .ok()
            .filter(|_| name.ends_with(".rs") && !name.contains("tests/"))?;
        let module = name.split(['/', '.']).next()?.to_owned();
        let text = text.split("#[cfg(test)]\nmod tests {").next()?.to_owned();
        (module != "lib" && module != "main").then_some((module, name, text))
    };
    walkdir::WalkDir::new(&root)
        .into_iter()
        .filter_map(source)
        .collect()
}

#[test]
fn a_module_imports_only_from_below() {
    let row = |module: &str| {
        ROWS.split(',')
            .position(|row| row.split_whitespace().any(|it| it == module))
            .expect(module)
    };
    let import = Regex::new(r"crate::([a-z_]+)").unwrap();
    for (module, name, text) in sources() {
        for found in import
            .captures_iter(&text)
            .filter(|found| found[1] != module)
        {
            assert!(
                row(&found[1]) > row(&module),
                "{name} imports {}",
                &found[1]
            );
        }
    }
}

/// Counts what a file imports by its sibling's name, and what it imports by the name that their parent exports.
#[test]
fn no_sibling_files_import_each_other_in_a_circle() {
    let sources = sources();
    let uses = Regex::new(r"(?m)^(?:pub\S* )?use ([^;]+);").unwrap();
    let words = |text: &str| {
        Vec::from_iter(
            text.split(|it: char| !it.is_alphanumeric() && it != '_')
                .filter(|it| !it.is_empty() && *it != "self")
                .map(String::from),
        )
    };
    let paths = |text: &str| Vec::from_iter(uses.captures_iter(text).map(|it| words(&it[1])));
    let mut imports = BTreeMap::new();
    for (_, name, text) in sources.iter().filter(|it| !it.1.ends_with("/mod.rs")) {
        let Some((folder, _)) = name.rsplit_once('/') else {
            continue;
        };
        let parent = sources.iter().find(|it| it.1 == format!("{folder}/mod.rs"));
        let exports = parent.map_or(Vec::new(), |it| paths(&it.2));
        let home = |item: &String| {
            exports
                .iter()
                .find(|it| it[1..].contains(item))
                .map_or(item, |it| &it[0])
                .clone()
        };
        let from_parent = uses
            .captures_iter(text)
            .filter_map(|it| Some(it.get(1)?.as_str().strip_prefix("super::")?.to_owned()));
        let items = from_parent.flat_map(|it| {
            if it.starts_with('{') {
                words(&it)
            } else {
                words(&it)[..1].to_vec()
            }
        });
        imports.insert(
            name.clone(),
            Vec::from_iter(items.map(|it| format!("{folder}/{}.rs", home(&it)))),
        );
    }
    assert!(imports.len() > 200);
    // What imports nothing that is left cannot be in a circle.
    while let Some(leaf) = imports
        .iter()
        .find(|it| it.1.iter().all(|it| !imports.contains_key(it)))
        .map(|it| it.0.clone())
    {
        imports.remove(&leaf);
    }
    assert!(imports.is_empty(), "{imports:#?}");
}

#[test]
fn only_the_command_line_knows_of_flags_or_the_disk() {
    let outside =
        Regex::new(r"\b(clap|walkdir|tempfile|std::fs|std::time|std::process)::").unwrap();
    for (_, name, text) in sources().into_iter().filter(|(module, ..)| module != "cli") {
        assert_eq!(outside.find(&text), None, "{name}");
    }
}
