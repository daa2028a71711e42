//! Where a finished world is not what the host asked for, and why.

use super::amounts::{Amounts, COVERS};
use super::census::Census;
use super::{Constraints, Edge, Plane, Province, World};
use crate::game::{Border, Terrain};

/// In points.
pub(super) const LEEWAY: f32 = 3.0;

pub(crate) fn shortfalls(world: &World, constraints: &Constraints) -> Vec<String> {
    let (surface, amounts) = (&world.planes[0], Amounts::of(constraints));
    let is_land = |it: &Province| !it.terrain.contains(Terrain::SEA);
    let lands = Vec::from_iter(surface.provinces.iter().filter(|it| is_land(it)));
    let borders = Vec::from_iter(surface.edges.iter().filter(|it| {
        it.sides
            .iter()
            .all(|side| is_land(&surface.provinces[side.0]))
    }));
    let miss = |flag: &str, asked: Option<u32>, count: usize, all: usize, causes: [&str; 2]| {
        let percent = 100.0 * count as f32 / all.max(1) as f32;
        let asked = asked.filter(|&it| (it as f32 - percent).abs() > LEEWAY)?;
        let cause = causes[usize::from(percent > asked as f32)];
        Some(format!(
            "--{flag} {asked} came out at {percent:.0}%, as {cause}"
        ))
    };
    let all = surface.provinces.len();
    let mut found = Vec::from_iter(miss(
        "sea",
        constraints.options.sea,
        all - lands.len(),
        all,
        [
            "the starts need land, and ways between them",
            "the shape's straits and the nations of the sea need that much",
        ],
    ));
    for ((kind, _), amount) in COVERS.into_iter().zip(amounts.covers) {
        let count = lands.iter().filter(|it| it.terrain.contains(kind)).count();
        let flag = kind
            .iter_names()
            .next()
            .map_or(String::new(), |it| it.0.to_lowercase());
        found.extend(miss(
            &flag,
            amount.asked,
            count,
            lands.len(),
            ["the capitals and the nations' homelands come first"; 2],
        ));
    }
    let count = |test: fn(&Edge) -> bool| borders.iter().filter(|it| test(it)).count();
    let (rivers, ranges) = (
        count(|it| it.flow.is_some()),
        count(|it| it.border.contains(Border::MOUNTAINS)),
    );
    found.extend(miss(
        "rivers",
        amounts.rivers.asked,
        rivers,
        borders.len(),
        [
            "rivers must run downhill, keep off capitals, and hem nobody in",
            "a river is several borders long",
        ],
    ));
    found.extend(miss(
        "ranges",
        amounts.ranges.asked,
        ranges,
        borders.len(),
        [
            "ranges must keep off capitals and rivers, and hem nobody in",
            "a range is several borders long",
        ],
    ));
    if Census::largest(constraints).has_ocean_to_spare(constraints) && constraints.kinds().sea != 0
    {
        found.push("this shape has more sea than the sea nations' share, so their territory is larger than the others'; for even shares use --shape lakes".into());
    }
    found
}

/// If the shape is a sketch: the percentage of provinces that are land or sea as it has them.
pub(crate) fn likeness(world: &World, constraints: &Constraints) -> Option<usize> {
    let Plane {
        frame, provinces, ..
    } = &world.planes[0];
    let is_like = |it: &Province| {
        Some(usize::from(
            constraints
                .shape
                .sketches_sea(frame.relative(it.centre.middle()))?
                == it.terrain.contains(Terrain::SEA),
        ))
    };
    Some(100 * provinces.iter().map(is_like).sum::<Option<usize>>()? / provinces.len())
}
