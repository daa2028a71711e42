//! Helpers for the unit tests, and the tests that span all modules.

mod fuzz;
mod fuzz_packs;
mod helpers;
mod zipping;

pub(crate) use helpers::{Kept, LIBRARY, bundled_shape, real_data, seeded};
pub(crate) use zipping::zipped;
