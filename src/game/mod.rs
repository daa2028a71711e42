//! Everything that differs between Dominions 3, 4, 5 and 6.

mod built_in;
mod catalogue;
mod commands;
mod inspector;
mod item;
mod magic;
mod mods;
mod nation;
mod outfit;
mod profile;
#[cfg(test)]
mod real_data_tests;
mod site;
mod tables;
#[cfg(test)]
mod tables_tests;
mod terrain;
mod unit;

pub(crate) use commands::{CommandSpec, Param, Scope};
pub(crate) use item::{Item, Limits, Slot, Stature, Tier};
pub(crate) use magic::{Magic, MagicPath};
pub(crate) use nation::Era;
pub(crate) use nation::{Home, Nation, NationError, NationId};
pub(crate) use outfit::{Misfit, Outfit};
pub use profile::Game;
pub(crate) use site::{Site, SiteId, SiteTerrain};
pub(crate) use tables::{ByName, Tables};
pub(crate) use terrain::{Border, RawTerrain, Terrain};
pub(crate) use unit::{Build, Habitat, Slots, Traits, Unit, UnitId};
