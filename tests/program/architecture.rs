//! The rules of `docs/architecture.md`, held against the source.

use std::path::Path;

use regex::Regex;

/// From the top down. A module imports only from the rows below its own.
const ROWS: &str = "cli api, report, pipeline, preview populate lint, paint library, world, fairness gan, map, \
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

#[test]
fn only_the_command_line_knows_of_flags_or_the_disk() {
    let outside =
        Regex::new(r"\b(clap|walkdir|tempfile|std::fs|std::time|std::process)::").unwrap();
    for (_, name, text) in sources().into_iter().filter(|(module, ..)| module != "cli") {
        assert_eq!(outside.find(&text), None, "{name}");
    }
}
