//! Reads the user's files, within our limits.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};

use super::console;
use crate::base::source::{Source, is_hidden, stem_before};
use crate::document::MapName;
use crate::game::Game;
use crate::library::pack::{self, MAX_PACK_BYTES};
use crate::library::{Allowance, MAX_FILE_BYTES, misnamed};
use crate::make;
use crate::mapfile::picture::{self, Decoded};
use crate::mapfile::{MAX_MAP_BYTES, MAX_PLANES, MapFile, plane_stem};

/// The largest picture allowed, at four bytes a pixel, with room for its header.
const MAX_PICTURE_BYTES: u64 = 520 << 20;

/// `kind` names the file in the message about the limit, such as "a map".
pub(super) fn bytes(path: &Path, kind: &str, limit: u64) -> anyhow::Result<Vec<u8>> {
    let shown = path.display();
    if path.is_dir() {
        bail!("{shown}: this is a folder; give {kind} in it");
    }
    let file = std::fs::File::open(path).map_err(|error| match error.kind() {
        std::io::ErrorKind::NotFound => {
            anyhow!("{shown}: there is no such file; check the name and the folder")
        }
        _ => anyhow!("{shown}: cannot be opened: {error}; check that you may read it"),
    })?;
    let too_large = || {
        anyhow!(
            "{shown}: the file is over the limit of {} MiB for {kind}; use a smaller one",
            limit >> 20
        )
    };
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    if length > limit {
        return Err(too_large());
    }
    // A pipe has no length, so the limit is kept while reading too.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(limit + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("{shown}: cannot be read"))?;
    if bytes.len() as u64 > limit {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}

pub(super) fn source_within(path: &Path, kind: &str, limit: u64) -> anyhow::Result<Arc<Source>> {
    Ok(Source::decode(
        path.display().to_string(),
        &bytes(path, kind, limit)?,
    ))
}

/// A script, list or settings file.
pub(super) fn source(path: &Path) -> anyhow::Result<Arc<Source>> {
    counted_source(path, &mut Allowance::default())
}

/// One of several files that share an `allowance`.
pub(super) fn counted_source(
    path: &Path,
    allowance: &mut Allowance,
) -> anyhow::Result<Arc<Source>> {
    let source = source_within(path, "a script or list", MAX_FILE_BYTES)?;
    allowance.admit(std::slice::from_ref(&source))?;
    Ok(source)
}

/// The opening of a file that is plainly a script, though its name says otherwise.
pub(super) fn misnamed(path: &Path) -> Option<Arc<Source>> {
    let mut opening = Vec::new();
    let file = path.is_file().then(|| std::fs::File::open(path))?.ok()?;
    (file.take(misnamed::OPENING_BYTES).read_to_end(&mut opening)).ok()?;
    misnamed::recognised(path.display().to_string(), &opening)
}

/// A folder that is named like a zip is still a folder.
pub(super) fn is_pack(path: &Path) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("zip"))
        && !path.is_dir()
}

/// The library files in a zip.
pub(super) fn pack(path: &Path, allowance: &mut Allowance) -> anyhow::Result<Vec<Arc<Source>>> {
    let zip = bytes(path, "a pack", MAX_PACK_BYTES)?;
    let files = pack::unpack(&path.display().to_string(), &zip)?;
    allowance.admit(&files)?;
    Ok(files)
}

/// The files whose names are `wanted`, down to `depth` folders, sorted. Hidden files and folders are skipped.
pub(super) fn files_in(
    folder: &Path,
    depth: usize,
    wanted: impl Fn(&str) -> bool,
) -> anyhow::Result<Vec<PathBuf>> {
    if !folder.exists() {
        bail!(
            "{}: there is no such folder; check its name",
            folder.display()
        );
    }
    let warn = |error| console::warn(format_args!("{error}; it is skipped"));
    Ok(walk(folder, depth, wanted, warn))
}

/// As [`files_in`], but without a word about what cannot be read.
pub(super) fn quietly_in(
    folder: &Path,
    depth: usize,
    wanted: impl Fn(&str) -> bool,
) -> Vec<PathBuf> {
    walk(folder, depth, wanted, drop)
}

fn walk(
    folder: &Path,
    depth: usize,
    wanted: impl Fn(&str) -> bool,
    unreadable: impl Fn(walkdir::Error),
) -> Vec<PathBuf> {
    let walk = walkdir::WalkDir::new(folder)
        .follow_links(true)
        .max_depth(depth)
        .into_iter();
    let mut paths = Vec::new();
    for entry in walk.filter_entry(|entry| {
        entry.depth() == 0 || !is_hidden(&entry.file_name().to_string_lossy())
    }) {
        match entry {
            Ok(entry)
                if entry.file_type().is_file() && wanted(&entry.file_name().to_string_lossy()) =>
            {
                paths.push(entry.into_path())
            }
            Ok(_) => {}
            Err(error) => unreadable(error),
        }
    }
    paths.sort();
    paths
}

/// What a path with `*` or `?` in it stands for, since Windows leaves that to the program. Any other stands for itself.
pub(super) fn matching(path: &Path) -> Vec<PathBuf> {
    // Brackets are common in the names of folders, and mean nothing to Windows.
    let pattern = path.to_string_lossy().replace('[', "[[]");
    let rules = glob::MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let is_pattern = pattern.contains(['*', '?']) && !path.exists();
    let matches = is_pattern.then(|| glob::glob_with(&pattern, rules).ok());
    let found = Vec::from_iter(matches.flatten().into_iter().flatten().flatten());
    if found.is_empty() {
        vec![path.to_owned()]
    } else {
        found
    }
}

/// The folder that a file is in, which is `.` for a bare name.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

pub(super) fn is_map(file_name: &str) -> bool {
    stem_before(file_name, ".map").is_some()
}

/// A map's name without `.map`, in any case, or the `.txt` that Notepad may add.
pub(super) fn map_stem(path: &Path) -> String {
    let name = name_of(path);
    let stem = stem_before(&name, ".map").or(name.rsplit_once('.').map(|(stem, _)| stem));
    stem.unwrap_or(&name).to_owned()
}

pub(super) fn map_name(path: &Path) -> MapName {
    MapName::existing(map_stem(path))
}

/// The file of this name in `folder`, in the letter case that it has there, on any system.
pub(super) fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let alike = entries
        .filter(|entry| entry.file_name().eq_ignore_ascii_case(name))
        .map(|entry| entry.path());
    let exact = folder.join(name);
    alike
        .filter(|path| path.is_file())
        .min_by_key(|path| (*path != exact, path.clone()))
        .or(exact.is_file().then_some(exact))
}

/// If `path` is named as a further plane: the main file of its map, which may be missing.
pub(super) fn main_plane(path: &Path) -> Option<PathBuf> {
    let name = name_of(path);
    let ending = |index| plane_stem("", index) + ".map";
    let stem = (1..MAX_PLANES).find_map(|index| stem_before(&name, &ending(index)))?;
    let main = format!("{stem}.map");
    Some(find(folder_of(path), &main).unwrap_or_else(|| path.with_file_name(main)))
}

pub(super) fn plane(path: &Path) -> anyhow::Result<MapFile> {
    let bytes = bytes(path, "a map", MAX_MAP_BYTES)?;
    Ok(MapFile::read(path.display().to_string(), bytes))
}

/// The main file, then the further planes that lie beside it; and its game, unless that is `given`.
pub(super) fn map(path: &Path, given: Option<Game>) -> anyhow::Result<(Vec<MapFile>, Game)> {
    if let Some(main) = main_plane(path).filter(|_| path.is_file()) {
        let remedy = if main.is_file() {
            "give that file"
        } else {
            "put that file beside it, or rename this one if it is a whole map"
        };
        let main = name_of(&main);
        bail!("{}: this is a plane of {main}; {remedy}", path.display());
    }
    let further = (1..MAX_PLANES).map_while(|index| {
        find(
            folder_of(path),
            &(plane_stem(&map_stem(path), index) + ".map"),
        )
    });
    let paths = std::iter::once(path.to_owned()).chain(further);
    let planes = paths
        .map(|path| plane(&path))
        .collect::<anyhow::Result<Vec<_>>>()?;
    let (game, doubt) = make::game_of(&planes, given).map_err(|fault| *fault)?;
    doubt.iter().for_each(console::warn_of);
    Ok((planes, game))
}

/// The same for a map that is to be written again, which may change how it is saved.
pub(super) fn map_to_copy(path: &Path, game: Option<Game>) -> anyhow::Result<(Vec<MapFile>, Game)> {
    let (planes, game) = map(path, game)?;
    for plane in &planes {
        if let Some(how) = plane.risky_saving() {
            console::note(format_args!(
                "{} was saved {how}, which the game may not read; the result is plain UTF-8 with LF",
                plane.source.name
            ));
        }
    }
    Ok((planes, game))
}

/// Where a picture that a map names lies. A name with a folder in it is never followed.
pub(super) fn picture_path(map: &MapFile, name: &str) -> Option<PathBuf> {
    let is_plain = !name.contains(['/', '\\', ':']) && !name.starts_with('.');
    is_plain.then(|| find(folder_of(Path::new(&map.source.name)), name))?
}

pub(super) fn picture_bytes(path: &Path) -> anyhow::Result<Vec<u8>> {
    bytes(path, "a picture", MAX_PICTURE_BYTES)
}

/// Each plane's picture; `None` where it is not there.
pub(super) fn pictures(planes: &[MapFile]) -> anyhow::Result<Vec<Option<Decoded>>> {
    let decode = |path: PathBuf| {
        picture::decode(&picture_bytes(&path)?).with_context(|| path.display().to_string())
    };
    planes
        .iter()
        .map(|plane| {
            plane
                .picture_name("imagefile")
                .and_then(|name| picture_path(plane, name))
                .map(decode)
                .transpose()
        })
        .collect()
}
