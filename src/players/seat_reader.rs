//! Decides which part of a seat is the nation and which the player.
//!
//! A nation's whole name speaks for itself. A shortened one, such as Ash or Pan, may as well be a nickname, so it counts
//! only where the line marks the name, or where the list's other lines have their nations.

use super::ambiguity::ambiguity;
use super::entry::{Reading, SignUp};
use super::fields::{Fields, PartRole, SeatPart, Separator, is_undecided};
use super::heading::names_nation;
use super::markup::LineMark;
use super::named::NamedNation;
use super::outline::PossibleSeat;
use super::problem::{Ambiguity, Problem};
use super::remark::is_remark;
use super::style::{ListStyle, NationPosition, SeatStyle};
use super::vocabulary::{OUT, Vocabulary, is_sentence};
use crate::base::diagnostic::nearest;
use crate::base::message::message;
use crate::game::{AiLevel, Era, Home, NameMatch, NationError, Tables};

/// Nations whose whole names are words or names that a player may have too.
const EVERYDAY_NAMES: Vocabulary = Vocabulary("man|ur|ys|rus|ind");
/// Words that say that a seat has a player, though they name none.
const TAKEN: Vocabulary = Vocabulary("taken|reserved|claimed|confirmed|me|host");

/// The eras by which a name is looked up.
#[derive(Clone, Copy, Default)]
pub(super) struct Eras {
    /// The era of the host or a heading, which every nation must be of.
    pub given: Option<Era>,
    /// The era of the other nations, which decides only where a name fits several.
    pub likely: Option<Era>,
}

pub(super) struct SeatReader<'a> {
    text: &'a str,
    seat: &'a PossibleSeat,
    fields: &'a Fields,
    /// How well each part matches a nation's name.
    name_matches: Vec<NameMatch>,
    eras: Eras,
    /// The seat's own era, or else that of the list.
    era: Option<Era>,
    tables: &'a Tables,
}

/// The words for the nation, and the other parts, of which the first is the player's name.
struct NationAndRest {
    nation: String,
    others: Vec<SeatPart>,
}

impl<'a> SeatReader<'a> {
    pub(super) fn new(
        text: &'a str,
        seat: &'a PossibleSeat,
        eras: Eras,
        tables: &'a Tables,
    ) -> Self {
        let fields = &seat.fields;
        let era = fields.era.or(eras.given).or(eras.likely);
        let name_match = |part: &SeatPart| match part.role {
            PartRole::Mention | PartRole::Player => NameMatch::None,
            _ if is_undecided(&part.text) => NameMatch::Short,
            _ => tables.name_match(&part.text, era),
        };
        Self {
            text,
            seat,
            fields,
            name_matches: fields.parts.iter().map(name_match).collect(),
            eras,
            era,
            tables,
        }
    }

    /// The places of the parts that could be the nation.
    fn possible(&self) -> Vec<usize> {
        let positions = 0..self.name_matches.len();
        Vec::from_iter(positions.filter(|&at| self.name_matches[at] >= NameMatch::Short))
    }

    fn nation_position(&self) -> Option<NationPosition> {
        let parts = &self.fields.parts;
        let claimed = parts.iter().position(|it| it.role == PartRole::Nation);
        let position = match self.possible()[..] {
            [position] => position,
            _ => claimed?,
        };
        let is_whole = self.name_matches[position] == NameMatch::Whole;
        let is_sure = parts.len() > 1
            && (is_whole || !self.name_matches.contains(&NameMatch::Misspelt))
            && !parts.iter().any(|it| is_sentence(&it.text));
        is_sure.then_some(NationPosition { position, is_whole })
    }

    pub(super) fn style(&self) -> SeatStyle {
        SeatStyle {
            nation_position: self.nation_position(),
            separator: self.fields.parts.get(1).map(|it| it.separator),
            mark: self.seat.mark,
            has_name: self.fields.has_name(),
            is_surely_a_seat: self.has_whole_name() && self.fields.computer.is_none(),
            is_run_on_mention: self.end_of_mention(false).is_some(),
        }
    }

    fn has_whole_name(&self) -> bool {
        self.name_matches.contains(&NameMatch::Whole) || self.end_of_mention(false).is_some()
    }

    pub(super) fn read(&self, list_style: ListStyle) -> Reading {
        if self.is_left_out() {
            return Reading::LeftOut;
        }
        if self.is_vacant() {
            return Reading::Vacant;
        }
        match self.sign_up(list_style) {
            Ok(seat) => Reading::Seat(seat),
            Err(_) if is_remark(self.text, self.seat, list_style, self.era, self.tables) => {
                Reading::Remark
            }
            Err(Problem::Nation(NationError::Unknown {
                suggestion: None, ..
            })) if !list_style.is_one_line => Reading::Problem(self.no_nation()),
            Err(problem) => Reading::Problem(problem),
        }
    }

    fn is_left_out(&self) -> bool {
        let (parts, computer) = (&self.fields.parts, self.fields.computer);
        if self.seat.is_struck {
            let says_out =
                |it: &SeatPart| OUT.has_any_word(&it.text) && !names_nation(&it.text, self.tables);
            return computer.is_none() && parts.iter().all(says_out);
        }
        // A "sub" may have taken the seat over, "Ulm - Backup" may be a name, and "backup: Man" is a second choice.
        let is_plain = |(word, before): &(String, Separator)| {
            !word.eq_ignore_ascii_case("sub") && (*before == Separator::Bracket || parts.len() > 1)
        };
        let is_whole = |it: &&NameMatch| **it == NameMatch::Whole;
        self.fields.absence.as_ref().is_some_and(is_plain)
            && parts.len() <= 2
            && self.name_matches.iter().filter(is_whole).count() <= 1
            && computer.is_none()
    }

    fn is_vacant(&self) -> bool {
        let fields = self.fields;
        let is_empty =
            fields.parts.is_empty() && fields.computer.is_none() && fields.absence.is_none();
        let is_place = self.seat.mark != LineMark::None || fields.vacancy.is_some();
        is_empty && is_place && fields.ambiguity.is_none() && !TAKEN.has_any_word(self.text)
    }

    fn sign_up(&self, list_style: ListStyle) -> Result<SignUp, Problem> {
        let fields = self.fields;
        if fields.ambiguity == Some(Ambiguity::NoNationColumn) {
            return Err(Ambiguity::NoNationColumn.about(self.text));
        }
        let NationAndRest { nation, others } = self.choose(list_style)?;
        let named = match is_undecided(&nation) || nation.is_empty() {
            true if fields.home.is_some() || fields.level.is_some() => {
                return Err(Ambiguity::NeedsNation.about(self.text));
            }
            true => None,
            false => Some(self.named(&nation)?),
        };
        if let Some(part) = others.iter().find(|it| is_mistaken_home(it)) {
            let (text, word) = (self.text, &part.text);
            return Err(Problem::Other(message!(
                "unknown-home",
                "\"{word}\" in \"{text}\" is not a home; use one of {homes}",
                word,
                text,
                homes = Home::ALL.map(Home::word).join(", ")
            )));
        }
        if let Some(ambiguity) = ambiguity(self.seat, &nation, &others, self.era, self.tables) {
            return Err(ambiguity.about(self.text));
        }
        let player = others.into_iter().next().map(|it| it.text);
        Ok(SignUp {
            named,
            player: player.filter(|it| !is_undecided(it)),
            is_computer: fields.computer.is_some(),
            team: fields.team.clone(),
        })
    }

    fn choose(&self, list_style: ListStyle) -> Result<NationAndRest, Problem> {
        let mut others = self.fields.parts.clone();
        let has_separate_mentions = list_style.usual_position.is_some_and(|it| it.lines > 1);
        if let Some(choice) = self.end_of_mention(list_style.has_run_on_mentions)
            && (list_style.has_run_on_mentions || !has_separate_mentions)
        {
            return Ok(choice);
        }
        if others.is_empty() && self.fields.computer.is_some() {
            // A line that has only "AI" may as well be a heading.
            let is_seat = self.seat.mark != LineMark::None || self.seat.is_one_of_many;
            let nation = String::new();
            return is_seat
                .then_some(NationAndRest { nation, others })
                .ok_or_else(|| self.no_nation());
        }
        let nation = others.remove(self.position(list_style)?).text;
        others.sort_by_key(|it| !matches!(it.role, PartRole::Mention | PartRole::Player));
        Ok(NationAndRest { nation, others })
    }

    /// Splits `@Anna Ulm`. A shortened nation could be the rest of the name, as in `@Peter Pan`.
    fn end_of_mention(&self, may_be_short: bool) -> Option<NationAndRest> {
        let [mention] = &self.fields.parts[..] else {
            return None;
        };
        let least = if may_be_short {
            NameMatch::Short
        } else {
            NameMatch::Whole
        };
        let spaces = mention
            .text
            .match_indices(' ')
            .filter(|_| mention.role == PartRole::Mention);
        let (name, nation) = spaces
            .map(|(at, _)| (&mention.text[..at], &mention.text[at + 1..]))
            .filter(|(_, rest)| rest.contains(char::is_alphabetic))
            .find(|(_, rest)| {
                self.tables.name_match(rest, self.era) >= least || is_undecided(rest)
            })?;
        let ends_in_talk = name
            .rsplit_once(' ')
            .is_some_and(|(_, last)| last.starts_with(char::is_lowercase));
        let text = name.into();
        (!ends_in_talk).then(|| NationAndRest {
            nation: nation.into(),
            others: vec![SeatPart {
                text,
                ..mention.clone()
            }],
        })
    }

    /// The position of the part that is the nation.
    fn position(&self, list_style: ListStyle) -> Result<usize, Problem> {
        let (parts, name_matches, possible) =
            (&self.fields.parts, &self.name_matches, self.possible());
        if let Some(position) = parts.iter().position(|it| it.role == PartRole::Nation) {
            return Ok(position);
        }
        let is_unknown = |at: usize| parts.get(at).is_some_and(|it| it.role == PartRole::Unknown);
        let usual_position = list_style
            .usual_position
            .filter(|it| parts.len() > 1 && is_unknown(it.position));
        let usual = usual_position.map(|it| it.position);
        let is_whole = |at: usize| name_matches[at] == NameMatch::Whole;
        let is_open = |at: usize| is_undecided(&parts[at].text);
        let wholes = Vec::from_iter(possible.iter().copied().filter(|&at| is_whole(at)));
        // The usual place wins, unless it has a shortened name and another has a whole one.
        let position = match (usual, &possible[..], &wholes[..]) {
            (Some(usual), ..)
                if possible.contains(&usual) && (is_whole(usual) || wholes.is_empty()) =>
            {
                return Ok(usual);
            }
            (Some(usual), ..) if name_matches[usual] == NameMatch::Misspelt => {
                return Err(self.unknown(Some(usual)));
            }
            (_, [], _) => return Err(self.unknown(usual)),
            (_, &[only], _) => only,
            (None, _, &[whole]) if possible.iter().all(|&at| at == whole || is_open(at)) => whole,
            _ => return Err(Ambiguity::SeveralNations.about(self.text)),
        };
        let rivals =
            Vec::from_iter((0..parts.len()).filter(|&at| at != position && is_unknown(at)));
        // The nation stands in an unusual position, or the list has no usual one.
        let is_sure = if is_whole(position) {
            !EVERYDAY_NAMES.has(&parts[position].text)
                || usual_position.is_none_or(|it| it.lines < 2)
        } else if is_open(position) {
            usual.is_none()
                && rivals
                    .iter()
                    .all(|&at| name_matches[at] != NameMatch::Misspelt)
        } else if parts.len() == 1 {
            !list_style.has_names || list_style.is_one_line || self.fields.computer.is_some()
        } else {
            rivals.is_empty() || rivals.iter().all(|&at| is_mistaken_home(&parts[at]))
        };
        match usual {
            _ if is_sure => Ok(position),
            Some(usual) if !is_whole(position) => Err(self.unknown(Some(usual))),
            _ => {
                let rival = rivals.first().filter(|_| is_open(position));
                let unclear = &parts[*rival.unwrap_or(&position)];
                Err(Ambiguity::NameOrNation(unclear.text.clone()).about(self.text))
            }
        }
    }

    /// Says what is wrong with the part that should have been the nation.
    fn unknown(&self, usual: Option<usize>) -> Problem {
        let parts = &self.fields.parts;
        let slip = self
            .name_matches
            .iter()
            .rposition(|&it| it == NameMatch::Misspelt);
        let is_one_word = !self.text.contains(' ')
            && matches!(&parts[..], [only] if only.text == self.text && only.role != PartRole::Player);
        let suspect = usual.or(slip).or(is_one_word.then_some(0));
        let problem = suspect.and_then(|at| self.named(&parts[at].text).err());
        problem.unwrap_or_else(|| self.no_nation())
    }

    fn no_nation(&self) -> Problem {
        let mut parts = self.fields.parts.iter();
        if parts.any(|it| it.role != PartRole::Player && names_nation(&it.text, self.tables)) {
            return Ambiguity::AmongWords.about(self.text);
        }
        let (text, game) = (self.text, self.tables.game());
        Problem::Other(message!(
            "unknown-nation",
            "\"{text}\" names no nation of {game}; write the nation, or \"random\" if it is not chosen yet, or remove the line. If the nation is a mod's, name the mod's file with {option:mod}",
            text,
            game
        ))
    }

    fn named(&self, name: &str) -> Result<NamedNation, Problem> {
        let (Eras { given, likely }, fields) = (self.eras, self.fields);
        let find = |era| self.tables.find_nation(name, era);
        let nation = match fields.era {
            Some(own) => find(Some(own)),
            None => find(given).or_else(|_| find(given.or(likely))),
        }?;
        if let Some((own, wanted)) = fields.era.zip(given).filter(|(own, wanted)| own != wanted) {
            let (name, eras) = (format!("\"{nation}\""), vec![own]);
            return Err(NationError::WrongEra { name, wanted, eras }.into());
        }
        let no_level = || {
            Problem::Other(message!(
                "unknown-level",
                "\"{text}\" has no level that the computer plays at; use 1 to 5",
                text = self.text
            ))
        };
        let level = fields
            .level
            .map(|it| AiLevel::new(it).ok_or_else(no_level))
            .transpose()?;
        if level.is_some() && fields.computer.is_none() {
            return Err(Problem::Other(message!(
                "level-of-human",
                "{nation} has a level, but only the computer has levels; add \"(AI)\" after it, or give it in {option:ai}",
                nation
            )));
        }
        NamedNation::new(nation, fields.home, level, self.tables)
    }
}

/// Whether a part looks like a try at a home, as in `Eriu:hill` and `Abysia (caves)`.
fn is_mistaken_home(part: &SeatPart) -> bool {
    let is_near = nearest(&part.text, Home::ALL.map(Home::word)).is_some();
    part.role == PartRole::Unknown
        && part.text.chars().all(char::is_lowercase)
        && (part.separator == Separator::TightColon
            || part.separator != Separator::Other && is_near)
}
