//! From the generator to the game: zips, a trial in the game, the JSON for bots, and the game's tables.

pub mod bot;
pub mod game_data;
mod json;
mod packing;
mod real_maps;
pub mod trial;
