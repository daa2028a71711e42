//! The PNG preview: a page from an atlas, with the title above the planes and the legend below.

use super::Preview;
use super::annotation::Annotator;

use super::draw::{
    FAINT_INK, Face, Figure, INK, PAPER, RED_INK, Style, Text, draw, flow, paste, resize, stack,
};
use super::legend::sample;
use super::player::Player;
use crate::geometry::{Grid, Point, Size};
use crate::mapfile::picture::{Picture, Rgb};

const NARROWEST: u32 = 900;
/// Beyond this the list of guardians would dwarf the map.
const MOST_SPOILERS: usize = 300;
const MOST_SPOILER_LINES: usize = 14;

pub(super) struct Sheet<'a> {
    preview: &'a Preview<'a>,
    players: Vec<Player>,
    /// Without the margins.
    width: u32,
    /// The legend's letters, in pixels. Every other length follows from it.
    em: f32,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(preview: &'a Preview<'a>) -> Self {
        let width = preview
            .planes
            .iter()
            .map(|plane| plane.picture.size.width)
            .fold(NARROWEST, u32::max);
        Self {
            preview,
            players: Player::all(preview.atlas),
            width,
            em: (width as f32 / 96.0).clamp(15.0, 44.0),
        }
    }

    pub(super) fn picture(&self) -> Picture {
        let preview = self.preview;
        let (planes, legend) = rayon::join(
            || {
                (0..preview.planes.len())
                    .map(|plane| self.plane(plane))
                    .collect::<Vec<_>>()
            },
            || [self.keys(), self.starts(), self.figures(), self.spoilers()],
        );
        let heading = self.heading();
        let captions: Vec<_> = (preview.planes.iter().enumerate())
            .map(|(plane, backdrop)| {
                let caption = preview.caption(plane, backdrop).unwrap_or_default();
                self.paragraph(
                    &caption,
                    Style::new(Face::Italic, self.em, FAINT_INK),
                    self.width,
                )
            })
            .collect();
        let mut blocks = vec![(&heading, false)];
        for (caption, plane) in captions.iter().zip(&planes) {
            blocks.extend([(caption, false), (plane, true)]);
        }
        blocks.extend(legend.iter().map(|block| (block, false)));
        blocks.retain(|(block, _)| block.size.area() > 0);
        self.page(&blocks)
    }

    fn ems(&self, count: f32) -> u32 {
        (self.em * count).round() as u32
    }

    /// Each block is centred, and framed if so marked.
    fn page(&self, blocks: &[(&Picture, bool)]) -> Picture {
        let margin = self.ems(1.7);
        let padding = |framed: bool| self.ems(if framed { 0.85 } else { 0.35 });
        let heights: u32 = blocks
            .iter()
            .map(|&(block, framed)| block.size.height + 2 * padding(framed))
            .sum();
        let size = Size {
            width: self.width + 2 * margin,
            height: heights + margin,
        };
        let mut page = Grid::filled(size, PAPER);
        let mut down = margin / 2;
        for &(block, framed) in blocks {
            let left = (size.width - block.size.width) / 2;
            down += padding(framed);
            if framed {
                for (reach, colour) in [(0.42, INK), (0.28, PAPER), (0.07, INK)] {
                    outline(&mut page, [left, down], block.size, self.ems(reach), colour);
                }
            }
            paste(&mut page, block, left, down);
            down += block.size.height + padding(framed);
        }
        page
    }

    fn plane(&self, plane: usize) -> Picture {
        let annotation = Annotator {
            preview: self.preview,
            players: &self.players,
            plane,
        }
        .annotate();
        let mut picture = self.preview.planes[plane].picture.clone();
        draw(
            &mut picture,
            &[annotation.figures, annotation.names].concat(),
        );
        picture
    }

    fn heading(&self) -> Picture {
        let line = |text: &str, style: Style| {
            let mut block = Grid::filled(
                Size {
                    width: self.width,
                    height: (style.size * 1.3) as u32,
                },
                PAPER,
            );
            let at = Point::new(self.width as f32, block.size.height as f32) * 0.5;
            draw(
                &mut block,
                &[Figure::Text(Text {
                    text: style.shortened(text, self.width as f32),
                    at,
                    style,
                })],
            );
            block
        };
        let lines = [
            line(
                self.preview.title,
                Style::new(Face::Bold, self.em * 2.3, INK),
            ),
            line(
                &self.preview.subtitle(),
                Style::new(Face::Regular, self.em * 1.1, FAINT_INK),
            ),
        ];
        stack(&lines, 0)
    }

    fn paragraph(&self, text: &str, style: Style, width: u32) -> Picture {
        let lines = style.wrap(text, width as f32 - 2.0).into_iter();
        stack(
            &lines
                .map(|line| lettering(line, style, (style.size * 1.3) as u32))
                .collect::<Vec<_>>(),
            0,
        )
    }

    fn entry(&self, picture: Picture, text: &str) -> Picture {
        let style = Style::new(Face::Regular, self.em, INK);
        let words = lettering(
            style.shortened(text, 16.0 * self.em),
            style,
            picture.size.height,
        );
        flow(
            &[picture, words],
            u32::MAX,
            Size {
                width: self.ems(0.4),
                height: 0,
            },
        )
    }

    /// In rows of even length, each centred.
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
            let row = flow(
                row,
                u32::MAX,
                Size {
                    width: gap,
                    height: 0,
                },
            );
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
        Size {
            width: self.ems(1.9),
            height: self.ems(1.9),
        }
    }

    fn keys(&self) -> Picture {
        let marks = self.preview.mark_keys().into_iter();
        let mut entries: Vec<_> = marks
            .map(|(mark, label)| self.entry(sample(mark, self.mark_size()), label))
            .collect();
        for swatch in self.preview.swatches() {
            let size = Size {
                width: self.ems(2.85),
                height: self.ems(1.9),
            };
            let inner = Size {
                width: size.width - 2,
                height: size.height - 2,
            };
            let mut framed = Grid::filled(size, FAINT_INK);
            paste(&mut framed, &resize(&swatch.picture, inner), 1, 1);
            entries.push(self.entry(framed, swatch.label));
        }
        self.rows(&entries)
    }

    fn starts(&self) -> Picture {
        let entry = |player: &Player| {
            Some(self.entry(
                sample(player.mark(), self.mark_size()),
                player.title.as_ref()?,
            ))
        };
        self.rows(
            &self
                .players
                .iter()
                .filter_map(entry)
                .take(64)
                .collect::<Vec<_>>(),
        )
    }

    fn figures(&self) -> Picture {
        let height = self.ems(1.2);
        let entry = |(name, value): (&str, String)| {
            let parts = [
                lettering(
                    name.into(),
                    Style::new(Face::Regular, self.em * 0.85, FAINT_INK),
                    height,
                ),
                lettering(value, Style::new(Face::Bold, self.em * 0.85, INK), height),
            ];
            flow(
                &parts,
                u32::MAX,
                Size {
                    width: self.ems(0.25),
                    height: 0,
                },
            )
        };
        self.rows(
            &self
                .preview
                .fairness
                .figures
                .rows()
                .into_iter()
                .map(entry)
                .collect::<Vec<_>>(),
        )
    }

    fn spoilers(&self) -> Picture {
        let gap = Size {
            width: self.ems(1.2),
            height: self.ems(0.9),
        };
        let columns = (self.width / self.ems(20.0)).max(1);
        let width = (self.width + gap.width) / columns - gap.width;
        let style = |face, colour| Style::new(face, self.em * 0.78, colour);
        let all: Vec<_> = self.preview.spoilers.into_iter().flatten().collect();
        let mut entries = Vec::new();
        for (number, spoiler) in all.iter().take(MOST_SPOILERS) {
            let province = self.preview.atlas.get(number.0.into());
            let name = province
                .and_then(|province| province.name.as_deref())
                .unwrap_or_default();
            let mut parts = vec![
                Grid::filled(Size { width, height: 1 }, FAINT_INK),
                self.paragraph(&format!("{number} {name}"), style(Face::Bold, INK), width),
                self.paragraph(&spoiler.label, style(Face::Italic, RED_INK), width),
            ];
            let lines = spoiler
                .guardians
                .iter()
                .map(String::as_str)
                .take(MOST_SPOILER_LINES);
            let more = (spoiler.guardians.len() > MOST_SPOILER_LINES).then_some("…");
            parts.extend(
                lines
                    .chain(more)
                    .map(|line| self.paragraph(line, style(Face::Regular, INK), width)),
            );
            entries.push(stack(&parts, self.ems(0.12)));
        }
        if all.len() > MOST_SPOILERS {
            let rest = format!(
                "The HTML preview has the other {}.",
                all.len() - MOST_SPOILERS
            );
            entries.push(self.paragraph(&rest, style(Face::Italic, FAINT_INK), width));
        }
        flow(&entries, self.width, gap)
    }
}

fn lettering(text: String, style: Style, height: u32) -> Picture {
    let size = Size {
        width: style.width(&text) as u32 + 2,
        height,
    };
    let mut block = Grid::filled(size, PAPER);
    let at = Point::new(size.width as f32, height as f32) * 0.5;
    draw(&mut block, &[Figure::Text(Text { text, at, style })]);
    block
}

/// A band `reach` wide around a block whose top left corner is so far from the page's.
fn outline(page: &mut Picture, [left, down]: [u32; 2], size: Size, reach: u32, colour: Rgb) {
    let across = Grid::filled(
        Size {
            width: size.width + 2 * reach,
            height: reach,
        },
        colour,
    );
    let upright = Grid::filled(
        Size {
            width: reach,
            height: size.height,
        },
        colour,
    );
    paste(page, &across, left - reach, down - reach);
    paste(page, &across, left - reach, down + size.height);
    paste(page, &upright, left - reach, down);
    paste(page, &upright, left + size.width, down);
}
