//! Rolls of the ordinary scripts that are weighed once, and then serve every seed of a batch.

use std::sync::OnceLock;

use super::placed_script::ScriptId;
use crate::base::rng::{Seed, Stream};
use crate::game::Tier;
use crate::gan::Expansion;
use crate::map::{HARD, LastingWorth, tier_of};

/// How many rolls of each script there are to choose from. Each map gives them names and stories of its own.
const VARIANTS: usize = 32;
pub(super) const MIGHTY: Tier = Tier(4);

/// All that the balancing needs to know of a roll.
#[derive(Clone, Copy)]
pub(super) struct WeighedRoll {
    pub seed: Seed,
    /// `None` where nobody stands guard.
    pub threat: Option<f64>,
    /// The guardians' tier, or 0 where nobody stands guard.
    pub tier: Tier,
    pub worth: LastingWorth,
    pub is_gift: bool,
    pub has_great_prize: bool,
    pub has_artifact: bool,
}

impl WeighedRoll {
    pub(super) fn of(roll: &Expansion, seed: Seed) -> Self {
        let threat = roll.garrison.threat();
        Self {
            seed,
            threat,
            tier: threat.map_or(Tier(0), tier_of),
            worth: roll.garrison.lasting_worth(),
            is_gift: roll.garrison.is_gift(),
            has_great_prize: roll.garrison.has_great_prize,
            has_artifact: roll.has_artifact(),
        }
    }

    pub(super) fn is_hard(&self) -> bool {
        self.threat.is_some_and(|it| it >= HARD)
    }
}

type Variants = Box<[OnceLock<WeighedRoll>; VARIANTS]>;

/// A stock belongs to one list of scripts, with one set of options and tables. Each roll is made when it is first asked for.
#[derive(Default)]
pub(crate) struct RollStock(OnceLock<Vec<OnceLock<Variants>>>);

impl RollStock {
    /// One of the rolls of a script, of which there are so many `scripts`.
    /// `roll` must depend on no map, so that a seed's map is the same whichever seeds were made before it.
    pub(super) fn draw(
        &self,
        id: ScriptId,
        scripts: usize,
        rng: &mut Stream,
        roll: impl FnOnce(Seed) -> Expansion,
    ) -> WeighedRoll {
        let all = self.0.get_or_init(|| vec![OnceLock::new(); scripts]);
        let variants = all[id.0].get_or_init(|| Box::new([const { OnceLock::new() }; VARIANTS]));
        let variant = rng.below(VARIANTS);
        let seed = Seed(variant as u64);
        *variants[variant].get_or_init(|| WeighedRoll::of(&roll(seed), seed))
    }
}
