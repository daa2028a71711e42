//! The signs for starts, thrones, gates and scripted provinces.

use super::draw::{
    CREAM, Element, INK, Lettering, RED_INK, TextStyle, Typeface, circle, mix, placed,
};
use crate::base::geometry::Point;
use crate::mapfile::picture::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Start {
        number: usize,
        colour: Rgb,
    },
    Throne,
    /// A gate, with the number that its other ends bear too.
    Gate(Option<i64>),
    Script,
}

const SHIELD: &[[f32; 2]] = &[
    [-0.82, 0.84],
    [-0.4, 0.88],
    [0.0, 1.0],
    [0.4, 0.88],
    [0.82, 0.84],
    [0.82, 0.1],
    [0.73, -0.28],
    [0.54, -0.58],
    [0.29, -0.83],
    [0.0, -1.0],
    [-0.29, -0.83],
    [-0.54, -0.58],
    [-0.73, -0.28],
    [-0.82, 0.1],
];
const CROWN: &[[f32; 2]] = &[
    [-0.72, -0.72],
    [-0.92, 0.48],
    [-0.4, 0.0],
    [0.0, 0.76],
    [0.4, 0.0],
    [0.92, 0.48],
    [0.72, -0.72],
];
const CROWN_BAND: &[[f32; 2]] = &[[-0.76, -0.4], [0.76, -0.4]];
const ARCH: &[[f32; 2]] = &[
    [-0.85, -0.9],
    [-0.85, 0.15],
    [-0.74, 0.53],
    [-0.43, 0.84],
    [0.0, 0.97],
    [0.43, 0.84],
    [0.74, 0.53],
    [0.85, 0.15],
    [0.85, -0.9],
];
const SWORDS: [&[[f32; 2]]; 4] = [
    &[[-0.52, -0.52], [0.5, 0.5]],
    &[[0.52, -0.52], [-0.5, 0.5]],
    &[[-0.5, -0.12], [-0.12, -0.5]],
    &[[0.5, -0.12], [0.12, -0.5]],
];
const GOLD: Rgb = [250, 200, 56];

impl Mark {
    /// Half the mark's height and width, where names are `em` high.
    pub(super) fn radius(self, em: f32) -> f32 {
        em * match self {
            Self::Start { .. } => 1.3,
            Self::Throne => 1.0,
            Self::Gate(_) => 0.88,
            Self::Script => 0.72,
        }
    }

    pub(super) fn elements(self, at: Point, radius: f32) -> Vec<Element> {
        let pen = (radius / 11.0).max(1.0);
        let numeral = |text: String, lift: f32| {
            let size = radius * (2.0 / text.len() as f32).min(1.15);
            let style = TextStyle::new(Typeface::Bold, size, [255; 3]);
            let at = at + Point::new(0.0, radius * lift);
            (size >= 7.0).then_some(Element::Text(Lettering { text, at, style }))
        };
        let placed = |drawing: &[[f32; 2]]| placed(drawing, at, radius);
        let (outline, fill) = match self {
            Self::Start { colour, .. } => (placed(SHIELD), colour),
            Self::Throne => (placed(CROWN), GOLD),
            Self::Gate(_) => (placed(ARCH), [62, 44, 96]),
            Self::Script => (circle(at, radius * 0.95), RED_INK),
        };
        let mut elements = vec![
            Element::polygon(outline.clone(), CREAM, CREAM, pen * 3.2),
            Element::polygon(outline, fill, INK, pen),
        ];
        match self {
            Self::Start { number, .. } => elements.extend(numeral(number.to_string(), 0.08)),
            Self::Throne => {
                elements.push(Element::line(placed(CROWN_BAND), INK, pen * 0.8));
                for tip in placed(&[CROWN[1], CROWN[3], CROWN[5]]) {
                    let pearl = circle(tip, radius * 0.16);
                    elements.push(Element::polygon(pearl, GOLD, INK, pen * 0.8));
                }
            }
            Self::Gate(number) => {
                let number = number.map_or_else(String::new, |number| number.to_string());
                elements.extend(numeral(number, -0.1));
            }
            Self::Script => {
                elements.extend(SWORDS.map(|it| Element::line(placed(it), CREAM, pen * 1.7)))
            }
        }
        elements
    }
}

/// A colour that is dark enough for a white number, and unlike the ones next in order.
pub(super) fn player_colour(index: usize) -> Rgb {
    const COLOURS: [Rgb; 16] = [
        [200, 36, 40],
        [30, 84, 204],
        [226, 116, 12],
        [128, 52, 178],
        [0, 140, 140],
        [214, 52, 148],
        [40, 128, 36],
        [48, 48, 56],
        [126, 74, 30],
        [30, 146, 220],
        [150, 140, 0],
        [120, 16, 56],
        [24, 36, 116],
        [226, 96, 88],
        [140, 110, 220],
        [104, 122, 132],
    ];
    let colour = COLOURS[index % COLOURS.len()];
    match index / COLOURS.len() % 3 {
        0 => colour,
        1 => mix(colour, [30, 0, 60], 90),
        _ => mix(colour, [90, 110, 90], 110),
    }
}
