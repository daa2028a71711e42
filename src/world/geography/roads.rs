//! Roads through the lowlands, one near each start, and the bridges that carry them over rivers.

use super::builder::WorldBuilder;
use crate::base::rng::Stream;
use crate::game::{Border, Terrain};
use crate::world::choose::{lowest, sorted_by, when};

/// The length of a road, in borders crossed.
const LENGTH: usize = 3;
/// A bridged border is no river to the game, so the water above it no longer counts as reaching the sea.
/// This is the part of all rivers that may be cut off in that way.
const MOST_CUT_OFF: f32 = 0.08;
const RIVER_BORDERS_PER_BRIDGE: usize = 12;

pub(super) fn build(builder: &mut WorldBuilder, random: &mut Stream) {
    if !builder.constraints.game.borders().contains(Border::ROAD) {
        return;
    }
    let mut bridges = bridge_rivers(builder, random);
    for start in 0..builder.scorer.starts.len() {
        if !builder.decides_for_twin(builder.scorer.starts[start]) {
            continue;
        }
        let own = |province: usize| builder.reach.nearest[province] & 1 << start != 0;
        let bridge = bridges
            .iter()
            .position(|&edge| builder.sides(edge).into_iter().any(own))
            .map(|index| bridges.remove(index));
        let towns = builder
            .lands()
            .into_iter()
            .filter(|&province| own(province) && builder.reach.steps[province] == 1);
        let mut route = match bridge {
            Some(edge) => builder.sides(edge).to_vec(),
            None => Vec::from_iter(lowest(towns, |it| road_cost(builder, it) + random.unit())),
        };
        while (1..=LENGTH).contains(&route.len()) && extend(builder, &mut route, random).is_some() {
            if bridge.is_some() {
                route.reverse();
            }
        }
    }
}

/// How badly a province suits a new road.
fn road_cost(builder: &WorldBuilder, province: usize) -> f32 {
    let terrain = builder.plane.provinces[province].terrain;
    let edges = builder.edges_of_province[province].iter();
    let roads = edges.filter(|&&edge| builder.plane.edges[edge].border.contains(Border::ROAD));
    let rough = Terrain::HIGHLAND | Terrain::SWAMP | Terrain::WASTE | Terrain::CAVE;
    [(Terrain::FARM, -1.0), (Terrain::FOREST, 0.5), (rough, 1.5)]
        .iter()
        .filter(|&&(kind, _)| terrain.intersects(kind))
        .map(|(_, cost)| cost)
        .sum::<f32>()
        + roads.count() as f32
}

/// Takes a road on by one plain border, never doubling back.
fn extend(builder: &mut WorldBuilder, route: &mut Vec<usize>, random: &mut Stream) -> Option<()> {
    let (&here, behind) = route.split_last()?;
    let beyond = |edge: usize| {
        let [a, b] = builder.sides(edge);
        if a == here { b } else { a }
    };
    let is_open = |&edge: &usize| {
        let mut around = builder.touching.neighbours(beyond(edge));
        builder.is_bare(edge) && !around.any(|other| behind.contains(&other))
    };
    let open = builder.edges_of_province[here]
        .iter()
        .copied()
        .filter(is_open);
    let edge = lowest(open, |edge| {
        road_cost(builder, beyond(edge)) + random.unit()
    })?;
    route.push(beyond(edge));
    for edge in builder.with_twins(&[edge]) {
        builder.plane.edges[edge].border = Border::ROAD;
    }
    Some(())
}

fn bridge_rivers(builder: &mut WorldBuilder, random: &mut Stream) -> Vec<usize> {
    let edges = &builder.plane.edges;
    let upstream: Vec<Option<u32>> = edges
        .iter()
        .map(|edge| edge.flow.map(|flow| flow.volume - 1))
        .collect();
    let rivers = (0..edges.len()).filter(|&edge| upstream[edge].is_some());
    let rivers = sorted_by(rivers, |edge| {
        let at_spring = when(upstream[edge] == Some(0), 2.0);
        let costs = builder.sides(edge).map(|side| road_cost(builder, side));
        at_spring + costs.iter().sum::<f32>() + random.unit()
    });
    let (mut bridges, mut spare) = (Vec::new(), (rivers.len() as f32 * MOST_CUT_OFF) as u32);
    for &edge in &rivers {
        let twins = builder.with_twins(&[edge]);
        let cut_off = upstream[edge].unwrap_or(0) * twins.len() as u32;
        let lonely = |side: &usize| {
            bridges
                .iter()
                .all(|&bridge| !builder.sides(bridge).contains(side))
        };
        if bridges.len() < rivers.len() / RIVER_BORDERS_PER_BRIDGE
            && cut_off <= spare
            && builder.sides(edge).iter().all(lonely)
            && !twins
                .iter()
                .any(|&it| builder.plane.meets_seam(&builder.plane.edges[it]))
            && builder.try_borders(&[edge], Border::ROAD | Border::BRIDGE)
        {
            spare -= cut_off;
            bridges.extend(twins);
        }
    }
    bridges
}
