use super::{colour_at, difference, is_watery, planes, seam_steps};
use crate::base::geometry::Wrap;
use crate::base::landmark::Landmark;
use crate::base::rng::Seed;
use crate::game::{Border, Terrain, TerrainKind};
use crate::mapfile::picture::{Season, Variant};
use crate::paint::shape::BorderFeature;
use crate::paint::{Canvas, Landscape};
use crate::tests::Kept;
use crate::world::ProvinceId;

#[test]
fn every_sheet_has_its_own_land_and_the_same_rivers_and_landmarks() {
    // The sheet of plains changes neither a plain nor the sea, so the world must have enough of other land.
    let canvases =
        (0..6).map(|seed| Canvas::new(&planes(seed, 3, Wrap::Both, 9_000)[0], Seed(seed)));
    let stays = |it: &&TerrainKind| it.is_sea() || **it == TerrainKind::Plain;
    let canvas = canvases
        .min_by_key(|it| it.terrains.iter().filter(stays).count())
        .unwrap();
    let (frame, landscape) = (canvas.plane.frame, Landscape::new(canvas.clone()));
    let forest = canvas
        .terrains
        .iter()
        .position(|&it| it == TerrainKind::Forest);
    let landmarks = [(ProvinceId(forest.unwrap()), Landmark::Pyramid)];
    let variants = Vec::from_iter(Variant::all());
    let painted = landscape.paint(&landmarks, &variants);
    let alone = landscape.paint(&landmarks, &[Variant::MAIN]);
    assert!(painted.pictures[0] == alone.pictures[0] && variants.len() == 18);
    let [low, high] = painted.landmarks[0];
    let on_pyramid = |picture| colour_at(picture, frame, (low + high) * 0.5);
    for (index, (picture, variant)) in painted.pictures.iter().zip(&variants).enumerate() {
        let _kept = Kept(picture.clone());
        assert!(picture.cells.as_flattened().iter().all(|&it| it <= 253));
        for (across, beside) in seam_steps(picture, difference) {
            assert!(
                across < beside * 1.4,
                "{across} against {beside} in {variant:?}"
            );
        }
        assert_eq!(on_pyramid(picture), on_pyramid(&painted.pictures[0]));
        for other in &painted.pictures[..index] {
            let unlike = picture
                .cells
                .iter()
                .zip(&other.cells)
                .filter(|(a, b)| a != b);
            assert!(3 * unlike.count() > picture.cells.len(), "{variant:?}");
        }
        for (edge, curve) in canvas.borders() {
            if curve.feature == BorderFeature::River && edge.border == Border::RIVER {
                assert!(
                    is_watery(colour_at(picture, frame, curve.at(0.5))),
                    "{variant:?}"
                );
            }
        }
        let is_drowned = variant
            .sheet
            .is_some_and(|it| it.cover.contains(Terrain::SEA));
        let provinces = canvas.plane.provinces.iter();
        for province in provinces.filter(|_| variant.season == Season::Summer) {
            let is_wet = is_drowned || province.terrain.contains(Terrain::SEA);
            assert_eq!(
                is_watery(picture.at(province.centre)),
                is_wet,
                "{variant:?}"
            );
        }
    }
}

#[test]
fn a_cave_keeps_its_rock_in_every_sheet() {
    let caves = &planes(4, 3, Wrap::Both, 6_000)[1];
    let summers = Vec::from_iter(Variant::all().step_by(2));
    let pictures = Landscape::new(Canvas::new(caves, Seed(4)))
        .paint(&[], &summers)
        .pictures;
    for province in &caves.provinces {
        let colours = Vec::from_iter(pictures.iter().map(|it| it.at(province.centre)));
        let is_same = colours.iter().all(|&it| it == colours[0]);
        assert_eq!(is_same, province.terrain.contains(Terrain::CAVE_WALL));
    }
}
