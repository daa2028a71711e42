//! Helpers for the unit tests, and the tests that span all modules.

mod fuzz;
mod helpers;

pub(crate) use helpers::{Kept, LIBRARY, bundled_shape, real_data, seeded};
