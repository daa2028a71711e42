//! What is known of each pixel of one row.

use std::ops::Range;

use super::texture::Texture;

pub(super) struct PixelRow {
    pub y: f32,
    pub texture: Texture,
    /// The distance from the sea.
    pub inland: Vec<f32>,
    /// The distance from the sea, a river or a pond.
    pub from_water: Vec<f32>,
    /// The stretches that water or its outline touches.
    pub wet: Vec<Range<usize>>,
    pub from_gorge: Vec<f32>,
    pub from_frontier: Vec<f32>,
    pub from_frontier_ink: Vec<f32>,
    pub from_road: Vec<f32>,
    pub from_trail: Vec<f32>,
    pub from_trail_dot: Vec<f32>,
}
