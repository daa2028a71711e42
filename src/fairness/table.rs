//! The table of figures. `docs/fairness.md` gives it to players.

use super::first_year::*;
use super::lineup::Lineup;
use super::measures::*;
use super::row::Aggregate::{
    KindRange, KindRatio, LandRatio, Least, Most, OfMap, Range, Ratio, Sum, TeamRatio,
};
use super::row::FigureRow;
use super::row::TargetRule::{AcrossKinds, AtLeast, AtMost, RingAtMost, RingOrAtLeast};

/// Makes each row a [`Figure`] and a field of [`Figures`].
macro_rules! figures {
    ($($figure:ident $name:ident: $number:ty = $meaning:literal, $($measure:ident)|*, $aggregate:expr, $target:expr, $tournament:expr, $weight:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Figure {
            $($figure),*
        }

        impl Figure {
            pub(super) const ALL: [Self; [$(Self::$figure),*].len()] = [$(Self::$figure),*];

            pub(crate) fn all() -> impl Iterator<Item = Self> {
                Self::ALL.into_iter()
            }

            pub(super) fn row(self) -> FigureRow {
                match self {
                    $(Self::$figure => FigureRow {
                        name: stringify!($name),
                        meaning: $meaning,
                        measures: &[$($measure),*],
                        aggregate: $aggregate,
                        target: $target,
                        tournament: $tournament,
                        is_count: stringify!($number) == "u32",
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
            #[serde(skip)]
            pub(crate) lineup: Lineup,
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
// the target (strict, loose), that of a tournament, and the weight in ranking.
figures! {
    RivalMin rival_min: u32 = "Steps between the closest two starts",
        NEAREST_RIVAL, Least, AtLeast(4.0), None, 0.0;
    RivalSpread rival_spread: u32 = "Range of steps to the nearest rival",
        NEAREST_RIVAL, Range, AcrossKinds([0.0, 1.0]), None, 0.1;
    RingMin ring_min: u32 = "Fewest neighbours of a capital",
        RING, Least, RingOrAtLeast(4.0), None, 0.0;
    RingMax ring_max: u32 = "Most neighbours of a capital",
        RING, Most, RingAtMost, None, 0.0;
    Territory territory: f64 = "Land that each can take first, most over least",
        TERRITORY, Ratio, AcrossKinds([1.1, 1.25]), Some(1.05), 3.0;
    DryShare dry_share: f64 = "The same with rivers and passes closed",
        DRY_SHARE, Ratio, AcrossKinds([1.25, 1.5]), None, 1.0;
    RingIncome ring_income: f64 = "Income beside the capital, best over worst",
        RING_INCOME | RING_SIZE, KindRatio, AtMost([1.1, 1.15]), Some(1.05), 2.0;
    RingResources ring_resources: f64 = "Resources beside the capital, best over worst",
        RING_RESOURCES, KindRatio, AtMost([1.15, 1.25]), Some(1.1), 2.0;
    Income income: f64 = "Income within two steps, best over worst",
        INCOME | SIZE, KindRatio, AtMost([1.15, 1.25]), Some(1.1), 2.0;
    Resources resources: f64 = "Resources within two steps, best over worst",
        RESOURCES, KindRatio, AtMost([1.2, 1.3]), Some(1.1), 1.0;
    SiteLand site_land: f64 = "Land rich in magic sites, most over least",
        SITE_LAND, KindRatio, AtMost([1.3, 1.5]), None, 0.5;
    FrontSpread front_spread: u32 = "Range of the number of bordering players",
        FRONTS, KindRange, AtMost([1.0, 2.0]), None, 0.1;
    ThroneMin throne_min: u32 = "Fewest steps to a throne",
        NEAREST_THRONE, Least, AtLeast(2.0), None, 0.0;
    ThroneWalk throne_walk: u32 = "Range of steps on foot to the nearest throne",
        THRONE_WALK, Range, AcrossKinds([0.0, 1.0]), None, 0.1;
    ThroneShare throne_share: f64 = "Range of thrones in a territory",
        THRONES, Range, AcrossKinds([0.5, 1.0]), None, 0.2;
    GateSpread gate_spread: u32 = "Range of steps to the nearest gate",
        GATE_WALK, Range, AcrossKinds([1.0, 2.0]), None, 0.05;
    HomelandMisses homeland_misses: u32 = "Nations without their homeland",
        HOMELAND_MISSED, Sum, AtMost([0.0; 2]), None, 0.0;
    Threat threat: f64 = "Guardians' might per province, most over least",
        THREAT, KindRatio, AtMost([1.2, 1.3]), Some(1.05), 1.0;
    Reward reward: f64 = "Lasting rewards of scripted places, most over least",
        REWARD, KindRatio, AtMost([1.2, 1.3]), Some(1.1), 1.0;
    GiftSpread gift_spread: f64 = "Range of unguarded rewards",
        GIFTS, Range, AtMost([1.0; 2]), None, 0.05;
    CutOff cut_off: u32 = "Starts with no way to the others",
        UNREACHED, Least, AtMost([0.0; 2]), None, 0.0;
    Stranded stranded: u32 = "Starts that cannot expand",
        STRANDED, Sum, AtMost([0.0; 2]), None, 0.0;
    TeamShare team_share: f64 = "Territory for each member, best team over worst",
        TERRITORY, TeamRatio, AtMost([1.1; 2]), None, 0.0;
    LandTerritory land_territory: f64 = "Territory of the land starts alone, most over least",
        TERRITORY, LandRatio, AtMost([1.1, 1.15]), Some(1.05), 1.0;
    TerritoryIncome territory_income: f64 = "Income of a whole territory, best over worst",
        TERRITORY_INCOME, KindRatio, AtMost([1.12, 1.18]), Some(1.05), 2.0;
    OpenRing open_ring: u32 = "Range of provinces open within two steps in the first year",
        OPEN_RING, KindRange, AtMost([1.0, 2.0]), Some(1.0), 0.15;
    OpenTerritory open_territory: f64 = "Land open in the first year, most over least",
        OPEN_TERRITORY, KindRatio, AtMost([1.2, 1.3]), Some(1.1), 2.0;
    EarlyReward early_reward: f64 = "Range of the prizes that an early army can win, in gems a turn",
        EARLY_REWARD, KindRange, AtMost([2.0, 3.0]), Some(1.0), 0.08;
    RushSpread rush_spread: u32 = "Range of the number of enemies at the least distance",
        RUSHERS, KindRange, AtMost([1.0, 2.0]), Some(0.0), 0.1;
    OwnThrones own_thrones: u32 = "Range of thrones that a side has to itself",
        OWN_THRONES, Range, AcrossKinds([0.0, 1.0]), Some(0.0), 0.1;
    ContestedThrones contested_thrones: f64 = "The share of thrones that two sides are equally near to",
        , OfMap(contested_thrones), AtLeast(0.5), None, -0.1;
    DryThroneWalk dry_throne_walk: u32 = "Range of steps to a throne with rivers and passes closed",
        DRY_THRONE_WALK, Range, AtMost([1.0; 2]), Some(0.0), 0.05;
    GreatPrizes great_prizes: u32 = "Artifacts and ritual discounts that one side is nearest to",
        , OfMap(great_prizes), AtMost([0.0; 2]), None, 0.2;
    HardGates hard_gates: u32 = "Gates that a hard place blocks",
        , OfMap(hard_gates), AtMost([0.0; 2]), None, 0.1;
    SailMin sail_min: u32 = "Fewest steps from an island start to an enemy",
        SAIL, Least, AtLeast(4.0), None, 0.0;
    RingThreat ring_threat: f64 = "Guardians' might beside the capital, most over least",
        RING_THREAT, KindRatio, AtMost([1.1; 2]), None, 0.5;
}

impl Figure {
    /// The figures that the terrain decides.
    pub(crate) const OF_LAND: [Self; 7] = [
        Self::RingIncome,
        Self::RingResources,
        Self::Income,
        Self::Resources,
        Self::TerritoryIncome,
        Self::SiteLand,
        Self::HomelandMisses,
    ];
    /// The figures that the thrones decide.
    pub(crate) const OF_THRONES: [Self; 6] = [
        Self::ThroneMin,
        Self::ThroneWalk,
        Self::ThroneShare,
        Self::OwnThrones,
        Self::ContestedThrones,
        Self::DryThroneWalk,
    ];
    /// The figures that the scripted places decide, or have the last word in.
    pub(crate) const OF_SCRIPTS: [Self; 9] = [
        Self::Threat,
        Self::Reward,
        Self::GiftSpread,
        Self::OpenRing,
        Self::OpenTerritory,
        Self::EarlyReward,
        Self::GreatPrizes,
        Self::HardGates,
        Self::RingThreat,
    ];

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
        let decimals = if figure.row().is_count { 0 } else { 2 };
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
            // A ratio is best at 1, and so is a share, whose weight is negative. `Fairness::rank` needs every term to be at least 0.
            let best = f64::from(row.aggregate.is_ratio() || row.weight < 0.0);
            Some(row.weight * (self.get(figure)? - best))
        };
        Figure::all().filter_map(weighted).sum()
    }
}
