use super::{BIOMES, brightness, colour_at, difference, is_watery, planes, seam_steps};
use crate::base::geometry::{Point, Wrap};
use crate::base::rng::Seed;
use crate::game::{Border, Terrain, TerrainKind};
use crate::mapfile::picture::Rgb;
use crate::paint::Landscape;
use crate::paint::shape::BorderFeature;
use crate::paint::{Canvas, PaintStyle, Season, legend_swatches};
use crate::tests::Kept;
use crate::world::{Edge, ProvinceId};

#[test]
fn no_season_of_any_plane_has_a_white_pixel_or_a_seam() {
    let planes = planes(2, 3, Wrap::Both, 8_000);
    let surfaces = BIOMES.map(|biome| (&planes[0], biome));
    for (plane, biome) in surfaces.into_iter().chain([(&planes[1], None)]) {
        let mut canvas = Canvas::new(plane, Seed(2));
        canvas.look.biome = biome;
        for picture in canvas.paint_seasons().map(Kept) {
            assert_eq!(picture.size, plane.frame.size);
            assert!(
                picture
                    .cells
                    .as_flattened()
                    .iter()
                    .all(|&value| value <= 253)
            );
            for (across, beside) in seam_steps(&picture, difference) {
                assert!(across < beside * 1.3, "{across} against {beside}");
            }
        }
    }
}

#[test]
fn threads_and_shared_work_change_nothing() {
    for plane in planes(3, 2, Wrap::X, 3_000) {
        let with_threads = |count| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(count)
                .build()
                .unwrap()
        };
        let canvas = || Canvas::new(&plane, Seed(3));
        let together = with_threads(1)
            .install(|| (canvas().paint_seasons(), Landscape::new(canvas()).relief()));
        let apart = with_threads(3).install(|| {
            (
                [Season::Summer, Season::Winter].map(|season| canvas().paint(season)),
                Landscape::new(canvas()).relief(),
            )
        });
        let _kept = [&together.0, &apart.0].map(|seasons| seasons.clone().map(Kept));
        assert!(together == apart);
    }
}

#[test]
fn the_painting_shows_what_the_map_says() {
    let plane = &planes(4, 5, Wrap::Both, 12_000)[0];
    let canvas = Canvas::new(plane, Seed(4));
    let [summer, winter] = canvas.paint_seasons().map(Kept);
    for (index, province) in plane.provinces.iter().enumerate() {
        let is_road = |edge: &Edge| {
            edge.border.contains(Border::ROAD) && edge.sides.contains(&ProvinceId(index))
        };
        let (colour, in_winter) = (summer.at(province.centre), winter.at(province.centre));
        assert_eq!(
            is_watery(colour),
            province.terrain.contains(Terrain::SEA),
            "{province:?}"
        );
        if canvas.terrains[index] == TerrainKind::Plain && !plane.edges.iter().any(is_road) {
            assert!(
                in_winter.iter().all(|&value| value > 175),
                "{in_winter:?} is not snow"
            );
        }
    }
    let (mut rivers, mut passes, mut walls) = (0, 0, 0);
    for (edge, curve) in canvas.borders() {
        let halfway = colour_at(&summer, plane.frame, curve.at(0.5));
        if curve.feature == BorderFeature::River {
            rivers += 1;
            assert_eq!(
                is_watery(halfway),
                edge.border.contains(Border::RIVER),
                "{halfway:?} on {edge:?}"
            );
        } else if edge.border.contains(Border::PASS) {
            passes += 1;
            let near = (0..49).map(|index| {
                curve.at(0.5) + Point::new((index % 7 - 3) as f32, (index / 7 - 3) as f32)
            });
            let is_trail = |[red, green, _]: Rgb| i32::from(red) > i32::from(green) + 60;
            assert!(
                near.map(|at| colour_at(&summer, plane.frame, at))
                    .any(is_trail),
                "{edge:?}"
            );
        }
        // Both marks must show without colour, so each has black beside white in any season.
        if edge.border.intersects(Border::PASS | Border::IMPASSABLE) {
            walls += usize::from(edge.border.contains(Border::IMPASSABLE));
            for picture in [&summer, &winter] {
                let near = (0..81u8).map(|it| Point::new((it % 9).into(), (it / 9).into()));
                let near = near.map(|it| curve.at(0.5) + it - Point::new(4.0, 4.0));
                let greys =
                    Vec::from_iter(near.map(|at| brightness(colour_at(picture, plane.frame, at))));
                assert!(
                    greys.iter().any(|&it| it < 80.0) && greys.iter().any(|&it| it > 160.0),
                    "{edge:?}"
                );
            }
        }
    }
    assert!(rivers > 0 && passes > 0 && walls > 0);
}

#[test]
fn hot_lands_are_redder_than_cold_ones() {
    let mut plane = planes(1, 2, Wrap::Both, 3_000).swap_remove(0);
    let [cold, hot] = [-0.8, 0.8].map(|temperature| {
        plane
            .provinces
            .iter_mut()
            .for_each(|province| province.temperature = temperature);
        let canvas = Canvas::new(&plane, Seed(1));
        let picture = Kept(canvas.paint(Season::Summer));
        let pixels = picture.cells.iter().zip(&canvas.owners.cells);
        let land = pixels.filter(|&(_, &owner)| !canvas.terrains[usize::from(owner) - 1].is_sea());
        let warmth: Vec<i64> = land
            .map(|(&[red, _, blue], _)| i64::from(red) - i64::from(blue))
            .collect();
        warmth.iter().sum::<i64>() / warmth.len() as i64
    });
    assert!(hot > cold + 25, "{hot} against {cold}");
}

#[test]
fn every_swatch_differs_from_every_other() {
    for biome in BIOMES {
        let swatches = legend_swatches(PaintStyle {
            biome,
            ..PaintStyle::default()
        });
        for (index, swatch) in swatches.iter().enumerate() {
            assert_eq!(swatch.picture.cells.len(), 72 * 48);
            for other in &swatches[..index] {
                let _kept = [swatch, other].map(|it| Kept(it.picture.clone()));
                let pairs = swatch.picture.cells.iter().zip(&other.picture.cells);
                let unlike = pairs.filter(|&(&a, &b)| difference(a, b) > 45.0).count();
                assert!(
                    swatch.label != other.label && unlike > 100,
                    "{} and {} in {biome:?}",
                    swatch.label,
                    other.label
                );
            }
        }
    }
}
