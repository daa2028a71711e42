//! The user's own files, given as bytes.

use std::sync::Arc;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::source::Source;
use crate::game::{Game, Tables};
use crate::library::{Allowance, Library, MAX_FILE_BYTES, misnamed, pack};
use crate::lint;
use crate::make::Context;
use crate::options::Options;

/// The user's own scripts, mods and game data. A file's name says what it is, and appears in messages.
#[derive(Clone, Debug, Default)]
pub struct UserFiles {
    library: Vec<Arc<Source>>,
    allowance: Allowance,
    mods: Vec<Arc<Source>>,
    game_data: Option<Vec<Arc<Source>>>,
    shape: Option<Vec<u8>>,
}

impl UserFiles {
    /// Adds a script, god, fragment, list or treasure list, such as `Troll_Den_MNT_R_U_.gan`.
    /// It replaces a bundled file of the same name.
    /// All lists together may have a million lines and 16 MiB, and all other files 200,000 lines and 8 MiB.
    pub fn add_script(&mut self, name: &str, bytes: &[u8]) -> Result<&mut Self, Error> {
        let cause = if !Library::wants(Source::plain(name, String::new()).file_name()) {
            format!("this is not a {} file; correct its name", Library::KINDS)
        } else if bytes.len() as u64 > MAX_FILE_BYTES {
            format!(
                "the file is over the limit of {} MiB; use a smaller one",
                MAX_FILE_BYTES >> 20
            )
        } else {
            return self.add_all(vec![Source::decode(name, bytes)]);
        };
        Err(Error::new(
            ErrorKind::Script,
            message!("bad-file", "{name}: {cause}", name, cause),
        ))
    }

    /// Adds every script, god, fragment, list and treasure list in a zip, as [`Self::add_script`] would.
    /// A zip that is damaged, encrypted, too large or without any such file adds nothing, and is an error.
    pub fn add_pack(&mut self, name: &str, zip: &[u8]) -> Result<&mut Self, Error> {
        let files =
            pack::unpack(name, zip).map_err(|cause| Error::new(ErrorKind::Script, cause))?;
        if !files.iter().any(|it| Library::wants(it.file_name())) {
            let cause = match files.first().and_then(misnamed::warning) {
                Some(warning) => warning.to_string(),
                None => format!("{name} holds no {} file; give another zip", Library::KINDS),
            };
            return Err(Error::new(
                ErrorKind::Script,
                message!("empty-pack", "{cause}", cause),
            ));
        }
        self.add_all(files)
    }

    fn add_all(&mut self, files: Vec<Arc<Source>>) -> Result<&mut Self, Error> {
        (self.allowance.admit(&files)).map_err(|cause| Error::new(ErrorKind::Script, cause))?;
        self.library.extend(files);
        Ok(self)
    }

    /// Adds a `.dm` file. Mods apply in the order in which they are added.
    pub fn add_mod(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        self.mods.push(Source::decode(name, bytes));
        self
    }

    /// Adds one file of the mod inspector's `gamedata` folder, such as `BaseU.csv`.
    pub fn add_game_data(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        self.game_data
            .get_or_insert_default()
            .push(Source::decode(name, bytes));
        self
    }

    /// Gives the shape file or the sketch that the option `shape` or `blueprint` names.
    pub fn set_shape(&mut self, bytes: &[u8]) -> &mut Self {
        self.shape = Some(bytes.into());
        self
    }

    /// With the warnings about the files. Nobody reads a terminal here, so a broken script is an error.
    pub(super) fn context(
        &self,
        options: &Options,
        game: Game,
    ) -> Result<(Context, Vec<String>), Error> {
        let (tables, mut warnings) = Tables::load(game, self.game_data.as_deref(), &self.mods)
            .map_err(|cause| Error::new(ErrorKind::GameData, cause))?;
        let mut library = Library::load(std::slice::from_ref(&self.library), !options.no_bundled);
        let mut faults = lint::own_scripts::set_aside(&mut library, &tables);
        warnings.extend(faults.extract_if(.., |fault| !fault.is_error()));
        let said = |faults: &[Diagnostic]| Vec::from_iter(faults.iter().map(ToString::to_string));
        if !faults.is_empty() {
            return Err(Error::new(
                ErrorKind::Script,
                message!("broken-script", "{all}", all = said(&faults).join("\n")),
            ));
        }
        let mut context = Context::new(options.clone(), library, tables);
        context.shape_file = options.shape_file().and(self.shape.clone());
        Ok((context, said(&warnings)))
    }
}
