//! The gods that each nation may pick.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::table::Table;
use super::{GameDataError, find_file, homelands};
use crate::base::source::Source;
use crate::game::faith::{Faith, UnitKey};
use crate::game::{NationId, UnitId};

/// What is added to the gods of a nation's realms, and what is taken from them.
pub(super) const FILES: [&str; 2] = [
    "pretender_types_by_nation.csv",
    "unpretender_types_by_nation.csv",
];

const HOME_REALM: u32 = 289;

/// Without all the files, the built-in choice stays.
pub(super) fn read(
    faiths: &mut BTreeMap<NationId, Faith>,
    files: &[Arc<Source>],
) -> Result<(), GameDataError> {
    let [Ok(added), Ok(barred)] = FILES.map(|name| find_file(files, name)) else {
        return Ok(());
    };
    let (mut added, mut barred) = (by_nation(added)?, by_nation(barred)?);
    for (nation, attributes) in homelands::attributes(files)? {
        let faith = faiths.entry(nation).or_default();
        let realms = attributes.iter().filter(|it| it.0 == HOME_REALM);
        faith.realms = realms.filter_map(|it| it.1.try_into().ok()).collect();
        faith.added = added.remove(&nation).unwrap_or_default();
        faith.barred = barred.remove(&nation).unwrap_or_default();
    }
    Ok(())
}

fn by_nation(source: &Arc<Source>) -> Result<BTreeMap<NationId, Vec<UnitKey>>, GameDataError> {
    let table = Table::new(source, &[])?;
    let [unit, nation] = table.needed(["monster_number", "nation_number"])?;
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for row in table.rows() {
        let units = all.entry(NationId(row.number(nation)?)).or_default();
        units.push(UnitKey::Number(UnitId(row.number(unit)?)));
    }
    Ok(all)
}
