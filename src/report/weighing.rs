//! The risk and reward of a script's roll, and what could not be weighed.

use std::fmt;

use serde::Serialize;

use super::spread::RunningSpread;
use crate::base::message::{Message, message};
use crate::base::words::some_of;
use crate::game::{Tables, Terrain, Tier, Unit};
use crate::gan::Expansion;
use crate::library::{Library, bundled_path};
use crate::lint::{self, Findings};
use crate::map::{Garrison, tier_of};

/// One province's risk and reward. The threat and tier are `None` where nobody stands guard.
#[derive(Serialize)]
struct RiskAndReward {
    threat: Option<f64>,
    tier: Option<Tier>,
    reward: f64,
}

#[derive(Serialize)]
pub(crate) struct RollRating {
    #[serde(flatten)]
    seat: RiskAndReward,
    outposts: Vec<RiskAndReward>,
    /// The totals count the outposts too.
    total_threat: f64,
    total_reward: f64,
}

/// The totals of many rolls.
#[derive(Default)]
pub(crate) struct RollTally {
    pub threat: RunningSpread,
    pub reward: RunningSpread,
}

impl RollTally {
    pub(crate) fn add(&mut self, rating: &RollRating) {
        self.threat.add(rating.total_threat);
        self.reward.add(rating.total_reward);
    }
}

impl RiskAndReward {
    fn of(garrison: &Garrison) -> Self {
        Self {
            threat: garrison.threat(),
            tier: garrison.threat().map(tier_of),
            reward: reward_on_a_plain(garrison),
        }
    }
}

impl RollRating {
    pub(crate) fn of(roll: &Expansion) -> Self {
        let seat = RiskAndReward::of(&roll.garrison);
        let outposts = Vec::from_iter(
            roll.outposts
                .iter()
                .map(|it| RiskAndReward::of(&it.roll.garrison)),
        );
        let all = || std::iter::once(&seat).chain(&outposts);
        Self {
            total_threat: all().fold(0.0, |sum, it| sum + it.threat.unwrap_or(0.0)),
            total_reward: to_hundredths(all().map(|it| it.reward).sum()),
            seat,
            outposts,
        }
    }
}

impl fmt::Display for RiskAndReward {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.threat.zip(self.tier) {
            Some((threat, tier)) => write!(f, "threat {threat:.0}, tier {}", tier.0)?,
            None => write!(f, "unguarded")?,
        }
        write!(f, ", reward {}", self.reward)
    }
}

impl fmt::Display for RollRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.seat)?;
        for outpost in &self.outposts {
            write!(f, "; outpost: {outpost}")?;
        }
        if !self.outposts.is_empty() {
            let (threat, reward) = (self.total_threat, self.total_reward);
            write!(f, "; in all: threat {threat:.0}, reward {reward}")?;
        }
        Ok(())
    }
}

/// The reward on a plain of normal size, which is the terrain without any bit.
pub(super) fn reward_on_a_plain(garrison: &Garrison) -> f64 {
    to_hundredths(garrison.reward(Terrain::empty()))
}

pub(super) fn to_hundredths(gems: f64) -> f64 {
    (gems * 100.0).round() / 100.0
}

/// A note on what a script uses that the tables lack, if it uses any.
pub(crate) fn guesses(findings: &Findings) -> Option<Message> {
    (!findings.unverified.is_empty()).then(|| {
        message!("figures-guessed", "the built-in tables lack {things}, so such a unit counts as might {might}, and such a site or item as nothing; \
             {option:game-data} or {option:mod} gives the true figures", things = some_of(&findings.unverified), might = Unit::UNKNOWN_MIGHT)
    })
}

/// The note of [`guesses`] for all of the user's province scripts. The tables hold all that ours use.
pub(crate) fn guesses_in(library: &Library, tables: &Tables) -> Option<Message> {
    let mut findings = Findings::default();
    for script in library
        .scripts
        .iter()
        .chain(&library.garrisons)
        .filter(|_| !tables.is_complete())
    {
        if bundled_path(&script.source).is_none() && script.is_for(tables.game()) {
            let found = lint::script::check(script, &library.resources, tables);
            findings.unverified.extend(found.unverified);
        }
    }
    guesses(&findings)
}
