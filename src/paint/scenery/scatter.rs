//! Chooses the scenery of one province.

use super::farmland::{self, Plot};
use super::layers::layers;
use super::province::ProvinceScenery;
use super::{FreeSpace, Prop, glades, road_ends};
use crate::game::{Terrain, TerrainKind};
use crate::paint::sprites::Motif;

/// Places the gate and the first cave mouth, which a province keeps whatever its terrain becomes.
pub(super) fn place_fixtures(space: &FreeSpace, index: usize) -> Vec<Prop> {
    let mut scenery = ProvinceScenery::new(space, index, "fixtures");
    for end in space.lines.roadways.ends_in(index) {
        road_ends::take_yard(&mut scenery, end);
    }
    if space.canvas.plane.provinces[index].gate.is_some() {
        scenery.place_in_sight(Motif::Gate);
    }
    if scenery.conditions.terrain.contains(Terrain::CAVE) && !scenery.conditions.underground {
        scenery.place_in_sight(Motif::CaveMouth);
    }
    scenery.props
}

pub(super) fn place_scenery(
    space: &FreeSpace,
    fixtures: &[Prop],
    index: usize,
) -> (Vec<Prop>, Vec<Plot>) {
    let canvas = space.canvas;
    let mut scenery = ProvinceScenery::new(space, index, "scenery");
    for fixture in (fixtures.iter()).filter(|it| it.province == index && it.motif.must_be_seen()) {
        scenery.take_ground(fixture.motif, fixture.foot);
    }
    for end in space.lines.roadways.ends_in(index) {
        road_ends::build(&mut scenery, end);
    }
    if canvas.terrains[index] == TerrainKind::Forest {
        scenery.glades = glades::open(&mut scenery);
    }
    let farmed = canvas.terrains[index] == TerrainKind::Farm && !scenery.conditions.underground;
    let plots = if farmed {
        farmland::lay_out(&mut scenery)
    } else {
        Vec::new()
    };
    for layer in layers(scenery.conditions) {
        scenery.scatter_layer(layer);
    }
    (scenery.props, plots)
}
