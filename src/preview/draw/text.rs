//! One line of lettering, in DejaVu Serif Condensed.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Glyph, ScaleFont, point};

use super::{Element, Mask, blur, placed};
use crate::base::geometry::{Grid, Pixel, Point, Size};
use crate::mapfile::picture::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Typeface {
    Regular,
    Bold,
    Italic,
}

impl Typeface {
    fn font(self) -> &'static FontRef<'static> {
        use dejavu::serif_condensed::{bold, bold_italic, regular};
        static FONTS: LazyLock<[FontRef; 3]> = LazyLock::new(|| {
            [regular(), bold(), bold_italic()]
                .map(|bytes| FontRef::try_from_slice(bytes).expect("the bundled fonts are sound"))
        });
        &FONTS[self as usize]
    }
}

/// What keeps letters readable over a painting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TextBacking {
    None,
    Halo(Rgb),
    Plaque(Rgb),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TextStyle {
    pub face: Typeface,
    /// The em, in pixels.
    pub size: f32,
    pub colour: Rgb,
    pub backing: TextBacking,
}

impl TextStyle {
    pub(crate) fn new(face: Typeface, size: f32, colour: Rgb) -> Self {
        Self {
            face,
            size,
            colour,
            backing: TextBacking::None,
        }
    }

    pub(crate) fn backed_by(self, backing: TextBacking) -> Self {
        Self { backing, ..self }
    }

    pub(crate) fn halo(self) -> Option<Rgb> {
        match self.backing {
            TextBacking::Halo(colour) => Some(colour),
            _ => None,
        }
    }

    /// The width and height that a line needs to itself.
    pub(crate) fn room(self, text: &str) -> Point {
        let ems = match self.backing {
            TextBacking::Plaque(_) => Point::new(1.5, 1.56),
            _ => Point::new(0.5, 1.12),
        };
        ems * self.size + Point::new(self.width(text), 0.0)
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        self.lay_out(text, |_| ())
    }

    /// Breaks at spaces. A word that is too long by itself is cut.
    pub(crate) fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= width => {
                    line.extend([" ", word])
                }
                _ => lines.push(self.shortened(word, width)),
            }
        }
        lines
    }

    /// The part of `text` that fits, with an ellipsis for the rest.
    pub(crate) fn shortened(self, text: &str, width: f32) -> String {
        // No letter is narrower than a quarter of an em.
        let mut kept: String = text
            .chars()
            .take((4.0 * width / self.size) as usize + 1)
            .collect();
        if kept.len() == text.len() && self.width(text) <= width {
            return kept;
        }
        while self.width(&kept) + self.size > width && kept.pop().is_some() {}
        kept + "…"
    }

    /// Hands over each glyph on a baseline that starts at zero, and returns the width.
    fn lay_out(self, text: &str, mut visit: impl FnMut(Glyph)) -> f32 {
        let font = self.face.font();
        let font =
            font.as_scaled(self.size * font.height_unscaled() / font.units_per_em().unwrap_or(1.0));
        let (mut pen, mut previous) = (0.0, None);
        for character in text.chars() {
            let mut glyph = font.scaled_glyph(if character.is_control() {
                ' '
            } else {
                character
            });
            pen += previous.map_or(0.0, |previous| font.kern(previous, glyph.id));
            glyph.position = point(pen, 0.0);
            pen += font.h_advance(glyph.id);
            previous = Some(glyph.id);
            visit(glyph);
        }
        pen
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Lettering {
    pub text: String,
    /// The middle of the line.
    pub at: Point,
    pub style: TextStyle,
}

impl Lettering {
    pub(crate) fn baseline(&self) -> f32 {
        (self.at.y - 0.34 * self.style.size).round()
    }

    /// A ribbon with pointed ends, to be drawn before the letters.
    pub(crate) fn plaque(&self) -> Option<Element> {
        let TextBacking::Plaque(colour) = self.style.backing else {
            return None;
        };
        let em = self.style.size;
        let (x, y) = (self.style.width(&self.text) / 2.0 + 0.22 * em, 0.68 * em);
        let tip = x + 0.42 * em;
        let corners = [[-x, -y], [x, -y], [tip, 0.0], [x, y], [-x, y], [-tip, 0.0]];
        Some(Element::polygon(
            placed(&corners, self.at, 1.0),
            colour,
            self.style.colour,
            em / 12.0,
        ))
    }

    pub(super) fn masks(&self) -> Vec<Mask> {
        let style = self.style;
        let mut outlines = Vec::new();
        let width = style.lay_out(&self.text, |glyph| {
            outlines.extend(style.face.font().outline_glyph(glyph))
        });
        let reach = (style.size / 10.0).round().max(1.0);
        let margin = 2.0 * reach + (style.size * 0.3).ceil();
        let size = Size::new(
            (width + 2.0 * margin) as u32,
            (style.size * 0.75 + 2.0 * margin) as u32,
        );
        let mut cover = Grid::filled(size, 0u8);
        for outline in outlines {
            let corner = outline.px_bounds().min;
            let (left, top) = ((margin + corner.x) as i32, (margin - corner.y) as i32 - 1);
            outline.draw(|x, y, amount| {
                let at = Pixel::new((left + x as i32) as u32, (top - y as i32) as u32);
                if at.x < size.width && at.y < size.height {
                    cover.set(at, cover.at(at).saturating_add((amount * 255.0) as u8));
                }
            });
        }
        let corner = Point::new(
            (self.at.x - width / 2.0).round() - margin,
            self.baseline() - margin,
        );
        let mask = |cover, colour| Mask {
            corner,
            cover,
            colour,
        };
        let halo = style.halo().map(|colour| {
            let mut cover = blur(&blur(&cover, reach as usize), reach as usize / 2);
            for amount in &mut cover.cells {
                *amount = amount.saturating_mul(5).min(228);
            }
            mask(cover, colour)
        });
        Vec::from_iter(halo.into_iter().chain([mask(cover, style.colour)]))
    }
}

#[cfg(test)]
mod tests {
    use super::{TextStyle, Typeface};

    #[test]
    fn long_text_is_wrapped_and_cut_to_its_width() {
        let style = TextStyle::new(Typeface::Regular, 20.0, [0; 3]);
        let lines = style.wrap("The Vale of Llanfairpwllgwyngyllgogerychwyrndrobwll", 120.0);
        assert_eq!(lines, ["The Vale of", "Llanfairpw…"]);
        assert!(lines.iter().all(|line| style.width(line) <= 120.0));
    }
}
