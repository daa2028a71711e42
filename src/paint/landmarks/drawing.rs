//! Draws a landmark from its lines in `data/landmarks.txt`, whose head explains them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::base::geometry::{Point, Size, bounds};
use crate::base::rng::Seed;
use crate::paint::palette::SNOW;
use crate::paint::sprites::{PEN, Sprite, SpriteCanvas, in_oval};
use crate::paint::tools::colour::{Colour, hex};
use crate::paint::tools::maths::{between, ease, ramp};
use crate::paint::tools::noise::Noise;

/// Half the width, and the height, that every drawing keeps within.
pub(super) const EXTENT: (f32, f32) = (26.0, 44.0);

/// The lines under each heading of the file.
static SECTIONS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    let sections = include_str!("../../../data/landmarks.txt").split("\n[");
    sections.filter_map(|it| it.split_once(']')).collect()
});

/// Each paint in shade and in light.
static PAINTS: LazyLock<BTreeMap<&str, [Colour; 2]>> = LazyLock::new(|| {
    // Paints are dulled and warmed a little, as the map's own washes are.
    let colour = |code: &str| {
        let pure = hex(u32::from_str_radix(code, 16).expect("a colour is in hex"));
        pure.greyed(0.2).glazed(hex(0xfcf4e0), 1.0)
    };
    let paint = |words: Vec<&'static str>| (words[0], [colour(words[1]), colour(words[2])]);
    lines_of("paints").map(paint).collect()
});

fn lines_of(section: &str) -> impl Iterator<Item = Vec<&'static str>> {
    let lines = SECTIONS[section].lines().map(str::trim);
    lines
        .filter(|it| !it.is_empty() && !it.starts_with('#'))
        .map(|it| it.split_whitespace().collect())
}

/// Draws the `sections` one over another, at `scale` pixels to the unit.
pub(super) fn draw(sections: [&str; 2], scale: f32, is_frozen: bool) -> Sprite<Colour> {
    let mut easel = Easel {
        canvas: SpriteCanvas::new(EXTENT, scale),
        is_frozen,
    };
    for section in sections {
        easel.section(section, Placing::AS_WRITTEN);
    }
    easel.canvas.finish()
}

/// Where a part is put, and how far it is stretched each way.
#[derive(Clone, Copy)]
struct Placing {
    origin: Point,
    stretch: Point,
}

impl Placing {
    const AS_WRITTEN: Self = Self {
        origin: Point::new(0.0, 0.0),
        stretch: Point::new(1.0, 1.0),
    };

    fn stretched(self, offset: Point) -> Point {
        Point::new(offset.x * self.stretch.x, offset.y * self.stretch.y)
    }

    fn place(self, point: Point) -> Point {
        self.origin + self.stretched(point)
    }
}

#[derive(Clone, Copy)]
struct Brush {
    colours: [Colour; 2],
    /// The light on a flat face, from 0 to 1. Any other shape is lit from the west.
    light: Option<f32>,
    has_snow: bool,
    pen: f32,
}

impl Brush {
    /// Reads a paint's name with its signs, such as `*stone+`.
    fn read(word: &str, is_frozen: bool) -> Self {
        let lights = [('+', 1.0), ('=', 0.55), ('-', 0.0)];
        let light = lights.iter().find(|&&(sign, _)| word.contains(sign));
        Self {
            colours: PAINTS[word.trim_matches(|it: char| !it.is_alphabetic())],
            light: light.map(|&(_, light)| light),
            has_snow: is_frozen && word.contains('*'),
            pen: if word.contains('~') { 0.0 } else { PEN },
        }
    }

    /// The colour at a position in a shape, from -1 to 1 each way.
    fn colour(self, within: Point) -> Colour {
        let light = (self.light).unwrap_or_else(|| ease(0.9, -0.5, within.x - 0.15 * within.y));
        let own = self.colours[0].mix(self.colours[1], light);
        match self.has_snow {
            // Snow covers only the upper part, so that a roof keeps the colour by which it is known.
            true => own.mix(
                SNOW[0].mix(SNOW[1], 0.4 + 0.6 * light),
                ramp(-0.2, 0.0, within.y),
            ),
            false => own,
        }
    }
}

struct Easel {
    canvas: SpriteCanvas<Colour>,
    is_frozen: bool,
}

impl Easel {
    fn section(&mut self, name: &str, placing: Placing) {
        for words in lines_of(name) {
            let pairs = Vec::from_iter(words[2..].iter().copied().map(pair));
            if words[0] != "put" {
                let brush = Brush::read(words[1], self.is_frozen);
                self.shape(words[0], brush, &pairs, placing);
                continue;
            }
            for &at in &pairs[1..] {
                let (origin, stretch) = (placing.place(at), placing.stretched(pairs[0]));
                self.section(words[1], Placing { origin, stretch });
            }
        }
    }

    fn shape(&mut self, verb: &str, brush: Brush, pairs: &[Point], placing: Placing) {
        let placed = |points: &[Point]| Vec::from_iter(points.iter().map(|&it| placing.place(it)));
        let size = placing.stretched(pairs[0]);
        let size = Point::new(size.x.abs(), size.y.abs());
        let widths = [pairs[0].x, pairs[0].y].map(|it| 0.5 * it * placing.stretch.y.abs());
        let line = |canvas: &mut SpriteCanvas<Colour>, points: &[Point]| {
            canvas.line(points, widths, brush.pen, brush.colour(Point::default()));
        };
        let rest = placed(&pairs[1..]);
        match verb {
            "poly" => self.fill(&placed(pairs), brush),
            "blob" => self.fill(&rounded(&placed(pairs), true), brush),
            "line" => line(&mut self.canvas, &rest),
            "curve" => line(&mut self.canvas, &rounded(&rest, false)),
            "sticks" => rest.chunks(2).for_each(|it| line(&mut self.canvas, it)),
            "oval" => {
                for middle in rest {
                    (self.canvas).oval(middle, size, brush.pen, |it| brush.colour(it));
                }
            }
            "glow" => {
                for middle in rest {
                    let strength = |at| 0.75 * ease(1.0, 0.3, in_oval(at, middle, size).length());
                    let colour = brush.colour(Point::default());
                    (self.canvas).wash(&[middle - size, middle + size], 0.0, |at| {
                        colour * strength(at)
                    });
                }
            }
            _ => {
                let outline = outline(verb, pairs[0]);
                for &foot in &pairs[1..] {
                    let corners = outline.iter().map(|&it| placing.place(foot + it));
                    self.fill(&Vec::from_iter(corners), brush);
                }
            }
        }
    }

    fn fill(&mut self, corners: &[Point], brush: Brush) {
        let [low, high] = bounds(corners[0], corners.iter().copied());
        let (middle, half) = (between(low, high, 0.5), (high - low) * 0.5);
        (self.canvas).polygon(corners, brush.pen, |at| {
            brush.colour(in_oval(at, middle, half)).lit(weathering(at))
        });
    }
}

/// Blotches of light and shade, without which a face looks printed.
fn weathering(at: Point) -> f32 {
    static NOISE: LazyLock<Noise> = LazyLock::new(|| Noise::new(Seed(1), Size::new(128, 128), 3.5));
    0.11 * NOISE.at(at + Point::new(64.0, 64.0))
}

fn pair(word: &str) -> Point {
    let numbers = word.split_once(',');
    let point = numbers.and_then(|(x, y)| Some(Point::new(x.parse().ok()?, y.parse().ok()?)));
    point.unwrap_or_else(|| panic!("`{word}` in a landmark's drawing is no pair of numbers"))
}

/// The corners of a shape that stands on its foot, given half its width and its height.
fn outline(verb: &str, Point { x: half, y: height }: Point) -> Vec<Point> {
    let mut corners = vec![Point::new(-half, 0.0), Point::new(half, 0.0)];
    let arc = |base: f32, rise: f32| {
        let unit = |step: u8| Point::heading(f32::from(step) * std::f32::consts::FRAC_PI_6);
        (0..=6)
            .map(unit)
            .map(move |it| Point::new(it.x * half, base + it.y * rise))
    };
    match verb {
        "rect" => corners.extend([Point::new(half, height), Point::new(-half, height)]),
        "cone" => corners.push(Point::new(0.0, height)),
        "dome" => corners = arc(0.0, height).collect(),
        "arch" => corners.extend(arc(height - half, half)),
        "wall" => {
            // Merlons and the gaps between them are each about two and a half units wide.
            let count = 2 * ((half / 2.5) as u8).max(1) + 1;
            for step in 0..count {
                let top = height - 2.2 * f32::from(step % 2);
                let x = |step: u8| half - 2.0 * half * f32::from(step) / f32::from(count);
                corners.extend([Point::new(x(step), top), Point::new(x(step + 1), top)]);
            }
        }
        _ => panic!("`{verb}` in a landmark's drawing is no shape"),
    }
    corners
}

/// Cuts every corner off, twice.
fn rounded(points: &[Point], is_closed: bool) -> Vec<Point> {
    let cut = |points: &[Point]| {
        let ring = [points, &points[..usize::from(is_closed)]].concat();
        let quarters = |it: &[Point]| [0.25, 0.75].map(|share| between(it[0], it[1], share));
        let mut cut = Vec::from_iter(ring.windows(2).flat_map(quarters));
        if !is_closed {
            let last = cut.len() - 1;
            (cut[0], cut[last]) = (points[0], points[points.len() - 1]);
        }
        cut
    };
    cut(&cut(points))
}
