use std::collections::BTreeSet;

use super::{WRAPS, planes};
use crate::base::geometry::{Frame, Pixel, Size, Wrap};
use crate::base::rng::Seed;
use crate::paint::Canvas;
use crate::world::Plane;

/// Floods each province from its centre, pixel by pixel, sharing nothing with the code under test.
fn assert_true_to_graph(plane: &Plane, seed: u64) {
    let canvas = Canvas::new(plane, Seed(seed));
    let (owners, Frame { size, wrap }) = (&canvas.owners.cells, plane.frame);
    let context = format!("seed {seed}, {size:?}, {wrap:?}");
    let (width, height) = (size.width as usize, size.height as usize);
    let mut reached = vec![false; owners.len()];
    let mut touching = BTreeSet::new();
    for (owner, province) in (1..).zip(&plane.provinces) {
        assert_eq!(canvas.owners.at(province.centre), owner, "{context}");
        let mut open = vec![(province.centre.x as usize, province.centre.y as usize)];
        while let Some((x, y)) = open.pop() {
            let other = owners[y * width + x];
            if other != owner {
                touching.insert((owner.min(other), owner.max(other)));
            } else if !std::mem::replace(&mut reached[y * width + x], true) {
                open.extend((x > 0 || wrap.x()).then_some(((x + width - 1) % width, y)));
                open.extend((x + 1 < width || wrap.x()).then_some(((x + 1) % width, y)));
                open.extend((y > 0 || wrap.y()).then_some((x, (y + height - 1) % height)));
                open.extend((y + 1 < height || wrap.y()).then_some((x, (y + 1) % height)));
            }
        }
    }
    let linked: BTreeSet<(u16, u16)> = (plane.edges.iter())
        .map(|edge| edge.sides.map(|side| side.0 as u16 + 1))
        .map(|[a, b]| (a.min(b), a.max(b)))
        .collect();
    let wrong: Vec<_> = touching.symmetric_difference(&linked).collect();
    assert!(wrong.is_empty(), "{context}: {wrong:?}");
    assert_eq!(
        reached.iter().position(|&reached| !reached),
        None,
        "{context}"
    );
}

#[test]
fn provinces_are_whole_and_touch_exactly_their_neighbours() {
    for (seed, (players, area)) in (0..).zip([(2, 24_000), (3, 2_600), (4, 7_000), (6, 2_600)]) {
        for wrap in WRAPS {
            for plane in planes(seed, players, wrap, area) {
                assert_true_to_graph(&plane, seed);
            }
        }
    }
}

/// Far smaller than any world that is generated, so that rounding to pixels does real damage.
#[test]
fn that_holds_when_provinces_are_a_few_pixels_wide() {
    for (seed, wrap) in (0..).zip(WRAPS) {
        let mut plane = planes(seed, 3, wrap, 2_600).swap_remove(0);
        let old = plane.frame.size;
        let size = Size::new(old.width / 6, old.height / 6);
        plane.frame.size = size;
        for corner in &mut plane.corners {
            corner.at.x *= size.width as f32 / old.width as f32;
            corner.at.y *= size.height as f32 / old.height as f32;
        }
        for province in &mut plane.provinces {
            province.centre = Pixel::new(
                province.centre.x * size.width / old.width,
                province.centre.y * size.height / old.height,
            );
        }
        (0..8).for_each(|seed| assert_true_to_graph(&plane, seed));
    }
}

#[test]
fn borders_of_no_length_are_opened() {
    for (seed, wrap) in (0..).zip([Wrap::Both; 3]) {
        let mut plane = planes(seed, 3, wrap, 2_600).swap_remove(0);
        let ends = |index: usize| plane.edges[index].ends.map(|end| end.0);
        let [first, second] = ends(seed as usize * 31);
        plane.corners[second].at = plane.corners[first].at;
        assert_true_to_graph(&plane, seed);
    }
}

#[test]
fn borders_wander_between_fixed_corners() {
    let plane = &planes(1, 3, Wrap::Both, 6_000)[0];
    let canvas = Canvas::new(plane, Seed(1));
    let mut straight = 0;
    for (edge, curve) in canvas.borders() {
        for (end, share) in edge.ends.into_iter().zip([0.0, 1.0]) {
            assert!(
                plane
                    .frame
                    .distance(plane.corners[end.0].at, curve.at(share))
                    < 0.01
            );
        }
        let length: f32 = curve
            .points
            .windows(2)
            .map(|pair| (pair[1] - pair[0]).length())
            .sum();
        straight += usize::from(length < curve.span() * 1.005);
    }
    assert!(
        straight * 20 < plane.edges.len(),
        "{straight} straight borders"
    );
}
