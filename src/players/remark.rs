//! Tells talk from a seat that could not be read.

use super::fields::{PartRole, SeatPart, Separator};
use super::heading::names_nation;
use super::markup::LineMark;
use super::outline::PossibleSeat;
use super::style::ListStyle;
use super::vocabulary::{SMALL_TALK, is_sentence, words};
use crate::game::{Era, NameMatch, Tables};

/// Any shorter word is only one letter away from some nation.
const SHORTEST_MISSPELLING: usize = 5;

/// Whether a line that is no seat can be passed over, because nothing in it looks like a try at one.
pub(super) fn is_remark(
    text: &str,
    seat: &PossibleSeat,
    list_style: ListStyle,
    era: Option<Era>,
    tables: &Tables,
) -> bool {
    let mark = seat.mark;
    let is_like_seats =
        mark == LineMark::Number || mark == LineMark::Bullet && list_style.mark == Some(mark);
    if list_style.is_one_line
        || seat.is_one_of_many
        || is_like_seats
        || seat.fields.computer.is_some()
    {
        return false;
    }
    let parts = &seat.fields.parts[..];
    let is_talk = |it: &SeatPart| is_sentence(&it.text) || SMALL_TALK.has_every_word(&it.text);
    // In a chat, the first part is whoever speaks.
    let is_speaker = |it: &SeatPart| {
        tables.name_match(&it.text, era) < NameMatch::Short
            || list_style.usual_position.is_some_and(|it| it.position > 0)
    };
    let said = match parts {
        [first, second, ..]
            if second.separator == Separator::Colon && is_talk(second) && is_speaker(first) =>
        {
            &parts[1..]
        }
        _ => parts,
    };
    let stands_apart =
        seat.is_title || mark == LineMark::None && list_style.mark.is_some_and(|it| it != mark);
    let is_no_seat = said.iter().any(is_talk)
        || SMALL_TALK.has_every_word(text)
        || stands_apart && !seat.fields.has_name();
    is_no_seat && !said.iter().any(|it| hints_at_nation(it, era, tables))
}

fn hints_at_nation(part: &SeatPart, era: Option<Era>, tables: &Tables) -> bool {
    let words = Vec::from_iter(words(&part.text));
    // Many words begin some nation's name, as "the" does. One counts where a name would stand.
    let is_hint = |(at, word): (usize, &&str)| match tables.name_match(word, era) {
        NameMatch::Misspelt => word.len() >= SHORTEST_MISSPELLING,
        NameMatch::Short if at + 1 == words.len() => word.len() > 1,
        NameMatch::Short => at > 0 && word.len() > 1 && word.starts_with(char::is_uppercase),
        NameMatch::Whole | NameMatch::None => false,
    };
    part.role != PartRole::Player
        && !SMALL_TALK.has_every_word(&part.text)
        && (tables.name_match(&part.text, era) > NameMatch::None
            || names_nation(&part.text, tables)
            || words.iter().enumerate().any(is_hint))
}
