//! The user's folders of scripts, with what keeps any file in them from being used.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::editor::for_scripts;
use crate::base::error::Error;
use crate::base::source::Source;
use crate::disk::{home, write};
use crate::gui::settings::{FormSettings, LIBRARY_SETTINGS};
use crate::gui::state::Backend;
use crate::gui::wording::sentence;
use crate::library::Library;
use crate::lint;
use crate::session::Settings;
use crate::session::paths::folder_of;

#[derive(Serialize)]
pub(crate) struct ScriptFolder {
    setting: &'static str,
    /// As the setting has it.
    path: String,
    /// Why none of it can be read.
    problem: Option<String>,
    /// The files of a zip cannot be changed.
    is_zip: bool,
    files: Vec<ScriptFile>,
}

#[derive(Serialize)]
struct ScriptFile {
    path: String,
    folder: String,
    /// Its path within the folder of the setting.
    name: String,
    /// Why maps go without it.
    problem: Option<String>,
}

pub(crate) fn list(backend: Backend, settings: FormSettings) -> Result<Vec<ScriptFolder>, Error> {
    let (reader, mut folders, mut layers) = (backend.quiet().reader(), Vec::new(), Vec::new());
    for setting in LIBRARY_SETTINGS {
        for path in settings.words(setting) {
            let whole = home::whole(Path::new(&path))?;
            let alone = Settings {
                gan: vec![whole.clone()],
                ..Settings::default()
            };
            let (files, problem) = match reader.layers(&alone) {
                Ok(read) => (read.concat(), None),
                Err(_) if !whole.exists() => {
                    (Vec::new(), Some("Missing, so maps go without it".into()))
                }
                Err(error) => (Vec::new(), Some(sentence(*error.message))),
            };
            folders.push(ScriptFolder {
                setting,
                path,
                problem,
                is_zip: reader.is_pack(&whole),
                files: files.iter().map(|it| ScriptFile::new(it, &whole)).collect(),
            });
            layers.push(files);
        }
    }
    let mut problems = BTreeMap::new();
    for dropped in reader.keep_newest(&mut layers) {
        let problem = format!("Not used, as {} was saved later", dropped.newer.name);
        problems.insert(dropped.older.name.clone(), problem);
    }
    let (_, tables) = for_scripts(backend.quiet(), settings)?;
    let mut library = Library::load(&layers, false);
    let faults = lint::own_scripts::set_aside(&mut library, &tables);
    for (script, needed) in &library.waiting {
        problems.insert(
            script.source.name.clone(),
            format!("Waits for the mod {needed}"),
        );
    }
    let faulty = faults
        .iter()
        .filter(|it| it.is_error())
        .map(|it| &it.source);
    for source in faulty.chain(library.rejected.iter().map(|it| &it.source)) {
        problems.insert(
            source.name.clone(),
            "Has errors, so maps go without it".into(),
        );
    }
    for file in folders.iter_mut().flat_map(|it| &mut it.files) {
        file.problem = problems.get(&file.path).cloned();
    }
    Ok(folders)
}

impl ScriptFile {
    fn new(source: &Source, top: &Path) -> Self {
        let path = Path::new(&source.name);
        Self {
            path: source.name.clone(),
            folder: folder_of(path).display().to_string(),
            name: path
                .strip_prefix(top)
                .map_or(source.file_name().into(), |it| it.display().to_string()),
            problem: None,
        }
    }
}

/// Answers with its whole path.
pub(crate) fn make(_: Backend, path: PathBuf) -> Result<String, Error> {
    let folder = home::whole(&path)?;
    write::make_folder(&folder)?;
    Ok(folder.display().to_string())
}
