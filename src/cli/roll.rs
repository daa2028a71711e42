//! `semirandom roll`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::args::{Common, LibraryArgs};
use super::console::{self, READER, Terminal};
use super::option_flags::{OptionFlags, ROLLING};
use crate::base::diagnostic::{Diagnostic, Severity, suggestion};
use crate::base::error::Error;
use crate::base::message::message;
use crate::base::rng::{Seed, Stream};
use crate::base::source::{Source, Span};
use crate::game::{Game, Tables};
use crate::gan::Script;
use crate::library::{Library, needs_mod};
use crate::lint;
use crate::mapfile::LocalNumber;
use crate::report::sample_roll::{SampleStory, sample_roll};
use crate::report::spread::Spread;
use crate::report::weighing::{RollRating, RollTally, guesses};
use crate::session::paths::folder_of;
use crate::session::{Listener, seed_or_fresh};
use crate::treasure::{Loot, Treasury};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A .gan, .god or .inc file, or a bundled script's name; with --treasure, a file of treasure lists
    #[arg(required_unless_present = "treasure")]
    file: Option<PathBuf>,
    /// How many times to roll
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    rolls: u32,
    /// The seed [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The province number to write
    #[arg(long, value_name = "P", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    province: u32,
    #[command(flatten)]
    _flags: OptionFlags<ROLLING>,
    /// Roll this treasure list instead of a script
    #[arg(long, value_name = "LIST")]
    treasure: Option<String>,
    /// The difficulty of the treasure; guardians' tiers run from 1 to 5
    #[arg(long, value_name = "D", default_value_t = 3)]
    difficulty: u32,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    library: LibraryArgs,
}

#[derive(Serialize)]
struct Rolls<T> {
    game: Game,
    seed: Seed,
    rolls: Vec<T>,
    /// There is one for each roll of a province's script.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stakes: Vec<RollRating>,
    /// The same holds for these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stories: Vec<Vec<SampleStory>>,
    /// These two are of the totals in `stakes`.
    #[serde(skip_serializing_if = "Option::is_none")]
    threat: Option<Spread>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reward: Option<Spread>,
}

/// One roll of a script or a treasure list: its `value` for the JSON, and its `text` for a terminal.
struct ShownRoll<T> {
    value: T,
    text: String,
    rating: Option<RollRating>,
    stories: Option<Vec<SampleStory>>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    match (&args.treasure, &args.file) {
        (Some(list), _) => roll_treasure(args, list),
        (None, Some(file)) => roll_script(args, file),
        (None, None) => Ok(()),
    }
}

fn roll_script(args: &Args, path: &Path) -> anyhow::Result<()> {
    // The lists and fragments beside the script count as given, under those that the flags name.
    let mut layers = Vec::from_iter(path.is_file().then(|| READER.resources_in(folder_of(path))));
    layers.extend(READER.layers(&args.library.settings(&args.common))?);
    let library = Library::load(&layers, !path.exists());
    let bundled = library
        .script_named(&path.to_string_lossy())
        .filter(|_| !path.exists());
    let source = bundled.map_or_else(
        || READER.source(path),
        |script| Ok(Arc::clone(&script.source)),
    )?;
    if Treasury::is_treasure_file(source.file_name()) {
        let cause = message!(
            "not-a-script",
            "this holds treasure lists; name one with {option:treasure}"
        );
        return Err(Error::of_script(cause.in_file(&source.name)).into());
    }
    let (script, mut faults) = Script::parse(&source);
    faults.extend(library.resources.check(&script));
    report(&faults, args.library.strict)?;
    let newest = script.games().last();
    let game = args.common.options().game.or(newest).unwrap_or_default();
    if !script.is_for(game) {
        console::warn(format_args!(
            "{} is not for {game}, and would not be used there",
            source.name
        ));
    }
    let tables = READER.tables(&args.common.settings(), game)?;
    if let Some(missing) = script.missing_mod(&tables) {
        Terminal.warn(needs_mod(&missing.name).in_file(&source.name));
    }
    // A roll is shown whatever the linter thinks of it, unless the call is strict.
    let findings = lint::script::check(&script, &library.resources, &tables);
    let is_a_place = !script.is_god();
    let guesses = guesses(&findings).filter(|_| is_a_place);
    let mut doubts = findings.diagnostics;
    doubts
        .iter_mut()
        .for_each(|doubt| doubt.severity = doubt.severity.min(Severity::Warning));
    report(&doubts, args.library.strict)?;
    guesses.into_iter().for_each(|it| Terminal.note(it));
    let (options, province) = (args.common.options(), LocalNumber(args.province));
    print(args, &tables, |rng| {
        let roll = sample_roll(&script, province, options, &library.resources, &tables, rng);
        ShownRoll {
            value: roll.lines(),
            text: roll.text(),
            stories: Some(roll.stories()).filter(|_| is_a_place),
            rating: roll.rating,
        }
    })
}

fn roll_treasure(args: &Args, list: &str) -> anyhow::Result<()> {
    let mut layers = READER.layers(&args.library.settings(&args.common))?;
    if let Some(path) = &args.file {
        let source = READER.source(path)?;
        // Whatever the file is called, it was given as a file of treasure lists.
        let name = if Treasury::is_treasure_file(source.file_name()) {
            source.name.clone()
        } else {
            source.name.clone() + ".treasures"
        };
        layers.push(vec![Source::decode(name, source.text.as_bytes())]);
    }
    let library = Library::load(&layers, false);
    let (resources, tables) = (&library.resources, args.common.tables()?);
    let mut faults = library.diagnostics.clone();
    faults.extend(
        resources
            .treasury
            .lint_list(list, &tables, |name| resources.lists.get(name).is_some())
            .into_iter()
            .filter(Diagnostic::is_error),
    );
    faults.retain(|fault| Treasury::is_treasure_file(fault.source.file_name()));
    let own = resources.treasury.definition(list);
    let is_own = |fault: &Diagnostic| {
        own.is_none_or(|(source, whole)| {
            let is_within = |it: Span| (whole.start..whole.end).contains(&it.start);
            fault.source == *source && fault.span.is_some_and(is_within)
        })
    };
    faults.retain(is_own);
    report(&faults, args.library.strict)?;
    if own.is_none() {
        let usual = "`semirandom library list treasures` names them";
        let remedy = suggestion(list, resources.treasury.names(), usual);
        let cause = message!(
            "unknown-treasure",
            "there is no treasure list `{list}`; {remedy}",
            list,
            remedy
        );
        return Err(Error::of_script(cause).into());
    }
    let loot = Loot {
        treasury: &resources.treasury,
        tables: &tables,
        item_lists: &|name| resources.items(name, &tables),
    };
    print(args, &tables, |rng| {
        let value = loot.sample(list, args.difficulty, rng).unwrap_or_default();
        ShownRoll {
            text: value.to_string(),
            value,
            rating: None,
            stories: None,
        }
    })
}

/// Warns, or fails with every error.
fn report(faults: &[Diagnostic], strict: bool) -> anyhow::Result<()> {
    let worth_saying = faults
        .iter()
        .filter(|fault| fault.severity > Severity::Note);
    let (errors, warnings): (Vec<_>, Vec<_>) =
        worth_saying.partition(|fault| strict || fault.is_error());
    warnings.iter().for_each(console::warn);
    Ok(Error::of_faults(
        errors.into_iter().map(Into::into).collect(),
    )?)
}

fn print<T: Serialize>(
    args: &Args,
    tables: &Tables,
    roll: impl Fn(&mut Stream) -> ShownRoll<T>,
) -> anyhow::Result<()> {
    let seed = seed_or_fresh(args.seed);
    let mut tally = RollTally::default();
    let rolls = (0..args.rolls)
        .map(|turn| roll(&mut seed.nth(turn.into()).stream()))
        .inspect(|it| it.rating.iter().for_each(|rating| tally.add(rating)));
    if console::is_json() {
        let parts = rolls.map(|it| (it.value, it.rating, it.stories));
        let (rolls, stakes, stories): (Vec<_>, Vec<_>, Vec<_>) = parts.collect();
        return console::print_json(&Rolls {
            game: tables.game(),
            seed,
            rolls,
            stakes: stakes.into_iter().flatten().collect(),
            stories: stories.into_iter().flatten().collect(),
            threat: tally.threat.spread(),
            reward: tally.reward.spread(),
        });
    }
    if args.seed.is_none() {
        console::note(format_args!("{}, seed {seed}", tables.game()));
    }
    rolls
        .take_while(|_| !console::is_closed())
        .zip(1_u64..)
        .try_for_each(|(roll, turn)| {
            if let Some(stakes) = roll.rating {
                console::note(format_args!("roll {turn}: {stakes}"));
            }
            console::print(&(roll.text + "\n"))
        })?;
    if let (Some(threat), Some(reward), 2..) =
        (tally.threat.spread(), tally.reward.spread(), args.rolls)
    {
        console::note(format_args!(
            "least / mean / greatest: threat {threat:.0}, reward {reward:.1}"
        ));
    }
    Ok(())
}
