//! What the window's kept work refers to, and a browser has no room for: snapshots and sketches. They are a stored format.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::guard::Guard;
use super::write::{self, Existing};
use super::{Disk, QUIET_READER, home};
use crate::base::archive::{Archive, zipped};
use crate::base::error::{Error, ErrorKind};
use crate::base::rng::hash;
use crate::base::source::Source;
use crate::session::{Files, Snapshot};

/// Its name holds the version of its layout.
const ENTRY: &str = "snapshot-1.json";
/// So many snapshots stay, those that were used last.
const MOST_SNAPSHOTS: usize = 100;

/// A hash of what a snapshot holds. It is written as text, since a page's numbers are too short for it.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct SnapshotId(u64);

impl From<SnapshotId> for String {
    fn from(SnapshotId(id): SnapshotId) -> Self {
        format!("{id:x}")
    }
}

impl TryFrom<String> for SnapshotId {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

#[derive(Serialize, Deserialize)]
struct StoredSnapshot {
    layers: Vec<Vec<StoredSource>>,
    mods: Vec<StoredSource>,
    game_data: Option<Vec<StoredSource>>,
    shape: Option<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
struct StoredSource {
    name: String,
    text: String,
}

impl SnapshotId {
    /// Most users name no file, and for them nothing is written.
    const EMPTY: Self = Self(0);

    pub(crate) fn of(snapshot: &Snapshot) -> Self {
        match *snapshot == Snapshot::default() {
            true => Self::EMPTY,
            false => Self(hash(&as_json(snapshot))),
        }
    }

    fn path(self) -> Result<PathBuf, Error> {
        Ok(folder()?.join(format!("snapshot_{}.zip", String::from(self))))
    }
}

fn folder() -> Result<PathBuf, Error> {
    home::whole(&home::own_folder()?.join("window"))
}

fn as_json(snapshot: &Snapshot) -> Vec<u8> {
    let one = |it: &Arc<Source>| StoredSource {
        name: it.name.clone(),
        text: it.text.clone(),
    };
    let all = |sources: &Vec<Arc<Source>>| sources.iter().map(one).collect();
    let stored = StoredSnapshot {
        layers: snapshot.layers.iter().map(all).collect(),
        mods: all(&snapshot.mods),
        game_data: snapshot.game_data.as_ref().map(all),
        shape: snapshot.shape.clone(),
    };
    serde_json::to_vec(&stored).expect("text and numbers can be written")
}

pub(crate) fn keep_snapshot(snapshot: &Snapshot) -> Result<SnapshotId, Error> {
    let id = SnapshotId::of(snapshot);
    if id != SnapshotId::EMPTY && mark_as_used(id).is_err() {
        let zip = zipped(&[(ENTRY.into(), &as_json(snapshot))]);
        let zip = zip.map_err(|cause| Error::new(ErrorKind::File, cause))?;
        write::file(&Guard::default(), &id.path()?, &zip[..], Existing::Replace)?;
        forget_oldest();
    }
    Ok(id)
}

/// `None` if it has been deleted or damaged.
pub(crate) fn snapshot(id: SnapshotId) -> Option<Snapshot> {
    if id == SnapshotId::EMPTY {
        return Some(Snapshot::default());
    }
    let mut zip = Archive::open(File::open(id.path().ok()?).ok()?).ok()?;
    let entry = zip.files(|name| name == ENTRY).ok()?.pop()?;
    let json = zip.opening(&entry, u64::MAX).ok()?;
    let stored: StoredSnapshot = serde_json::from_slice(&json).ok()?;
    let one = |it: StoredSource| Source::plain(it.name, it.text);
    let all = |sources: Vec<StoredSource>| sources.into_iter().map(one).collect();
    Some(Snapshot {
        layers: stored.layers.into_iter().map(all).collect(),
        mods: all(stored.mods),
        game_data: stored.game_data.map(all),
        shape: stored.shape,
    })
}

/// Keeps it from being deleted as one of the oldest.
pub(crate) fn mark_as_used(id: SnapshotId) -> io::Result<()> {
    let file = File::options()
        .write(true)
        .open(id.path().map_err(io::Error::other)?)?;
    file.set_modified(SystemTime::now())
}

fn forget_oldest() {
    let all =
        folder().and_then(|it| QUIET_READER.files_in(&it, 1, |name| name.starts_with("snapshot_")));
    let mut all = all.unwrap_or_default();
    all.sort_by_cached_key(|path| Disk.facts(path).map(|it| it.revision));
    for path in all.iter().rev().skip(MOST_SNAPSHOTS) {
        // One that stays costs only room.
        let _ = write::remove(&Guard::default(), path);
    }
}

/// Gives the file, which a shown command can name as any other sketch.
pub(crate) fn keep_sketch(png: &[u8]) -> Result<PathBuf, Error> {
    let path = folder()?.join(format!("sketch_{:08x}.png", hash(png) >> 32));
    write::file(&Guard::default(), &path, png, Existing::Replace)?;
    Ok(path)
}
