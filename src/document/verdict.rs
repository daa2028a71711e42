//! A map is judged by its own text alone, so that every command gives it the same verdict.

use crate::base::edit::Edit;
use crate::base::source::Span;
use crate::fairness::{Column, Fairness, Homelands, Targets};
use crate::game::Tables;
use crate::map::{Guardians, Map};
use crate::mapfile::{MapFile, provenance};
use crate::options::{Options, split_recipe};
use crate::players::NamedNation;

/// Begins the comment that says which targets a map was made to meet.
const TARGETS: &str = "-- semirandom targets: ";
const RING: &str = ", ring ";

pub(crate) fn fairness_of(planes: &[MapFile], map: &Map, tables: &Tables) -> Fairness {
    let stakes = Guardians::of_map(planes, map, tables);
    let homelands = recorded_homelands(&planes[0], map, tables);
    Fairness::measure(map, &stakes, &homelands, targets_of(&planes[0]))
}

pub(crate) fn targets_of(main: &MapFile) -> Targets {
    stated_targets(main).unwrap_or(Targets::ANY_MAP)
}

pub(super) fn stated_targets(main: &MapFile) -> Option<Targets> {
    let note = main.source.slice(note_span(main)?)[TARGETS.len()..].trim();
    let (word, ring) = note.split_once(RING).unwrap_or((note, ""));
    let mut columns = [Column::Strict, Column::Loose].into_iter();
    Some(Targets {
        column: columns.find(|&it| column_word(it) == word)?,
        ring: ring.parse().ok(),
    })
}

fn column_word(column: Column) -> &'static str {
    match column {
        Column::Strict => "strict",
        Column::Loose => "looser",
    }
}

fn note_span(main: &MapFile) -> Option<Span> {
    let text = &main.source.text;
    let start = memchr::memmem::find(text.as_bytes(), TARGETS.as_bytes())?;
    let line = text[start..].lines().next()?;
    Some(Span::new(start, start + line.len()))
}

pub(crate) fn targets_note(Targets { column, ring }: Targets) -> String {
    let ring = ring.map(|it| format!("{RING}{it}")).unwrap_or_default();
    format!("{TARGETS}{}{ring}", column_word(column))
}

pub(crate) fn with_targets(main: MapFile, targets: Targets) -> MapFile {
    let text = targets_note(targets);
    let edit = match note_span(&main) {
        Some(span) => Edit { span, text },
        None => provenance::before_block(&main, text + "\n"),
    };
    main.with(vec![edit])
}

/// What the nations want of their starts, with the homes that the host chose when the map was made.
pub(crate) fn recorded_homelands(main: &MapFile, map: &Map, tables: &Tables) -> Homelands {
    let recipe = provenance::recipe_of(&main.source.text).unwrap_or_default();
    let (earlier, _) = Options::recorded(&split_recipe(recipe).1);
    let names = earlier.nations.iter().chain(&earlier.ai);
    let named = names.filter_map(|it| NamedNation::find(it, None, tables).ok());
    let mut homelands = Homelands::of(map, tables);
    for NamedNation { nation, .. } in named.filter(|it| it.has_own_home) {
        let starts = map.starts.iter().filter(|it| it.nation == Some(nation.id));
        homelands
            .0
            .extend(starts.map(|it| (it.province, nation.homeland())));
    }
    homelands
}
