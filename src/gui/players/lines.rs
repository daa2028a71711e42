//! What the page is told of each line of a pasted list.

use std::collections::BTreeMap;

use serde::Serialize;

use super::fixes;
use super::row::PlayerRow;
use crate::game::{Era, NationError, Tables};
use crate::gui::field_fault::Fix;
use crate::gui::wording::sentence;
use crate::players::{ListEntry, Problem, Reading, SignUps, level_names};

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum LineKind {
    Seat,
    Vacant,
    Heading,
    #[serde(rename = "left out")]
    LeftOut,
    Remark,
    Refused,
}

#[derive(Serialize)]
pub(super) struct ListLine {
    pub number: usize,
    text: String,
    pub listed_as: String,
    pub reading: LineKind,
    /// What it was taken for, in a few words.
    pub summary: String,
    pub seat: Option<PlayerRow>,
    /// Why the line gets no start.
    message: Option<String>,
    /// Whether the host has yet to look at it.
    pub is_open: bool,
    /// Without a setting, a fix holds the whole list as it should be.
    pub fixes: Vec<Fix>,
    /// The rows that it may have meant.
    pub guesses: Vec<PlayerRow>,
}

/// What stays of a line when a list is posted anew, with other numbers or another choice of nation.
fn identity(entry: &ListEntry) -> String {
    let seat = entry.seat();
    let player = seat.and_then(|it| it.player.clone());
    let nation = || Some(seat?.named.as_ref()?.nation.name.clone());
    let words = || {
        entry
            .text
            .trim_start_matches(|it: char| !it.is_alphabetic())
            .into()
    };
    player.or_else(nation).unwrap_or_else(words).to_lowercase()
}

fn in_words(row: &PlayerRow) -> String {
    let who = match (row.computer, row.level) {
        (true, Some(level)) => format!("The computer ({})", level_names()[level as usize - 1]),
        (true, None) => "The computer".into(),
        (false, _) if row.name.is_empty() => "Someone".into(),
        (false, _) => row.name.clone(),
    };
    let nation = Some(row.nation.as_str()).filter(|it| !it.is_empty());
    let mut words = format!("{who} plays {}", nation.unwrap_or("any nation"));
    words.extend(row.home.map(|it| format!(", home: {}", it.word())));
    words.extend((!row.team.is_empty()).then(|| format!(", team {}", row.team)));
    words
}

impl ListLine {
    /// One for each of the list's entries.
    pub(super) fn all(list: &SignUps, era: Option<Era>, tables: &Tables) -> Vec<Self> {
        let (mut lines, mut seen) = (Vec::<Self>::new(), BTreeMap::new());
        for entry in &list.entries {
            let identity = identity(entry);
            let before = *seen
                .entry(identity.clone())
                .and_modify(|it| *it += 1)
                .or_insert(0);
            let mut line = Self::of(entry, format!("{before} {identity}"), era, tables);
            let is_heading =
                |it: &ListEntry| it.line == entry.line && matches!(it.reading, Reading::Heading(_));
            // A title beside the era is no line to look at.
            if line.reading == LineKind::Remark && list.entries.iter().any(is_heading) {
                line.close("");
            }
            lines.push(line);
        }
        lines
    }

    pub(super) fn close(&mut self, why: &str) {
        (self.seat, self.is_open, self.summary) = (None, false, why.into());
    }

    fn of(entry: &ListEntry, listed_as: String, era: Option<Era>, tables: &Tables) -> Self {
        let seat = entry.seat().map(|it| PlayerRow {
            listed_as: Some(listed_as.clone()),
            ..PlayerRow::of(it, era, tables)
        });
        let (reading, summary) = match &entry.reading {
            Reading::Seat(_) => (LineKind::Seat, seat.iter().map(in_words).collect()),
            Reading::Vacant => (LineKind::Vacant, "A seat that nobody has taken".into()),
            Reading::Heading(heading) => {
                let era = heading.era.map(|it| format!(": the era is {it}"));
                (
                    LineKind::Heading,
                    format!("A heading{}", era.unwrap_or_default()),
                )
            }
            Reading::LeftOut => (LineKind::LeftOut, "Does not play".into()),
            Reading::Remark => (LineKind::Remark, "Names no nation".into()),
            Reading::Problem(problem) => (LineKind::Refused, sentence(problem.message())),
        };
        let message = entry.problem().map(Problem::message).or(entry.warning());
        Self {
            number: entry.line,
            text: entry.text.clone(),
            listed_as,
            reading,
            summary,
            seat,
            is_open: message.is_some(),
            message: message.map(sentence),
            fixes: Vec::new(),
            guesses: Vec::new(),
        }
    }

    pub(super) fn add_fixes(&mut self, entry: &ListEntry, list: &str) {
        let Some(Problem::Nation(error)) = entry.problem() else {
            return;
        };
        self.fixes = fixes::of_nation(error);
        if let (NationError::Unknown { text, .. }, [fix]) = (error, &mut self.fixes[..]) {
            let mend = |(at, line): (usize, &str)| match at + 1 == entry.line {
                true => line.replacen(text, &fix.value, 1),
                false => line.into(),
            };
            fix.value = Vec::from_iter(list.lines().enumerate().map(mend)).join("\n");
            self.guesses.clear();
        }
    }
}
