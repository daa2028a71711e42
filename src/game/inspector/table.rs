//! One of the mod inspector's files. They are tab-separated, whatever their extension says.

use std::sync::Arc;

use super::GameDataError;
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::source::{Source, Span};

pub(super) const BAD_GAME_DATA: Code = Code("bad-game-data");
const REMEDY: &str = "copy the file again from the mod inspector's gamedata folder, without opening it in a spreadsheet";

pub(super) struct Table<'a> {
    pub source: &'a Arc<Source>,
    header: Vec<&'a str>,
}

/// `None` for one that this game's file lacks; it reads as empty.
#[derive(Clone, Copy)]
pub(super) struct Column(Option<usize>);

pub(super) struct Row<'a> {
    table: &'a Table<'a>,
    cells: Vec<&'a str>,
    span: Span,
}

impl<'a> Table<'a> {
    pub(super) fn new(source: &'a Arc<Source>, needed: &[&str]) -> Result<Self, GameDataError> {
        let header: Vec<_> = source
            .text
            .lines()
            .next()
            .unwrap_or_default()
            .split('\t')
            .map(str::trim)
            .collect();
        let table = Self { source, header };
        if let Some(missing) = needed.iter().find(|name| !table.has(name)) {
            return Err(table
                .error(format!(
                    "this is not the mod inspector's table: it has no column `{missing}`"
                ))
                .into());
        }
        if source
            .lines()
            .filter(|line| !line.text.is_empty())
            .nth(1)
            .is_none()
        {
            return Err(table.error("this table has no rows".into()).into());
        }
        Ok(table)
    }

    fn error(&self, cause: String) -> Diagnostic {
        Diagnostic::error(BAD_GAME_DATA, self.source, cause).help(REMEDY)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.header.contains(&name)
    }

    pub(super) fn column(&self, name: &str) -> Column {
        Column(self.header.iter().position(|&each| each == name))
    }

    /// Rows lose their trailing empty cells, which are most of the file.
    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let lines = self
            .source
            .lines()
            .filter(|line| !line.text.is_empty())
            .skip(1);
        lines.map(|line| Row {
            table: self,
            cells: cells(line.text),
            span: line.span,
        })
    }
}

fn cells(line: &str) -> Vec<&str> {
    let mut start = 0;
    let tabs = line
        .bytes()
        .enumerate()
        .filter(|&(_, byte)| byte == b'\t')
        .map(|(at, _)| at);
    tabs.chain([line.len()])
        .map(|end| &line[std::mem::replace(&mut start, end + 1)..end])
        .collect()
}

impl<'a> Row<'a> {
    pub(super) fn text(&self, column: Column) -> &'a str {
        column
            .0
            .and_then(|place| self.cells.get(place))
            .map_or("", |cell| cell.trim())
    }

    pub(super) fn is_set(&self, column: Column) -> bool {
        let text = self.text(column);
        !matches!(text, "" | "0") && !text.starts_with('-')
    }

    /// An empty or negative cell counts as 0.
    pub(super) fn number<T: TryFrom<i64>>(&self, column: Column) -> Result<T, GameDataError> {
        let text = self.text(column);
        let number = if text.is_empty() {
            Some(0)
        } else {
            text.parse::<i64>().ok()
        };
        number
            .and_then(|number| number.max(0).try_into().ok())
            .ok_or_else(|| self.bad(column))
    }

    pub(super) fn name(&self, column: Column) -> Result<String, GameDataError> {
        Some(self.text(column))
            .filter(|name| !name.is_empty())
            .map(String::from)
            .ok_or_else(|| self.bad(column))
    }

    pub(super) fn bad(&self, column: Column) -> GameDataError {
        let name = column.0.map_or("", |place| self.table.header[place]);
        let first_cell = Span::new(self.span.start, self.span.start + self.cells[0].len());
        self.table
            .error(format!(
                "the column `{name}` cannot hold \"{}\"",
                self.text(column)
            ))
            .at(first_cell)
            .into()
    }
}
