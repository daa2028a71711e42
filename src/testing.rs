//! Helpers for the unit tests.

use proptest::test_runner::{Config, RngSeed};

/// Property tests try the same cases on every run, unless `PROPTEST_RNG_SEED` asks for others.
pub(crate) fn seeded() -> Config {
    let usual = Config::default();
    let rng_seed = if usual.rng_seed == RngSeed::Random {
        RngSeed::Fixed(2007)
    } else {
        usual.rng_seed
    };
    Config {
        rng_seed,
        failure_persistence: None,
        ..usual
    }
}
