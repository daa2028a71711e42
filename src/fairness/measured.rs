//! A map, measured by every row of the table and judged by its targets.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::measured_map::MeasuredMap;
use super::measures::{AppliesTo, start_groups};
use super::row::Aggregate;
use super::start_warnings::start_warnings;
use super::{
    Figure, Figures, Homelands, Lineup, Measure, Miss, StartDistances, StartKind, Targets,
};
use crate::base::message::Message;
use crate::game::Route;
use crate::map::{Guardians, Map};
use crate::mapfile::ProvinceNumber;

#[derive(Clone, Debug)]
pub(crate) struct Fairness {
    pub figures: Figures,
    pub missed: Vec<Miss>,
    pub(super) targets: Targets,
    /// How many provinces have guardians or sites that the tables lack.
    pub unweighed: usize,
    /// The starts that have no way to most of the others.
    pub cut_off: Vec<ProvinceNumber>,
    /// Each start's values, in the order of `on_foot`'s starts.
    pub starts: Vec<StartFigures>,
    pub(super) homelands: Homelands,
    start_warnings: Vec<Message>,
    /// Whose territory each province is.
    pub on_foot: StartDistances,
}

/// One start's own values, from which the figures are made.
#[derive(Clone, Debug)]
pub(crate) struct StartFigures {
    pub province: ProvinceNumber,
    values: Vec<(&'static Measure, Option<f64>)>,
}

impl Fairness {
    pub(crate) fn measure(
        map: &Map,
        guardians: &Guardians,
        homelands: &Homelands,
        targets: Targets,
    ) -> Self {
        let [distances, on_foot] =
            [Route::Any, Route::Foot].map(|route| StartDistances::new(map, route));
        let measured = MeasuredMap {
            map,
            guardians,
            homelands,
            distances: &distances,
            on_foot: &on_foot,
        };
        let mut figures = Figures {
            provinces: map.playable().count(),
            starts: distances.starts.len(),
            thrones: map.thrones().count(),
            guarded: guardians.threats.len(),
            lineup: Lineup::of(map, 0),
            ..Figures::default()
        };
        let kinds = distances.starts.iter();
        let kinds = Vec::from_iter(kinds.map(|&it| StartKind::in_figures(map, it)));
        let mut starts = Vec::from_iter(distances.starts.iter().map(|&province| StartFigures {
            province,
            values: Vec::new(),
        }));
        for measure in Self::measures() {
            let values = (measure.values)(&measured);
            for (index, start) in starts.iter_mut().enumerate() {
                let value = values
                    .get(index)
                    .copied()
                    .filter(|_| measure.applies_to.holds(kinds[index]));
                start.values.push((measure, value));
            }
        }
        let all = Vec::from_iter(&starts);
        figures.sum_up(&measured, &all);
        let mut judged = figures.clone();
        if targets.favours_computers {
            let is_human = |it: &&StartFigures| !map.is_computers_start(it.province);
            judged.sum_up(&measured, &Vec::from_iter(starts.iter().filter(is_human)));
        }
        let cut_off = Vec::from_iter(start_groups(map).into_iter().skip(1).flatten());
        Self {
            missed: targets.misses(&judged),
            targets,
            unweighed: guardians.unweighed.len(),
            start_warnings: start_warnings(map, homelands, &cut_off),
            cut_off,
            figures,
            starts,
            homelands: homelands.clone(),
            on_foot,
        }
    }

    /// Every measure that some figure uses, each once.
    pub(crate) fn measures() -> Vec<&'static Measure> {
        let mut measures: Vec<&Measure> = Vec::new();
        for measure in Figure::all().flat_map(|figure| figure.row().measures) {
            if measures.iter().all(|earlier| earlier.name != measure.name) {
                measures.push(measure);
            }
        }
        measures
    }

    pub(crate) fn is_fair(&self) -> bool {
        self.missed.is_empty() && self.unweighed == 0 && self.figures.starts >= 2
    }

    pub(crate) fn misses(&self, figure: Figure) -> bool {
        self.missed.iter().any(|it| it.figure == figure.name())
    }

    /// The figures that miss their target now, and did not `before`.
    pub(crate) fn newly_missed(&self, before: &Self) -> usize {
        let is_new = |&it: &Figure| self.misses(it) && !before.misses(it);
        Figure::all().filter(is_new).count()
    }

    /// A warning about the starts that cannot be played from, which names their provinces.
    pub(crate) fn warning(&self) -> Option<Message> {
        Message::joined(self.start_warnings.clone(), ". Also, ")
    }

    /// Gives a whole number that sorts as the unfairness does, which the bits of a positive float do.
    pub(crate) fn rank(&self) -> u64 {
        self.unfairness().to_bits()
    }

    /// A rank that is lower for fairer maps. One missed target outweighs any difference among those that are met.
    pub(crate) fn unfairness(&self) -> f64 {
        1000.0 * self.missed.len() as f64 + self.figures.unevenness()
    }
}

impl Figures {
    /// Works out every figure from the values of these starts.
    fn sum_up(&mut self, measured: &MeasuredMap, starts: &[&StartFigures]) {
        let map = measured.map;
        let kinds = starts.iter();
        let walkers = kinds.filter_map(|it| StartKind::in_figures(map, it.province));
        let walkers = walkers.count();
        for figure in Figure::all() {
            let row = figure.row();
            let summed_up = |measure: &Measure| {
                let column = starts.iter();
                let column =
                    Vec::from_iter(column.filter_map(|it| Some((it.province, it.value(measure)?))));
                let compared = if measure.applies_to == AppliesTo::All {
                    starts.len()
                } else {
                    walkers
                };
                row.aggregate.of(map, &column).filter(|_| compared >= 2)
            };
            let worst = match row.aggregate {
                Aggregate::OfMap(value) => value(measured).filter(|_| walkers >= 2),
                _ => row.measures.iter().filter_map(summed_up).reduce(f64::max),
            };
            self.set(figure, worst);
        }
    }
}

impl StartFigures {
    pub(crate) fn value(&self, measure: &Measure) -> Option<f64> {
        let &(_, value) = self.values.iter().find(|(it, _)| it.name == measure.name)?;
        value
    }

    /// The values written for people, in the order of [`Fairness::measures`].
    pub(crate) fn shown(&self) -> impl Iterator<Item = String> {
        self.values.iter().map(|&(it, value)| it.shown(value))
    }
}

impl Serialize for StartFigures {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("province", &self.province)?;
        for (measure, value) in &self.values {
            match measure.decimals {
                Some(_) => fields.serialize_entry(measure.name, value)?,
                None => fields.serialize_entry(measure.name, &value.map(|count| count as u32))?,
            }
        }
        fields.end()
    }
}
