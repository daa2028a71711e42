//! How far north each province lies, which decides its climate.

use super::Plane;
use crate::mapfile::Command;

/// The mean y of each province's `#pb` runs.
pub(super) struct Latitudes {
    /// The map's height, where north meets south.
    period: Option<f64>,
    sums: Vec<Option<RunningMean>>,
}

#[derive(Clone, Copy)]
struct RunningMean {
    first: f64,
    weighted_offsets: f64,
    pixels: f64,
}

impl Latitudes {
    pub(super) fn new(plane: &Plane) -> Self {
        let period = plane
            .size
            .filter(|size| plane.wrap.y() && size.height > 0)
            .map(|size| f64::from(size.height));
        Self {
            period,
            sums: vec![None; plane.count as usize],
        }
    }

    pub(super) fn add(&mut self, command: &Command) -> Option<()> {
        let [_, y, length, province] = command.numbers().filter(|[_, _, length, _]| *length > 0)?;
        let sum = self
            .sums
            .get_mut(usize::try_from(province).ok()?.checked_sub(1)?)?;
        let sum = sum.get_or_insert(RunningMean {
            first: y as f64,
            weighted_offsets: 0.0,
            pixels: 0.0,
        });
        let offset = y as f64 - sum.first;
        let offset = self
            .period
            .map_or(offset, |period| offset - period * (offset / period).round());
        sum.weighted_offsets += offset * length as f64;
        sum.pixels += length as f64;
        Some(())
    }

    /// Indices within the plane. Without a position for every province, the numbering already runs that way.
    pub(super) fn south_to_north(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.sums.len()).collect();
        let mean = |sum: RunningMean| sum.first + sum.weighted_offsets / sum.pixels;
        let fold = |y: f64| self.period.map_or(y, |period| y.rem_euclid(period));
        let ys = self.sums.iter().map(|sum| sum.map(mean).map(fold));
        if let Some(ys) = ys.collect::<Option<Vec<f64>>>() {
            order.sort_by(|&a, &b| ys[a].total_cmp(&ys[b]));
        }
        order
    }
}
