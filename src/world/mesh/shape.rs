//! Nudges corners until provinces differ in shape and size, while every border stays long enough to see.

use super::{Cells, MOST_NEIGHBOURS};
use crate::base::geometry::Point;
use crate::base::rng::Stream;

const PASSES: usize = 10;
const MOST_PASSES: usize = 120;
/// After twice the usual passes, this is the cost of missing what is required, which outweighs all that the neighbours want.
const UNSOUND: f32 = 100.0;
/// A change for the worse by less than this is kept, which stops the cells from settling into a honeycomb.
const TOLERANCE: f32 = 0.012;

/// What is asked of an outline, in spacings.
#[derive(Clone, Copy)]
struct OutlineLimits {
    edge: f32,
    /// The distance from the centre to the line of any edge. A positive one also keeps the outline simple.
    clearance: f32,
    /// The cosine of the sharpest turn, outwards and inwards.
    turns: [f32; 2],
    /// Armies need room to stand.
    area: f32,
}

const WANTED: OutlineLimits = OutlineLimits {
    edge: 0.34,
    clearance: 0.31,
    turns: [-0.2, 0.9],
    area: 0.8,
};
const REQUIRED: OutlineLimits = OutlineLimits {
    edge: 0.26,
    clearance: 0.22,
    turns: [-0.7, 0.4],
    area: 0.6,
};
/// What the later passes go on mending.
const MENDED: OutlineLimits = OutlineLimits {
    area: 0.75,
    ..REQUIRED
};

struct CellOutline {
    corners: [Point; MOST_NEIGHBOURS + 2],
    len: usize,
}

impl CellOutline {
    /// Each corner with the one before it and the one after.
    fn bends(&self) -> impl Iterator<Item = [Point; 3]> {
        let corners = &self.corners[..self.len];
        let (mut before, mut here) = (corners[self.len - 2], corners[self.len - 1]);
        corners.iter().map(move |&after| {
            let bend = [before, here, after];
            (before, here) = (here, after);
            bend
        })
    }

    fn area(&self) -> f32 {
        self.bends().map(|[_, a, b]| a.cross(b) / 2.0).sum()
    }

    fn centroid(&self) -> Point {
        let moment = self.bends().fold(Point::default(), |sum, [_, a, b]| {
            sum + (a + b) * a.cross(b)
        });
        moment * (1.0 / (6.0 * self.area()))
    }

    fn shortfall(&self, limits: OutlineLimits) -> f32 {
        let of_bend = |[before, here, after]: [Point; 3]| {
            let (inward, onward) = (here - before, after - here);
            let length = onward.length().max(1e-3);
            let cosine = inward.dot(onward) / (length * inward.length().max(1e-3));
            let sharpest = limits.turns[usize::from(inward.cross(onward) < 0.0)];
            (limits.edge - length).max(0.0)
                + (limits.clearance - here.cross(after) / length).max(0.0)
                + 0.2 * (sharpest - cosine).max(0.0)
        };
        self.bends().map(of_bend).sum::<f32>() + 0.5 * (limits.area - self.area()).max(0.0)
    }
}

impl Cells {
    /// Draws each cell's area towards its `size_factor`, of which only the proportions matter.
    pub(in crate::world) fn shape(&mut self, size_factor: &[f32], random: &mut Stream) {
        let scale = self.frame.size.area() as f32
            / (self.spacing * self.spacing)
            / size_factor.iter().sum::<f32>();
        let cost_when = |is_urgent: bool, cells: &Self, cell: usize| {
            let outline = cells.outline(cell);
            let misfit = outline.area() / (size_factor[cell] * scale) - 1.0;
            let unsound = if is_urgent {
                UNSOUND * outline.shortfall(REQUIRED)
            } else {
                0.0
            };
            misfit * misfit + 8.0 * outline.shortfall(WANTED) + unsound
        };
        for pass in 0..MOST_PASSES {
            let cost = |cells: &Self, cell| cost_when(pass >= 2 * PASSES, cells, cell);
            self.recentre();
            // The later passes only mend what is still unsound.
            let open: Vec<bool> = (0..size_factor.len())
                .map(|cell| pass < PASSES || self.outline(cell).shortfall(MENDED) > 0.0)
                .collect();
            if !open.contains(&true) {
                break;
            }
            let mut costs = vec![None; size_factor.len()];
            for index in 0..self.loose_corners.len() {
                if self.loose_corners[index]
                    .cells
                    .iter()
                    .any(|&cell| open[cell])
                {
                    let step = Point::new(random.range(-0.17, 0.17), random.range(-0.17, 0.17));
                    self.try_step(index, step * self.spacing, &mut costs, cost);
                }
            }
        }
    }

    fn try_step(
        &mut self,
        index: usize,
        step: Point,
        costs: &mut [Option<f32>],
        cost: impl Fn(&Self, usize) -> f32,
    ) {
        for &cell in &self.loose_corners[index].cells {
            costs[cell].get_or_insert_with(|| cost(self, cell));
        }
        let before = self.loose_corners[index].at;
        self.loose_corners[index].at = self
            .frame
            .inside(before + self.loose_corners[index].rim.along(step));
        let (mut fresh, mut rise) = ([0.0; 3], 0.0);
        for (slot, &cell) in fresh.iter_mut().zip(&self.loose_corners[index].cells) {
            *slot = cost(self, cell);
            rise += *slot - costs[cell].unwrap_or_default();
        }
        if rise < TOLERANCE {
            for (cost, &cell) in fresh.into_iter().zip(&self.loose_corners[index].cells) {
                costs[cell] = Some(cost);
            }
        } else {
            self.loose_corners[index].at = before;
        }
    }

    fn recentre(&mut self) {
        for cell in 0..self.centres.len() {
            let centroid = self.outline(cell).centroid() * self.spacing;
            self.centres[cell] = self.frame.inside(self.centres[cell] + centroid);
        }
    }

    /// A cell's outline, in spacings from its centre.
    fn outline(&self, cell: usize) -> CellOutline {
        let mut outline = CellOutline {
            corners: Default::default(),
            len: self.outlines[cell].len(),
        };
        for (corner, &loose) in outline.corners.iter_mut().zip(&self.outlines[cell]) {
            *corner = self
                .frame
                .delta(self.centres[cell], self.loose_corners[loose].at)
                * (1.0 / self.spacing);
        }
        outline
    }

    pub(in crate::world) fn all_sound(&self) -> bool {
        (0..self.centres.len()).all(|cell| self.outline(cell).shortfall(REQUIRED) == 0.0)
    }
}
