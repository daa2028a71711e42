//! The least, the mean and the greatest of many threats or rewards.

use std::fmt;

use serde::Serialize;

/// What is kept of the values so far, from which their [`Spread`] follows.
#[derive(Clone, Copy, Default)]
pub(crate) struct RunningSpread {
    pub(super) count: u64,
    pub(super) total: f64,
    ends: Option<(f64, f64)>,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Spread {
    least: f64,
    pub mean: f64,
    greatest: f64,
}

impl RunningSpread {
    pub(crate) fn add(&mut self, value: f64) {
        let (least, greatest) = self.ends.unwrap_or((value, value));
        self.ends = Some((least.min(value), greatest.max(value)));
        self.count += 1;
        self.total += value;
    }

    /// Gives `None` if nothing was added.
    pub(crate) fn spread(self) -> Option<Spread> {
        self.ends.map(|(least, greatest)| Spread {
            least,
            mean: self.total / self.count as f64,
            greatest,
        })
    }
}

/// Each of the three takes the width and precision that are asked for.
impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.least.fmt(f)?;
        [self.mean, self.greatest].iter().try_for_each(|value| {
            f.write_str(" / ")?;
            value.fmt(f)
        })
    }
}
