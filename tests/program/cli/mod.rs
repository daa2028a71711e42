//! The program as a user runs it, each test in a folder of its own.

mod advice;
pub mod any_players;
mod apply;
mod authoring;
mod batch;
mod catalogue;
pub mod edit;
mod errors;
mod files;
mod gazetteer;
mod generate;
mod hidden_starts;
mod index_only;
mod kept;
mod lookup;
mod packs;
mod places;
mod quoting;
mod regions;
mod riches;
mod roster;
mod saving;
mod settings;
mod shapes;
mod summary;
mod whole_map;
mod windows;
