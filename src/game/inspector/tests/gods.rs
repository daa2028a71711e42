use super::FILES;
use crate::base::source::Source;
use crate::game::{Game, NationId, Scale, Tables, UnitId};

/// All of one realm. The game works out every price but the Eel's, and the built-in tables lack the Eel and the Owl.
const UNITS: &str = "id|name|basecost|startdom|realm1|undead|moreluck|hp|prot|str|att|size|hand|head|body|foot|misc|aquatic|undeadleader|magicleader|G\n\
                     179|Master Lich|10000|2|10|1\n251|Great Sage|10000|1|10\n4900|Eel|120|2|10||1\n4901|Owl|10000|2|10\n";
const ATTRIBUTES: &str = "nation_number|attribute|raw_value\n57|289|10\n\
                          60|289|10\n60|41|1\n60|314|4900\n60|493|1\n60|640|-1\n";
const NO_GODS: &str = "monster_number|nation_number\n1|1\n";

fn load(with_lists: bool) -> Tables {
    let text = |(index, name): (usize, &str)| match name {
        "BaseU.csv" => Some(UNITS),
        "attributes_by_nation.csv" => Some(ATTRIBUTES),
        _ if name.contains("pretender") => with_lists.then_some(NO_GODS),
        _ => FILES.get(index).copied(),
    };
    let file = |(index, name)| {
        let text = text((index, name))?.replace('|', "\t");
        Some(Source::decode(name, text.as_bytes()))
    };
    let files = Vec::from_iter(Tables::game_data_files().enumerate().filter_map(file));
    Tables::built_in(Game::Dom6).with_game_data(&files).unwrap()
}

fn gods_of(tables: &Tables, nation: u32) -> Vec<u32> {
    let gods = tables.pretenders(tables.nation(NationId(nation)).unwrap());
    gods.iter().map(|it| it.id.0).collect()
}

#[test]
fn a_nation_gets_the_priced_gods_of_its_realms_and_attribute_41_bars_the_undead() {
    let tables = load(true);
    assert_eq!(gods_of(&tables, 57), [179, 251, 4900]);
    assert_eq!(gods_of(&tables, 60), [251, 4900]);
    assert!(!gods_of(&load(false), 57).contains(&4900));
}

#[test]
fn the_files_give_a_gods_terms() {
    let tables = load(true);
    let terms = |unit, nation| {
        let unit = tables.unit(UnitId(unit)).unwrap();
        tables.god_terms(unit, tables.nation(NationId(nation)))
    };
    let (eel, sage) = (terms(4900, 60), terms(251, 57));
    assert_eq!([eel, sage].map(|it| it.cost(&it.bare())), [100, 110]);
    assert_eq!(eel.bare().scales[Scale::Growth], -1);
    assert_eq!(
        [Scale::Order, Scale::Luck].map(|it| eel.limits(it)),
        [-3..=1, -1..=3]
    );
}
