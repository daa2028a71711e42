//! The script editor: what `check`, `roll` and `library find` do, for a text that is not saved yet.

use serde::{Deserialize, Serialize};

use super::script_text::{ScriptText, insist_on_kind};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Error;
use crate::base::rng::Seed;
use crate::base::source::Source;
use crate::game::Tables;
use crate::gan::{Flag, Script};
use crate::gui::settings::FormSettings;
use crate::gui::state::Backend;
use crate::gui::wording::with_labels;
use crate::library::{Library, LibrarySize};
use crate::lint;
use crate::mapfile::LocalNumber;
use crate::report::diagnostics::{Record, records};
use crate::report::lookup::{Found, Kind, Query};
use crate::report::sample_roll::{SampleStory, sample_roll};
use crate::report::weighing::guesses;
use crate::session::Settings;

const ROLLS: u64 = 3;
const MOST_FOUND: usize = 60;

#[derive(Serialize)]
pub(crate) struct ScriptNames {
    bundled: Vec<String>,
    flags: Vec<FlagMeaning>,
}

#[derive(Serialize)]
struct FlagMeaning {
    code: String,
    meaning: String,
}

#[derive(Deserialize)]
pub(crate) struct CheckRequest {
    settings: FormSettings,
    script: ScriptText,
    seed: Seed,
}

#[derive(Serialize)]
pub(crate) struct CheckedScript {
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
pub(crate) struct SearchRequest {
    settings: FormSettings,
    text: String,
    kind: String,
}

#[derive(Serialize)]
pub(crate) struct SearchResults {
    #[serde(flatten)]
    found: Found,
    /// What goes into a script for each.
    written: Vec<String>,
    more: usize,
    wants_game_data: bool,
}

pub(crate) fn names(_: Backend, _: serde::de::IgnoredAny) -> Result<ScriptNames, Error> {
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

/// The settings without the files that are missing, so that an author can go on working.
pub(super) fn for_scripts(
    backend: Backend,
    mut settings: FormSettings,
) -> Result<(Settings, Tables), Error> {
    settings.drop_missing_folders(backend.quiet().listener);
    settings.drop_missing_tables(backend.listener);
    let settings = settings.game_and_files()?;
    let tables = backend.reader().tables(&settings, settings.game())?;
    Ok((settings, tables))
}

pub(crate) fn check(backend: Backend, asked: CheckRequest) -> Result<CheckedScript, Error> {
    insist_on_kind(&asked.script.name)?;
    let (settings, tables) = for_scripts(backend, asked.settings)?;
    let tables = [tables];
    let source = Source::decode(asked.script.name, asked.script.text.as_bytes());
    LibrarySize::default()
        .admit(std::slice::from_ref(&source))
        .map_err(Error::of_script)?;
    let mut layers = backend.quiet().reader().layers(&settings)?;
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

pub(crate) fn find(backend: Backend, search: SearchRequest) -> Result<SearchResults, Error> {
    let (_, tables) = for_scripts(backend, search.settings)?;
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
        written: found.as_written(),
        found,
        wants_game_data: tables.can_be_completed(),
    })
}
