//! Draws a generated world.

mod canvas;
mod cover;
mod landform;
mod legend;
mod painting;
mod relief;
mod shape;
mod tools;

pub(crate) use canvas::Canvas;
pub(crate) use legend::{Swatch, legend_swatches};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Season {
    Summer,
    Winter,
}
