//! `semirandom check`

mod inputs;
mod result;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use self::inputs::{Inputs, matching};
use self::result::CheckResult;
use super::args::{Common, LibraryArgs};
use super::console::{self, READER};
use crate::base::codes::FILE_PROBLEM;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::error::Error;
use crate::base::message::message;
use crate::base::source::Source;
use crate::disk::Guard;
use crate::disk::write::{self, Existing, unwritable};
use crate::game::{Game, Tables};
use crate::library::{Library, bundled_path};
use crate::lint::fix::{self, FixedLine};
use crate::lint::{self, Findings};
use crate::session::{bad_game_data, fault_of};

/// A line gets one correction a pass, and no line has this many faults.
const MAX_FIX_PASSES: usize = 6;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Scripts, gods, fragments, lists, treasure files and maps, or folders of them, or a pack as a .zip [default: the bundled library]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Make the corrections that are certain, and show them
    #[arg(long)]
    fix: bool,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    library: LibraryArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let paths = Vec::from_iter(args.paths.iter().flat_map(|it| matching(it)));
    let mut inputs = Inputs::gather(&paths, &args.library.settings(&args.common))?;
    let mut result = CheckResult::new(inputs.count(), args.library.strict);
    if !inputs.sources.is_empty() {
        let load = |game| tables(&args.common, game, &mut result);
        let games = games(&args.common)?.into_iter().map(load);
        let games = games.collect::<Result<Vec<_>, _>>()?;
        let mut findings = check_sources(&inputs, &games);
        if args.fix {
            result.changes = correct(&mut inputs, &games, &mut findings);
            inputs
                .faults
                .extend(inputs.packs.iter().map(|it| unchangeable(it)));
        }
        // Lists of names are the same in every game.
        if findings.games.is_empty() {
            findings.games.extend(games.iter().map(Tables::game));
        }
        result.findings.add(findings);
    }
    for path in &inputs.maps {
        let faults = check_map(path, &args.common, &mut result);
        let faults = faults.unwrap_or_else(|error| vec![fault_of(path, error)]);
        result.findings.diagnostics.extend(faults);
    }
    result.findings.diagnostics.append(&mut inputs.faults);
    console::end_progress();
    result.print()?;
    Ok(ExitCode::from(u8::from(!result.passed())))
}

/// Gives the game that was asked for, or that the game data is for, or else every game.
fn games(common: &Common) -> Result<Vec<Game>, Error> {
    Ok(match (common.options().game, &common.game_data) {
        (Some(game), _) => vec![game],
        (None, None) => Game::ALL.into(),
        (None, Some(path)) => {
            let game = Tables::game_of_data(&READER.game_data(path)?);
            vec![game.map_err(|it| bad_game_data(it, path))?]
        }
    })
}

/// Loads a game's tables once, however many maps are for it. What is wrong with the mods is a finding like any other.
fn tables(common: &Common, game: Game, result: &mut CheckResult) -> Result<Tables, Error> {
    if let Some(loaded) = result.tables.iter().find(|it| it.game() == game) {
        return Ok(loaded.clone());
    }
    let (loaded, mut warnings) = READER.tables_and_faults(&common.settings(), game)?;
    warnings.retain(|it| !result.findings.diagnostics.contains(it));
    result.findings.diagnostics.extend(warnings);
    result.tables.push(loaded.clone());
    Ok(loaded)
}

fn check_sources(inputs: &Inputs, games: &[Tables]) -> Findings {
    let own = inputs
        .sources
        .iter()
        .filter(|it| bundled_path(it).is_none())
        .map(Arc::clone);
    let mut layers = inputs.resources.clone();
    layers.push(own.collect());
    let mut findings = lint::files::check(&inputs.sources, &Library::load(&layers, false), games);
    // A note is advice to a file's author.
    findings
        .diagnostics
        .retain(|it| it.severity > Severity::Note || bundled_path(&it.source).is_none());
    findings
}

/// Corrects in memory until nothing certain is left, since one correction can uncover the next, and then saves.
fn correct(inputs: &mut Inputs, games: &[Tables], findings: &mut Findings) -> Vec<FixedLine> {
    let mut changes = Vec::new();
    for _ in 0..MAX_FIX_PASSES {
        let before = changes.len();
        for file in inputs.own.iter_mut().filter(|file| is_writable(&file.path)) {
            let source = &mut inputs.sources[file.index];
            if let Some((bytes, made)) = fix::apply(source, &file.bytes, &findings.diagnostics) {
                *source = Source::decode(source.name.clone(), &bytes);
                file.bytes = bytes;
                changes.extend(made);
            }
        }
        if changes.len() == before {
            break;
        }
        *findings = check_sources(inputs, games);
    }
    for file in &inputs.own {
        let name = &inputs.sources[file.index].name;
        let is_changed = changes.iter().any(|change| change.file == *name);
        let has_fix = |it: &Diagnostic| it.fix.is_some() && it.source.name == *name;
        if !is_changed && !findings.diagnostics.iter().any(has_fix) {
            continue;
        }
        if let Err(error) = save(&file.path, is_changed.then_some(&file.bytes)) {
            changes.retain(|change| change.file != *name);
            inputs.faults.push(fault_of(&file.path, error));
        }
    }
    changes.sort_by_key(|change| (change.file.clone(), change.line));
    changes
}

fn unchangeable(pack: &Path) -> Diagnostic {
    let source = Source::plain(pack.display().to_string(), String::new());
    Diagnostic::warning(FILE_PROBLEM, &source, "--fix cannot change a zip")
        .help("unpack it, and check the folder")
}

fn is_writable(path: &Path) -> bool {
    std::fs::metadata(path).is_ok_and(|it| it.is_file() && !it.permissions().readonly())
}

/// `bytes` is `None` for a file whose corrections could not be made.
fn save(path: &Path, bytes: Option<&[u8]>) -> Result<(), Error> {
    let Some(bytes) = bytes else {
        let cause = message!(
            "read-only",
            "the file is read-only or its encoding is damaged, so it was not corrected; correct it in an editor"
        );
        return Err(Error::of_file(path, cause));
    };
    let failure = |cause| unwritable(path, &cause);
    // A link stays a link, and the file keeps its permissions.
    let target = std::fs::canonicalize(path).map_err(failure)?;
    let permissions = std::fs::metadata(&target).map_err(failure)?.permissions();
    write::file(&Guard::default(), &target, bytes, Existing::Replace)?;
    std::fs::set_permissions(&target, permissions).map_err(failure)
}

fn check_map(
    path: &Path,
    common: &Common,
    result: &mut CheckResult,
) -> Result<Vec<Diagnostic>, Error> {
    let (planes, game) = READER.planes(path, common.options().game)?;
    let tables = tables(common, game, result)?;
    result.findings.games.insert(game);
    Ok(READER.map_faults(path, &planes, &tables))
}
