//! What lies where a map is to be written: an earlier map of its name, and other maps that need the same pictures.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::QUIET_READER;
use super::guard::resolved;
use crate::base::error::Error;
use crate::base::message::message;
use crate::document::{MOD_WARNING, MapName, MapPicture};
use crate::mapfile::{MAX_PLANES, MapFile, provenance};
use crate::session::Reply;
use crate::session::paths::{folder_of, is_map, name_of};

/// Gives the files that an earlier map of the `new` one's name has in `folder`, and that must not outlast it.
///
/// `new_files` names all that will lie there. The error names a file that is not known to be ours, and that the game would load.
pub(super) fn of_earlier_map(
    folder: &Path,
    new: &Reply,
    new_files: &[String],
) -> Result<Vec<PathBuf>, Error> {
    let name = &new.name;
    let read_plane = |index| {
        QUIET_READER
            .plane(&folder.join(name.plane_file(index)))
            .ok()
    };
    let has_our_mark = |plane: &MapFile| {
        provenance::recipe_of(&plane.source.text).is_some() || provenance::is_edited(plane)
    };
    let main = read_plane(0);
    let is_ours = main.as_ref().is_some_and(has_our_mark);
    let mut files = name.fixed_files();
    // Without a map, a preview of this name is one that the user drew.
    files.extend(main.map(|_| name.preview_file()));
    for index in 0..MAX_PLANES {
        let path = folder.join(name.plane_file(index));
        let ours = read_plane(index).filter(|plane| is_ours || has_our_mark(plane));
        if index >= new.document.planes.len() && path.exists() && ours.is_none() {
            return Err(in_the_way(&path, "a plane"));
        }
        let is_own = |it: &MapPicture| {
            let own = name.picture_file(index, it);
            own.is_some_and(|own| own.eq_ignore_ascii_case(&it.name))
        };
        let pictures = ours.iter().flat_map(MapPicture::all_of).filter(is_own);
        files.extend(pictures.map(|it| it.name));
        files.push(name.plane_file(index));
    }
    files.retain(|file| !new_files.contains(file));
    let sheets = new_files.iter().flat_map(|it| MapPicture::sheets_of(it));
    for sheet in sheets.filter(|_| new.document.game().paints_maps()) {
        let is_known = files.contains(&sheet.name) || new_files.contains(&sheet.name);
        if !is_known && folder.join(&sheet.name).exists() {
            return Err(in_the_way(&folder.join(sheet.name), "a picture"));
        }
    }
    files.sort();
    files.dedup();
    let paths = files.into_iter().map(|file| folder.join(file));
    // On Windows a name in another case is the same file.
    let is_new =
        |path: &Path| (new_files.iter()).any(|it| resolved(&folder.join(it)) == resolved(path));
    Ok(paths
        .filter(|path| path.is_file() && !is_new(path))
        .collect())
}

/// A mod of that name which the user wrote is left alone.
pub(super) fn is_our_mod(path: &Path) -> bool {
    let mut opening = vec![0; MOD_WARNING.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut opening));
    read.is_ok() && opening == MOD_WARNING.as_bytes()
}

fn in_the_way(path: &Path, what: &str) -> Error {
    let cause = message!(
        "in-the-way",
        "the game would take this for {what} of the new map; move it, or choose another name",
        what
    );
    Error::of_file(path, cause)
}

/// Which maps of one folder show which picture. The maps are read only if a picture is to be replaced, and then once.
#[derive(Default)]
pub(super) struct PictureUsers(OnceLock<BTreeMap<String, Vec<String>>>);

impl PictureUsers {
    /// Names the file of a map other than `own` that needs `picture` too, as the copies of version 0.2.0 do.
    pub(super) fn other_than(&self, own: &MapName, picture: &Path) -> Option<&str> {
        if !picture.exists() {
            return None;
        }
        let users = self.0.get_or_init(|| read_users(folder_of(picture)));
        let is_own = |map: &&String| {
            (0..MAX_PLANES).any(|index| {
                let plane = picture.with_file_name(own.plane_file(index));
                resolved(&plane) == resolved(&picture.with_file_name(map))
            })
        };
        let users = users.get(&name_of(picture).to_lowercase())?;
        users.iter().find(|map| !is_own(map)).map(String::as_str)
    }
}

fn read_users(folder: &Path) -> BTreeMap<String, Vec<String>> {
    let mut users = BTreeMap::<_, Vec<_>>::new();
    for map in QUIET_READER.files_in(folder, 1, is_map).unwrap_or_default() {
        for picture in QUIET_READER.plane(&map).iter().flat_map(MapPicture::all_of) {
            let maps = users.entry(picture.name.to_lowercase()).or_default();
            maps.push(name_of(&map));
        }
    }
    users
}
