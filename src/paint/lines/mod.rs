//! Everything that is drawn as a line or a string of dots.

mod frontiers;
mod roadways;
mod waters;

pub(super) use roadways::{Waypoint, way_to_centre};

use super::Canvas;
use frontiers::Frontiers;
use roadways::Roadways;
use waters::Waters;

pub(super) struct Lines {
    pub frontiers: Frontiers,
    pub roadways: Roadways,
    pub waters: Waters,
}

impl Lines {
    pub(super) fn new(canvas: &Canvas) -> Self {
        let roadways = Roadways::new(canvas);
        Self {
            frontiers: Frontiers::new(canvas),
            waters: Waters::new(canvas, &roadways),
            roadways,
        }
    }
}
