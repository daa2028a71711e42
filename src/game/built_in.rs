//! Reads the tables in `data/`, which `tests/program/tables` keeps up to date.
//!
//! A row starts with the games that it is true of. Where numbers differ by game, one for each of those games follows.

use std::str::{FromStr, Split};

use super::armour::{Armour, Cover};
use super::catalogue::Catalogue;
use super::god_rules::UnitKey;
use super::might::mount_riders;
use super::table_data::{NumberedName, TableData};
use super::{
    Build, Era, Game, GodRules, Habitat, Harm, Home, Item, Limits, Magic, MagicPath, Mount, Nation,
    NationId, RandomPath, Scale, Site, SiteId, SiteTerrain, SiteYield, Slot, Terrain, ThroneLevel,
    Tier, Traits, Unit, UnitId,
};

const UNITS: &str = include_str!("../../data/units.tsv");
const ARMOURS: &str = include_str!("../../data/armours.tsv");
const ITEMS: &str = include_str!("../../data/items.tsv");
const EQUAL_ARTIFACTS: &str = include_str!("../../data/equal_artifacts.tsv");
const SITES: &str = include_str!("../../data/sites.tsv");
const NATIONS: &str = include_str!("../../data/nations.tsv");
const PRETENDERS: &str = include_str!("../../data/pretenders.tsv");
const FORTS: &str = include_str!("../../data/forts.tsv");
const POPTYPES: &str = include_str!("../../data/poptypes.tsv");

pub(super) fn read(game: Game) -> TableData {
    let mut data = TableData {
        game,
        forts: labels(FORTS, game),
        poptypes: labels(POPTYPES, game),
        ..TableData::default()
    };
    for (number, armour) in rows(ARMOURS, game).filter_map(armour) {
        data.armours.push(Some(number), armour);
    }
    for unit in rows(UNITS, game).filter_map(|row| unit(row, &data.armours)) {
        data.units.push(Some(unit.id.0), unit);
    }
    mount_riders(&mut data.units);
    let god_rules = rows(PRETENDERS, game).filter_map(|row| nation_rules(row, data.units.all()));
    data.god_rules = god_rules.collect();
    for item in rows(ITEMS, game).filter_map(|row| item(row, game)) {
        data.items.push(None, item);
    }
    for site in rows(SITES, game).filter_map(site) {
        data.sites.push(Some(site.id.0), site);
    }
    data.nations = rows(NATIONS, game).filter_map(nation).collect();
    data.nations.sort_by_key(|nation| nation.id);
    data
}

/// What an artifact that has an equal is good for.
pub(super) struct ArtifactUse {
    pub name: &'static str,
    pub purpose: &'static str,
}

pub(super) fn artifact_uses(game: Game) -> impl Iterator<Item = ArtifactUse> {
    rows(EQUAL_ARTIFACTS, game).filter_map(|mut row| {
        let (name, purpose) = (row.text()?, row.text()?);
        Some(ArtifactUse { name, purpose })
    })
}

struct BuiltInRow {
    /// Where this game stands among the row's games.
    index: Option<usize>,
    cells: Split<'static, char>,
}

impl BuiltInRow {
    fn text(&mut self) -> Option<&'static str> {
        self.cells.next()
    }

    fn value<T: FromStr>(&mut self) -> Option<T> {
        self.text()?.parse().ok()
    }

    fn number_in_game(&mut self) -> Option<u32> {
        self.text()?.split(' ').nth(self.index?)?.parse().ok()
    }

    fn words(&mut self) -> impl Iterator<Item = &'static str> + use<> {
        self.text().into_iter().flat_map(|cell| cell.split(' '))
    }
}

fn all_rows(table: &'static str, game: Game) -> impl Iterator<Item = BuiltInRow> {
    table.lines().skip(1).map(move |line| {
        let mut cells = line.split('\t');
        let games = cells.next().unwrap_or_default();
        let index = games.find(char::from(b'0' + game.number()));
        BuiltInRow { index, cells }
    })
}

fn rows(table: &'static str, game: Game) -> impl Iterator<Item = BuiltInRow> {
    all_rows(table, game).filter(|row| row.index.is_some())
}

fn labels(table: &'static str, game: Game) -> Vec<NumberedName> {
    all_rows(table, game)
        .filter_map(|mut row| {
            Some(NumberedName {
                number: row.number_in_game(),
                name: row.text()?,
            })
        })
        .collect()
}

fn armour(mut row: BuiltInRow) -> Option<(u32, Armour)> {
    let (number, name) = (row.value()?, row.text()?.into());
    let cover = Cover {
        head: row.value()?,
        body: row.value()?,
        all_over: row.value()?,
    };
    Some((number, Armour { name, cover }))
}

fn unit(mut row: BuiltInRow, armours: &Catalogue<Armour>) -> Option<Unit> {
    let (id, name) = (UnitId(row.value()?), row.text()?.into());
    let build = Build {
        hit_points: row.value()?,
        protection: row.value()?,
        strength: row.value()?,
        attack: row.value()?,
        defence: row.value()?,
        weapons: row.value()?,
        invulnerability: 0,
    };
    let (size, leadership) = (row.value()?, row.value()?);
    let slots = <[u8; 6]>::try_from(row.text()?.as_bytes()).ok()?;
    let mut unit = Unit {
        id,
        name,
        build,
        slots: slots.map(|digit| digit - b'0').into(),
        size,
        leadership,
        magic: Magic::parse(row.text()?),
        ..Unit::default()
    };
    unit.harness.natural = build.protection;
    for word in row.words() {
        match word.split_once('=').unwrap_or((word, "")) {
            ("SKIN", value) => unit.harness.natural = value.parse().ok()?,
            ("WEARS", number) => {
                (unit.harness).put_on(armours.index_of_number(number.parse().ok()?))
            }
            ("AMPHIBIOUS", _) => unit.habitat = Habitat::Amphibious,
            ("AQUATIC", _) => unit.habitat = Habitat::Aquatic,
            ("LEADS_UNDEAD", _) => unit.leads_undead = true,
            ("LEADS_MAGIC", _) => unit.leads_magic_beings = true,
            ("INVULNERABLE", value) => unit.build.invulnerability = value.parse().ok()?,
            ("MOUNT", number) => unit.mount = Mount::numbered(number.parse().ok()?),
            ("DOMINION", value) => unit.chassis.dominion = value.parse().ok()?,
            ("PATH_COST", value) => unit.chassis.path_cost = value.parse().ok()?,
            ("PRICE", value) => unit.chassis.price = Some(value.parse().ok()?),
            ("SHAPE", value) => unit.chassis.changes_to = Some(UnitId(value.parse().ok()?)),
            ("REALM", value) => unit.chassis.realms.push(value.parse().ok()?),
            ("UNSCRIPTABLE", _) => unit.chassis.unscriptable = true,
            ("APPETITE", value) => unit.diet.appetite = value.parse().ok()?,
            ("SUPPLY", value) => unit.diet.supply_bonus = value.parse().ok()?,
            (key @ ("ONE_OF" | "MAYBE_ONE_OF"), letters) => unit.random_paths.push(RandomPath {
                among: letters
                    .chars()
                    .map(MagicPath::from_letter)
                    .collect::<Option<_>>()?,
                always: key == "ONE_OF",
            }),
            (key, value) => match Scale::of_shift(key) {
                Some(scale) => unit.chassis.shifts.set(scale, value.parse().ok()?),
                None => unit.traits |= Traits::from_name(word)?,
            },
        }
    }
    Some(unit)
}

fn item(mut row: BuiltInRow, game: Game) -> Option<Item> {
    let name = row.text()?.into();
    let slot = Slot::from_word(row.text()?)?;
    let mut item = Item {
        name,
        slot,
        hands: slot.hands(game),
        tier: Tier(row.value()?),
        style: MagicPath::from_letter(row.value()?),
        ..Item::default()
    };
    for word in row.words() {
        match word.split_once('=').unwrap_or((word, "")) {
            ("ARTIFACT", _) => item.artifact = true,
            ("CURSED", _) => item.cursed = true,
            ("MARKS", _) => item.harm = Harm::Marks,
            ("CRIPPLES", _) => item.harm = Harm::Cripples,
            ("NAMESAKE", _) => item.has_namesake = true,
            ("MIN_SIZE", size) => item.body_limits.min_size = size.parse().ok()?,
            ("MAX_SIZE", size) => item.body_limits.max_size = Some(size.parse().ok()?),
            ("MIN_STRENGTH", strength) => item.body_limits.min_strength = strength.parse().ok()?,
            _ => item.limits |= Limits::from_name(word)?,
        }
    }
    Some(item)
}

fn site(mut row: BuiltInRow) -> Option<Site> {
    let (id, name) = (SiteId(row.number_in_game()?), row.text()?.into());
    let location = row.value()?;
    let mut site = Site {
        id,
        name,
        ground: SiteTerrain::from_bits_truncate(location),
        unique: Site::is_unique_at(location),
        level: row.value()?,
        gives: SiteYield {
            gems: Magic::parse(row.text()?),
            ..SiteYield::default()
        },
        ..Site::default()
    };
    for word in row.words() {
        match word.split_once('=').unwrap_or((word, "")) {
            ("THRONE", level) => site.throne = Some(ThroneLevel(level.parse().ok()?)),
            ("CAPITAL", _) => site.capital = true,
            ("DISEASES", _) => site.diseases = true,
            ("LAB", _) => site.discovery.lab = true,
            ("FORT", value) => site.discovery.fort = Some(value.parse().ok()?),
            ("GOLD", value) => site.gives.gold = value.parse().ok()?,
            ("RESOURCES", value) => site.gives.resources = value.parse().ok()?,
            ("MAGES", value) => site.gives.mages = value.parse().ok()?,
            ("RECRUITS", value) => site.gives.recruits = value.parse().ok()?,
            ("SUMMONS", value) => site.gives.summons = value.parse().ok()?,
            ("DISCOUNT", value) => site.gives.discount = value.parse().ok()?,
            _ => return None,
        }
    }
    Some(site)
}

fn nation(mut row: BuiltInRow) -> Option<Nation> {
    let id = NationId(row.number_in_game()?);
    let era = Era::from_initials(row.text()?)?;
    let (name, epithet) = (row.text()?.into(), row.text()?.into());
    let mut nation = Nation::new(id, era, name, Home::from_word(row.text()?)?);
    nation.epithet = epithet;
    nation.set_ideal_cold(row.value()?);
    let liked = row.words().map(Terrain::from_name).collect::<Option<_>>()?;
    nation.change_home(|home_facts| home_facts.liked = liked);
    Some(nation)
}

fn nation_rules(mut row: BuiltInRow, units: &[Unit]) -> Option<(NationId, GodRules)> {
    let (id, _name) = (NationId(row.number_in_game()?), row.text()?);
    let mut rules = GodRules {
        magic: Magic::parse(row.text()?),
        ..GodRules::default()
    };
    let number = |word: &str| Some(UnitId(word.parse().ok()?));
    let chosen: Vec<_> = row.words().map(number).collect::<Option<_>>()?;
    for word in row.words() {
        match word.split_once('=').unwrap_or((word, "")) {
            ("KILLS_PEOPLE", _) => rules.kills_people = true,
            ("NO_UNDEAD", _) => rules.bars_undead = true,
            ("DEATH", value) => rules.free_death = value.parse().ok()?,
            ("REALM", value) => rules.realms.push(value.parse().ok()?),
            ("CHEAP20", value) => rules.cheap20.push(UnitKey::Number(number(value)?)),
            ("CHEAP40", value) => rules.cheap40.push(UnitKey::Number(number(value)?)),
            (key, value) => rules.shifts.set(Scale::of_shift(key)?, value.parse().ok()?),
        }
    }
    // A mod may take away a nation's realms or its own list, so each god must be known as one or the other.
    for unit in units.iter().filter(|it| it.chassis.dominion > 0) {
        match (rules.shares_realm(unit), chosen.contains(&unit.id)) {
            (true, false) => rules.passed_over.push(unit.id),
            (false, true) => rules.added.push(UnitKey::Number(unit.id)),
            _ => {}
        }
    }
    Some((id, rules))
}

#[cfg(test)]
mod tests {
    use super::{
        ARMOURS, ArtifactUse, EQUAL_ARTIFACTS, ITEMS, NATIONS, PRETENDERS, SITES, UNITS,
        artifact_uses, read, rows,
    };
    use crate::game::{Game, Tables};

    #[test]
    fn each_artifact_with_a_use_has_an_equal_and_the_tables_agree() {
        for game in Game::ALL {
            let (tables, uses) = (Tables::built_in(game), Vec::from_iter(artifact_uses(game)));
            assert_eq!(uses.len(), rows(EQUAL_ARTIFACTS, game).count());
            for &ArtifactUse { name, purpose } in &uses {
                let others = uses.iter().filter(|it| it.purpose == purpose).count() - 1;
                let equals = tables.equals_of(tables.item(name).expect(name));
                assert!(others > 0 && equals.len() == others, "{name} in {game}");
            }
        }
    }

    #[test]
    fn every_row_is_read() {
        for game in Game::ALL {
            let data = read(game);
            assert_eq!(
                [
                    data.units.all().len(),
                    data.armours.all().len(),
                    data.items.all().len(),
                    data.sites.all().len(),
                    data.nations.len(),
                    data.god_rules.len()
                ],
                [UNITS, ARMOURS, ITEMS, SITES, NATIONS, PRETENDERS]
                    .map(|table| rows(table, game).count()),
                "{game}"
            );
        }
    }
}
