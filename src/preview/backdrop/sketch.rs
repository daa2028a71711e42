//! A map drawn from its areas and terrain, and from its heights if it has them.

use rayon::prelude::*;

use std::collections::BTreeMap;

use super::chart::Chart;
use crate::base::geometry::{Grid, Pixel, Point};
use crate::base::rng;
use crate::game::{Crossing, TerrainKind};
use crate::mapfile::picture::{Owners, Picture, Relief, Rgb};
use crate::preview::draw::{Element, blur, draw, mix};
use crate::preview::outline::trace;

const UNOWNED: Rgb = [214, 204, 180];
const SHALLOWS: Rgb = [168, 208, 214];
const COAST: Rgb = [44, 72, 92];

/// Each province in its terrain's colour, with the water paler towards the shore.
pub(super) fn wash(chart: &Chart, owners: &Owners, unit: f32) -> Picture {
    let size = owners.size;
    let is_land = |owner| chart.terrain(owner).is_some_and(|it| !it.is_sea());
    let cells = Vec::from_iter(owners.cells.iter().map(|&it| 255 * u8::from(is_land(it))));
    let land = Grid { size, cells };
    let shore = blur(&blur(&land, unit as usize), unit as usize / 2);
    let colour = |(&owner, &shore): (&u16, &u8)| match chart.terrain(owner) {
        Some(terrain) if terrain.is_sea() => {
            mix(terrain.colour(), SHALLOWS, shore.saturating_add(shore / 2))
        }
        Some(terrain) => terrain.colour(),
        None => UNOWNED,
    };
    let pixels = owners.cells.par_iter().zip(&shore.cells);
    let cells = pixels.map(colour).collect();
    Grid { size, cells }
}

/// A [`wash`] that is lit from the north-west, with water or rock wherever the ground is below zero.
pub(super) fn shade(chart: &Chart, relief: &Relief) -> Picture {
    let (size, heights) = (relief.heights.size, &relief.heights.cells);
    let width = size.width as usize;
    let slope = |at: usize| {
        let (x, y) = ((at % width) as u32, (at / width) as u32);
        let north_west = Pixel::new(x.saturating_sub(1), (y + 1).min(size.height - 1));
        let south_east = Pixel::new((x + 1).min(size.width - 1), y.saturating_sub(1));
        i32::from(relief.heights.at(south_east)) - i32::from(relief.heights.at(north_west))
    };
    // Tools disagree on the unit of height, so go by the slopes that this file has.
    let steepness: u64 = (0..heights.len())
        .into_par_iter()
        .map(|at| u64::from(slope(at).unsigned_abs()))
        .sum();
    let steep = 2.0 * (steepness as f32 / heights.len() as f32).max(1.0);
    let colour = |at: usize| {
        let owner = relief.owners.cells[at];
        let terrain = match chart.terrain(owner) {
            None => return UNOWNED,
            Some(_) if heights[at] < 0 && chart.rocky[usize::from(owner) - 1] => TerrainKind::Wall,
            Some(terrain) => terrain,
        };
        let (ground, contrast) = if heights[at] < 0 && terrain != TerrainKind::Wall {
            let water = if terrain.is_sea() {
                terrain
            } else {
                TerrainKind::Sea
            };
            let shallowness = 200 * 60 / (60 - i32::from(heights[at]));
            (mix(water.colour(), SHALLOWS, shallowness as u8), 30.0)
        } else if terrain.is_sea() {
            (TerrainKind::Plain.colour(), 95.0)
        } else {
            (terrain.colour(), 95.0)
        };
        let light = slope(at) as f32 / steep;
        let towards = if light > 0.0 {
            [255, 250, 230]
        } else {
            [50, 48, 66]
        };
        let amount = contrast * light.abs() / (1.0 + light.abs());
        mix(ground, towards, amount as u8)
    };
    Grid {
        size,
        cells: (0..heights.len()).into_par_iter().map(colour).collect(),
    }
}

/// Strews each province with its terrain's symbol.
pub(super) fn add_symbols(picture: &mut Picture, chart: &Chart, owners: &Owners, unit: f32) {
    let radius = unit / 2.0;
    let mut symbols = BTreeMap::new();
    for terrain in chart.terrains_present() {
        let symbol = terrain.symbol(Point::default(), radius);
        let masks = Vec::from_iter(symbol.iter().flat_map(Element::masks));
        symbols.insert(terrain, masks);
    }
    let owner_at = |at: Point| super::owner_at(owners, at);
    let (step, mut rows) = (unit * 1.5, picture.rows_mut());
    for row in 0..(owners.size.height as f32 / step) as u32 + 1 {
        for column in 0..(owners.size.width as f32 / step) as u32 + 1 {
            let [shift, lift, chance, ..] = rng::mix((row << 16 | column).into()).to_le_bytes();
            let jitter = Point::new(shift.into(), lift.into()) * (0.45 / 255.0);
            let at =
                (Point::new(column as f32 + (row % 2) as f32 / 2.0, row as f32) + jitter) * step;
            let owner = owner_at(at);
            let clear = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]]
                .iter()
                .all(|&[x, y]| owner_at(at + Point::new(x, y) * (radius * 1.4)) == owner);
            if let Some(terrain) = chart.terrain(owner).filter(|_| clear)
                && chance < density(terrain)
            {
                symbols[&terrain]
                    .iter()
                    .for_each(|mask| mask.press(&mut rows, at));
            }
        }
    }
}

/// The share of places that get a symbol, out of 255.
fn density(terrain: TerrainKind) -> u8 {
    match terrain {
        TerrainKind::Forest => 240,
        TerrainKind::Sea | TerrainKind::DeepSea | TerrainKind::Cave => 60,
        _ => 140,
    }
}

/// Draws coasts and borders, and returns the kinds that it drew.
pub(super) fn add_borders(
    picture: &mut Picture,
    chart: &Chart,
    owners: &Owners,
    unit: f32,
) -> Vec<Crossing> {
    let mut drawn = Vec::new();
    for ring in trace(owners, |owner| chart.terrain(owner).is_some()) {
        for stretch in ring.stretches {
            let Some(beyond) = stretch.beyond.filter(|&beyond| beyond < ring.owner) else {
                continue;
            };
            let terrains = [ring.owner, beyond].map(|owner| chart.terrain(owner));
            let plain = |colour, width| {
                let line = Element::line(stretch.points.clone(), colour, width);
                (Crossing::Open, vec![line])
            };
            let wet = terrains.iter().flatten().filter(|it| it.is_sea()).count();
            drawn.push(match chart.boundary(ring.owner, beyond) {
                _ if terrains == [Some(TerrainKind::Wall); 2] => continue,
                _ if terrains.contains(&Some(TerrainKind::Wall)) => plain([30, 24, 26], unit / 6.0),
                Crossing::Open if wet == 1 => plain(COAST, (unit / 8.0).max(1.2)),
                Crossing::Open if wet == 2 => plain([170, 204, 220], (unit / 10.0).max(1.2)),
                kind => (kind, kind.along(&stretch.points, unit)),
            });
        }
    }
    drawn.sort_by_key(|(kind, _)| *kind);
    let (kinds, elements): (Vec<_>, Vec<_>) = drawn.into_iter().unzip();
    draw(picture, &elements.concat());
    kinds
}
