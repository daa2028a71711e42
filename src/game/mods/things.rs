//! The commands of item, site and nation blocks.

use super::blocks::Command;
use super::{look_up, path_numbered};
use crate::base::climate::Zone;
use crate::game::facts::Facts;
use crate::game::item::blank_item;
use crate::game::{Era, Home, Item, Limits, Nation, Site, SiteTerrain, Slot, Tier};

/// By the number after `#type`, from 1.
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

pub(super) fn apply_to_item(item: &mut Item, command: &Command, facts: &Facts) -> Option<()> {
    match command.name.as_str() {
        "name" => (item.name, item.has_namesake) = (command.text()?.into(), false),
        "copyitem" => *item = look_up(&facts.items, command)?.1.clone(),
        "clear" => {
            *item = Item {
                name: item.name.clone(),
                ..blank_item()
            }
        }
        "type" => {
            item.slot = *SLOTS.get(command.number::<usize>(0)?.checked_sub(1)?)?;
            item.hands = item.slot.hands(facts.game);
        }
        "constlevel" => {
            let level = command.number(0)?;
            (item.tier, item.artifact) = (
                Tier::of_construction(level),
                Item::is_unique_at(level, facts.game),
            );
        }
        "mainpath" => item.style = path_numbered(command.number(0)?, facts.game),
        "unique" => item.artifact = true,
        "cursed" => item.cursed = true,
        "curse" | "disease" | "tainted" | "chestwound" | "feeblemind" | "insane" => {
            item.harmful = true
        }
        "nomounted" => item.limits |= Limits::NOT_MOUNTED,
        "onlycoldblood" => item.limits |= Limits::COLD_BLOODED,
        "noinanim" => item.limits |= Limits::NOT_INANIMATE,
        "nomindless" => item.limits |= Limits::NOT_MINDLESS,
        "restricted" => item.limits |= Limits::NATIONAL,
        "minsize" => item.stature.min_size = command.number(0)?,
        "maxsize" => item.stature.max_size = command.number(0),
        name if name.starts_with("only") => item.limits |= Limits::SPECIAL,
        _ => {}
    }
    Some(())
}

pub(super) fn apply_to_site(site: &mut Site, command: &Command, facts: &Facts) -> Option<()> {
    match command.name.as_str() {
        "name" => site.name = command.text()?.into(),
        "copysite" => {
            *site = Site {
                id: site.id,
                ..look_up(&facts.sites, command)?.1.clone()
            }
        }
        "loc" => site.ground = SiteTerrain::from_bits_truncate(command.number(0)?),
        "rarity" => site.throne = Site::THRONE_RARITIES.contains(&command.number(0)?),
        _ => {}
    }
    Some(())
}

/// A nation is playable only while it has an era, which `#era 0` takes away.
pub(super) fn apply_to_nation(
    nation: &mut Nation,
    playable: &mut bool,
    command: &Command,
) -> Option<()> {
    match command.name.as_str() {
        "name" => nation.name = command.text()?.into(),
        "era" => {
            let era = Era::from_number(command.number(0)?);
            (*playable, nation.era) = (era.is_some(), era.unwrap_or(nation.era));
        }
        "clearnation" => (nation.home, nation.climate) = (Home::Land, None),
        "uwnation" => nation.home = Home::Sea,
        "coastnation" => nation.home = Home::Coast,
        "cavenation" if command.number(0) > Some(1) => nation.home = Home::Cave,
        "idealcold" => {
            nation.climate = match command.number::<i64>(0)? {
                ..0 => Some(Zone::Hot),
                0 => None,
                1.. => Some(Zone::Cold),
            };
        }
        _ => {}
    }
    Some(())
}
