//! Scatters the vertices of a mesh evenly, but in no order.

use std::f32::consts::TAU;

use super::{Mesh, Rim, triangulate};
use crate::base::geometry::{Frame, Point, Size};
use crate::base::rng::Stream;
use crate::world::mirror::{per_choice, twin};

/// How far the rim's vertices lie inside the frame, in spacings.
const RIM_DEPTH: f32 = 0.42;
/// How far all other vertices lie inside the frame.
const INNER_DEPTH: f32 = 1.1;
const CANDIDATES: usize = 14;

/// The side of a square as large as the mean province.
pub(in crate::world) fn spacing(frame: Frame, provinces: usize) -> f32 {
    (frame.size.area() as f32 / provinces as f32).sqrt()
}

pub(in crate::world) fn random_point(frame: Frame, random: &mut Stream) -> Point {
    Point::new(
        random.unit() * frame.size.width as f32,
        random.unit() * frame.size.height as f32,
    )
}

/// What a mesh is to be like.
#[derive(Clone, Copy)]
pub(in crate::world) struct Scatter<'a> {
    pub frame: Frame,
    pub count: usize,
    pub spacing: f32,
    /// How large a province there is to be, and the most that this is anywhere.
    pub size_factor: &'a dyn Fn(Point) -> f32,
    pub max_size_factor: f32,
    pub is_mirrored: bool,
}

impl Scatter<'_> {
    /// A mesh whose first vertices lie at or near `homes`, off the rim, each with about `ring` neighbours.
    /// `None` if the points happen not to make a sound one.
    pub(in crate::world) fn mesh_around(
        self,
        homes: &[Point],
        ring: usize,
        random: &mut Stream,
    ) -> Option<Mesh> {
        let (frame, count, is_mirrored) = (self.frame, self.count, self.is_mirrored);
        let pair = per_choice(is_mirrored);
        let mut cloud = PointCloud::new(self);
        for &home in homes.iter().step_by(pair) {
            cloud.add(cloud.inland(home, INNER_DEPTH + 0.2), Rim::default());
        }
        cloud.line_rim(random);
        for home in (0..homes.len()).step_by(pair) {
            let turn = random.range(0.0, TAU);
            for index in 0..ring {
                let angle = turn + TAU * (index as f32 + random.range(-0.12, 0.12)) / ring as f32;
                let reach = cloud.width(cloud.points[home]) * (0.45 + 0.09 * ring as f32);
                let point = frame.inside(cloud.points[home] + Point::heading(angle) * reach);
                let fits = cloud.inland(point, INNER_DEPTH) == point && cloud.gap(point) > 0.5;
                if fits && cloud.points.len() < count {
                    cloud.add(point, Rim::default());
                }
            }
        }
        while cloud.points.len() < count {
            let candidates =
                (0..CANDIDATES).map(|_| cloud.inland(random_point(frame, random), INNER_DEPTH));
            let (_, point) = candidates
                .map(|point| (cloud.gap(point), point))
                .max_by(|(a, _), (b, _)| a.total_cmp(b))?;
            cloud.add(point, Rim::default());
        }
        if cloud.points.len() > count {
            return None;
        }
        for _ in 0..8 {
            cloud.repel(homes.len());
        }
        let widest = self.spacing * self.max_size_factor.sqrt();
        let rings = triangulate::rings(frame, widest, &cloud.points, &cloud.rims)?;
        let mesh = Mesh {
            frame,
            spacing: self.spacing,
            is_mirrored,
            size_factor: cloud.points.iter().copied().map(self.size_factor).collect(),
            points: cloud.points,
            rims: cloud.rims,
            rings,
        };
        let direct = |a: usize| {
            mesh.fan(a).all(|(b, c)| {
                let (to_b, to_c) = (mesh.delta(a, b), mesh.delta(a, c));
                to_b.cross(to_c) > 0.0 && mesh.is_direct(to_b - to_c)
            })
        };
        let is_like_twin = |a: usize| {
            mesh.rings[a]
                .iter()
                .all(|&b| mesh.rings[twin(a)].contains(&twin(b)))
        };
        (0..count)
            .all(|it| direct(it) && (!is_mirrored || is_like_twin(it)))
            .then_some(mesh)
    }
}

/// Points, filed in buckets so that the near ones are quickly found.
struct PointCloud<'a> {
    scatter: Scatter<'a>,
    points: Vec<Point>,
    rims: Vec<Rim>,
    columns: usize,
    rows: usize,
    buckets: Vec<Vec<usize>>,
}

impl<'a> PointCloud<'a> {
    fn new(scatter: Scatter<'a>) -> Self {
        let bucket_side = 1.3 * scatter.spacing * scatter.max_size_factor.sqrt();
        let across = |length: u32| ((length as f32 / bucket_side) as usize).max(3);
        let Size { width, height } = scatter.frame.size;
        let (columns, rows) = (across(width), across(height));
        let buckets = vec![Vec::new(); columns * rows];
        Self {
            scatter,
            points: Vec::new(),
            rims: Vec::new(),
            columns,
            rows,
            buckets,
        }
    }

    fn bucket(&self, point: Point, east: usize, north: usize) -> usize {
        let column =
            (point.x / self.scatter.frame.size.width as f32 * self.columns as f32) as usize;
        let row = (point.y / self.scatter.frame.size.height as f32 * self.rows as f32) as usize;
        (row + north) % self.rows * self.columns + (column + east) % self.columns
    }

    /// Adds a point, and its twin in a mirrored world.
    fn add(&mut self, point: Point, rim: Rim) {
        for point in [point].into_iter().chain(self.twin(point)) {
            let bucket = self.bucket(point, 0, 0);
            self.buckets[bucket].push(self.points.len());
            self.points.push(point);
            self.rims.push(rim);
        }
    }

    fn twin(&self, point: Point) -> Option<Point> {
        self.scatter
            .is_mirrored
            .then(|| self.scatter.frame.turned(point))
    }

    /// The width of a province at `point`.
    fn width(&self, point: Point) -> f32 {
        self.scatter.spacing * (self.scatter.size_factor)(point).sqrt()
    }

    /// The ways to `point` from the points round it.
    fn near(&self, point: Point) -> impl Iterator<Item = Point> {
        (0..9)
            .flat_map(move |index| {
                let (east, north) = (self.columns - 1 + index % 3, self.rows - 1 + index / 3);
                &self.buckets[self.bucket(point, east, north)]
            })
            .map(move |&other| self.scatter.frame.delta(self.points[other], point))
    }

    /// The distance to the nearest point, in provinces.
    fn gap(&self, point: Point) -> f32 {
        let to_twin = self
            .twin(point)
            .map(|it| self.scatter.frame.delta(it, point));
        let gaps = self.near(point).chain(to_twin).map(Point::length);
        (gaps.fold(f32::MAX, f32::min) / self.width(point)).min(2.0)
    }

    /// The nearest point that is `depth` spacings from any side that does not wrap.
    fn inland(&self, point: Point, depth: f32) -> Point {
        let Frame { size, wrap } = self.scatter.frame;
        let margin = depth * self.scatter.spacing;
        let held = |value: f32, length: u32, wraps: bool| {
            if wraps {
                value
            } else {
                value.min(length as f32 - margin).max(margin)
            }
        };
        Point::new(
            held(point.x, size.width, wrap.x()),
            held(point.y, size.height, wrap.y()),
        )
    }

    /// Puts a straight line of points along each side that does not wrap, so that those are the mesh's hull.
    fn line_rim(&mut self, random: &mut Stream) {
        let Frame { size, wrap } = self.scatter.frame;
        let (width, height) = (size.width as f32, size.height as f32);
        let depth = RIM_DEPTH * self.scatter.spacing;
        let (columns, rows) = ([depth, width - depth], [depth, height - depth]);
        // A mirror adds the second side along with the first.
        let sides = 2 - usize::from(self.scatter.is_mirrored);
        for y in rows.into_iter().take(sides).filter(|_| !wrap.y()) {
            for x in self.rim_positions(width, wrap.x(), |x| Point::new(x, y), random) {
                self.add(Point::new(x, y), Rim { x: false, y: true });
            }
        }
        for x in columns.into_iter().take(sides).filter(|_| !wrap.x()) {
            for y in self.rim_positions(height, wrap.y(), |y| Point::new(x, y), random) {
                self.add(Point::new(x, y), Rim { x: true, y: false });
            }
            for y in rows.into_iter().filter(|_| !wrap.y()) {
                self.add(Point::new(x, y), Rim { x: true, y: true });
            }
        }
    }

    /// Places along one side, its corners excepted.
    fn rim_positions(
        &self,
        length: f32,
        wraps: bool,
        point: impl Fn(f32) -> Point,
        random: &mut Stream,
    ) -> Vec<f32> {
        let width = (0..8)
            .map(|it| self.width(point((it as f32 + 0.5) / 8.0 * length)))
            .sum::<f32>()
            / 8.0;
        let first = if wraps {
            random.range(0.0, length)
        } else {
            RIM_DEPTH * self.scatter.spacing
        };
        let span = if wraps { length } else { length - 2.0 * first };
        let gaps = (span / (1.15 * width) + random.unit()) as usize;
        let gaps = gaps.max(if wraps { 4 } else { 2 });
        (usize::from(!wraps)..gaps)
            .map(|index| {
                (first + span * (index as f32 + random.range(-0.2, 0.2)) / gaps as f32)
                    .rem_euclid(length)
            })
            .collect()
    }

    /// Pushes close points apart, but for the first `fixed` and the rim.
    fn repel(&mut self, fixed: usize) {
        for index in (fixed..self.points.len()).step_by(per_choice(self.scatter.is_mirrored)) {
            if self.rims[index].any() {
                continue;
            }
            let point = self.points[index];
            let reach = 1.2 * self.width(point);
            let push = self
                .near(point)
                .fold(Point::default(), |push, away| match away.length() {
                    gap if gap > 0.0 && gap < reach => push + away * (0.3 * (reach - gap) / gap),
                    _ => push,
                });
            let moved = self.inland(self.scatter.frame.inside(point + push), INNER_DEPTH);
            for (index, moved) in (index..).zip([moved].into_iter().chain(self.twin(moved))) {
                let from = self.bucket(self.points[index], 0, 0);
                let to = self.bucket(moved, 0, 0);
                self.buckets[from].retain(|&other| other != index);
                self.buckets[to].push(index);
                self.points[index] = moved;
            }
        }
    }
}
