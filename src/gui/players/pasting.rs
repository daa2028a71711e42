//! Reads a pasted sign-up list into the table, and says what each line was taken for.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::fixes;
use super::merging::merged;
use super::row::{PlayerRow, find_nation};
use crate::base::error::Error;
use crate::disk::home;
use crate::game::{Era, Nation, NationError, Tables};
use crate::gui::field_fault::Fix;
use crate::gui::review::Form;
use crate::gui::state::Backend;
use crate::gui::wording::sentence;
use crate::options::{NationList, Word};
use crate::players::{ListEntry, Problem, Reading, SignUps, level_names};

#[derive(Deserialize)]
pub(crate) struct PastedList {
    form: Form,
    text: String,
    /// The lines whose rows the host has removed, or that the host has said are no players, by `listed_as`.
    #[serde(default)]
    dismissed: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct ListReading {
    lines: Vec<ListLine>,
    /// The whole table, with the list in it.
    rows: Vec<PlayerRow>,
    /// `None` if nothing tells it, or if the list mixes eras.
    era: Option<String>,
    /// Whether the form's count of players is too low for these rows.
    outgrows_count: bool,
    notes: Vec<String>,
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum LineKind {
    Seat,
    Vacant,
    Heading,
    #[serde(rename = "left out")]
    LeftOut,
    Remark,
    Refused,
}

#[derive(Serialize)]
struct ListLine {
    number: usize,
    text: String,
    listed_as: String,
    reading: LineKind,
    /// What it was taken for, in a few words.
    summary: String,
    seat: Option<PlayerRow>,
    /// Why the line gets no start.
    message: Option<String>,
    /// Whether the host has yet to look at it.
    is_open: bool,
    /// Without a setting, a fix holds the whole list as it should be.
    fixes: Vec<Fix>,
    /// The rows that it may have meant.
    guesses: Vec<PlayerRow>,
}

pub(crate) fn read(backend: Backend, pasted: PastedList) -> Result<ListReading, Error> {
    let PastedList {
        form,
        text,
        dismissed,
    } = pasted;
    let (text, tables) = (NationList::of(&[text]).text(), &form.tables(backend)?);
    let list = SignUps::pasted(&text, form.era(), tables);
    let has_nations = list.seats().iter().any(|it| it.named.is_some());
    let era = list.era().or(form.era().filter(|_| !has_nations));

    let (mut lines, mut seen) = (Vec::new(), BTreeMap::new());
    for entry in &list.entries {
        let identity = identity(entry);
        let before = *seen
            .entry(identity.clone())
            .and_modify(|it| *it += 1)
            .or_insert(0);
        lines.push(ListLine::of(
            entry,
            format!("{before} {identity}"),
            era,
            tables,
        ));
    }
    for line in lines
        .iter_mut()
        .filter(|it| dismissed.contains(&it.listed_as))
    {
        (line.seat, line.is_open, line.summary) = (None, false, "You have taken it out".into());
    }
    // A title beside the era is no line to look at.
    let headings = Vec::from_iter(
        lines
            .iter()
            .filter(|it| it.reading == LineKind::Heading)
            .map(|it| it.number),
    );
    for line in lines
        .iter_mut()
        .filter(|it| it.reading == LineKind::Remark && headings.contains(&it.number))
    {
        (line.is_open, line.summary) = (false, String::new());
    }
    let mut pasted = Vec::from_iter(lines.iter().filter_map(|it| it.seat.clone()));
    for line in lines.iter_mut().filter(|it| it.is_open) {
        let own = form
            .players
            .iter()
            .find(|it| it.listed_as.as_ref() == Some(&line.listed_as));
        if let Some(row) = own {
            (line.is_open, line.summary) = (false, "You have seated it by hand".into());
            pasted.push(row.clone());
        }
    }
    let (rows, mut notes) = merged(&form.players, pasted);
    let is_free = |nation: &Nation| {
        rows.iter()
            .all(|it| find_nation(&it.nation, era, tables) != Ok(nation))
    };
    for (at, line) in lines.iter_mut().enumerate().filter(|(_, it)| it.is_open) {
        let (entry, team) = (&list.entries[at], fixes::guessed_team(&list.entries, at));
        let guesses = fixes::guessed_rows(entry, era, is_free, tables).into_iter();
        let listed_as = Some(line.listed_as.clone());
        let on_line = |row| PlayerRow {
            listed_as: listed_as.clone(),
            team: team.clone(),
            ..row
        };
        line.guesses = guesses.map(on_line).collect();
        line.add_fixes(entry, &text);
    }
    let count = form
        .job
        .settings
        .parsed("players", |it| it.parse::<usize>().ok());
    let outgrows_count = count.is_some_and(|it| it < rows.len());
    notes.extend(
        list.notes(count.is_some() && !outgrows_count)
            .into_iter()
            .map(sentence),
    );
    Ok(ListReading {
        lines,
        rows,
        era: era.map(|it| it.word()),
        outgrows_count,
        notes,
    })
}

/// Gives the text of a list that is in a file.
pub(crate) fn open(backend: Backend, path: PathBuf) -> Result<String, Error> {
    Ok(backend.reader().source(&home::whole(&path)?)?.text.clone())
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

    fn add_fixes(&mut self, entry: &ListEntry, list: &str) {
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
