//! Every write and every deletion. Each passes the guard, and a file appears whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use super::guard::{Guard, resolved};
use crate::base::error::Error;
use crate::base::message::{message, text};
use crate::base::stop::Stop;
use crate::mapfile::picture::write_d6m;
use crate::paint::Landscape;
use crate::session::DrawnPreview;
use crate::session::paths::folder_of;

/// A partial file is hidden, and lacks the extension of anything that the game reads.
const TEMPORARY: &str = ".semirandom-partial-";
/// A file that is being replaced. It is never swept away, as it may be all that is left of a map.
const SET_ASIDE: &str = ".semirandom-old-";

/// How many are [`Unfinished`].
static UNFINISHED: Mutex<usize> = Mutex::new(0);
static ONE_FINISHED: Condvar = Condvar::new();

fn unfinished() -> MutexGuard<'static, usize> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Work that has something on the disk which it must still name or delete. Ctrl+C waits until this is dropped.
pub(crate) struct Unfinished(());

impl Default for Unfinished {
    fn default() -> Self {
        *unfinished() += 1;
        Self(())
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        *unfinished() -= 1;
        ONE_FINISHED.notify_all();
    }
}

/// Waits until no file is half written, and lets no write begin while the result is kept.
pub(crate) fn pause_writes() -> impl Sized {
    ONE_FINISHED.wait_while(unfinished(), |count| *count > 0)
}

/// What to do where a file already exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Existing {
    Refuse,
    /// A file that already holds these very bytes is left alone; any other is refused.
    KeepIfSame,
    Replace,
}

impl Existing {
    pub(crate) fn unless_forced(self, force: bool) -> Self {
        if force { Self::Replace } else { self }
    }
}

/// What a file is to hold. A picture is encoded straight into its file.
pub(crate) trait Contents {
    fn write_to(self, out: &mut dyn Write) -> io::Result<()>;
}

impl Contents for &[u8] {
    fn write_to(self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self)
    }
}

impl Contents for &Landscape {
    fn write_to(self, out: &mut dyn Write) -> io::Result<()> {
        write_d6m(&self.relief(), out)
    }
}

impl Contents for DrawnPreview {
    fn write_to(self, out: &mut dyn Write) -> io::Result<()> {
        self.encode_into(out)
    }
}

/// Fails once a stop is requested, so that a large picture need not be finished first.
struct StoppableFile<'a> {
    file: &'a mut File,
    stop: &'a Stop,
}

impl Write for StoppableFile<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stop.check().map_err(io::Error::other)?;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// A set of files that are all written aside, and only then given their names, in order.
pub(crate) struct Transaction<'a> {
    guard: &'a Guard,
    staged: Vec<Staged>,
    /// The files to delete, unless they are among the others.
    doomed: Vec<PathBuf>,
    /// Every path that was added, [`resolved`].
    taken: BTreeSet<PathBuf>,
    /// This field is last, so that what is staged is deleted first.
    folders: NewFolders,
}

/// Folders that we made. Each goes again if nothing has come into it, and the program does not end before that.
#[derive(Default)]
pub(super) struct NewFolders {
    made: BTreeSet<PathBuf>,
    _unfinished: Unfinished,
}

impl NewFolders {
    pub(super) fn make(&mut self, folder: &Path) -> io::Result<()> {
        let is_missing = |it: &&Path| !it.as_os_str().is_empty() && !it.exists();
        let missing = folder.ancestors().take_while(is_missing);
        self.made.extend(missing.map(Path::to_owned));
        fs::create_dir_all(folder)
    }
}

impl Drop for NewFolders {
    fn drop(&mut self) {
        for folder in self.made.iter().rev() {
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
    pub(crate) fn new(guard: &'a Guard) -> Self {
        Self {
            guard,
            staged: Vec::new(),
            doomed: Vec::new(),
            taken: BTreeSet::new(),
            folders: NewFolders::default(),
        }
    }

    pub(super) fn remove(&mut self, path: &Path) -> Result<(), Error> {
        self.guard.allow(path)?;
        self.doomed.push(path.to_owned());
        Ok(())
    }

    pub(crate) fn add(
        &mut self,
        path: &Path,
        contents: impl Contents,
        existing: Existing,
    ) -> Result<(), Error> {
        self.guard.allow(path)?;
        self.take(path)?;
        if let Ok(metadata) = fs::metadata(path) {
            if !metadata.is_file() {
                let cause = message!(
                    "not-a-file",
                    "this is not a file, and is in the way; choose another name"
                );
                return Err(Error::of_file(path, cause));
            }
            if existing != Existing::Replace {
                let is_kept = existing == Existing::KeepIfSame && holds(path, contents);
                return is_kept.then_some(()).ok_or_else(|| already_there(path));
            }
        }
        let folder = folder_of(path);
        let write_aside = || {
            self.folders.make(folder)?;
            // We make the file, as the crate's own files could be read by their owner alone.
            let mut file = tempfile::Builder::new()
                .prefix(TEMPORARY)
                .make_in(folder, |path| File::create_new(path))?;
            let stop = &self.guard.stop;
            contents.write_to(&mut StoppableFile {
                file: file.as_file_mut(),
                stop,
            })?;
            Ok(file.into_temp_path())
        };
        let temporary = write_aside();
        self.guard.stop.check()?;
        let temporary = temporary.map_err(|error| unwritable(path, &error))?;
        self.staged.push(Staged {
            temporary,
            path: path.to_owned(),
            existing,
        });
        Ok(())
    }

    fn take(&mut self, path: &Path) -> Result<(), Error> {
        let cause = message!(
            "same-file",
            "two of the files to be written have this name; choose another for the preview"
        );
        let is_new = self.taken.insert(resolved(path));
        is_new
            .then_some(())
            .ok_or_else(|| Error::of_file(path, cause))
    }

    /// Takes over what was written aside on another thread. Its files get their names last.
    pub(super) fn append(&mut self, mut other: Self) -> Result<(), Error> {
        self.staged.append(&mut other.staged);
        self.doomed.append(&mut other.doomed);
        self.folders.made.append(&mut other.folders.made);
        other.taken.iter().try_for_each(|path| self.take(path))
    }

    /// Either every file is written and deleted, or all is left as it was.
    pub(crate) fn commit(mut self) -> Result<(), Error> {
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
                        failure = failure.within(|cause| {
                            text!(
                                "{path} is now {kept}; rename it: {cause}",
                                path,
                                kept,
                                cause
                            )
                        });
                    }
                }
            }
        }
        Err(failure)
    }

    fn put_in_place(&mut self, steps: &mut Vec<CommitStep>) -> Result<(), Error> {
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

pub(crate) fn file(
    guard: &Guard,
    path: &Path,
    contents: impl Contents,
    existing: Existing,
) -> Result<(), Error> {
    let mut transaction = Transaction::new(guard);
    transaction.add(path, contents, existing)?;
    transaction.commit()
}

pub(crate) fn remove(guard: &Guard, path: &Path) -> Result<(), Error> {
    let mut transaction = Transaction::new(guard);
    transaction.remove(path)?;
    transaction.commit()
}

/// It replaces no other file. On Windows a name that differs only in letter case is the file's own.
pub(crate) fn rename(from: &Path, to: &Path) -> Result<(), Error> {
    if to.exists() && resolved(to) != resolved(from) {
        let cause = message!(
            "name-taken",
            "another file has this name; choose another, or delete that file first"
        );
        return Err(Error::of_file(to, cause));
    }
    fs::rename(from, to).map_err(|cause| unwritable(from, &cause))
}

pub(crate) fn make_folder(folder: &Path) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(|cause| unwritable(folder, &cause))
}

/// Windows replaces no file that is read-only or open in another program. Such a one cannot even take its own name.
fn insist_on_free(path: &Path) -> Result<(), Error> {
    if cfg!(windows) && fs::metadata(path).is_ok_and(|it| it.permissions().readonly()) {
        let cause = message!(
            "read-only",
            "the file is read-only; change that in its properties, or choose another name"
        );
        return Err(Error::of_file(path, cause));
    }
    fs::rename(path, path).map_err(|cause| {
        let cause = message!(
            "file-in-use",
            "cannot be replaced: {cause}; close any program that has it open, such as the game, and check that you may write there",
            cause
        );
        Error::of_file(path, cause)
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
pub(crate) fn sweep(guard: &Guard, folder: &Path, age: std::time::Duration) {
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

pub(super) fn already_there(path: &Path) -> Error {
    let cause = message!(
        "already-there",
        "the file already exists; add {option:force} to replace it, or choose another name or folder"
    );
    Error::of_file(path, cause)
}

/// Gives the file that an error is about, if the user could agree to replace it.
pub(crate) fn file_in_the_way(error: &Error) -> Option<&str> {
    error.file().filter(|_| error.code() == "already-there")
}

pub(crate) fn unwritable(path: &Path, cause: &io::Error) -> Error {
    let cause = message!(
        "unwritable",
        "cannot be written: {cause}; check that the disk has room and that you may write there",
        cause
    );
    Error::of_file(path, cause)
}

/// Gives a text the line ends that every version of Notepad shows.
pub(crate) fn for_notepad(text: &str) -> String {
    text.lines().collect::<Vec<_>>().join("\r\n") + "\r\n"
}
