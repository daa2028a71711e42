//! `armours.tsv`: what the units of the library wear, for a mod to dress its own in.

use std::collections::BTreeSet;

use crate::inputs::Inputs;
use crate::merged::MergedTable;
use crate::row::Row;

pub fn table(inputs: &Inputs, units: &[&Row]) -> String {
    let worn = |row: &&Row| {
        worn_by(row, inputs)
            .into_iter()
            .map(|it| (row.game, it))
            .collect::<Vec<_>>()
    };
    let mut table = MergedTable::default();
    for (game, number) in BTreeSet::from_iter(units.iter().flat_map(worn)) {
        let name = &inputs.armours.row(game.max(4), number)["name"];
        let [head, body, all_over] = cover(inputs, game, number).map(|it| it.to_string());
        let rank = number.parse().unwrap_or_default();
        table.add(rank, game, "", &[number, name, &head, &body, &all_over]);
    }
    table.text("games number name head body all_over")
}

/// The numbers of a unit's armours, without shields. Dominions 3 has no inspector, and takes those of a namesake in Dominions 4.
pub fn worn_by<'a>(row: &Row, inputs: &'a Inputs) -> Vec<&'a str> {
    let inspected = inputs.inspector_units.row(row.game.max(4), &row["id"]);
    let numbers = (1..=4).filter_map(|it| inspected.given(&format!("armor{it}")));
    let covers =
        |it: &&str| row["name"] == inspected["name"] && cover(inputs, row.game, it) != [0; 3];
    numbers.filter(covers).collect()
}

/// The protection of the head, of the body, and all over.
fn cover(inputs: &Inputs, game: u8, number: &str) -> [u32; 3] {
    let is_own = |it: &&Row| it.game == game.max(4) && &it["armor_number"] == number;
    let own = Vec::from_iter(inputs.protections.iter().filter(is_own));
    let zone = |zone| {
        let row = own.iter().rfind(|it| it.number("zone_number") == zone);
        row.map_or(0, |it| it.number("protection"))
    };
    [zone(1), (2 * zone(2) + zone(3) + zone(4)) / 4, zone(6)]
}
