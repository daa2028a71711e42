//! What is worked out once for the whole picture, before any pixel is painted.

use crate::base::geometry::Point;
use crate::base::landmark::Landmark;
use crate::paint::Canvas;
use crate::paint::landform::Landform;
use crate::paint::landmarks::{self, StandingLandmark};
use crate::paint::lines::Lines;
use crate::paint::scenery::{self, FreeSpace, Prop};
use crate::paint::seabed::Seabed;
use crate::paint::tools::field::Field;
use crate::paint::tools::maths::{ease, lerp};
use crate::world::ProvinceId;

/// Ground that rises this way faces the sun.
const AWAY_FROM_SUN: Point = Point::new(0.8, -0.6);

/// The part of a painting that all sheets and seasons share.
pub(super) struct Scene<'a> {
    pub canvas: &'a Canvas,
    pub landform: &'a Landform,
    pub lines: &'a Lines,
    pub seabed: &'a Seabed,
    pub fixtures: Vec<Prop>,
    pub landmarks: Vec<StandingLandmark>,
    /// Hill shading: 0 on level ground.
    pub light: Field,
    /// Broad unevenness, as in a watercolour wash.
    pub clouds: Field,
    /// A field that is high where snow lingers longest.
    pub drifts: Field,
    /// The index of the province whose wash lies at each cell. Washes stray a little over borders.
    pub washes: Field<u16>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(space: &FreeSpace<'a>, wanted: &[(ProvinceId, Landmark)]) -> Self {
        let (canvas, landform, seabed) = (space.canvas, space.landform, space.seabed);
        let (scale, lattice) = (canvas.scale, landform.lattice);
        let fixtures = scenery::fixtures(space);
        let clouds = lattice.noise(&canvas.octaves("clouds", 70.0, 4, 0.6));
        let east = lattice.noise(&canvas.octaves("east", 30.0, 2, 0.6));
        let north = lattice.noise(&canvas.octaves("north", 30.0, 2, 0.6));
        let washes = lattice.field(|cell, at| {
            let own = landform.province.index_in(cell);
            let strayed = landform
                .province
                .around(at + Point::new(east[cell], north[cell]) * (13.0 * scale));
            if canvas.terrains[own].is_sea() == canvas.terrains[strayed].is_sea() {
                strayed as u16
            } else {
                own as u16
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
        let drifts = lattice.noise(&[(canvas.noise("drifts", 27.0, 11.0), 0.5)]);
        Self {
            canvas,
            landform,
            lines: space.lines,
            seabed,
            landmarks: landmarks::stand(space, &fixtures, wanted),
            fixtures,
            drifts: drifts.changed(|cell, drift| (drift + 0.2 * clouds[cell]).min(0.6)),
            light,
            clouds,
            washes,
        }
    }
}
