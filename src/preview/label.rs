//! Finds each province's name a place: near its centre, within its borders if it can be, and over nothing else.

use super::backdrop::Backdrop;
use super::draw::{Lettering, TextBacking, TextStyle};
use super::label_space::{LabelSpace, Rectangle};
use crate::base::geometry::Point;

/// Sizes to fall back on in a crowd.
const FALLBACK_SCALES: [f32; 3] = [1.0, 0.86, 0.72];
const SMALLEST: f32 = 9.0;
/// The lengths of line to try, in ems.
const LINE_LENGTHS: [f32; 3] = [11.0, 7.5, 0.0];
/// The steps by which a label may move each way, in the order in which they are tried.
const SHIFTS: [f32; 7] = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0];

pub(super) struct Label {
    pub owner: u16,
    /// The province's marks, or just its centre.
    pub anchor: Rectangle,
    /// The texts from top to bottom.
    pub parts: Vec<(String, TextStyle)>,
}

/// One way of breaking a label into lines.
struct LineBreaks {
    lines: Vec<(String, TextStyle)>,
    half: Point,
    /// How much worse this is than one line at full size.
    cost: f32,
}

impl Label {
    /// Places the label; `None` if there is no room, even in small letters.
    pub(super) fn place(
        &self,
        backdrop: &Backdrop,
        room: &mut LabelSpace,
    ) -> Option<Vec<Lettering>> {
        let mut best: Option<(f32, Rectangle, LineBreaks)> = None;
        for scale in FALLBACK_SCALES {
            for breaks in self.line_breaks(scale) {
                let to_beat = best.as_ref().map_or(f32::MAX, |&(cost, ..)| cost);
                if let Some((cost, rectangle)) = self.best_place(&breaks, to_beat, backdrop, room) {
                    best = Some((cost, rectangle, breaks));
                }
            }
            if best.as_ref().is_some_and(|&(cost, ..)| cost < 1.0) {
                break;
            }
        }
        let (_, rectangle, breaks) = best?;
        room.take(rectangle);
        Some(rectangle.stack(breaks.lines))
    }

    fn line_breaks(&self, scale: f32) -> Vec<LineBreaks> {
        let mut line_breaks: Vec<LineBreaks> = Vec::new();
        for length in LINE_LENGTHS {
            let mut lines = Vec::new();
            for (text, style) in &self.parts {
                let style = TextStyle {
                    size: (style.size * scale).max(SMALLEST),
                    ..*style
                };
                for line in broken(text, style, length) {
                    lines.push((line, style));
                }
            }
            if line_breaks
                .last()
                .is_some_and(|last| last.lines.len() == lines.len())
            {
                continue;
            }
            let rooms = lines.iter().map(|(text, style)| style.room(text));
            let room = rooms.fold(Point::default(), |all, line| {
                Point::new(all.x.max(line.x), all.y + line.y)
            });
            let cost =
                0.25 * lines.len().saturating_sub(self.parts.len()) as f32 + 7.0 * (1.0 - scale);
            line_breaks.push(LineBreaks {
                lines,
                half: room * 0.5,
                cost,
            });
        }
        line_breaks
    }

    fn best_place(
        &self,
        breaks: &LineBreaks,
        mut to_beat: f32,
        backdrop: &Backdrop,
        room: &LabelSpace,
    ) -> Option<(f32, Rectangle)> {
        let (half, step) = (breaks.half, backdrop.spacing.min(220.0) / 12.0);
        let clear = if self.anchor.half.y > 0.0 {
            self.anchor.half + half + Point::new(3.0, 3.0)
        } else {
            Point::default()
        };
        let sides = [
            (0.0, -clear.y, 0.0),
            (0.0, clear.y, 0.4),
            (clear.x, 0.0, 1.2),
            (-clear.x, 0.0, 1.2),
        ];
        let mut best = None;
        for &(x, y, side_cost) in &sides[..if clear.y > 0.0 { 4 } else { 1 }] {
            let wanted = self.anchor.middle + Point::new(x, y);
            for (across, up) in SHIFTS.iter().flat_map(|&up| SHIFTS.map(|it| (it, up))) {
                let rectangle = room.inside(Rectangle {
                    middle: wanted + Point::new(across, up) * step,
                    half,
                });
                let mut cost =
                    breaks.cost + side_cost + 0.16 * (rectangle.middle - wanted).length() / step;
                if cost < to_beat {
                    cost += 4.0 * rectangle.part_outside(|at| backdrop.owner_at(at) == self.owner);
                }
                if cost < to_beat && room.is_free(rectangle) {
                    (to_beat, best) = (cost, Some((cost, rectangle)));
                }
            }
        }
        best
    }
}

/// Sets a text on one line if that is at most `length` ems, and otherwise on the two most even lines.
fn broken(text: &str, style: TextStyle, length: f32) -> Vec<String> {
    let text = style.shortened(text.trim(), 24.0 * style.size);
    // A nation's name stays whole, but its team may go on a second plaque.
    let may_break =
        |&at: &usize| !matches!(style.backing, TextBacking::Plaque(_)) || text[..at].ends_with(',');
    let even = text
        .match_indices(' ')
        .map(|(at, _)| at)
        .filter(may_break)
        .min_by_key(|&at| at.abs_diff(text.len() / 2));
    match even {
        Some(at) if at > 3 && style.width(&text) > length * style.size => {
            vec![
                text[..at].trim_end_matches(',').into(),
                text[at + 1..].into(),
            ]
        }
        _ => vec![text],
    }
}
