//! Lays out a patchwork of fields, with hedgerow trees and hamlets.

use super::province::ProvinceScenery;
use crate::base::geometry::{Frame, Point};
use crate::paint::sprites::Motif;
use crate::paint::tools::maths::{appearances, between, left_of};

/// The side of a block of fields, in pixels at the usual scale.
const BLOCK: f32 = 27.0;
/// Fields are seen at a slant, like the trees.
const FORESHORTENING: f32 = 0.72;

/// Four corners, anticlockwise.
type Quad = [Point; 4];

/// One field. Its furrows run parallel to its first side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plot {
    pub corners: Quad,
    /// The kind of crop, from 0 to 1.
    pub crop: f32,
    pub furrowed: bool,
    /// The index of the province whose climate colours it.
    pub province: usize,
}

impl Plot {
    pub(super) fn across_seams(&self, frame: Frame) -> impl Iterator<Item = Self> + use<> {
        let plot = *self;
        let first = plot.corners[0];
        let reach = plot
            .corners
            .iter()
            .map(|&corner| (corner - first).length())
            .fold(0.0, f32::max);
        appearances(frame, first, reach + 4.0).map(move |copy| Self {
            corners: plot.corners.map(|corner| corner - first + copy),
            ..plot
        })
    }
}

pub(super) fn lay_out(scenery: &mut ProvinceScenery) -> Vec<Plot> {
    let mut plots = Vec::new();
    for mut block in blocks(scenery) {
        if scenery.stream.percent(50) {
            block = turn(block);
        }
        for strip in strips(block, 1 + scenery.stream.below(3)) {
            let pieces = if is_free(scenery, strip) {
                vec![strip]
            } else {
                strips(turn(strip), 2)
            };
            for corners in pieces {
                if is_free(scenery, corners) {
                    plots.push(Plot {
                        corners,
                        crop: scenery.stream.unit(),
                        furrowed: scenery.stream.percent(65),
                        province: scenery.index,
                    });
                }
            }
        }
        plant_hedgerow(scenery, block);
    }
    build_hamlets(scenery);
    plots
}

fn plant_hedgerow(scenery: &mut ProvinceScenery, block: Quad) {
    let tree = match scenery.stream.below(9) {
        0 | 1 => Motif::Bush,
        2 if scenery.conditions.heat > 0.5 => Motif::Palm,
        2 if scenery.conditions.cold > 0.5 => Motif::Conifer,
        2 => Motif::Poplar,
        _ => return,
    };
    for step in 0..=scenery.stream.below(3) {
        scenery.plant(tree, between(block[0], block[1], step as f32 * 0.24));
    }
}

fn build_hamlets(scenery: &mut ProvinceScenery) {
    let canvas = scenery.space.canvas;
    let spacing = Point::new(44.0, 36.0) * canvas.scale;
    let mut sites = canvas.spread_over(scenery.index, spacing, &mut scenery.stream);
    scenery.stream.shuffle(&mut sites);
    sites.retain(|&site| scenery.space.fits(Motif::Hill, site));
    for &site in sites.iter().take(2) {
        let cottages = [(0.0, 0.0), (11.0, 4.0), (-7.0, 6.5), (6.0, -6.0)];
        for &(x, y) in &cottages[..2 + scenery.stream.below(3)] {
            scenery.plant(Motif::Cottage, site + Point::new(x, y) * canvas.scale);
        }
    }
}

/// A bent and uneven grid over the whole province.
fn blocks(scenery: &mut ProvinceScenery) -> Vec<Quad> {
    let (canvas, stream) = (scenery.space.canvas, &mut scenery.stream);
    let [low, high] = canvas.bounds(scenery.index);
    let (middle, side) = (between(low, high, 0.5), BLOCK * canvas.scale);
    let half = ((high - low).length() / side * 0.55) as usize + 1;
    let along = Point::heading(stream.range(0.25, 1.3));
    let sway = [stream.range(0.0, 6.0), stream.range(0.0, 6.0)];
    let count = 2 * half + 1;
    let knots: Vec<Point> = (0..count * count)
        .map(|index| {
            let [u, v] = [index % count, index / count].map(|step| step as f32 - half as f32);
            let mut bent = |step: f32, other: f32, phase: f32| {
                side * (step + 0.42 * libm::sinf(other * 0.75 + phase) + stream.range(-0.14, 0.14))
            };
            let offset = along * bent(u, v, sway[0]) + left_of(along) * bent(v, u, sway[1]);
            middle + Point::new(offset.x, offset.y * FORESHORTENING)
        })
        .collect();
    (0..count * (count - 1))
        .filter(|index| index % count < count - 1)
        .map(|index| [index, index + 1, index + count + 1, index + count].map(|knot| knots[knot]))
        .collect()
}

fn turn([a, b, c, d]: Quad) -> Quad {
    [b, c, d, a]
}

fn strips([a, b, c, d]: Quad, count: usize) -> Vec<Quad> {
    let strip = |index: usize| {
        let [from, to] = [index, index + 1].map(|cut| cut as f32 / count as f32);
        [
            between(a, d, from),
            between(b, c, from),
            between(b, c, to),
            between(a, d, to),
        ]
    };
    (0..count).map(strip).collect()
}

/// Roads may cross a field, since they are drawn over it.
fn is_free(scenery: &ProvinceScenery, quad: Quad) -> bool {
    let space = scenery.space;
    let middle = between(quad[0], quad[2], 0.5);
    quad.into_iter().chain([middle]).all(|at| {
        space.canvas.index_at(at) == scenery.index
            && space.to_border(at) > 3.5
            && space.to_range(at) > 14.0
            && space.to_pond(at) > 2.0
            && space.to_kept_clear(at) > -4.0
    })
}
