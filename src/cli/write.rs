//! Every write and every deletion. Each passes the guard, and a file appears whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use tempfile::{TempDir, TempPath};

use super::guard::{Guard, resolved};
use super::read::{folder_of, name_of};

/// Hidden, and without the extension of anything that the game reads.
const TEMPORARY: &str = ".semirandom-partial-";
/// A file that is being replaced. It is never swept away, as it may be all that is left of a map.
const SET_ASIDE: &str = ".semirandom-old-";
const LOCK: &str = ".semirandom-lock-";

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
    /// Deleted, unless they are among the others.
    doomed: Vec<PathBuf>,
    /// Every path that was added, [`resolved`].
    taken: BTreeSet<PathBuf>,
    /// Last, so that what is staged is deleted first.
    folders: NewFolders,
}

/// Folders that we made. Each goes again if nothing has come into it.
#[derive(Default)]
struct NewFolders(BTreeSet<PathBuf>);

impl NewFolders {
    fn make(&mut self, folder: &Path) -> io::Result<()> {
        let is_missing = |it: &&Path| !it.as_os_str().is_empty() && !it.exists();
        let missing = folder.ancestors().take_while(is_missing);
        self.0.extend(missing.map(Path::to_owned));
        fs::create_dir_all(folder)
    }
}

impl Drop for NewFolders {
    fn drop(&mut self) {
        for folder in self.0.iter().rev() {
            let _ = fs::remove_dir(folder);
        }
    }
}

/// What a commit has done so far, and can take back.
enum CommitStep {
    SetAside { aside: TempPath, path: PathBuf },
    Added(PathBuf),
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
            folders: NewFolders::default(),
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
        let context = || {
            self.folders.make(folder)?;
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
        self.folders.0.append(&mut other.folders.0);
        other.taken.iter().try_for_each(|path| self.take(path))
    }

    /// Either every file is written and deleted, or all is left as it was.
    pub(super) fn commit(mut self) -> anyhow::Result<()> {
        let mut steps = Vec::new();
        let Err(mut failure) = self.put_in_place(&mut steps) else {
            return Ok(());
        };
        for step in steps.into_iter().rev() {
            match step {
                CommitStep::Added(path) => _ = fs::remove_file(path),
                CommitStep::SetAside { aside, path } => {
                    if let Err(Ok(kept)) = aside.persist(&path).map_err(|it| it.path.keep()) {
                        let (path, kept) = (path.display(), kept.display());
                        failure = failure.context(format!("{path} is now {kept}; rename it"));
                    }
                }
            }
        }
        Err(failure)
    }

    fn put_in_place(&mut self, steps: &mut Vec<CommitStep>) -> anyhow::Result<()> {
        // The last to come is the first to go, so that a killed run leaves no map with another's picture.
        let replaced = self.staged.iter().rev();
        let replaced = replaced.filter(|it| it.existing == Existing::Replace);
        let doomed = (self.doomed.iter()).filter(|path| !self.taken.contains(&resolved(path)));
        let old = replaced.map(|it| &it.path).chain(doomed);
        let old = Vec::from_iter(old.filter(|path| path.is_file()));
        old.iter().try_for_each(|path| insist_on_free(path))?;
        // One file takes another's place in a single step.
        let is_alone = self.staged.len() == 1 && self.doomed.is_empty();
        for path in old.into_iter().filter(|_| !is_alone) {
            let aside = (tempfile::Builder::new().prefix(SET_ASIDE))
                .make_in(folder_of(path), |aside| fs::rename(path, aside))
                .map_err(|error| unwritable(path, &error))?;
            let (aside, path) = (aside.into_temp_path(), path.clone());
            steps.push(CommitStep::SetAside { aside, path });
        }
        for Staged {
            temporary,
            path,
            existing,
        } in self.staged.drain(..)
        {
            let named = if existing == Existing::Replace {
                temporary.persist(&path)
            } else {
                temporary.persist_noclobber(&path)
            };
            match named {
                Ok(()) => steps.push(CommitStep::Added(path)),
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
        Ok(())
    }
}

/// While it lasts, no other run writes the map of this name. A killed run's lock ends with it.
pub(super) struct MapLock {
    file: File,
    path: PathBuf,
    _folders: NewFolders,
}

impl MapLock {
    /// Waits until any other run has finished with `map`.
    pub(super) fn take(map: &Path) -> anyhow::Result<Self> {
        const TRIES: usize = 100;
        let path = map.with_file_name(format!("{LOCK}{}", name_of(map)));
        let (mut folders, mut failure) = (NewFolders::default(), io::ErrorKind::WouldBlock.into());
        // The other run may be just deleting the file, or the folder that it made.
        for _ in 0..TRIES {
            let opened = folders.make(folder_of(map)).and_then(|()| {
                let mut options = File::options();
                options.write(true).create(true).truncate(false).open(&path)
            });
            match opened {
                Ok(file) => {
                    // Some network drives have no locks, and must still take a map.
                    let _ = file.lock();
                    if file.metadata().is_ok_and(|it| it.len() == 0) {
                        let _folders = folders;
                        return Ok(Self {
                            file,
                            path,
                            _folders,
                        });
                    }
                }
                Err(error) => failure = error,
            }
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        Err(unwritable(map, &failure))
    }
}

impl Drop for MapLock {
    fn drop(&mut self) {
        // A run that waits on the deleted file learns by this byte that it must open a new one.
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.write_all(b"-");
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
