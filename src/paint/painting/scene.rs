//! What is worked out once for the whole picture, before any pixel is painted.

use crate::game::Terrain;
use crate::geometry::Point;
use crate::paint::cover::Cover;
use crate::paint::landform::Landform;
use crate::paint::lines::Lines;
use crate::paint::palette::{self, Inks, Setting};
use crate::paint::scenery::Scenery;
use crate::paint::tools::colour::{Colour, hex};
use crate::paint::tools::field::Field;
use crate::paint::tools::maths::{ease, lerp};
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
    /// Only on a cave plane.
    pub from_rock: Option<Field>,
    /// Hill shading: 0 on level ground.
    pub light: Field,
    /// Broad unevenness, as in a watercolour wash.
    pub clouds: Field,
    /// The index of the province whose wash lies at each cell. Washes stray a little over borders.
    washes: Field<usize>,
    /// From 0 to 1 in a gorge under the sea.
    gorge: Field,
}

impl<'a> Scene<'a> {
    pub(super) fn new(canvas: &'a Canvas) -> Self {
        let scale = canvas.scale;
        let landform = Landform::new(canvas);
        let lattice = landform.lattice;
        let lines = Lines::new(canvas);
        let from_rock =
            (canvas.plane.kind == PlaneKind::Caves).then(|| rock::from_rock(canvas, &landform));
        let scenery = Scenery::new(canvas, &landform, &lines, from_rock.as_ref());

        let [clouds, east, north] = [("clouds", 70.0, 4), ("east", 30.0, 2), ("north", 30.0, 2)]
            .map(|(label, wavelength, count)| {
                lattice.noise(&canvas.octaves(label, wavelength, count, 0.6), |value| {
                    value
                })
            });
        let washes = lattice.field(|cell, at| {
            let own = landform.province[cell];
            let strayed = canvas.index_at(at + Point::new(east[cell], north[cell]) * (9.0 * scale));
            if canvas.covers[own].is_sea() == canvas.covers[strayed].is_sea() {
                strayed
            } else {
                own
            }
        });
        let is_gorge = |index: usize| {
            canvas.plane.provinces[index]
                .terrain
                .contains(Terrain::SEA | Terrain::HIGHLAND)
        };
        let gorges = lattice
            .field(|cell, _| f32::from(is_gorge(washes[cell])))
            .blurred(30.0 * scale);
        let gorge = lattice.field(|cell, _| {
            ease(0.5, 0.95, gorges[cell])
                * ease(0.42, 0.04, (clouds[cell] + 0.12 * east[cell]).abs())
        });
        let slope = landform.height.slope(AWAY_FROM_SUN * scale);
        let trench = gorge.slope(AWAY_FROM_SUN * scale);
        let light = lattice.field(|cell, _| {
            let slope = slope[cell] * 0.017;
            let strength = lerp(0.12, 1.0, ease(-6.0, 6.0, landform.inland[cell]));
            strength * slope / (1.0 + 2.2 * slope.abs()) - 1.6 * trench[cell]
        });
        Self {
            canvas,
            landform,
            lines,
            scenery,
            from_rock,
            light,
            clouds,
            washes,
            gorge,
        }
    }
}

/// The colours of one season.
pub(super) struct Look {
    /// One for each province.
    pub settings: Vec<Setting>,
    pub inks: Inks,
    pub ground: Field<Colour>,
    pub water: Field<Colour>,
}

impl Look {
    pub(super) fn new(scene: &Scene, season: Season) -> Self {
        let Scene {
            canvas,
            landform,
            washes,
            clouds,
            ..
        } = scene;
        let (lattice, scale) = (landform.lattice, canvas.scale);
        let settings: Vec<Setting> = (canvas.plane.provinces.iter())
            .map(|province| Setting::new(province, canvas.plane.kind, season))
            .collect();
        // The sea weighs next to nothing in the land's blend, and the land in the sea's, so each runs true to the shore.
        let weight = |index: usize, at_sea: bool| {
            let cover = canvas.covers[index];
            if cover.is_sea() == at_sea && cover != Cover::Wall {
                1.0
            } else {
                0.01
            }
        };
        let blend = |colour: &dyn Fn(Setting) -> Colour, at_sea: bool, reach: f32| {
            let colours: Vec<Colour> = (settings.iter().enumerate())
                .map(|(index, &setting)| colour(setting) * weight(index, at_sea))
                .collect();
            lattice
                .field(|cell, _| colours[washes[cell]])
                .blurred(reach * scale)
        };
        let snowy = settings.iter().any(|setting| setting.snowy);
        let ground = {
            let blended = blend(&palette::ground, false, 9.0);
            let (damp, dry) = if snowy {
                (0xeaf0fa, 0xfffefa)
            } else {
                (0xd4e6d4, 0xfff2dc)
            };
            lattice.field(|cell, _| {
                let cloud = clouds[cell];
                let glaze = hex(if cloud < 0.0 { damp } else { dry });
                blended[cell]
                    .opaque()
                    .glazed(glaze, cloud.abs().min(1.0))
                    .lit(0.03 * cloud.max(0.0))
            })
        };
        let open_sea = blend(&|setting| palette::water(setting)[1], true, 22.0);
        let shores: Vec<Colour> = settings
            .iter()
            .map(|&setting| palette::water(setting)[0])
            .collect();
        let shore = lattice
            .field(|cell, _| shores[landform.province[cell]])
            .blurred(9.0 * scale);
        let water = lattice.field(|cell, _| {
            let out = (-landform.inland[cell] / scale * (1.0 + 0.3 * clouds[cell]) / 50.0)
                .clamp(0.0, 1.0);
            let colour = shore[cell].mix(open_sea[cell].opaque(), out * (2.0 - out));
            colour
                .glazed(hex(0x506488), scene.gorge[cell] * 0.8)
                .lit(0.035 * clouds[cell])
        });
        Self {
            settings,
            inks: Inks::new(canvas.plane.kind, season),
            ground,
            water,
        }
    }
}
