//! A table whose first row says what its columns hold, from a spreadsheet or a forum.

use std::iter::repeat;

use super::fields::{Fields, PartRole, SeatPart, Separator, is_undecided};
use super::markup::{has_content, shown, trimmed, with_short_names};
use super::problem::Ambiguity;
use super::vocabulary::{STATUS, VACANT, Vocabulary, words};
use crate::game::{NameMatch, Tables};

#[derive(Clone, Copy, PartialEq, Eq)]
enum SignUpColumn {
    Nation,
    Player,
    Team,
    Computer,
    Level,
    Home,
    Other,
}

const HEADERS: [(SignUpColumn, Vocabulary); 6] = [
    (
        SignUpColumn::Nation,
        Vocabulary("nation|nations|nation name|your nation|faction|race|pick|epithet"),
    ),
    (
        SignUpColumn::Player,
        Vocabulary(
            "player|players|player name|name|names|your name|nick|nickname|user|username|handle|discord|discord name|\
             discord username|discord handle|discord tag|steam name|who|played by",
        ),
    ),
    (
        SignUpColumn::Team,
        Vocabulary("team|teams|team name|team number|team no|team #|side"),
    ),
    (
        SignUpColumn::Computer,
        Vocabulary("ai|is ai|ai player|cpu|computer|bot"),
    ),
    (SignUpColumn::Level, Vocabulary("level|ai level|difficulty")),
    (SignUpColumn::Home, Vocabulary("home|start")),
];
/// Headings that make a table of a single column. "Players" is none, as it often stands above a list of nations.
const LONE_HEADERS: Vocabulary = Vocabulary("player|player name|name|names|nick|nickname|username");
const YES: Vocabulary = Vocabulary("yes|y|x|true|1|✓|✔|✅|☑");
const NO: Vocabulary = Vocabulary("|no|n|none|false|0|-|–|—|☐");

pub(super) struct SignUpTable {
    delimiter: u8,
    columns: Vec<SignUpColumn>,
}

impl SignUpTable {
    pub(super) fn headed(line: &str, tables: &Tables) -> Option<Self> {
        let column = |cell: &String| {
            let name = cell.trim_end_matches([':', '?', '.']);
            let found = HEADERS.iter().find(|(_, names)| names.has(name));
            found.map_or(SignUpColumn::Other, |&(column, _)| column)
        };
        b"\t|;,".iter().find_map(|&delimiter| {
            let cells = cells(line, delimiter);
            let columns = Vec::from_iter(cells.iter().map(column));
            let filled = Vec::from_iter(cells.iter().filter(|it| !it.is_empty()));
            let is_header = (columns.contains(&SignUpColumn::Nation)
                || columns.contains(&SignUpColumn::Player))
                && (filled.len() > 1 || filled.iter().all(|it| LONE_HEADERS.has(it)))
                && !cells.iter().any(|it| tables.is_nation_name(it));
            is_header.then_some(Self { delimiter, columns })
        })
    }

    pub(super) fn has_nation_column(&self) -> bool {
        self.columns.contains(&SignUpColumn::Nation)
    }

    /// Whether the line has several cells, and none beyond the last column.
    pub(super) fn fits(&self, line: &str) -> bool {
        let cells = cells(line, self.delimiter);
        let mut beyond = cells.iter().skip(self.columns.len());
        cells.len() > 1 && !beyond.any(|it| has_content(it))
    }

    /// Whether the line has a player's name, such as Bo, that would be taken for a nation outside the table.
    pub(super) fn has_name_like_nation(&self, line: &str, tables: &Tables) -> bool {
        let cells = cells(line, self.delimiter);
        let mut names = self.under(SignUpColumn::Player, &cells);
        names.any(|it| tables.name_match(it, None) >= NameMatch::Short)
    }

    /// Cells beyond the last column count as [`SignUpColumn::Other`].
    fn under<'a>(
        &self,
        wanted: SignUpColumn,
        cells: &'a [String],
    ) -> impl Iterator<Item = &'a str> {
        let columns = self.columns.iter().copied();
        let all = columns.chain(repeat(SignUpColumn::Other)).zip(cells);
        all.filter_map(move |(column, cell)| (column == wanted).then_some(cell.as_str()))
    }

    pub(super) fn row(&self, line: &str, tables: &Tables) -> Fields {
        let cells = cells(line, self.delimiter);
        let under = |wanted| self.under(wanted, &cells);
        let nation = Vec::from_iter(under(SignUpColumn::Nation)).join(", ");
        let mut fields = Fields::of(&with_short_names(&nation, tables), tables);
        if let [only] = &mut fields.parts[..] {
            only.role = PartRole::Nation;
        }
        let has_nation = !fields.parts.is_empty();
        for name in under(SignUpColumn::Player).filter(|it| has_content(it)) {
            if VACANT.has(name) {
                fields.vacancy = Some(name.into());
            } else if !fields.add_computer(name, Separator::Other, tables) {
                fields.push(name, Separator::Other, PartRole::Player);
            }
        }
        if let Some(team) = under(SignUpColumn::Team).find_map(team_name) {
            fields.team = Some(team.into());
        }
        under(SignUpColumn::Computer).for_each(|it| add_computer_cell(&mut fields, it, tables));
        if fields.computer.is_some() {
            under(SignUpColumn::Level).for_each(|it| fields.extend(it, tables));
        }
        under(SignUpColumn::Home).for_each(|it| fields.extend(&format!("({it})"), tables));
        // A number in another column is neither a nation nor a level, and a "no" there answers some other question.
        let says_more = |it: &&str| it.contains(char::is_alphabetic) && !NO.has(it);
        for cell in under(SignUpColumn::Other).filter(says_more) {
            let level = fields.level;
            fields.extend(&format!("({})", with_short_names(cell, tables)), tables);
            fields.level = level;
        }
        if !has_nation {
            self.look_in_other_columns(&mut fields, tables);
        }
        fields
    }

    /// Another column may hold a nickname or a second choice. So only a whole name counts, and only if no column is the nations'.
    fn look_in_other_columns(&self, fields: &mut Fields, tables: &Tables) {
        let is_choice = |it: &&mut SeatPart| {
            !self.has_nation_column()
                && it.role != PartRole::Player
                && (tables.is_nation_name(&it.text) || is_undecided(&it.text))
        };
        if let Some(choice) = fields.parts.iter_mut().find(is_choice) {
            choice.role = PartRole::Nation;
            return;
        }
        for part in &mut fields.parts {
            part.role = PartRole::Player;
        }
        if !self.has_nation_column() && !fields.parts.is_empty() {
            fields.ambiguity = Some(Ambiguity::NoNationColumn);
        }
    }
}

/// A team may be named by an emoji alone.
fn team_name(cell: &str) -> Option<&str> {
    let name = match cell.split_once(' ') {
        Some((word, name)) if word.eq_ignore_ascii_case("team") => name,
        _ => cell,
    };
    Some(name).filter(|it| has_content(it) || !it.is_ascii() && !NO.has(it))
}

/// An answer that is not understood, such as a spreadsheet's "FALSCH", must not hand a player's nation to the computer.
fn add_computer_cell(fields: &mut Fields, cell: &str, tables: &Tables) {
    let answer = words(cell).next().unwrap_or(cell);
    if !YES.has(answer) && (NO.has(answer) || STATUS.has_every_word(cell)) {
        return;
    }
    let mut alone = Fields::default();
    let is_level = alone.add_computer(&format!("AI {cell}"), Separator::Bracket, tables);
    if YES.has(answer) || is_level && alone.parts.is_empty() {
        let said = if YES.has(cell) { "" } else { cell };
        fields.extend(&format!("(AI) {said}"), tables);
    } else {
        fields.ambiguity = Some(Ambiguity::ComputerCell(cell.into()));
    }
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .from_reader(line.as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    record.iter().map(|it| shown(trimmed(it))).collect()
}
