//! What is known of each pixel of one row.

use std::ops::Range;

use super::texture::Texture;

pub(super) struct PixelRow {
    pub y: f32,
    pub texture: Texture,
    /// The distance from the sea.
    pub inland: Vec<f32>,
    /// The distance from the sea, a river or a lake.
    pub from_open_water: Vec<f32>,
    /// The light with that on any dunes. This and the next three are those of the sheet that is being painted.
    pub light: Vec<f32>,
    /// The pixels among dunes, each with how deep it lies in a lee.
    pub lees: Vec<(usize, f32)>,
    /// The distance from any water, the pools of swamps included.
    pub from_water: Vec<f32>,
    /// The stretches that water or its outline touches.
    pub wet: Vec<Range<usize>>,
    /// This and the rest are empty where the whole row is far from any such line.
    pub from_gorge: Vec<f32>,
    pub from_frontier: Vec<f32>,
    pub from_frontier_ink: Vec<f32>,
    pub from_road: Vec<f32>,
    pub from_trail: Vec<f32>,
    pub from_trail_dot: Vec<f32>,
    pub from_wall: Vec<f32>,
}
