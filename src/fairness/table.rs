//! The table of figures. `docs/worlds.md` gives it to players.

use super::measures;
use super::row::Aggregate::{KindRange, KindRatio, Least, Most, Range, Ratio, Sum, TeamRatio};
use super::row::FigureRow;
use super::row::TargetRule::{AtLeast, AtMost, RingAtMost, RingOrAtLeast};

/// Makes each row a [`Figure`] and a field of [`Figures`].
macro_rules! figures {
    ($($figure:ident $name:ident: $number:ty = $meaning:literal, $($measure:ident)|+, $aggregate:expr, $target:expr, $weight:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Figure {
            $($figure),*
        }

        impl Figure {
            pub(crate) fn all() -> impl Iterator<Item = Self> {
                [$(Self::$figure),*].into_iter()
            }

            pub(super) fn row(self) -> FigureRow {
                match self {
                    $(Self::$figure => FigureRow {
                        name: stringify!($name),
                        meaning: $meaning,
                        measures: &[$(measures::$measure),+],
                        aggregate: $aggregate,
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
            /// Places marked for a throne, and thrones that the map places as sites.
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
// the target (strict, loose), and the weight in ranking.
figures! {
    RivalMin rival_min: u32 = "Steps between the closest two starts",
        NEAREST_RIVAL, Least, AtLeast(4.0), 0.0;
    RivalSpread rival_spread: u32 = "Range of steps to the nearest rival",
        NEAREST_RIVAL, Range, AtMost([0.0, 1.0]), 0.1;
    RingMin ring_min: u32 = "Fewest neighbours of a capital",
        RING, Least, RingOrAtLeast(4.0), 0.0;
    RingMax ring_max: u32 = "Most neighbours of a capital",
        RING, Most, RingAtMost, 0.0;
    Territory territory: f64 = "Land that each can take first, most over least",
        TERRITORY, Ratio, AtMost([1.1, 1.25]), 3.0;
    DryShare dry_share: f64 = "The same with rivers and passes closed",
        DRY_SHARE, Ratio, AtMost([1.25, 1.5]), 1.0;
    RingIncome ring_income: f64 = "Income beside the capital, best over worst",
        RING_INCOME | RING_SIZE, KindRatio, AtMost([1.1, 1.15]), 2.0;
    RingResources ring_resources: f64 = "Resources beside the capital, best over worst",
        RING_RESOURCES, KindRatio, AtMost([1.15, 1.25]), 2.0;
    Income income: f64 = "Income within two steps, best over worst",
        INCOME | SIZE, KindRatio, AtMost([1.15, 1.25]), 2.0;
    Resources resources: f64 = "Resources within two steps, best over worst",
        RESOURCES, KindRatio, AtMost([1.2, 1.3]), 1.0;
    SiteLand site_land: f64 = "Land rich in magic sites, most over least",
        SITE_LAND, KindRatio, AtMost([1.3, 1.5]), 0.5;
    FrontSpread front_spread: u32 = "Range of the number of bordering players",
        FRONTS, KindRange, AtMost([1.0, 2.0]), 0.1;
    ThroneMin throne_min: u32 = "Fewest steps to a throne",
        NEAREST_THRONE, Least, AtLeast(2.0), 0.0;
    ThroneWalk throne_walk: u32 = "Range of steps on foot to the nearest throne",
        THRONE_WALK, Range, AtMost([0.0, 1.0]), 0.1;
    ThroneShare throne_share: f64 = "Range of thrones in a territory",
        THRONES, Range, AtMost([0.5, 1.0]), 0.2;
    GateSpread gate_spread: u32 = "Range of steps to the nearest gate",
        GATE_WALK, Range, AtMost([1.0, 2.0]), 0.05;
    HomelandMisses homeland_misses: u32 = "Nations without their homeland",
        HOMELAND_MISSED, Sum, AtMost([0.0; 2]), 0.0;
    Threat threat: f64 = "Guardians' might per province, most over least",
        THREAT, KindRatio, AtMost([1.2, 1.3]), 1.0;
    Reward reward: f64 = "Lasting rewards of scripted places, most over least",
        REWARD, KindRatio, AtMost([1.2, 1.3]), 1.0;
    GiftSpread gift_spread: f64 = "Range of unguarded rewards",
        GIFTS, Range, AtMost([1.0; 2]), 0.05;
    CutOff cut_off: u32 = "Starts with no way to the others",
        UNREACHED, Least, AtMost([0.0; 2]), 0.0;
    Stranded stranded: u32 = "Starts that cannot expand",
        STRANDED, Sum, AtMost([0.0; 2]), 0.0;
    TeamShare team_share: f64 = "Territory for each member, best team over worst",
        TERRITORY, TeamRatio, AtMost([1.1; 2]), 0.0;
}

impl Figure {
    /// The figures that the thrones decide.
    pub(crate) const OF_THRONES: [Self; 3] = [Self::ThroneMin, Self::ThroneWalk, Self::ThroneShare];
    /// The figures that the scripted places decide.
    pub(crate) const OF_SCRIPTS: [Self; 3] = [Self::Threat, Self::Reward, Self::GiftSpread];

    pub(crate) fn name(self) -> &'static str {
        self.row().name
    }

    pub(crate) fn meaning(self) -> &'static str {
        self.row().meaning
    }
}

impl Figures {
    /// A figure written for people, if it applies.
    pub(crate) fn shown(&self, figure: Figure) -> Option<String> {
        let row = figure.row();
        let is_count = row.measures[0].decimals.is_none() && !row.aggregate.is_ratio();
        let decimals = if is_count { 0 } else { 2 };
        Some(format!("{:.decimals$}", self.get(figure)?))
    }

    /// The figures that apply, written for people.
    pub(crate) fn rows(&self) -> impl Iterator<Item = (Figure, String)> {
        Figure::all().filter_map(|figure| Some((figure, self.shown(figure)?)))
    }

    /// A rank that is lower for fairer maps, among those that miss as many targets.
    pub(crate) fn unevenness(&self) -> f64 {
        let weighted = |figure: Figure| {
            let row = figure.row();
            Some(row.weight * (self.get(figure)? - f64::from(row.aggregate.is_ratio())))
        };
        Figure::all().filter_map(weighted).sum()
    }
}
