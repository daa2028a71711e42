//! Everything that differs between Dominions 3, 4, 5 and 6.

mod profile;
mod terrain;

pub use profile::Game;
pub(crate) use terrain::{Border, RawTerrain, Terrain};
