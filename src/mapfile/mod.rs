//! The game's map files.

pub(crate) mod picture;
