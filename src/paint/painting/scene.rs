//! What is worked out once for the whole picture, before any pixel is painted.

use super::dunes::Dunes;
use super::grain::grain;
use crate::base::geometry::Point;
use crate::game::TerrainKind;
use crate::paint::landform::Landform;
use crate::paint::lines::Lines;
use crate::paint::palette::{self, Inks, Setting};
use crate::paint::scenery::{Scenery, Space};
use crate::paint::seabed::Seabed;
use crate::paint::tools::colour::Colour;
use crate::paint::tools::field::Field;
use crate::paint::tools::maths::{ease, lerp};
use crate::paint::tools::noise::Noise;
use crate::paint::{Canvas, Season, rock};
use crate::world::PlaneKind;

/// Ground that rises this way faces the sun.
const AWAY_FROM_SUN: Point = Point::new(0.8, -0.6);

/// The part that all seasons share.
pub(super) struct Scene<'a> {
    pub canvas: &'a Canvas,
    pub landform: Landform,
    pub lines: Lines,
    pub scenery: Scenery,
    pub seabed: Seabed,
    pub dunes: Dunes,
    /// Only on a cave plane.
    pub from_rock: Option<Field>,
    /// Hill shading: 0 on level ground.
    pub light: Field,
    /// Broad unevenness, as in a watercolour wash.
    pub clouds: Field,
    /// Above 0 where snow outlasts the summer.
    pub frost: Field,
    pub grain: Vec<f32>,
    /// The index of the province whose wash lies at each cell. Washes stray a little over borders.
    washes: Field<usize>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(canvas: &'a Canvas) -> Self {
        let scale = canvas.scale;
        let landform = Landform::new(canvas);
        let lattice = landform.lattice;
        let lines = Lines::new(canvas);
        let from_rock =
            (canvas.plane.kind == PlaneKind::Caves).then(|| rock::from_rock(canvas, &landform));
        let seabed = Seabed::new(canvas, &landform, &lines);
        let scenery = Scenery::new(
            &Space::new(canvas, &landform, &seabed, &lines, from_rock.as_ref()),
            &lines,
        );

        let [clouds, east, north] = [("clouds", 70.0, 4), ("east", 30.0, 2), ("north", 30.0, 2)]
            .map(|(label, wavelength, count)| {
                lattice.noise(&canvas.octaves(label, wavelength, count, 0.6), |value| {
                    value
                })
            });
        let washes = lattice.field(|cell, at| {
            let own = landform.province[cell];
            let strayed =
                canvas.index_at(at + Point::new(east[cell], north[cell]) * (13.0 * scale));
            if canvas.covers[own].is_sea() == canvas.covers[strayed].is_sea() {
                strayed
            } else {
                own
            }
        });

        let [hills, hollows] =
            [&landform.height, &seabed.depth].map(|field| field.slope(AWAY_FROM_SUN * scale));
        let light = lattice.field(|cell, _| {
            let slope = lerp(
                -0.9 * hollows[cell] * ease(0.8, 1.3, seabed.depth[cell]),
                0.019 * hills[cell],
                ease(-6.0, 6.0, landform.inland[cell]),
            );
            slope / (1.0 + 2.6 * slope.abs())
        });
        let chill = |cell: usize| {
            ease(
                -0.3,
                -0.75,
                canvas.plane.provinces[landform.province[cell]].temperature,
            )
        };
        let chill = lattice.field(|cell, _| chill(cell)).blurred(30.0 * scale);
        let wavelength = Point::new(34.0, 9.0) * scale;
        let drifts = Noise::stretched(
            canvas.seed.child("drifts"),
            canvas.plane.frame.size,
            wavelength,
        );
        let drifts = lattice.noise(&[(drifts, 0.5)], |value| value);
        let frost = lattice.field(|cell, _| {
            (drifts[cell] + 0.2 * clouds[cell]).min(0.6) + 0.95 * chill[cell] - 1.0
        });
        Self {
            canvas,
            frost,
            grain: grain(canvas.seed.child("grain")),
            dunes: Dunes::new(canvas, &landform),
            landform,
            lines,
            scenery,
            seabed,
            from_rock,
            light,
            clouds,
            washes,
        }
    }
}

/// The colours of one season.
pub(super) struct Tints {
    /// One for each province.
    pub settings: Vec<Setting>,
    pub inks: Inks,
    pub ground: Field<Colour>,
    pub water: Field<Colour>,
}

impl Tints {
    pub(super) fn new(scene: &Scene, season: Season) -> Self {
        let (canvas, landform) = (scene.canvas, &scene.landform);
        let (washes, clouds) = (&scene.washes, &scene.clouds);
        let (lattice, scale) = (landform.lattice, canvas.scale);
        let settings: Vec<Setting> = (canvas.plane.provinces.iter())
            .map(|province| Setting::new(province, canvas.plane.kind, season))
            .collect();
        let snowy = settings.iter().any(|setting| setting.snowy);
        // Water and walls weigh next to nothing in the blend, so the land's colour runs true to its edge.
        let grounds: Vec<Colour> = (settings.iter().zip(&canvas.covers))
            .map(|(&setting, &cover)| {
                palette::ground(setting)
                    * if cover.is_sea() || cover == TerrainKind::Wall {
                        0.01
                    } else {
                        1.0
                    }
            })
            .collect();
        let blended = lattice
            .field(|cell, _| grounds[washes[cell]])
            .blurred(15.0 * scale);
        let [damp, dry] = palette::weathering(snowy);
        let ground = lattice.field(|cell, _| {
            let cloud = clouds[cell];
            let glaze = if cloud < 0.0 { damp } else { dry };
            blended[cell]
                .opaque()
                .glazed(glaze, cloud.abs().min(1.0))
                .lit(0.025 * cloud.max(0.0))
        });
        let tints: Vec<Colour> = settings
            .iter()
            .map(|&setting| palette::water_tint(setting))
            .collect();
        let tint = lattice
            .field(|cell, _| tints[washes[cell]])
            .blurred(24.0 * scale);
        let inks = Inks::new(canvas.plane.kind, season);
        let water = lattice.field(|cell, _| {
            let sea = inks.sea(scene.seabed.depth[cell]);
            let inland = ease(-8.0, 22.0, landform.inland[cell] / scale);
            sea.mix(inks.river, inland)
                .under(tint[cell])
                .lit(0.025 * clouds[cell])
        });
        Self {
            settings,
            inks,
            ground,
            water,
        }
    }
}
