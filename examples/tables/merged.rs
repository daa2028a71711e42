//! A table in which rows that say the same of several games become one.

use std::collections::BTreeMap;

/// The games and numbers of each row, by the row's rank and text.
#[derive(Default)]
pub struct MergedTable(BTreeMap<(u32, String), Vec<(u8, String)>>);

impl MergedTable {
    /// Rows are sorted by `rank`, then by their text. `number` is for things whose number differs by game.
    pub fn add(&mut self, rank: u32, game: u8, number: &str, cells: &[&str]) {
        let row = cells.join("\t").trim_end().into();
        let games = self.0.entry((rank, row)).or_default();
        games.push((game, number.into()));
    }

    pub fn text(self, header: &str) -> String {
        let mut text = header.replace(' ', "\t") + "\n";
        for ((_, row), mut games) in self.0 {
            games.sort();
            let digits = String::from_iter(games.iter().map(|(game, _)| game.to_string()));
            let numbers = Vec::from_iter(games.iter().map(|(_, number)| number.as_str())).join(" ");
            let mut cells = vec![digits.as_str(), numbers.trim(), &row];
            cells.retain(|cell| !cell.is_empty());
            text += &(cells.join("\t") + "\n");
        }
        text
    }
}

/// One cell with the words whose condition holds.
pub fn words(conditions: &[(bool, &str)]) -> String {
    let held = conditions.iter().filter(|(holds, _)| *holds);
    Vec::from_iter(held.map(|&(_, word)| word)).join(" ")
}
