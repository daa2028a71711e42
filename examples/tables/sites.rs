//! `sites.tsv`: the sites that the library uses, their stand-ins, the thrones, and the sites that `check` warns of.

use std::collections::BTreeSet;

use crate::inputs::Inputs;
use crate::library::Library;
use crate::merged::{MergedTable, words};
use crate::row::Row;

/// The number of bits in a site's `loc` that name a kind of ground.
const GROUNDS: u32 = 10;

pub fn table(inputs: &Inputs, library: &Library) -> String {
    let used = library.arguments_of(&["#feature", "#knownfeature", "arch"]);
    // A map names a site, and gets the first of that name.
    let mut seen = BTreeSet::new();
    let is_first = |row: &&Row| seen.insert((row.game, row["name"].to_lowercase()));
    let reachable = Vec::from_iter(inputs.sites.iter().filter(is_first));
    let (homes, stand_ins) = (home_sites(inputs), stand_ins(inputs, &used, &reachable));
    let mut table = MergedTable::default();
    for row in reachable {
        let (id, name) = (&row["id"], &row["name"]);
        let worth = inputs.site_worth.row(row.game, id);
        let inspected = inputs.inspector_sites.get(row.game, id);
        let [lab, fort] = ["lab", "fort"].map(|column| inspected.map_or("", |it| it.cell(column)));
        let notable = words(&[
            (&row["throne"] != "0", &format!("THRONE={}", &row["throne"])),
            (&row["rarity"] == "5" && homes.contains(name), "CAPITAL"),
            (worth.has("harms", "disease"), "DISEASES"),
            (!lab.is_empty(), "LAB"),
            (!fort.is_empty(), &format!("FORT={fort}")),
        ]);
        let is_used = used.contains(&name.to_lowercase()) || stand_ins.contains(&(row.game, id));
        if is_used || !notable.is_empty() {
            let facts = format!("{notable} {}", other_income(worth));
            let gems = gems(row, worth, inspected);
            let cells = [name, &row["loc"], &row["level"], &gems, facts.trim()];
            table.add(0, row.game, id, &cells);
        }
    }
    table.text("games numbers name ground level gems facts")
}

/// The names of the sites that a nation starts with, or that give a home's recruits, in any game.
fn home_sites(inputs: &Inputs) -> BTreeSet<&str> {
    let recruits = |row: &&Row| !row.cell("hmon1").is_empty() || !row.cell("hcom1").is_empty();
    let of_capitals = inputs.capital_sites().map(|(_, site)| site);
    let homes = of_capitals.chain(inputs.inspector_sites.rows().filter(recruits));
    homes.map(|row| &row["name"]).collect()
}

/// The games and numbers of the common sites that a mirrored map may put across from a unique one that the library uses:
/// on each kind of ground, one that is worth as much and as hard to find, if possible of the same path.
fn stand_ins<'a>(
    inputs: &Inputs,
    used: &BTreeSet<String>,
    reachable: &[&'a Row],
) -> BTreeSet<(u8, &'a str)> {
    let is_common = |it: &Row| &it["unique"] == "0" && &it["throne"] == "0" && &it["rarity"] != "5";
    let worth = |row: &Row| inputs.site_worth.row(row.game, &row["id"]);
    let kind = |row: &Row| {
        let diseases = worth(row).has("harms", "disease");
        (
            row.game,
            &row["level"] == "0",
            &worth(row)["worth"],
            diseases,
        )
    };
    let lies_on = |row: &Row, ground: u32| row.number("loc") >> ground & 1 == 1;
    let mut found = BTreeSet::new();
    for site in &inputs.sites {
        if &site["unique"] == "0" || !used.contains(&site["name"].to_lowercase()) {
            continue;
        }
        let difference = |row: &&Row| {
            (
                worth(row)["harms"] != worth(site)["harms"],
                row["path"] != site["path"],
            )
        };
        let mut equals = reachable.to_vec();
        equals.retain(|it| is_common(it) && kind(it) == kind(site));
        for ground in (0..GROUNDS).filter(|&ground| lies_on(site, ground)) {
            let there = equals.iter().copied().filter(|it| lies_on(it, ground));
            found.extend(there.min_by_key(difference).map(|it| (it.game, &it["id"])));
        }
    }
    found
}

/// A site's gems, such as `F2S1`. Of Dominions 3 only the sum is known, which stands under the site's own path.
fn gems(row: &Row, worth: &Row, inspected: Option<&Row>) -> String {
    let own_path = row["path"].replace("astral", "s").to_uppercase();
    let of_path = |letter: char| {
        let count = match inspected {
            Some(inspected) => inspected.given(&letter.to_string()),
            None => worth.given("gems").filter(|_| own_path.starts_with(letter)),
        };
        Some(format!("{letter}{}", count?))
    };
    let gems = String::from_iter("FAWESDNGBH".chars().filter_map(of_path));
    if gems.is_empty() { "-".into() } else { gems }
}

/// The words for what a site gives besides gems.
fn other_income(worth: &Row) -> String {
    let columns = [
        ("gold", "GOLD"),
        ("resources", "RESOURCES"),
        ("mages", "MAGES"),
        ("troops", "RECRUITS"),
        ("summons", "SUMMONS"),
        ("discount", "DISCOUNT"),
    ];
    let given = columns
        .into_iter()
        .filter(|&(column, _)| &worth[column] != "0");
    Vec::from_iter(given.map(|(column, word)| format!("{word}={}", &worth[column]))).join(" ")
}
