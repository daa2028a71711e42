//! Everything that differs between Dominions 3, 4, 5 and 6.

mod built_in;
mod catalogue;
mod chassis;
mod commands;
mod condition;
mod crossing;
mod facts;
mod faith;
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
mod site;
mod tables;
mod terrain;
mod terrain_kind;
#[cfg(test)]
mod tests;
mod unit;
mod user_data;

pub(crate) use chassis::{Chassis, Points};
pub(crate) use commands::{CommandSpec, MAX_POPULATION, Param, Scope};
pub(crate) use crossing::Crossing;
pub(crate) use faith::Faith;
pub(crate) use item::{Harm, Item, Limits, Slot, Stature, Tier};
pub(crate) use long_name::{MAX_TEXT_BYTES, overlong_name};
pub(crate) use magic::{Magic, MagicPath, RandomPath};
pub(crate) use nation::{Era, Home, Homeland, Nation, NationId, Team};
pub(crate) use nation_search::NationError;
pub(crate) use outfit::{Misfit, Outfit};
pub(crate) use pretender::AiLevel;
pub use profile::Game;
pub(crate) use profile::{MAX_NAME_BYTES, MAX_SITES, SHORTEST_SIDE};
pub(crate) use site::{Bounty, Discovery, Site, SiteId, SiteTerrain};
pub(crate) use tables::{ByName, Tables};
pub(crate) use terrain::{Border, RawTerrain, Route, Terrain};
pub(crate) use terrain_kind::TerrainKind;
pub(crate) use unit::{Build, Diet, Habitat, Mount, Slots, Traits, Unit, UnitId};
