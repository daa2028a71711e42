//! Whether a saved world is that of the map beside it.

use std::collections::BTreeSet;

use crate::base::message::{Message, message};
use crate::game::Terrain;
use crate::map::Map;
use crate::world::World;

pub(super) fn confirm(world: &World, map: &Map) -> Result<(), Message> {
    difference(world, map).map_or(Ok(()), |cause| Err(message!("wrong-world", "this saved world belongs to another map, or the map was changed by other means: {cause}", cause)))
}

/// Gives the first thing in which a saved world is not the map's.
fn difference(world: &World, map: &Map) -> Option<String> {
    if world.game != map.game {
        return Some(format!("it is for {}, not {}", world.game, map.game));
    }
    let counts = world.planes.iter().map(|it| it.provinces.len());
    if !counts.eq(map.planes.iter().map(|it| it.count as usize)) {
        return Some("it has another number of provinces".into());
    }
    let edges = world
        .planes
        .iter()
        .zip(&map.planes)
        .flat_map(|(drawn, plane)| {
            drawn.edges.iter().map(|edge| {
                let [one, other] = edge.sides.map(|it| plane.offset as usize + it.0);
                (
                    [one.min(other), one.max(other)],
                    (edge.border & map.game.borders()).bits(),
                )
            })
        });
    let links = map
        .links
        .iter()
        .map(|it| (it.ends.map(|end| end.index()), it.border.bits()));
    if BTreeSet::from_iter(edges) != BTreeSet::from_iter(links) {
        return Some("it has other borders".into());
    }
    let drawn = world.planes.iter().flat_map(|it| &it.provinces);
    let (drawn, read) = drawn.zip(&map.provinces).find(|(drawn, read)| {
        (drawn.terrain ^ read.terrain).intersects(Terrain::COVER | Terrain::SIZES)
    })?;
    let [there, here] = [drawn.terrain, read.terrain].map(|it| it.describe(map.game));
    Some(format!(
        "province {} is {there} in it, and {here} on the map",
        read.number
    ))
}
