//! What all seasons share about each pixel of a band. Distances are in pixels, negative inside.

use std::ops::Range;

use super::Scene;
use crate::geometry::Point;
use crate::paint::tools::maths::{ease, lerp, ramp};
use crate::paint::tools::noise::Noise;
use crate::paint::tools::stroke::{Stroke, Window};

/// How far from a line its distance is needed, at the usual scale.
const SHORE_REACH: f32 = 9.0;
pub(super) const FRONTIER_REACH: f32 = 6.0;
pub(super) const WAY_REACH: f32 = 2.5;

pub(super) struct Row {
    pub y: f32,
    /// 0 on level, even ground.
    pub light: Vec<f32>,
    /// Noise a few pixels across.
    pub mottle: Vec<f32>,
    pub frost: Vec<f32>,
    /// From the sea.
    pub inland: Vec<f32>,
    /// From the sea, a river or a pond.
    pub from_water: Vec<f32>,
    pub from_gorge: Vec<f32>,
    pub from_frontier: Vec<f32>,
    pub from_dash: Vec<f32>,
    pub from_road: Vec<f32>,
    pub from_trail: Vec<f32>,
    pub from_trail_dot: Vec<f32>,
}

pub(super) struct Band {
    pub window: Window,
    pub rows: Vec<Row>,
}

impl Band {
    pub(super) fn new(scene: &Scene, rows: Range<usize>) -> Self {
        let Scene {
            canvas,
            landform,
            lines,
            ..
        } = scene;
        let (frame, scale) = (canvas.plane.frame, canvas.scale);
        let width = frame.size.width as usize;
        let window = Window {
            columns: width,
            rows: rows.clone(),
            cell: Point::new(1.0, 1.0),
        };
        let distance = |strokes: &[Stroke], reach: f32| {
            let reach = reach * scale + 1.0;
            let mut distances = vec![reach; width * rows.len()];
            window.lower_to_distance(strokes, frame, reach, &mut distances);
            distances
        };
        let from_coast = distance(&lines.waters.coasts, SHORE_REACH);
        let from_river = distance(&lines.waters.rivers, SHORE_REACH);
        let from_islet = distance(&lines.waters.islets, SHORE_REACH);
        let from_gorge = distance(&lines.waters.gorges, SHORE_REACH);
        let from_pond = distance(&lines.waters.ponds, SHORE_REACH);
        let from_frontier = distance(&lines.frontiers.whole, FRONTIER_REACH);
        let [from_dash, from_road, from_trail, from_trail_dot] = [
            &lines.frontiers.dashes,
            &lines.ways.roads,
            &lines.ways.trails,
            &lines.ways.trail_dots,
        ]
        .map(|strokes| distance(strokes, WAY_REACH));

        let [folds, mottles, grains] = [("folds", 17.0), ("mottle", 7.5), ("grain", 2.7)]
            .map(|(label, wavelength)| canvas.noise(label, wavelength));
        let noise_row = |noise: &Noise, y: f32| {
            let mut values = vec![0.0; width];
            noise.row(y, &mut values);
            values
        };
        let texture = |y: f32| {
            let (mut bumps, mottle) = (noise_row(&folds, y), noise_row(&mottles, y));
            for (bump, mottle) in bumps.iter_mut().zip(&mottle) {
                *bump = (0.2 * mottle + (*bump * *bump + 0.03).sqrt()) * scale;
            }
            (bumps, mottle)
        };
        let mut below = texture(rows.start as f32 - 0.5).0;
        let row = |(index, y): (usize, usize)| {
            let span = index * width..(index + 1) * width;
            let owners = &canvas.owners.cells[y * width..][..width];
            let y = y as f32 + 0.5;
            let (bumps, mottle) = texture(y);
            let (ruggedness, grain) = (landform.ruggedness.row(y), noise_row(&grains, y));
            let mut light = scene.light.row(y);
            for x in 0..width {
                let east = bumps[if x + 1 < width { x + 1 } else { 0 }];
                let slope = 0.8 * (east - bumps[x]) + 0.6 * (below[x] - bumps[x]);
                let shading = light[x] + slope * (0.07 + 0.6 * ruggedness[x]) + 0.005 * grain[x];
                // Watercolour dries with an edge, which keeps soft slopes from looking out of focus.
                let edges = 0.035
                    * (ramp(0.026, 0.038, shading)
                        - ramp(-0.022, -0.034, shading)
                        - ramp(-0.085, -0.1, shading));
                light[x] = 0.72 * shading + edges + 0.009 * mottle[x] + 0.016 * grain[x];
            }
            below = bumps;

            let mut inland = scene.seabed.inland.row(y);
            let (coasts, islets) = (&from_coast[span.clone()], &from_islet[span.clone()]);
            for x in (0..width).filter(|&x| coasts[x].min(islets[x]) < SHORE_REACH * scale) {
                let at_sea = canvas.covers[usize::from(owners[x]) - 1].is_sea();
                let near = if at_sea {
                    -coasts[x].min(islets[x] + 1.1 * scale * mottle[x])
                } else {
                    coasts[x]
                };
                let far = ease(
                    0.5 * SHORE_REACH * scale,
                    (SHORE_REACH - 1.0) * scale,
                    near.abs(),
                );
                inland[x] = lerp(near, inland[x], far);
            }
            let (rivers, ponds) = (&from_river[span.clone()], &from_pond[span.clone()]);
            let from_water = (0..width).map(|x| {
                let estuary = 2.2
                    * scale
                    * ramp(26.0 * scale, 0.0, inland[x])
                    * ramp(SHORE_REACH * scale, 3.0 * scale, rivers[x]);
                let river = rivers[x] + 0.35 * scale * mottle[x] - estuary;
                inland[x].min(river).min(ponds[x] + 2.0 * scale * mottle[x])
            });
            Row {
                y,
                from_water: from_water.collect(),
                light,
                mottle,
                frost: scene.frost.row(y),
                inland,
                from_gorge: from_gorge[span.clone()].to_vec(),
                from_frontier: from_frontier[span.clone()].to_vec(),
                from_dash: from_dash[span.clone()].to_vec(),
                from_road: from_road[span.clone()].to_vec(),
                from_trail: from_trail[span.clone()].to_vec(),
                from_trail_dot: from_trail_dot[span].to_vec(),
            }
        };
        Self {
            rows: rows.clone().enumerate().map(row).collect(),
            window,
        }
    }
}
