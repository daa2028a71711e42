//! Loads the game's tables and the library that a request's settings ask for.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::listener::Silent;
use super::paths::name_of;
use super::read::Reader;
use super::settings::{ScriptFaults, Settings};
use super::snapshot::Snapshot;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Error;
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::base::words::counted;
use crate::game::{Game, Tables};
use crate::gan::Script;
use crate::library::{Library, LibrarySize};
use crate::lint;
use crate::make::Context;
use crate::options::NationList;
use crate::report::weighing::guesses_in;

const MAX_SHAPE_BYTES: u64 = 64 << 20;
/// More faults would bury the summary; `check` lists them all.
const MAX_SHOWN: usize = 12;

impl Reader<'_> {
    pub(super) fn context(self, settings: &Settings, game: Game) -> Result<Context, Error> {
        let tables = self.tables(settings, game)?;
        let library = self.library(settings, &tables)?;
        let mut options = settings.options.clone();
        if let Some(path) = &settings.nations_file {
            options = options.with_nations(NationList::of_file(&*self.source(path)?));
        }
        let mut context = Context::new(options, library, tables);
        context.shape_file = self.shape(settings)?;
        Ok(context)
    }

    pub(crate) fn snapshot(self, settings: &Settings, game: Game) -> Result<Snapshot, Error> {
        let game_data = self.game_data_sources(settings, game)?;
        Ok(Snapshot {
            layers: self.layers(settings)?,
            mods: self.mods(settings)?,
            game_data,
            shape: self.shape(settings)?,
        })
    }

    fn shape(self, settings: &Settings) -> Result<Option<Vec<u8>>, Error> {
        let of_snapshot = settings.snapshot.as_ref().and_then(|it| it.shape.clone());
        let read = |path: PathBuf| match of_snapshot.or(self.files.sources().shape) {
            Some(bytes) => Ok(bytes),
            None => self.bytes(&path, "a shape or a sketch", MAX_SHAPE_BYTES),
        };
        settings.shape_file().map(read).transpose()
    }

    pub(crate) fn tables(self, settings: &Settings, game: Game) -> Result<Tables, Error> {
        let (tables, faults) = self.tables_and_faults(settings, game)?;
        for warning in self.abridged(&faults, settings) {
            self.listener.warn(warning);
        }
        Ok(tables)
    }

    /// Gives the library without the user's broken scripts, or refuses those, as the settings say.
    pub(crate) fn library(self, settings: &Settings, tables: &Tables) -> Result<Library, Error> {
        let mut layers = self.layers(settings)?;
        layers.push(self.files.sources().library);
        let mut library = Library::load(&layers, !settings.options.no_bundled);
        let mut faults = lint::own_scripts::set_aside(&mut library, tables);
        let is_refused = |fault: &mut Diagnostic| match settings.script_faults {
            ScriptFaults::LeaveOut => false,
            ScriptFaults::RefuseErrors => fault.is_error(),
            ScriptFaults::RefuseWarnings => true,
        };
        let refused = Vec::from_iter(faults.extract_if(.., is_refused));
        Error::of_faults(self.abridged(&refused, settings))?;
        for warning in self.abridged(&faults, settings) {
            self.listener.warn(warning);
        }
        match guesses_in(&library, tables) {
            Some(guesses) if settings.script_faults == ScriptFaults::RefuseWarnings => {
                return Err(Error::of_script(guesses));
            }
            guesses => guesses.into_iter().for_each(|it| self.listener.note(it)),
        }
        let names = library.rejected.iter().map(|it| it.source.file_name());
        if !library.rejected.is_empty() {
            self.listener.warn(message!(
                "scripts-left-out",
                "{scripts} with errors left out: {names}",
                scripts = counted(library.rejected.len(), "script"),
                names = Vec::from_iter(names.take(MAX_SHOWN)).join(", ")
            ));
        }
        Ok(library)
    }

    /// A program gets every fault, and a person only the first few.
    fn abridged(self, faults: &[Diagnostic], settings: &Settings) -> Vec<Message> {
        let mut shown = Vec::from_iter(faults.iter().map(Message::from));
        let is_for_program =
            settings.script_faults == ScriptFaults::RefuseErrors || self.listener.is_program();
        if !is_for_program && faults.len() > MAX_SHOWN {
            let more = shown.split_off(MAX_SHOWN).len();
            shown.push(message!(
                "more-faults",
                "and {more} more; {command:check} lists them all",
                more
            ));
        }
        shown
    }

    /// Gives every file that the settings name: their own, mods, game data, scripts, lists and packs.
    pub(crate) fn named_files(self, settings: &Settings) -> Vec<PathBuf> {
        let quiet = Reader {
            listener: &Silent,
            ..self
        };
        let own = settings
            .library_folders()
            .flat_map(|path| match self.is_pack(path) {
                true => Ok(vec![path.clone()]),
                false => quiet.files_in(path, usize::MAX, Library::wants),
            });
        let single = (settings.config.iter().chain(&settings.mods)).chain(&settings.nations_file);
        let single = single.cloned().chain(settings.shape_file());
        let tables = quiet.game_data_files(settings);
        single.chain(tables).chain(own.flatten()).collect()
    }

    /// Gives the lists and fragments that lie beside a script. Their own faults are not this request's concern.
    pub(crate) fn resources_in(self, folder: &Path) -> Vec<Arc<Source>> {
        let is_resource = |name: &str| Library::wants(name) && !Script::is_whole_script_file(name);
        let paths = self.files_in(folder, 1, is_resource).unwrap_or_default();
        let mut library_size = LibrarySize::default();
        let files = paths
            .iter()
            .map(|path| self.counted_source(path, &mut library_size));
        let warn = |error: Error| self.listener.warn(*error.message);
        files.filter_map(|file| file.map_err(warn).ok()).collect()
    }

    /// Gives one layer of the library for each folder or pack of the settings.
    pub(crate) fn layers(self, settings: &Settings) -> Result<Vec<Vec<Arc<Source>>>, Error> {
        if let Some(snapshot) = &settings.snapshot {
            return Ok(snapshot.layers.clone());
        }
        let mut library_size = LibrarySize::default();
        let read = |folder: &PathBuf| {
            let files = if self.is_pack(folder) {
                self.pack(folder, &mut library_size)?
            } else {
                let paths = self.files_in(folder, usize::MAX, Library::may_want)?;
                let read = |path: &PathBuf| match Library::wants(&name_of(path)) {
                    true => Some(self.counted_source(path, &mut library_size)),
                    false => self.misnamed(path).map(Ok),
                };
                paths.iter().filter_map(read).collect::<Result<_, _>>()?
            };
            if files.is_empty() {
                let (folder, kinds) = (folder.display(), Library::KINDS);
                (self.listener).warn(message!(
                    "empty-library",
                    "{folder} holds no {kinds} file",
                    folder,
                    kinds
                ));
            }
            Ok(files)
        };
        settings.library_folders().map(read).collect()
    }
}
