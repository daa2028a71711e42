//! Where the nations are at home, from their attributes.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::find_file;
use super::table::{DataRow, DataTable};
use crate::base::message::Message;
use crate::base::source::Source;
use crate::game::nation::HomeFacts;
use crate::game::{Game, Nation, NationId, RawTerrain, Terrain};

/// Dominions 4 keeps the attributes themselves in the second.
pub(super) const FILES: [&str; 2] = ["attributes_by_nation.csv", "attributes.csv"];

const COAST: u32 = 185;
const CAVE: u32 = 274;
const SEA: u32 = 293;
const ISLAND: u32 = 380;
const LIKED_TERRAIN: u32 = 716;
/// The attribute's numbers in Dominions 5 and 6.
const IDEAL_COLD: [u32; 2] = [58, 705];
/// The attributes for recruiting troops and commanders in each terrain.
const RECRUITS: [([u32; 2], Terrain); 4] = [
    ([294, 295], Terrain::FOREST),
    ([296, 297], Terrain::SWAMP),
    ([298, 299], Terrain::HIGHLAND),
    ([300, 301], Terrain::WASTE),
];

/// The numbers and values of a nation's attributes. Some are given more than once.
type Attributes = Vec<(u32, i64)>;

/// A nation that the files do not speak of stays as it is.
pub(super) fn read(
    nations: &mut [Nation],
    files: &[Arc<Source>],
    game: Game,
) -> Result<(), Message> {
    let all = attributes(files)?;
    for nation in nations {
        if let Some(attributes) = all.get(&nation.id) {
            settle(nation, attributes, game);
        }
    }
    Ok(())
}

pub(super) fn attributes(files: &[Arc<Source>]) -> Result<BTreeMap<NationId, Attributes>, Message> {
    let mut all = BTreeMap::<_, Attributes>::new();
    let [Ok(by_nation), records] = FILES.map(|name| find_file(files, name)) else {
        return Ok(all);
    };
    let table = DataTable::new(by_nation, &["nation_number"])?;
    let [nation, record] = ["nation_number", "attribute_record_id"].map(|it| table.column(it));
    let mut keep = |row: &DataRow, (attribute, value)| {
        let id = NationId(row.number(nation)?);
        all.entry(id).or_default().push((attribute, value));
        Ok::<_, Message>(())
    };
    if table.has("attribute_record_id") {
        let records = read_records(records?)?;
        for row in table.rows() {
            if let Some(&found) = records.get(&row.number(record)?) {
                keep(&row, found)?;
            }
        }
    } else {
        let [attribute, value] = table.needed(["attribute", "raw_value"])?;
        for row in table.rows() {
            keep(&row, (row.number(attribute)?, row.signed(value)?))?;
        }
    }
    Ok(all)
}

fn read_records(source: &Arc<Source>) -> Result<BTreeMap<u32, (u32, i64)>, Message> {
    let table = DataTable::new(source, &[])?;
    let [id, attribute, value] = table.needed(["record_id", "attribute_number", "raw_value"])?;
    let record = |row: DataRow| {
        let id = row.number(id)?;
        Ok((id, (row.number(attribute)?, row.signed(value)?)))
    };
    table.rows().map(record).collect()
}

fn settle(nation: &mut Nation, attributes: &Attributes, game: Game) {
    let value = |attribute: u32| {
        let last = attributes.iter().rfind(|&&(number, _)| number == attribute);
        last.map_or(0, |&(_, value)| value)
    };
    let has = |attribute| value(attribute) > 0;
    let recruits = RECRUITS
        .into_iter()
        .filter(|(kinds, _)| kinds.iter().any(|&it| has(it)));
    let recruits_in = recruits.map(|(_, terrain)| terrain).collect();
    // The files of the older games lack the liked terrain, and those of Dominions 4 the climate too.
    let liked = match game {
        Game::Dom6 => game.read_terrain(RawTerrain(value(LIKED_TERRAIN).max(0) as u64)),
        _ => nation.likes,
    };
    if game != Game::Dom4 {
        let cold = IDEAL_COLD.map(value).into_iter().find(|&it| it != 0);
        nation.set_ideal_cold(cold.unwrap_or(0));
    }
    nation.change_home(|home_facts| {
        *home_facts = HomeFacts {
            sea: home_facts.sea || has(SEA),
            coast: has(COAST),
            island: has(ISLAND),
            liked,
            recruits_in,
            ..HomeFacts::default()
        };
        home_facts.set_cave(value(CAVE));
    });
    // The built-in table holds a home this way, and a mod must do the same to a nation with the files and without.
    let likes = nation.likes;
    nation.change_home(|home_facts| {
        (home_facts.liked, home_facts.recruits_in) = (likes, Terrain::empty())
    });
}
