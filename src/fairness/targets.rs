//! The line between a fair map and an unfair one.

use std::fmt;

use super::row::TargetRule;
use super::{Figure, Figures, Interval, Lineup, ROUNDING, Strictness};
use crate::options::{Options, TargetChoice, ThroneLayout};

/// With more players than this, some must have more neighbours than others.
const MOST_WITH_EVEN_RUSH: usize = 12;

/// The table's targets, as they hold for one map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Targets {
    pub column: Strictness,
    /// The neighbours that every capital was to have.
    pub ring: Option<u32>,
    /// Whether a tournament's numbers take the place of the column's, where it has any.
    #[serde(default)]
    pub is_tournament: bool,
    #[serde(default)]
    pub throne_layout: ThroneLayout,
    /// Whether the computers were given more, so that only the human seats are compared.
    #[serde(default)]
    pub favours_computers: bool,
}

/// The values that each figure may have, in one game on one map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits([Interval<f64>; Figure::ALL.len()]);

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

impl Limits {
    /// The least or the most that a figure may be.
    pub(crate) fn of(&self, figure: Figure) -> f64 {
        match self.interval(figure) {
            Interval {
                low: f64::MIN,
                high,
            } => high,
            Interval { low, .. } => low,
        }
    }

    /// The ratio that a search aims at, which is clear of the target however it is rounded.
    pub(crate) fn ratio(&self, figure: Figure) -> f32 {
        const MARGIN: f32 = 0.002;
        self.of(figure) as f32 - MARGIN
    }

    pub(crate) fn steps(&self, figure: Figure) -> u16 {
        self.of(figure) as u16
    }

    pub(super) fn interval(&self, figure: Figure) -> Interval<f64> {
        self.0[figure as usize]
    }
}

impl Targets {
    /// The targets of a map whose borders we cannot change.
    pub(crate) const ANY_MAP: Self = Self {
        column: Strictness::Loose,
        ring: None,
        is_tournament: false,
        throne_layout: ThroneLayout::Between,
        favours_computers: false,
    };

    /// These targets with what the host has asked for. What the options leave open stays.
    pub(crate) fn as_asked(self, options: &Options) -> Self {
        let is_tournament = options.targets.map(|it| it == TargetChoice::Tournament);
        Self {
            is_tournament: is_tournament.unwrap_or(self.is_tournament),
            throne_layout: options.throne_layout.unwrap_or(self.throne_layout),
            ..self
        }
    }

    /// The same with the strict column, which a search aims at wherever it can.
    pub(crate) fn strict(self) -> Self {
        let column = Strictness::Strict;
        Self { column, ..self }
    }

    pub(crate) fn limits(self, lineup: Lineup) -> Limits {
        Limits(Figure::ALL.map(|figure| self.interval(figure, lineup)))
    }

    fn interval(self, figure: Figure, lineup: Lineup) -> Interval<f64> {
        let at_least = |least| Interval::new(least, f64::MAX);
        let at_most = |most| Interval::new(f64::MIN, most);
        let row = figure.row();
        let column = match figure {
            Figure::ThroneShare if !lineup.thrones.is_multiple_of(lineup.players) => {
                Strictness::Loose
            }
            Figure::RushSpread if lineup.players > MOST_WITH_EVEN_RUSH => Strictness::Loose,
            _ => self.column,
        };
        match (figure, row.target) {
            // Teammates shield each other.
            (Figure::RushSpread, _) if lineup.largest_side > 1 => at_most(f64::MAX),
            // A larger side is due more thrones, and `throne_share` counts them for each member.
            (Figure::OwnThrones, _) if lineup.smallest_side < lineup.largest_side => {
                at_most(f64::MAX)
            }
            (Figure::ContestedThrones, _) if self.throne_layout != ThroneLayout::Between => {
                at_least(0.0)
            }
            // Half of each contested throne comes out of the share of those who are not on the largest side.
            (Figure::ContestedThrones, TargetRule::AtLeast(least)) => {
                let others = lineup.players.saturating_sub(lineup.largest_side);
                at_least(least.min(2.0 * others as f64 / lineup.players.max(1) as f64))
            }
            _ if let Some(most) = row.tournament.filter(|_| self.is_tournament) => at_most(most),
            (_, TargetRule::AtLeast(least)) => at_least(least),
            (_, TargetRule::AtMost(most)) => {
                at_most(most[usize::from(column == Strictness::Loose)])
            }
            (_, TargetRule::AcrossKinds(most)) => {
                at_most(most[usize::from(column != Strictness::Strict)])
            }
            (_, TargetRule::RingOrAtLeast(least)) => at_least(self.ring.map_or(least, f64::from)),
            (_, TargetRule::RingAtMost) => at_most(self.ring.map_or(f64::MAX, f64::from)),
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
            let interval = self.interval(figure, figures.lineup);
            (interval.miss(value) > ROUNDING).then_some(Miss {
                figure: figure.name(),
                value,
                target: value.clamp(interval.low, interval.high),
            })
        };
        Figure::all().filter_map(miss).collect()
    }
}
