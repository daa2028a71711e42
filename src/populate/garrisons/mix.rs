//! Chooses among the armies rolled for each post, so that every ring has a like mix of troops and few peoples twice.

use super::army::Mix;

const PASSES: usize = 4;
/// A ring's share of an arm may differ this much from the usual one at no cost, which keeps the rings varied.
const SLACK: f64 = 0.03;
/// A people that is twice in a ring costs as much as this much more difference in one arm.
const REPEAT: f64 = 0.06;

/// An army that a post might get.
pub(super) struct ArmyChoice {
    /// An index that tells one script from another.
    pub script: usize,
    pub threat: f64,
    pub mix: Mix,
}

/// The mix of several armies together.
fn joint<'a>(choices: impl Iterator<Item = &'a ArmyChoice> + Clone) -> Mix {
    let all: f64 = choices.clone().map(|it| it.threat).sum();
    std::array::from_fn(|arm| (choices.clone().map(|it| it.threat * it.mix[arm] / all)).sum())
}

fn cost<'a>(ring: impl Iterator<Item = &'a ArmyChoice> + Clone, usual: Mix) -> f64 {
    let shares = joint(ring.clone()).into_iter().zip(usual);
    let misses = shares.map(|(own, usual)| ((own - usual).abs() - SLACK).max(0.0));
    let is_repeat = |&(at, one): &(usize, &ArmyChoice)| {
        let mut earlier = ring.clone().take(at);
        earlier.any(|it| it.script == one.script)
    };
    let repeats = ring.clone().enumerate().filter(is_repeat).count();
    misses.map(|it| it * it).sum::<f64>() + REPEAT * REPEAT * repeats as f64
}

/// Gives the index of each post's army. `kinds` has the posts of each ring, by the kind of start. A post may have no choice.
pub(super) fn choose(choices: &[Vec<ArmyChoice>], kinds: &[Vec<Vec<usize>>]) -> Vec<usize> {
    let mut rings_of = vec![Vec::new(); choices.len()];
    for rings in kinds {
        // The mix of all that was rolled is the one that this land can most easily give everyone.
        let usual = joint(rings.iter().flatten().flat_map(|&post| &choices[post]));
        for ring in rings {
            (ring.iter()).for_each(|&post| rings_of[post].push((ring, usual)));
        }
    }
    let mut chosen = vec![0; choices.len()];
    for _ in 0..PASSES {
        for (post, rings) in rings_of.iter().enumerate() {
            let cost_with = |choice: usize| -> f64 {
                let army =
                    |&it: &usize| choices[it].get(if it == post { choice } else { chosen[it] });
                (rings.iter())
                    .map(|&(ring, usual)| cost(ring.iter().filter_map(army), usual))
                    .sum()
            };
            // Of equal choices the first is taken, as it was drawn by weight alone.
            let costs = (0..choices[post].len()).map(|it| (it, cost_with(it)));
            let best = costs.min_by(|one, other| one.1.total_cmp(&other.1));
            chosen[post] = best.map_or(0, |(choice, _)| choice);
        }
    }
    chosen
}
