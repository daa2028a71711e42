//! Looks over the rest of a seat once its nation is chosen.

use super::fields::{PartRole, SeatPart, Separator, is_undecided};
use super::heading::names_nation;
use super::outline::PossibleSeat;
use super::problem::Ambiguity;
use super::vocabulary::{HEDGES, OUT, TITLES, is_sentence, words};
use crate::game::{Era, Home, NameMatch, Tables};

/// What else on the line could mean that the nation does not play as it was read.
pub(super) fn ambiguity(
    seat: &PossibleSeat,
    nation: &str,
    others: &[SeatPart],
    era: Option<Era>,
    tables: &Tables,
) -> Option<Ambiguity> {
    let fields = &seat.fields;
    let remark = |text: &str| Some(Ambiguity::Remark(text.into()));
    if fields.ambiguity.is_some() {
        return fields.ambiguity.clone();
    }
    let absence = fields.absence.as_ref().map(|(word, _)| word);
    if let Some(word) = fields.vacancy.as_ref().or(absence) {
        return remark(word);
    }
    if nation.contains('?') && !is_undecided(nation) {
        return remark("?");
    }
    let has_someone = !others.is_empty() || fields.computer.is_some();
    if seat.is_struck && !(has_someone && tables.is_nation_name(nation)) {
        return Some(Ambiguity::Struck);
    }
    let is_person = |it: &SeatPart| it.role != PartRole::Player && !is_undecided(&it.text);
    if others.first().is_some_and(is_person)
        && fields.computer.is_some_and(|it| it != Separator::Bracket)
    {
        return Some(Ambiguity::Computer);
    }
    others.iter().enumerate().find_map(|(at, part)| {
        let is_name = at == 0 || part.role != PartRole::Unknown;
        let has_nation = names_nation(&part.text, tables);
        let is_another = match part.role {
            PartRole::Nation => true,
            PartRole::Player => false,
            // "Man of Steel" is a name, but "Ulm - Anna Man - Bo" has two seats.
            _ if is_name => has_nation && others.len() > 1 && part.text.contains(' '),
            _ => has_nation || tables.name_match(&part.text, era) == NameMatch::Short,
        };
        if is_another {
            return Some(Ambiguity::SeveralNations);
        }
        remark(&part.text).filter(|_| bears_on_seat(part, is_name))
    })
}

/// Whether a name or a note says something that bears on the seat.
fn bears_on_seat(part: &SeatPart, is_name: bool) -> bool {
    let text = &part.text;
    if part.role == PartRole::Player || is_undecided(text) {
        return false;
    }
    // The first word after an `@` is surely a name.
    let is_marked = part.role == PartRole::Mention;
    let is_telling_word = |word: &str| {
        HEDGES.has(word)
            || OUT.has(word)
            || ["AI", "CPU", "EA", "MA", "LA"].contains(&word)
            || Home::from_word(word).is_some_and(|it| it.word() == word)
    };
    let is_numbered =
        text.starts_with(char::is_numeric) && (text.contains(". ") || text.contains(") "));
    let is_title =
        !is_marked && words(text).any(|it| TITLES.has(it) && it.starts_with(char::is_lowercase));
    text.contains('?')
        || is_numbered
        || words(text)
            .skip(usize::from(is_marked))
            .any(is_telling_word)
        || is_name && (is_sentence(text) || is_title)
}
