//! Tells talk from a seat that could not be read.

use super::fields::{Gap, Part, Role};
use super::habits::Habits;
use super::heading::names_nation;
use super::markup::Mark;
use super::outline::Candidate;
use super::vocabulary::{SMALL_TALK, is_sentence, words};
use crate::game::{Era, Likeness, Tables};

/// Any shorter word is only one letter away from some nation.
const SHORTEST_SLIP: usize = 5;

/// Whether a line that is no seat can be passed over, because nothing in it looks like a try at one.
pub(super) fn is_remark(
    text: &str,
    candidate: &Candidate,
    habits: Habits,
    era: Option<Era>,
    tables: &Tables,
) -> bool {
    let Candidate {
        mark,
        is_title,
        is_one_of_many,
        ..
    } = *candidate;
    let is_like_seats = mark == Mark::Number || mark == Mark::Bullet && habits.mark == Some(mark);
    if habits.is_one_line || is_one_of_many || is_like_seats || candidate.fields.computer.is_some()
    {
        return false;
    }
    let parts = &candidate.fields.parts[..];
    let is_talk = |it: &Part| is_sentence(&it.text) || SMALL_TALK.has_every_word(&it.text);
    // In a chat, the first part is whoever speaks.
    let is_speaker = |it: &Part| {
        tables.likeness(&it.text, era) < Likeness::Short
            || habits.layout.is_some_and(|it| it.place > 0)
    };
    let said = match parts {
        [first, second, ..] if second.gap == Gap::Colon && is_talk(second) && is_speaker(first) => {
            &parts[1..]
        }
        _ => parts,
    };
    let stands_apart = is_title || mark == Mark::None && habits.mark.is_some_and(|it| it != mark);
    let is_no_seat = said.iter().any(is_talk)
        || SMALL_TALK.has_every_word(text)
        || stands_apart && !candidate.fields.has_name();
    is_no_seat && !said.iter().any(|it| hints_at_nation(it, era, tables))
}

fn hints_at_nation(part: &Part, era: Option<Era>, tables: &Tables) -> bool {
    let words = Vec::from_iter(words(&part.text));
    // Many words begin some nation's name, as "the" does. One counts where a name would stand.
    let is_hint = |(at, word): (usize, &&str)| match tables.likeness(word, era) {
        Likeness::Slip => word.len() >= SHORTEST_SLIP,
        Likeness::Short if at + 1 == words.len() => word.len() > 1,
        Likeness::Short => at > 0 && word.len() > 1 && word.starts_with(char::is_uppercase),
        Likeness::Whole | Likeness::None => false,
    };
    part.role != Role::Player
        && !SMALL_TALK.has_every_word(&part.text)
        && (tables.likeness(&part.text, era) > Likeness::None
            || names_nation(&part.text, tables)
            || words.iter().enumerate().any(is_hint))
}
