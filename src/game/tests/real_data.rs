//! The tables against the games' own figures.

use std::collections::BTreeMap;
use std::fs;

use crate::base::climate::Zone;
use crate::base::source::Source;
use crate::game::{
    Game, Habitat, Harm, Item, Limits, Magic, NationId, SiteId, Slot, Tables, Terrain, Traits,
    Unit, UnitId,
};
use crate::tests::real_data;

type Row = BTreeMap<String, String>;

fn rows(game: Game, kind: &str) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new();
    let path = real_data(&format!("game/dom{}/{kind}.tsv", game.number()));
    reader
        .delimiter(b'\t')
        .quoting(false)
        .from_path(path)
        .unwrap()
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

fn complete(game: Game, data_of: Game) -> Result<Tables, String> {
    let read = |name| {
        let path = real_data(&format!("inspector/dom{}/{name}", data_of.number()));
        Some(Source::decode(name, &fs::read(path).ok()?))
    };
    let files = Vec::from_iter(Tables::game_data_files().filter_map(read));
    Tables::built_in(game)
        .with_game_data(&files)
        .map_err(|error| error.with_flags())
}

fn has(row: &Row, column: &str, word: &str) -> bool {
    row[column].split(',').any(|each| each == word)
}

fn assert_unit(unit: &Unit, row: &Row) {
    let number = |column: &str| row[column].parse::<f64>().unwrap();
    let habitat = match unit.habitat {
        Habitat::Land => "land",
        Habitat::Amphibious => "amphibious",
        Habitat::Aquatic => "aquatic",
    };
    let slots = unit.slots;
    assert_eq!(f64::from(unit.leadership), number("leader"), "{row:?}");
    assert_eq!(
        (&unit.name, habitat),
        (&row["name"], row["habitat"].as_str()),
        "{row:?}"
    );
    assert_eq!(
        [
            unit.size,
            slots.hands,
            slots.bow,
            slots.head,
            slots.body,
            slots.feet,
            slots.misc
        ]
        .map(f64::from),
        ["size", "hands", "bow", "head", "body", "feet", "misc"].map(number),
        "{row:?}"
    );
    assert_eq!(
        (unit.leads_undead, unit.leads_magic_beings, unit.magic),
        (
            number("undead_leader") > 0.0,
            number("magic_leader") > 0.0,
            Magic::parse(&row["paths"])
        ),
        "{row:?}"
    );
    let tags = [
        "undead",
        "demon",
        "magic",
        "mounted",
        "crownonly",
        "coldblood",
        "inanimate",
        "mindless",
        "immobile",
        "unique",
    ];
    let traits: Traits = Traits::all()
        .iter()
        .zip(tags)
        .filter(|(_, tag)| has(row, "tags", tag))
        .map(|(each, _)| each)
        .collect();
    // The rest only the inspector records, and are compared with it below.
    let recorded = unit.traits & Traits::all().iter().take(tags.len()).collect();
    assert_eq!(recorded, traits, "{row:?}");
    assert_eq!(
        unit.traits.contains(Traits::ANIMAL),
        has(row, "tags", "animal")
    );
}

fn assert_item(game: Game, item: &Item, row: &Row) {
    let slots = [
        (Slot::OneHanded, "1h"),
        (Slot::TwoHanded, "2h"),
        (Slot::Bow, "bow"),
        (Slot::Shield, "shield"),
        (Slot::Helmet, "helm"),
        (Slot::Crown, "crown"),
        (Slot::Armour, "armor"),
        (Slot::Boots, "boots"),
        (Slot::Misc, "misc"),
        (Slot::Barding, "barding"),
    ];
    assert!(slots.contains(&(item.slot, &row["slot"])), "{row:?}");
    assert_eq!(
        [
            item.hands,
            item.tier.0,
            item.artifact.into(),
            item.cursed.into()
        ]
        .map(|fact| fact.to_string()),
        ["hands", "tier", "unique", "cursed"].map(|column| row[column].clone()),
        "{row:?}"
    );
    // For Dominions 6, only the inspector records what a rider cannot use.
    let unrecorded = if game == Game::Dom6 {
        Limits::SPECIAL | Limits::NOT_MOUNTED
    } else {
        Limits::SPECIAL
    };
    let words = [
        "notmounted",
        "coldblood",
        "notinanimate",
        "notmindless",
        "nation",
    ];
    let limits: Limits = Limits::all()
        .iter()
        .zip(words)
        .filter(|(_, word)| has(row, "limits", word))
        .map(|(each, _)| each)
        .collect();
    assert_eq!(
        (&item.name, item.harm > Harm::None, item.limits - unrecorded),
        (&row["name"], row["harm"] != "-", limits)
    );
}

#[test]
#[ignore = "needs ../shared"]
fn the_inspector_gives_every_unit_item_and_site() {
    for game in [Game::Dom4, Game::Dom5, Game::Dom6] {
        let (tables, built_in) = (complete(game, game).unwrap(), Tables::built_in(game));
        for row in rows(game, "units") {
            assert_unit(
                tables.unit(UnitId(row["id"].parse().unwrap())).unwrap(),
                &row,
            );
        }
        for row in rows(game, "items") {
            assert_item(
                game,
                tables.0.items.numbered(row["id"].parse().unwrap()).unwrap(),
                &row,
            );
        }
        for row in rows(game, "sites") {
            let site = tables.site(SiteId(row["id"].parse().unwrap())).unwrap();
            assert_eq!(
                (
                    &site.name,
                    site.throne.map_or(0, |it| it.0),
                    site.ground.is_empty()
                ),
                (
                    &row["name"],
                    row["throne"].parse().unwrap(),
                    row["terrain"] == "-"
                )
            );
        }
        assert_eq!(tables.nations(), built_in.nations());
        assert_eq!(tables.units_named("Minotaur Lord").len(), 2);
        for item in built_in.items() {
            assert_eq!(tables.item(&item.name), Some(item));
        }
        for unit in built_in.0.units.all() {
            // Each table has its own places for armour.
            let (full, harness) = (tables.unit(unit.id).unwrap().clone(), unit.harness.clone());
            assert_eq!(Unit { harness, ..full }, *unit);
        }
        for site in built_in.0.sites.all() {
            assert_eq!(tables.site(site.id), Some(site));
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_built_in_tables_have_every_throne_and_the_armour_that_gives_each_protection() {
    for game in [Game::Dom4, Game::Dom5, Game::Dom6] {
        let (full, tables) = (complete(game, game).unwrap(), Tables::built_in(game));
        for throne in full.sites().iter().filter(|it| it.is_throne()) {
            assert_eq!(
                tables.site_named(&throne.name).map(|it| it.throne),
                Some(throne.throne)
            );
        }
        for unit in tables.units() {
            assert_eq!(
                unit.harness.protection(&tables.0.armours),
                unit.build.protection,
                "{unit:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_built_in_tables_read_back_as_the_games_figures() {
    for game in Game::ALL {
        let tables = Tables::built_in(game);
        for row in rows(game, "units") {
            tables
                .unit(UnitId(row["id"].parse().unwrap()))
                .inspect(|unit| assert_unit(unit, &row));
        }
        for row in rows(game, "items").iter().filter(|row| row["tier"] != "0") {
            let item = tables.item(&row["name"]).unwrap();
            if !item.has_namesake {
                assert_item(game, item, row);
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn might_and_worth_are_those_of_the_reference_tables() {
    for game in Game::ALL {
        let inspected = (game != Game::Dom3).then(|| complete(game, game).unwrap());
        for tables in inspected.into_iter().chain([Tables::built_in(game)]) {
            let wanted = |kind, column: &str| -> BTreeMap<u32, f64> {
                let pair = |row: Row| (row["id"].parse().unwrap(), row[column].parse().unwrap());
                rows(game, kind).into_iter().map(pair).collect()
            };
            let might = wanted("might", "might");
            let (worth, levels) = (wanted("site_worth", "worth"), wanted("sites", "level"));
            for unit in tables.0.units.all() {
                assert_eq!(unit.might(), might[&unit.id.0], "{game}: {unit:?}");
            }
            for site in tables.sites() {
                assert_eq!(
                    (site.worth(), site.needs_search()),
                    (worth[&site.id.0], levels[&site.id.0] > 0.0),
                    "{game}: {site:?}"
                );
            }
            if tables.is_complete() {
                assert_eq!(
                    (tables.0.units.all().len(), tables.sites().len()),
                    (might.len(), worth.len())
                );
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn another_games_data_is_refused() {
    for data_of in [Game::Dom4, Game::Dom5, Game::Dom6] {
        for game in Game::ALL.into_iter().filter(|&game| game != data_of) {
            let error = complete(game, data_of).unwrap_err();
            assert!(
                error.contains(&format!("this is the data of {data_of}, not {game}")),
                "{error}"
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_nation_has_the_homeland_that_its_game_gives_it() {
    for game in Game::ALL {
        let rows = rows(game, "homelands");
        let inspected = (game != Game::Dom3).then(|| complete(game, game).unwrap());
        for tables in inspected.into_iter().chain([Tables::built_in(game)]) {
            assert_eq!(tables.nations().len(), rows.len(), "{game}");
            for row in &rows {
                let nation = tables.nation(NationId(row["id"].parse().unwrap())).unwrap();
                let likes = row["likes"].split(',').filter(|&it| it != "-");
                let likes = likes.map(|it| Terrain::from_name(&it.to_uppercase()).unwrap());
                let warmth = -row["cold"].parse::<i8>().unwrap().signum();
                assert_eq!(
                    (
                        nation.home.word(),
                        nation.likes,
                        nation.climate.map_or(0, Zone::warmth)
                    ),
                    (row["start"].as_str(), likes.collect(), warmth),
                    "{nation} in {game}"
                );
            }
        }
    }
}
