//! Everything that is drawn as a line or a string of dots.

mod frontiers;
mod waters;
mod ways;

pub(super) use ways::{Waypoint, way_to_centre};

use super::Canvas;
use frontiers::Frontiers;
use waters::Waters;
use ways::Ways;

pub(super) struct Lines {
    pub frontiers: Frontiers,
    pub ways: Ways,
    pub waters: Waters,
}

impl Lines {
    pub(super) fn new(canvas: &Canvas) -> Self {
        let ways = Ways::new(canvas);
        Self {
            frontiers: Frontiers::new(canvas),
            waters: Waters::new(canvas, &ways),
            ways,
        }
    }
}
