//! What all sheets and seasons share about each pixel of a band. Distances are in pixels, negative inside.

use std::ops::Range;

use super::row::PixelRow;
use super::texture::Textures;
use super::{Cover, Scene, water};
use crate::base::geometry::Point;
use crate::paint::tools::maths::{ease, lerp, ramp};
use crate::paint::tools::stretches::{below, stretches};
use crate::paint::tools::stroke::{RowWindow, Stroke};

/// How far from a line its distance is needed, at the usual scale.
const SHORE_REACH: f32 = 9.0;
pub(super) const FRONTIER_REACH: f32 = 6.0;
pub(super) const WAY_REACH: f32 = 2.5;

pub(super) struct Band {
    pub window: RowWindow,
    pub rows: Vec<PixelRow>,
}

impl Band {
    pub(super) fn new(scene: &Scene, rows: Range<usize>) -> Self {
        let (canvas, lines) = (scene.canvas, scene.lines);
        let window = RowWindow {
            columns: canvas.plane.frame.size.width as usize,
            rows: rows.clone(),
            cell: Point::new(1.0, 1.0),
        };
        let distances = |strokes: &[Stroke], reach: f32| {
            let reach = reach * canvas.scale + 1.0;
            let mut rows = window
                .distances(strokes, canvas.plane.frame, reach)
                .into_iter();
            move || rows.next().unwrap_or_default()
        };
        let (waters, roadways) = (&lines.waters, &lines.roadways);
        let mut coast = distances(&waters.coasts, SHORE_REACH);
        let mut islet = distances(&waters.islets, SHORE_REACH);
        let mut river = distances(&waters.rivers, SHORE_REACH);
        let mut lake = distances(&waters.lakes, SHORE_REACH);
        let mut gorge = distances(&waters.gorges, SHORE_REACH);
        let mut road = distances(&roadways.roads, WAY_REACH);
        let mut trail = distances(&roadways.trails, WAY_REACH);
        let mut trail_dot = distances(&roadways.trail_dots, WAY_REACH);
        let mut wall = distances(&lines.walls, WAY_REACH);
        let mut ink = distances(&lines.frontier_ink, WAY_REACH);
        let mut frontier = distances(&lines.frontiers, FRONTIER_REACH);
        let mut textures = Textures::new(scene, rows.start);
        let mut roughly_inland = scene.seabed.inland.rows();
        let row = |y: usize| {
            let texture = textures.next_row();
            let mut inland = Vec::from_iter(roughly_inland.at(y as f32 + 0.5));
            sharpen_shores(scene, y, &mut inland, [&coast(), &islet()], &texture.mottle);
            let from_water = from_water(canvas.scale, &inland, river(), &lake(), &texture.mottle);
            let mut row = PixelRow {
                y: y as f32 + 0.5,
                wet: wet(canvas.scale, &from_water),
                from_open_water: from_water,
                from_water: Vec::new(),
                light: Vec::new(),
                lees: Vec::new(),
                texture,
                inland,
                from_gorge: gorge(),
                from_frontier: frontier(),
                from_frontier_ink: ink(),
                from_road: road(),
                from_trail: trail(),
                from_trail_dot: trail_dot(),
                from_wall: wall(),
            };
            water::cut_terraces(scene, &mut row);
            row
        };
        Self {
            rows: rows.clone().map(row).collect(),
            window,
        }
    }

    /// Readies the rows for one sheet.
    pub(super) fn lay(&mut self, cover: &Cover) {
        let (scale, frame) = (cover.canvas.scale, cover.canvas.plane.frame);
        let from_pool = (!cover.pools.is_empty())
            .then(|| (self.window).distances(&cover.pools, frame, SHORE_REACH * scale + 1.0));
        for (index, row) in self.rows.iter_mut().enumerate() {
            row.light.clone_from(&row.texture.light);
            let lees = cover
                .dunes
                .as_ref()
                .map(|it| it.shade(row.y, &mut row.light));
            row.lees = lees.unwrap_or_default();
            row.from_water.clone_from(&row.from_open_water);
            if let Some(from_pool) = &from_pool {
                add_ponds(
                    scale,
                    &mut row.from_water,
                    &from_pool[index],
                    &row.texture.mottle,
                );
            }
            row.wet = wet(scale, &row.from_water);
        }
    }
}

fn wet(scale: f32, from_water: &[f32]) -> Vec<Range<usize>> {
    stretches(from_water, |it| it < scale + 1.0)
}

fn add_ponds(scale: f32, from_water: &mut [f32], from_pond: &[f32], mottle: &[f32]) {
    for ((least, pond), mottle) in from_water.iter_mut().zip(from_pond).zip(mottle) {
        let pond = pond + 2.0 * scale * mottle;
        *least = if pond < *least { pond } else { *least };
    }
}

/// Makes the distance exact near a shore, where it draws the line.
fn sharpen_shores(
    scene: &Scene,
    y: usize,
    inland: &mut [f32],
    [coast, islet]: [&[f32]; 2],
    mottle: &[f32],
) {
    let (canvas, scale) = (scene.canvas, scene.canvas.scale);
    let owners = &canvas.owners.cells[y * inland.len()..];
    let far = SHORE_REACH * scale + 1.0;
    let is_near_coast = |x: usize| coast.get(x).is_some_and(|&it| it < SHORE_REACH * scale);
    let by_islets = below(islet, SHORE_REACH * scale).filter(|&(x, _)| !is_near_coast(x));
    let (exact, rough) = (0.5 * SHORE_REACH * scale, (SHORE_REACH - 1.0) * scale);
    below(coast, SHORE_REACH * scale)
        .chain(by_islets)
        .for_each(|(x, _)| {
            let at_sea = canvas.terrains[usize::from(owners[x]) - 1].is_sea();
            let [coast, islet] = [coast, islet].map(|row| row.get(x).copied().unwrap_or(far));
            let near = if at_sea {
                -coast.min(islet + 1.1 * scale * mottle[x])
            } else {
                coast
            };
            inland[x] = lerp(near, inland[x], ease(exact, rough, near.abs()));
        });
}

fn from_water(
    scale: f32,
    inland: &[f32],
    mut river: Vec<f32>,
    lake: &[f32],
    mottle: &[f32],
) -> Vec<f32> {
    river.resize(inland.len(), SHORE_REACH * scale + 1.0);
    for ((river, &inland), mottle) in river.iter_mut().zip(inland).zip(mottle) {
        let estuary =
            2.2 * ramp(26.0 * scale, 0.0, inland) * ramp(SHORE_REACH * scale, 3.0 * scale, *river);
        *river = inland.min(*river + (0.35 * mottle - estuary) * scale);
    }
    add_ponds(scale, &mut river, lake, mottle);
    river
}
