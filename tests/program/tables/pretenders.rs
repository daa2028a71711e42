//! A few gods for each nation: those of the library that it may pick and that best serve its magic.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::inputs::{Row, cell, full, inspected, read_rows, root};
use super::{Merged, words};

const PER_NATION: usize = 8;
const PATHS: [&str; 9] = ["F", "A", "W", "E", "S", "D", "N", "G", "B"];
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
pub fn chassis_facts(row: &Row, inspected: &Row) -> String {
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
    Vec::from_iter(facts).join(" ")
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
        let holds = |list: &Row, unit: &str| list["chassis"].split(',').any(|it| it == unit);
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
        let chosen = Vec::from_iter(chosen.iter().map(u32::to_string)).join(" ");
        let paths = String::from_iter(paths.iter().map(|(path, weight)| format!("{path}{weight}")));
        let facts = words(&[(KILL_THEIR_PEOPLE.contains(&name.as_str()), "KILLS_PEOPLE")]);
        let era: u32 = nation["era"].parse().unwrap();
        table.add(
            era,
            game,
            &nation["id"],
            &[&nation["name"], &paths, &chosen, &facts],
        );
    }
    table.text("games numbers name magic chassis facts")
}
