//! Lets runs that write a map of the same name take turns.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::guard::Guard;
use super::write::{NewFolders, unwritable};
use crate::base::error::Error;
use crate::session::paths::{folder_of, name_of};

const LOCK: &str = ".semirandom-lock-";
const TRIES: usize = 100;
const PAUSE: Duration = Duration::from_millis(1);

/// While a lock lasts, no other run writes the map of this name. A killed run's lock ends with it.
pub(super) struct MapLock {
    file: File,
    path: PathBuf,
    _folders: NewFolders,
}

impl MapLock {
    /// Waits until any other run has finished with `map`.
    pub(super) fn take(map: &Path, guard: &Guard) -> Result<Self, Error> {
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
                    while let Err(TryLockError::WouldBlock) = file.try_lock() {
                        guard.stop.check()?;
                        std::thread::sleep(PAUSE);
                    }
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
            std::thread::sleep(PAUSE);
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
