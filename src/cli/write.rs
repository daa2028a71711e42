//! Writes files so that they appear whole or not at all.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use tempfile::TempPath;

use super::read::folder_of;

/// Hidden, and without the extension of anything that the game reads.
const TEMPORARY: &str = ".semirandom-partial-";

/// What to do where a file exists already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Existing {
    Refuse,
    /// One that already holds these very bytes is left alone; any other is refused.
    KeepIfSame,
    Replace,
}

impl Existing {
    pub(super) fn unless_forced(self, force: bool) -> Self {
        if force { Self::Replace } else { self }
    }
}

/// A set of files that are all written aside, and only then given their names, in order.
#[derive(Default)]
pub(super) struct Transaction {
    staged: Vec<Staged>,
    /// Those that we made, the deepest last.
    folders: Vec<PathBuf>,
}

struct Staged {
    temporary: TempPath,
    path: PathBuf,
    existing: Existing,
}

impl Transaction {
    pub(super) fn add(
        &mut self,
        path: &Path,
        bytes: &[u8],
        existing: Existing,
    ) -> anyhow::Result<()> {
        if let Ok(metadata) = fs::metadata(path) {
            let is_same = || {
                metadata.len() == bytes.len() as u64
                    && fs::read(path).is_ok_and(|there| there == bytes)
            };
            match existing {
                _ if !metadata.is_file() => bail!(
                    "{}: this is not a file, and is in the way; choose another name",
                    path.display()
                ),
                Existing::KeepIfSame if is_same() => return Ok(()),
                Existing::Replace => {}
                _ => return Err(already_there(path)),
            }
        }
        let folder = folder_of(path);
        let missing: Vec<_> = folder
            .ancestors()
            .take_while(|it| !it.as_os_str().is_empty() && !it.exists())
            .collect();
        self.folders
            .extend(missing.into_iter().rev().map(Path::to_owned));
        let context = || {
            fs::create_dir_all(folder)?;
            // Made by us, as the crate's own files could be read by their owner alone.
            let mut file = tempfile::Builder::new()
                .prefix(TEMPORARY)
                .make_in(folder, |path| File::create_new(path))?;
            file.as_file_mut().write_all(bytes)?;
            Ok(file.into_temp_path())
        };
        let temporary = context().map_err(|error| unwritable(path, &error))?;
        self.staged.push(Staged {
            temporary,
            path: path.to_owned(),
            existing,
        });
        Ok(())
    }

    pub(super) fn commit(mut self) -> anyhow::Result<()> {
        for Staged {
            temporary,
            path,
            existing,
        } in std::mem::take(&mut self.staged)
        {
            let named = if existing == Existing::Replace {
                temporary.persist(&path)
            } else {
                temporary.persist_noclobber(&path)
            };
            match named {
                Ok(()) => {}
                // Another run that shares the folder got there first.
                Err(lost)
                    if existing == Existing::KeepIfSame
                        && fs::read(&path).ok() == fs::read(&lost.path).ok() => {}
                Err(lost) if lost.error.kind() == std::io::ErrorKind::AlreadyExists => {
                    return Err(already_there(&path));
                }
                Err(lost) => return Err(unwritable(&path, &lost.error)),
            }
        }
        self.folders.clear();
        Ok(())
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        self.staged.clear();
        for folder in self.folders.iter().rev() {
            // This fails, as it should, if anything else has come into the folder.
            let _ = fs::remove_dir(folder);
        }
    }
}

pub(super) fn file(path: &Path, bytes: &[u8], existing: Existing) -> anyhow::Result<()> {
    let mut transaction = Transaction::default();
    transaction.add(path, bytes, existing)?;
    transaction.commit()
}

/// Removes what a killed run left in a folder at least `age` ago.
pub(super) fn sweep(folder: &Path, age: std::time::Duration) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(TEMPORARY))
    {
        let elapsed = entry
            .metadata()
            .and_then(|it| it.modified())
            .ok()
            .and_then(|time| time.elapsed().ok());
        if elapsed.unwrap_or_default() >= age {
            let _ = fs::remove_file(entry.path());
        }
    }
}

pub(super) fn already_there(path: &Path) -> anyhow::Error {
    anyhow!(
        "{}: the file exists already; add --force to replace it, or choose another name or folder",
        path.display()
    )
}

fn unwritable(path: &Path, error: &std::io::Error) -> anyhow::Error {
    anyhow!(
        "{}: cannot be written: {error}; check that the disk has room and that you may write there",
        path.display()
    )
}
