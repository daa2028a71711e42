//! Climates, biomes, borders and scenery, as a player would judge them.

use super::{BIOMES, brightness, colour_at, planes};
use crate::base::climate::Biome;
use crate::base::geometry::{Point, Wrap};
use crate::base::rng::Seed;
use crate::game::{Border, Terrain, TerrainKind};
use crate::mapfile::picture::Rgb;
use crate::options::BorderStyle;
use crate::paint::landform::Landform;
use crate::paint::lines::Lines;
use crate::paint::scenery::{FreeSpace, Prop, Scenery, fixtures};
use crate::paint::seabed::Seabed;
use crate::paint::shape::BorderFeature;
use crate::paint::sprites::Motif;
use crate::paint::tools::maths::left_of;
use crate::paint::{Canvas, Season};
use crate::tests::Kept;
use crate::world::{Plane, ProvinceId};

fn surface(area: u32) -> Plane {
    planes(4, 3, Wrap::Both, area).swap_remove(0)
}

/// The plane's shapes with one kind of land and no roads or ranges.
fn all_of(kind: TerrainKind, temperature: f32, plane: &Plane) -> Canvas {
    let mut plane = plane.clone();
    for province in &mut plane.provinces {
        (province.terrain, province.temperature) = (kind.bits(), temperature);
    }
    for edge in &mut plane.edges {
        edge.border &= Border::RIVER;
    }
    Canvas::new(&plane, Seed(1))
}

fn mean(colours: &[Rgb]) -> Rgb {
    [0, 1, 2].map(|channel| {
        let sum: usize = colours
            .iter()
            .map(|colour| usize::from(colour[channel]))
            .sum();
        (sum / colours.len()) as u8
    })
}

fn greenness([red, green, _]: Rgb) -> i32 {
    i32::from(green) - i32::from(red)
}

fn props(canvas: &Canvas) -> Vec<Prop> {
    let (landform, lines) = (Landform::new(canvas), Lines::new(canvas));
    let seabed = Seabed::new(canvas, &landform, &lines);
    let space = FreeSpace::new(canvas, &landform, &seabed, &lines);
    Scenery::new(&space, &fixtures(&space), |_| false).props
}

#[test]
fn plains_are_green_and_wastes_are_not_in_any_climate() {
    let plane = surface(3_000);
    for temperature in [-0.8, 0.0, 0.8] {
        let [plain, waste] = [TerrainKind::Plain, TerrainKind::Waste].map(|kind| {
            mean(
                &all_of(kind, temperature, &plane)
                    .paint(Season::Summer)
                    .cells,
            )
        });
        assert!(
            greenness(plain) > 0 && greenness(waste) < -8,
            "{plain:?} and {waste:?} at {temperature}"
        );
    }
}

#[test]
fn each_biome_has_its_own_colour() {
    let mut canvas = all_of(TerrainKind::Plain, 0.0, &surface(3_000));
    let [usual, ice, desert, jungle, fen] = BIOMES.map(|biome| {
        canvas.look.biome = biome;
        mean(&canvas.paint(Season::Summer).cells)
    });
    assert!(brightness(ice) > brightness(usual) + 30.0, "{ice:?}");
    assert!(greenness(desert) < 0, "{desert:?}");
    assert!(greenness(jungle) > greenness(usual) + 10, "{jungle:?}");
    assert!(brightness(fen) < brightness(usual) - 10.0, "{fen:?}");
}

#[test]
fn an_ice_age_has_floes_and_conifers_and_leaves_the_caves_alone() {
    let mut planes = planes(4, 3, Wrap::Both, 6_000);
    for province in &mut planes[0].provinces {
        province.terrain -= Terrain::WARMER;
    }
    let [mut surface, mut caves] = [0, 1].map(|plane| Canvas::new(&planes[plane], Seed(1)));
    let usual_caves = caves.paint(Season::Summer);
    (surface.look.biome, caves.look.biome) = (Some(Biome::Ice), Some(Biome::Ice));
    let props = props(&surface);
    let has = |motif| props.iter().any(|prop| prop.motif == motif);
    assert!(has(Motif::Floe) && has(Motif::Conifer));
    assert!(!has(Motif::Broadleaf) && !has(Motif::Palm));
    assert!(caves.paint(Season::Summer) == usual_caves);
}

#[test]
fn a_desert_is_green_along_its_rivers() {
    let mut canvas = all_of(TerrainKind::Waste, 0.8, &surface(12_000));
    canvas.look.biome = Some(Biome::Desert);
    let picture = Kept(canvas.paint(Season::Summer));
    let rivers = canvas
        .curves
        .iter()
        .filter(|curve| curve.feature == BorderFeature::River);
    let banks: Vec<Rgb> = rivers
        .flat_map(|curve| {
            [0.3, 0.4, 0.5, 0.6, 0.7].map(|share| (curve.at(share), curve.heading(share)))
        })
        .flat_map(|(at, heading)| {
            [-12.0, 12.0].map(|side| at + left_of(heading) * (side * canvas.scale))
        })
        .map(|at| colour_at(&picture, canvas.plane.frame, at))
        .collect();
    assert!(greenness(mean(&banks)) > 15 && greenness(mean(&picture.cells)) < 0);
}

#[test]
fn borders_show_in_a_forest_and_only_dashed_ones_have_gaps() {
    let mut canvas = all_of(TerrainKind::Forest, 0.0, &surface(24_000));
    let [solid, dashed] = [BorderStyle::Solid, BorderStyle::Dashed].map(|style| {
        canvas.look.borders = style;
        let picture = Kept(canvas.paint(Season::Summer));
        let open = canvas
            .curves
            .iter()
            .filter(|curve| curve.feature == BorderFeature::Open);
        let (mut line, mut verge) = (Vec::new(), Vec::new());
        for curve in open {
            for share in (4..17).map(|step| step as f32 / 20.0) {
                let aside = left_of(curve.heading(share)) * (2.3 * canvas.scale);
                line.push(colour_at(&picture, canvas.plane.frame, curve.at(share)));
                verge.push(colour_at(
                    &picture,
                    canvas.plane.frame,
                    curve.at(share) + aside,
                ));
            }
        }
        assert!(brightness(mean(&verge)) > brightness(mean(&picture.cells)) + 40.0);
        let inked = line.iter().filter(|&&colour| brightness(colour) < 100.0);
        100 * inked.count() / line.len()
    });
    assert!(
        solid > 92 && (45..85).contains(&dashed),
        "{solid}% and {dashed}%"
    );
}

#[test]
fn clearings_differ_in_size_and_all_leave_room_for_armies() {
    let canvas = all_of(TerrainKind::Forest, 0.0, &surface(24_000));
    let mut trees = props(&canvas);
    trees.retain(|prop| prop.motif != Motif::Tuft);
    let trees_within = |reach: f32, centre: Point| {
        let is_near =
            |tree: &&Prop| canvas.plane.frame.distance(tree.foot, centre) < reach * canvas.scale;
        trees.iter().filter(is_near).count()
    };
    let mut counts = Vec::new();
    for province in &canvas.plane.provinces {
        assert_eq!(trees_within(11.0, province.centre.middle()), 0);
        counts.push(trees_within(36.0, province.centre.middle()));
    }
    counts.sort_unstable();
    let [open, close] = [1, 9].map(|tenths| counts[counts.len() * tenths / 10]);
    assert!(2 * close > 3 * open, "{counts:?}");
}

#[test]
fn every_road_ends_at_a_hamlet() {
    let canvas = Canvas::new(&planes(4, 5, Wrap::Both, 12_000)[0], Seed(4));
    let (plane, props) = (&canvas.plane, props(&canvas));
    let mut ends = 0;
    for (index, province) in plane.provinces.iter().enumerate() {
        let edges = plane
            .edges
            .iter()
            .filter(|edge| edge.sides.contains(&ProvinceId(index)));
        let roads =
            edges.filter(|edge| edge.border & (Border::ROAD | Border::PASS) == Border::ROAD);
        if roads.count() == 1 {
            ends += 1;
            let is_halt = |prop: &Prop| {
                let apart =
                    plane.frame.distance(prop.foot, province.centre.middle()) / canvas.scale;
                prop.motif == Motif::Cottage && (10.0..32.0).contains(&apart)
            };
            assert!(props.iter().any(is_halt), "{province:?}");
        }
    }
    assert!(ends > 1);
}
