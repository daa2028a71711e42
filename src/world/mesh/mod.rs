//! A triangulation with a vertex for each province. Its links become the borders.

mod cells;
mod scatter;
mod shape;
mod triangulate;

pub(super) use cells::Cells;
pub(super) use scatter::{Scatter, random_point, spacing};

use crate::base::geometry::{Frame, Point};
use crate::world::mirror::twin;

/// The longest link that a flip may make, in spacings.
const LONGEST_LINK: f32 = 2.0;
/// The flattest triangle that a flip or a move may make; an equilateral one scores 1.
const FLATTEST: f32 = 0.42;
pub(super) const MOST_NEIGHBOURS: usize = 9;

/// The coordinates of a vertex that are held, because its province lies on a side that does not wrap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Rim {
    pub x: bool,
    pub y: bool,
}

impl Rim {
    pub(super) fn any(self) -> bool {
        self.x || self.y
    }

    /// What is left of a movement that must keep to the rim.
    fn along(self, step: Point) -> Point {
        Point::new(
            if self.x { 0.0 } else { step.x },
            if self.y { 0.0 } else { step.y },
        )
    }
}

#[derive(Clone, Debug)]
pub(super) struct Mesh {
    pub frame: Frame,
    /// The side of a square as large as a province whose size factor is 1, in pixels.
    pub spacing: f32,
    /// How large each province is to be.
    pub size_factor: Vec<f32>,
    /// Whether the vertices come in pairs, which a half turn exchanges.
    pub is_mirrored: bool,
    pub points: Vec<Point>,
    pub rims: Vec<Rim>,
    /// Each vertex's neighbours, anticlockwise: a closed ring, or on the rim an open fan.
    pub rings: Vec<Vec<usize>>,
}

/// Swaps one diagonal of a quadrilateral for the other.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flip {
    pub old: [usize; 2],
    /// The vertices to the left and to the right of the old link.
    pub new: [usize; 2],
}

impl Mesh {
    pub(super) fn len(&self) -> usize {
        self.points.len()
    }

    fn delta(&self, from: usize, to: usize) -> Point {
        self.frame.delta(self.points[from], self.points[to])
    }

    /// The far sides of the triangles round a vertex.
    pub(super) fn fan(&self, vertex: usize) -> impl Iterator<Item = (usize, usize)> {
        let ring = &self.rings[vertex];
        let triangles = ring.len() - usize::from(self.rims[vertex].any());
        (0..triangles).map(move |index| (ring[index], ring[(index + 1) % ring.len()]))
    }

    /// How many neighbours a vertex has in a regular mesh.
    pub(super) fn usual_degree(&self, vertex: usize) -> usize {
        match self.rims[vertex] {
            Rim { x: true, y: true } => 3,
            rim if rim.any() => 4,
            _ => 6,
        }
    }

    /// The flip of the link from `a` to `b`, if it leaves the mesh well shaped.
    pub(super) fn flip_of(&self, a: usize, b: usize) -> Option<Flip> {
        let (_, left) = self.fan(a).find(|&(first, _)| first == b)?;
        let (right, _) = self.fan(a).find(|&(_, second)| second == b)?;
        let can_lose = |vertex: usize| self.rings[vertex].len() > self.usual_degree(vertex) / 2 + 1;
        let can_gain = |vertex: usize| self.rings[vertex].len() < self.usual_degree(vertex) + 2;
        if !(can_lose(a) && can_lose(b) && can_gain(left) && can_gain(right))
            || self.rings[left].contains(&right)
        {
            return None;
        }
        let (to_b, to_left, to_right) =
            (self.delta(a, b), self.delta(a, left), self.delta(a, right));
        let diagonal = to_left - to_right;
        let size_factor = self.size_factor[left].midpoint(self.size_factor[right]);
        let sound = diagonal.length() < LONGEST_LINK * self.spacing * size_factor.sqrt()
            && self.is_direct(diagonal)
            && roundness(to_right, to_left) > FLATTEST
            && roundness(to_left - to_b, to_right - to_b) > FLATTEST;
        sound.then_some(Flip {
            old: [a, b],
            new: [left, right],
        })
    }

    /// Whether a link is clearly shorter than the way round the back of the map.
    fn is_direct(&self, link: Point) -> bool {
        let Frame { size, wrap } = self.frame;
        !(wrap.x() && link.x.abs() > 0.49 * size.width as f32
            || wrap.y() && link.y.abs() > 0.49 * size.height as f32)
    }

    pub(super) fn apply(&mut self, flip: Flip) {
        let ([a, b], [left, right]) = (flip.old, flip.new);
        self.rings[a].retain(|&vertex| vertex != b);
        self.rings[b].retain(|&vertex| vertex != a);
        for (vertex, after, gained) in [(left, a, right), (right, b, left)] {
            let ring = &mut self.rings[vertex];
            let place = ring
                .iter()
                .position(|&other| other == after)
                .map_or(0, |index| index + 1);
            ring.insert(place, gained);
        }
    }

    /// Moves a vertex towards the middle of its triangles, which evens out their areas, each divided by its size factor.
    pub(super) fn relax(&mut self, vertex: usize) {
        if self.is_mirrored && self.rings[vertex].contains(&twin(vertex)) {
            return;
        }
        let mut sides = [(Point::default(), Point::default()); MOST_NEIGHBOURS];
        let (mut count, mut pull, mut total) = (0, Point::default(), 0.0);
        for (a, b) in self.fan(vertex) {
            let (to_a, to_b) = (self.delta(vertex, a), self.delta(vertex, b));
            let size_factor = self.size_factor[vertex] + self.size_factor[a] + self.size_factor[b];
            let weight = to_a.cross(to_b) / (size_factor * size_factor);
            pull = pull + (to_a + to_b) * (weight / 3.0);
            total += weight;
            sides[count] = (to_a, to_b);
            count += 1;
        }
        let step = self.rims[vertex].along(pull * (1.0 / total));
        let sound = sides[..count].iter().all(|&(a, b)| {
            roundness(a - step, b - step) >= roundness(a, b).min(FLATTEST + 0.15)
                && self.is_direct(a - step)
                && self.is_direct(b - step)
        });
        if sound {
            self.points[vertex] = self.frame.inside(self.points[vertex] + step);
            if self.is_mirrored {
                self.points[twin(vertex)] = self.frame.turned(self.points[vertex]);
            }
        }
    }
}

/// The shape of the triangle with these two sides: 1 if equilateral, 0 if flat, and less if it runs clockwise.
fn roundness(a: Point, b: Point) -> f32 {
    let third = a - b;
    12f32.sqrt() * a.cross(b) / (a.dot(a) + b.dot(b) + third.dot(third))
}
