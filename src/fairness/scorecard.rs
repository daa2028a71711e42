//! What a player is told of a map's fairness. The terminal and both previews only lay it out.

use super::first_year::{EARLY_REWARD, OPEN_RING};
use super::measures::{FRONTS, RING_INCOME, RING_RESOURCES, TERRITORY, THRONES};
use super::verdict::VerdictWriter;
use super::{Fairness, Measure, StartKind, StartView};
use crate::base::message::Text;
use crate::base::words::capitalised;
use crate::game::{Tables, Team};
use crate::map::{Map, Start};
use crate::mapfile::ProvinceNumber;

const COLUMNS: [&Measure; 7] = [
    &RING_INCOME,
    &RING_RESOURCES,
    &TERRITORY,
    &FRONTS,
    &THRONES,
    &OPEN_RING,
    &EARLY_REWARD,
];

const KEY: &str = "The ring is the provinces beside a capital, where a plain counts as 1. \
    Territory is the provinces that a player can walk to first, with ties split, and rivals are the players on its border. \
    Open is the provinces within two steps that an early army can take, and prizes are the gems a turn that it can win in the territory.";
const KEY_TO_KINDS: &str = " In all but territory and thrones, land, sea, cave and island starts are each compared with their own kind.";
const KEY_TO_ISLANDS: &str = " A start with nowhere to walk to has no values.";

pub(crate) struct Scorecard {
    /// One sentence.
    pub verdict: Text,
    /// The measures that some start has a value for.
    pub columns: Vec<&'static Measure>,
    /// The starts by their numbers; none if they are hidden.
    pub rows: Vec<StartRow>,
    /// What stands under the rows, or in their place.
    pub key: String,
}

pub(crate) struct StartRow {
    /// The start's number from 1, as on its shield.
    pub number: usize,
    pub province: ProvinceNumber,
    pub team: Option<Team>,
    /// The nation and the team, as far as the map says.
    pub player: Option<String>,
    /// The capital's title, such as "Oakvale (12)".
    pub capital: String,
    /// The start's value in each column.
    pub cells: Vec<String>,
}

impl Scorecard {
    pub(crate) fn new(map: &Map, fairness: &Fairness, tables: &Tables, view: StartView) -> Self {
        let has_values = |it: &&Measure| fairness.starts.iter().any(|own| own.value(it).is_some());
        let columns = Vec::from_iter(COLUMNS.into_iter().filter(has_values));
        let row = |(start, number): (&Start, usize)| {
            let province = start.province;
            let own = fairness.starts.iter().find(|it| it.province == province);
            let cell = |it: &&Measure| it.shown(own.and_then(|own| own.value(it)));
            StartRow {
                number,
                province,
                team: start.team,
                player: player(start, tables),
                capital: map[province].title(),
                cells: columns.iter().map(cell).collect(),
            }
        };
        let writer = VerdictWriter {
            map,
            fairness,
            tables,
            view,
        };
        Self {
            verdict: writer.verdict(),
            rows: view
                .reveal(
                    map.numbered_starts()
                        .into_iter()
                        .zip(1..)
                        .map(row)
                        .collect(),
                )
                .unwrap_or_default(),
            key: with_observers(key(map, view), map, tables),
            columns,
        }
    }
}

fn player(start: &Start, tables: &Tables) -> Option<String> {
    let nation = start.nation.map(|id| tables.nation_name(id));
    // A label must not break between the word and its number.
    let team = start.team.map(|it| format!("Team\u{A0}{}", it.shown()));
    nation
        .into_iter()
        .chain(team)
        .reduce(|nation, team| format!("{nation}, {team}"))
}

fn with_observers(key: String, map: &Map, tables: &Tables) -> String {
    let told = map.players.observers.iter().map(|it| {
        let (who, province) = (capitalised(&tables.nation_name(it.nation)), it.province);
        format!(" {who} is an observer, walled in at province {province}, and counts in no figure.")
    });
    (key + &String::from_iter(told)).trim_start().into()
}

fn key(map: &Map, view: StartView) -> String {
    let kinds = map.starts.iter();
    let kinds = Vec::from_iter(kinds.map(|it| StartKind::in_figures(map, it.province)));
    let walkers = || kinds.iter().flatten();
    match view {
        _ if kinds.is_empty() => String::new(),
        StartView::Hidden => "The starts are hidden.".into(),
        StartView::Shown => {
            let notes = [
                Some(KEY),
                (walkers().min() != walkers().max()).then_some(KEY_TO_KINDS),
                kinds.contains(&None).then_some(KEY_TO_ISLANDS),
            ];
            notes.into_iter().flatten().collect()
        }
    }
}
