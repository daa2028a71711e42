//! `items.tsv`: the items that can be forged in any game.

use std::collections::{BTreeMap, BTreeSet};

use crate::choices::PLAIN;
use crate::inputs::Inputs;
use crate::merged::{MergedTable, words};
use crate::row::Row;

pub fn table(inputs: &Inputs) -> String {
    // An item keeps the path of the newest game, so that a style means the same in all four.
    let forgeable = inputs.items.iter().filter(|row| &row["tier"] != "0");
    let styles = BTreeMap::from_iter(forgeable.map(|row| {
        let is_plain = PLAIN.iter().any(|word| row["name"].contains(word));
        (
            &row["name"],
            if is_plain { "-" } else { &row["paths"][..1] },
        )
    }));
    let (mut table, mut seen) = (MergedTable::default(), BTreeSet::new());
    for row in &inputs.items {
        let name = &row["name"];
        let Some(style) = styles.get(name).filter(|_| seen.insert((row.game, name))) else {
            continue;
        };
        let is_namesake = |other: &&Row| other.game == row.game && &other["name"] == name;
        let has_namesake = inputs.items.iter().filter(is_namesake).count() > 1;
        let limit = |word| row.has("limits", word);
        let inspected = inputs.inspector_items.get(row.game, name);
        let needs = inspected.map(bearer_needs).unwrap_or_default();
        let mut harms = row["harm"].split(',');
        let only_marks = harms.all(|harm| ["curse", "horrormark"].contains(&harm));
        let is_unmeasured = needs.is_empty() && (limit("size") || limit("strength"));
        let is_special = ["hands", "needsunit", "sleeper", "mage", "arena"]
            .into_iter()
            .any(limit);
        let facts = words(&[
            (&row["unique"] == "1", "ARTIFACT"),
            (&row["cursed"] == "1", "CURSED"),
            (
                &row["harm"] != "-",
                if only_marks { "MARKS" } else { "CRIPPLES" },
            ),
            (has_namesake, "NAMESAKE"),
            (limit("notmounted"), "NOT_MOUNTED"),
            (limit("coldblood"), "COLD_BLOODED"),
            (limit("notinanimate"), "NOT_INANIMATE"),
            (limit("notmindless"), "NOT_MINDLESS"),
            (limit("nation"), "NATIONAL"),
            (is_unmeasured || is_special, "SPECIAL"),
            (!needs.is_empty(), &needs),
        ]);
        table.add(
            0,
            row.game,
            "",
            &[name, &row["slot"], &row["tier"], style, &facts],
        );
    }
    table.text("games name slot tier style facts")
}

/// The words for what an item asks of its bearer that only the mod inspector records.
fn bearer_needs(inspected: &Row) -> String {
    let mut needs = BTreeSet::new();
    for (column, word) in [
        ("minsizetoequip", "MIN_SIZE"),
        ("maxsizetoequip", "MAX_SIZE"),
        ("minstrtoequip", "MIN_STRENGTH"),
        ("strrequired", "MIN_STRENGTH"),
    ] {
        let value = Some(inspected.cell(column)).filter(|it| !it.is_empty());
        needs.extend(value.map(|it| format!("{word}={it}")));
    }
    if !inspected.cell("nomount").is_empty() {
        needs.insert("NOT_MOUNTED".into());
    }
    Vec::from_iter(needs).join(" ")
}
