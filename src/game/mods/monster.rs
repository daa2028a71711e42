//! The commands of a monster block.

use super::blocks::ModCommand;
use super::{index_of, join_realm, look_up, path_numbered};
use crate::game::table_data::TableData;
use crate::game::unit::TRAITS;
use crate::game::{
    Build, Chassis, Diet, Game, Habitat, Magic, Mount, RandomPath, Scale, Slots, Traits, Unit,
    UnitId,
};

/// The lowest number that the game leaves to mods' monsters.
pub(super) fn first_for_mods(game: Game) -> u32 {
    match game {
        Game::Dom3 => 2200,
        Game::Dom4 => 3000,
        Game::Dom5 => 3500,
        Game::Dom6 => 5000,
    }
}

/// What `#newmonster` starts from: an ordinary human.
pub(super) fn human(game: Game) -> Unit {
    let build = Build {
        hit_points: 10,
        strength: 10,
        attack: 10,
        defence: 10,
        ..Build::default()
    };
    Unit {
        build,
        leadership: leadership("okleader", game),
        slots: shape("humanoid", game).unwrap_or_default(),
        size: if game == Game::Dom6 { 3 } else { 2 },
        ..Unit::default()
    }
}

/// A stand-in for a unit that the tables lack. It is allowed everything, so that nothing false is reported of it.
pub(super) fn uncertain(game: Game) -> Unit {
    Unit {
        // These figures come to the might of an unknown unit.
        build: Build {
            protection: 10,
            defence: 11,
            ..human(game).build
        },
        habitat: Habitat::Amphibious,
        leads_undead: true,
        leads_magic_beings: true,
        traits: Traits::UNCERTAIN,
        ..human(game)
    }
}

pub(super) fn apply(unit: &mut Unit, command: &ModCommand, data: &TableData) -> Option<()> {
    let (name, game) = (command.name.as_str(), data.game);
    let mut become_like = |model: Unit| {
        let name = if model.name.is_empty() {
            unit.name.clone()
        } else {
            model.name.clone()
        };
        *unit = Unit {
            id: unit.id,
            name,
            is_new: unit.is_new,
            // A copy, such as a god's second shape, is not thereby on offer to a whole realm.
            chassis: Chassis {
                realms: unit.chassis.realms.clone(),
                ..model.chassis
            },
            ..model
        };
    };
    match name {
        "copystats" => {
            become_like(look_up(&data.units, command).map_or_else(|| uncertain(game), Unit::clone))
        }
        "clear" => become_like(human(game)),
        "clearspec" => {
            unit.traits &= Traits::UNCERTAIN | Traits::MINDLESS;
            unit.habitat = Habitat::Land;
            (unit.diet, unit.item_key) = (Diet::default(), None);
            (unit.build.invulnerability, unit.mount) = (0, None);
        }
        "clearmagic" => (unit.magic, unit.random_paths) = (Magic::default(), Vec::new()),
        "custommagic" => unit.random_paths.push(RandomPath::of_mask(
            command.number(0)?,
            command.number(1)?,
            game,
        )?),
        "eyes" => unit
            .traits
            .set(Traits::EYELESS, command.number::<u32>(0)? == 0),
        "startdom" => unit.chassis.dominion = command.number(0)?,
        "pathcost" => {
            unit.chassis.path_cost = command.number(0)?;
            unit.chassis.dominion = unit.chassis.first_dominion();
        }
        "gcost" => unit.chassis.price = Chassis::fixed_price(command.number(0)?),
        "homerealm" => join_realm(&mut unit.chassis.realms, command)?,
        "shapechange" => {
            let named = || Some(look_up(&data.units, command)?.id);
            unit.chassis.changes_to = command.number(0).map(UnitId).or_else(named);
        }
        "triplegod" | "minprison" => unit.chassis.unscriptable = command.number::<i64>(0)? > 0,
        "appetite" => unit.diet.appetite = command.number(0)?,
        "supplybonus" => unit.diet.supply_bonus = command.number(0)?,
        "userestricteditem" => unit.item_key = command.number(0),
        "name" => unit.name = command.text()?.into(),
        "hp" => unit.build.hit_points = command.number(0)?,
        "prot" | "armor" | "cleararmor" => {
            match name {
                "prot" => unit.harness.natural = command.number(0)?,
                "armor" => unit.harness.put_on(index_of(&data.armours, command)),
                _ => unit.harness.worn.clear(),
            }
            unit.build.protection = unit.harness.protection(&data.armours);
        }
        "str" => unit.build.strength = command.number(0)?,
        "att" => unit.build.attack = command.number(0)?,
        "def" => unit.build.defence = command.number(0)?,
        "invulnerable" => unit.build.invulnerability = command.number(0)?,
        "weapon" => unit.build.weapons = unit.build.weapons.saturating_add(1),
        "clearweapons" => unit.build.weapons = 0,
        "mountmnr" => {
            unit.mount = match look_up(&data.units, command) {
                Some(mount) => Some(Mount::of(mount)),
                None => command
                    .number(0)
                    .map_or(Some(Mount::UNKNOWN), Mount::numbered),
            };
            unit.traits.set(Traits::MOUNTED, unit.mount.is_some());
        }
        "size" => unit.size = command.number(0)?,
        "mor" => unit.traits.set(
            Traits::MINDLESS,
            command.number(0) == Some(Unit::MINDLESS_MORALE),
        ),
        "magicskill" => unit
            .magic
            .set(path_numbered(command.number(0)?, game)?, command.number(1)?),
        "aquatic" => unit.habitat = Habitat::Aquatic,
        "amphibian" | "pooramphibian" => unit.habitat = Habitat::Amphibious,
        "itemslots" => set_slots(unit, command.number(0)?, game),
        "noitem" => unit.slots = shape("miscshape", game)?,
        "command" => unit.leadership = unit.leadership.saturating_add_signed(command.number(0)?),
        "noleader" | "poorleader" | "okleader" | "goodleader" | "expertleader"
        | "superiorleader" => unit.leadership = leadership(name, game),
        "undcommand" => unit.leads_undead |= command.number::<u32>(0)? > 0,
        "magiccommand" => unit.leads_magic_beings |= command.number::<u32>(0)? > 0,
        _ if name.starts_with("more") => {
            (unit.chassis.shifts).set(Scale::of_shift(name)?, command.number(0)?)
        }
        _ if name.ends_with("undeadleader") => unit.leads_undead = name != "noundeadleader",
        _ if name.ends_with("magicleader") => unit.leads_magic_beings = name != "nomagicleader",
        _ => match TRAITS.into_iter().find(|&(each, _)| each == name) {
            Some((_, traits)) => unit
                .traits
                .set(traits, command.number::<i64>(0).is_none_or(|it| it > 0)),
            None => unit.slots = shape(name, game)?,
        },
    }
    Some(())
}

fn leadership(command: &str, game: Game) -> u32 {
    let step = if game == Game::Dom6 { 50 } else { 40 };
    match command {
        "poorleader" => 10,
        "okleader" => step,
        "goodleader" => 2 * step,
        "expertleader" => 3 * step,
        "superiorleader" => 4 * step,
        _ => 0,
    }
}

fn shape(name: &str, game: Game) -> Option<Slots> {
    let (hands, head, body, feet) = match name {
        "humanoid" => (2, 1, 1, 1),
        "mountedhumanoid" | "naga" | "djinn" => (2, 1, 1, 0),
        "troglodyte" => (2, 0, 1, 1),
        "quadruped" | "lizard" | "snake" | "bird" => (0, 1, 0, 0),
        "miscshape" => (0, 0, 0, 0),
        _ => return None,
    };
    let bow = u8::from(hands > 0 && game == Game::Dom6);
    Some([hands, bow, head, body, feet, 2].into())
}

/// `#itemslots` has one bit for each slot, in runs that Dominions 6 moved.
fn set_slots(unit: &mut Unit, mask: u64, game: Game) {
    let runs = match game {
        Game::Dom6 => [1..9, 9..13, 13..16, 16..17, 17..18, 18..24, 24..25],
        _ => [1..7, 7..7, 7..10, 10..11, 11..12, 12..18, 18..19],
    };
    let [hands, bow, head, body, feet, misc, crown] =
        runs.map(|run| run.filter(|bit| mask >> bit & 1 == 1).count() as u8);
    unit.slots = [hands, bow, head, body, feet, misc].into();
    unit.traits.set(Traits::CROWN_ONLY, crown > 0);
}
