//! A canvas with the shape of its land, which the painting and the heights share.

use super::landform::Landform;
use super::painting::paint;
use super::sprites::Kit;
use super::{Canvas, Season};
use crate::mapfile::picture::{Picture, Relief};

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
        let kit = Kit::at(self.canvas.scale);
        let [picture] = paint(&self.canvas, &self.landform, &kit, [Season::Summer]);
        picture
    }

    pub(crate) fn relief(&self) -> Relief {
        self.canvas.relief_on(&self.landform)
    }
}
