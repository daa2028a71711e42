//! What a row of the table of figures says.

use std::collections::BTreeMap;

use super::measures::{Measure, Subject, UNBOUNDED};

pub(super) struct FigureRow {
    pub name: &'static str,
    pub meaning: &'static str,
    pub measure: &'static Measure,
    pub over: Over,
    pub target: Target,
    /// What each unit away from perfectly even counts in ranking maps.
    pub weight: f64,
}

/// How the starts' values become one.
#[derive(Clone, Copy)]
pub(super) enum Over {
    Least,
    Most,
    Range,
    /// The best start over the worst. It does not apply if nobody has any.
    Ratio,
    /// The best team over the worst, by the mean of their members.
    TeamRatio,
}

/// The numbers are by [`Column`].
#[derive(Clone, Copy)]
pub(super) enum Target {
    AtLeast(f64),
    AtMost([f64; 3]),
    /// The ring that the host asked for; on someone else's map, this.
    RingOrAtLeast(f64),
    /// The ring that the host asked for; on someone else's map, any.
    RingAtMost,
}

/// Which targets hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Strict,
    /// Worth one try where only the loose ones are promised.
    Hoped,
    /// Unlike starts, or edges, leave less that can be evened out.
    Loose,
}

impl Over {
    pub(super) fn of(self, values: &[f64], subject: &Subject) -> Option<f64> {
        let end = |pick| values.iter().copied().reduce(pick);
        let (least, most) = (end(f64::min as fn(f64, f64) -> f64)?, end(f64::max)?);
        match self {
            Self::Least => Some(least),
            Self::Most => Some(most),
            Self::Range => Some(most - least),
            Self::Ratio => (most > 0.0).then(|| ratio(values.iter().copied())),
            Self::TeamRatio => {
                let mut teams = BTreeMap::<_, Vec<f64>>::new();
                for (&start, &value) in subject.distances.starts.iter().zip(values) {
                    teams
                        .entry(subject.map.start_at(start)?.team?)
                        .or_default()
                        .push(value);
                }
                let mean = |team: &Vec<f64>| team.iter().sum::<f64>() / team.len() as f64;
                (teams.len() > 1).then(|| ratio(teams.values().map(mean)))
            }
        }
    }

    pub(super) fn is_ratio(self) -> bool {
        matches!(self, Self::Ratio | Self::TeamRatio)
    }
}

/// The greatest value over the least.
pub(crate) fn ratio(values: impl Iterator<Item = f64>) -> f64 {
    let (least, most) = values.fold((f64::MAX, 0.0), |(least, most): (f64, f64), it| {
        (least.min(it), most.max(it))
    });
    if least > 0.0 { most / least } else { UNBOUNDED }
}
