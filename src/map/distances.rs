//! Distances from the starts, and whose share each province is.

use super::{Map, Province};
use crate::mapfile::ProvinceNumber;

/// Stands for a distance that cannot be walked, and for a ratio whose worst value is zero.
pub(crate) const FAR: u32 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Any,
    /// Rivers, passes and coasts are closed.
    Dry,
}

impl Map {
    /// Steps to every province, by index; [`FAR`] where there is no way, or none that short.
    pub(crate) fn steps_from(&self, origin: ProvinceNumber, route: Route) -> Vec<u8> {
        let mut steps = vec![FAR as u8; self.provinces.len()];
        let mut queue = vec![origin];
        steps[origin.index()] = 0;
        let mut next = 0;
        while let Some(&here) = queue.get(next) {
            next += 1;
            let onward = steps[here.index()] + 1;
            for &there in if route == Route::Dry {
                &self[here].dry
            } else {
                &self[here].walkable
            } {
                if onward < steps[there.index()] {
                    steps[there.index()] = onward;
                    queue.push(there);
                }
            }
        }
        steps
    }
}

#[derive(Clone, Debug)]
pub(crate) struct StartDistances {
    /// The starts that lead anywhere. Everything "per start" is in this order.
    pub starts: Vec<ProvinceNumber>,
    steps: Vec<Vec<u8>>,
    nearest: Vec<Vec<u16>>,
}

impl StartDistances {
    pub(crate) fn new(map: &Map, route: Route) -> Self {
        let starts: Vec<_> = map
            .starts
            .iter()
            .map(|start| start.province)
            .filter(|&start| !map[start].walkable.is_empty())
            .collect();
        let steps: Vec<_> = starts
            .iter()
            .map(|&start| map.steps_from(start, route))
            .collect();
        let nearest = (0..map.provinces.len())
            .map(|province| {
                let least = steps
                    .iter()
                    .map(|row| row[province])
                    .min()
                    .filter(|&least| u32::from(least) < FAR);
                (0..starts.len() as u16)
                    .filter(|&start| Some(steps[usize::from(start)][province]) == least)
                    .collect()
            })
            .collect();
        Self {
            starts,
            steps,
            nearest,
        }
    }

    pub(crate) fn steps(&self, start: usize, to: ProvinceNumber) -> u32 {
        self.steps[start][to.index()].into()
    }

    /// The starts that share a province: more than one on a tie, none if it cannot be reached.
    pub(crate) fn nearest(
        &self,
        province: ProvinceNumber,
    ) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.nearest[province.index()]
            .iter()
            .map(|&start| usize::from(start))
    }

    /// Steps from the nearest start.
    pub(crate) fn depth(&self, province: ProvinceNumber) -> u32 {
        self.nearest(province)
            .next()
            .map_or(FAR, |start| self.steps(start, province))
    }

    /// Gives `value` to the nearest start's total, splitting a tie.
    pub(crate) fn credit(&self, totals: &mut [f64], province: ProvinceNumber, value: f64) {
        let sharers = self.nearest(province);
        let part = value / sharers.len() as f64;
        sharers.for_each(|start| totals[start] += part);
    }

    /// Each start's total of `value` over its share.
    pub(crate) fn totals(&self, map: &Map, value: impl Fn(&Province) -> f64) -> Vec<f64> {
        let mut totals = vec![0.0; self.starts.len()];
        map.playable()
            .for_each(|province| self.credit(&mut totals, province.number, value(province)));
        totals
    }
}
