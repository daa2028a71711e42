//! What a row of the table of figures says.

use std::collections::BTreeMap;

use super::StartKind;
use super::measured_map::MeasuredMap;
use super::measures::Measure;
use super::penalty::{Interval, ratio};
use crate::map::Map;
use crate::mapfile::ProvinceNumber;

pub(super) struct FigureRow {
    pub name: &'static str,
    pub meaning: &'static str,
    /// The figure is the worst of these measures.
    pub measures: &'static [Measure],
    pub aggregate: Aggregate,
    pub target: TargetRule,
    /// The most that it may be in a tournament, if that differs.
    pub tournament: Option<f64>,
    pub is_count: bool,
    /// What each unit away from perfectly even counts in ranking maps.
    pub weight: f64,
}

/// How the starts' values become one.
#[derive(Clone, Copy)]
pub(super) enum Aggregate {
    Least,
    Most,
    Sum,
    Range,
    /// The widest range among starts of one kind.
    KindRange,
    /// The worst ratio among starts of one kind; 1 if nobody has any.
    KindRatio,
    /// The best start over the worst. It does not apply if nobody has any.
    Ratio,
    /// The best team over the worst, by the mean of their members.
    TeamRatio,
    /// The ratio among the starts on the surface that walk.
    LandRatio,
    /// A figure of the whole map, which has no measures.
    OfMap(fn(&MeasuredMap) -> Option<f64>),
}

#[derive(Clone, Copy)]
pub(super) enum TargetRule {
    AtLeast(f64),
    /// The strict number, and the looser one.
    AtMost([f64; 2]),
    /// The same for a figure that sets starts of one kind against those of another.
    AcrossKinds([f64; 2]),
    /// The ring that the host asked for; on someone else's map, this.
    RingOrAtLeast(f64),
    /// The ring that the host asked for; on someone else's map, any.
    RingAtMost,
}

/// The set of targets that holds for a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Strictness {
    Strict,
    /// Strict within each kind of start, and looser between the kinds.
    Mixed,
    /// Oceans and edges leave less that can be evened out.
    Loose,
}

impl Aggregate {
    pub(super) fn of(self, map: &Map, column: &[(ProvinceNumber, f64)]) -> Option<f64> {
        let values = || column.iter().map(|&(_, value)| value);
        let span = Interval::spanning(values())?;
        let by_kind = |aggregate: Self, otherwise: f64| {
            let kinds = grouped(column, |start| StartKind::in_figures(map, start))?;
            kinds
                .values()
                .map(|kind| aggregate.of(map, kind).unwrap_or(otherwise))
                .reduce(f64::max)
        };
        match self {
            Self::Least => Some(span.low),
            Self::Most => Some(span.high),
            Self::Sum => Some(values().sum()),
            Self::Range => Some(span.width()),
            Self::KindRange => by_kind(Self::Range, 0.0),
            Self::Ratio => (span.high > 0.0).then(|| ratio(values())),
            Self::KindRatio => by_kind(Self::Ratio, 1.0),
            Self::LandRatio => {
                let on_land = column.iter().filter(|&&(it, _)| self.compares(map, it));
                Self::Ratio
                    .of(map, &Vec::from_iter(on_land.copied()))
                    .or(Some(1.0))
            }
            Self::OfMap(_) => None,
            Self::TeamRatio => {
                let teams = grouped(column, |start| map.start_at(start)?.team)?;
                let mean = |team: &Vec<(_, f64)>| {
                    team.iter().map(|(_, value)| value).sum::<f64>() / team.len() as f64
                };
                (teams.len() > 1).then(|| ratio(teams.values().map(mean)))
            }
        }
    }

    pub(super) fn compares(self, map: &Map, start: ProvinceNumber) -> bool {
        !matches!(self, Self::LandRatio) || StartKind::of(map, start) == Some(StartKind::Land)
    }

    pub(super) fn is_by_kind(self) -> bool {
        matches!(self, Self::KindRange | Self::KindRatio)
    }

    pub(super) fn is_ratio(self) -> bool {
        matches!(
            self,
            Self::Ratio | Self::KindRatio | Self::TeamRatio | Self::LandRatio
        )
    }
}

/// `None` if some start is in no group.
fn grouped<K: Ord>(
    column: &[(ProvinceNumber, f64)],
    group: impl Fn(ProvinceNumber) -> Option<K>,
) -> Option<BTreeMap<K, Vec<(ProvinceNumber, f64)>>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for &(start, value) in column {
        groups
            .entry(group(start)?)
            .or_default()
            .push((start, value));
    }
    Some(groups)
}
