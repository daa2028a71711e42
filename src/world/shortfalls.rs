//! The ways in which a finished world is not what the host asked for, and why.

use super::amounts::{Amounts, COVERS};
use super::scoring::{FairnessScorer, LayoutLimits};
use super::{Constraints, Edge, ProvinceId, World};
use crate::base::message::{Message, Text, message};
use crate::base::words::counted;
use crate::game::Terrain;

/// The percentage points by which an amount may miss without a warning.
pub(super) const LEEWAY: f32 = 3.0;

/// `distance` is the host's. That of the constraints may be the seed's own choice, for a duel.
pub(crate) fn shortfalls(
    world: &World,
    constraints: &Constraints,
    distance: Option<u32>,
) -> Vec<Message> {
    let (surface, amounts) = (&world.planes[0], Amounts::of(constraints));
    let lands = Vec::from_iter(surface.provinces.iter().filter(|it| !it.is(Terrain::SEA)));
    let is_land = |side: &ProvinceId| !surface.provinces[side.0].is(Terrain::SEA);
    let is_inland = |edge: &&Edge| edge.sides.iter().all(is_land);
    let borders = Vec::from_iter(surface.edges.iter().filter(is_inland));
    let miss = |flag: &str, asked: Option<u32>, count: usize, all: usize, causes: [&str; 2]| {
        let percent = 100.0 * count as f32 / all.max(1) as f32;
        let asked = asked.filter(|&it| (it as f32 - percent).abs() > LEEWAY)?;
        let cause = causes[usize::from(percent > asked as f32)];
        Some(message!(
            "amount-missed",
            "{option} {asked} came out at {percent}%, as {cause}",
            asked,
            cause,
            option = Text::option(flag),
            percent = format!("{percent:.0}")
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
            .map_or(String::new(), |(name, _)| name.to_lowercase());
        let cause = "the capitals and the nations' homelands come first";
        found.extend(miss(&flag, amount.asked, count, lands.len(), [cause; 2]));
    }
    let count = |test: fn(&Edge) -> bool| borders.iter().filter(|it| test(it)).count();
    found.extend(miss(
        "rivers",
        amounts.rivers.asked,
        count(|it| it.flow.is_some()),
        borders.len(),
        [
            "rivers must run downhill, keep off capitals, and hem nobody in",
            "a river is several borders long",
        ],
    ));
    found.extend(miss(
        "ranges",
        amounts.ranges.asked,
        count(Edge::is_range),
        borders.len(),
        [
            "ranges must keep off capitals and rivers, and hem nobody in",
            "a range is several borders long",
        ],
    ));
    if constraints.has_spare_ocean() {
        found.push(message!("spare-sea", "this shape has more sea than the sea nations' share, so their territory is larger than the others'; for even shares use {option:shape} lakes"));
    }
    if let Some(asked) = distance {
        let steps = FairnessScorer::of(world, constraints, LayoutLimits::of(constraints))
            .steps_between_enemies(constraints);
        found.extend((u32::from(steps) != asked).then(|| {
            message!("distance-missed", "{option:distance} {asked} came out at {steps}, as the starts found no such places in this shape; try another {option:seed}, or more {option:provinces-per-player}", asked, steps)
        }));
    }
    found.extend(of_sketch(world, constraints));
    found
}

/// If the shape is a sketch: the percentage of provinces that are land or sea as it has them.
pub(crate) fn likeness(world: &World, constraints: &Constraints) -> Option<usize> {
    Some(constraints.shape.likeness(&world.planes[0])?.percent)
}

fn of_sketch(world: &World, constraints: &Constraints) -> Vec<Message> {
    let Some(likeness) = constraints.shape.likeness(&world.planes[0]) else {
        return Vec::new();
    };
    let unknown = likeness.unknown.map(|percent| {
        message!("sketch-colours", "{percent}% of the sketch is in colours that mean nothing here, and was taken for land; if it is sea, paint it blue", percent)
    });
    let lost_sea = (likeness.lost_sea && constraints.options.sea.is_none()).then(|| {
        message!(
            "sketch-sea-lost",
            "the sketch's sea is too small for a province, so the map has none; paint it wider"
        )
    });
    let barred = Some(constraints.shape.barred_starts(world)).filter(|&it| it > 0);
    let barred = barred.map(|count| {
        message!("start-on-barred-ground", "the sketch's no-start ground has {starts} on it, for want of room; paint less of that, or try another {option:seed}", starts = counted(count, "start"))
    });
    [unknown, lost_sea, barred].into_iter().flatten().collect()
}
