//! The game's map files.

mod command;
mod command_spans;
mod detect;
mod map_file;
mod numbers;
pub(crate) mod picture;
pub(crate) mod provenance;
pub(crate) mod scenario;

pub(crate) use command::Command;
pub(crate) use detect::detect_game;
pub(crate) use map_file::{MAX_MAP_BYTES, MapFile, wrap_command};
pub(crate) use numbers::{LocalNumber, MAX_PLANES, ProvinceNumber, main_stem, plane_stem};
