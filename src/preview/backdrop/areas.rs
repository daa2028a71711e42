//! Areas from centres, and centres from areas.

use rayon::prelude::*;

use crate::base::geometry::{Frame, Grid, Pixel, Point};
use crate::base::runs::runs;
use crate::mapfile::picture::Owners;

const TILE: u32 = 32;

/// Gives each pixel to the nearest centre within `reach`.
pub(super) fn nearest_centre(frame: Frame, centres: &[Point], reach: f32) -> Owners {
    let width = frame.size.width;
    let mut owners = Grid::filled(frame.size, 0);
    let bands = owners.cells.par_chunks_mut((TILE * width) as usize);
    bands.enumerate().for_each(|(band, cells)| {
        let bottom = band as u32 * TILE;
        for left in (0..width).step_by(TILE as usize) {
            let middle = Pixel::new(left + TILE / 2, bottom + TILE / 2).middle();
            let rivals = centres_near(frame, centres, middle);
            for (row, y) in cells.chunks_mut(width as usize).zip(bottom..) {
                for x in left..width.min(left + TILE) {
                    let here = Pixel { y, x }.middle();
                    let mut least = reach * reach;
                    for &(centre, owner) in &rivals {
                        let squared = (centre - here).dot(centre - here);
                        if squared < least {
                            (least, row[x as usize]) = (squared, owner);
                        }
                    }
                }
            }
        }
    });
    owners
}

/// The centres that may be nearest to some pixel of a tile, each moved to the tile's side of any seam.
fn centres_near(frame: Frame, centres: &[Point], middle: Point) -> Vec<(Point, u16)> {
    let offsets = Vec::from_iter(centres.iter().map(|&centre| frame.delta(middle, centre)));
    let nearest = (offsets.iter()).fold(f32::MAX, |least, it| least.min(it.length()));
    offsets
        .into_iter()
        .zip(1..=u16::MAX)
        .filter(|(offset, _)| offset.length() <= nearest + 1.5 * TILE as f32)
        .map(|(offset, owner)| (middle + offset, owner))
        .collect()
}

/// The pixel of each province that is furthest from its borders and from the picture's edges.
/// The territories' quicker depths will not do, as they stop at 127 pixels and pass over the edges.
pub(super) fn innermost(owners: &Owners, provinces: usize) -> Vec<Option<Point>> {
    let (width, cells) = (owners.size.width as usize, &owners.cells);
    let depths = depths(owners);
    let mut deepest: Vec<Option<usize>> = vec![None; provinces + 1];
    for (at, &owner) in cells.iter().enumerate() {
        if let Some(best) = deepest.get_mut(usize::from(owner))
            && best.is_none_or(|best| depths[at] > depths[best])
        {
            *best = Some(at);
        }
    }
    let middle = |at: usize| Pixel::new((at % width) as u32, (at / width) as u32).middle();
    deepest[1..].iter().map(|at| at.map(middle)).collect()
}

/// Each pixel's distance from a border or an edge, by two sweeps in which a step costs 2 and a diagonal step 3.
fn depths(owners: &Owners) -> Vec<u16> {
    let (width, height) = (owners.size.width as usize, owners.size.height as usize);
    let mut depths = vec![0u16; owners.cells.len()];
    if width < 3 || height < 3 {
        return depths;
    }
    let through = |is_same: bool, depth: u16, cost| u16::from(is_same) * depth.saturating_add(cost);
    let up = (1..height - 1).map(|y| (y, y - 1));
    for (y, before) in up.chain((1..height - 1).rev().map(|y| (y, y + 1))) {
        let [here, there] = [y, before].map(|it| it * width..(it + 1) * width);
        let (own, others) = (&owners.cells[here.clone()], &owners.cells[there.clone()]);
        let [row, done] = depths.get_disjoint_mut([here, there]).expect("two rows");
        if before < y {
            row[1..width - 1].fill(u16::MAX);
        }
        // These steps do not depend on each other, so many are taken at once.
        for (shift, cost) in [(0, 3), (1, 2), (2, 3)] {
            let inner = row[1..width - 1].iter_mut().zip(&own[1..]);
            for ((depth, own), (other, &theirs)) in
                inner.zip(others[shift..].iter().zip(&done[shift..]))
            {
                *depth = through(own == other, theirs, cost).min(*depth);
            }
        }
        let step = |last: u16, (x, from): (usize, usize)| {
            row[x] = through(own[x] == own[from], last, 2).min(row[x]);
            row[x]
        };
        match before < y {
            true => (1..width - 1).map(|x| (x, x - 1)).fold(0, step),
            false => (1..width - 1).rev().map(|x| (x, x + 1)).fold(0, step),
        };
    }
    depths
}

/// The side of a square as large as the mean of the provinces that have a centre.
pub(super) fn spacing(owners: &Owners, centres: &[Option<Point>]) -> f32 {
    let counts = |owner: u16| {
        centres
            .get(usize::from(owner).wrapping_sub(1))
            .is_some_and(Option::is_some)
    };
    let counted = runs(&owners.cells).filter(|&(owner, _)| counts(owner));
    let area: usize = counted.map(|(_, run)| run.len()).sum();
    (area.max(1) as f32 / centres.iter().flatten().count().max(1) as f32).sqrt()
}

#[cfg(test)]
mod tests {
    use super::{innermost, nearest_centre};
    use crate::base::geometry::{Frame, Pixel, Point, Size, Wrap};

    #[test]
    fn areas_reach_across_the_seam_and_centres_avoid_it() {
        let frame = Frame {
            size: Size::new(300, 101),
            wrap: Wrap::X,
        };
        let owners = nearest_centre(
            frame,
            &[Point::new(20.0, 50.0), Point::new(180.0, 50.0)],
            f32::MAX,
        );
        assert_eq!(
            [5, 110, 240, 290].map(|x| owners.at(Pixel { y: 9, x })),
            [1, 2, 2, 1]
        );
        let centres = innermost(&owners, 3);
        assert!(
            (centres[0].unwrap() - Point::new(50.0, 50.0)).length() < 2.0,
            "{centres:?}"
        );
        assert_eq!(centres[2], None);
    }
}
