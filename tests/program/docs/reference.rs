//! The manual's tables of codes and of the script language, held against the source.

use std::collections::BTreeSet;
use std::fs;

use regex::Regex;

use super::page::{read, root};

fn matches(pattern: &str, text: &str) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).unwrap();
    pattern
        .captures_iter(text)
        .map(|found| found[1].into())
        .collect()
}

#[test]
fn the_table_of_codes_is_that_of_the_source() {
    let files = walkdir::WalkDir::new(root().join("src"));
    let source: String = files
        .into_iter()
        .filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok())
        .collect();
    let used = matches(r#"\bCode\(\s*"([^"]+)""#, &source);
    let cells = matches(
        r"(?m)^\| (`[^|]+) \| [EWN][ ,]",
        &read("docs/diagnostics.md"),
    );
    let listed = matches("`([^`]+)`", &String::from_iter(cells));
    assert!(used.len() > 50);
    let differing: Vec<_> = used.symmetric_difference(&listed).collect();
    assert!(
        differing.is_empty(),
        "in only one of src/ and docs/diagnostics.md: {differing:?}"
    );
}

#[test]
fn the_reference_has_every_flag_directive_and_command_of_scripts() {
    let page = read("docs/scripts.md") + &read("docs/stories.md");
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
