//! The temporary folders in which the game finds the map and its mods, and saves its game.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use regex::Regex;
use tempfile::TempDir;

use super::process::MAX_OUTPUT_BYTES;
use crate::base::error::Error;
use crate::base::message::message;
use crate::base::source::Source;
use crate::disk::write::{Unfinished, unwritable};
use crate::disk::{QUIET_READER, game_folders};
use crate::game::{Game, MAX_MOD_BYTES};
use crate::session::installed::{self, MAPS, MODS};
use crate::session::paths::{folder_of, name_of};
use crate::session::{GameFiles, Listener, Silent};

/// `DOM6_CONF` is left alone, since the game needs its key there.
const FOLDERS: [(&str, &str); 3] = [
    ("DOM6_SAVE", "savedgames"),
    ("DOM6_LOCALMAPS", MAPS),
    ("DOM6_MODS", MODS),
];

pub(super) struct Stage {
    root: TempDir,
    /// This field is last, so that Ctrl+C waits until the folders are gone.
    _unfinished: Unfinished,
}

impl Stage {
    pub(super) fn new(
        files: &GameFiles,
        mods: &[PathBuf],
        listener: &dyn Listener,
    ) -> Result<Self, Error> {
        let _unfinished = Unfinished::default();
        let root = tempfile::Builder::new()
            .prefix("semirandom-trial-")
            .tempdir();
        let root = root.map_err(|it| unwritable(&std::env::temp_dir(), &it))?;
        let stage = Self { root, _unfinished };
        for (_, folder) in stage.variables() {
            fs::create_dir(&folder).map_err(|it| unwritable(&folder, &it))?;
        }
        for (path, bytes) in files.as_installed() {
            stage.put(Path::new(&path), |to| fs::write(to, bytes))?;
        }
        mods.iter().try_for_each(|it| stage.add_mod(it, listener))?;
        warn_of_namesake(files, listener);
        Ok(stage)
    }

    fn put(&self, path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), Error> {
        let path = self.root.path().join(path);
        (fs::create_dir_all(folder_of(&path)).and_then(|()| write(&path)))
            .map_err(|it| unwritable(&path, &it))
    }

    /// Copies a mod with the sprites and sounds that it names, and nothing else of its folder.
    fn add_mod(&self, file: &Path, listener: &dyn Listener) -> Result<(), Error> {
        let text = &QUIET_READER.text(file, "a mod", MAX_MOD_BYTES)?.text;
        let own = Path::new(MODS).join(installed::mod_path(Game::Dom6, file));
        if self.root.path().join(&own).exists() {
            let cause = message!(
                "mods-of-one-name",
                "another of the mods has this file's name, and the game knows a mod by that; rename one, or leave it out"
            );
            return Err(Error::of_file(file, cause));
        }
        let named =
            Regex::new(r#"(?i)"([^"\n:]+\.(?:tga|png|rgb|sw|wav))""#).expect("a valid pattern");
        let names = named.captures_iter(text).map(|it| it[1].replace('\\', "/"));
        // A mod may borrow from the folder of another, but not from beyond the mods.
        let is_within = |name: &String| {
            !name.starts_with('/') && !name.strip_prefix("../").unwrap_or(name).contains("..")
        };
        for name in BTreeSet::from_iter(names.filter(is_within).chain([name_of(file)])) {
            listener.stop().check()?;
            let from = folder_of(file).join(&name);
            if from.is_file() {
                // A copy of a read-only file could not be deleted on Windows.
                let copy =
                    |to: &Path| io::copy(&mut File::open(&from)?, &mut File::create(to)?).map(drop);
                self.put(&folder_of(&own).join(name), copy)?;
            }
        }
        Ok(())
    }

    pub(super) fn variables(&self) -> [(&'static str, PathBuf); 3] {
        FOLDERS.map(|(variable, folder)| (variable, self.root.path().join(folder)))
    }

    /// The file that takes all that the game prints.
    pub(super) fn output(&self) -> PathBuf {
        self.root.path().join("output.txt")
    }

    /// Gives the output without the name of this temporary folder.
    pub(super) fn printed(&self) -> String {
        let mut bytes = Vec::new();
        let _ = File::open(self.output())
            .and_then(|it| it.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes));
        let root = self.root.path().display().to_string();
        Source::decode("", &bytes).text.replace(&root, "...")
    }

    pub(super) fn has_game(&self, name: &str) -> bool {
        let saved = self
            .root
            .path()
            .join("savedgames")
            .join(name)
            .join("ftherlnd");
        fs::metadata(saved).is_ok_and(|it| it.is_file() && it.len() > 0)
    }
}

/// That the game takes its maps from the temporary folder is inferred from its manual, not known.
fn warn_of_namesake(files: &GameFiles, listener: &dyn Listener) {
    let (Ok(maps), Some(main)) = (
        game_folders::maps_folder(files.game, &Silent),
        files.of_map.last(),
    ) else {
        return;
    };
    let namesake = maps
        .join(installed::map_folder(files.game, &files.name))
        .join(&main.name);
    if fs::read(&namesake).is_ok_and(|it| it != main.bytes) {
        let cause = message!(
            "namesake-installed",
            "this is another map of the same name, which the game may load in its place; move it away to be sure"
        );
        listener.warn(cause.in_file(namesake.display()));
    }
}
