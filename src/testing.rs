//! Helpers for the unit tests.

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same cases on every run.
pub(crate) fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(2007),
        failure_persistence: None,
        ..Config::default()
    }
}
