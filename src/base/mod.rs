//! What knows nothing of the game: text, faults, seeded streams, geometry and graphs.

pub(crate) mod climate;
pub(crate) mod codes;
pub(crate) mod diagnostic;
pub(crate) mod geometry;
pub(crate) mod rng;
pub(crate) mod source;
pub(crate) mod tokens;
