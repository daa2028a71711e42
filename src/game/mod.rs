//! Everything that differs between Dominions 3, 4, 5 and 6.

mod armour;
mod built_in;
mod catalogue;
mod chassis;
mod commands;
mod condition;
mod crossing;
mod events;
mod god_rules;
mod god_terms;
mod inspector;
mod item;
mod long_name;
mod magic;
mod might;
mod mods;
mod nation;
mod nation_search;
mod outfit;
mod pretender;
mod profile;
mod scale;
mod site;
mod table_data;
mod tables;
mod terrain;
mod terrain_kind;
#[cfg(test)]
mod tests;
mod unit;
mod unit_id;
mod user_data;

pub(crate) use chassis::{Chassis, Points};
pub(crate) use commands::{CommandSpec, MAX_POPULATION, Param, Scope};
pub(crate) use crossing::Crossing;
pub(crate) use events::{
    Dice, MAX_ACTS_AT_ONCE, MAX_EVENTS, MAX_MOD_NAME_BYTES, NOT_IN_MESSAGES, message_text,
};
pub(crate) use god_rules::GodRules;
pub(crate) use god_terms::{GodBuild, GodTerms};
pub(crate) use inspector::download;
pub(crate) use item::{BodyLimits, Harm, Item, Limits, Slot, Tier};
pub(crate) use long_name::{MAX_TEXT_BYTES, overlong_name};
pub(crate) use magic::{Magic, MagicPath, RandomPath};
pub(crate) use mods::MAX_MOD_BYTES;
pub(crate) use nation::{Era, Home, Homeland, Nation, NationId, Team};
pub(crate) use nation_search::{NameMatch, NationError};
pub(crate) use outfit::{Misfit, Outfit};
pub(crate) use pretender::AiLevel;
pub use profile::Game;
pub(crate) use profile::{MAX_NAME_BYTES, MAX_SITES, SHORTEST_SIDE};
pub(crate) use scale::{Scale, Scales};
pub(crate) use site::{Discovery, Site, SiteId, SiteTerrain, SiteYield, ThroneLevel};
pub(crate) use tables::{ByName, ItemSelection, Tables};
pub(crate) use terrain::{Border, RawTerrain, Route, Terrain};
pub(crate) use terrain_kind::TerrainKind;
pub(crate) use unit::{Build, Diet, Habitat, Mount, Slots, Traits, Unit};
pub(crate) use unit_id::UnitId;
