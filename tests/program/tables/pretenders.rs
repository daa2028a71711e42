//! A few gods for each nation: those of the library that it may pick and that best serve its magic.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::inputs::{Row, cell, full, god_limits, has, inspected, read_rows, root, rows_by};
use super::{Merged, words};

const PER_NATION: usize = 8;
const PATHS: [&str; 9] = ["F", "A", "W", "E", "S", "D", "N", "G", "B"];
/// The inspector's columns for the shifts of a chassis. Those of a nation are its attributes from 640, in this order.
const SHIFTS: [&str; 6] = [
    "moreorder",
    "moreprod",
    "moreheat",
    "moregrowth",
    "moreluck",
    "moremagic",
];
/// Model-labelled, by their eras and names since Dominions 4.
const KILL_THEIR_PEOPLE: [&str; 5] = ["1Therodos", "2Ermor", "2Asphodel", "3Lemuria", "3R'lyeh"];

/// The era and name that the nation's heir has in the later games.
fn later_name(game: u8, nation: &Row) -> String {
    match (
        game,
        format!("{}{}", nation["era"], nation["name"]).as_str(),
    ) {
        (3, "2Ermor") => "2Sceleria".into(),
        (3, "3Ermor") => "2Ermor".into(),
        (_, same) => same.into(),
    }
}

/// Each chassis that a bundled `@DESIGN` names, with the name of its file.
fn designed() -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(root().join("gan/gods")).unwrap() {
        let path = entry.unwrap().path();
        let file = path.file_name().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        let lines = text
            .lines()
            .filter_map(|it| it.trim().strip_prefix("@DESIGN"));
        let words = lines.flat_map(|it| it.split("--").next().unwrap().split_whitespace());
        let numbers = words.filter(|it| it.parse::<u32>().is_ok());
        found.extend(numbers.map(|it| (it.to_owned(), file.to_owned())));
    }
    found.sort();
    found
}

pub fn designed_units() -> impl Iterator<Item = String> {
    designed().into_iter().map(|it| it.0)
}

fn number(row: &Row, column: &str) -> u32 {
    cell(row, column).parse().unwrap_or(0)
}

fn is_unscriptable(unit: &Row) -> bool {
    number(unit, "minprison") + number(unit, "triplegod") > 0
}

/// The words for a unit as a god's body. One of Dominions 3 has those of its namesake in Dominions 4.
pub fn chassis_facts(
    game: u8,
    row: &Row,
    inspected: &Row,
    prices: &BTreeMap<String, Row>,
) -> String {
    if row["name"] != inspected["name"] {
        return String::new();
    }
    let columns = [
        ("startdom", "DOMINION"),
        ("pathcost", "PATH_COST"),
        ("realm1", "REALM"),
        ("realm2", "REALM"),
        ("realm3", "REALM"),
    ];
    let given = columns.into_iter().filter(|it| number(inspected, it.0) > 0);
    let facts = given.map(|(column, word)| format!("{word}={}", inspected[column]));
    let facts = facts.chain(is_unscriptable(inspected).then(|| "UNSCRIPTABLE".into()));
    let mut facts = Vec::from_iter(facts);
    if game > 3 && number(inspected, "startdom") > 0 {
        // A cost from 1000 up asks the game to work the price out.
        let fixed = Some(number(inspected, "basecost")).filter(|it| (1..1000).contains(it));
        let listed = prices.get(&row["id"]).filter(|_| game == 6);
        let price = listed.map_or(fixed, |it| it["price"].parse().ok());
        facts.extend(price.map(|it| format!("PRICE={it}")));
        let shape = Some(number(inspected, "shapechange")).filter(|&it| it > 0);
        facts.extend(shape.map(|it| format!("SHAPE={it}")));
        let shifts = SHIFTS.iter().filter(|it| !cell(inspected, it).is_empty());
        facts.extend(shifts.map(|it| format!("{}={}", it.to_uppercase(), inspected[*it])));
    }
    facts.join(" ")
}

struct Attribute {
    number: usize,
    value: String,
}

/// By game and nation.
fn attributes() -> BTreeMap<(u8, String), Vec<Attribute>> {
    let records = rows_by("record_id", "inspector/dom4/attributes.csv");
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for game in [4, 5, 6] {
        for row in read_rows(&format!("inspector/dom{game}/attributes_by_nation.csv")) {
            let (record, column) = match game {
                4 => (&records[&row["attribute_record_id"]], "attribute_number"),
                _ => (&row, "attribute"),
            };
            let of_nation = all.entry((game, row["nation_number"].clone())).or_default();
            of_nation.push(Attribute {
                number: record[column].parse().unwrap(),
                value: record["raw_value"].clone(),
            });
        }
    }
    all
}

/// The words for the terms on which a nation gets the `chosen` gods.
fn terms(attributes: &[Attribute], chosen: &[String]) -> Vec<String> {
    let word = |Attribute { number, value }: &Attribute| {
        let key = match number {
            289 => "REALM".into(),
            314 if chosen.contains(value) => "CHEAP20".into(),
            315 if chosen.contains(value) => "CHEAP40".into(),
            493 => "DEATH".into(),
            640..=645 => SHIFTS[number - 640].to_uppercase(),
            _ => return None,
        };
        Some(format!("{key}={value}"))
    };
    Vec::from_iter(BTreeSet::from_iter(attributes.iter().filter_map(word)))
}

/// Whether Dominions 6 takes the chassis for the nation, and with the temperature that the nation likes.
fn is_accepted(unit: &Row, limits: &Row) -> bool {
    let signed = |row, column| cell(row, column).parse::<i32>().unwrap_or(0);
    let (own, national) = (signed(unit, "moreheat"), signed(limits, "heat"));
    let shift = own.max(national).max(0) + own.min(national).min(0);
    !has(limits, "refused", &unit["id"]) && (signed(limits, "cold") + shift).abs() <= 2
}

/// How much each path matters to each nation of Dominions 5 and 6, going by its capital's gems and mages.
fn magic(units: &BTreeMap<(u8, String), Row>) -> BTreeMap<(u8, String), [u32; 9]> {
    const STARTS_WITH: [&str; 4] = ["25", "52", "100", "631"];
    let sites = inspected("MagicSites");
    let mut all = BTreeMap::<_, [u32; 9]>::new();
    for game in [5, 6] {
        for row in read_rows(&format!("inspector/dom{game}/attributes_by_nation.csv")) {
            let site = sites.get(&(game, row["raw_value"].clone()));
            let Some(site) = site.filter(|_| STARTS_WITH.contains(&cell(&row, "attribute"))) else {
                continue;
            };
            let mage = |it| units.get(&(game, cell(site, &format!("hcom{it}")).into()));
            let sums = all.entry((game, row["nation_number"].clone())).or_default();
            for (sum, path) in sums.iter_mut().zip(PATHS) {
                let best = (1..=5).filter_map(mage).map(|it| number(it, path)).max();
                *sum += number(site, path) + best.unwrap_or(0);
            }
        }
    }
    all
}

pub fn pretenders() -> String {
    let (units, nations, designed) = (inspected("BaseU"), full("homelands"), designed());
    let by_number = |(game, row): (u8, Row)| ((game, row["id"].clone()), row);
    let bodies = BTreeMap::from_iter(full("units").into_iter().map(by_number));
    let (magic, mut table) = (magic(&units), Merged::default());
    let (attributes, limits) = (attributes(), god_limits());
    let lists = [4, 5, 6].map(|game| read_rows(&format!("game/dom{game}/pretenders.tsv")));
    for &(game, ref nation) in &nations {
        let name = later_name(game, nation);
        let in_game = |wanted: u8| {
            let mut all = nations.iter().filter(|it| it.0 == wanted);
            let heir = all.find(|it| later_name(wanted, &it.1) == name);
            &heir.unwrap_or_else(|| panic!("{name} in {wanted}")).1["id"]
        };
        let weights = magic.get(&(game.max(5), in_game(game.max(5)).clone()));
        let weights = weights.copied().unwrap_or_default();
        let mut paths = Vec::from_iter(PATHS.into_iter().zip(weights).filter(|it| it.1 > 0));
        paths.sort_by_key(|it| std::cmp::Reverse(it.1));
        paths.truncate(4);
        let lists = &lists[usize::from(game.max(4) - 4)];
        let limits = limits.get(&nation["id"]).filter(|_| game == 6);
        let holds = |list: &Row, unit: &str| has(list, "chassis", unit);
        let own = lists
            .iter()
            .find(|it| it["id"] == *in_game(game.max(4)))
            .unwrap();
        let (at_sea, cold) = (
            nation["start"] == "sea",
            nation["cold"].parse::<i8>().unwrap(),
        );
        let score = |(id, file): &(String, String)| {
            let (body, unit) = (
                bodies.get(&(game, id.clone()))?,
                units.get(&(game.max(4), id.clone()))?,
            );
            let fits = holds(own, id)
                && body["name"] == unit["name"]
                && !is_unscriptable(unit)
                && limits.is_none_or(|it| is_accepted(unit, it))
                && body["habitat"] != if at_sea { "land" } else { "aquatic" }
                && file.contains("_SEA_") == at_sea
                && (cold < 0 || !file.contains("_HOT_"))
                && (cold > 0 || !file.contains("_CLD_"));
            let shared = paths.iter().filter(|it| body["paths"].contains(it.0));
            let shared = 12 * shared.map(|it| it.1).sum::<u32>()
                / paths.iter().map(|it| it.1).sum::<u32>().max(1);
            let serves = shared > 0 || number(unit, "pathcost") <= 40;
            // What few others may pick is what makes a nation itself.
            let rarity = match lists.iter().filter(|it| holds(it, id)).count() {
                0..=5 => 8,
                6..=35 => 4,
                _ => 0,
            };
            let kind = number(unit, "startdom");
            (fits && serves).then(|| (shared + rarity, kind, id.parse::<u32>().unwrap()))
        };
        let mut ranked = Vec::from_iter(BTreeSet::from_iter(designed.iter().filter_map(score)));
        ranked.reverse();
        // The best of each kind of body first, then the second best of each.
        let place = |at: usize| {
            ranked[..at]
                .iter()
                .filter(|it| it.1 == ranked[at].1)
                .count()
        };
        let mut order = Vec::from_iter(0..ranked.len());
        order.sort_by_key(|&at| place(at));
        let chosen = BTreeSet::from_iter(order.iter().take(PER_NATION).map(|&at| ranked[at].2));
        let chosen = Vec::from_iter(chosen.iter().map(u32::to_string));
        let paths = String::from_iter(paths.iter().map(|(path, weight)| format!("{path}{weight}")));
        let attributes = &attributes[&(game.max(4), in_game(game.max(4)).clone())];
        // The game refuses some nations their undead gods though they lack the attribute.
        let mut refused = limits.iter().flat_map(|it| it["refused"].split(','));
        let is_undead = |id: &str| {
            units
                .get(&(game, id.into()))
                .is_some_and(|it| number(it, "undead") > 0)
        };
        let bars_undead = attributes.iter().any(|it| it.number == 41) || refused.any(is_undead);
        let terms = terms(attributes, &chosen).join(" ");
        let facts = words(&[
            (KILL_THEIR_PEOPLE.contains(&name.as_str()), "KILLS_PEOPLE"),
            (bars_undead, "NO_UNDEAD"),
            // Dominions 3 has no realms.
            (game > 3, &terms),
        ]);
        let era: u32 = nation["era"].parse().unwrap();
        table.add(
            era,
            game,
            &nation["id"],
            &[&nation["name"], &paths, &chosen.join(" "), &facts],
        );
    }
    table.text("games numbers name magic chassis facts")
}
