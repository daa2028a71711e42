//! Weighs what scripting commands put in a province, whether they stand in a map or come from a script.

use std::collections::BTreeMap;

use super::{Map, people};
use crate::base::tokens::Token;
use crate::game::{Game, Item, Magic, MagicPath, Site, Tables, Terrain, Tier, Unit};
use crate::mapfile::{Command, MapFile, ProvinceNumber};

/// The threat of a magic path is this times the square of its level.
const PER_MAGIC_LEVEL: f64 = 12.0;
const PER_HOLY_LEVEL: f64 = 3.0;
const PER_ITEM_TIER: f64 = 15.0;
/// Rewards are in gems a turn.
const BUILDINGS: [(&str, f64); 3] = [("fort", 2.0), ("lab", 0.5), ("temple", 0.5)];
const ARTIFACT: f64 = 1.0;
const ITEM_TIER: f64 = 0.1;
/// What is left of a site's worth if a mage must search for it.
const HIDDEN: f64 = 0.6;
const PEOPLE_PER_GEM: f64 = 2500.0;
/// From this threat a place is hard: no army takes it in the first year.
pub(crate) const HARD: f64 = 1500.0;
/// The threats at which tiers 2 to 5 begin.
const TIER_STARTS: [f64; 4] = [700.0, 1400.0, 2800.0, 5600.0];

#[derive(Clone, Debug, Default)]
pub(crate) struct Garrison {
    might: f64,
    /// Each commander's magic; the last commander is the active one.
    magic: Vec<Magic>,
    /// Whether the province is emptied, or has a site or building.
    has_gift: bool,
    /// The worth of its sites and items.
    worth: f64,
    /// Whether each of [`BUILDINGS`] stands.
    buildings: [bool; BUILDINGS.len()],
    population: Option<i64>,
    half_supplies: i64,
    /// Whether it has an artifact, or a site that makes rituals cheaper.
    pub has_great_prize: bool,
    /// Whether the tables lack one of its units or sites, so that its threat or reward is a guess.
    pub is_guessed: bool,
}

/// What stays with whoever takes a province, as far as that does not depend on its terrain.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LastingWorth {
    gems: f64,
    population: Option<i64>,
}

impl LastingWorth {
    /// The reward in a province of this terrain, in gems a turn.
    pub(crate) fn on(self, terrain: Terrain) -> f64 {
        let more_people = self
            .population
            .map_or(0.0, |it| it as f64 - people(terrain) as f64);
        (self.gems + more_people / PEOPLE_PER_GEM).max(0.0)
    }
}

impl Garrison {
    /// The garrison of each province that a map's own commands select.
    pub(crate) fn of_map(
        files: &[MapFile],
        map: &Map,
        tables: &Tables,
    ) -> BTreeMap<ProvinceNumber, Self> {
        let mut garrisons: BTreeMap<ProvinceNumber, Garrison> = BTreeMap::new();
        for (file, plane) in files.iter().zip(&map.planes) {
            let mut leader = ActiveLeader::Nobody;
            for (province, command) in plane.scripting(file) {
                if command.selects_province() {
                    leader = ActiveLeader::Nobody;
                }
                let garrison = garrisons.entry(province).or_default();
                follow(&command, garrison, &mut leader, tables);
            }
        }
        garrisons
    }

    pub(crate) fn commander(&mut self, unit: Option<&Unit>, game: Game) {
        self.troops(1, unit, game);
        self.magic
            .push(unit.map(|unit| unit.magic).unwrap_or_default());
    }

    pub(crate) fn troops(&mut self, count: i64, unit: Option<&Unit>, game: Game) {
        self.is_guessed |= unit.is_none();
        let each = unit.map_or(Unit::HALF_SUPPLIES_OF_A_HUMAN, |unit| {
            unit.half_supplies(game)
        });
        self.half_supplies = self
            .half_supplies
            .saturating_add(count.max(0).saturating_mul(each.into()));
        self.might += count.max(0) as f64 * unit.map_or(Unit::UNKNOWN_MIGHT, |unit| unit.might());
    }

    pub(crate) fn item(&mut self, item: &Item) {
        self.might += PER_ITEM_TIER * f64::from(item.tier.0);
        self.has_great_prize |= item.artifact;
        self.worth += if item.artifact {
            ARTIFACT
        } else {
            ITEM_TIER * f64::from(item.tier.0)
        };
    }

    /// Follows a command that names a site, if it is one. A throne is no reward, as it has figures of its own.
    pub(crate) fn site(&mut self, command: &str, site: Option<&Site>) {
        self.is_guessed |= site.is_none();
        self.has_great_prize |= site.is_some_and(|it| it.gives.discount != 0);
        let is_hidden = |site: &Site| command == "feature" && site.needs_search();
        self.worth += site.filter(|it| !it.is_throne()).map_or(0.0, |it| {
            it.worth() * if is_hidden(it) { HIDDEN } else { 1.0 }
        });
    }

    /// Follows a command that names no unit or item; `number` is its first argument.
    pub(crate) fn other(&mut self, command: &str, number: Option<i64>) {
        for (stands, (building, _)) in self.buildings.iter_mut().zip(BUILDINGS) {
            *stands |= building == command;
        }
        let path = MagicPath::of_command(command);
        match (command, self.magic.last_mut(), path.zip(number)) {
            ("land" | "feature" | "knownfeature" | "fort" | "lab" | "temple", ..) => {
                self.has_gift = true
            }
            ("population", ..) => self.population = number,
            ("clearmagic", Some(magic), _) => *magic = Magic::default(),
            (_, Some(magic), Some((path, level))) => magic.set(path, level.clamp(0, 255) as u8),
            _ => {}
        }
    }

    /// A province where nobody stands guard has no threat.
    pub(crate) fn threat(&self) -> Option<f64> {
        let of_path = |magic: &Magic, path| {
            let each = if path == MagicPath::Holy {
                PER_HOLY_LEVEL
            } else {
                PER_MAGIC_LEVEL
            };
            each * f64::from(u32::from(magic.level(path)).pow(2))
        };
        let spells: f64 = self
            .magic
            .iter()
            .flat_map(|magic| MagicPath::ALL.map(|path| of_path(magic, path)))
            .sum();
        (!self.magic.is_empty()).then_some(self.might + spells)
    }

    /// What stays with whoever takes a province of this terrain, in gems a turn.
    pub(crate) fn reward(&self, terrain: Terrain) -> f64 {
        self.lasting_worth().on(terrain)
    }

    pub(crate) fn lasting_worth(&self) -> LastingWorth {
        let buildings: f64 = self
            .buildings
            .iter()
            .zip(BUILDINGS)
            .filter_map(|(stands, (_, worth))| stands.then_some(worth))
            .sum();
        LastingWorth {
            gems: self.worth + buildings,
            population: self.population,
        }
    }

    /// The population that feeds the guardians.
    pub(crate) fn people_needed(&self) -> i64 {
        self.half_supplies
            .saturating_mul(Unit::PEOPLE_PER_HALF_SUPPLY)
    }

    pub(crate) fn is_gift(&self) -> bool {
        self.has_gift && self.magic.is_empty()
    }
}

pub(crate) fn tier_of(threat: f64) -> Tier {
    Tier(1 + TIER_STARTS.iter().filter(|&&start| threat >= start).count() as u8)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ActiveLeader {
    Nobody,
    Commander,
    /// A god's magic is its own, wherever the last `#land` was.
    God,
}

fn follow(command: &Command, garrison: &mut Garrison, leader: &mut ActiveLeader, tables: &Tables) {
    let unit = |token: &Token| match token.number() {
        Some(number) => tables.unit_numbered(number),
        None => tables.unit_named(token.text),
    };
    let args: Vec<Token> = command.args().collect();
    let number = args.first().and_then(Token::number);
    let name = command.name.to_ascii_lowercase();
    match (name.as_str(), *leader) {
        ("god", _) => *leader = ActiveLeader::God,
        ("commander", _) => {
            garrison.commander(args.first().and_then(unit), tables.game());
            *leader = ActiveLeader::Commander;
        }
        ("units" | "bodyguards" | "additem", ActiveLeader::Nobody) => {}
        ("units" | "bodyguards", _) => {
            let kind = args.get(1).and_then(unit);
            garrison.troops(number.unwrap_or(0), kind, tables.game());
        }
        ("additem", _) => {
            if let Some(item) = args.first().and_then(|name| tables.item(name.text)) {
                garrison.item(item);
            }
        }
        (_, ActiveLeader::Nobody | ActiveLeader::God)
            if name == "clearmagic" || name.starts_with("mag_") => {}
        ("feature" | "knownfeature", _) => {
            let site = tables.site_given(number, args.first().map(|it| it.text));
            garrison.site(&name, site);
            garrison.other(&name, number);
        }
        _ => garrison.other(&name, number),
    }
}
