//! Chooses the scenery of one province.

use super::farmland::{self, Plot};
use super::layers::layers;
use super::province::ProvinceScenery;
use super::{FreeSpace, Prop, glades, road_ends};
use crate::game::TerrainKind;
use crate::paint::Season;
use crate::paint::palette::Conditions;
use crate::paint::sprites::Motif;

pub(super) fn place_scenery(space: &FreeSpace, index: usize) -> (Vec<Prop>, Vec<Plot>) {
    let canvas = space.canvas;
    let mut scenery = ProvinceScenery {
        space,
        index,
        conditions: Conditions::new(canvas, index, Season::Summer),
        stream: canvas.seed.child("scenery").nth(index as u64).stream(),
        props: Vec::new(),
        taken: Vec::new(),
        glades: Vec::new(),
    };
    let ends = &space.lines.roadways.road_ends;
    for end in ends.iter().filter(|end| end.province == index) {
        road_ends::build(&mut scenery, end);
    }
    if canvas.terrains[index] == TerrainKind::Forest {
        scenery.glades = glades::open(&mut scenery);
    }
    if canvas.plane.provinces[index].gate.is_some() {
        scenery.landmark(Motif::Gate);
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
