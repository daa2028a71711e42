//! Finds fair places for thrones on a map that exists.

use super::Exclusion;
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::fairness::{
    Contestants, Figure, FigureScorer, Lineup, ROUNDING, StartDistances, Targets,
};
use crate::game::{Route, Terrain};
use crate::map::{Guardians, Map, Province};
use crate::mapfile::ProvinceNumber;
use crate::options::ThroneLayout;
use crate::world::{ThronePlace, ThroneRequest, keep_central, place_thrones};

/// Places for thrones that are fair together with those that the map has.
/// There are fewer than `count` if there is no room, and none if no start can walk to any.
pub(crate) fn throne_places(
    map: &Map,
    guardians: &Guardians,
    count: usize,
    targets: Targets,
    seed: Seed,
    stop: &Stop,
) -> Vec<ProvinceNumber> {
    let distances = StartDistances::new(map, Route::Any);
    let (contestants, limits) = (Contestants::of(map), targets.limits(Lineup::of(map, count)));
    let depth = |it: &Province| distances.depth(it.number);
    let is_free = |it: &&Province| {
        Exclusion::of(map, it).is_none()
            && depth(it).is_some_and(|steps| f64::from(steps) >= limits.of(Figure::ThroneMin))
    };
    let place = |it: &Province| {
        let place = ThronePlace::new(it.number.index(), it.dry.len(), it.gate.is_some());
        let is_sea = it.is(Terrain::SEA);
        ThronePlace {
            // The map's own bar gives way only where fairness needs it.
            drawback: place.drawback + if it.is(Terrain::NO_THRONE) { 3.0 } else { 0.0 },
            is_underground: it.plane > 0,
            is_sea,
            is_by_shore: it
                .walkable
                .iter()
                .any(|&other| map[other].is(Terrain::SEA) != is_sea),
            ..place
        }
    };
    let mut places = Vec::from_iter(map.playable().filter(is_free).map(place));
    if contestants.capitals.is_empty() || places.is_empty() {
        return Vec::new();
    }
    if targets.throne_layout == ThroneLayout::Centre {
        let steps = distances
            .starts
            .iter()
            .map(|&it| map.steps_from(it, Route::Any));
        let steps = Vec::from_iter(steps);
        let squares = |it: usize| {
            steps
                .iter()
                .map(|all| f32::from(all[it]) * f32::from(all[it]))
                .sum()
        };
        keep_central(&mut places, count, squares);
    }
    let is_between = |it: &&Province| distances.nearest(it.number).len() > 1;
    let halfway = map.playable().filter(is_between).filter_map(depth).min();
    let request = ThroneRequest {
        count,
        places: &places,
        fixed: &Vec::from_iter(map.thrones().map(place)),
        walls: &Vec::from_iter(guardians.hard_places().map(ProvinceNumber::index)),
        contestants,
        halfway: halfway.unwrap_or(0) as u16,
        layout: targets.throne_layout,
        limits,
    };
    let (on_foot, dry) = (map.graph(Route::Foot), map.graph(Route::Dry));
    let placed = place_thrones(&on_foot, &dry, request, &mut seed.stream(), stop).provinces;
    placed.into_iter().map(ProvinceNumber::from_index).collect()
}

/// The fewest moves of throne marks, each from and to, that were found to bring the thrones nearest to their targets.
pub(crate) fn throne_moves(
    old: &Map,
    guardians: &Guardians,
    scorer: &FigureScorer,
    seed: Seed,
    stop: &Stop,
) -> Vec<[ProvinceNumber; 2]> {
    let met = |map: &Map| scorer.met(map, &Figure::OF_THRONES);
    let penalty = |map: &Map| scorer.penalty(map, &Figure::OF_THRONES);
    let (mut map, mut group_size, mut rng) = (old.clone(), 1, seed.stream());
    while !scorer.meets(&map, &Figure::OF_THRONES) {
        let (held, cost) = (met(&map), penalty(&map));
        let movable = map.throne_marks().filter(|it| !it.is_edited);
        let mut movable = Vec::from_iter(movable.map(|it| it.number));
        if group_size >= 2 * movable.len() {
            break;
        }
        rng.shuffle(&mut movable);
        let placed_again = |group: &[ProvinceNumber]| {
            let bare = remarked(&map, group, &[]);
            let places = throne_places(
                &bare,
                guardians,
                group.len(),
                scorer.targets,
                Seed(rng.word()),
                stop,
            );
            (places.len() == group.len()).then(|| remarked(&bare, &[], &places))
        };
        // Several thrones move at once only where no single one helps, and only to meet another target.
        let best = (stop
            .interrupt(movable.chunks(group_size))
            .filter_map(placed_again))
        .filter(|it| scorer.meets(it, &held) && (group_size == 1 || met(it).len() > held.len()))
        .map(|it| (penalty(&it), it))
        .min_by(|(one, _), (other, _)| one.total_cmp(other));
        match best {
            Some((lower, better)) if lower < cost - ROUNDING => (map, group_size) = (better, 1),
            _ => group_size *= 2,
        }
    }
    let only_in = |has: &Map, lacks: &Map| {
        let thrones = has.thrones().map(|it| it.number);
        Vec::from_iter(thrones.filter(|&it| !lacks[it].is_throne()))
    };
    // Moves that later ones have made needless are taken back.
    for from in stop.interrupt(only_in(old, &map)) {
        let (held, cost) = (met(&map), penalty(&map));
        let mut undone = only_in(&map, old)
            .into_iter()
            .map(|to| remarked(&map, &[to], &[from]));
        map = undone
            .find(|it| penalty(it) <= cost + ROUNDING && scorer.meets(it, &held))
            .unwrap_or(map);
    }
    let moves = only_in(old, &map).into_iter().zip(only_in(&map, old));
    moves.map(Into::into).collect()
}

fn remarked(map: &Map, gone: &[ProvinceNumber], new: &[ProvinceNumber]) -> Map {
    let mut map = map.clone();
    gone.iter()
        .for_each(|&it| map.mark(it, Terrain::THRONE, false));
    new.iter()
        .for_each(|&it| map.mark(it, Terrain::THRONE, true));
    map
}
