mod gods;

use proptest::prelude::*;

use crate::base::climate::Zone;
use crate::base::source::Source;
use crate::game::{
    Game, Habitat, Harm, Home, Limits, NationId, Slot, Tables, Terrain, Tier, UnitId,
};
use crate::tests::seeded;

/// A small folder for Dominions 6, with `|` for the tabs.
const FILES: [&str; 6] = [
    "id|name|hp|prot|str|att|size|hand|head|body|foot|misc|aquatic|undeadleader|magicleader|G|armor1|armor2\n\
     7|Eel Knight|20|4|12|13|3|2|1|1|0|2|1|||2|8|9\n\
     8|Eel Knight|10|0|10|10|3|2|1|1|1|2||50\n",
    "zone_number|protection|armor_number\n2|20|8\n3|14|8\n4|14|8\n1|15|9\n",
    "id|name|type|constlevel|mainpath|G|nomindless|taint\n1|Eel Whip|1-h wpn|5|W||1|3\n2|Eel Throne|misc|9|W\n",
    "id|name|rarity|loc\n1|Eel Pit|1|32\n2|Throne of Eels|12|0\n",
    "id|name|era\n0|Independents|0\n60|Ulm|2\n122|Eeldom|3\n",
    "nation_number|attribute|raw_value\n122|380|1\n122|705|-2\n122|716|8388608\n122|297|7\n60|274|3\n60|297|7\n16|274|1\n",
];

fn load(game: Game, edit: impl Fn(&str) -> String) -> Result<Tables, String> {
    let files = Tables::game_data_files().zip(FILES);
    let files: Vec<_> = files
        .map(|(name, text)| {
            Source::decode(
                format!("data/{name}"),
                edit(text).replace('|', "\t").as_bytes(),
            )
        })
        .collect();
    Tables::built_in(game)
        .with_game_data(&files)
        .map_err(|error| error.with_flags())
}

#[test]
fn the_folder_completes_the_tables() {
    let tables = load(Game::Dom6, str::to_owned).unwrap();
    assert!(tables.is_complete());
    let knight = tables.unit(UnitId(7)).unwrap();
    assert_eq!(
        (knight.build.protection, knight.might(), knight.habitat),
        (18, 40.0, Habitat::Aquatic)
    );
    assert_eq!(
        (knight.slots.feet, knight.magic.total(), knight.leads_undead),
        (0, 2, false)
    );
    assert_eq!(tables.units_named("eel knight").len(), 2);
    let whip = tables.item("eel whip").unwrap();
    assert_eq!(
        (whip.slot, whip.tier, whip.harm, whip.limits),
        (Slot::OneHanded, Tier(3), Harm::Marks, Limits::NOT_MINDLESS)
    );
    assert!(tables.item("Eel Throne").unwrap().artifact);
    assert!(
        tables.site_named("Throne of Eels").unwrap().is_throne()
            && !tables.site_named("Eel Pit").unwrap().is_throne()
    );
    assert_eq!(
        tables.nation(NationId(122)).unwrap().to_string(),
        "LA Eeldom"
    );
    assert_eq!(
        tables.nations().len(),
        Tables::built_in(Game::Dom6).nations().len() + 1
    );
}

#[test]
fn the_attributes_say_where_nations_are_at_home() {
    let tables = load(Game::Dom6, str::to_owned).unwrap();
    let data = |id| {
        let nation = tables.nation(NationId(id)).unwrap();
        (nation.home, nation.likes, nation.climate)
    };
    assert_eq!(
        [122, 60, 16, 7].map(data),
        [
            (Home::Island, Terrain::HIGHLAND, Some(Zone::Hot)),
            (Home::Cave, Terrain::SWAMP, None),
            (Home::Land, Terrain::empty(), None),
            (Home::Land, Terrain::FOREST, None),
        ]
    );
}

#[test]
fn a_sites_tax_counts_as_gold() {
    let with_tax = |text: &str| {
        text.replace("rarity|loc\n", "rarity|loc|gold|provinc\n")
            .replace("Eel Pit|1|32", "Eel Pit|1|32|10|75")
    };
    let tables = load(Game::Dom6, with_tax).unwrap();
    assert_eq!(tables.site_named("Eel Pit").unwrap().gives.gold, 85);
    let built_in = Tables::built_in(Game::Dom6);
    assert_eq!(built_in.site_named("Pearl Beach").unwrap().gives.gold, 75);
}

#[test]
fn errors_name_the_file_and_the_remedy() {
    assert_eq!(
        load(Game::Dom5, str::to_owned).unwrap_err(),
        "data/BaseU.csv: this is the data of Dominions 6, not Dominions 5; \
         use the Dominions 5 inspector, or --game 6"
    );
    assert!(
        load(Game::Dom3, str::to_owned)
            .unwrap_err()
            .ends_with("Dominions 3 has no mod inspector")
    );
    let error = |from, to| load(Game::Dom6, |text| text.replace(from, to)).unwrap_err();
    assert!(error("|", ",").starts_with(
        "data/BaseU.csv: this is not the mod inspector's table: it has no column `id`; copy"
    ));
    assert!(
        error("Knight|10", "Knight|ten")
            .starts_with("data/BaseU.csv:3: the column `hp` cannot hold \"ten\"; copy")
    );
    assert!(
        error("1-h wpn", "whip")
            .starts_with("data/BaseI.csv:2: the column `type` cannot hold \"whip\"")
    );
    assert_eq!(
        Tables::built_in(Game::Dom6)
            .with_game_data(&[])
            .unwrap_err()
            .with_flags(),
        "the game data has no BaseU.csv; give the mod inspector's zip as GitHub hands it out, or its folder"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_folder_loads_or_is_refused_by_file(from in "[0-9|a-e\n]", to in "-?[0-9]{0,20}|[|\né]{0,3}") {
        match load(Game::Dom6, |text| text.split_once('\n').map(|(head, rows)| format!("{head}\n{}", rows.replace(&from, &to))).unwrap()) {
            Ok(tables) => prop_assert!(tables.is_complete()),
            Err(error) => prop_assert!(error.starts_with("data/")),
        }
    }
}
