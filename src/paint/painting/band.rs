//! What all seasons share about each pixel of a band. Distances are in pixels, negative inside.

use std::ops::Range;

use super::row::PixelRow;
use super::texture::Textures;
use super::{Scene, water};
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
        let (canvas, lines) = (scene.canvas, &scene.lines);
        let window = RowWindow {
            columns: canvas.plane.frame.size.width as usize,
            rows: rows.clone(),
            cell: Point::new(1.0, 1.0),
        };
        let distances = |strokes: &[Stroke], reach: f32| {
            let reach = reach * canvas.scale + 1.0;
            let mut rows = vec![vec![reach; window.columns]; rows.len()];
            window.lower_to_distance(strokes, canvas.plane.frame, reach, &mut rows);
            let mut rows = rows.into_iter();
            move || rows.next().unwrap_or_default()
        };
        let (waters, roadways) = (&lines.waters, &lines.roadways);
        let mut coast = distances(&waters.coasts, SHORE_REACH);
        let mut islet = distances(&waters.islets, SHORE_REACH);
        let mut river = distances(&waters.rivers, SHORE_REACH);
        let mut pond = distances(&waters.ponds, SHORE_REACH);
        let mut gorge = distances(&waters.gorges, SHORE_REACH);
        let mut road = distances(&roadways.roads, WAY_REACH);
        let mut trail = distances(&roadways.trails, WAY_REACH);
        let mut trail_dot = distances(&roadways.trail_dots, WAY_REACH);
        let mut ink = distances(&lines.frontier_ink, WAY_REACH);
        let mut frontier = distances(&lines.frontiers, FRONTIER_REACH);
        let mut textures = Textures::new(scene, rows.start);
        let mut roughly_inland = scene.seabed.inland.rows();
        let row = |y: usize| {
            let texture = textures.next_row();
            let mut inland = Vec::from_iter(roughly_inland.at(y as f32 + 0.5));
            sharpen_shores(scene, y, &mut inland, [&coast(), &islet()], &texture.mottle);
            let from_water = from_water(canvas.scale, &inland, river(), &pond(), &texture.mottle);
            let mut row = PixelRow {
                y: y as f32 + 0.5,
                wet: stretches(&from_water, |it| it < canvas.scale + 1.0),
                from_water,
                texture,
                inland,
                from_gorge: gorge(),
                from_frontier: frontier(),
                from_frontier_ink: ink(),
                from_road: road(),
                from_trail: trail(),
                from_trail_dot: trail_dot(),
            };
            water::cut_terraces(scene, &mut row);
            row
        };
        Self {
            rows: rows.clone().map(row).collect(),
            window,
        }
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
    let owners = &canvas.owners.cells[y * coast.len()..];
    let lesser = |(&a, &b): (&f32, &f32)| if a < b { a } else { b };
    let nearest = Vec::from_iter(coast.iter().zip(islet).map(lesser));
    let (exact, rough) = (0.5 * SHORE_REACH * scale, (SHORE_REACH - 1.0) * scale);
    below(&nearest, SHORE_REACH * scale).for_each(|(x, _)| {
        let at_sea = canvas.terrains[usize::from(owners[x]) - 1].is_sea();
        let near = if at_sea {
            -coast[x].min(islet[x] + 1.1 * scale * mottle[x])
        } else {
            coast[x]
        };
        inland[x] = lerp(near, inland[x], ease(exact, rough, near.abs()));
    });
}

fn from_water(
    scale: f32,
    inland: &[f32],
    mut river: Vec<f32>,
    pond: &[f32],
    mottle: &[f32],
) -> Vec<f32> {
    for (((river, &inland), pond), mottle) in river.iter_mut().zip(inland).zip(pond).zip(mottle) {
        let estuary =
            2.2 * ramp(26.0 * scale, 0.0, inland) * ramp(SHORE_REACH * scale, 3.0 * scale, *river);
        *river = inland
            .min(*river + (0.35 * mottle - estuary) * scale)
            .min(pond + 2.0 * scale * mottle);
    }
    river
}
