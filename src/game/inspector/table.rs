//! One of the mod inspector's files. They are tab-separated, whatever their extension says.

use std::str::FromStr;
use std::sync::Arc;

use csv::StringRecord;

use crate::base::codes::BAD_GAME_DATA;
use crate::base::diagnostic::Diagnostic;
use crate::base::message::Message;
use crate::base::source::{Source, Span};

const REMEDY: &str = "copy the file again from the mod inspector's gamedata folder, without opening it in a spreadsheet";

pub(super) struct DataTable<'a> {
    pub source: &'a Arc<Source>,
    header: StringRecord,
    records: Vec<StringRecord>,
}

/// A column's index. A column that this game's file lacks has none, and reads as empty.
#[derive(Clone, Copy)]
pub(super) struct DataColumn(Option<usize>);

pub(super) struct DataRow<'a> {
    table: &'a DataTable<'a>,
    cells: &'a StringRecord,
}

impl<'a> DataTable<'a> {
    pub(super) fn new(source: &'a Arc<Source>, needed: &[&str]) -> Result<Self, Message> {
        let reader = csv::ReaderBuilder::new()
            .delimiter(b'\t')
            .quoting(false)
            .flexible(true)
            .has_headers(false)
            .from_reader(source.text.as_bytes());
        // Text in memory, read so leniently, gives no errors.
        let mut records = reader
            .into_records()
            .flatten()
            .filter(|record| !record.as_slice().trim().is_empty());
        let table = Self {
            source,
            header: records.next().unwrap_or_default(),
            records: records.collect(),
        };
        table.require(needed)?;
        if table.records.is_empty() {
            return Err(table.error("this table has no rows".into()).into());
        }
        Ok(table)
    }

    fn require(&self, columns: &[&str]) -> Result<(), Message> {
        let Some(missing) = columns.iter().find(|name| !self.has(name)) else {
            return Ok(());
        };
        let cause = format!("this is not the mod inspector's table: it has no column `{missing}`");
        Err(self.error(cause).into())
    }

    pub(super) fn needed<const N: usize>(
        &self,
        names: [&str; N],
    ) -> Result<[DataColumn; N], Message> {
        self.require(&names)?;
        Ok(names.map(|name| self.column(name)))
    }

    fn error(&self, cause: String) -> Diagnostic {
        Diagnostic::error(BAD_GAME_DATA, self.source, cause).help(REMEDY)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.column(name).0.is_some()
    }

    pub(super) fn column(&self, name: &str) -> DataColumn {
        DataColumn(self.header.iter().position(|each| each.trim() == name))
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = DataRow<'_>> {
        self.records
            .iter()
            .map(|cells| DataRow { table: self, cells })
    }
}

impl<'a> DataRow<'a> {
    pub(super) fn text(&self, column: DataColumn) -> &'a str {
        let cell = column.0.and_then(|index| self.cells.get(index));
        cell.map_or("", str::trim)
    }

    pub(super) fn is_set(&self, column: DataColumn) -> bool {
        let text = self.text(column);
        !matches!(text, "" | "0") && !text.starts_with('-')
    }

    /// The meanings of the columns that are set.
    pub(super) fn marked<T: Copy>(&self, meanings: &[(DataColumn, T)]) -> impl Iterator<Item = T> {
        let set = meanings.iter().filter(|&&(column, _)| self.is_set(column));
        set.map(|&(_, meaning)| meaning)
    }

    /// An empty or negative cell counts as 0.
    pub(super) fn number<T: TryFrom<i64>>(&self, column: DataColumn) -> Result<T, Message> {
        let number = self.signed::<i64>(column)?.max(0);
        number.try_into().map_err(|_| self.bad(column))
    }

    /// An empty cell counts as 0.
    pub(super) fn signed<T: FromStr + Default>(&self, column: DataColumn) -> Result<T, Message> {
        match self.text(column) {
            "" => Ok(T::default()),
            text => text.parse().map_err(|_| self.bad(column)),
        }
    }

    /// Reads a cell such as `20%`. An empty cell counts as 0.
    pub(super) fn percent(&self, column: DataColumn) -> Result<i16, Message> {
        match self.text(column).trim_end_matches('%') {
            "" => Ok(0),
            text => text.parse().map_err(|_| self.bad(column)),
        }
    }

    pub(super) fn name(&self, column: DataColumn) -> Result<String, Message> {
        Some(self.text(column))
            .filter(|name| !name.is_empty())
            .map(String::from)
            .ok_or_else(|| self.bad(column))
    }

    pub(super) fn bad(&self, column: DataColumn) -> Message {
        let name = column.0.map_or("", |index| &self.table.header[index]);
        let start = self.cells.position().map_or(0, |at| at.byte() as usize);
        let first_cell = Span::new(start, start + self.cells[0].len());
        let cause = format!("the column `{name}` cannot hold \"{}\"", self.text(column));
        self.table.error(cause).at(first_cell).into()
    }
}
