//! The table of figures. `docs/worlds.md` gives it to players.

use super::measures;
use super::row::FigureRow;
use super::row::Over::{Least, Most, Range, Ratio, TeamRatio};
use super::row::Target::{AtLeast, AtMost, RingAtMost, RingOrAtLeast};

/// Makes each row a [`Figure`] and a field of [`Figures`].
macro_rules! figures {
    ($($figure:ident $name:ident: $number:ty = $meaning:literal, $measure:ident, $over:expr, $target:expr, $weight:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Figure {
            $($figure),*
        }

        impl Figure {
            pub(crate) const ALL: &[Self] = &[$(Self::$figure),*];

            pub(super) fn row(self) -> FigureRow {
                match self {
                    $(Self::$figure => FigureRow {
                        name: stringify!($name),
                        meaning: $meaning,
                        measure: &measures::$measure,
                        over: $over,
                        target: $target,
                        weight: $weight,
                    }),*
                }
            }
        }

        /// A map's fairness figures. A ratio is the best start's value over the worst's; a figure that does not apply is `None`.
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
        #[non_exhaustive]
        pub struct Figures {
            /// Provinces that can be played, over all planes.
            pub provinces: usize,
            /// Starts that lead anywhere.
            pub starts: usize,
            /// Places marked for a throne.
            pub thrones: usize,
            /// Provinces with scripted guardians.
            pub guarded: usize,
            $(#[doc = $meaning]
            #[serde(skip_serializing_if = "Option::is_none")]
            pub $name: Option<$number>,)*
        }

        impl Figures {
            pub(crate) fn get(&self, figure: Figure) -> Option<f64> {
                match figure {
                    $(Figure::$figure => self.$name.map(f64::from)),*
                }
            }

            pub(super) fn set(&mut self, figure: Figure, value: Option<f64>) {
                match figure {
                    $(Figure::$figure => self.$name = value.map(|value| value as $number)),*
                }
            }
        }
    };
}

// Name, and meaning in a player's words. Then what is measured of each start, how that is summed up over the starts,
// the target (strict, hoped for, loose), and the weight in ranking.
figures! {
    RivalMin rival_min: u32 = "Steps between the closest two starts",
        NEAREST_RIVAL, Least, AtLeast(4.0), 0.0;
    RivalSpread rival_spread: u32 = "Range of steps to the nearest rival",
        NEAREST_RIVAL, Range, AtMost([0.0, 1.0, 1.0]), 0.0;
    RingMin ring_min: u32 = "Fewest neighbours of a capital",
        RING, Least, RingOrAtLeast(4.0), 0.0;
    RingMax ring_max: u32 = "Most neighbours of a capital",
        RING, Most, RingAtMost, 0.0;
    TwoStep two_step: f64 = "Provinces within two steps, best over worst",
        TWO_STEP, Ratio, AtMost([1.1, 1.15, 1.25]), 2.0;
    Wealth wealth: f64 = "The same, weighted by terrain and size",
        WEALTH, Ratio, AtMost([1.1, 1.15, 1.25]), 2.0;
    Share share: f64 = "Provinces nearest to a start, best over worst",
        SHARE, Ratio, AtMost([1.1, 1.15, 1.25]), 3.0;
    DryShare dry_share: f64 = "The same with rivers, passes and coasts closed",
        DRY_SHARE, Ratio, AtMost([1.25, 1.35, 1.5]), 1.0;
    ThroneMin throne_min: u32 = "Fewest steps to a throne",
        NEAREST_THRONE, Least, AtLeast(2.0), 0.0;
    ThroneSpread throne_spread: u32 = "Range of steps to the nearest throne",
        NEAREST_THRONE, Range, AtMost([0.0, 1.0, 1.0]), 0.0;
    Threat threat: f64 = "Guardians' strength per province, most over least",
        THREAT, Ratio, AtMost([1.25, 1.35, 1.35]), 1.0;
    GiftSpread gift_spread: f64 = "Range of unguarded rewards",
        GIFTS, Range, AtMost([1.0; 3]), 0.05;
    CutOff cut_off: u32 = "Starts with no way to the others",
        UNREACHED, Least, AtMost([0.0; 3]), 0.0;
    TeamShare team_share: f64 = "Provinces nearest to a team, best over worst",
        SHARE, TeamRatio, AtMost([1.1; 3]), 0.0;
}

impl Figure {
    pub(crate) fn name(self) -> &'static str {
        self.row().name
    }

    pub(crate) fn meaning(self) -> &'static str {
        self.row().meaning
    }
}

impl Figures {
    /// Written for people, if it applies.
    pub(crate) fn shown(&self, figure: Figure) -> Option<String> {
        let FigureRow { measure, over, .. } = figure.row();
        let is_count = measure.decimals.is_none() && !over.is_ratio();
        Some(format!(
            "{:.*}",
            if is_count { 0 } else { 2 },
            self.get(figure)?
        ))
    }

    /// The figures that apply, written for people.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (Figure, String)> {
        Figure::ALL
            .iter()
            .filter_map(|&figure| Some((figure, self.shown(figure)?)))
    }

    /// Lower is fairer, among maps that miss as many targets.
    pub(crate) fn unevenness(&self) -> f64 {
        let weighted = |&figure: &Figure| {
            let FigureRow { weight, over, .. } = figure.row();
            Some(weight * (self.get(figure)? - f64::from(over.is_ratio())))
        };
        Figure::ALL.iter().filter_map(weighted).sum()
    }
}
