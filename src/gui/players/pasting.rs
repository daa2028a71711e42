//! Reads a pasted sign-up list into the table.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::fixes;
use super::lines::{LineKind, ListLine};
use super::merging::merged;
use super::row::{Column, PlayerRow, find_nation};
use crate::base::error::Error;
use crate::base::words::listed;
use crate::disk::home;
use crate::game::{Era, Nation, Tables};
use crate::gui::review::Form;
use crate::gui::state::Backend;
use crate::gui::wording::sentence;
use crate::options::{NationList, Word};
use crate::players::{Reading, SignUps};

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
    /// Those of the `dismissed` lines that still hold.
    dismissed: Vec<String>,
    notes: Vec<String>,
}

pub(crate) fn read(backend: Backend, pasted: PastedList) -> Result<ListReading, Error> {
    let PastedList {
        form,
        text,
        dismissed,
    } = pasted;
    let (text, tables) = (NationList::of(&[text]).text(), &form.job.tables(backend)?);
    let list = SignUps::pasted(&text, form.era(), tables);
    let has_nations = list.seats().iter().any(|it| it.named.is_some());
    let era = list.era().or(form.era().filter(|_| !has_nations));
    let (mut lines, old) = (ListLine::all(&list, era, tables), &form.players);

    let dismissed = if is_same_game(old, &lines) {
        dismissed
    } else {
        Vec::new()
    };
    let mut notes = Vec::from_iter(take_out(&mut lines, &dismissed));
    let mut pasted = Vec::from_iter(lines.iter().filter_map(|it| it.seat.clone()));
    let has_era_heading = (list.entries.iter())
        .any(|it| matches!(it.reading, Reading::Heading(it) if it.era.is_some()));
    for (at, line) in lines.iter_mut().enumerate().filter(|(_, it)| it.is_open) {
        if let Some(row) = old
            .iter()
            .find(|it| it.listed_as.as_ref() == Some(&line.listed_as))
        {
            line.close("You have seated it by hand");
            pasted.push(row.clone());
            continue;
        }
        line.guesses = guesses(&list, at, &line.listed_as, &pasted, era, tables);
        // A slip in a player's new line must not cost the seat that they have.
        let is_theirs = |row: &&PlayerRow| {
            let has_line = pasted.iter().any(|it| it.listed_as == row.listed_as);
            !row.name.is_empty()
                && row.name == line.guesses[0].name
                && row.listed_as.is_some()
                && !has_line
        };
        if let Some(row) = old
            .iter()
            .find(is_theirs)
            .filter(|_| line.reading == LineKind::Refused)
        {
            line.guesses
                .iter_mut()
                .for_each(|it| *it = with_nation(row, it));
            pasted.push(row.clone());
        }
        line.add_fixes(&list.entries[at], &text);
        line.fixes
            .retain(|it| it.setting.is_none() || !has_era_heading);
    }
    let (rows, of_merging) = merged(old, pasted);
    let count = form
        .job
        .settings
        .parsed("players", |it| it.parse::<usize>().ok());
    let outgrows_count = count.is_some_and(|it| it < rows.len());
    notes.extend(of_merging);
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
        dismissed,
        notes,
    })
}

/// Whether most of the rows that came from a list are on this one too.
fn is_same_game(old: &[PlayerRow], lines: &[ListLine]) -> bool {
    let from_list = Vec::from_iter(old.iter().filter_map(|it| it.listed_as.as_ref()));
    let again = from_list
        .iter()
        .filter(|&&own| lines.iter().any(|it| it.listed_as == *own));
    2 * again.count() > from_list.len()
}

/// Gives a note if any of those lines has a player.
fn take_out(lines: &mut [ListLine], dismissed: &[String]) -> Option<String> {
    let mut players = Vec::new();
    for line in lines
        .iter_mut()
        .filter(|it| dismissed.contains(&it.listed_as))
    {
        players.extend(line.seat.as_ref().map(|it| it.title().to_owned()));
        line.close("You have taken it out");
    }
    (!players.is_empty()).then(|| {
        format!(
            "Still left out, as you removed them: {}. “Add a player” seats them again",
            listed(players)
        )
    })
}

/// The rows that entry `at` may have meant; at least one.
fn guesses(
    list: &SignUps,
    at: usize,
    listed_as: &str,
    seated: &[PlayerRow],
    era: Option<Era>,
    tables: &Tables,
) -> Vec<PlayerRow> {
    let is_free = |nation: &Nation| {
        seated
            .iter()
            .all(|it| find_nation(&it.nation, era, tables) != Ok(nation))
    };
    let on_line = |row| PlayerRow {
        listed_as: Some(listed_as.into()),
        team: fixes::guessed_team(&list.entries, at),
        ..row
    };
    let rows = fixes::guessed_rows(&list.entries[at], era, is_free, tables);
    rows.into_iter().map(on_line).collect()
}

fn with_nation(row: &PlayerRow, guess: &PlayerRow) -> PlayerRow {
    let mut row = PlayerRow {
        nation: guess.nation.clone(),
        ..row.clone()
    };
    row.by_hand.insert(Column::Nation);
    row
}

/// Gives the text of a list that is in a file.
pub(crate) fn open(backend: Backend, path: PathBuf) -> Result<String, Error> {
    Ok(backend.reader().source(&home::whole(&path)?)?.text.clone())
}
