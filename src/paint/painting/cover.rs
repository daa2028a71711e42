//! What one sheet lays over the scene: its terrains, with their pools, dunes and scenery.

use super::Scene;
use super::dunes::Dunes;
use crate::game::Terrain;
use crate::mapfile::picture::Sheet;
use crate::paint::lines::pools;
use crate::paint::palette::{self, Conditions};
use crate::paint::scenery::{FreeSpace, Prop, Scenery};
use crate::paint::tools::field::Field;
use crate::paint::tools::stroke::Stroke;
use crate::paint::{Canvas, Season};

/// The part of a painting that both seasons of one sheet share.
pub(super) struct Cover {
    /// The scene's canvas, with the terrains of the sheet.
    pub canvas: Canvas,
    /// Whether the land lies under water.
    pub is_drowned: bool,
    pub pools: Vec<Stroke>,
    pub scenery: Scenery,
    pub dunes: Option<Dunes>,
    /// A field that is above 0 where snow outlasts the summer.
    pub frost: Field,
}

impl Cover {
    pub(super) fn new(scene: &Scene, space: &FreeSpace, sheet: Option<Sheet>) -> Self {
        let canvas = sheet.map_or_else(|| scene.canvas.clone(), |it| scene.canvas.in_sheet(it));
        let is_drowned = sheet.is_some_and(|it| it.cover.contains(Terrain::SEA));
        let pools = pools(&canvas, &scene.lines.roadways);
        let is_displaced = |prop: &Prop| {
            let mut own = (scene.landmarks.iter()).filter(|it| it.province == prop.province);
            own.any(|it| it.displaces(prop, canvas.plane.frame, canvas.scale))
        };
        let scenery = Scenery::new(&space.under(&canvas, &pools), &scene.fixtures, is_displaced);
        let snow_of = |index| match is_drowned {
            true => 0.0,
            false => palette::lingering_snow(Conditions::new(&canvas, index, Season::Summer)),
        };
        let snows = Vec::from_iter((0..canvas.terrains.len()).map(snow_of));
        let snow = scene.washes.spread(&snows, 20.0 * canvas.scale);
        Self {
            frost: snow.changed(|cell, snow| scene.drifts[cell] + snow - 1.0),
            dunes: Dunes::new(&canvas, scene.landform),
            canvas,
            is_drowned,
            pools,
            scenery,
        }
    }
}
