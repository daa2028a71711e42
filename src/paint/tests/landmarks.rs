use super::{BIOMES, WRAPS, difference, planes};
use crate::base::geometry::{Pixel, Point, Wrap};
use crate::base::landmark::Landmark;
use crate::base::rng::Seed;
use crate::game::TerrainKind;
use crate::mapfile::picture::{Picture, Variant};
use crate::paint::{Canvas, Landscape};
use crate::tests::Kept;
use crate::world::ProvinceId;

/// The pixels that differ by at least so much.
fn changed(one: &Picture, other: &Picture, least: f32) -> Vec<Point> {
    let pairs = one.cells.iter().zip(&other.cells).zip(0..);
    let width = one.size.width;
    (pairs.filter(|&((&a, &b), _)| difference(a, b) >= least))
        .map(|(_, at)| Pixel::new(at % width, at / width).middle())
        .collect()
}

/// A landmark in every province but the cave walls, each kind in turn.
fn everywhere(canvas: &Canvas, first: usize) -> Vec<(ProvinceId, Landmark)> {
    let open = (0..canvas.terrains.len()).filter(|&it| canvas.terrains[it] != TerrainKind::Wall);
    let kinds = Landmark::ALL.iter().copied().cycle().skip(first);
    open.map(ProvinceId).zip(kinds).collect()
}

#[test]
fn every_kind_shows_in_every_biome_and_season() {
    let mut canvas = Canvas::new(&planes(2, 3, Wrap::Both, 9_000)[0], Seed(2));
    assert!(canvas.terrains.len() >= Landmark::ALL.len());
    let seasons = Vec::from_iter(Variant::all().take(2));
    for (turn, biome) in BIOMES.into_iter().enumerate() {
        canvas.look.biome = biome;
        let (landscape, landmarks) = (
            Landscape::new(canvas.clone()),
            everywhere(&canvas, 9 * turn),
        );
        let [bare, marked] = [&[][..], &landmarks].map(|it| landscape.paint(it, &seasons).pictures);
        for (bare, marked) in bare.iter().zip(marked.into_iter().map(Kept)) {
            assert!(marked.cells.as_flattened().iter().all(|&it| it <= 253));
            let mut areas = vec![0.0; canvas.terrains.len()];
            for at in changed(bare, &marked, 60.0) {
                areas[canvas.index_at(at)] += 1.0 / (canvas.scale * canvas.scale);
            }
            for (province, kind) in &landmarks {
                assert!(
                    areas[province.0] > 200.0,
                    "{kind} in {biome:?}: {}",
                    areas[province.0]
                );
            }
        }
    }
}

#[test]
fn a_landmark_stands_in_its_province_and_clear_of_the_middle() {
    for (seed, wrap) in (0..).zip(WRAPS) {
        for plane in planes(seed, 3, wrap, 4_000) {
            let canvas = Canvas::new(&plane, Seed(seed));
            let landmarks = everywhere(&canvas, 0);
            let painted = Landscape::new(canvas.clone()).paint(&landmarks, &[Variant::MAIN]);
            let _kept = Kept(painted.pictures[0].clone());
            for (&(ProvinceId(index), _), [low, high]) in landmarks.iter().zip(painted.landmarks) {
                let (middle, half) = ((low + high) * 0.5, (high - low) * 0.5);
                let apart = plane.frame.delta(middle, canvas.centre(index));
                assert_eq!(canvas.index_at(middle), index, "{wrap:?}");
                let gap = (apart.x.abs() - half.x).max(apart.y.abs() - half.y) / canvas.scale;
                assert!(gap > 6.0, "{gap} in {index} of {wrap:?}");
            }
        }
    }
}

#[test]
fn one_landmark_more_changes_nothing_far_from_it() {
    let canvas = Canvas::new(&planes(4, 2, Wrap::Both, 6_000)[0], Seed(4));
    let (landscape, all) = (Landscape::new(canvas.clone()), everywhere(&canvas, 0));
    let whole = landscape.paint(&all, &[Variant::MAIN]);
    for gone in (0..all.len()).step_by(4) {
        let rest = [&all[..gone], &all[gone + 1..]].concat();
        let without = Kept(landscape.paint(&rest, &[Variant::MAIN]).pictures.remove(0));
        let [low, high] = whole.landmarks[gone];
        let reach = |at| canvas.plane.frame.distance(at, (low + high) * 0.5) / canvas.scale;
        let farthest = changed(&whole.pictures[0], &without, 1.0)
            .into_iter()
            .map(reach);
        let farthest = farthest.fold(0.0, f32::max);
        assert!(
            (15.0..85.0).contains(&farthest),
            "{farthest} from {:?}",
            all[gone]
        );
    }
}
