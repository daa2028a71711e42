//! Shores, rivers, ponds and gorges.

use std::f32::consts::FRAC_PI_4;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::Roadways;
use crate::base::geometry::Point;
use crate::base::rng::{Seed, Stream};
use crate::game::{Terrain, TerrainKind};
use crate::paint::Canvas;
use crate::paint::shape::{BorderFeature, Curve};
use crate::paint::tools::maths::{direction, left_of, lerp};
use crate::paint::tools::stroke::Stroke;
use crate::world::{CornerId, Edge, ProvinceId};

static COMPASS: LazyLock<[Point; 8]> =
    LazyLock::new(|| std::array::from_fn(|eighth| Point::heading(eighth as f32 * FRAC_PI_4)));

#[derive(Default)]
pub(crate) struct Waters {
    pub coasts: Vec<Stroke>,
    /// Islands that are too small to be taken for provinces.
    pub islets: Vec<Stroke>,
    pub rivers: Vec<Stroke>,
    /// The lakes of provinces that have fresh water and no river.
    pub lakes: Vec<Stroke>,
    pub gorges: Vec<Stroke>,
}

impl Waters {
    pub(super) fn new(canvas: &Canvas, roadways: &Roadways) -> Self {
        let mut placer = WaterPlacer::new(canvas, roadways, canvas.seed.child("waters"));
        let mut inflow = vec![0; canvas.plane.corners.len()];
        for flow in canvas.plane.edges.iter().filter_map(|edge| edge.flow) {
            inflow[flow.downstream.0] = flow.volume.max(inflow[flow.downstream.0]);
        }
        for (edge, curve) in canvas.borders() {
            match curve.feature {
                BorderFeature::Coast => placer.coast(curve),
                BorderFeature::River => placer.river(edge, curve, &inflow),
                BorderFeature::Open | BorderFeature::Range => {}
            }
        }
        for (index, province) in canvas.plane.provinces.iter().enumerate() {
            let has = |bits: Terrain| province.terrain.contains(bits);
            let is_its_river = |(edge, curve): (&Edge, &Curve)| {
                curve.feature == BorderFeature::River && edge.sides.contains(&ProvinceId(index))
            };
            match canvas.terrains[index] {
                TerrainKind::Sea | TerrainKind::DeepSea if has(Terrain::HIGHLAND) => {
                    placer.gorge(index)
                }
                TerrainKind::Sea
                | TerrainKind::DeepSea
                | TerrainKind::Wall
                | TerrainKind::Swamp => {}
                _ if has(Terrain::FRESH_WATER) && !canvas.borders().any(is_its_river) => {
                    placer.lake(index)
                }
                _ => {}
            }
        }
        placer.waters
    }
}

/// The pools of the swamps, which come and go with the terrain.
pub(crate) fn pools(canvas: &Canvas, roadways: &Roadways) -> Vec<Stroke> {
    let is_swamp = |&index: &usize| canvas.terrains[index] == TerrainKind::Swamp;
    let of_swamp = |index: usize| {
        let seed = canvas.seed.child("pools").nth(index as u64);
        WaterPlacer::new(canvas, roadways, seed).pools(index)
    };
    let swamps = (0..canvas.terrains.len()).into_par_iter().filter(is_swamp);
    swamps.flat_map_iter(of_swamp).collect()
}

struct WaterPlacer<'a> {
    canvas: &'a Canvas,
    roadways: &'a Roadways,
    stream: Stream,
    waters: Waters,
}

impl<'a> WaterPlacer<'a> {
    fn new(canvas: &'a Canvas, roadways: &'a Roadways, seed: Seed) -> Self {
        Self {
            canvas,
            roadways,
            stream: seed.stream(),
            waters: Waters::default(),
        }
    }

    /// A point up to `x` and `y` away, at the usual scale.
    fn near(&mut self, at: Point, x: f32, y: f32) -> Point {
        at + Point::new(self.stream.range(-x, x), self.stream.range(-y, y)) * self.canvas.scale
    }

    /// Whether a circle lies within a province, clear of its centre and of any road.
    fn has_room(&self, index: usize, at: Point, radius: f32) -> bool {
        let Canvas { plane, scale, .. } = self.canvas;
        let apart = |other: Point| plane.frame.distance(at, other) / scale;
        let is_inside = |&way: &Point| self.canvas.index_at(at + way * (radius * scale)) == index;
        COMPASS.iter().all(is_inside)
            && apart(plane.provinces[index].centre.middle()) > radius + 8.0
            && (self.roadways.roads.iter().chain(&self.roadways.trails))
                .all(|way| apart(way.from) > radius)
    }

    fn coast(&mut self, curve: &Curve) {
        self.waters.coasts.extend(curve.fine_strokes());
        let middle = self.near(curve.at(0.5), 26.0, 26.0);
        for size in [3.6, 2.2, 1.4, 1.0] {
            let at = self.near(middle, 14.0, 12.0);
            let index = self.canvas.index_at(at);
            if self.canvas.terrains[index].is_sea() && self.has_room(index, at, 2.0 * size + 5.0) {
                for share in [1.0, 0.75, 0.6, 0.5] {
                    let lobe = self.near(at, 1.4 * size, size);
                    let radius = (0.6 + 0.75 * size * share) * self.canvas.scale;
                    self.waters.islets.push(Stroke::new(at, lobe, radius));
                }
            }
        }
    }

    /// A river widens from what flows in at its head to what flows out at its foot.
    fn river(&mut self, edge: &Edge, curve: &Curve, inflow: &[u32]) {
        let radius =
            |volume: u32| (2.9 + 1.0 * (volume as f32).sqrt()).min(6.5) * self.canvas.scale;
        let at_end = |end: CornerId| match edge.flow {
            Some(flow) if flow.downstream == end => radius(flow.volume),
            Some(_) => radius(inflow[end.0]),
            None => radius(1),
        };
        let [first, last] = edge.ends.map(at_end);
        let river = Stroke::along(&curve.points, |share| lerp(first, last, share));
        self.waters.rivers.extend(river);
    }

    fn pools(&mut self, index: usize) -> Vec<Stroke> {
        let (scale, mut pools) = (self.canvas.scale, Vec::new());
        let spacing = Point::new(31.0, 18.0) * scale;
        for at in self.canvas.spread_over(index, spacing, &mut self.stream) {
            let radius = self.stream.range(2.2, 5.6);
            if self.stream.percent(80) && self.has_room(index, at, radius + 11.0) {
                for _ in 0..2 {
                    let middle = self.near(at, 6.0, 3.0);
                    let half_length = self.stream.range(2.0, 8.0) * scale;
                    let radius = radius * self.stream.range(0.6, 1.0) * scale;
                    pools.push(Stroke::level(middle, half_length, radius));
                }
            }
        }
        pools
    }

    fn lake(&mut self, index: usize) {
        let scale = self.canvas.scale;
        let spacing = Point::new(16.0, 16.0) * scale;
        let mut places = self.canvas.spread_over(index, spacing, &mut self.stream);
        self.stream.shuffle(&mut places);
        if let Some(&at) = places.iter().find(|&&at| self.has_room(index, at, 24.0)) {
            for x in [-10.0, -3.0, 3.0, 10.0f32] {
                let middle = self.near(at + Point::new(x * scale, 0.0), 1.0, 5.0);
                let radius = self.stream.range(6.5, 9.5) - 0.3 * x.abs();
                self.waters.lakes.push(Stroke::dot(middle, radius * scale));
            }
        }
    }

    /// A forked rift across the province.
    fn gorge(&mut self, index: usize) {
        let scale = self.canvas.scale;
        let centre = self.canvas.centre(index);
        let course = Point::heading(self.stream.range(-0.8, 0.8));
        for way in [course, course * -1.0] {
            let rift = self.crack(index, centre + left_of(course) * (24.0 * scale), way, 9);
            self.waters
                .gorges
                .extend(Stroke::along(&rift, |share| (6.5 - 6.3 * share) * scale));
            for (share, side) in [(0.2, 1.0), (0.5, -1.0)] {
                let root = rift[(rift.len() as f32 * share) as usize];
                let fork = self.crack(index, root, direction(left_of(way) * side + way), 4);
                self.waters
                    .gorges
                    .extend(Stroke::along(&fork, |share| (2.8 - 2.9 * share) * scale));
            }
        }
    }

    /// A jagged line that stops short of the province's border, in steps small enough to taper smoothly.
    fn crack(&mut self, index: usize, start: Point, way: Point, bends: usize) -> Vec<Point> {
        let stride = way * (2.0 * self.canvas.scale);
        let mut points = vec![start];
        for bend in 0..bends {
            let veer = self.stream.range(-0.3, 1.1) * if bend % 2 == 0 { 1.0 } else { -1.0 };
            let (from, step) = (points[points.len() - 1], stride + left_of(stride) * veer);
            if self.canvas.index_at(from + step * 8.0) == index {
                points.extend((1..=4).map(|count| from + step * count as f32));
            }
        }
        points
    }
}
