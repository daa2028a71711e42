//! The armours' protection, and their names where `armors.csv` is there.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::find_file;
use super::table::DataTable;
use crate::base::message::Message;
use crate::base::source::Source;
use crate::game::Tables;
use crate::game::armour::{Armour, Cover};
use crate::game::catalogue::Catalogue;

pub(super) const NAMES_FILE: &str = "armors.csv";
pub(super) const NEEDED: [&str; 3] = ["zone_number", "protection", "armor_number"];

pub(super) fn read(
    protections: &DataTable,
    files: &[Arc<Source>],
    known: &Tables,
) -> Result<Catalogue<Armour>, Message> {
    let [zone, protection, armour] = NEEDED.map(|name| protections.column(name));
    let mut zones = BTreeMap::<u32, [u16; 6]>::new();
    for row in protections.rows() {
        let own = zones.entry(row.number(armour)?).or_default();
        if let Some(cell) = own.get_mut(row.number::<usize>(zone)?.wrapping_sub(1)) {
            *cell = row.number(protection)?;
        }
    }
    let built_in = known.0.armours.with_numbers();
    let mut names = BTreeMap::from_iter(built_in.map(|(number, it)| (number, it.name.clone())));
    if let Ok(file) = find_file(files, NAMES_FILE) {
        let table = DataTable::new(file, &[])?;
        let [id, name] = table.needed(["id", "name"])?;
        for row in table.rows() {
            names.insert(Some(row.number(id)?), row.text(name).into());
        }
    }
    let mut armours = Catalogue::default();
    for (number, zones) in zones {
        let [head, torso, arms, legs, _shield, all_over] = zones.map(u32::from);
        let armour = Armour {
            name: names.remove(&Some(number)).unwrap_or_default(),
            cover: Cover {
                head,
                body: (2 * torso + arms + legs) / 4,
                all_over,
            },
        };
        armours.push(Some(number), armour);
    }
    Ok(armours)
}
