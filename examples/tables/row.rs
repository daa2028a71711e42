//! One row of a tab-separated file of a game.

use std::collections::BTreeMap;
use std::ops::Index;
use std::path::Path;
use std::rc::Rc;
use std::{fs, io};

pub struct Row {
    pub game: u8,
    /// The position of each column, shared by the rows of a file.
    columns: Rc<BTreeMap<String, usize>>,
    cells: Vec<String>,
}

impl Row {
    /// The rows below the file's header.
    pub fn read_all(game: u8, path: &Path) -> io::Result<Vec<Self>> {
        let text = fs::read_to_string(path)
            .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
        let mut lines = text.lines().map(|line| line.split('\t').map(String::from));
        let header = lines.next().into_iter().flatten();
        let columns = Rc::new(BTreeMap::from_iter(header.zip(0..)));
        let row = |cells| Self {
            game,
            columns: Rc::clone(&columns),
            cells: Vec::from_iter(cells),
        };
        Ok(lines.map(row).collect())
    }

    /// The cell, or nothing if this game's file lacks the column.
    pub fn cell(&self, column: &str) -> &str {
        self.find(column).unwrap_or_default()
    }

    fn find(&self, column: &str) -> Option<&str> {
        Some(self.cells.get(*self.columns.get(column)?)?)
    }

    /// The cell, unless it is missing, empty or 0.
    pub fn given(&self, column: &str) -> Option<&str> {
        Some(self.cell(column)).filter(|it| !["", "0"].contains(it))
    }

    /// The cell as a number, or 0 if it holds none.
    pub fn number(&self, column: &str) -> u32 {
        self.cell(column).parse().unwrap_or(0)
    }

    /// Whether a cell that lists things with commas holds `word`.
    pub fn has(&self, column: &str, word: &str) -> bool {
        self[column].split(',').any(|each| each == word)
    }
}

impl Index<&str> for Row {
    type Output = str;

    fn index(&self, column: &str) -> &str {
        let cell = self.find(column);
        cell.unwrap_or_else(|| panic!("a table of Dominions {} lacks `{column}`", self.game))
    }
}

/// Rows by their game and the cell of one column. Of two with the same key, the later one counts.
pub struct Lookup(BTreeMap<(u8, String), Row>);

impl Lookup {
    pub fn by(column: &str, rows: impl IntoIterator<Item = Row>) -> Self {
        let keyed = |row: Row| ((row.game, row[column].to_owned()), row);
        Self(rows.into_iter().map(keyed).collect())
    }

    pub fn get(&self, game: u8, key: &str) -> Option<&Row> {
        self.0.get(&(game, key.to_owned()))
    }

    #[track_caller]
    pub fn row(&self, game: u8, key: &str) -> &Row {
        let row = self.get(game, key);
        row.unwrap_or_else(|| panic!("a table of Dominions {game} lacks the row `{key}`"))
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.0.values()
    }
}
