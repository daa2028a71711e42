//! Paints a canvas in bands of rows: washes, fields, light and lines, water, rock, the sprites, and last the landmarks.

mod band;
mod cavern;
mod cover;
mod dunes;
mod farmland;
mod land;
mod margin;
mod row;
mod scene;
mod texture;
mod tints;
mod water;

use rayon::prelude::*;

use super::landform::Landform;
use super::landmarks::StandingLandmark;
use super::lines::Lines;
use super::scenery::FreeSpace;
use super::seabed::Seabed;
use super::sprites::{SpriteSet, margins};
use super::tools::colour::Colour;
use super::tools::stroke::Stroke;
use super::{Canvas, palette};
use crate::base::geometry::Point;
use crate::base::landmark::Landmark;
use crate::mapfile::picture::{Picture, Rgb, Variant};
use crate::world::ProvinceId;
use band::Band;
use cover::Cover;
use scene::Scene;
use tints::Tints;

/// The height of a band is fixed, so that the result cannot depend on the number of threads.
const BAND_ROWS: usize = 16;

pub(crate) struct Paintings {
    /// There is one for each variant that was asked for.
    pub pictures: Vec<Picture>,
    /// The lower left and upper right of each landmark.
    pub landmarks: Vec<[Point; 2]>,
    /// The same for each piece of a trail through a pass.
    pub trails: Vec<[Point; 2]>,
}

/// All `variants` are painted band by band together, since most of the work on a band is the same for each.
pub(super) fn paint(
    canvas: &Canvas,
    landform: &Landform,
    lines: &Lines,
    sprites: &SpriteSet,
    landmarks: &[(ProvinceId, Landmark)],
    variants: &[Variant],
) -> Paintings {
    let seabed = Seabed::new(canvas, landform, lines);
    let space = FreeSpace::new(canvas, landform, &seabed, lines);
    let scene = Scene::new(&space, landmarks);
    let sheets = Vec::from_iter(variants.chunk_by(|one, other| one.sheet == other.sheet));
    let covers = Vec::from_par_iter(
        sheets
            .par_iter()
            .map(|it| Cover::new(&scene, &space, it[0].sheet)),
    );
    drop(space);
    let all_tints: Vec<Vec<Tints>> = (sheets.par_iter().zip(&covers))
        .map(|(seasons, cover)| {
            seasons
                .iter()
                .map(|it| Tints::new(&scene, cover, it.season))
                .collect()
        })
        .collect();
    let size = canvas.plane.frame.size;
    let band_length = size.width as usize * BAND_ROWS;
    let mut pictures = Vec::from_iter(variants.iter().map(|_| Picture::filled(size, [0; 3])));
    let mut chunks = Vec::from_iter(
        pictures
            .iter_mut()
            .map(|it| it.cells.chunks_mut(band_length)),
    );
    let bands: Vec<Vec<&mut [Rgb]>> = (0..size.area().div_ceil(band_length))
        .map(|_| chunks.iter_mut().filter_map(Iterator::next).collect())
        .collect();
    bands
        .into_par_iter()
        .enumerate()
        .for_each_init(Vec::new, |colours, (index, outputs)| {
            let first = index * BAND_ROWS;
            let mut band = Band::new(&scene, first..(first + BAND_ROWS).min(size.height as usize));
            let mut outputs = outputs.into_iter();
            for (cover, seasons) in covers.iter().zip(&all_tints) {
                band.lay(cover);
                for (tints, out) in seasons.iter().zip(&mut outputs) {
                    paint_ground(&scene, tints, &band, colours);
                    stamp_props(&scene, tints, &band, sprites, colours);
                    finish(&scene, tints, &band, colours);
                    for (pixel, colour) in out.iter_mut().zip(&*colours) {
                        *pixel = colour.to_rgb();
                    }
                }
            }
        });
    Paintings {
        pictures,
        trails: lines.roadways.trails.iter().map(Stroke::bounds).collect(),
        landmarks: scene
            .landmarks
            .iter()
            .map(StandingLandmark::bounds)
            .collect(),
    }
}

fn paint_ground(scene: &Scene, tints: &Tints, band: &Band, colours: &mut Vec<Colour>) {
    colours.clear();
    let mut ground = tints.ground.rows();
    for row in &band.rows {
        colours.extend(ground.at(row.y));
    }
    farmland::paint(scene, tints, &band.window, colours);
    let mut rock = (scene.landform.from_rock.as_ref()).map(|it| [(); 3].map(|()| it.rows()));
    let width = band.window.columns;
    for (row, out) in band.rows.iter().zip(colours.chunks_exact_mut(width)) {
        land::paint(scene, tints, row, out);
        water::paint(scene, tints, row, out);
        land::paint_lines(scene, tints, row, out);
        if let Some(from_rock) = &mut rock {
            cavern::paint(scene, from_rock, row, out);
        }
    }
}

fn stamp_props(
    scene: &Scene,
    tints: &Tints,
    band: &Band,
    sprites: &SpriteSet,
    colours: &mut [Colour],
) {
    let rows = &band.window.rows;
    for prop in tints.cover.scenery.props_near(rows) {
        let [_, below, above] =
            margins(prop.motif.extent()).map(|length| length * scene.canvas.scale + 2.0);
        if (rows.start as f32 - above..rows.end as f32 + below).contains(&prop.foot.y) {
            let conditions = tints.all_conditions[prop.province];
            let motif = if conditions.snowy {
                prop.motif.in_winter()
            } else {
                prop.motif
            };
            let paints = palette::paints(motif, conditions, prop.tint);
            sprites.sprite(motif, prop.variant).stamp(
                prop.foot,
                paints.mixer(),
                &band.window,
                colours,
            );
        }
    }
}

/// Paints what no scenery may hide.
fn finish(scene: &Scene, tints: &Tints, band: &Band, colours: &mut [Colour]) {
    let (canvas, window) = (scene.canvas, &band.window);
    for (row, out) in band
        .rows
        .iter()
        .zip(colours.chunks_exact_mut(window.columns))
    {
        land::paint_crossings(scene, tints, row, out);
    }
    for landmark in &scene.landmarks {
        let conditions = tints.all_conditions[landmark.province];
        landmark.stamp(conditions, canvas.plane.frame, window, colours);
    }
    if canvas.has_margin {
        margin::paint(canvas, &tints.inks, window, colours);
    }
}
