//! What an earlier run left on the disk: whether it had the same settings, and whether its files are all there.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::bail;

use super::{read, write};
use crate::document::MapPicture;
use crate::mapfile::{MapFile, provenance};
use crate::options::split_recipe;

/// What the block of a map says of how it was made. `None` if it is missing or not ours.
fn recipe_in(map: &Path) -> Option<String> {
    let plane = read::plane(map).ok()?;
    provenance::recipe_of(&plane.source.text).map(str::to_owned)
}

/// Refuses a map that was not made by `recipe`, and says what differs.
pub(super) fn insist_on(recipe: &str, map: &Path) -> anyhow::Result<()> {
    match recipe_in(map) {
        Some(earlier) if earlier == recipe => Ok(()),
        Some(earlier) => bail!(
            "{}: the file already exists, and was made {}; add --force to replace it, or choose another name or folder",
            map.display(),
            differences(&earlier, recipe)
        ),
        None => Err(write::already_there(map)),
    }
}

/// Whether a plane's file is there, and the pictures that it names.
pub(super) fn has_pictures(plane: &Path) -> bool {
    let is_whole = |file: MapFile| {
        MapPicture::needed_by(&file).all(|it| plane.with_file_name(it.name).exists())
    };
    read::plane(plane).is_ok_and(is_whole)
}

/// How the `earlier` recipe differs, in words that follow "was made".
fn differences(earlier: &str, now: &str) -> String {
    let (earlier, now) = (settings(earlier), settings(now));
    let is_hash = |value: &str| value.len() == 16 && u64::from_str_radix(value, 16).is_ok();
    let shown = |name: &str, value: &str| {
        let value = if is_hash(value) { "" } else { value };
        format!("{name} {value}").trim().to_owned()
    };
    let difference = |name: &&str| match (earlier.get(name), now.get(name)) {
        (old, new) if old == new => None,
        (Some(old), Some(_)) if is_hash(old) => Some(format!("with other contents of the {name}")),
        (Some(old), Some(new)) => Some(format!("with {} (now {new})", shown(name, old))),
        (Some(old), None) => Some(format!("with {}", shown(name, old))),
        (None, new) => Some(format!("without {}", shown(name, new?))),
    };
    let names = BTreeSet::from_iter(earlier.keys().chain(now.keys()));
    let found = Vec::from_iter(names.into_iter().filter_map(difference));
    if found.is_empty() {
        "with other settings".into()
    } else {
        found.join(", and ")
    }
}

/// The name and value of each part and each flag of a recipe. A part's value is its last word.
fn settings(recipe: &str) -> BTreeMap<&str, &str> {
    let (head, flags) = split_recipe(recipe);
    let parts = head
        .split(", ")
        .map(|part| part.rsplit_once(' ').unwrap_or((part, "")));
    let flags = flags.iter().map(|flag| (flag.name, flag.value));
    parts.chain(flags).collect()
}

#[cfg(test)]
mod tests {
    use super::differences;

    #[test]
    fn each_kind_of_difference_is_named() {
        let earlier = "version 0.1.0, Dominions 6, library 00000000000000aa, apply --title 'A, --b' --percent 20 --no-xp";
        for (from, to, expected) in [
            ("20", "30", "with --percent 20 (now 30)"),
            (
                " --no-xp",
                " --era ma",
                "without --era ma, and with --no-xp",
            ),
            ("--b", "--c", "with --title 'A, --b' (now 'A, --c')"),
            ("aa", "bb", "with other contents of the library"),
            ("ns 6", "ns 5", "with Dominions 6 (now 5)"),
            ("apply", "mods Elves, apply", "without mods Elves"),
        ] {
            assert_eq!(differences(earlier, &earlier.replace(from, to)), expected);
        }
    }
}
