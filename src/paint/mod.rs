//! Draws a generated world.

mod canvas;
mod landform;
mod landmarks;
mod landscape;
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

pub(crate) use landscape::Landscape;
pub(crate) use legend::{SWATCH, Swatch, legend_swatches};
pub(crate) use painting::Paintings;

use self::canvas::Canvas;
use crate::base::climate::Biome;
use crate::mapfile::picture::Season;
use crate::options::{BorderStyle, Options};

/// What a host may choose about the painting of a whole world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PaintStyle {
    biome: Option<Biome>,
    borders: BorderStyle,
}

/// Draws what all worlds with these options share on a spare thread, as shaping a world keeps only one busy.
pub(crate) fn draw_ahead(options: &Options) {
    let look = PaintStyle {
        biome: options.biome,
        borders: options.borders.unwrap_or_default(),
    };
    rayon::spawn(move || {
        sprites::draw_slowest();
        legend_swatches(look);
    });
}
