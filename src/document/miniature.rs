//! Paints a plane of a world small, for a fraction of the cost of its real picture.

use crate::base::geometry::{Pixel, Point, Size};
use crate::paint::Landscape;
use crate::preview::Backdrop;
use crate::world::{Plane, World};

/// A little above the least that a world may have, so that every province keeps its shape.
const PIXELS_PER_PROVINCE: f32 = 3000.0;
/// A world of few provinces is painted larger, so that it still fills a thumbnail.
const LEAST_PIXELS: f32 = 200_000.0;

pub(crate) fn miniature(world: &World, plane: usize) -> Backdrop {
    let mut world = world.clone();
    shrink(&mut world.planes[plane]);
    let landscape = Landscape::of(&world, plane);
    let centres = Vec::from_iter(world.planes[plane].provinces.iter().map(|it| it.centre));
    Backdrop::miniature(landscape.summer(), landscape.owners().clone(), &centres)
}

fn shrink(plane: &mut Plane) {
    let old = plane.frame.size;
    let area = (PIXELS_PER_PROVINCE * plane.provinces.len() as f32).max(LEAST_PIXELS);
    let factor = (area / old.area() as f32).sqrt().min(1.0);
    let side = |length: u32| (length as f32 * factor).ceil() as u32;
    let new = Size::new(side(old.width), side(old.height));
    // Dividing first keeps a point that lies on the frame exactly on it.
    let moved = |at: Point| {
        Point::new(
            at.x / old.width as f32 * new.width as f32,
            at.y / old.height as f32 * new.height as f32,
        )
    };
    plane.frame.size = new;
    for corner in &mut plane.corners {
        corner.at = moved(corner.at);
    }
    for province in &mut plane.provinces {
        let centre = moved(province.centre.middle());
        province.centre = Pixel::new(centre.x as u32, centre.y as u32);
    }
}
