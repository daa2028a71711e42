//! What the program writes, judged by an independent checker and on other people's maps.

mod checker;
mod edits;
mod real_maps;
mod rosters;
mod worlds;
