//! What stands under the map: the legend, the starts' rows and any spoilers.

use super::{Page, lettering};
use crate::base::geometry::{Grid, Size};
use crate::mapfile::picture::Picture;
use crate::preview::draw::{
    FAINT_INK, INK, PAPER, RED_INK, TextStyle, Typeface, flow, paste, resize, stack,
};
use crate::preview::legend::sample;

/// A longer list of guardians would dwarf the map.
const MOST_SPOILERS: usize = 300;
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
        let words = lettering(
            style.shortened(text, 16.0 * self.em),
            style,
            picture.size.height,
        );
        flow(&[picture, words], u32::MAX, Size::new(self.ems(0.4), 0))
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
        let centred = |row: &[Picture]| {
            let row = flow(row, u32::MAX, Size::new(gap, 0));
            let mut block = Grid::filled(
                Size {
                    width: self.width,
                    ..row.size
                },
                PAPER,
            );
            paste(&mut block, &row, (self.width - row.size.width) / 2, 0);
            block
        };
        stack(
            &rows.into_iter().map(centred).collect::<Vec<_>>(),
            self.ems(0.5),
        )
    }

    fn mark_size(&self) -> Size {
        Size::new(self.ems(1.9), self.ems(1.9))
    }

    fn keys(&self) -> Picture {
        let marks = self.preview.mark_keys().into_iter();
        let mut entries: Vec<_> = marks
            .map(|(mark, label)| self.entry(sample(mark, self.mark_size()), label))
            .collect();
        for swatch in self.preview.swatches() {
            let size = Size::new(self.ems(2.85), self.ems(1.9));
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
        let all = Vec::from_iter(self.preview.spoilers.iter().flatten());
        let mut entries = Vec::new();
        for (number, spoiler) in all.iter().take(MOST_SPOILERS) {
            let province = self.preview.map.get(number.0.into());
            let name = province
                .and_then(|province| province.name.as_deref())
                .unwrap_or_default();
            let mut parts = vec![
                Grid::filled(Size { width, height: 1 }, FAINT_INK),
                self.paragraph(
                    &format!("{number} {name}"),
                    style(Typeface::Bold, INK),
                    width,
                ),
                self.paragraph(&spoiler.label, style(Typeface::Italic, RED_INK), width),
            ];
            let mut lines = spoiler.entries();
            if lines.len() > MOST_SPOILER_LINES {
                lines.splice(MOST_SPOILER_LINES.., ["…".into()]);
            }
            let bullet = lettering(
                "•".into(),
                style(Typeface::Regular, FAINT_INK),
                self.ems(1.0),
            );
            let indent = Size::new(self.ems(0.2), 0);
            parts.extend(lines.iter().map(|line| {
                let text = self.paragraph(
                    line,
                    style(Typeface::Regular, INK),
                    width - bullet.size.width - indent.width,
                );
                flow(&[bullet.clone(), text], u32::MAX, indent)
            }));
            entries.push(stack(&parts, self.ems(0.12)));
        }
        if all.len() > MOST_SPOILERS {
            let rest = format!(
                "The HTML preview has the other {}.",
                all.len() - MOST_SPOILERS
            );
            entries.push(self.paragraph(&rest, style(Typeface::Italic, FAINT_INK), width));
        }
        flow(&entries, self.width, gap)
    }
}
