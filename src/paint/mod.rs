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
pub(crate) use sprites::draw_ahead;

use crate::base::climate::Biome;
use crate::options::BorderStyle;

/// What a host may choose about the painting of a whole world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Look {
    biome: Option<Biome>,
    borders: BorderStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Season {
    Summer,
    Winter,
}
