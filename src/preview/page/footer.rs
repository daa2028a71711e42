//! What stands under the map: the legend, the starts' rows and any spoilers.

use super::{Page, lettering};
use crate::base::geometry::{Grid, Size};
use crate::mapfile::picture::Picture;
use crate::preview::draw::{
    FAINT_INK, INK, RED_INK, TextStyle, Typeface, flow, padded, paste, resize, side_by_side, stack,
};
use crate::preview::legend::sample;

/// A longer list of guardians would dwarf the map.
const MOST_SPOILERS: usize = 300;
const MOST_SCENES: usize = 6;
const MOST_SPOILER_LINES: usize = 14;

impl Page<'_> {
    /// A block with nothing to say has no pixels.
    pub(super) fn footer(&self) -> [Picture; 4] {
        [
            self.keys(),
            self.scores(),
            self.scores_key(),
            self.spoilers(),
        ]
    }

    fn entry(&self, picture: Picture, text: &str) -> Picture {
        let style = TextStyle::new(Typeface::Regular, self.em, INK);
        let text = style.shortened(text, 16.0 * self.em);
        let words = lettering(text, style, picture.size.height);
        side_by_side(&[picture, words], self.ems(0.4))
    }

    /// Lays entries out in rows of even length, each centred.
    fn rows(&self, entries: &[Picture]) -> Picture {
        let gap = self.ems(1.3);
        let rows_within = |limit: u32| {
            let mut rows = Vec::new();
            let (mut first, mut used) = (0, 0);
            for (index, entry) in entries.iter().enumerate() {
                if index > first && used + entry.size.width > limit {
                    rows.push(&entries[first..index]);
                    (first, used) = (index, 0);
                }
                used += entry.size.width + gap;
            }
            rows.extend(Some(&entries[first..]).filter(|rest| !rest.is_empty()));
            rows
        };
        let fewest = rows_within(self.width).len();
        let limits = (20..=40).map(|fortieths| self.width * fortieths / 40);
        let rows = limits
            .map(rows_within)
            .find(|rows| rows.len() == fewest)
            .unwrap_or_default();
        let centred = |row| padded(&side_by_side(row, gap), self.width, |spare| spare / 2);
        let rows = Vec::from_iter(rows.into_iter().map(centred));
        stack(&rows, self.ems(0.5))
    }

    fn keys(&self) -> Picture {
        let height = self.ems(1.9);
        let marks = self.preview.mark_keys().into_iter();
        let mut entries: Vec<_> = marks
            .map(|(mark, label)| self.entry(sample(mark, Size::new(height, height)), label))
            .collect();
        for swatch in self.preview.swatches() {
            let size = Size::new(self.ems(2.85), height);
            let inner = Size::new(size.width - 2, size.height - 2);
            let mut framed = Grid::filled(size, FAINT_INK);
            paste(&mut framed, &resize(&swatch.picture, inner), 1, 1);
            entries.push(self.entry(framed, swatch.label));
        }
        self.rows(&entries)
    }

    fn spoilers(&self) -> Picture {
        let gap = Size::new(self.ems(1.2), self.ems(0.9));
        let columns = (self.width / self.ems(20.0)).max(1);
        let width = (self.width + gap.width) / columns - gap.width;
        let style = |face, colour| TextStyle::new(face, self.em * 0.78, colour);
        let faint = style(Typeface::Regular, FAINT_INK);
        let (bullet, indent) = (lettering("•".into(), faint, self.ems(1.0)), self.ems(0.2));
        let all = Vec::from_iter(self.preview.spoilers.iter().flatten());
        let mut entries = Vec::new();
        for (number, spoiler) in all.iter().take(MOST_SPOILERS) {
            let province = self.preview.map.get(number.0.into());
            let name = province.and_then(|province| province.name.as_deref());
            let heading = format!("{number} {}", name.unwrap_or_default());
            let mut parts = vec![
                Grid::filled(Size { width, height: 1 }, FAINT_INK),
                self.paragraph(&heading, style(Typeface::Bold, INK), width),
                self.paragraph(&spoiler.label, style(Typeface::Italic, RED_INK), width),
            ];
            let mut lines = spoiler.entries();
            if lines.len() > MOST_SPOILER_LINES {
                lines.splice(MOST_SPOILER_LINES.., ["…".into()]);
            }
            parts.extend(lines.iter().map(|line| {
                let width = width - bullet.size.width - indent;
                let text = self.paragraph(line, style(Typeface::Regular, INK), width);
                side_by_side(&[bullet.clone(), text], indent)
            }));
            for scene in spoiler.story.iter().take(MOST_SCENES) {
                parts.push(self.paragraph(&scene.when, style(Typeface::Bold, RED_INK), width));
                parts.extend(
                    scene
                        .paragraphs
                        .iter()
                        .map(|it| self.paragraph(it, style(Typeface::Regular, INK), width)),
                );
                parts.extend(
                    scene
                        .effects
                        .iter()
                        .map(|it| self.paragraph(it, faint, width)),
                );
            }
            entries.push(stack(&parts, self.ems(0.12)));
        }
        if all.len() > MOST_SPOILERS {
            let others = all.len() - MOST_SPOILERS;
            let rest = format!("The HTML preview has the other {others}.");
            entries.push(self.paragraph(&rest, style(Typeface::Italic, FAINT_INK), width));
        }
        flow(&entries, self.width, gap)
    }
}
