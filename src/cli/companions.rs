//! The pictures that belong to a map: those that it names, and those that the game finds by name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::read;
use crate::base::tokens::is_quote;
use crate::mapfile::MapFile;
use crate::mapfile::picture::{PICTURE_COMMANDS, VARIANTS};

const BATTLE_SCENERY: [&str; 2] = ["skybox", "batmap"];

/// A picture of the input map that goes along with the result.
pub(super) struct Companion {
    pub name: String,
    pub source: PathBuf,
}

/// The pictures that lie beside the map, and a warning for each that it names in vain.
pub(super) fn of<'a>(
    planes: impl IntoIterator<Item = &'a MapFile>,
) -> (Vec<Companion>, Vec<String>) {
    let (mut found, mut missing) = (Vec::<Companion>::new(), Vec::new());
    for plane in planes {
        let variants = variants(plane);
        for name in variants.iter().map(String::as_str).chain(named(plane)) {
            let Some(source) = read::picture_path(plane, name) else {
                missing.push(format!(
                    "{}: its picture {name} is not beside it, so it was not copied; the game needs it",
                    plane.source.name
                ));
                continue;
            };
            found.retain(|earlier| !earlier.name.eq_ignore_ascii_case(name));
            let name = name.to_owned();
            found.push(Companion { name, source });
        }
    }
    (found, missing)
}

/// The pictures that a plane cannot be played without.
pub(super) fn named(plane: &MapFile) -> impl Iterator<Item = &str> {
    PICTURE_COMMANDS
        .into_iter()
        .filter_map(|command| plane.picture_name(command))
}

/// Every file that the game could load with a plane, in whatever folder, and whether or not it is there.
pub(super) fn all_paths(plane: &MapFile) -> Vec<PathBuf> {
    let commands = plane.commands().filter(|command| {
        let mut names = PICTURE_COMMANDS.iter().chain(&BATTLE_SCENERY);
        names.any(|name| command.is(name))
    });
    let names = commands.map(|command| command.text().trim_matches(is_quote).replace('\\', "/"));
    let names = BTreeSet::from_iter(names.chain(variants(plane)));
    let paths = |name: &String| {
        let written = folder_of(plane).join(name);
        let found = read::find(read::folder_of(&written), &read::name_of(&written));
        found.into_iter().chain([written])
    };
    names.iter().flat_map(paths).collect()
}

fn folder_of(plane: &MapFile) -> &Path {
    read::folder_of(Path::new(&plane.source.name))
}

/// The names of the sheets for seasons and terrains that lie beside a plane.
fn variants(plane: &MapFile) -> Vec<String> {
    let picture = plane.picture_name("imagefile").map(str::to_ascii_lowercase);
    let Some(stem) = picture.as_ref().and_then(|name| name.strip_suffix(".tga")) else {
        return Vec::new();
    };
    let is_variant = |name: &str| {
        let name = name.to_ascii_lowercase();
        let word = name
            .strip_prefix(stem)
            .and_then(|rest| rest.strip_prefix('_')?.strip_suffix(".tga"));
        word.is_some_and(|word| VARIANTS.contains(&word.strip_suffix('w').unwrap_or(word)))
    };
    let found = read::quietly_in(folder_of(plane), 1, is_variant);
    found.iter().map(|path| read::name_of(path)).collect()
}

/// Whether a map beside `map` names its picture too.
pub(super) fn is_shared(picture: &Path, map: &Path) -> bool {
    let names_it = |other: &Path| {
        read::plane(other).is_ok_and(|plane| {
            named(&plane).any(|name| {
                picture
                    .file_name()
                    .is_some_and(|it| it.eq_ignore_ascii_case(name))
            })
        })
    };
    let beside = read::quietly_in(read::folder_of(map), 1, read::is_map);
    beside
        .into_iter()
        .any(|it| it.file_name() != map.file_name() && names_it(&it))
}
