//! A canvas with the shape of its land, which both its paintings and its heights follow.

use std::sync::Arc;

use super::landform::Landform;
use super::relief::relief;
use super::sprites::SpriteSet;
use super::{Canvas, PaintStyle, Paintings, painting};
use crate::base::landmark::Landmark;
use crate::mapfile::picture::{Owners, Picture, Relief, Variant};
use crate::world::{ProvinceId, World};

pub(crate) struct Landscape {
    canvas: Canvas,
    landform: Landform,
}

impl Landscape {
    pub(crate) fn of(world: &World, plane: usize) -> Self {
        Self::new(Canvas::of(world, plane))
    }

    pub(super) fn new(canvas: Canvas) -> Self {
        let landform = Landform::new(&canvas);
        Self { canvas, landform }
    }

    /// Every pixel has an owner. Each province is one piece that holds its centre and touches its neighbours only.
    pub(crate) fn owners(&self) -> &Arc<Owners> {
        &self.canvas.owners
    }

    pub(crate) fn look(&self) -> PaintStyle {
        self.canvas.look
    }

    /// Variants cost less together than apart. No pixel is white: the caller marks the centres.
    pub(crate) fn paint(
        &self,
        landmarks: &[(ProvinceId, Landmark)],
        variants: &[Variant],
    ) -> Paintings {
        let sprites = SpriteSet::at(self.canvas.scale);
        painting::paint(&self.canvas, &self.landform, &sprites, landmarks, variants)
    }

    /// The main picture without any landmark.
    pub(crate) fn summer(&self) -> Picture {
        self.paint(&[], &[Variant::MAIN]).pictures.remove(0)
    }

    pub(crate) fn relief(&self) -> Relief {
        relief(&self.canvas, &self.landform)
    }
}
