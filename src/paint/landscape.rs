//! A canvas with the shape of its land and its lines, which both its paintings and its heights follow.

use std::sync::Arc;

use super::landform::Landform;
use super::lines::Lines;
use super::relief::relief;
use super::sprites::SpriteSet;
use super::{Canvas, PaintStyle, Paintings, painting};
use crate::base::landmark::Landmark;
use crate::mapfile::picture::{Owners, Picture, Relief, Variant};
use crate::world::{ProvinceId, World};

pub(crate) struct Landscape {
    canvas: Canvas,
    landform: Landform,
    lines: Lines,
}

impl Landscape {
    pub(crate) fn of(world: &World, plane: usize) -> Self {
        Self::new(Canvas::of(world, plane))
    }

    pub(super) fn new(canvas: Canvas) -> Self {
        let (landform, lines) = rayon::join(|| Landform::new(&canvas), || Lines::new(&canvas));
        Self {
            canvas,
            landform,
            lines,
        }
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
        self.paint_with(&SpriteSet::at(self.canvas.scale), landmarks, variants)
    }

    pub(super) fn paint_with(
        &self,
        sprites: &SpriteSet,
        landmarks: &[(ProvinceId, Landmark)],
        variants: &[Variant],
    ) -> Paintings {
        let Self {
            canvas,
            landform,
            lines,
        } = self;
        painting::paint(canvas, landform, lines, sprites, landmarks, variants)
    }

    /// The main picture without any landmark.
    pub(crate) fn summer(&self) -> Picture {
        self.paint(&[], &[Variant::MAIN]).pictures.remove(0)
    }

    pub(crate) fn relief(&self) -> Relief {
        relief(&self.canvas, &self.landform, &self.lines)
    }
}
