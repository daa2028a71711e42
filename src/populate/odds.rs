//! How likely a script is to be drawn.

use crate::base::rng::Seed;
use crate::gan::{Flag, FlagGroup, Flags, Script};

/// Each script draws from its own seed, so adding one script to a library changes few of the other picks.
pub(super) fn script_seed(seed: Seed, script: &Script) -> Seed {
    seed.nth(script.stem_hash)
}

/// Whether a script asks for a feature that many maps lack. Rivers and ranges are on every map.
pub(super) fn needs_rare_feature(script: &Script) -> bool {
    let features = script.flags().of(FlagGroup::Feature);
    features != Flags::default()
        && features
            .iter()
            .all(|it| ![Flag::of_code("WTR"), Flag::of_code("EMT")].contains(&it))
}

/// The wait before a script's next turn. The soonest of many such waits is a fair draw by weight.
pub(super) fn wait(seed: Seed, script: &Script, turn: u64) -> f64 {
    -libm::log(script_seed(seed, script).nth(turn).score()) / f64::from(script.weight())
}
