//! A table whose first row says what its columns hold, from a spreadsheet or a forum.

use super::fields::{Fields, PartRole, Separator};
use super::markup::{has_content, shown, trimmed, with_short_names};
use super::vocabulary::{STATUS, VACANT, Vocabulary};
use crate::game::Tables;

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
        Vocabulary("nation|nations|nation name|faction|pick|epithet"),
    ),
    (
        SignUpColumn::Player,
        Vocabulary(
            "player|players|player name|name|nick|nickname|user|username|discord|discord name|who|played by",
        ),
    ),
    (SignUpColumn::Team, Vocabulary("team|side")),
    (SignUpColumn::Computer, Vocabulary("ai|cpu|computer|bot")),
    (SignUpColumn::Level, Vocabulary("level|ai level|difficulty")),
    (SignUpColumn::Home, Vocabulary("home|start")),
];
const YES: Vocabulary = Vocabulary("yes|y|x|true|1|✓|✔|✅");
const NO: Vocabulary = Vocabulary("|no|n|false|0|-");

pub(super) struct SignUpTable {
    delimiter: u8,
    columns: Vec<SignUpColumn>,
}

impl SignUpTable {
    pub(super) fn headed(line: &str, tables: &Tables) -> Option<Self> {
        let column = |cell: &String| {
            let name = cell.trim_end_matches([':', '?']);
            let found = HEADERS.iter().find(|(_, names)| names.has(name));
            found.map_or(SignUpColumn::Other, |&(column, _)| column)
        };
        b"\t|;,".iter().find_map(|&delimiter| {
            let cells = cells(line, delimiter);
            let columns = Vec::from_iter(cells.iter().map(column));
            let is_header = columns.contains(&SignUpColumn::Nation)
                && cells.iter().filter(|it| !it.is_empty()).count() > 1
                && !cells.iter().any(|it| tables.is_nation_name(it));
            is_header.then_some(Self { delimiter, columns })
        })
    }

    /// Gives `None` if the line is no row of this table.
    pub(super) fn row(&self, line: &str, tables: &Tables) -> Option<Fields> {
        let cells = cells(line, self.delimiter);
        let beyond = cells.get(self.columns.len()..).unwrap_or_default();
        if cells.len() < 2 || beyond.iter().any(|it| has_content(it)) {
            return None;
        }
        let under = |wanted: SignUpColumn| {
            let all = self.columns.iter().zip(&cells);
            all.filter(move |&(&column, _)| column == wanted)
                .map(|(_, cell)| cell.as_str())
        };
        let nation = Vec::from_iter(under(SignUpColumn::Nation)).join(", ");
        let mut fields = Fields::of(&with_short_names(&nation, tables), tables);
        if let [only] = &mut fields.parts[..] {
            only.role = PartRole::Nation;
        }
        for name in under(SignUpColumn::Player).filter(|it| has_content(it)) {
            if VACANT.has(name) {
                fields.vacancy = Some(name.into());
            } else if !fields.add_computer(name, Separator::Other, tables) {
                fields.push(name, Separator::Other, PartRole::Player);
            }
        }
        if let Some(team) = under(SignUpColumn::Team).find(|it| has_content(it)) {
            fields.team = Some(team.trim_start_matches("Team ").into());
        }
        for cell in
            under(SignUpColumn::Computer).filter(|it| !NO.has(it) && !STATUS.has(it) || YES.has(it))
        {
            let said = if YES.has(cell) { "" } else { cell };
            fields.extend(&format!("(AI) {said}"), tables);
        }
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
        Some(fields)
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
