//! Furnishes one province.

use super::farmland::{self, Plot};
use super::garden::Garden;
use super::layers::layers;
use super::{Prop, Space, glades, halts};
use crate::game::TerrainKind;
use crate::paint::Season;
use crate::paint::lines::Lines;
use crate::paint::palette::Setting;
use crate::paint::sprites::Motif;

pub(super) fn furnish(space: &Space, lines: &Lines, index: usize) -> (Vec<Prop>, Vec<Plot>) {
    let canvas = space.canvas;
    let province = &canvas.plane.provinces[index];
    let mut garden = Garden {
        space,
        index,
        setting: Setting::new(canvas, index, Season::Summer),
        stream: canvas.seed.child("scenery").nth(index as u64).stream(),
        props: Vec::new(),
        taken: Vec::new(),
        glades: Vec::new(),
    };
    for end in lines
        .ways
        .road_ends
        .iter()
        .filter(|end| end.province == index)
    {
        halts::build(&mut garden, end);
    }
    if canvas.covers[index] == TerrainKind::Forest {
        garden.glades = glades::open(&mut garden);
    }
    if province.gate.is_some() {
        garden.landmark(Motif::Gate);
    }
    let farmed = canvas.covers[index] == TerrainKind::Farm && !garden.setting.underground;
    let plots = if farmed {
        farmland::lay_out(&mut garden)
    } else {
        Vec::new()
    };
    for layer in layers(garden.setting) {
        garden.sow(layer);
    }
    (garden.props, plots)
}
