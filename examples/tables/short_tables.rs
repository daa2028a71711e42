//! `nations.tsv`, `forts.tsv` and `poptypes.tsv`, which hold all that the games have.

use std::collections::BTreeMap;

use crate::choices::NEAREST_FORTS;
use crate::inputs::Inputs;
use crate::merged::MergedTable;

pub fn nations(inputs: &Inputs) -> String {
    let mut table = MergedTable::default();
    for row in &inputs.homelands {
        let epithet = inputs.nations.row(row.game, &row["id"])["epithet"].trim_matches('"');
        let era = ["EA", "MA", "LA"][row.number("era") as usize - 1];
        let likes = row["likes"]
            .replace('-', "")
            .replace(',', " ")
            .to_uppercase();
        let cells = [
            era,
            &row["name"],
            epithet,
            &row["start"],
            &row["cold"],
            &likes,
        ];
        table.add(row.number("era"), row.game, &row["id"], &cells);
    }
    table.text("games numbers era name epithet home cold likes")
}

pub fn forts(inputs: &Inputs) -> String {
    let mut table = MergedTable::default();
    let mut seen = BTreeMap::<_, u32>::new();
    let own = (inputs.forts.iter()).map(|row| (row.game, row.number("id"), &row["name"]));
    let nearest = NEAREST_FORTS.map(|(name, number)| (3, number, name));
    for (game, number, name) in own.chain(nearest) {
        // The second fort of a name gets a row of its own, below the first.
        let repeats = seen.entry((game, name)).or_default();
        table.add(*repeats, game, &number.to_string(), &[name]);
        *repeats += 1;
    }
    table.text("games numbers name")
}

pub fn poptypes(inputs: &Inputs) -> String {
    let mut table = MergedTable::default();
    for row in &inputs.poptypes {
        table.add(row.number("id"), row.game, &row["id"], &[&row["label"]]);
    }
    table.text("games numbers name")
}
