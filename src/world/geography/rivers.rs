//! Rivers, which follow the borders downhill, join, and reach the sea.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::builder::WorldBuilder;
use super::twins::both;
use crate::base::rng::Stream;
use crate::game::{Border, Home};
use crate::world::choose::sorted_by;
use crate::world::{CornerId, Flow};

/// The least fraction of all borders that are rivers in a usual world, with a little to spare for bridges.
const LEAST: f32 = 0.048;
/// The shortest course that each round accepts, in borders.
const SHORTEST_BY_ROUND: [usize; 6] = [6, 4, 3, 2, 2, 1];
const LONGEST: usize = 9;
/// The least that a river falls along one border.
const FALL: f32 = 0.004;

pub(super) fn run(builder: &mut WorldBuilder, random: &mut Stream) {
    let (constraints, amount) = (builder.constraints, builder.amounts.rivers);
    let aim =
        (builder.land_borders() as f32 * random.range(amount.range[0], amount.range[1])) as usize;
    let is_usual = !constraints.shape.sea_on_top
        && constraints.options.biome.is_none()
        && amount.asked.is_none();
    let land = builder.lands().len() as f32 / builder.len() as f32;
    let least = if is_usual {
        (builder.plane.edges.len() as f32 * LEAST * (land / 0.8).min(1.0)).ceil() as usize
    } else if amount.asked.is_some() {
        aim
    } else {
        aim * 2 / 3
    };
    let drains = drainage(builder, random);
    let mut wet = vec![false; drains.len()];
    let mut laid = 0;
    for shortest in SHORTEST_BY_ROUND {
        let wanted = if shortest > 1 { aim.max(least) } else { least };
        let springs = sorted_by(0..drains.len(), |corner| {
            random.unit() - spring_score(builder, corner)
        });
        for spring in builder.stop.interrupt(springs) {
            if laid >= wanted {
                break;
            }
            let (course, mouth) = course(builder, &drains, &wet, spring);
            // A tributary may be shorter than a river, but keeps a border away from every other water.
            let length = course.len() + if wet[mouth] { 2 } else { 0 };
            let is_crowded = |&(corner, _): &_| is_beside_water(builder, &wet, corner);
            if course.len() < shortest.min(2)
                || length < shortest
                || course.len() > LONGEST.min(wanted - laid + 2)
            {
                continue;
            }
            let edges: Vec<usize> = course.iter().map(|&(_, edge)| edge).collect();
            let is_apart = shortest == 1 || !course.iter().rev().skip(1).any(is_crowded);
            if is_apart && builder.try_borders(&edges, Border::RIVER) {
                both(&builder.twins.corners, mouth).for_each(|it| wet[it] = true);
                for &(corner, _) in course.iter().rev() {
                    for corner in both(&builder.twins.corners, corner) {
                        laid += 1;
                        wet[corner] = true;
                        feed(builder, &drains, corner);
                    }
                }
            }
        }
    }
    // Unusual seas may leave no room for rivers.
    if is_usual
        && constraints.options.sea.is_none()
        && constraints.starts_where(|start| start.home == Home::Sea) == 0
    {
        builder.faults += 0.05 * least.saturating_sub(laid) as f32;
    }
}

/// Springs favour high, wet ground.
fn spring_score(builder: &WorldBuilder, corner: usize) -> f32 {
    let rain = builder.provinces_at_corner[corner]
        .iter()
        .map(|&province| builder.plane.provinces[province].moisture);
    builder.plane.corners[corner].elevation + 0.3 * rain.sum::<f32>()
}

fn is_beside_water(builder: &WorldBuilder, wet: &[bool], corner: usize) -> bool {
    builder.edges_at_corner[corner]
        .iter()
        .any(|&edge| wet[builder.other_end(edge, corner)])
}

/// The border by which each corner drains: the way to the sea that keeps lowest. Without a sea, to the lowest hollows.
fn drainage(builder: &WorldBuilder, random: &mut Stream) -> Vec<Option<usize>> {
    let corners = &builder.plane.corners;
    let mut outlets: Vec<usize> = (0..corners.len())
        .filter(|&corner| corners[corner].elevation == 0.0)
        .collect();
    if outlets.is_empty() {
        let mut hollows = sorted_by(0..corners.len(), |corner| corners[corner].elevation);
        hollows.truncate(corners.len().div_ceil(40));
        for hollow in hollows {
            outlets.extend(both(&builder.twins.corners, hollow));
        }
    }
    let (mut drains, mut reached) = (vec![None; corners.len()], vec![false; corners.len()]);
    // Some mouths get a head start, and so gather the water of a wide basin.
    let mut frontier: BinaryHeap<_> = outlets
        .iter()
        .map(|&corner| Reverse((random.below(500), corner, None)))
        .collect();
    outlets.iter().for_each(|&corner| reached[corner] = true);
    while let Some(Reverse((cost, corner, drain))) = frontier.pop() {
        if std::mem::replace(&mut reached[corner], true) && drain.is_some() {
            continue;
        }
        drains[corner] = drain;
        if let Some(&twin) = builder.twins.corners.get(corner) {
            (reached[twin], drains[twin]) =
                (true, drain.map(|edge: usize| builder.twins.edges[edge]));
        }
        let ways = builder.edges_at_corner[corner].iter();
        for &edge in ways.filter(|&&edge| builder.is_bare(edge)) {
            let upstream = builder.other_end(edge, corner);
            let uphill = (corners[corner].elevation - corners[upstream].elevation).max(0.0);
            let effort = 40.0
                + 200.0 * corners[upstream].elevation
                + 4000.0 * uphill
                + random.range(0.0, 60.0);
            frontier.push(Reverse((cost + effort as usize, upstream, Some(edge))));
        }
    }
    drains
}

/// Each corner from a spring down, with the border that it drains by, and the corner where that meets other water.
fn course(
    builder: &WorldBuilder,
    drains: &[Option<usize>],
    wet: &[bool],
    spring: usize,
) -> (Vec<(usize, usize)>, usize) {
    let (mut course, mut corner) = (Vec::new(), spring);
    while let Some(edge) = drains[corner].filter(|_| !wet[corner]) {
        course.push((corner, edge));
        corner = builder.other_end(edge, corner);
    }
    (course, corner)
}

/// Adds the water of one corner to every border below it, and lifts the corner above the next.
fn feed(builder: &mut WorldBuilder, drains: &[Option<usize>], spring: usize) {
    let mut corner = spring;
    while let Some(edge) = drains[corner] {
        let below = builder.other_end(edge, corner);
        let plane = &mut *builder.plane;
        let least = plane.corners[below].elevation + FALL;
        plane.corners[corner].elevation = plane.corners[corner].elevation.max(least);
        let flow = plane.edges[edge].flow.get_or_insert(Flow {
            downstream: CornerId(below),
            volume: 0,
        });
        flow.volume += 1;
        corner = below;
    }
}
