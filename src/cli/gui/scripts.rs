//! The script editor: what `new`, `check`, `roll` and `library find` do, for a text that is not saved yet.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::settings::{Settings, Supplies};
use super::workshop::Workshop;
use crate::base::diagnostic::Diagnostic;

use crate::base::rng::Seed;
use crate::base::source::Source;
use crate::cli::guard::Guard;
use crate::cli::write::{self, Existing};
use crate::cli::{console, home, load, new, read, roll};
use crate::gan::{Flag, Script, Starter};
use crate::library::{Allowance, Library};
use crate::lint;
use crate::mapfile::LocalNumber;
use crate::report::diagnostics::{Record, records};
use crate::report::lookup::{Found, Kind, Query};
use crate::report::weighing::guesses;

const ROLLS: u64 = 3;
const MOST_FOUND: usize = 60;

#[derive(Serialize, Deserialize)]
pub(super) struct Text {
    /// The file's, which holds the script's flags.
    name: String,
    text: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Opening {
    New { name: String, flags: Vec<String> },
    Bundled(String),
    File(PathBuf),
}

#[derive(Serialize)]
pub(super) struct Names {
    bundled: Vec<String>,
    flags: Vec<FlagMeaning>,
}

#[derive(Serialize)]
struct FlagMeaning {
    code: String,
    meaning: String,
}

#[derive(Deserialize)]
pub(super) struct Trial {
    settings: Settings,
    script: Text,
    seed: Seed,
}

#[derive(Serialize)]
pub(super) struct Checked {
    diagnostics: Vec<Record>,
    /// None while the script cannot be read.
    rolls: Vec<Roll>,
}

#[derive(Serialize)]
struct Roll {
    lines: Vec<String>,
    stakes: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Saving {
    script: Text,
    folder: PathBuf,
    replace: bool,
}

#[derive(Deserialize)]
pub(super) struct Search {
    settings: Settings,
    text: String,
    kind: String,
}

#[derive(Serialize)]
pub(super) struct Hits {
    #[serde(flatten)]
    found: Found,
    more: usize,
}

pub(super) fn names(_: &Workshop, _: serde::de::IgnoredAny) -> anyhow::Result<Names> {
    let library = Library::load(&[], true);
    let mut bundled = Vec::from_iter(library.scripts.iter().map(|it| it.label().to_owned()));
    bundled.sort();
    let flag = |it: Flag| FlagMeaning {
        code: it.code().into(),
        meaning: it.meaning().to_string(),
    };
    Ok(Names {
        bundled,
        flags: Flag::all().map(flag).collect(),
    })
}

pub(super) fn open(_: &Workshop, opening: Opening) -> anyhow::Result<Text> {
    let of = |source: &Source| Text {
        name: source.file_name().into(),
        text: source.text.clone(),
    };
    match opening {
        Opening::New { name, flags } => {
            let Starter { file_name, text } = Starter::province(&name, &flags)?;
            Ok(Text {
                name: file_name,
                text,
            })
        }
        Opening::Bundled(name) => {
            let library = Library::load(&[], true);
            let script = library.script_named(&name);
            Ok(of(&script
                .with_context(|| {
                    format!("there is no built-in script `{name}`; choose one from the list")
                })?
                .source))
        }
        Opening::File(path) => {
            insist_on_kind(&read::name_of(&path))?;
            Ok(of(&*read::source(&home::whole(&path)?)?))
        }
    }
}

/// It also keeps a name from leading into another folder.
fn insist_on_kind(name: &str) -> anyhow::Result<()> {
    ensure!(
        Library::wants(name) && !name.contains(['/', '\\', ':']),
        "`{name}` is not a name for a script; give one without a folder, that ends in {}",
        Library::KINDS
    );
    Ok(())
}

pub(super) fn check(_: &Workshop, trial: Trial) -> anyhow::Result<Checked> {
    insist_on_kind(&trial.script.name)?;
    let Supplies { common, library } = trial.settings.supplies()?;
    let tables = [load::tables(&common, common.game())?];
    let source = Source::decode(trial.script.name, trial.script.text.as_bytes());
    Allowance::default().admit(std::slice::from_ref(&source))?;
    let mut layers = load::layers(&library)?;
    layers.push(vec![source.clone()]);
    let library = Library::load(&layers, false);
    let mut findings = lint::files::check(std::slice::from_ref(&source), &library, &tables);
    guesses(&findings).into_iter().for_each(console::note_of);
    findings.diagnostics.sort_by_key(|it| it.source != source);

    let mut rolls = Vec::new();
    if Script::is_script_file(source.file_name()) {
        let (script, mut faults) = Script::parse(&source);
        faults.extend(library.resources.check(&script));
        let roll = |turn| {
            let rng = &mut trial.seed.nth(turn).stream();
            let (mut lines, stakes) = roll::once(
                &script,
                LocalNumber(1),
                common.options(),
                &library.resources,
                &tables[0],
                rng,
            );
            // The comments are in the editor beside it, and would bury what was rolled.
            lines.retain(|it| !it.starts_with("--"));
            Roll {
                lines,
                stakes: stakes.map(|it| it.to_string()),
            }
        };
        if !faults.iter().any(Diagnostic::is_error) {
            rolls.extend((0..ROLLS).map(roll));
        }
    }
    Ok(Checked {
        diagnostics: records(
            &findings.diagnostics,
            &crate::base::message::Text::with_flags,
        ),
        rolls,
    })
}

/// Answers with the file's path.
pub(super) fn save(_: &Workshop, saving: Saving) -> anyhow::Result<String> {
    insist_on_kind(&saving.script.name)?;
    let path = home::whole(&saving.folder)?.join(&saving.script.name);
    let text = new::for_notepad(&saving.script.text);
    let existing = Existing::KeepIfSame.unless_forced(saving.replace);
    write::file(&Guard::OPEN, &path, text.as_bytes(), existing)?;
    Ok(path.display().to_string())
}

pub(super) fn find(_: &Workshop, search: Search) -> anyhow::Result<Hits> {
    let common = search.settings.supplies()?.common;
    let query = Query {
        text: &search.text,
        kind: Kind::named(&search.kind),
        traits: &[],
    };
    let mut found = Found::matching(&query, &load::tables(&common, common.game())?);
    found.caveat().into_iter().for_each(console::note_of);
    Ok(Hits {
        more: found.shorten(MOST_FOUND),
        found,
    })
}
