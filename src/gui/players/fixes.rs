//! What to offer for a nation or a pasted line that cannot be read.

use std::collections::BTreeSet;

use super::row::{PlayerRow, nation_word};
use crate::game::{Era, Home, Nation, NationError, Tables};
use crate::gui::field_fault::Fix;
use crate::options::Word;
use crate::players::{ListEntry, Reading, speaks_of_computer};

/// No nation's name has more words.
const LONGEST_NAME: usize = 3;

pub(super) fn of_nation(error: &NationError) -> Vec<Fix> {
    let for_era = |era: &Era| Fix {
        label: format!("Play in {era}"),
        setting: Some("era"),
        value: era.word(),
    };
    match error {
        NationError::Unknown { suggestion, .. } => {
            Vec::from_iter(suggestion.iter().map(Fix::using))
        }
        NationError::NeedsEra { eras, .. } | NationError::WrongEra { eras, .. } => {
            eras.iter().map(for_era).collect()
        }
        NationError::Other(_) => Vec::new(),
    }
}

/// A row for each free nation that a line has somewhere, or else one without a nation.
pub(super) fn guessed_rows(
    entry: &ListEntry,
    era: Option<Era>,
    is_free: impl Fn(&Nation) -> bool,
    tables: &Tables,
) -> Vec<PlayerRow> {
    let line = entry.text.as_str();
    let nations_in = |text: &str| {
        let words =
            Vec::from_iter(text.split(|it: char| !it.is_alphanumeric() && !"'’".contains(it)));
        let phrases = (1..=LONGEST_NAME)
            .flat_map(|count| words.windows(count))
            .map(|it| it.join(" "));
        let names =
            phrases.filter(|it| it.contains(char::is_alphabetic) && tables.is_nation_name(it));
        Vec::from_iter(names.map(|it| tables.find_nation(&it, era).ok()))
    };
    let parts = line
        .split([':', ',', '(', '|', '\t'])
        .flat_map(|it| it.split(" - "));
    let mut parts = parts.map(|it| {
        it.trim_start_matches(|it: char| !it.is_alphabetic())
            .trim_end_matches(|it: char| !it.is_alphanumeric())
    });
    let is_name =
        |it: &&str| (1..=2).contains(&it.split_whitespace().count()) && nations_in(it).is_empty();
    let name = match entry.reading {
        // Such a line begins with a word like "Reserve".
        Reading::LeftOut => parts.filter(is_name).last(),
        Reading::Vacant => None,
        _ if speaks_of_computer(line) => None,
        _ => parts.find(is_name),
    };

    let mut nations = Vec::from_iter(
        nations_in(line)
            .into_iter()
            .flatten()
            .filter(|it| is_free(it)),
    );
    nations.sort_by_key(|it| it.id);
    nations.dedup();
    let mut words = Vec::from_iter(nations.into_iter().map(|it| nation_word(it, era, tables)));
    words.extend(words.is_empty().then(String::new));
    let home = line
        .split(|it: char| !it.is_alphabetic())
        .find_map(Home::from_word);
    let row = |nation: String| PlayerRow {
        name: name.unwrap_or_default().into(),
        home: home.filter(|_| !nation.is_empty()),
        computer: speaks_of_computer(line),
        nation,
        ..PlayerRow::default()
    };
    words.into_iter().map(row).collect()
}

/// The team of the other seats under the same heading as the entry `at`, if they agree.
pub(super) fn guessed_team(entries: &[ListEntry], at: usize) -> String {
    let is_under_it = |it: &&ListEntry| !matches!(it.reading, Reading::Heading(_));
    let above = entries[..at].iter().rev().take_while(is_under_it);
    let others = above.chain(entries[at..].iter().take_while(is_under_it));
    let mut teams = BTreeSet::from_iter(others.filter_map(|it| it.seat()?.team.clone()));
    teams
        .pop_first()
        .filter(|_| teams.is_empty())
        .unwrap_or_default()
}
