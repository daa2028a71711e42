mod landmarks;
mod looks;
mod pictures;
mod relief;
mod shapes;
mod sheets;

use crate::base::climate::Biome;
use crate::base::geometry::{Frame, Grid, Pixel, Point, Size, Wrap};
use crate::base::rng::Seed;
use crate::game::{Game, Home};
use crate::mapfile::picture::{Picture, Rgb, Variant};
use crate::paint::{Canvas, Landscape, Season};
use crate::world::{Constraints, Plane, generate};

const WRAPS: [Wrap; 4] = [Wrap::Both, Wrap::X, Wrap::Y, Wrap::None];

pub(super) const BIOMES: [Option<Biome>; 5] = [
    None,
    Some(Biome::Ice),
    Some(Biome::Desert),
    Some(Biome::Jungle),
    Some(Biome::Fen),
];

impl Canvas {
    fn paint(&self, season: Season) -> Picture {
        let variant = Variant {
            sheet: None,
            season,
        };
        Landscape::new(self.clone())
            .paint(&[], &[variant])
            .pictures
            .remove(0)
    }

    fn paint_seasons(&self) -> [Picture; 2] {
        let variants = Vec::from_iter(Variant::all().take(2));
        let painted = Landscape::new(self.clone()).paint(&[], &variants);
        painted.pictures.try_into().ok().unwrap()
    }
}

pub(super) fn difference(a: Rgb, b: Rgb) -> f32 {
    (0..3)
        .map(|channel| f32::from(a[channel].abs_diff(b[channel])))
        .sum()
}

fn brightness(colour: Rgb) -> f32 {
    difference(colour, [0; 3]) / 3.0
}

fn is_watery([red, _, blue]: Rgb) -> bool {
    i32::from(blue) > i32::from(red) + 10
}

fn colour_at(picture: &Picture, frame: Frame, point: Point) -> Rgb {
    let point = frame.inside(point);
    picture.at(Pixel::new(
        point.x as u32 % frame.size.width,
        point.y as u32 % frame.size.height,
    ))
}

/// The surface and the caves of a world with a sea nation, at about `area` pixels a province.
fn planes(seed: u64, players: usize, wrap: Wrap, area: u32) -> Vec<Plane> {
    let mut constraints = Constraints::new(Game::Dom6, players);
    let height = (area * 16 * players as u32).isqrt();
    constraints.starts[0].home = Home::Sea;
    constraints.options.caves = true;
    constraints.options.wrap = Some(wrap);
    constraints.options.size = Some(Size {
        width: height * 5 / 4 + seed as u32 % 7,
        height,
    });
    generate(&constraints, Seed(seed), &Default::default())
        .unwrap()
        .planes
}

/// The mean difference between neighbouring pixels across the two seams, and across the lines beside them.
fn seam_steps<T: Copy>(grid: &Grid<T>, difference: impl Fn(T, T) -> f32) -> [(f32, f32); 2] {
    let (width, height) = (grid.size.width as usize, grid.size.height as usize);
    let at = |x: usize, y: usize| grid.cells[y % height * width + x % width];
    let east = |x: usize| {
        (0..height)
            .map(|y| difference(at(x, y), at(x + 1, y)))
            .sum::<f32>()
            / height as f32
    };
    let north = |y: usize| {
        (0..width)
            .map(|x| difference(at(x, y), at(x, y + 1)))
            .sum::<f32>()
            / width as f32
    };
    [
        (east(width - 1), east(width - 2).max(east(0))),
        (north(height - 1), north(height - 2).max(north(0))),
    ]
}
