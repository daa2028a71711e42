//! The script editor: what `new`, `check`, `roll` and `library find` do, for a text that is not saved yet.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::settings::FormSettings;
use super::state::Backend;
use super::wording::with_labels;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::rng::Seed;
use crate::base::source::Source;
use crate::disk::write::{self, Existing};
use crate::disk::{Guard, home};
use crate::gan::{Flag, Script, Starter};
use crate::library::{Library, LibrarySize};
use crate::lint;
use crate::mapfile::LocalNumber;
use crate::report::diagnostics::{Record, records};
use crate::report::lookup::{Found, Kind, Query};
use crate::report::sample_roll::{SampleStory, sample_roll};
use crate::report::weighing::guesses;
use crate::session::paths::name_of;

const ROLLS: u64 = 3;
const MOST_FOUND: usize = 60;

#[derive(Serialize, Deserialize)]
pub(super) struct ScriptText {
    /// The file's name, which holds the script's flags.
    name: String,
    text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum ScriptToOpen {
    New { name: String, flags: Vec<String> },
    Bundled(String),
    File(PathBuf),
}

#[derive(Serialize)]
pub(super) struct ScriptNames {
    bundled: Vec<String>,
    flags: Vec<FlagMeaning>,
}

#[derive(Serialize)]
struct FlagMeaning {
    code: String,
    meaning: String,
}

#[derive(Deserialize)]
pub(super) struct CheckRequest {
    settings: FormSettings,
    script: ScriptText,
    seed: Seed,
}

#[derive(Serialize)]
pub(super) struct CheckedScript {
    diagnostics: Vec<Record>,
    /// There are none while the script cannot be read.
    rolls: Vec<Roll>,
    /// Whether the script uses something that only the game's full tables have.
    wants_game_data: bool,
}

#[derive(Serialize)]
struct Roll {
    lines: Vec<String>,
    stakes: Option<String>,
    stories: Vec<SampleStory>,
}

#[derive(Deserialize)]
pub(super) struct SaveScriptRequest {
    script: ScriptText,
    folder: PathBuf,
    replace: bool,
}

#[derive(Deserialize)]
pub(super) struct SearchRequest {
    settings: FormSettings,
    text: String,
    kind: String,
}

#[derive(Serialize)]
pub(super) struct SearchResults {
    #[serde(flatten)]
    found: Found,
    more: usize,
    wants_game_data: bool,
}

pub(super) fn names(_: Backend, _: serde::de::IgnoredAny) -> Result<ScriptNames, Error> {
    let library = Library::load(&[], true);
    let mut bundled = Vec::from_iter(
        library
            .scripts
            .iter()
            .chain(&library.garrisons)
            .map(|it| it.label().to_owned()),
    );
    bundled.sort();
    let flag = |it: Flag| FlagMeaning {
        code: it.code().into(),
        meaning: it.meaning().to_string(),
    };
    Ok(ScriptNames {
        bundled,
        flags: Flag::all().map(flag).collect(),
    })
}

pub(super) fn open(backend: Backend, opening: ScriptToOpen) -> Result<ScriptText, Error> {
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
        ScriptToOpen::File(path) => {
            insist_on_kind(&name_of(&path))?;
            Ok(of(&*backend.reader().source(&home::whole(&path)?)?))
        }
    }
}

/// This also keeps a name from leading into another folder.
fn insist_on_kind(name: &str) -> Result<(), Error> {
    if Library::wants(name) && !name.contains(['/', '\\', ':']) {
        return Ok(());
    }
    let kinds = Library::KINDS;
    Err(Error::new(
        ErrorKind::Script,
        message!(
            "bad-script-name",
            "`{name}` is not a name for a script; give one without a folder, that ends in {kinds}",
            name,
            kinds
        ),
    ))
}

pub(super) fn check(backend: Backend, asked: CheckRequest) -> Result<CheckedScript, Error> {
    insist_on_kind(&asked.script.name)?;
    let settings = asked.settings.library()?;
    let tables = [backend.reader().tables(&settings, settings.game())?];
    let source = Source::decode(asked.script.name, asked.script.text.as_bytes());
    LibrarySize::default()
        .admit(std::slice::from_ref(&source))
        .map_err(Error::of_script)?;
    let mut layers = backend.reader().layers(&settings)?;
    layers.push(vec![source.clone()]);
    let library = Library::load(&layers, false);
    let mut findings = lint::files::check(std::slice::from_ref(&source), &library, &tables);
    guesses(&findings)
        .into_iter()
        .for_each(|it| backend.listener.note(it));
    findings.diagnostics.sort_by_key(|it| it.source != source);

    let mut rolls = Vec::new();
    if Script::is_script_file(source.file_name()) {
        let (script, mut faults) = Script::parse(&source);
        faults.extend(library.resources.check(&script));
        let roll = |turn| {
            let rng = &mut asked.seed.nth(turn).stream();
            let roll = sample_roll(
                &script,
                LocalNumber(1),
                &settings.options,
                &library.resources,
                &tables[0],
                rng,
            );
            // The comments are in the editor beside it, and would bury what was rolled.
            let mut lines = roll.lines();
            lines.retain(|it| !it.starts_with("--"));
            Roll {
                lines,
                stories: roll.stories(),
                stakes: roll.rating.map(|it| it.to_string()),
            }
        };
        if !faults.iter().any(Diagnostic::is_error) {
            rolls.extend((0..ROLLS).map(roll));
        }
    }
    Ok(CheckedScript {
        diagnostics: records(&findings.diagnostics, &with_labels),
        rolls,
        wants_game_data: !findings.unverified.is_empty() && tables[0].can_be_completed(),
    })
}

/// Answers with the file's path.
pub(super) fn save(_: Backend, asked: SaveScriptRequest) -> Result<String, Error> {
    insist_on_kind(&asked.script.name)?;
    let path = home::whole(&asked.folder)?.join(&asked.script.name);
    let text = write::for_notepad(&asked.script.text);
    let existing = Existing::KeepIfSame.unless_forced(asked.replace);
    write::file(&Guard::default(), &path, text.as_bytes(), existing)?;
    Ok(path.display().to_string())
}

pub(super) fn find(backend: Backend, search: SearchRequest) -> Result<SearchResults, Error> {
    let settings = search.settings.library()?;
    let tables = backend.reader().tables(&settings, settings.game())?;
    let query = Query {
        text: &search.text,
        kind: Kind::named(&search.kind),
        traits: &[],
    };
    let mut found = Found::matching(&query, &tables);
    found
        .caveat()
        .into_iter()
        .for_each(|it| backend.listener.note(it));
    Ok(SearchResults {
        more: found.shorten(MOST_FOUND),
        found,
        wants_game_data: tables.can_be_completed(),
    })
}
