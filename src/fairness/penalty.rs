//! The cost of missing a target, for every search and for the verdict. Each cost is 0 where the target is met.
//!
//! A seed's map depends on the order of the float operations here.

use std::ops::{Add, Sub};

/// What is reported for a distance that cannot be walked, and for a ratio whose worst value is zero.
pub(super) const UNBOUNDED: f64 = 99.0;
/// The error that sums of thirds and tenths may have.
pub(crate) const ROUNDING: f64 = 1e-9;
/// The error that a search's running `f32` sums may have.
pub(crate) const ROUNDING_F32: f32 = 1e-3;

/// The values that meet a target, both ends included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Interval<T> {
    pub low: T,
    pub high: T,
}

impl<T: Copy + PartialOrd + Add<Output = T> + Sub<Output = T>> Interval<T> {
    pub(crate) const fn new(low: T, high: T) -> Self {
        Self { low, high }
    }

    /// The narrowest interval that holds all `values`, if there are any.
    pub(crate) fn spanning(values: impl IntoIterator<Item = T>) -> Option<Self> {
        let mut values = values.into_iter();
        let first = values.next()?;
        Some(values.fold(Self::new(first, first), Self::widened))
    }

    fn widened(self, value: T) -> Self {
        let low = if value < self.low { value } else { self.low };
        let high = if value > self.high { value } else { self.high };
        Self { low, high }
    }

    pub(crate) fn width(self) -> T {
        self.high - self.low
    }

    /// How far `value` lies outside the interval.
    pub(crate) fn miss(self, value: T) -> T {
        let Self { low, high } = self.widened(value);
        (self.low - low) + (high - self.high)
    }
}

impl Interval<f64> {
    /// The interval whose ends are `ratio` apart, with `middle` halfway between them.
    pub(crate) fn centred(middle: f64, ratio: f64) -> Self {
        let (low, high) = (2.0 / (1.0 + ratio), 2.0 * ratio / (1.0 + ratio));
        Self::new(middle * low, middle * high)
    }
}

impl Interval<f32> {
    /// The interval with ends `ratio` apart that leaves least of `values` outside, with room to move both ways.
    pub(crate) fn fitted(values: &[f32], ratio: f32) -> Self {
        let mut lows = Vec::from_iter(values.iter().flat_map(|&value| [value, value / ratio]));
        lows.sort_by(f32::total_cmp);
        let low = lows[values.len() - 1].midpoint(lows[values.len()]);
        Self::new(low, low * ratio)
    }

    /// How far a running sum lies outside the interval, beyond its rounding error.
    pub(crate) fn miss_of_sum(self, sum: f32) -> f32 {
        (self.miss(sum) - ROUNDING_F32).max(0.0)
    }
}

/// The interval of this `width` that leaves least of the `counts` outside, and how far outside they lie in all.
/// It begins no higher than `cap`, or than the least count if that is higher.
pub(crate) fn range_miss(
    counts: impl Iterator<Item = u16> + Clone,
    width: u16,
    cap: u16,
) -> (u16, Interval<u16>) {
    let span = Interval::spanning(counts.clone()).unwrap_or(Interval::new(0, 0));
    if span.width() <= width {
        return (0, span);
    }
    let with_miss = |low| {
        let window = Interval::new(low, low + width);
        let misses = counts.clone().map(|it| window.miss(it));
        (misses.fold(0, u16::saturating_add), window)
    };
    let lows = span.low..=(span.high - width).min(span.low.max(cap));
    let best = lows.map(with_miss).min_by_key(|&(miss, _)| miss);
    best.unwrap_or((0, span))
}

/// The greatest value over the least.
pub(crate) fn ratio(values: impl Iterator<Item = f64>) -> f64 {
    match Interval::spanning(values) {
        None => 0.0,
        Some(Interval { low, high }) if low > 0.0 => high / low,
        Some(_) => UNBOUNDED,
    }
}

/// How far the values are from lying within `ratio` of each other. Unlike the ratio, this falls as any of them comes nearer.
pub(crate) fn ratio_miss(values: &[f32], ratio: f32) -> f32 {
    let limit = ratio * values.iter().copied().fold(f32::MAX, f32::min);
    let over_others = |&high: &f32| {
        let over = values.iter().map(|low| (high - ratio * low).max(0.0));
        over.sum::<f32>()
    };
    let too_high = values.iter().filter(|&&high| high > limit);
    too_high.map(over_others).sum::<f32>() / values.len().max(1) as f32
}
