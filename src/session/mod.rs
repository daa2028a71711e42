//! The core that all three doors use: it takes a [`Request`] and gives a [`Reply`].
//!
//! A session reads through [`Files`] and writes nothing. It tells a [`Listener`] what it meets, and asks it whether to stop.

mod audience;
mod batch;
mod checking;
mod command;
mod editing;
mod files;
mod game_data;
mod game_files;
mod inputs;
pub(crate) mod installed;
mod listener;
mod load;
mod making;
mod namesakes;
mod open;
mod opened_map;
pub(crate) mod paths;
mod preview_file;
mod read;
mod recent;
mod reply;
mod request;
mod settings;
mod snapshot;
mod wholeness;
mod zips;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::Arc;

pub use audience::Audience;
pub(crate) use batch::Batch;
pub(crate) use checking::fault_of;
pub(crate) use command::{UNEDITED_FOLDER, flag_words, path_word, switch_off_word};
pub(crate) use files::{FileFacts, FileKind, Files, MemoryFiles, OpenFile};
pub(crate) use game_data::bad_game_data;
pub(crate) use game_files::GameFiles;
pub(crate) use listener::{Collector, Listener, Notice, Progress, Silent};
pub(crate) use preview_file::{DrawnPreview, PreviewFile, PreviewFormat, caveats};
pub(crate) use read::Reader;
pub(crate) use recent::Recent;
pub(crate) use reply::Reply;
pub(crate) use request::{Folder, LaterScripts, Origin, Output, Purpose, Request};
pub(crate) use settings::{GameData, ScriptFaults, Settings};
pub(crate) use snapshot::Snapshot;
pub(crate) use zips::Zip;

use self::making::PreparedMaker;
use self::opened_map::OpenedMap;
use crate::base::error::Error;
use crate::base::rng::Seed;

/// Keeps what was slow to load or make, for as long as its files do not change.
pub(crate) struct Session {
    files: Arc<dyn Files>,
    makers: Recent<CacheKey, PreparedMaker, 2>,
    opened: Recent<CacheKey, OpenedMap, 2>,
    made: Recent<(CacheKey, Seed), Reply, 16>,
}

/// Tells whether something that was made for an earlier request serves this one too.
#[derive(PartialEq)]
struct CacheKey {
    words: Vec<String>,
    purpose: Purpose,
    /// A script may be added to a folder of the settings.
    named_files: Vec<PathBuf>,
    snapshot: Option<Arc<Snapshot>>,
    /// A plane or picture may turn up in the folder of the map.
    map_folder: Option<FileFacts>,
}

impl Session {
    pub(crate) fn new(files: impl Files + 'static) -> Self {
        Self {
            files: Arc::new(files),
            makers: Recent::new(),
            opened: Recent::new(),
            made: Recent::new(),
        }
    }

    pub(crate) fn answer(
        &self,
        request: &Request,
        listener: &dyn Listener,
    ) -> Result<Reply, Error> {
        match (&request.origin, &request.changes) {
            (_, Some(changes)) => self.edit(request, changes, listener),
            (Origin::Open(path), None) => self.reader(listener).judge(request, path),
            (_, None) => self.batch(request, listener)?.answer(request.seed),
        }
    }

    /// Answers for a door that comes back to its maps, as a search can take a minute.
    pub(crate) fn answer_and_keep(
        &self,
        request: &Request,
        listener: &dyn Listener,
    ) -> Result<Arc<Reply>, Error> {
        if request.changes.is_some() || matches!(request.origin, Origin::Open(_)) {
            return self.answer(request, listener).map(Arc::new);
        }
        // This tells the notices about the user's files again.
        let batch = self.batch(request, listener)?;
        let key = (self.key(request, request.making_words()), request.seed);
        self.made
            .forget_if(|it| it.inputs.have_changed(&*self.files));
        let search = || batch.answer(request.seed);
        self.made.get_or_make_unlocked(key, search)
    }

    /// Loads all that a request to generate or fill needs, so that it can be answered for any seed.
    pub(crate) fn batch<'a>(
        &self,
        request: &'a Request,
        listener: &'a dyn Listener,
    ) -> Result<Batch<'a>, Error> {
        let key = self.key(request, request.making_words());
        let prepare = |listener: &dyn Listener| self.reader(listener).prepare(request);
        self.makers
            .forget_if(|it| it.inputs.have_changed(&*self.files));
        let prepared = self.makers.get_or_make(key, listener, prepare)?;
        Ok(Batch::new(prepared, request, listener))
    }

    pub(crate) fn reader<'a>(&'a self, listener: &'a dyn Listener) -> Reader<'a> {
        let files = &*self.files;
        Reader { files, listener }
    }

    fn key(&self, request: &Request, words: Vec<String>) -> CacheKey {
        let folder = request.origin.map().map(paths::folder_of);
        let snapshot = request.settings.snapshot.clone();
        CacheKey {
            words,
            purpose: request.output.purpose,
            named_files: match snapshot {
                Some(_) => Vec::new(),
                None => self.reader(&Silent).named_files(&request.settings),
            },
            snapshot,
            map_folder: folder.and_then(|it| self.files.facts(it)),
        }
    }
}

/// Frees a large value on another thread, so that the program can end without waiting for that.
pub(crate) fn discard(value: impl Send + 'static) {
    // If no thread can be started, the value is freed here.
    let _ = std::thread::Builder::new().spawn(move || drop(value));
}

/// Gives the seed that is asked for, or a fresh one that is short enough to retype.
pub(crate) fn seed_or_fresh(given: Option<u64>) -> Seed {
    Seed(given.unwrap_or_else(|| 100_000 + RandomState::new().hash_one(()) % 900_000))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::{MemoryFiles, Origin, Purpose, Request, Seed, Session, Settings, Silent};

    #[test]
    fn a_kept_answer_serves_only_the_same_seed_and_settings() {
        let session = Session::new(MemoryFiles::default());
        let answer = |seed, title| {
            let mut settings = Settings::default();
            for (name, value) in [("players", "2"), ("no-bundled", "true"), ("title", title)] {
                settings.options.set(name, value).unwrap();
            }
            let mut request = Request::new(settings, Origin::Generate, Purpose::View);
            request.seed = Seed(seed);
            session.answer_and_keep(&request, &Silent).unwrap()
        };
        let first = answer(1, "One");
        assert!(!Arc::ptr_eq(&first, &answer(2, "One")));
        assert!(!Arc::ptr_eq(&first, &answer(1, "Other")));
        assert!(Arc::ptr_eq(&first, &answer(1, "One")));
    }
}
