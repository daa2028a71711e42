//! Marks fair places for thrones on a map that exists.

use super::Exclusion;
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::fairness::{Figure, StartDistances, StartKind, Targets};
use crate::game::{Route, Terrain};
use crate::map::{Map, Province};
use crate::mapfile::ProvinceNumber;
use crate::world::{ThronePlace, ThroneWish, place_thrones};

/// They are fair together with the thrones that the map has.
/// Fewer than `count` if there is no room, and none if no start can walk to any.
pub(crate) fn throne_places(
    map: &Map,
    count: usize,
    targets: Targets,
    seed: Seed,
    stop: &Stop,
) -> Vec<ProvinceNumber> {
    let distances = StartDistances::new(map, Route::Any);
    let walkers = distances
        .starts
        .iter()
        .filter(|&&it| StartKind::of(map, it).is_some());
    let walkers = Vec::from_iter(walkers.map(|it| it.index()));
    let depth = |it: &Province| distances.depth(it.number);
    let is_free = |it: &&Province| {
        Exclusion::of(map, it).is_none()
            && depth(it).is_some_and(|steps| f64::from(steps) >= targets.limit(Figure::ThroneMin))
    };
    let place = |it: &Province| {
        let place = ThronePlace::new(
            it.number.index(),
            it.dry.len(),
            it.gate.is_some(),
            it.plane > 0,
        );
        // The map's own bar gives way only where fairness needs it.
        ThronePlace {
            drawback: place.drawback + if it.is(Terrain::NO_THRONE) { 3.0 } else { 0.0 },
            ..place
        }
    };
    let places = Vec::from_iter(map.playable().filter(is_free).map(place));
    if walkers.is_empty() || places.is_empty() {
        return Vec::new();
    }
    let is_between = |it: &&Province| distances.nearest(it.number).len() > 1;
    let wish = ThroneWish {
        count,
        players: distances.starts.len(),
        halfway: map
            .playable()
            .filter(is_between)
            .filter_map(depth)
            .min()
            .unwrap_or(0) as u16,
        targets,
    };
    let placed = place_thrones(
        &map.graph(Route::Foot),
        &walkers,
        &places,
        &Vec::from_iter(map.thrones().map(place)),
        wish,
        &mut seed.stream(),
        stop,
    );
    placed
        .provinces
        .into_iter()
        .map(ProvinceNumber::from_index)
        .collect()
}
