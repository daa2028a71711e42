//! Spreads the starts over a frame, and gives each request the place that suits it.

use crate::base::climate::Zone;
use crate::base::geometry::{Frame, Point};
use crate::base::rng::Stream;
use crate::world::constraints::SMALL_TEAM;
use crate::world::mesh::{random_point, spacing};
use crate::world::mirror::twin;
use crate::world::shape::LandPlan;
use crate::world::{Constraints, StartRequest, World};

const ROUNDS: usize = 60;
/// Starts would rather be this much further apart than they can be, so they keep pushing.
const PRESSURE: f32 = 1.2;
/// How much further from a foe than from a teammate.
const FOE_DISTANCE: f32 = 1.28;
/// How far off a neighbouring start lies at most, and the cost of having no enemy that near.
const NEXT_DOOR: f32 = 1.25;
const BEHIND: f32 = 20.0;
/// A side of the frame repels like a start this many times as far away.
const SIDE_DISTANCE: f32 = 2.4;

/// A place for each of the chosen requests, which with a mirror come in pairs. A `land_plan` has found the places already.
pub(super) fn on_surface(
    constraints: &Constraints,
    chosen: &[usize],
    frame: Frame,
    provinces: usize,
    land_plan: Option<&LandPlan>,
    random: &mut Stream,
) -> Vec<Point> {
    let requests: Vec<StartRequest> = chosen
        .iter()
        .map(|&index| StartRequest {
            climate: constraints.climate_of(index),
            ..constraints.starts[index]
        })
        .collect();
    let (is_mirrored, climate) = (constraints.options.mirror, constraints.options.zones());
    let circle = constraints.circle_radius();
    let is_free = land_plan.is_none() && circle.is_none();
    let mut homes = match land_plan {
        None if let Some(radius) = circle => in_circle(
            frame,
            requests.len(),
            radius * spacing(frame, provinces),
            is_mirrored,
            random,
        ),
        None => spread(frame, &vec![1.0; requests.len()], is_mirrored, random),
        Some(land_plan) => {
            let mut found = [land_plan.on_land.iter(), land_plan.afloat.iter()];
            requests
                .iter()
                .filter_map(|it| found[usize::from(it.is_afloat())].next().copied())
                .collect()
        }
    };
    let apart = spacing(frame, requests.len().max(1));
    let mates =
        |a: usize, b: usize| requests[a].team.is_some() && requests[a].team == requests[b].team;
    let misfit = |homes: &[Point], index: usize| {
        let rank = (homes[index].y / frame.size.height as f32 * provinces as f32) as usize;
        let zone = climate.zone(rank.min(provinces - 1), provinces, frame.wrap);
        let team = (0..homes.len()).filter(|&other| mates(index, other));
        let distance = |other: usize| frame.distance(homes[index], homes[other]) / apart;
        let foes = (0..homes.len())
            .filter(|&other| !mates(index, other))
            .map(distance);
        // Thrones can be contested only if every member has an enemy next door.
        let is_small_team = (2..=SMALL_TEAM).contains(&team.clone().count());
        let behind = foes
            .take_while(|_| is_small_team)
            .reduce(f32::min)
            .map_or(0.0, |it| (it - NEXT_DOOR).max(0.0));
        0.4 * f32::from(requests[index].discomfort(zone))
            + team.map(distance).sum::<f32>()
            + BEHIND * behind
    };
    let slides = frame.wrap.y() && is_free && !is_mirrored;
    let change = |homes: &mut [Point], random: &mut Stream| {
        let [a, b] = [(); 2].map(|()| random.below(homes.len()));
        if slides && random.percent(10) {
            let slide = Point::new(0.0, random_point(frame, random).y);
            homes
                .iter_mut()
                .for_each(|home| *home = frame.inside(*home + slide));
        } else if land_plan.is_none() || requests[a].is_afloat() == requests[b].is_afloat() {
            homes.swap(a, b);
            if is_mirrored && b != twin(a) {
                homes.swap(twin(a), twin(b));
            }
        }
    };
    // Each change is kept that does not raise the total misfit.
    let total = |homes: &[Point]| (0..homes.len()).map(|it| misfit(homes, it)).sum::<f32>();
    let mut least = total(&homes);
    for _ in 0..40 * homes.len() {
        if least == 0.0 {
            break;
        }
        let mut changed = homes.clone();
        change(&mut changed, random);
        let score = total(&changed);
        if score <= least {
            (homes, least) = (changed, score);
        }
    }
    if is_free && requests.iter().any(|request| request.team.is_some()) {
        let reach = |a, b| apart * if mates(a, b) { 1.0 } else { FOE_DISTANCE };
        repel(frame, &mut homes, is_mirrored, reach);
    }
    homes
}

impl StartRequest {
    /// How many zones lie between this one and the one that the nation likes.
    fn discomfort(&self, zone: Zone) -> u8 {
        self.climate
            .map_or(0, |liked| liked.warmth().abs_diff(zone.warmth()))
    }
}

/// Starts drift as they are evened out. Those of the same ground and team can still trade places, at no cost to fairness.
pub(super) fn trade_for_climate(world: &mut World, constraints: &Constraints) {
    let requests = &constraints.starts;
    let discomfort = |world: &World, request: usize, place: usize| {
        let (start, climate) = (world.starts[place], constraints.options.zones());
        let plane = &world.planes[start.plane];
        let zone = climate.zone(start.province.0, plane.provinces.len(), plane.frame.wrap);
        requests[request].discomfort(zone)
    };
    let pairs = (0..requests.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let alike = pairs.filter(|&(a, b)| {
        !constraints.options.mirror
            && (requests[a].home, requests[a].team) == (requests[b].home, requests[b].team)
    });
    while let Some((a, b)) = alike.clone().find(|&(a, b)| {
        discomfort(world, a, b) + discomfort(world, b, a)
            < discomfort(world, a, a) + discomfort(world, b, b)
    }) {
        world.starts.swap(a, b);
    }
}

/// Points evenly round the middle. With a mirror each odd one lies opposite the one before.
fn in_circle(
    frame: Frame,
    count: usize,
    radius: f32,
    is_mirrored: bool,
    random: &mut Stream,
) -> Vec<Point> {
    // Half a place off the axes, the points share the corners most evenly.
    let first = 0.5 + random.range(-0.1, 0.1);
    let point = |index: usize| {
        let place = if is_mirrored {
            index / 2 + index % 2 * count / 2
        } else {
            index
        };
        let heading = Point::heading(std::f32::consts::TAU * (first + place as f32) / count as f32);
        frame.inside(frame.middle() + heading * radius)
    };
    (0..count).map(point).collect()
}

/// Points that divide the frame between them in about the proportions of `areas`.
pub(super) fn spread(
    frame: Frame,
    areas: &[f32],
    is_mirrored: bool,
    random: &mut Stream,
) -> Vec<Point> {
    let unit = frame.size.area() as f32 / areas.iter().sum::<f32>();
    let narrowest = frame.size.width.min(frame.size.height) as f32;
    let radius = |area: f32| area.sqrt().max(area / narrowest) / 2.0;
    let radii: Vec<f32> = areas.iter().map(|area| radius(area * unit)).collect();
    let mut points: Vec<Point> = areas.iter().map(|_| random_point(frame, random)).collect();
    repel(frame, &mut points, is_mirrored, |a, b| {
        PRESSURE * (radii[a] + radii[b])
    });
    points
}

fn repel(
    frame: Frame,
    points: &mut [Point],
    is_mirrored: bool,
    reach: impl Fn(usize, usize) -> f32,
) {
    let off_sides = |value: f32, length: u32, wraps: bool, reach: f32| {
        let push = |gap: f32| (reach - SIDE_DISTANCE * gap).max(0.0);
        if wraps {
            0.0
        } else {
            push(value) - push(length as f32 - value)
        }
    };
    for _ in 0..ROUNDS {
        for index in 0..points.len() {
            let (here, own) = (points[index], reach(index, index));
            let mut push = Point::new(
                off_sides(here.x, frame.size.width, frame.wrap.x(), own),
                off_sides(here.y, frame.size.height, frame.wrap.y(), own),
            );
            let others = points.iter().enumerate();
            for (other, &there) in others.filter(|&(other, _)| other != index) {
                let away = frame.delta(there, here);
                let gap = away.length().max(1.0);
                push = push + away * ((reach(index, other) - gap).max(0.0) / gap);
            }
            points[index] = frame.inside(here + push * 0.3);
            if is_mirrored {
                points[twin(index)] = frame.turned(points[index]);
            }
        }
    }
}
