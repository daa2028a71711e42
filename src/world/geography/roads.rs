//! Roads through the lowlands, one near each start, and the bridges that carry them over rivers.

use super::country::Country;
use crate::base::rng::Stream;
use crate::game::{Border, Terrain};
use crate::world::choose::{lowest, sorted_by, when};

/// In borders crossed.
const LENGTH: usize = 3;
/// A bridged border is no river to the game, so the water above it no longer counts as reaching the sea.
/// This is the part of all rivers that may be cut off in that way.
const MOST_CUT_OFF: f32 = 0.08;
const RIVER_BORDERS_PER_BRIDGE: usize = 12;

pub(super) fn build(country: &mut Country, random: &mut Stream) {
    if !country.constraints.game.borders().contains(Border::ROAD) {
        return;
    }
    let mut bridges = bridge_rivers(country, random);
    for start in 0..country.scorer.starts.len() {
        if !country.leads(country.scorer.starts[start]) {
            continue;
        }
        let own = |province: usize| country.reach.nearest[province] & 1 << start != 0;
        let bridge = bridges
            .iter()
            .position(|&edge| country.sides(edge).into_iter().any(own))
            .map(|index| bridges.remove(index));
        let towns = country
            .lands()
            .into_iter()
            .filter(|&province| own(province) && country.reach.steps[province] == 1);
        let mut route = match bridge {
            Some(edge) => country.sides(edge).to_vec(),
            None => lowest(towns, |province| toil(country, province) + random.unit())
                .into_iter()
                .collect(),
        };
        while (1..=LENGTH).contains(&route.len()) && extend(country, &mut route, random).is_some() {
            if bridge.is_some() {
                route.reverse();
            }
        }
    }
}

/// How badly a province suits a new road.
fn toil(country: &Country, province: usize) -> f32 {
    let terrain = country.plane.provinces[province].terrain;
    let edges = country.edges_of_province[province].iter();
    let roads = edges.filter(|&&edge| country.plane.edges[edge].border.contains(Border::ROAD));
    let rough = Terrain::HIGHLAND | Terrain::SWAMP | Terrain::WASTE | Terrain::CAVE;
    [(Terrain::FARM, -1.0), (Terrain::FOREST, 0.5), (rough, 1.5)]
        .iter()
        .filter(|row| terrain.intersects(row.0))
        .map(|row| row.1)
        .sum::<f32>()
        + roads.count() as f32
}

/// Takes a road on by one plain border, never doubling back.
fn extend(country: &mut Country, route: &mut Vec<usize>, random: &mut Stream) -> Option<()> {
    let (&here, behind) = route.split_last()?;
    let beyond = |edge: usize| {
        country
            .sides(edge)
            .into_iter()
            .find(|&side| side != here)
            .unwrap_or(here)
    };
    let open = country.edges_of_province[here]
        .iter()
        .copied()
        .filter(|&edge| {
            let doubles_back = country
                .touching
                .neighbours(beyond(edge))
                .any(|other| behind.contains(&other));
            country.is_inland(edge) && country.plane.edges[edge].border.is_empty() && !doubles_back
        });
    let edge = lowest(open, |edge| toil(country, beyond(edge)) + random.unit())?;
    route.push(beyond(edge));
    country
        .with_twins(&[edge])
        .into_iter()
        .for_each(|it| country.plane.edges[it].border = Border::ROAD);
    Some(())
}

/// Whether a seam runs through a border or between its provinces. The game would draw a bridge there out of place.
fn meets_seam(country: &Country, edge: usize) -> bool {
    let plane = &*country.plane;
    let [first, second] = country
        .sides(edge)
        .map(|side| plane.provinces[side].centre.middle());
    let [one, other] = country.ends(edge).map(|end| plane.corners[end].at);
    [second, one, other]
        .into_iter()
        .any(|point| plane.frame.distance(first, point) < (point - first).length())
}

fn bridge_rivers(country: &mut Country, random: &mut Stream) -> Vec<usize> {
    let edges = &country.plane.edges;
    let upstream: Vec<Option<u32>> = edges
        .iter()
        .map(|edge| edge.flow.map(|flow| flow.volume - 1))
        .collect();
    let rivers = (0..edges.len()).filter(|&edge| upstream[edge].is_some());
    let rivers = sorted_by(rivers, |edge| {
        let at_spring = when(upstream[edge] == Some(0), 2.0);
        at_spring
            + country
                .sides(edge)
                .map(|side| toil(country, side))
                .iter()
                .sum::<f32>()
            + random.unit()
    });
    let (mut bridges, mut spare) = (Vec::new(), (rivers.len() as f32 * MOST_CUT_OFF) as u32);
    for &edge in &rivers {
        let twins = country.with_twins(&[edge]);
        let cut_off = upstream[edge].unwrap_or(0) * twins.len() as u32;
        let lonely = |side: &usize| {
            bridges
                .iter()
                .all(|&bridge| !country.sides(bridge).contains(side))
        };
        if bridges.len() < rivers.len() / RIVER_BORDERS_PER_BRIDGE
            && cut_off <= spare
            && country.sides(edge).iter().all(lonely)
            && !twins.iter().any(|&it| meets_seam(country, it))
            && country.try_borders(&[edge], Border::ROAD | Border::BRIDGE)
        {
            spare -= cut_off;
            bridges.extend(twins);
        }
    }
    bridges
}
