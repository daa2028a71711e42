//! The colour and symbol of each kind of terrain, for maps that bring no painting.

use crate::base::geometry::Point;
use crate::game::TerrainKind;
use crate::mapfile::picture::Rgb;
use crate::preview::draw::{CREAM, Element, INK, mix, placed};

type SymbolPoints = &'static [[f32; 2]];

const TREE: SymbolPoints = &[
    [-0.1, -1.0],
    [-0.1, -0.6],
    [-0.65, -0.6],
    [0.0, 1.0],
    [0.65, -0.6],
    [0.1, -0.6],
    [0.1, -1.0],
];
const PEAK: SymbolPoints = &[[-1.0, -0.7], [0.0, 0.9], [1.0, -0.7]];
const PEAK_SHADE: SymbolPoints = &[[0.0, 0.9], [1.0, -0.7], [0.2, -0.7]];
const HILL: SymbolPoints = &[
    [-1.1, -0.4],
    [-0.6, 0.3],
    [-0.2, 0.55],
    [0.2, 0.55],
    [0.6, 0.3],
    [1.1, -0.4],
];
const WAVE: SymbolPoints = &[
    [-1.0, 0.0],
    [-0.75, -0.2],
    [-0.35, -0.2],
    [0.0, 0.15],
    [0.35, -0.2],
    [0.75, -0.2],
    [1.0, 0.0],
];
const DUNE: SymbolPoints = &[
    [-1.0, -0.2],
    [-0.4, 0.0],
    [0.2, 0.3],
    [0.5, 0.0],
    [1.0, -0.2],
];
const FROND: SymbolPoints = &[
    [0.0, -0.9],
    [-0.25, -0.45],
    [0.2, 0.0],
    [-0.2, 0.45],
    [0.1, 0.9],
];
const STALACTITES: SymbolPoints = &[
    [-0.9, 0.4],
    [-0.5, -0.3],
    [-0.2, 0.4],
    [0.2, -0.7],
    [0.6, 0.4],
];
const REEDS: &[SymbolPoints] = &[
    &[[-0.9, -0.5], [0.9, -0.5]],
    &[[-0.6, 0.3], [-0.3, -0.5]],
    &[[0.0, 0.7], [0.0, -0.5]],
    &[[0.6, 0.3], [0.3, -0.5]],
];
const FURROWS: &[SymbolPoints] = &[
    &[[-0.9, -0.5], [-0.4, 0.5]],
    &[[-0.3, -0.5], [0.2, 0.5]],
    &[[0.3, -0.5], [0.8, 0.5]],
];

impl TerrainKind {
    pub(super) fn colour(self) -> Rgb {
        match self {
            Self::Plain => [194, 203, 146],
            Self::Farm => [229, 208, 126],
            Self::Forest => [130, 165, 110],
            Self::Highland => [192, 168, 128],
            Self::Mountains => [190, 186, 160],
            Self::Swamp => [146, 164, 142],
            Self::Waste => [229, 190, 148],
            Self::Cave => [164, 148, 156],
            Self::Sea => [92, 142, 172],
            Self::Kelp => [78, 142, 148],
            Self::DeepSea => [58, 100, 140],
            Self::Wall => [62, 54, 56],
        }
    }

    pub(super) fn symbol(self, at: Point, radius: f32) -> Vec<Element> {
        let tone = |towards, amount| mix(self.colour(), towards, amount);
        let width = (radius / 6.0).max(1.0);
        let lines = |drawings: &[SymbolPoints], colour| {
            drawings
                .iter()
                .map(|drawing| Element::line(placed(drawing, at, radius), colour, width))
                .collect()
        };
        match self {
            Self::Plain | Self::Wall => Vec::new(),
            Self::Forest => {
                let (tree, leaves) = (placed(TREE, at, radius), tone([30, 80, 45], 130));
                vec![Element::polygon(tree, leaves, leaves, 1.0)]
            }
            Self::Mountains => peak(at, radius, tone(CREAM, 60), tone(INK, 90)).into(),
            Self::Farm => lines(FURROWS, tone([130, 90, 20], 90)),
            Self::Highland => lines(&[HILL], tone(INK, 100)),
            Self::Swamp => lines(REEDS, tone([25, 60, 50], 120)),
            Self::Waste => lines(&[DUNE], tone([130, 70, 30], 100)),
            Self::Cave => lines(&[STALACTITES], tone(INK, 70)),
            Self::Kelp => lines(&[FROND], tone([15, 80, 55], 150)),
            Self::Sea | Self::DeepSea => lines(&[WAVE], tone(CREAM, 42)),
        }
    }
}

pub(super) fn peak(at: Point, radius: f32, lit: Rgb, shaded: Rgb) -> [Element; 2] {
    [
        Element::polygon(placed(PEAK, at, radius), lit, shaded, 1.2),
        Element::polygon(placed(PEAK_SHADE, at, radius), shaded, shaded, 1.0),
    ]
}
