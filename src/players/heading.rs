//! The lines that are about the game or about the lines below them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::entry::Heading;
use super::markup::trimmed;
use super::vocabulary::{
    COMPUTER, HEADINGS, HEDGES, NAMES_LIKE_COMPUTER, NAMING_KEYS, NOT_SEATED, OUT, SETTING_KEYS,
    Vocabulary, pattern, words,
};
use crate::game::{Era, Tables};

/// Words that may follow the word that tells what a section holds, as in "Banned nations".
const SECTION_NOUNS: Vocabulary = Vocabulary("nation|nations|player|players|opponents|list");
const NATION_KEYS: Vocabulary = Vocabulary("nation|nations");

static PLAYER_COUNT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i-u)([0-9]+)[ -]players?\b|\bplayers[ :(]+(?:[0-9]+ ?/ ?)?([0-9]+)")
});
static AUTHOR: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^([^:|()]+?)(?: [—–-])?(?: (?:Today|Yesterday) at| — ?[0-9./-]*,?) [0-9]+:[0-9]+ ?(?:[AaPp][Mm])?$",
    )
});

/// What the lines under a heading are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum ListSection {
    #[default]
    Players,
    Team(String),
    Computers,
    LeftOut,
}

impl ListSection {
    /// The section that a line such as "AI: Man, Ulm" names for itself, and the rest of the line.
    pub(super) fn before_colon(text: &str) -> Option<(Self, &str)> {
        let (label, rest) = text.split_once(':')?;
        Some((Self::of(trimmed(label))?, rest))
    }

    /// `label` is a line by itself, or what stands before a colon.
    pub(super) fn of(label: &str) -> Option<Self> {
        let is_count = |it: &&str| it.parse::<u32>().is_ok();
        let all = Vec::from_iter(words(label));
        let telling = all.iter().copied();
        let telling = telling.filter(|it| !SECTION_NOUNS.has(it) && !is_count(it));
        let telling = Vec::from_iter(telling).join(" ");
        let is_team = |word: &str| word.eq_ignore_ascii_case("team");
        let is_name = |word: &str| !HEADINGS.has(word) && !SETTING_KEYS.has(word);
        match all[..] {
            [first, ..] if is_count(&first) => None,
            _ if OUT.has(&telling) || OUT.has(&all.join(" ")) => Some(Self::LeftOut),
            _ if NOT_SEATED.has(&telling) => Some(Self::LeftOut),
            _ if COMPUTER.has(&telling) && !NAMES_LIKE_COMPUTER.contains(&label) => {
                Some(Self::Computers)
            }
            [team, name] | [name, team] if is_team(team) && is_name(name) => {
                Some(Self::Team(name.into()))
            }
            [team] if is_team(team) && !label.is_ascii() => {
                let emoji = label.chars().filter(|it| !it.is_ascii());
                Some(Self::Team(emoji.collect()))
            }
            [word] if NATION_KEYS.has(word) => Some(Self::Players),
            _ => None,
        }
    }
}

impl Heading {
    /// What any line says of the era and the number of players. Talk such as "MA or LA?" gives no era.
    pub(super) fn within(text: &str) -> Self {
        let is_of_eras = words(text).all(is_heading_word);
        let era = |word: &str| match is_of_eras {
            true => Era::from_word(word),
            false => Era::from_initials(word).filter(|it| it.initials() == word),
        };
        let eras = BTreeSet::from_iter(words(text).filter_map(era));
        let is_sure = eras.len() == 1 && !text.contains('?') && !HEDGES.has_any_word(text);
        let count = PLAYER_COUNT.captures(text);
        Self {
            era: eras.first().copied().filter(|_| is_sure),
            players: count.and_then(|it| it.get(1).or(it.get(2))?.as_str().parse().ok()),
        }
    }

    /// Gives `None` unless every word of `text` is understood.
    pub(super) fn whole(text: &str) -> Option<Self> {
        let has_word = words(text).any(|it| it.contains(char::is_alphabetic));
        let eras = BTreeSet::from_iter(words(text).filter_map(Era::from_word));
        // In `MA:60` and `60 (MA)` the number is a nation.
        let is_nation_number =
            words(text).any(|it| it.parse::<u32>().is_ok()) && !HEADINGS.has_any_word(text);
        // A last word "the" or "and" is short for Therodos or Andramania.
        let is_cut_off = words(text)
            .last()
            .is_some_and(|it| Vocabulary("the|and").has(it));
        (has_word
            && !is_cut_off
            && eras.len() < 2
            && !is_nation_number
            && words(text).all(is_heading_word))
        .then(|| Self::within(text))
    }
}

fn is_heading_word(word: &str) -> bool {
    HEADINGS.has(word) || Era::from_word(word).is_some() || word.parse::<u32>().is_ok()
}

/// Whether the line is a setting such as "Timer: 28 hours" or "Map: Pangaea".
pub(super) fn is_setting(key: &str, value: &str, tables: &Tables) -> bool {
    NAMING_KEYS.has(trimmed(key))
        || SETTING_KEYS.has_every_word(key) && !names_nation(value, tables)
}

/// The name in the line that Discord puts above a message: `Anna — Today at 8:14 PM`.
pub(super) fn author(text: &str) -> Option<&str> {
    Some(AUTHOR.captures(text)?.get(1)?.as_str())
}

/// Whether a nation's whole name stands anywhere in `text`.
pub(super) fn names_nation(text: &str, tables: &Tables) -> bool {
    /// Tir na n'Og has the most.
    const MOST_WORDS: usize = 3;
    let words = Vec::from_iter(words(text).filter(|it| it.contains(char::is_alphabetic)));
    let mut runs = (1..=MOST_WORDS).flat_map(|length| words.windows(length));
    runs.any(|run| tables.is_nation_name(&run.join(" ")))
}
