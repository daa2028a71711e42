//! A map, measured by every row of the table and judged by its targets.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::measures::{Subject, start_groups};
use super::{Figure, Figures, Measure, Miss, StartDistances, Targets};
use crate::base::words::{plural, some_of};
use crate::game::Route;
use crate::map::{Map, Stakes};
use crate::mapfile::ProvinceNumber;

#[derive(Clone, Debug)]
pub(crate) struct Fairness {
    pub figures: Figures,
    pub missed: Vec<Miss>,
    /// The starts that have no way to most of the others.
    pub cut_off: Vec<ProvinceNumber>,
    /// In the order of the distances' starts.
    pub starts: Vec<StartFigures>,
    pub distances: StartDistances,
}

/// One start's own values, from which the figures are made.
#[derive(Clone, Debug)]
pub(crate) struct StartFigures {
    pub province: ProvinceNumber,
    values: Vec<(&'static Measure, Option<f64>)>,
}

impl Fairness {
    pub(crate) fn measure(map: &Map, stakes: &Stakes, targets: Targets) -> Self {
        let distances = StartDistances::new(map, Route::Any);
        let subject = Subject {
            map,
            stakes,
            distances: &distances,
        };
        let mut figures = Figures {
            provinces: map.playable().count(),
            starts: distances.starts.len(),
            thrones: map.thrones().count(),
            guarded: stakes.threats.len(),
            ..Figures::default()
        };
        let columns = Self::measures()
            .into_iter()
            .map(|measure| (measure, (measure.values)(&subject)));
        let columns: Vec<_> = columns.collect();
        for &figure in Figure::ALL.iter().filter(|_| distances.starts.len() >= 2) {
            let row = figure.row();
            let column = columns
                .iter()
                .find(|column| column.0.name == row.measure.name);
            figures.set(
                figure,
                column.and_then(|column| row.over.of(&column.1, &subject)),
            );
        }
        let start = |(index, &province): (usize, &ProvinceNumber)| {
            let values = columns
                .iter()
                .map(|(measure, values)| (*measure, values.get(index).copied()));
            StartFigures {
                province,
                values: values.collect(),
            }
        };
        Self {
            missed: targets.misses(&figures),
            cut_off: start_groups(map).into_iter().skip(1).flatten().collect(),
            figures,
            starts: distances.starts.iter().enumerate().map(start).collect(),
            distances,
        }
    }

    /// What the table measures of each start, each once.
    pub(crate) fn measures() -> Vec<&'static Measure> {
        let mut measures: Vec<&Measure> = Vec::new();
        for measure in Figure::ALL.iter().map(|figure| figure.row().measure) {
            if measures.iter().all(|earlier| earlier.name != measure.name) {
                measures.push(measure);
            }
        }
        measures
    }

    pub(crate) fn is_fair(&self) -> bool {
        self.missed.is_empty() && self.figures.starts >= 2
    }

    pub(crate) fn warning(&self) -> Option<String> {
        let starts = format!(
            "{} {}",
            plural("province", self.cut_off.len() > 1),
            some_of(&self.cut_off)
        );
        (!self.cut_off.is_empty()).then(|| format!("no army can get from the start in {starts} to the other starts; link it to the rest, or use `apply --new-starts`"))
    }

    /// Lower is fairer. One missed target outweighs any difference among those that are met.
    pub(crate) fn unfairness(&self) -> f64 {
        1000.0 * self.missed.len() as f64 + self.figures.unevenness()
    }
}

impl StartFigures {
    /// Written for people, in the order of [`Fairness::measures`].
    pub(crate) fn shown(&self) -> impl Iterator<Item = String> {
        self.values.iter().map(|(measure, value)| {
            value.map_or("-".into(), |value| {
                format!("{value:.*}", measure.decimals.unwrap_or(0))
            })
        })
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
