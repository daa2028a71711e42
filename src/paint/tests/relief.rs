use super::{WRAPS, planes, seam_steps};
use crate::base::geometry::{Size, Wrap};
use crate::base::rng::Seed;
use crate::game::{Game, Terrain};
use crate::paint::Canvas;
use crate::paint::Landscape;
use crate::world::{Constraints, PlaneKind, generate};

#[test]
fn heights_keep_to_the_range_of_their_province() {
    let mut deep_seas = 0;
    for (seed, wrap) in (0..).zip(WRAPS) {
        for plane in planes(seed, 3, wrap, 4_000) {
            let relief = Landscape::new(Canvas::new(&plane, Seed(seed))).relief();
            for (&height, &owner) in relief.heights.cells.iter().zip(&relief.owners.cells) {
                let terrain = relief.centres[usize::from(owner) - 1].terrain;
                let allowed = match (
                    terrain.contains(Terrain::SEA),
                    terrain.contains(Terrain::DEEP),
                ) {
                    (false, _) if plane.kind == PlaneKind::Caves && height < 0 => -400..=-40,
                    (false, _) => 20..=1500,
                    (true, false) => -400..=-40,
                    (true, true) => -2000..=-40,
                };
                assert!(allowed.contains(&height), "{height} in {terrain:?}");
            }
            for (centre, province) in relief.centres.iter().zip(&plane.provinces) {
                assert_eq!(centre.at, province.centre);
                assert_eq!(
                    centre.terrain,
                    province.terrain & (Terrain::SEA | Terrain::DEEP)
                );
                if centre.terrain.contains(Terrain::DEEP) {
                    deep_seas += 1;
                    assert!(relief.heights.at(centre.at) < -600);
                }
            }
        }
    }
    assert!(deep_seas > 0);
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
    let plane = &planes(5, 3, Wrap::Both, 6_000)[0];
    let relief = Landscape::new(Canvas::new(plane, Seed(5))).relief();
    for (across, beside) in seam_steps(&relief.heights, |a, b| f32::from(a.abs_diff(b))) {
        assert!(
            beside > 0.5 && across < beside * 1.3,
            "{across} against {beside}"
        );
    }
}
