//! The promises to users. Each folder of `tests/released` was made with the release that it is named after, and never changes.

mod api_0_1;
mod api_0_2;
mod commands;
mod stored_files;

use std::collections::BTreeSet;
use std::path::Path;

use crate::sandbox::Sandbox;

/// A sandbox with a copy of the release's folder.
pub fn files_of(version: &str) -> Sandbox {
    let (sandbox, root) = (
        Sandbox::new(),
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/released")
            .join(version),
    );
    for entry in walkdir::WalkDir::new(&root) {
        let path = entry.unwrap().into_path();
        if let Ok(bytes) = std::fs::read(&path) {
            sandbox.write(&path.strip_prefix(&root).unwrap().to_string_lossy(), bytes);
        }
    }
    sandbox
}

/// Fails unless `now` gives, for each call in the record, all that it gave then.
///
/// In a record, a call is followed by what it gave, indented. An empty call is the program by itself.
fn assert_still_there(
    version: &str,
    record: &str,
    now: impl Fn(&Sandbox, &str) -> BTreeSet<String>,
) {
    let sandbox = files_of(version);
    const TERRAIN: &str = ".terrain.";
    let (mut call, mut found, mut lost) = ("", BTreeSet::new(), Vec::new());
    let text = sandbox.text(record);
    for line in text.lines() {
        match line.strip_prefix("  ") {
            Some(promised) if found.contains(promised) => {}
            // Which kinds of terrain a seed's world has may change from version to version.
            Some(promised)
                if promised.starts_with(TERRAIN)
                    && found.iter().any(|it: &String| it.starts_with(TERRAIN)) => {}
            Some(promised) => lost.push(format!("`{call}` has lost `{promised}`")),
            None => (call, found) = (line, now(&sandbox, line)),
        }
    }
    assert!(!call.is_empty());
    assert!(lost.is_empty(), "since {version}: {lost:#?}");
}
