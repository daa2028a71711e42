//! `pretenders.tsv`: for each nation, a few of the library's gods that it may pick and that best serve its magic.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::inputs::{Attribute, Inputs};
use crate::library::{Design, Library};
use crate::merged::{MergedTable, words};
use crate::row::Row;

const PER_NATION: usize = 8;
const PATHS: [&str; 9] = ["F", "A", "W", "E", "S", "D", "N", "G", "B"];
/// The inspector's columns for the shifts of a chassis. A nation's shifts are its attributes from 640, in this order.
const SHIFTS: [&str; 6] = [
    "moreorder",
    "moreprod",
    "moreheat",
    "moregrowth",
    "moreluck",
    "moremagic",
];
/// The nations whose dominion kills, model-labelled, by their eras and names since Dominions 4.
const KILL_THEIR_PEOPLE: [&str; 5] = ["1Therodos", "2Ermor", "2Asphodel", "3Lemuria", "3R'lyeh"];

pub fn table(inputs: &Inputs, library: &Library) -> String {
    let mut table = MergedTable::default();
    for row in &inputs.homelands {
        let nation = Nation::new(inputs, row);
        let gods = nation.best_gods(library);
        let paths = nation.paths.iter();
        let paths = String::from_iter(paths.map(|(path, weight)| format!("{path}{weight}")));
        let cells = [&row["name"], &paths, &gods.join(" "), &nation.facts(&gods)];
        table.add(row.number("era"), row.game, &row["id"], &cells);
    }
    table.text("games numbers name magic chassis facts")
}

struct Nation<'a> {
    inputs: &'a Inputs,
    row: &'a Row,
    /// The nation itself, or its heir in Dominions 4 if it is of Dominions 3, which has no inspector.
    inspected: &'a Row,
    /// The four paths that matter most to the nation, with their weights.
    paths: Vec<(&'static str, u32)>,
    /// The limits on its gods, which are known only for Dominions 6.
    limits: Option<&'a Row>,
}

/// A chassis that a nation may pick. The better one is the greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RatedChassis {
    score: u32,
    /// The dominion that it starts with, which tells the kinds of body apart.
    dominion: u32,
    unit: u32,
}

impl<'a> Nation<'a> {
    fn new(inputs: &'a Inputs, row: &'a Row) -> Self {
        let heir_since = |oldest: u8| {
            let (game, name) = (row.game.max(oldest), later_name(row));
            let mut all = inputs.homelands.iter();
            all.find(|it| it.game == game && later_name(it) == name)
                .unwrap_or_else(|| panic!("Dominions {game} lacks the nation {name}"))
        };
        Self {
            inputs,
            row,
            inspected: heir_since(4),
            paths: main_paths(inputs, heir_since(5)),
            limits: inputs.god_limits.get(row.game, &row["id"]),
        }
    }

    /// The best of each kind of body first, then the second best of each, until there are enough.
    fn best_gods(&self, library: &Library) -> Vec<String> {
        let rated = BTreeSet::from_iter(library.designs.iter().filter_map(|it| self.rate(it)));
        let (mut ranked, mut counts) = (Vec::new(), BTreeMap::<_, u32>::new());
        for chassis in rated.iter().rev() {
            let rank_in_kind = counts.entry(chassis.dominion).or_default();
            ranked.push((*rank_in_kind, chassis.unit));
            *rank_in_kind += 1;
        }
        ranked.sort_by_key(|&(rank_in_kind, _)| rank_in_kind);
        let chosen = BTreeSet::from_iter(ranked.iter().take(PER_NATION).map(|&(_, unit)| unit));
        chosen.iter().map(u32::to_string).collect()
    }

    fn rate(&self, Design { unit, file_name }: &Design) -> Option<RatedChassis> {
        let Self { inputs, row, .. } = *self;
        let body = inputs.units.get(row.game, unit)?;
        let inspected = inputs.inspector_units.get(self.inspected.game, unit)?;
        let pickers = (inputs.pretenders.iter())
            .filter(|it| it.game == self.inspected.game && it.has("chassis", unit));
        let (at_sea, cold) = (&row["start"] == "sea", signed(row, "cold"));
        let fits = pickers.clone().any(|it| it["id"] == self.inspected["id"])
            && body["name"] == inspected["name"]
            && !is_unscriptable(inspected)
            && self.limits.is_none_or(|it| is_accepted(inspected, it))
            && &body["habitat"] != if at_sea { "land" } else { "aquatic" }
            && file_name.contains("_SEA_") == at_sea
            && (cold < 0 || !file_name.contains("_HOT_"))
            && (cold > 0 || !file_name.contains("_CLD_"));
        let all: u32 = self.paths.iter().map(|(_, weight)| weight).sum();
        let shared = self
            .paths
            .iter()
            .filter(|(path, _)| body["paths"].contains(path));
        let shared = 12 * shared.map(|(_, weight)| weight).sum::<u32>() / all.max(1);
        let serves = shared > 0 || inspected.number("pathcost") <= 40;
        // What few others may pick is what makes a nation itself.
        let rarity = match pickers.count() {
            0..=5 => 8,
            6..=35 => 4,
            _ => 0,
        };
        (fits && serves).then(|| RatedChassis {
            score: shared + rarity,
            dominion: inspected.number("startdom"),
            unit: body.number("id"),
        })
    }

    /// The words for the terms on which the nation gets its `gods`.
    fn facts(&self, gods: &[String]) -> String {
        let attributes = self.inputs.attributes.iter();
        let mut attributes = attributes.filter(|it| is_of(it, self.inspected));
        let term = |Attribute { number, value, .. }: &Attribute| {
            let key = match number {
                289 => "REALM".into(),
                314 if gods.contains(value) => "CHEAP20".into(),
                315 if gods.contains(value) => "CHEAP40".into(),
                493 => "DEATH".into(),
                640..=645 => SHIFTS[*number as usize - 640].to_uppercase(),
                _ => return None,
            };
            Some(format!("{key}={value}"))
        };
        let terms = BTreeSet::from_iter(attributes.clone().filter_map(term));
        // The game refuses some nations their undead gods though they lack the attribute.
        let refused = self.limits.iter().flat_map(|it| it["refused"].split(','));
        let mut refused =
            refused.filter_map(|it| self.inputs.inspector_units.get(self.row.game, it));
        let bars_undead =
            attributes.any(|it| it.number == 41) || refused.any(|it| it.number("undead") > 0);
        let kills_people = KILL_THEIR_PEOPLE.contains(&later_name(self.row).as_str());
        words(&[
            (kills_people, "KILLS_PEOPLE"),
            (bars_undead, "NO_UNDEAD"),
            // Dominions 3 has no realms.
            (self.row.game > 3, &Vec::from_iter(terms).join(" ")),
        ])
    }
}

fn is_of(attribute: &Attribute, nation: &Row) -> bool {
    attribute.game == nation.game && attribute.nation == nation["id"]
}

/// The era and name that the nation's heir has in the later games.
fn later_name(nation: &Row) -> String {
    let name = [&nation["era"], &nation["name"]].concat();
    match (nation.game, name.as_str()) {
        (3, "2Ermor") => "2Sceleria".into(),
        (3, "3Ermor") => "2Ermor".into(),
        _ => name,
    }
}

/// The paths that matter most to a nation of Dominions 5 or 6, going by its capital's gems and mages.
fn main_paths(inputs: &Inputs, nation: &Row) -> Vec<(&'static str, u32)> {
    let mut paths = PATHS.map(|path| (path, 0)).to_vec();
    for (_, site) in inputs.capital_sites().filter(|(it, _)| is_of(it, nation)) {
        let mage = |it| (inputs.inspector_units).get(site.game, site.cell(&format!("hcom{it}")));
        for (path, weight) in &mut paths {
            let best = (1..=5).filter_map(mage).map(|it| it.number(path)).max();
            *weight += site.number(path) + best.unwrap_or(0);
        }
    }
    paths.retain(|&(_, weight)| weight > 0);
    paths.sort_by_key(|&(_, weight)| Reverse(weight));
    paths.truncate(4);
    paths
}

fn signed(row: &Row, column: &str) -> i32 {
    row.cell(column).parse().unwrap_or(0)
}

fn is_unscriptable(unit: &Row) -> bool {
    unit.number("minprison") + unit.number("triplegod") > 0
}

/// Whether Dominions 6 takes the chassis for the nation, and with the temperature that the nation likes.
fn is_accepted(unit: &Row, limits: &Row) -> bool {
    let (own, national) = (signed(unit, "moreheat"), signed(limits, "heat"));
    let shift = own.max(national).max(0) + own.min(national).min(0);
    !limits.has("refused", &unit["id"]) && (signed(limits, "cold") + shift).abs() <= 2
}

/// The words for a unit as a god's body. A unit of Dominions 3 has those of its namesake in Dominions 4.
pub fn chassis_facts(row: &Row, inspected: &Row, inputs: &Inputs) -> String {
    if row["name"] != inspected["name"] {
        return String::new();
    }
    let value = |column| Some(inspected.number(column)).filter(|&it| it > 0);
    let mut facts = Vec::new();
    for (column, word) in [
        ("startdom", "DOMINION"),
        ("pathcost", "PATH_COST"),
        ("realm1", "REALM"),
        ("realm2", "REALM"),
        ("realm3", "REALM"),
    ] {
        facts.extend(value(column).map(|it| format!("{word}={it}")));
    }
    facts.extend(is_unscriptable(inspected).then(|| "UNSCRIPTABLE".into()));
    if row.game > 3 && value("startdom").is_some() {
        // A cost from 1000 up asks the game to work the price out.
        let fixed = value("basecost").filter(|&it| it < 1000);
        let listed = inputs.chassis_prices.get(row.game, &row["id"]);
        let price = listed.map_or(fixed, |it| it["price"].parse().ok());
        facts.extend(price.map(|it| format!("PRICE={it}")));
        facts.extend(value("shapechange").map(|it| format!("SHAPE={it}")));
        let shifts = SHIFTS
            .into_iter()
            .filter(|it| !inspected.cell(it).is_empty());
        facts.extend(shifts.map(|it| format!("{}={}", it.to_uppercase(), &inspected[it])));
    }
    facts.join(" ")
}
