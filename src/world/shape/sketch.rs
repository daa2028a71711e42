//! A host's rough picture of a world: where it has sea, land and mountains.

use crate::base::geometry::{Grid, Point, Size};
use crate::base::graph::{Flood, Linked};
use crate::mapfile::picture::{Picture, Rgb};

/// Cells along the longer side, which is several to a province.
const SIDE: u32 = 128;
/// The land and the sea of the blueprints of Dominions 6, and how far a copy's colours may be off.
const GAME_COLOURS: [Rgb; 2] = [[5, 78, 32], [33, 5, 144]];
const LEEWAY: u8 = 6;
/// Land where nobody starts, in our own palette. No outline or lettering is likely to be this magenta.
const NO_START: Rgb = [255, 0, 255];
/// A colour for each thing that a sketch can say, with its name.
pub(crate) const SKETCH_COLOURS: [(&str, Rgb); 4] = [
    ("Land", [96, 160, 72]),
    ("Sea", [56, 112, 184]),
    ("Mountains", [128, 104, 80]),
    ("No start", NO_START),
];
/// The game takes a colour for grey if its red and blue are nearer than this to its green.
const GREY_SPREAD: u8 = 16;
/// The most green that the grey of its sea may have.
const SEA_GREY: u8 = 63;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    Sea,
    Land,
    Mountains,
    Unknown,
}

#[derive(Debug)]
pub(super) struct Sketch {
    pub paints: Grid<Paint>,
    /// The cells where nobody may start.
    pub barred: Grid<bool>,
    /// The distance from the shore, in cells; below 0 at sea.
    inland: Grid<f32>,
}

impl Paint {
    fn of(colour: Rgb) -> Self {
        let [red, green, blue] = colour.map(f32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        match () {
            () if is_near(colour, NO_START) => Self::Land,
            () if most - least < 0.16 * most || most < 30.0 => match most {
                45.0..=215.0 => Self::Mountains,
                _ => Self::Unknown,
            },
            () if blue >= 0.95 * green && green >= 0.8 * red && blue > 1.15 * red => Self::Sea,
            // A blue that leans to violet.
            () if blue > 2.0 * red.max(green) => Self::Sea,
            () if green > 1.03 * red && green > blue => Self::Land,
            () if red < 215.0 && (0.3 * red..0.9 * red).contains(&green) && green >= blue => {
                Self::Mountains
            }
            () => Self::Unknown,
        }
    }

    /// A colour's meaning as the game reads its own blueprints.
    fn in_game(colour @ [_, green, blue]: Rgb) -> Self {
        let most_for_sea = if is_grey(colour) { SEA_GREY } else { blue };
        if green <= most_for_sea {
            Self::Sea
        } else {
            Self::Land
        }
    }
}

fn is_near(one: Rgb, other: Rgb) -> bool {
    one.iter().zip(other).all(|(a, b)| a.abs_diff(b) <= LEEWAY)
}

fn is_grey([red, green, blue]: Rgb) -> bool {
    green.abs_diff(red).max(green.abs_diff(blue)) < GREY_SPREAD
}

/// Grey means something in both palettes, so the other colours decide.
fn is_game_palette(colours: &[Rgb]) -> bool {
    let is_games = |colour: &&Rgb| GAME_COLOURS.iter().any(|&own| is_near(own, **colour));
    let telling = colours.iter().filter(|&&it| !is_grey(it));
    2 * telling.clone().filter(is_games).count() > telling.count()
}

impl Sketch {
    pub(super) fn of(picture: &Picture) -> Self {
        let longer = picture.size.width.max(picture.size.height);
        let [width, height] = [picture.size.width, picture.size.height]
            .map(|side| (u64::from(side) * u64::from(SIDE)).div_ceil(longer.into()) as u32);
        let (size, columns) = (Size { width, height }, width as usize);
        let middle = |index: usize| {
            Point::new(
                ((index % columns) as f32 + 0.5) / width as f32,
                ((index / columns) as f32 + 0.5) / height as f32,
            )
        };
        let colours = Vec::from_iter((0..size.area()).map(|it| picture.at_relative(middle(it))));
        let is_games = is_game_palette(&colours);
        let paint = if is_games { Paint::in_game } else { Paint::of };
        let cells = Vec::from_iter(colours.iter().copied().map(paint));
        let beside = |index: usize| {
            let (x, y) = (index % columns, index / columns);
            let ways = [
                (x > 0, -1),
                (x + 1 < columns, 1),
                (y > 0, -(columns as isize)),
                (y + 1 < height as usize, columns as isize),
            ];
            ways.into_iter()
                .filter(|&(is_inside, _)| is_inside)
                .map(move |(_, offset)| index.wrapping_add_signed(offset))
        };
        let is_sea = |index: usize| cells[index] == Paint::Sea;
        let shores = (0..cells.len())
            .filter(|&index| beside(index).any(|other| is_sea(other) != is_sea(index)));
        let steps = Flood::from(&Linked(cells.len(), beside), shores).steps();
        let signed = |(index, steps): (usize, u16)| {
            (f32::from(steps).min(SIDE as f32) + 0.5) * if is_sea(index) { -1.0 } else { 1.0 }
        };
        Self {
            inland: Grid {
                size,
                cells: steps.into_iter().enumerate().map(signed).collect(),
            },
            paints: Grid { size, cells },
            barred: Grid {
                size,
                cells: colours
                    .iter()
                    .map(|&it| {
                        if is_games {
                            is_grey(it)
                        } else {
                            is_near(it, NO_START)
                        }
                    })
                    .collect(),
            },
        }
    }

    pub(super) fn part(&self, paint: Paint) -> f32 {
        let cells = &self.paints.cells;
        cells.iter().filter(|&&it| it == paint).count() as f32 / cells.len() as f32
    }

    /// The part of the picture that is land on which a player may start.
    pub(super) fn open_land(&self) -> f32 {
        let cells = self.paints.cells.iter().zip(&self.barred.cells);
        let open = cells.filter(|&(&paint, &barred)| paint != Paint::Sea && !barred);
        open.count() as f32 / self.paints.cells.len() as f32
    }

    /// The distance from the shore, as a fraction of the longer side. `at` runs from 0 to 1 each way.
    pub(super) fn inland(&self, at: Point) -> f32 {
        self.inland.at_relative(at) / SIDE as f32
    }

    pub(super) fn has_mountains(&self, at: Point) -> bool {
        self.paints.at_relative(at) == Paint::Mountains
    }
}

#[cfg(test)]
mod tests {
    use super::Paint;

    #[test]
    fn the_colours_of_a_paint_program_mean_what_they_look_like() {
        let palette = [
            (
                Paint::Sea,
                &[
                    [0, 0, 255],
                    [0, 162, 232],
                    [63, 72, 204],
                    [153, 217, 234],
                    [112, 146, 190],
                    [0, 255, 255],
                    [60, 0, 200],
                ][..],
            ),
            (
                Paint::Land,
                &[[0, 255, 0], [34, 177, 76], [181, 230, 29], [0, 64, 0]],
            ),
            (
                Paint::Mountains,
                &[
                    [127, 127, 127],
                    [195, 195, 195],
                    [185, 122, 87],
                    [139, 69, 19],
                ],
            ),
            (
                Paint::Unknown,
                &[
                    [255, 255, 255],
                    [0, 0, 0],
                    [237, 28, 36],
                    [255, 242, 0],
                    [163, 73, 164],
                ],
            ),
        ];
        for (paint, colours) in palette {
            for &colour in colours {
                assert_eq!(Paint::of(colour), paint, "{colour:?}");
            }
        }
    }
}
