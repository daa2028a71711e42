//! The line between a fair map and an unfair one.

use std::fmt;

use super::row::TargetRule;
use super::{Figure, Figures, Interval, ROUNDING, Strictness};

/// The table's targets, as they hold for one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Targets {
    pub column: Strictness,
    /// The neighbours that every capital was to have.
    pub ring: Option<u32>,
}

/// A target that a map does not meet.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Miss {
    /// The figure's name, as in [`Figures`].
    pub figure: &'static str,
    /// What the map has.
    pub value: f64,
    /// The least or the most that it should have.
    pub target: f64,
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (figure, value, target) = (self.figure, self.value, self.target);
        let side = if value < target {
            "at least"
        } else {
            "at most"
        };
        let value = (value * 1000.0).round() / 1000.0;
        write!(f, "{figure} is {value} (target: {side} {target})")
    }
}

impl Targets {
    /// The targets of a map whose borders we cannot change.
    pub(crate) const ANY_MAP: Self = Self {
        column: Strictness::Loose,
        ring: None,
    };
    pub(crate) const STRICT: Self = Self {
        column: Strictness::Strict,
        ring: None,
    };

    /// The least or the most that a figure may be.
    pub(crate) fn limit(self, figure: Figure) -> f64 {
        match figure.row().target {
            TargetRule::AtLeast(least) => least,
            TargetRule::AtMost(most) => most[self.column as usize],
            TargetRule::RingOrAtLeast(least) => self.ring.map_or(least, f64::from),
            TargetRule::RingAtMost => self.ring.map_or(f64::MAX, f64::from),
        }
    }

    /// Thrones that do not divide by the players cannot be shared as evenly.
    pub(crate) fn for_thrones(self, thrones: usize, players: usize) -> Self {
        let column = if thrones.is_multiple_of(players) {
            self.column
        } else {
            Strictness::Loose
        };
        Self { column, ..self }
    }

    /// The values that a figure may have on a map with so many thrones and players.
    pub(super) fn interval(self, figure: Figure, thrones: usize, players: usize) -> Interval<f64> {
        let limit = match figure {
            Figure::ThroneShare => self.for_thrones(thrones, players).limit(figure),
            _ => self.limit(figure),
        };
        match figure.row().target {
            TargetRule::AtLeast(_) | TargetRule::RingOrAtLeast(_) => Interval::new(limit, f64::MAX),
            TargetRule::AtMost(_) | TargetRule::RingAtMost => Interval::new(f64::MIN, limit),
        }
    }

    /// How many are missed, leaving out those that the scripted places decide.
    pub(crate) fn missed_by_starts(self, figures: &Figures) -> usize {
        let of_scripts = Figure::OF_SCRIPTS.map(Figure::name);
        let misses = self.misses(figures).into_iter();
        misses.filter(|it| !of_scripts.contains(&it.figure)).count()
    }

    pub(crate) fn misses(self, figures: &Figures) -> Vec<Miss> {
        let miss = |figure: Figure| {
            let value = figures.get(figure)?;
            let interval = self.interval(figure, figures.thrones, figures.starts);
            (interval.miss(value) > ROUNDING).then_some(Miss {
                figure: figure.name(),
                value,
                target: value.clamp(interval.low, interval.high),
            })
        };
        Figure::all().filter_map(miss).collect()
    }
}
