//! How far some figures are from their targets, for a search that changes terrain but no start or border.

use super::row::Over;
use super::subject::Subject;
use super::targets::ROUNDING;
use super::{Figure, Homelands, StartDistances, StartKind, Targets};
use crate::game::Route;
use crate::map::{Guardians, Map};

pub(crate) struct Gauge {
    distances: StartDistances,
    on_foot: StartDistances,
    homelands: Homelands,
    kinds: Vec<Option<StartKind>>,
    targets: Targets,
}

impl Gauge {
    pub(crate) fn new(map: &Map, homelands: Homelands, targets: Targets) -> Self {
        let [distances, on_foot] = [Route::Any, Route::Foot].map(|it| StartDistances::new(map, it));
        Self {
            kinds: Vec::from_iter(
                distances
                    .starts
                    .iter()
                    .map(|&it| StartKind::in_figures(map, it)),
            ),
            distances,
            on_foot,
            homelands,
            targets,
        }
    }

    pub(crate) fn meets(&self, map: &Map, figures: &[Figure]) -> bool {
        self.excess(map, figures) <= ROUNDING
    }

    /// 0 if all are met. Unlike a figure, it falls with every start that comes nearer to the others.
    pub(crate) fn excess(&self, map: &Map, figures: &[Figure]) -> f64 {
        let subject = Subject {
            map,
            stakes: &Guardians::default(),
            homelands: &self.homelands,
            distances: &self.distances,
            on_foot: &self.on_foot,
        };
        let (thrones, players) = (map.thrones().count(), self.distances.starts.len());
        let mut total = 0.0;
        for &figure in figures {
            let (row, limit) = (
                figure.row(),
                self.targets.limit_with(figure, thrones, players),
            );
            let is_by_kind = row.over.is_by_kind();
            for measure in row.measures {
                let values = (measure.values)(&subject)
                    .into_iter()
                    .zip(self.kinds.iter().copied());
                let values = Vec::from_iter(values.filter(|it| measure.among.holds(it.1)));
                for &(value, kind) in &values {
                    let others = values
                        .iter()
                        .filter(|it| !is_by_kind || it.1 == kind)
                        .map(|it| it.0);
                    total += match row.over {
                        Over::Least => (limit - value).max(0.0),
                        Over::Most | Over::Sum => (value - limit).max(0.0),
                        Over::Range | Over::KindRange => {
                            others.map(|it| (value - it - limit).max(0.0)).sum()
                        }
                        Over::Ratio | Over::KindRatio | Over::TeamRatio => {
                            others.map(|it| (1.0 - limit * it / value).max(0.0)).sum()
                        }
                    };
                }
            }
        }
        total
    }
}
