//! Whether a world looks like one, and whether its outlines can be drawn.

use std::collections::BTreeSet;

use super::figures::{Figures, steps_from};
use crate::base::geometry::Point;
use crate::game::{Border, Terrain};
use crate::world::{Plane, World};

fn touching(plane: &Plane, linked: impl Fn(Terrain) -> bool) -> Vec<Vec<usize>> {
    let mut graph = vec![Vec::new(); plane.provinces.len()];
    for [a, b] in plane.edges.iter().map(|edge| edge.sides.map(|side| side.0)) {
        if linked(plane.provinces[a].terrain) && linked(plane.provinces[b].terrain) {
            graph[a].push(b);
            graph[b].push(a);
        }
    }
    graph
}

fn failed(checks: impl IntoIterator<Item = (&'static str, bool)>) -> Vec<&'static str> {
    checks
        .into_iter()
        .filter(|check| !check.1)
        .map(|check| check.0)
        .collect()
}

/// The name of each figure of geography that is out of its range. `rivers` says whether the game has them.
pub(crate) fn geography_misses(plane: &Plane, rivers: bool) -> Vec<&'static str> {
    let is_sea = |terrain: Terrain| terrain.contains(Terrain::SEA);
    let land: Vec<Terrain> = plane
        .provinces
        .iter()
        .map(|province| province.terrain)
        .filter(|&terrain| !is_sea(terrain))
        .collect();
    let part = |bit| {
        land.iter().filter(|terrain| terrain.contains(bit)).count() as f64 / land.len() as f64
    };
    let waters = touching(plane, is_sea);
    let size = |origin| {
        steps_from(&waters, origin)
            .into_iter()
            .filter(|&steps| steps < usize::MAX)
            .count()
    };
    let mut banks = vec![Vec::new(); plane.corners.len()];
    let streams: Vec<_> = plane
        .edges
        .iter()
        .filter(|edge| edge.border.contains(Border::RIVER))
        .map(|edge| edge.ends)
        .collect();
    for &[a, b] in &streams {
        banks[a.0].push(b.0);
        banks[b.0].push(a.0);
    }
    let shore: Vec<_> = plane
        .provinces
        .iter()
        .filter(|province| is_sea(province.terrain))
        .flat_map(|province| &province.outline)
        .collect();
    let drains = |corner: usize| {
        let steps = steps_from(&banks, corner);
        shore.iter().any(|mouth| steps[mouth.0] < usize::MAX)
    };
    let draining = streams.iter().filter(|ends| drains(ends[0].0)).count();
    failed([
        (
            "sea",
            (0.08..=0.18).contains(&(1.0 - land.len() as f64 / waters.len() as f64)),
        ),
        (
            "largest_sea",
            (0..waters.len()).any(|origin| size(origin) >= 5),
        ),
        ("forest", (0.15..=0.3).contains(&part(Terrain::FOREST))),
        ("farm", (0.08..=0.2).contains(&part(Terrain::FARM))),
        ("highland", (0.06..=0.18).contains(&part(Terrain::HIGHLAND))),
        ("swamp", (0.03..=0.1).contains(&part(Terrain::SWAMP))),
        ("waste", (0.03..=0.1).contains(&part(Terrain::WASTE))),
        (
            "rivers",
            !rivers || (0.04..=0.12).contains(&(streams.len() as f64 / plane.edges.len() as f64)),
        ),
        ("rivers_draining", draining * 10 >= streams.len() * 9),
    ])
}

/// The name of each promise about outlines, heights and rivers that is broken.
pub(crate) fn geometry_misses(plane: &Plane) -> Vec<&'static str> {
    let (frame, corners) = (plane.frame, &plane.corners);
    let spacing = (frame.size.area() as f32 / plane.provinces.len() as f32).sqrt();
    let sides: Vec<(Point, Point)> = (plane.provinces.iter())
        .flat_map(|province| {
            let outline = province
                .outline
                .iter()
                .map(|corner| frame.delta(province.centre.middle(), corners[corner.0].at));
            outline.clone().zip(outline.cycle().skip(1))
        })
        .collect();
    let area: f64 = sides
        .iter()
        .map(|&(a, b)| f64::from(a.cross(b)) / 2.0)
        .sum();
    let pairs: BTreeSet<_> = plane
        .edges
        .iter()
        .map(|edge| BTreeSet::from(edge.sides))
        .collect();
    let on_outlines = plane.edges.iter().all(|edge| {
        edge.sides.iter().all(|side| {
            edge.ends
                .iter()
                .all(|end| plane.provinces[side.0].outline.contains(end))
        })
    });
    let downhill = plane.edges.iter().all(|edge| {
        let height = |end: usize| corners[edge.ends[end].0].elevation;
        edge.flow.is_none_or(|flow| {
            height(0) != height(1)
                && flow.downstream == edge.ends[usize::from(height(1) < height(0))]
        })
    });
    failed([
        (
            "sorted",
            plane.provinces.is_sorted_by(|a, b| a.centre < b.centre),
        ),
        (
            "tiling",
            (area / frame.size.area() as f64 - 1.0).abs() < 1e-4,
        ),
        (
            "edge length",
            sides
                .iter()
                .all(|&(a, b)| (b - a).length() >= 0.25 * spacing),
        ),
        (
            "centre",
            sides
                .iter()
                .all(|&(a, b)| a.cross(b) / (b - a).length() >= 0.2 * spacing),
        ),
        ("one edge a pair", pairs.len() == plane.edges.len()),
        ("edges on outlines", on_outlines),
        ("downhill", downhill),
        (
            "sea level",
            plane.provinces.iter().all(|province| {
                province.terrain.contains(Terrain::SEA) == (province.elevation < 0.0)
            }),
        ),
    ])
}

/// The name of each pattern that some province which may be scripted has.
pub(crate) fn patterns(world: &World) -> BTreeSet<&'static str> {
    let (figures, around) = (Figures::of(world), touching(&world.planes[0], |_| true));
    let sea = |index: usize| figures.provinces[index].terrain.contains(Terrain::SEA);
    let high = |index: usize| {
        !sea(index)
            && figures.provinces[index]
                .terrain
                .intersects(Terrain::HIGHLAND | Terrain::MOUNTAIN)
    };
    let free = |&index: &usize| {
        figures.steps.iter().all(|steps| steps[index] > 1)
            && !figures.provinces[index].terrain.contains(Terrain::THRONE)
    };
    let of_province = |index: usize| {
        let lands = around[index].iter().filter(|&&other| !sea(other)).count();
        let highs = around[index].iter().filter(|&&other| high(other)).count();
        [
            ("island", !sea(index) && lands == 0),
            ("lake", sea(index) && lands == around[index].len()),
            ("peninsula", !sea(index) && lands == 1),
            (
                "valley",
                !sea(index) && !high(index) && lands >= 2 && 2 * highs >= lands,
            ),
            ("lone mountain", high(index) && highs == 0),
            ("dead end", figures.walk[index].len() == 1),
        ]
    };
    (0..around.len())
        .filter(free)
        .flat_map(of_province)
        .filter(|pattern| pattern.1)
        .map(|pattern| pattern.0)
        .collect()
}
