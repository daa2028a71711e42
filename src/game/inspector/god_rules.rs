//! The gods that each nation may pick, and on what terms.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::table::DataTable;
use super::{find_file, homelands};
use crate::base::message::Message;
use crate::base::source::Source;
use crate::game::god_rules::{GodRules, UnitKey};
use crate::game::{NationId, Scale, Tables, Unit, UnitId};

/// What is added to the gods of a nation's realms, and what is taken from them.
pub(super) const FILES: [&str; 2] = [
    "pretender_types_by_nation.csv",
    "unpretender_types_by_nation.csv",
];

/// The meaning of this attribute is inferred from Marignon, which has it.
const NO_UNDEAD_GODS: u32 = 41;
const HOME_REALM: u32 = 289;
const CHEAP_20: u32 = 314;
const CHEAP_40: u32 = 315;
const FREE_DEATH: u32 = 493;
/// The other scales follow, in the game's order.
const ORDER_SHIFT: u32 = 640;

/// Without all the files, the built-in choice of gods stays.
pub(super) fn read(
    files: &[Arc<Source>],
    units: &[Unit],
    known: &Tables,
) -> Result<BTreeMap<NationId, GodRules>, Message> {
    let mut god_rules = known.0.god_rules.clone();
    let gods = units.iter().filter(|it| it.chassis.dominion > 0);
    for unit in gods.filter(|it| known.unit(it.id).is_none()) {
        let of_realm = god_rules.values_mut().filter(|it| it.shares_realm(unit));
        of_realm.for_each(|it| it.passed_over.push(unit.id));
    }
    let [Ok(added), Ok(barred)] = FILES.map(|name| find_file(files, name)) else {
        return Ok(god_rules);
    };
    let (mut added, mut barred) = (by_nation(added)?, by_nation(barred)?);
    for (nation, attributes) in homelands::attributes(files)? {
        let built_in = god_rules.remove(&nation).unwrap_or_default();
        let mut rules = GodRules {
            magic: built_in.magic,
            kills_people: built_in.kills_people,
            // The game also refuses Pyrène its undead gods, which the files do not show.
            bars_undead: built_in.bars_undead,
            added: added.remove(&nation).unwrap_or_default(),
            barred: barred.remove(&nation).unwrap_or_default(),
            ..GodRules::default()
        };
        for (attribute, value) in attributes {
            apply(&mut rules, attribute, value);
        }
        god_rules.insert(nation, rules);
    }
    Ok(god_rules)
}

fn apply(rules: &mut GodRules, attribute: u32, value: i64) -> Option<()> {
    let god = || Some(UnitKey::Number(UnitId(value.try_into().ok()?)));
    match attribute {
        NO_UNDEAD_GODS => rules.bars_undead = value > 0,
        HOME_REALM => rules.realms.push(value.try_into().ok()?),
        CHEAP_20 => rules.cheap20.push(god()?),
        CHEAP_40 => rules.cheap40.push(god()?),
        FREE_DEATH => rules.free_death = value.try_into().ok()?,
        _ => {
            let scale = Scale::ALL.get(attribute.checked_sub(ORDER_SHIFT)? as usize)?;
            rules.shifts.set(*scale, value);
        }
    }
    Some(())
}

fn by_nation(source: &Arc<Source>) -> Result<BTreeMap<NationId, Vec<UnitKey>>, Message> {
    let table = DataTable::new(source, &[])?;
    let [unit, nation] = table.needed(["monster_number", "nation_number"])?;
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for row in table.rows() {
        let units = all.entry(NationId(row.number(nation)?)).or_default();
        units.push(UnitKey::Number(UnitId(row.number(unit)?)));
    }
    Ok(all)
}
