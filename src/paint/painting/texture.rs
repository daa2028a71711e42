//! The fine detail of the ground, too small for the coarse fields.

use std::sync::LazyLock;

use super::Scene;
use crate::base::geometry::Size;
use crate::base::rng::Seed;
use crate::paint::tools::field::FieldRows;
use crate::paint::tools::maths::ramp;
use crate::paint::tools::noise::{Noise, NoiseRows};

/// The paper's grain is faint and fine enough to repeat, and to be cut at a seam, unseen.
const GRAIN_TILE: usize = 251;

static GRAIN: LazyLock<Vec<f32>> = LazyLock::new(|| {
    let side = GRAIN_TILE as u32;
    let mut rows = Noise::new(Seed(1), Size::new(side, side), 2.7).rows(GRAIN_TILE);
    let mut grain = Vec::new();
    (0..GRAIN_TILE).for_each(|y| grain.extend(rows.at(y as f32)));
    grain
});

/// The detail of one row.
pub(super) struct Texture {
    /// The light, which is 0 on level, even ground.
    pub light: Vec<f32>,
    /// Noise a few pixels across.
    pub mottle: Vec<f32>,
    /// Upright grooves in the walls of a cave plane; empty on the surface.
    pub flutes: Vec<f32>,
}

/// Makes rows from south to north, since each is lit by comparing it with the last.
pub(super) struct Textures<'a> {
    scene: &'a Scene<'a>,
    folds: NoiseRows,
    mottles: NoiseRows,
    flutes: Option<NoiseRows>,
    light: FieldRows<'a>,
    ruggedness: FieldRows<'a>,
    y: usize,
    bumps_below: Vec<f32>,
}

impl<'a> Textures<'a> {
    pub(super) fn new(scene: &'a Scene, first_row: usize) -> Self {
        let canvas = scene.canvas;
        let width = canvas.plane.frame.size.width as usize;
        let has_rock = scene.landform.from_rock.is_some();
        let mut textures = Self {
            scene,
            folds: canvas.noise("folds", 17.0, 17.0).rows(width),
            mottles: canvas.noise("mottle", 7.5, 7.5).rows(width),
            flutes: has_rock.then(|| canvas.noise("flutes", 4.0, 30.0).rows(width)),
            light: scene.light.rows(),
            ruggedness: scene.landform.ruggedness.rows(),
            y: first_row,
            bumps_below: Vec::new(),
        };
        textures.bumps_below = textures.bumps_and_mottle(first_row as f32 - 0.5).0;
        textures
    }

    /// The bumps run one pixel past the eastern side.
    fn bumps_and_mottle(&mut self, y: f32) -> (Vec<f32>, Vec<f32>) {
        let (scale, mottle) = (self.scene.canvas.scale, Vec::from_iter(self.mottles.at(y)));
        let mut bumps = Vec::with_capacity(mottle.len() + 1);
        let both = self.folds.at(y).zip(&mottle);
        bumps.extend(
            both.map(|(fold, mottle)| (0.2 * mottle + (fold * fold + 0.03).sqrt()) * scale),
        );
        bumps.push(bumps[0]);
        (bumps, mottle)
    }

    pub(super) fn next_row(&mut self) -> Texture {
        let y = self.y as f32 + 0.5;
        let (bumps, mottle) = self.bumps_and_mottle(y);
        let mut light = Vec::from_iter(self.light.at(y));
        let ruggedness = Vec::from_iter(self.ruggedness.at(y));
        let width = light.len();
        let grain = GRAIN[self.y % GRAIN_TILE * GRAIN_TILE..][..GRAIN_TILE]
            .repeat(width.div_ceil(GRAIN_TILE));
        let [here, east, below, rugged, mottled, grain] = [
            &bumps[..],
            &bumps[1..],
            &self.bumps_below,
            &ruggedness,
            &mottle,
            &grain,
        ]
        .map(|row| &row[..width]);
        for (x, light) in light.iter_mut().enumerate() {
            let slope = 0.8 * (east[x] - here[x]) + 0.6 * (below[x] - here[x]);
            let shading = *light + slope * (0.07 + 0.6 * rugged[x]) + 0.005 * grain[x];
            // Watercolour dries with an edge, which keeps soft slopes from looking out of focus.
            let edges = ramp(0.026, 0.038, shading)
                - ramp(-0.022, -0.034, shading)
                - ramp(-0.085, -0.1, shading);
            *light = 0.72 * shading + 0.035 * edges + 0.009 * mottled[x] + 0.016 * grain[x];
        }
        (self.y, self.bumps_below) = (self.y + 1, bumps);
        Texture {
            light,
            mottle,
            flutes: (self.flutes.as_mut()).map_or(Vec::new(), |it| it.at(y).collect()),
        }
    }
}
