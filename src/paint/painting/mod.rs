//! Paints a canvas in bands of rows: washes, fields, light and lines, water, rock, and last the sprites.

mod band;
mod cavern;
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
use super::sprites::{SpriteSet, margins};
use super::tools::colour::Colour;
use super::{Canvas, Season, palette};
use crate::mapfile::picture::{Picture, Rgb};
use band::Band;
use scene::Scene;
use tints::Tints;

/// The height of a band is fixed, so that the result cannot depend on the number of threads.
const BAND_ROWS: usize = 32;

pub(super) fn paint<const N: usize>(
    canvas: &Canvas,
    landform: &Landform,
    sprites: &SpriteSet,
    seasons: [Season; N],
) -> [Picture; N] {
    let scene = Scene::new(canvas, landform);
    let all_tints = seasons.map(|season| Tints::new(&scene, season));
    let size = canvas.plane.frame.size;
    let width = size.width as usize;
    let band_length = width * BAND_ROWS;
    let mut pictures = seasons.map(|_| Picture::filled(size, [0; 3]));
    let mut chunks = pictures
        .each_mut()
        .map(|picture| picture.cells.chunks_mut(band_length));
    let bands: Vec<Vec<&mut [Rgb]>> = (0..size.area().div_ceil(band_length))
        .map(|_| chunks.iter_mut().filter_map(Iterator::next).collect())
        .collect();
    bands
        .into_par_iter()
        .enumerate()
        .for_each_init(Vec::new, |colours, (index, outputs)| {
            let first = index * BAND_ROWS;
            let band = Band::new(&scene, first..(first + BAND_ROWS).min(size.height as usize));
            for (tints, out) in all_tints.iter().zip(outputs) {
                paint_band(&scene, tints, &band, colours);
                stamp_props(&scene, tints, &band, sprites, colours);
                for (row, out) in band.rows.iter().zip(colours.chunks_exact_mut(width)) {
                    land::dot_trails(tints, row, out);
                }
                if canvas.has_margin {
                    margin::paint(canvas, &tints.inks, &band.window, colours);
                }
                for (pixel, colour) in out.iter_mut().zip(&*colours) {
                    *pixel = colour.to_rgb();
                }
            }
        });
    pictures
}

fn paint_band(scene: &Scene, tints: &Tints, band: &Band, colours: &mut Vec<Colour>) {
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
    for prop in &scene.scenery.props {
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
            sprites
                .sprite(motif, prop.variant)
                .stamp(prop.foot, &paints, &band.window, colours);
        }
    }
}
