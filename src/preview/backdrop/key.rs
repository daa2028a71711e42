//! What a backdrop needs explained in the legend.

use crate::base::geometry::{Grid, Point};
use crate::game::{Crossing, TerrainKind};
use crate::paint::{PaintStyle, SWATCH, Swatch, legend_swatches};
use crate::preview::draw::{Element, PAPER, draw};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LegendKey {
    /// All that our own painter draws.
    Painting(PaintStyle),
    Terrain(TerrainKind),
    Border(Crossing),
    Link(Crossing),
}

impl LegendKey {
    pub(super) fn swatches(self) -> Vec<Swatch> {
        let swatch = |label, ground, elements: Vec<Element>| {
            let mut picture = Grid::filled(SWATCH, ground);
            draw(&mut picture, &elements);
            vec![Swatch {
                label,
                picture,
                underground: false,
            }]
        };
        let across = [Point::new(0.0, 24.0), Point::new(72.0, 24.0)];
        match self {
            Self::Painting(look) => legend_swatches(look),
            Self::Terrain(terrain) => {
                let symbols = [Point::new(21.0, 28.0), Point::new(50.0, 20.0)]
                    .map(|at| terrain.symbol(at, 11.0));
                swatch(terrain.label(), terrain.colour(), symbols.concat())
            }
            Self::Border(Crossing::Open) => Vec::new(),
            Self::Border(kind) => swatch(
                kind.name(),
                TerrainKind::Plain.colour(),
                kind.along(&across, 17.0),
            ),
            Self::Link(kind) => swatch(kind.name(), PAPER, kind.link(across, 22.0)),
        }
    }
}
