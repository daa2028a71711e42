//! Draws a generated world.

mod canvas;

mod landform;
mod legend;
mod lines;
mod painting;
mod palette;
mod relief;
mod rock;
mod scenery;
mod seabed;
mod shape;
mod sprites;
#[cfg(test)]
mod tests;
mod tools;

pub(crate) use canvas::Canvas;
pub(crate) use legend::{SWATCH, Swatch, legend_swatches};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Season {
    Summer,
    Winter,
}
