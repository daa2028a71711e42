//! The outlines of provinces, traced from their pixels.

use crate::base::geometry::{Pixel, Point, simplified};
use crate::base::runs::runs;
use crate::mapfile::picture::Owners;

/// A tolerance that is enough to turn a staircase of pixels into a slope.
const TOLERANCE: f32 = 1.1;
/// Specks with a shorter outline are left out.
const SHORTEST: usize = 12;

/// The rim of one piece of a province, or of a hole in it.
#[derive(Clone, Debug)]
pub(super) struct Ring {
    pub owner: u16,
    pub stretches: Vec<Stretch>,
}

/// The part of a ring that faces one neighbour.
#[derive(Clone, Debug)]
pub(super) struct Stretch {
    /// The neighbour; `None` along the picture's edge.
    pub beyond: Option<u16>,
    pub points: Vec<Point>,
}

impl Ring {
    /// The last point repeats the first.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        let onward = self
            .stretches
            .iter()
            .flat_map(|stretch| &stretch.points[1..]);
        self.stretches[0].points[..1].iter().chain(onward).copied()
    }
}

/// The rings of the provinces that are `wanted`.
pub(super) fn trace(owners: &Owners, wanted: impl Fn(u16) -> bool) -> Vec<Ring> {
    let width = owners.size.width as usize;
    let mut left_side_done = vec![false; owners.cells.len()];
    let mut rings = Vec::new();
    for (y, row) in owners.rows().enumerate() {
        for (owner, run) in runs(row) {
            if owner != 0 && wanted(owner) && !left_side_done[y * width + run.start] {
                let start = [run.start as i32, y as i32];
                rings.extend(follow(owners, start, &mut left_side_done));
            }
        }
    }
    rings
}

/// Walks anticlockwise round the pixels like `start`, beginning down its left side.
fn follow(owners: &Owners, start: [i32; 2], left_side_done: &mut [bool]) -> Option<Ring> {
    const DOWN: [i32; 2] = [0, -1];
    let size = owners.size;
    let owner_at = |[x, y]: [i32; 2]| {
        let (x, y) = (x as u32, y as u32);
        (x < size.width && y < size.height).then(|| owners.at(Pixel { y, x }))
    };
    let add = |a: [i32; 2], b: [i32; 2]| [a[0] + b[0], a[1] + b[1]];
    let owner = owner_at(start)?;
    let (mut pixel, mut heading, mut length) = (start, DOWN, 0);
    let mut stretches: Vec<Stretch> = Vec::new();
    while length == 0 || (pixel, heading) != (start, DOWN) {
        if heading == DOWN {
            left_side_done[pixel[1] as usize * size.width as usize + pixel[0] as usize] = true;
        }
        let outward = [heading[1], -heading[0]];
        let corner = |along: i32| {
            let at = |axis: usize| {
                (pixel[axis] + (1 + outward[axis] + along * heading[axis]) / 2) as f32
            };
            Point::new(at(0), at(1))
        };
        let beyond = owner_at(add(pixel, outward));
        match stretches.last_mut() {
            Some(stretch) if stretch.beyond == beyond => stretch.points.push(corner(1)),
            _ => stretches.push(Stretch {
                beyond,
                points: vec![corner(-1), corner(1)],
            }),
        }
        let ahead = add(pixel, heading);
        if owner_at(ahead) != Some(owner) {
            heading = [-outward[0], -outward[1]];
        } else if owner_at(add(ahead, outward)) == Some(owner) {
            (pixel, heading) = (add(ahead, outward), outward);
        } else {
            pixel = ahead;
        }
        length += 1;
    }
    for stretch in &mut stretches {
        stretch.points = simplified(&stretch.points, TOLERANCE);
    }
    (length >= SHORTEST).then_some(Ring { owner, stretches })
}

#[cfg(test)]
mod tests {
    use super::trace;
    use crate::base::geometry::{Grid, Point, Size};

    #[test]
    fn a_ring_knows_its_corners_and_its_neighbours() {
        let cells = (0..60).map(|at| if at % 10 < 4 { 1 } else { 2 }).collect();
        let owners = Grid {
            size: Size::new(10, 6),
            cells,
        };
        let rings = trace(&owners, |_| true);
        assert_eq!(
            rings.iter().map(|ring| ring.owner).collect::<Vec<_>>(),
            [1, 2]
        );
        let shared: Vec<_> = rings[0]
            .stretches
            .iter()
            .filter(|stretch| stretch.beyond == Some(2))
            .collect();
        assert_eq!(shared.len(), 1);
        assert_eq!(
            shared[0].points,
            [Point::new(4.0, 0.0), Point::new(4.0, 6.0)]
        );
        assert_eq!(rings[1].points().next(), rings[1].points().last());
    }
}
