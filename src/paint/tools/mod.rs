//! Drawing tools that know nothing of provinces.

pub(super) mod colour;
pub(super) mod field;
pub(super) mod maths;
pub(super) mod noise;
mod row_pair;
pub(super) mod stretches;
pub(super) mod stroke;
