//! Loads the game's tables and the library that the flags ask for.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context as _, bail};

use super::args::{Common, LibraryArgs};
use super::{console, read};
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Source;
use crate::base::words::counted;
use crate::game::{Game, Tables};
use crate::gan::Script;
use crate::library::{Allowance, Library};
use crate::lint;
use crate::make::Context;
use crate::report::weighing::guesses_in;

const MAX_TABLE_BYTES: u64 = 64 << 20;
/// More would bury the summary; `check` lists them all.
const MAX_SHOWN: usize = 12;

pub(super) fn tables(common: &Common, game: Game) -> anyhow::Result<Tables> {
    let (loaded, warnings) = tables_and_warnings(common, game)?;
    show(&warnings);
    Ok(loaded)
}

/// The warnings are about the mods.
pub(super) fn tables_and_warnings(
    common: &Common,
    game: Game,
) -> anyhow::Result<(Tables, Vec<Diagnostic>)> {
    let read_all = |paths: &[PathBuf], kind| -> anyhow::Result<Vec<_>> {
        paths
            .iter()
            .map(|path| read::source_within(path, kind, MAX_TABLE_BYTES))
            .collect()
    };
    let read_folder = |folder: &PathBuf| {
        let paths = read::files_in(&tables_folder(folder), 1, is_table)?;
        read_all(&paths, "a table")
    };
    let game_data = common.game_data.as_ref().map(read_folder).transpose()?;
    Tables::load(
        game,
        game_data.as_deref(),
        &read_all(&common.mods, "a mod")?,
    )
    .map_err(anyhow::Error::from)
    .with_context(|| {
        common
            .game_data
            .clone()
            .unwrap_or_default()
            .display()
            .to_string()
    })
}

/// The inspector's own folder is as likely to be given as the one inside it.
fn tables_folder(given: &Path) -> PathBuf {
    let inner = given.join("gamedata");
    if inner.is_dir() { inner } else { given.into() }
}

fn is_table(name: &str) -> bool {
    Tables::game_data_files().any(|file| file.eq_ignore_ascii_case(name))
}

/// Every file that the flags name: settings, mods, game data, scripts, lists and packs.
pub(super) fn named_files(common: &Common, library: Option<&LibraryArgs>) -> Vec<PathBuf> {
    let tables = (common.game_data.iter())
        .flat_map(|folder| read::quietly_in(&tables_folder(folder), 1, is_table));
    let own = (library.into_iter().flat_map(LibraryArgs::folders)).flat_map(|path| {
        if read::is_pack(path) {
            vec![path.clone()]
        } else {
            read::quietly_in(path, usize::MAX, Library::wants)
        }
    });
    let single = common.config.iter().chain(&common.mods).cloned();
    single
        .chain(common.nations_file().cloned())
        .chain(shape_file(common))
        .chain(tables)
        .chain(own)
        .collect()
}

/// The lists and fragments that lie beside a script. Their own faults are not this run's concern.
pub(super) fn resources_in(folder: &Path) -> Vec<Arc<Source>> {
    let is_resource = |name: &str| Library::wants(name) && !Script::is_whole_script_file(name);
    let paths = read::files_in(folder, 1, is_resource).unwrap_or_default();
    let mut allowance = Allowance::default();
    paths
        .iter()
        .map(|path| read::counted_source(path, &mut allowance))
        .filter_map(|file| file.map_err(console::warn).ok())
        .collect()
}

/// One layer for each folder or pack that the flags name, the lists first.
pub(super) fn layers(args: &LibraryArgs) -> anyhow::Result<Vec<Vec<Arc<Source>>>> {
    let mut allowance = Allowance::default();
    let read = |folder: &PathBuf| {
        let files = if read::is_pack(folder) {
            read::pack(folder, &mut allowance)?
        } else {
            let paths = read::files_in(folder, usize::MAX, Library::may_want)?;
            let sources = paths.iter().filter_map(|path| {
                if Library::wants(&read::name_of(path)) {
                    Some(read::counted_source(path, &mut allowance))
                } else {
                    read::misnamed(path).map(Ok)
                }
            });
            sources.collect::<anyhow::Result<_>>()?
        };
        if files.is_empty() {
            console::warn(format_args!(
                "{} holds no {} file",
                folder.display(),
                Library::KINDS
            ));
        }
        Ok(files)
    };
    args.folders().map(read).collect()
}

/// The library without the user's broken scripts, each of which is reported; with `--strict`, an error instead.
pub(super) fn sound_library(
    common: &Common,
    args: &LibraryArgs,
    tables: &Tables,
) -> anyhow::Result<Library> {
    let mut library = Library::load(&layers(args)?, !common.options().no_bundled);
    let faults = lint::own_scripts::set_aside(&mut library, tables);
    if let Some((last, rest)) = faults.split_last().filter(|_| args.strict) {
        rest.iter().take(MAX_SHOWN).for_each(console::error);
        bail!("{last}");
    }
    show(&faults);
    match guesses_in(&library, tables) {
        Some(guesses) if args.strict => bail!(guesses.with_flags()),
        guesses => guesses.iter().for_each(console::note_of),
    }
    let names: Vec<_> = library
        .rejected
        .iter()
        .map(|script| script.source.file_name())
        .take(MAX_SHOWN)
        .collect();
    if !names.is_empty() {
        console::warn(format_args!(
            "{} with errors left out: {}",
            counted(library.rejected.len(), "script"),
            names.join(", ")
        ));
    }
    Ok(library)
}

fn show(faults: &[Diagnostic]) {
    faults.iter().take(MAX_SHOWN).for_each(console::warn);
    if faults.len() > MAX_SHOWN {
        console::warn(format_args!(
            "and {} more; `semirandom check` lists them all",
            faults.len() - MAX_SHOWN
        ));
    }
}

pub(super) fn context(common: &Common, args: &LibraryArgs, game: Game) -> anyhow::Result<Context> {
    let tables = tables(common, game)?;
    let library = sound_library(common, args, &tables)?;
    let read = |path: PathBuf| read::bytes(&path, "a shape or a sketch", MAX_TABLE_BYTES);
    let mut context = Context::new(common.options_with_list()?, library, tables);
    context.shape_file = shape_file(common).map(read).transpose()?;
    Ok(context)
}

fn shape_file(common: &Common) -> Option<PathBuf> {
    common.options().shape_file().map(|it| PathBuf::from(&it.0))
}
