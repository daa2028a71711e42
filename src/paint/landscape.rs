//! What is made from a canvas: paintings and heights, which both follow the shape of its land.

use super::landform::Landform;
use super::sprites::Kit;
use super::{Canvas, Season, painting};
use crate::mapfile::picture::{Picture, Relief};

impl Canvas {
    /// No pixel is white: the caller marks the centres.
    pub(crate) fn paint(&self, season: Season) -> Picture {
        let [picture] = self.paint_on(&Landform::new(self), [season]);
        picture
    }

    /// Summer and winter, for less than the cost of painting each.
    pub(crate) fn paint_seasons(&self) -> [Picture; 2] {
        self.paint_on(&Landform::new(self), [Season::Summer, Season::Winter])
    }

    fn paint_on<const N: usize>(&self, landform: &Landform, seasons: [Season; N]) -> [Picture; N] {
        painting::paint(self, landform, &Kit::at(self.scale), seasons)
    }
}

/// Keeps the shape of the land, so that a `.d6m` and its preview work it out only once.
pub(crate) struct Landscape {
    pub canvas: Canvas,
    landform: Landform,
}

impl Landscape {
    pub(crate) fn new(canvas: Canvas) -> Self {
        let landform = Landform::new(&canvas);
        Self { canvas, landform }
    }

    pub(crate) fn paint_summer(&self) -> Picture {
        let [picture] = self.canvas.paint_on(&self.landform, [Season::Summer]);
        picture
    }

    pub(crate) fn relief(&self) -> Relief {
        self.canvas.relief_on(&self.landform)
    }
}
