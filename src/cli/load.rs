//! Loads the game's tables and the library that the flags ask for.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, bail};

use super::args::{Common, FillArgs, LibraryArgs};
use super::{console, read};
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::rng::{hash, mix};
use crate::base::source::Source;
use crate::game::{Game, Tables};
use crate::library::{Library, bundled_path};
use crate::lint;
use crate::pipeline::{Context, WorkshopSettings};

const MAX_TABLE_BYTES: u64 = 64 << 20;
/// More would bury the summary; `check` lists them all.
const MAX_SHOWN: usize = 12;

pub(super) struct LoadedTables {
    pub tables: Tables,
    /// Of the files read, if any were.
    pub hash: Option<u64>,
}

pub(super) fn tables(common: &Common, game: Game) -> anyhow::Result<LoadedTables> {
    let (loaded, warnings) = tables_and_warnings(common, game)?;
    show(&warnings.iter().collect::<Vec<_>>());
    Ok(loaded)
}

/// The warnings are about the mods.
pub(super) fn tables_and_warnings(
    common: &Common,
    game: Game,
) -> anyhow::Result<(LoadedTables, Vec<Diagnostic>)> {
    let mut tables = Tables::built_in(game);
    let (mut sources, mut warnings) = (Vec::new(), Vec::new());
    if let Some(folder) = &common.game_data {
        // The inspector's own folder is as likely to be given as the one inside it.
        let wanted = |name: &str| {
            Tables::GAME_DATA_FILES
                .iter()
                .any(|file| file.eq_ignore_ascii_case(name))
        };
        let inner = folder.join("gamedata");
        for path in read::files_in(if inner.is_dir() { &inner } else { folder }, 1, wanted)? {
            sources.push(read::source_within(&path, "a table", MAX_TABLE_BYTES)?);
        }
        tables = tables
            .with_game_data(&sources)
            .with_context(|| folder.display().to_string())?;
    }
    for path in &common.mods {
        let source = read::source_within(path, "a mod", MAX_TABLE_BYTES)?;
        let found;
        (tables, found) = tables.with_mod(&source);
        warnings.extend(found);
        sources.push(source);
    }
    let hashes = sources.iter().map(|source| hash(source.text.as_bytes()));
    let hash = hashes.reduce(|all, one| mix(all) ^ one);
    Ok((LoadedTables { tables, hash }, warnings))
}

/// The library's files in a folder, down to `depth` folders.
pub(super) fn layer(folder: &Path, depth: usize) -> anyhow::Result<Vec<Arc<Source>>> {
    read::files_in(folder, depth, Library::wants)?
        .iter()
        .map(|path| read::source(path))
        .collect()
}

/// One layer for each folder that the flags name, the lists first.
pub(super) fn layers(args: &LibraryArgs) -> anyhow::Result<Vec<Vec<Arc<Source>>>> {
    let read = |folder: &PathBuf| {
        let files = layer(folder, usize::MAX)?;
        if files.is_empty() {
            console::warn(format_args!(
                "{} holds no .gan, .god, .inc, _DATA1.txt or .treasures file",
                folder.display()
            ));
        }
        Ok(files)
    };
    args.gan
        .iter()
        .chain(&args.gods)
        .chain(&args.lists)
        .map(read)
        .collect()
}

/// The library without the user's broken scripts, each of which is reported; with `--strict`, an error instead.
pub(super) fn sound_library(args: &LibraryArgs, tables: &Tables) -> anyhow::Result<Library> {
    let mut library = Library::load(&layers(args)?, !args.no_bundled);
    let findings = lint_own_scripts(&library, tables);
    library.reject(|script| {
        findings
            .iter()
            .any(|(of, found)| *of == script.source.name && found.is_error())
    });
    let all = library
        .diagnostics
        .iter()
        .chain(findings.iter().map(|(_, found)| found));
    let mut faults: Vec<&Diagnostic> = all
        .filter(|fault| fault.severity > Severity::Note)
        .collect();
    faults.sort_by_key(|fault| !fault.is_error());
    if let Some((last, rest)) = faults.split_last().filter(|_| args.strict) {
        rest.iter().take(MAX_SHOWN).for_each(console::error);
        bail!("{last}");
    }
    show(&faults);
    let names: Vec<_> = library
        .rejected
        .iter()
        .map(|script| script.source.file_name())
        .take(MAX_SHOWN)
        .collect();
    if !names.is_empty() {
        console::warn(format_args!(
            "{} script(s) with errors are left out: {}",
            library.rejected.len(),
            names.join(", ")
        ));
    }
    Ok(library)
}

/// Each finding with the name of the script that it was found from. Ours are checked by the tests instead.
fn lint_own_scripts(library: &Library, tables: &Tables) -> Vec<(String, Diagnostic)> {
    let own = library
        .scripts
        .iter()
        .chain(&library.gods)
        .filter(|script| bundled_path(&script.source).is_none());
    own.filter(|script| script.is_for(tables.game()))
        .flat_map(|script| {
            let findings = lint::script::check(script, &library.resources, tables).diagnostics;
            findings
                .into_iter()
                .map(|found| (script.source.name.clone(), found))
        })
        .collect()
}

fn show(faults: &[&Diagnostic]) {
    faults.iter().take(MAX_SHOWN).for_each(console::warn);
    if faults.len() > MAX_SHOWN {
        console::warn(format_args!(
            "and {} more; `semirandom check` lists them all",
            faults.len() - MAX_SHOWN
        ));
    }
}

pub(super) fn context(
    common: &Common,
    args: &LibraryArgs,
    fill: &FillArgs,
    ai_level: u8,
    game: Game,
) -> anyhow::Result<Context> {
    let (show_need, fill) = (fill.show_need, fill.settings()?);
    let LoadedTables { tables, hash } = tables(common, game)?;
    let library = sound_library(args, &tables)?;
    Ok(Context::new(
        library,
        tables,
        WorkshopSettings {
            fill,
            filter: args.filter(),
            ai_level,
            show_need,
            tables_hash: hash,
        },
    ))
}
