//! Rules that find mistakes in scripts and maps.

pub(crate) mod map;
