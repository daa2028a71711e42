//! Opens, saves, renames and deletes the user's scripts.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::script_text::{ScriptText, insist_on_kind};
use crate::base::error::Error;
use crate::base::message::message;
use crate::base::source::Source;
use crate::disk::write::{self, Existing};
use crate::disk::{Guard, home};
use crate::gan::Starter;
use crate::gui::state::Backend;
use crate::library::Library;
use crate::session::paths::name_of;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ScriptToOpen {
    New { name: String, flags: Vec<String> },
    Bundled(String),
    File(PathBuf),
}

#[derive(Deserialize)]
pub(crate) struct SaveScriptRequest {
    script: ScriptText,
    folder: PathBuf,
    /// The text that the file had when the editor last saw it. If it still has, it is replaced without asking.
    kept: Option<String>,
    replace: bool,
}

#[derive(Deserialize)]
pub(crate) struct RenameRequest {
    path: PathBuf,
    name: String,
}

pub(crate) fn open(backend: Backend, opening: ScriptToOpen) -> Result<ScriptText, Error> {
    let of = |source: &Source| ScriptText {
        name: source.file_name().into(),
        text: source.text.clone(),
    };
    match opening {
        ScriptToOpen::New { name, flags } => {
            let Starter { file_name, text } =
                Starter::province(&name, &flags).map_err(Error::of_script)?;
            Ok(ScriptText {
                name: file_name,
                text,
            })
        }
        ScriptToOpen::Bundled(name) => {
            let library = Library::load(&[], true);
            let unknown = message!(
                "no-such-script",
                "there is no built-in script `{name}`; choose one from the list",
                name
            );
            Ok(of(&library
                .script_named(&name)
                .ok_or(Error::of_script(unknown))?
                .source))
        }
        ScriptToOpen::File(path) => Ok(of(&*backend.reader().source(&script_file(&path)?)?)),
    }
}

/// No other kind of file can be touched from here.
fn script_file(path: &Path) -> Result<PathBuf, Error> {
    insist_on_kind(&name_of(path))?;
    home::whole(path)
}

/// Answers with the file's path.
pub(crate) fn save(backend: Backend, asked: SaveScriptRequest) -> Result<String, Error> {
    insist_on_kind(&asked.script.name)?;
    let path = home::whole(&asked.folder)?.join(&asked.script.name);
    let on_disk = backend.reader().source(&path).ok();
    let is_as_seen = on_disk
        .zip(asked.kept)
        .is_some_and(|(now, kept)| write::for_notepad(&now.text) == write::for_notepad(&kept));
    let existing = Existing::KeepIfSame.unless_forced(asked.replace || is_as_seen);
    let text = write::for_notepad(&asked.script.text);
    write::file(&Guard::default(), &path, text.as_bytes(), existing)?;
    Ok(path.display().to_string())
}

/// Answers with the new path.
pub(crate) fn rename(_: Backend, asked: RenameRequest) -> Result<String, Error> {
    insist_on_kind(&asked.name)?;
    let old = script_file(&asked.path)?;
    let new = old.with_file_name(&asked.name);
    // A file that has gone is written anew when the script is saved.
    if old.exists() {
        write::rename(&old, &new)?;
    }
    Ok(new.display().to_string())
}

pub(crate) fn delete(_: Backend, path: PathBuf) -> Result<(), Error> {
    write::remove(&Guard::default(), &script_file(&path)?)
}
