use std::collections::BTreeSet;

use super::{WRAPS, planes, seam_steps};
use crate::base::climate::Biome;
use crate::base::geometry::{Grid, Size, Wrap};
use crate::base::rng::Seed;
use crate::game::{Game, Home, Terrain, TerrainKind};
use crate::mapfile::picture::{Picture, Relief, Rgb, encode_d6m};
use crate::paint::Canvas;
use crate::paint::Landscape;
use crate::tests::{Kept, zipped};
use crate::world::{Constraints, Plane, PlaneKind, World, generate};

const SNOW: Rgb = [236, 240, 246];
const SAND: Rgb = [232, 200, 130];
const SHALLOWS: Rgb = [110, 176, 190];
const SEA: Rgb = [56, 116, 156];
const DEEPS: Rgb = [16, 40, 84];

/// Paints a relief by the rules that Dominions 6 is said to follow, with a flat colour for each of its textures.
fn as_the_game_paints(relief: &Relief, plane: &Plane) -> Picture {
    let paint = |(&height, &owner): (&i16, &u16)| {
        let terrain = plane.provinces[usize::from(owner) - 1].terrain;
        let darkness = ((-480.0 - f32::from(height)) / 96.0).clamp(0.0, 1.0);
        match TerrainKind::underfoot(terrain) {
            _ if height < 0 && terrain.contains(Terrain::CAVE_LOOK) => [40, 34, 40],
            _ if height <= -160 => [0, 1, 2].map(|it| {
                (f32::from(SEA[it]) * (1.0 - darkness) + f32::from(DEEPS[it]) * darkness) as u8
            }),
            _ if height < 0 => SHALLOWS,
            _ if terrain.contains(Terrain::COLDER) => SNOW,
            TerrainKind::Waste if terrain.contains(Terrain::DESERT_LOOK) => SAND,
            TerrainKind::Waste => [140, 120, 104],
            TerrainKind::Forest => [60, 104, 56],
            TerrainKind::Swamp => [92, 104, 76],
            TerrainKind::Highland => [136, 136, 104],
            TerrainKind::Farm => [176, 172, 84],
            _ => [120, 156, 80],
        }
    };
    let cells = relief
        .heights
        .cells
        .iter()
        .zip(&relief.owners.cells)
        .map(paint);
    Grid {
        size: relief.heights.size,
        cells: cells.collect(),
    }
}

fn world(biome: Option<Biome>, seed: u64) -> World {
    let mut constraints = Constraints::new(Game::Dom6, 8);
    constraints.options.biome = biome;
    constraints.options.settle_climate();
    if biome.is_some() {
        constraints.starts[0].home = Home::Sea;
    }
    generate(&constraints, Seed(seed), &Default::default()).unwrap()
}

#[test]
fn the_game_would_paint_snow_sand_shelves_and_gentle_deeps() {
    for (biome, look, percent) in [(Biome::Ice, SNOW, 45), (Biome::Desert, SAND, 25)] {
        let world = world(Some(biome), 1);
        let relief = Landscape::of(&world, 0).relief();
        let picture = Kept(as_the_game_paints(&relief, &world.planes[0]));
        let count = |colour: Rgb| picture.cells.iter().filter(|&&it| it == colour).count();
        let land = relief.heights.cells.iter().filter(|&&it| it > 0).count();
        assert!(
            100 * count(look) >= percent * land,
            "{} of {land}",
            count(look)
        );
        assert!(count(DEEPS) > 1_000 && count(SEA) > 50_000);
        for row in relief.heights.rows() {
            // A shelf lies between any shore and the open sea.
            assert!(
                row.windows(2)
                    .all(|it| it[0].max(it[1]) < 0 || it[0].min(it[1]) > -160)
            );
            // It is a long way from where the water darkens to where it is darkest.
            for stretch in row.windows(36) {
                let [one, other] = [stretch[0], stretch[35]];
                assert!(
                    one.max(other) <= -480 || one.min(other) > -576,
                    "{stretch:?}"
                );
            }
        }
    }
}

#[test]
fn a_default_relief_zips_to_under_a_megabyte() {
    for seed in 1..=2 {
        let bytes = encode_d6m(&Landscape::of(&world(None, seed), 0).relief());
        let packed = zipped([("world.d6m", bytes)]).len();
        assert!(packed < 1_000_000, "{packed} bytes");
    }
}

#[test]
fn land_is_level_and_has_ponds_only_where_the_painting_has() {
    let (mut with_ponds, mut with_islets) = (0, 0);
    for (seed, wrap) in (0..).zip(WRAPS) {
        let plane = &planes(seed, 3, wrap, 9_000)[0];
        assert_eq!(plane.kind, PlaneKind::Surface);
        let relief = Landscape::new(Canvas::new(plane, Seed(seed))).relief();
        let (mut levels, mut mixed) = (BTreeSet::new(), BTreeSet::new());
        for (&height, &owner) in relief.heights.cells.iter().zip(&relief.owners.cells) {
            levels.extend(Some(height).filter(|&it| it >= 0));
            let index = usize::from(owner) - 1;
            if (height < 0) != plane.provinces[index].terrain.contains(Terrain::SEA) {
                mixed.insert(index);
            }
        }
        assert_eq!(levels.len(), 1);
        for terrain in mixed.into_iter().map(|it| plane.provinces[it].terrain) {
            assert!(terrain.intersects(Terrain::SEA | Terrain::FRESH_WATER | Terrain::SWAMP));
            with_islets += usize::from(terrain.contains(Terrain::SEA));
            with_ponds += usize::from(!terrain.contains(Terrain::SEA));
        }
        for (centre, province) in relief.centres.iter().zip(&plane.provinces) {
            let (terrain, height) = (province.terrain, relief.heights.at(centre.at));
            assert_eq!(centre.at, province.centre);
            assert_eq!(centre.terrain, terrain & (Terrain::SEA | Terrain::DEEP));
            assert_eq!(height < 0, terrain.contains(Terrain::SEA));
            assert_eq!(height < -480, terrain.contains(Terrain::DEEP), "{height}");
        }
    }
    assert!(
        with_ponds > 8 && with_islets > 8,
        "{with_ponds} and {with_islets}"
    );
}

#[test]
fn cave_walls_are_rock_and_the_middle_of_a_cavern_is_floor() {
    for (seed, wrap) in (0..).zip(WRAPS) {
        let mut caves = planes(seed, 3, wrap, 4_000).remove(1);
        let relief = Landscape::new(Canvas::new(&caves, Seed(seed))).relief();
        for province in &caves.provinces {
            let is_wall = province.terrain.contains(Terrain::CAVE_WALL);
            assert_eq!(relief.heights.at(province.centre) < 0, is_wall);
        }
        for province in &mut caves.provinces {
            province.terrain -= Terrain::CAVE_LOOK;
        }
        let unflagged = Landscape::new(Canvas::new(&caves, Seed(seed))).relief();
        assert!(unflagged.heights.cells.iter().all(|&height| height > 0));
    }
}

#[test]
fn the_spacing_follows_the_mean_area_whatever_the_seed() {
    for seed in 0..3 {
        let mut constraints = Constraints::new(Game::Dom6, 2);
        constraints.options.size = Some(Size::new(800, 400));
        let world = generate(&constraints, Seed(seed), &Default::default()).unwrap();
        assert_eq!(Landscape::of(&world, 0).relief().spacing.round(), 57.0);
    }
}

#[test]
fn heights_have_no_seam() {
    // In one world a shore may run along a seam by chance.
    let (mut across, mut beside) = ([0.0; 2], [0.0; 2]);
    for seed in 0..8 {
        let plane = &planes(seed, 3, Wrap::Both, 6_000)[0];
        let relief = Landscape::new(Canvas::new(plane, Seed(seed))).relief();
        let steps = seam_steps(&relief.heights, |a, b| f32::from(a.abs_diff(b)));
        for (seam, (over, along)) in steps.into_iter().enumerate() {
            across[seam] += over;
            beside[seam] += along;
        }
    }
    assert!(
        (0..2).all(|it| across[it] <= beside[it] * 1.3),
        "{across:?} against {beside:?}"
    );
}
