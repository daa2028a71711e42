//! Every write and every deletion. Each passes the guard, and a file appears whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use tempfile::{TempDir, TempPath};

use super::guard::{Guard, resolved};
use super::read::folder_of;

/// Hidden, and without the extension of anything that the game reads.
const TEMPORARY: &str = ".semirandom-partial-";

/// What to do where a file already exists.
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

/// What a file is to hold. A picture is encoded straight into its file.
pub(super) trait Contents {
    fn write_to(self, out: &mut dyn Write) -> io::Result<()>;
}

impl<T: AsRef<[u8]> + ?Sized> Contents for &T {
    fn write_to(self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.as_ref())
    }
}

/// A set of files that are all written aside, and only then given their names, in order.
pub(super) struct Transaction<'a> {
    guard: &'a Guard,
    staged: Vec<Staged>,
    /// Deleted once the others have their names, unless they are among them.
    doomed: Vec<PathBuf>,
    /// Every path that was added, [`resolved`].
    taken: BTreeSet<PathBuf>,
    /// Those that we made, the deepest last.
    folders: Vec<PathBuf>,
}

struct Staged {
    temporary: TempPath,
    path: PathBuf,
    existing: Existing,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(guard: &'a Guard) -> Self {
        Self {
            guard,
            staged: Vec::new(),
            doomed: Vec::new(),
            taken: BTreeSet::new(),
            folders: Vec::new(),
        }
    }

    pub(super) fn remove(&mut self, path: &Path) -> anyhow::Result<()> {
        self.guard.allow(path)?;
        self.doomed.push(path.to_owned());
        Ok(())
    }

    pub(super) fn add(
        &mut self,
        path: &Path,
        contents: impl Contents,
        existing: Existing,
    ) -> anyhow::Result<()> {
        self.guard.allow(path)?;
        self.take(path)?;
        if let Ok(metadata) = fs::metadata(path) {
            ensure!(
                metadata.is_file(),
                "{}: this is not a file, and is in the way; choose another name",
                path.display()
            );
            if existing != Existing::Replace {
                let is_kept = existing == Existing::KeepIfSame && holds(path, contents);
                return is_kept.then_some(()).ok_or_else(|| already_there(path));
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
            contents.write_to(file.as_file_mut())?;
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

    fn take(&mut self, path: &Path) -> anyhow::Result<()> {
        ensure!(
            self.taken.insert(resolved(path)),
            "{}: two of the files to be written have this name; choose another for the preview",
            path.display()
        );
        Ok(())
    }

    /// Takes over what was written aside on another thread. Its files get their names last.
    pub(super) fn append(&mut self, mut other: Self) -> anyhow::Result<()> {
        self.staged.append(&mut other.staged);
        self.doomed.append(&mut other.doomed);
        self.folders.append(&mut other.folders);
        self.folders.sort();
        other.taken.iter().try_for_each(|path| self.take(path))
    }

    pub(super) fn commit(mut self) -> anyhow::Result<()> {
        // Or a map could be left with its old text and its new picture.
        let replaced = (self.staged.iter()).filter(|it| it.existing == Existing::Replace);
        replaced
            .map(|it| &it.path)
            .chain(&self.doomed)
            .filter(|it| it.is_file())
            .try_for_each(|it| insist_on_free(it))?;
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
                Err(lost) if lost.error.kind() == io::ErrorKind::AlreadyExists => {
                    return Err(already_there(&path));
                }
                Err(lost) => return Err(unwritable(&path, &lost.error)),
            }
        }
        self.folders.clear();
        for path in self
            .doomed
            .iter()
            .filter(|path| !self.taken.contains(&resolved(path)))
        {
            match fs::remove_file(path) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => bail!(
                    "{}: cannot be deleted: {error}; delete it yourself",
                    path.display()
                ),
                _ => {}
            }
        }
        Ok(())
    }
}

impl Drop for Transaction<'_> {
    fn drop(&mut self) {
        self.staged.clear();
        for folder in self.folders.iter().rev() {
            // This fails, as it should, if anything else has come into the folder.
            let _ = fs::remove_dir(folder);
        }
    }
}

pub(super) fn file(
    guard: &Guard,
    path: &Path,
    contents: impl Contents,
    existing: Existing,
) -> anyhow::Result<()> {
    let mut transaction = Transaction::new(guard);
    transaction.add(path, contents, existing)?;
    transaction.commit()
}

pub(super) fn remove(guard: &Guard, path: &Path) -> anyhow::Result<()> {
    let mut transaction = Transaction::new(guard);
    transaction.remove(path)?;
    transaction.commit()
}

/// A folder for what the user has not yet asked to keep. It is deleted with all that it holds.
pub(super) struct Scratch(TempDir);

impl Scratch {
    pub(super) fn new() -> anyhow::Result<Self> {
        let folder = TempDir::with_prefix("semirandom-").map(Self);
        folder.context("no temporary folder can be made; check that the disk has room")
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }
}

/// Windows replaces no file that is read-only or open in another program. Such a one cannot even take its own name.
fn insist_on_free(path: &Path) -> anyhow::Result<()> {
    let shown = path.display();
    ensure!(
        !(cfg!(windows) && fs::metadata(path)?.permissions().readonly()),
        "{shown}: the file is read-only; change that in its properties, or choose another name"
    );
    fs::rename(path, path).map_err(|error| {
        anyhow!("{shown}: cannot be replaced: {error}; close any program that has it open, such as the game, and check that you may write there")
    })
}

/// Whether the file is there, with these very bytes.
pub(super) fn holds(path: &Path, contents: impl Contents) -> bool {
    let mut bytes = Vec::new();
    contents.write_to(&mut bytes).is_ok()
        && fs::metadata(path).is_ok_and(|it| it.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|there| there == bytes)
}

/// Removes what a killed run left in a folder at least `age` ago.
pub(super) fn sweep(guard: &Guard, folder: &Path, age: std::time::Duration) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(TEMPORARY))
    {
        let elapsed = entry
            .metadata()
            .and_then(|it| it.modified())
            .ok()
            .and_then(|time| time.elapsed().ok());
        if elapsed.unwrap_or_default() >= age {
            let _ = remove(guard, &entry.path());
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{}: the file already exists; add --force to replace it, or choose another name or folder",
    .0.display()
)]
pub(super) struct AlreadyThere(pub PathBuf);

pub(super) fn already_there(path: &Path) -> anyhow::Error {
    AlreadyThere(path.to_owned()).into()
}

fn unwritable(path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(
        "{}: cannot be written: {error}; check that the disk has room and that you may write there",
        path.display()
    )
}
