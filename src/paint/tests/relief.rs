use super::{WRAPS, planes, seam_steps};
use crate::base::geometry::Wrap;
use crate::base::rng::Seed;
use crate::game::Terrain;
use crate::paint::Canvas;

#[test]
fn heights_keep_to_the_range_of_their_province() {
    let mut deep_seas = 0;
    for (seed, wrap) in (0..).zip(WRAPS) {
        for plane in planes(seed, 3, wrap, 4_000) {
            let relief = Canvas::new(&plane, Seed(seed)).relief();
            for (&height, &owner) in relief.heights.cells.iter().zip(&relief.owners.cells) {
                let terrain = relief.centres[usize::from(owner) - 1].terrain;
                let allowed = match (
                    terrain.contains(Terrain::SEA),
                    terrain.contains(Terrain::DEEP),
                ) {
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
fn heights_have_no_seam() {
    let plane = &planes(5, 3, Wrap::Both, 6_000)[0];
    let relief = Canvas::new(plane, Seed(5)).relief();
    for (across, beside) in seam_steps(&relief.heights, |a, b| f32::from(a.abs_diff(b))) {
        assert!(
            beside > 0.5 && across < beside * 1.3,
            "{across} against {beside}"
        );
    }
}
