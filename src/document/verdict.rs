//! A map is judged by its own text alone, so that every command gives it the same verdict.

use super::{Document, Recipe};
use crate::base::words::joined;
use crate::fairness::{Fairness, Homelands, Strictness, Targets};
use crate::game::Tables;
use crate::map::{Guardians, Map};
use crate::mapfile::{MapFile, provenance};
use crate::options::{ThroneLayout, Word};
use crate::players::NamedNation;

/// Begins the comment that says which targets a map was made to meet.
const TARGETS: &str = "-- semirandom targets: ";
const RING: &str = "ring ";
const THRONES: &str = "thrones ";
const TOURNAMENT: &str = "tournament";
const HUMAN_SEATS: &str = "human seats";

impl Document {
    pub(crate) fn fairness(&self, tables: &Tables) -> Fairness {
        let (main, map) = (&self.planes[0], &self.map);
        let guardians = Guardians::of_map(&self.planes, map, tables);
        Fairness::measure(
            map,
            &guardians,
            &recorded_homelands(main, map, tables),
            targets_of(main),
        )
    }

    /// If the text does not, the verdict depends on the saved world too.
    pub(crate) fn states_targets(&self) -> bool {
        stated_targets(&self.planes[0]).is_some()
    }
}

pub(crate) fn targets_of(main: &MapFile) -> Targets {
    stated_targets(main).unwrap_or(Targets::ANY_MAP)
}

fn stated_targets(main: &MapFile) -> Option<Targets> {
    let note = provenance::comment(main, TARGETS)?;
    let parts = Vec::from_iter(note.split(',').map(str::trim));
    let value = |name| parts.iter().find_map(|it| it.strip_prefix(name));
    let mut columns = [Strictness::Strict, Strictness::Mixed, Strictness::Loose].into_iter();
    let throne_layout = value(THRONES).and_then(|it| ThroneLayout::read(it).ok());
    Some(Targets {
        column: columns.find(|&it| column_word(it) == parts[0])?,
        ring: value(RING).and_then(|it| it.parse().ok()),
        is_tournament: parts.contains(&TOURNAMENT),
        throne_layout: throne_layout.unwrap_or_default(),
        favours_computers: parts.contains(&HUMAN_SEATS),
    })
}

fn column_word(column: Strictness) -> &'static str {
    match column {
        Strictness::Strict => "strict",
        Strictness::Mixed => "mixed",
        Strictness::Loose => "looser",
    }
}

pub(crate) fn targets_note(targets: Targets) -> String {
    let layout = Some(targets.throne_layout).filter(|&it| it != ThroneLayout::default());
    let parts = [
        Some(column_word(targets.column).into()),
        targets.ring.map(|it| format!("{RING}{it}")),
        targets.is_tournament.then(|| TOURNAMENT.into()),
        layout.map(|it| format!("{THRONES}{}", it.word())),
        targets.favours_computers.then(|| HUMAN_SEATS.into()),
    ];
    format!("{TARGETS}{}", joined(parts.into_iter().flatten(), ", "))
}

pub(crate) fn with_targets(main: MapFile, targets: Targets) -> MapFile {
    let edit = provenance::commented(&main, TARGETS, targets_note(targets));
    main.with(vec![edit])
}

/// Says what the nations want of their starts, with the homes that the host chose when the map was made.
pub(crate) fn recorded_homelands(main: &MapFile, map: &Map, tables: &Tables) -> Homelands {
    let (earlier, _) = Recipe::of(main).map(|it| it.options()).unwrap_or_default();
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
