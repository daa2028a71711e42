//! What is worked out once for the whole picture, before any pixel is painted.

use super::dunes::Dunes;
use crate::base::geometry::Point;
use crate::paint::landform::Landform;
use crate::paint::lines::Lines;
use crate::paint::palette::{self, Conditions};
use crate::paint::scenery::{FreeSpace, Scenery};
use crate::paint::seabed::Seabed;
use crate::paint::tools::field::Field;
use crate::paint::tools::maths::{ease, lerp};
use crate::paint::{Canvas, Season};

/// Ground that rises this way faces the sun.
const AWAY_FROM_SUN: Point = Point::new(0.8, -0.6);

/// The part of a painting that all seasons share.
pub(super) struct Scene<'a> {
    pub canvas: &'a Canvas,
    pub landform: &'a Landform,
    pub lines: Lines,
    pub scenery: Scenery,
    pub seabed: Seabed,
    pub dunes: Dunes,
    /// Hill shading: 0 on level ground.
    pub light: Field,
    /// Broad unevenness, as in a watercolour wash.
    pub clouds: Field,
    /// A field that is above 0 where snow outlasts the summer.
    pub frost: Field,
    /// The index of the province whose wash lies at each cell. Washes stray a little over borders.
    pub washes: Field<usize>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(canvas: &'a Canvas, landform: &'a Landform) -> Self {
        let scale = canvas.scale;
        let lattice = landform.lattice;
        let lines = Lines::new(canvas);
        let seabed = Seabed::new(canvas, landform, &lines);
        let scenery = Scenery::new(&FreeSpace::new(canvas, landform, &seabed, &lines));

        let clouds = lattice.noise(&canvas.octaves("clouds", 70.0, 4, 0.6));
        let east = lattice.noise(&canvas.octaves("east", 30.0, 2, 0.6));
        let north = lattice.noise(&canvas.octaves("north", 30.0, 2, 0.6));
        let washes = lattice.field(|cell, at| {
            let own = landform.province[cell];
            let strayed = landform
                .province
                .around(at + Point::new(east[cell], north[cell]) * (13.0 * scale));
            if canvas.terrains[own].is_sea() == canvas.terrains[strayed].is_sea() {
                strayed
            } else {
                own
            }
        });

        let [hills, hollows] =
            [&landform.height, &seabed.depth].map(|field| field.slope(AWAY_FROM_SUN * scale));
        let light = hills.changed(|cell, hill| {
            let slope = lerp(
                -0.9 * hollows[cell] * ease(0.8, 1.3, seabed.depth[cell]),
                0.019 * hill,
                ease(-6.0, 6.0, landform.inland[cell]),
            );
            slope / (1.0 + 2.6 * slope.abs())
        });
        let snows: Vec<f32> = (0..canvas.terrains.len())
            .map(|index| palette::lingering_snow(Conditions::new(canvas, index, Season::Summer)))
            .collect();
        let snow = washes.spread(&snows, 20.0 * scale);
        let drifts = lattice.noise(&[(canvas.noise("drifts", 27.0, 11.0), 0.5)]);
        let frost =
            snow.changed(|cell, snow| (drifts[cell] + 0.2 * clouds[cell]).min(0.6) + snow - 1.0);
        Self {
            canvas,
            frost,
            dunes: Dunes::new(canvas, landform),
            landform,
            lines,
            scenery,
            seabed,
            light,
            clouds,
            washes,
        }
    }
}
