//! `semirandom library`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::args::{Common, LibraryArgs, guard};
use super::console::READER;
use super::console::{self, Terminal};
use super::use_data;
use crate::base::diagnostic::suggestion;
use crate::base::error::Error;
use crate::base::message::message;
use crate::base::source::{Source, stem_before};
use crate::disk::write::{Existing, Transaction};
use crate::game::Tables;
use crate::library::{Library, bundled_files, bundled_path, bundled_presets, bundled_shapes};
use crate::report::listing::{LibraryPart, Listing};
use crate::report::lookup::{Found, Kind, Query, Trait};
use crate::session::Listener;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    action: Option<LibraryCommand>,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    library: LibraryArgs,
}

#[derive(clap::Subcommand)]
enum LibraryCommand {
    /// List one part of the library, or all of it
    List {
        /// Which part
        #[arg(value_parser = PossibleValuesParser::new(LibraryPart::ALL.map(|(name, _)| name)).try_map(|name| LibraryPart::named(&name).ok_or("no such part")))]
        part: Option<LibraryPart>,
    },
    /// Look up units, sites, items and population types
    Find {
        /// A part of the name, in any case, or the number [default: all]
        words: Vec<String>,
        /// Only things of this kind
        #[arg(long, value_parser = PossibleValuesParser::new(Kind::ALL.map(Kind::word)).try_map(|word| Kind::named(&word).ok_or("no such kind")))]
        kind: Option<Kind>,
        /// Only things with this trait, such as undead, mage, forest or artifact; may be repeated
        #[arg(long = "trait", value_name = "TRAIT", value_parser = |word: &str| word.parse::<Trait>().map_err(|it| it.with_flags()))]
        traits: Vec<Trait>,
    },
    /// Print a script, god, fragment, list, treasure list or preset, or else look up a unit, site, item or population type
    Show {
        /// Its name, in any case; a script's label is enough
        name: String,
    },
    /// Keep the game's full tables for every later run and the window, or say which are kept
    UseData {
        /// The mod inspector's .zip as GitHub hands it out, or its folder
        path: Option<PathBuf>,
        /// Delete the kept tables, of all games or of --game
        #[arg(long, conflicts_with = "path")]
        forget: bool,
    },
    /// Copy the bundled files to a folder, to edit them and use them with --gan
    Export {
        /// The folder
        folder: PathBuf,
        /// Replace files that you have changed
        #[arg(long)]
        force: bool,
    },
}

#[derive(serde::Serialize)]
struct Shown<'a> {
    file: &'a str,
    text: &'a str,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    // Kept tables that are damaged must not stand in the way of their replacement.
    let tables = || args.common.tables();
    let library = |tables: &Tables| READER.library(&args.library.settings(&args.common), tables);
    let part = match &args.action {
        Some(LibraryCommand::Export { folder, force }) => return export(args, folder, *force),
        Some(LibraryCommand::UseData { path, forget }) => {
            return use_data::run(path.as_deref(), *forget, &args.common);
        }
        Some(LibraryCommand::Show { name }) => {
            let tables = tables()?;
            return show(&library(&tables)?, &tables, name);
        }
        Some(LibraryCommand::Find {
            words,
            kind,
            traits,
        }) => {
            let query = Query {
                text: &words.join(" "),
                kind: *kind,
                traits,
            };
            return print_found(&Found::matching(&query, &tables()?));
        }
        Some(LibraryCommand::List { part }) => *part,
        None => None,
    };
    let tables = tables()?;
    let listing = Listing::new(&library(&tables)?, &tables, args.common.options(), part);
    console::report(&listing, |it| it.text())
}

fn print_found(found: &Found) -> anyhow::Result<()> {
    console::report(found, Found::text)?;
    found.caveat().into_iter().for_each(|it| Terminal.note(it));
    Ok(())
}

fn show(library: &Library, tables: &Tables, name: &str) -> anyhow::Result<()> {
    let resources = &library.resources;
    let scripts = library
        .script_named(name)
        .into_iter()
        .chain(resources.fragment(name))
        .map(|script| &script.source);
    let files = scripts.chain(
        resources
            .lists
            .get(name)
            .into_iter()
            .flat_map(|list| list.sources()),
    );
    let presets = bundled_presets();
    let is_named = |it: &&Arc<Source>| {
        stem_before(it.file_name(), ".toml").is_some_and(|it| it.eq_ignore_ascii_case(name))
    };
    let mut shown: Vec<_> = files
        .chain(presets.iter().filter(is_named))
        .map(|source| Shown {
            file: &source.name,
            text: &source.text,
        })
        .collect();
    shown.extend(
        resources
            .treasury
            .definition(name)
            .map(|(source, span)| Shown {
                file: &source.name,
                text: source.slice(span),
            }),
    );
    if shown.is_empty() {
        let found = Found::called(name, tables);
        if !found.is_empty() {
            return print_found(&found);
        }
        found.caveat().into_iter().for_each(|it| Terminal.note(it));
        let things = tables
            .unit_names()
            .chain(tables.site_names())
            .chain(tables.item_names());
        let labels = library.all().map(|script| script.label());
        let lists = resources.lists.names().chain(resources.treasury.names());
        let usual = "`semirandom library list` names its files, and `semirandom library find` searches units, sites and items";
        let remedy = suggestion(name, labels.chain(lists).chain(things), usual);
        let cause = message!(
            "not-in-library",
            "the library has nothing called `{name}`; {remedy}",
            name,
            remedy
        );
        return Err(Error::of_script(cause).into());
    }
    if console::is_json() {
        return console::print_bare_json(&Vec::from_iter(shown.iter().map(console::with_warnings)));
    }
    shown.iter().try_for_each(|Shown { file, text }| {
        console::note(file);
        console::print(&format!("{}\n", text.trim_end()))
    })
}

fn export(args: &Args, folder: &Path, force: bool) -> anyhow::Result<()> {
    let guard = guard(&args.library.settings(&args.common));
    let mut transaction = Transaction::new(&guard);
    let mut files = Vec::new();
    let settings = bundled_shapes().chain(bundled_presets());
    for source in bundled_files().into_iter().chain(settings) {
        let path = folder.join(bundled_path(&source).unwrap_or(&source.name));
        transaction.add(
            &path,
            source.text.as_bytes(),
            Existing::KeepIfSame.unless_forced(force),
        )?;
        files.push(path.display().to_string());
    }
    transaction.commit()?;
    if console::is_json() {
        return console::print_json(&serde_json::json!({ "files": files }));
    }
    let (count, folder) = (files.len(), folder.display());
    console::print(&format!(
        "Wrote {count} files to {folder}.\nNext: edit them and add `--gan {folder}`; your files replace ours of the same name. Give a shape to `--shape FILE.toml`, and a preset to `--config FILE.toml`.\n"
    ))
}
