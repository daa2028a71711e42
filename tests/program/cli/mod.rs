//! The program as a user runs it, each test in a folder of its own.

mod advice;
pub mod any_players;
mod apply;
mod authoring;
mod batch;
mod catalogue;
mod errors;
mod files;
mod generate;
mod kept;
mod roster;
mod saving;
mod settings;
mod whole_map;
