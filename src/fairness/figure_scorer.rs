//! How far some figures are from their targets, for a search that changes terrain but no start or border.

use std::collections::BTreeMap;

use super::measured_map::MeasuredMap;
use super::row::Aggregate;
use super::{
    Figure, Homelands, Interval, Lineup, ROUNDING, StartDistances, StartKind, Targets, ratio_miss,
};
use crate::game::Route;
use crate::map::{Guardians, Map};

/// The ratio that is lost when exact values are compared as `f32`.
const PRECISION: f32 = 1e-6;

pub(crate) struct FigureScorer {
    distances: StartDistances,
    on_foot: StartDistances,
    homelands: Homelands,
    kinds: Vec<Option<StartKind>>,
    pub targets: Targets,
}

impl FigureScorer {
    pub(crate) fn new(map: &Map, homelands: Homelands, targets: Targets) -> Self {
        let [distances, on_foot] = [Route::Any, Route::Foot].map(|it| StartDistances::new(map, it));
        let kind = |&start| StartKind::in_figures(map, start);
        Self {
            kinds: distances.starts.iter().map(kind).collect(),
            distances,
            on_foot,
            homelands,
            targets,
        }
    }

    /// The `figures` that meet their targets.
    pub(crate) fn met(&self, map: &Map, figures: &[Figure]) -> Vec<Figure> {
        Vec::from_iter(figures.iter().copied().filter(|&it| self.meets(map, &[it])))
    }

    pub(crate) fn meets(&self, map: &Map, figures: &[Figure]) -> bool {
        self.penalty(map, figures) <= ROUNDING
    }

    /// The penalty is 0 if all are met. Unlike a figure, it falls with every start that comes nearer to the others.
    pub(crate) fn penalty(&self, map: &Map, figures: &[Figure]) -> f64 {
        let measured = MeasuredMap {
            map,
            guardians: &Guardians::default(),
            homelands: &self.homelands,
            distances: &self.distances,
            on_foot: &self.on_foot,
        };
        let limits = self.targets.limits(Lineup::of(map, 0));
        let mut total = 0.0;
        for &figure in figures {
            let row = figure.row();
            let interval = limits.interval(figure);
            if let Aggregate::OfMap(value) = row.aggregate {
                // Such a figure is a share, where the others count provinces or thrones.
                total +=
                    value(&measured).map_or(0.0, |it| interval.miss(it) * self.kinds.len() as f64);
            }
            for measure in row.measures {
                let mut groups = BTreeMap::<_, Vec<f64>>::new();
                for (value, &kind) in (measure.values)(&measured).into_iter().zip(&self.kinds) {
                    if measure.applies_to.holds(kind) {
                        let group = kind.filter(|_| row.aggregate.is_by_kind());
                        groups.entry(group).or_default().push(value);
                    }
                }
                total += groups
                    .values()
                    .map(|it| penalty(row.aggregate, interval, it))
                    .sum::<f64>();
            }
        }
        total
    }
}

/// The penalty of one group of starts that a figure compares.
fn penalty(aggregate: Aggregate, interval: Interval<f64>, values: &[f64]) -> f64 {
    let each = values.iter();
    match aggregate {
        Aggregate::Least | Aggregate::Most | Aggregate::Sum | Aggregate::OfMap(_) => {
            each.map(|&it| interval.miss(it)).sum()
        }
        Aggregate::Range | Aggregate::KindRange => {
            let gaps = each.flat_map(|one| values.iter().map(move |other| one - other));
            gaps.map(|it| interval.miss(it)).sum()
        }
        Aggregate::Ratio | Aggregate::KindRatio | Aggregate::TeamRatio | Aggregate::LandRatio => {
            let values = Vec::from_iter(each.map(|&it| it as f32));
            ratio_miss(&values, interval.high as f32 + PRECISION).into()
        }
    }
}
