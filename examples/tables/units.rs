//! `units.tsv`: the units that the library uses, and their mounts.

use std::collections::BTreeSet;

use crate::armours::worn_by;
use crate::inputs::Inputs;
use crate::library::Library;
use crate::merged::{MergedTable, words};
use crate::pretenders::chassis_facts;
use crate::row::Row;

pub fn used<'a>(inputs: &'a Inputs, library: &Library) -> Vec<&'a Row> {
    let mut used = library.arguments_of(&["#commander", "#units", "#bodyguards", "#god"]);
    used.extend(library.designs.iter().map(|it| it.unit.clone()));
    let riders = inputs.units.rows().filter(|row| used.contains(&row["id"]));
    let mounts = BTreeSet::from_iter(riders.map(|row| (row.game, &row["mount"])));
    let is_used =
        |row: &&Row| used.contains(&row["id"]) || mounts.contains(&(row.game, &row["id"]));
    inputs.units.rows().filter(is_used).collect()
}

pub fn table(inputs: &Inputs, units: &[&Row]) -> String {
    let mut table = MergedTable::default();
    for &row in units {
        let tag = |word| row.has("tags", word);
        // Dominions 3 has no inspector, and takes the facts of Dominions 4.
        let inspected = inputs.inspector_units.row(row.game.max(4), &row["id"]);
        let nature = inspector_traits(row, inspected);
        let (weapons, powers) = weapons_and_powers(row, inspected);
        let weapons = weapons.to_string();
        let chassis = chassis_facts(row, inspected, inputs);
        let worn = worn_by(row, inputs)
            .into_iter()
            .map(|it| format!(" WEARS={it}"));
        let harness = format!("SKIN={}{}", &row["nat_prot"], String::from_iter(worn));
        let traits = words(&[
            (&row["habitat"] == "amphibious", "AMPHIBIOUS"),
            (&row["habitat"] == "aquatic", "AQUATIC"),
            (&row["undead_leader"] != "0", "LEADS_UNDEAD"),
            (&row["magic_leader"] != "0", "LEADS_MAGIC"),
            (tag("undead"), "UNDEAD"),
            (tag("demon"), "DEMON"),
            (tag("magic"), "MAGIC_BEING"),
            (tag("mounted"), "MOUNTED"),
            (tag("crownonly"), "CROWN_ONLY"),
            (tag("coldblood"), "COLD_BLOODED"),
            (tag("inanimate"), "INANIMATE"),
            (tag("mindless"), "MINDLESS"),
            (tag("immobile"), "IMMOBILE"),
            (tag("unique"), "UNIQUE"),
            (tag("animal"), "ANIMAL"),
            (!nature.is_empty(), &nature),
            (!powers.is_empty(), &powers),
            (!chassis.is_empty(), &chassis),
            (harness != format!("SKIN={}", &row["prot"]), &harness),
        ]);
        let slots = ["hands", "bow", "head", "body", "feet", "misc"].map(|it| &row[it]);
        let slots = slots.concat();
        let stats = ["id", "name", "hp", "prot", "str", "att", "def"].map(|it| &row[it]);
        let rest = [
            &weapons,
            &row["size"],
            &row["leader"],
            &slots,
            &row["paths"],
            &traits,
        ];
        table.add(
            row.number("id"),
            row.game,
            "",
            &[&stats[..], &rest].concat(),
        );
    }
    table.text("games number name hp protection strength attack defence weapons size leadership hands,bow,head,body,feet,misc magic traits")
}

/// The words for what only the mod inspector records of a unit.
fn inspector_traits(row: &Row, inspected: &Row) -> String {
    let is = |column| inspected.given(column).is_some();
    let mut facts = vec![words(&[
        (is("female"), "FEMALE"),
        (is("blind") || inspected.cell("eyes") == "0", "EYELESS"),
        (is("neednoteat"), "NEED_NOT_EAT"),
    ])];
    for (column, word) in [("appetite", "APPETITE"), ("supplybonus", "SUPPLY")] {
        facts.extend(inspected.given(column).map(|it| format!("{word}={it}")));
    }
    let letters = if row.game == 6 {
        "FAWESDNGBH"
    } else {
        "FAWESDNBH"
    };
    for number in 1..=6 {
        let [mask, chance] = ["mask", "rand"].map(|it| inspected.number(&format!("{it}{number}")));
        let paths = letters.chars().zip(7..);
        let paths = paths.filter(|(_, bit)| mask >> bit & 1 == 1);
        let paths = String::from_iter(paths.map(|(letter, _)| letter));
        let is_sure = chance >= 100 && (row.game > 3 || &row["random_paths"] != "0");
        if chance > 0 && !paths.is_empty() {
            let prefix = if is_sure { "" } else { "MAYBE_" };
            facts.push(format!("{prefix}ONE_OF={paths}"));
        }
    }
    facts.join(" ").trim().into()
}

/// The number of a unit's weapons, and the words for what else adds to its might.
/// A unit of Dominions 3 has those of its namesake in Dominions 4, or else the few that its own table records.
fn weapons_and_powers(row: &Row, inspected: &Row) -> (usize, String) {
    if row["name"] != inspected["name"] {
        let tags = [
            ("ethereal", "ETHEREAL"),
            ("trample", "TRAMPLE"),
            ("regen", "REGENERATION"),
        ];
        return (
            1,
            words(&tags.map(|(tag, word)| (row.has("tags", tag), word))),
        );
    }
    let value = |column: &str| Some(inspected.number(column)).filter(|&it| it > 0);
    let powers = [
        "ethereal",
        "trample",
        "awe",
        "fear",
        "regeneration",
        "petrify",
    ];
    let powers = powers.into_iter().filter(|it| value(it).is_some());
    let amounts = [("invulnerable", "INVULNERABLE"), ("mountmnr", "MOUNT")].into_iter();
    let amounts = amounts.filter_map(|(column, word)| Some(format!("{word}={}", value(column)?)));
    (
        (1..=7).filter_map(|it| value(&format!("wpn{it}"))).count(),
        Vec::from_iter(powers.map(str::to_uppercase).chain(amounts)).join(" "),
    )
}
