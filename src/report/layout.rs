//! Paragraphs and tables for the terminal.

const LINE: usize = 100;

/// Breaks `text` at spaces, so that no terminal breaks it within a word.
pub(super) fn paragraph(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(word) <= LINE => line.extend([" ", word]),
            _ => lines.push(word.into()),
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

#[derive(Clone, Copy)]
pub(super) enum Align {
    Left,
    Right,
}

pub(super) struct TextColumn {
    /// A heading's two words stand one above the other.
    pub heading: &'static str,
    pub align: Align,
    pub cells: Vec<String>,
}

/// A column with nothing in it is left out.
pub(super) fn table(columns: impl IntoIterator<Item = TextColumn>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for column in columns {
        if column.cells.iter().all(String::is_empty) {
            continue;
        }
        let heading = column.heading;
        let (above, below) = heading.split_once(' ').unwrap_or(("", heading));
        let cells = column.cells.iter().map(String::as_str);
        let cells = Vec::from_iter([above, below].into_iter().chain(cells));
        let widest = cells.iter().map(|it| width(it)).max().unwrap_or(0);
        lines.resize(cells.len(), String::new());
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &match column.align {
                Align::Left => format!("  {cell:<widest$}"),
                Align::Right => format!("  {cell:>widest$}"),
            };
        }
    }
    let lines = lines.iter().map(|it| it.trim_end().replace('\u{A0}', " "));
    String::from_iter(lines.filter(|it| !it.is_empty()).map(|it| it + "\n"))
}

fn width(text: &str) -> usize {
    text.chars().count()
}
