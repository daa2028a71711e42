//! What the program writes, judged by an independent checker and on other people's maps.

pub mod checker;
mod edits;
mod first_year;
mod garrisons;
mod real_maps;
mod real_starts;
mod rosters;
mod stories;
mod worlds;
