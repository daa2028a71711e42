//! The commands of item and site blocks.

use super::blocks::ModCommand;
use super::{look_up, path_numbered};
use crate::game::condition::CONDITIONS;
use crate::game::table_data::TableData;
use crate::game::{
    Discovery, Harm, Item, Limits, Site, SiteTerrain, SiteYield, Slot, ThroneLevel, Tier,
};

/// The slots by the number after `#type`, from 1.
const SLOTS: [Slot; 10] = [
    Slot::OneHanded,
    Slot::TwoHanded,
    Slot::Bow,
    Slot::Shield,
    Slot::Armour,
    Slot::Helmet,
    Slot::Boots,
    Slot::Misc,
    Slot::Crown,
    Slot::Barding,
];

pub(super) fn apply_to_item(item: &mut Item, command: &ModCommand, data: &TableData) -> Option<()> {
    match command.name.as_str() {
        "name" => (item.name, item.has_namesake) = (command.text()?.into(), false),
        "copyitem" => {
            let cleared = || look_up(&data.cleared_items, command);
            *item = look_up(&data.items, command).or_else(cleared)?.clone();
        }
        "clear" => {
            *item = Item {
                name: item.name.clone(),
                ..Item::default()
            }
        }
        "type" => {
            item.slot = *SLOTS.get(command.number::<usize>(0)?.checked_sub(1)?)?;
            item.hands = item.slot.hands(data.game);
        }
        "constlevel" => {
            let level = command.number(0)?;
            item.tier = Tier::of_construction(level);
            item.artifact = Item::is_unique_at(level, data.game);
        }
        "mainpath" => item.style = path_numbered(command.number(0)?, data.game),
        "unique" => item.artifact = true,
        "cursed" => item.cursed = true,
        "tainted" | "insane" if command.number(0) == Some(0) => {}
        "curse" | "tainted" => item.harm = item.harm.max(Harm::Marks),
        "disease" | "chestwound" | "feeblemind" | "insane" | "crippled" | "loseeye" => {
            item.harm = Harm::Cripples
        }
        "restricteditem" => item.key = command.number(0).filter(|&key| key > 0),
        "restricted" => item.limits |= Limits::NATIONAL,
        "minsize" => item.body_limits.min_size = command.number(0)?,
        "maxsize" => item.body_limits.max_size = command.number(0),
        name => match CONDITIONS.iter().find(|it| it.command == name) {
            Some(condition) => item.limits |= condition.limit,
            None if name.starts_with("only") => item.limits |= Limits::SPECIAL,
            None => {}
        },
    }
    Some(())
}

pub(super) fn apply_to_site(site: &mut Site, command: &ModCommand, data: &TableData) -> Option<()> {
    match command.name.as_str() {
        "name" => site.name = command.text()?.into(),
        "copysite" => match look_up(&data.sites, command) {
            Some(model) => {
                *site = Site {
                    id: site.id,
                    capital: false,
                    ..model.clone()
                }
            }
            None => site.uncertain = true,
        },
        "clear" => {
            (site.capital, site.diseases, site.uncertain) = (false, false, false);
            (site.gives, site.discovery) = (SiteYield::default(), Discovery::default());
        }
        "level" => site.level = command.number(0)?,
        "gems" => site.gives.gems.set(
            path_numbered(command.number(0)?, data.game)?,
            command.number(1)?,
        ),
        "gold" | "minegold" => site.gives.gold = command.number(0)?,
        "res" => site.gives.resources = command.number(0)?,
        "mon" => site.gives.add_troop(),
        "com" => site.gives.add_commander(look_up(&data.units, command)),
        "summon" | "summonlvl2" | "summonlvl3" | "summonlvl4" => site.gives.add_summons(),
        "conjcost" | "altcost" | "evocost" | "constcost" | "enchcost" | "thaucost"
        | "bloodcost" => site.gives.add_discount(command.number(0)?),
        "lab" => site.discovery.lab = true,
        "fort" => site.discovery.fort = Some(command.number(0)?).filter(|&it| it > 0),
        "disease" => site.diseases = command.number::<i64>(0)? > 0,
        "loc" => {
            site.ground = SiteTerrain::from_bits_truncate(command.number(0)?);
            site.unique = Site::is_unique_at(command.number(0)?);
        }
        "rarity" => site.throne = ThroneLevel::of_rarity(command.number(0)?),
        _ => {}
    }
    Some(())
}
