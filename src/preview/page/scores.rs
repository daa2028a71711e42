//! The verdict above the map, and the starts' rows under it.

use super::{Page, lettering};
use crate::base::geometry::{Grid, Size};
use crate::mapfile::picture::Picture;
use crate::preview::draw::{
    CREAM, FAINT_INK, INK, PAPER, RED_INK, TextStyle, Typeface, mix, padded, paste, side_by_side,
    stack,
};
use crate::preview::legend::sample;
use crate::preview::start_marker::StartMarker;

/// A table with more rows would dwarf the map.
const MOST_ROWS: usize = 96;
/// A table that is no longer than this stays in one piece.
const FEW_ROWS: usize = 4;
/// A table with more rows is set in smaller letters.
const MANY_ROWS: usize = 20;

/// A column's heading, then a cell for each start.
struct ScoreColumn {
    cells: Vec<Picture>,
    width: u32,
    is_number: bool,
}

impl Page<'_> {
    pub(super) fn verdict(&self) -> Picture {
        let is_uneven = !self.preview.fairness.missed.is_empty();
        let colour = if is_uneven { RED_INK } else { INK };
        let style = TextStyle::new(Typeface::Bold, self.em * 1.1, colour);
        self.centred_paragraph(&self.card.verdict.with_flags(), style)
    }

    pub(super) fn scores_key(&self) -> Picture {
        let mut key = self.card.key.clone();
        let planes = &self.preview.planes;
        if self.markers.len() > 1 && planes.iter().any(|it| it.has_true_areas()) {
            key += " Each territory is edged in its start's colour, and a tie is left plain.";
        }
        if self.markers.len() > MOST_ROWS {
            key += " The HTML preview has a row for every start.";
        }
        let style = TextStyle::new(Typeface::Regular, self.em * 0.85, FAINT_INK);
        self.centred_paragraph(&key, style)
    }

    /// The starts' rows, in as many tables side by side as there is room for.
    pub(super) fn scores(&self) -> Picture {
        let markers = &self.markers[..self.markers.len().min(MOST_ROWS)];
        let columns = self.columns(markers);
        let gap = self.ems(2.0);
        let width: u32 = columns.iter().map(|it| it.width).sum();
        let room = ((self.width + gap) / (width + gap)).max(1) as usize;
        let tables = room.min(markers.len().div_ceil(FEW_ROWS)).max(1);
        let rows = Vec::from_iter(1..=markers.len());
        let parts = rows.chunks(rows.len().div_ceil(tables).max(1));
        let tables = Vec::from_iter(parts.map(|rows| self.table(&columns, rows)));
        side_by_side(&tables, gap)
    }

    fn columns(&self, markers: &[StartMarker]) -> Vec<ScoreColumn> {
        let em = self.em * if markers.len() > MANY_ROWS { 0.72 } else { 1.0 };
        let ems = |count: f32| (em * count).round() as u32;
        let height = ems(1.7);
        let text = |text: &str, face| {
            let style = TextStyle::new(face, em * 0.95, INK);
            lettering(style.shortened(text, 14.0 * em), style, height)
        };
        let column = |heading: &str, is_number, cell: &dyn Fn(&StartMarker) -> Picture| {
            let style = TextStyle::new(Typeface::Regular, em * 0.8, FAINT_INK);
            let word = |word: &str| lettering(word.into(), style, ems(1.0));
            let words = Vec::from_iter(heading.split(' ').map(word));
            let mut cells = vec![aligned(&words, |spare| if is_number { spare } else { 0 })];
            cells.extend(markers.iter().map(cell));
            let widest = cells.iter().map(|it| it.size.width).max().unwrap_or(0);
            ScoreColumn {
                cells,
                width: widest + ems(0.7),
                is_number,
            }
        };
        let shield = |it: &StartMarker| sample(it.mark(), Size::new(height, height));
        let mut columns = vec![column("", false, &shield)];
        if markers.iter().any(|it| it.row.player.is_some()) {
            columns.push(column("Player", false, &|it| {
                text(it.row.player.as_deref().unwrap_or_default(), Typeface::Bold)
            }));
        }
        columns.push(column("Capital", false, &|it| {
            text(&it.row.capital, Typeface::Regular)
        }));
        for (index, measure) in self.card.columns.iter().enumerate() {
            let cell = |it: &StartMarker| text(&it.row.cells[index], Typeface::Regular);
            columns.push(column(measure.heading, true, &cell));
        }
        columns
    }

    /// A table of the headings and these rows.
    fn table(&self, columns: &[ScoreColumn], rows: &[usize]) -> Picture {
        let width = columns.iter().map(|it| it.width).sum();
        let line = |row: usize| {
            let heights = columns.iter().map(|it| it.cells[row].size.height);
            let height = heights.max().unwrap_or(0);
            let (mut line, mut left) = (Grid::filled(Size { width, height }, PAPER), 0);
            for column in columns {
                let cell = &column.cells[row];
                let indent = (column.width - cell.size.width) * u32::from(column.is_number);
                paste(&mut line, cell, left + indent, height - cell.size.height);
                left += column.width;
            }
            let rule = if row == 0 {
                INK
            } else {
                mix(CREAM, FAINT_INK, 90)
            };
            [line, Grid::filled(Size { width, height: 1 }, rule)]
        };
        let lines = [0].iter().chain(rows).flat_map(|&row| line(row));
        stack(&Vec::from_iter(lines), self.ems(0.1))
    }

    fn centred_paragraph(&self, text: &str, style: TextStyle) -> Picture {
        let lines = style.wrap(text, (self.width as f32 - 2.0).min(75.0 * self.em));
        let line = |line| lettering(line, style, (style.size * 1.35) as u32);
        aligned(&Vec::from_iter(lines.into_iter().map(line)), |spare| {
            spare / 2
        })
    }
}

/// Stacks the lines, each indented by a part of the width that it has to spare.
fn aligned(lines: &[Picture], indent: impl Fn(u32) -> u32) -> Picture {
    let width = lines.iter().map(|it| it.size.width).max().unwrap_or(0);
    let lines = Vec::from_iter(lines.iter().map(|line| padded(line, width, &indent)));
    stack(&lines, 0)
}
