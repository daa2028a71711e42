//! The user's own files, given as bytes.

use std::io::Cursor;
use std::sync::Arc;

use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::source::Source;
use crate::game::download::tables_in_zip;
use crate::library::{Library, LibrarySize, MAX_FILE_BYTES, misnamed, pack};
use crate::options::Options;
use crate::session::paths::name_of;
use crate::session::{MemoryFiles, Origin, Purpose, Request, ScriptFaults, Session, Settings};

/// The user's own maps, scripts, mods and game data. A file's name says what it is, and appears in messages.
#[derive(Clone, Debug, Default)]
pub struct UserFiles {
    library_size: LibrarySize,
    memory: MemoryFiles,
}

impl UserFiles {
    /// Adds a script, god, fragment, list or treasure list, such as `Troll_Den_MNT_R_U_.gan`.
    /// It replaces a bundled file of the same name.
    /// All lists together may have a million lines and 16 MiB, and all other files 200,000 lines and 8 MiB.
    pub fn add_script(&mut self, name: &str, bytes: &[u8]) -> Result<&mut Self, Error> {
        let cause = if !Library::wants(Source::plain(name, String::new()).file_name()) {
            message!(
                "not-a-script",
                "this is not a {kinds} file; correct its name",
                kinds = Library::KINDS
            )
        } else if bytes.len() as u64 > MAX_FILE_BYTES {
            message!(
                "too-large",
                "the file is over the limit of {most} MiB; use a smaller one",
                most = MAX_FILE_BYTES >> 20
            )
        } else {
            return self.add_all(vec![Source::decode(name, bytes)]);
        };
        Err(Error::of_script(cause.in_file(name)))
    }

    /// Adds every script, god, fragment, list and treasure list in a zip, as [`Self::add_script`] would.
    /// A zip that is damaged, encrypted, too large or without any such file adds nothing, and is an error.
    pub fn add_pack(&mut self, name: &str, zip: &[u8]) -> Result<&mut Self, Error> {
        let files = pack::unpack(name, zip).map_err(Error::of_script)?;
        if !files.iter().any(|it| Library::wants(it.file_name())) {
            let cause = match files.first().and_then(misnamed::warning) {
                Some(warning) => warning.into(),
                None => message!(
                    "empty-pack",
                    "{name} holds no {kinds} file; give another zip",
                    name,
                    kinds = Library::KINDS
                ),
            };
            return Err(Error::of_script(cause));
        }
        self.add_all(files)
    }

    fn add_all(&mut self, files: Vec<Arc<Source>>) -> Result<&mut Self, Error> {
        (self.library_size.admit(&files)).map_err(Error::of_script)?;
        self.memory.sources.library.extend(files);
        Ok(self)
    }

    /// Adds a `.dm` file. Mods apply in the order in which they are added.
    pub fn add_mod(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        self.memory.sources.mods.push(Source::decode(name, bytes));
        self
    }

    /// Adds one file of the mod inspector's `gamedata` folder, such as `BaseU.csv`.
    pub fn add_game_data(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        self.memory
            .sources
            .game_data
            .get_or_insert_default()
            .push(Source::decode(name, bytes));
        self
    }

    /// Adds the tables in the mod inspector's zip, as GitHub hands it out, in place of any added before.
    pub fn add_game_data_zip(&mut self, name: &str, zip: &[u8]) -> Result<&mut Self, Error> {
        let tables = tables_in_zip(name, Cursor::new(zip), zip.len() as u64);
        let tables = tables.map_err(|cause| Error::new(ErrorKind::GameData, cause))?;
        self.memory.sources.game_data = Some(tables);
        Ok(self)
    }

    /// Gives the shape file or the sketch that the option `shape` or `blueprint` names.
    pub fn set_shape(&mut self, bytes: &[u8]) -> &mut Self {
        self.memory.sources.shape = Some(bytes.into());
        self
    }

    /// Adds a file of a map under the name that it has on disk: a `.map`, a further plane, a picture or the saved world.
    /// All lie in one folder, so any folder in the name is ignored.
    pub fn add_map_file(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        self.memory
            .folder
            .insert(name_of(name.as_ref()), bytes.into());
        self
    }

    pub(super) fn session(&self, origin: Origin, options: &Options) -> (Arc<Session>, Request) {
        let settings = Settings {
            options: options.clone(),
            script_faults: ScriptFaults::RefuseErrors,
            ..Settings::default()
        };
        let session = Session::new(self.memory.clone());
        (
            Arc::new(session),
            Request::new(settings, origin, Purpose::View),
        )
    }
}
