//! Decides which part of a seat is the nation and which the player.
//!
//! A nation's whole name speaks for itself. A shortened one, such as Ash or Pan, may as well be a nickname, so it counts
//! only where the line marks the name, or where the list's other lines have their nations.

use super::doubt::doubt;
use super::entry::{Reading, SignUp};
use super::fields::{Fields, Gap, Part, Role, is_undecided};
use super::habits::{Example, Habits, Style};
use super::heading::names_nation;
use super::markup::Mark;
use super::named::Named;
use super::outline::Candidate;
use super::problem::{Doubt, Problem};
use super::remark::is_remark;
use super::vocabulary::{OUT, Vocabulary, is_sentence};
use crate::base::diagnostic::nearest;
use crate::base::message::message;
use crate::game::{AiLevel, Era, Home, Likeness, NationError, Tables};

/// Nations whose whole names are words or names that a player may have too.
const EVERYDAY_NAMES: Vocabulary = Vocabulary("man|ur|ys|rus|ind");
/// A seat with only one of these has a player, though it names none.
const TAKEN: Vocabulary = Vocabulary("taken|reserved|claimed|confirmed|me|host");

/// The eras by which a name is looked up.
#[derive(Clone, Copy, Default)]
pub(super) struct Eras {
    /// By the host or a heading. Every nation must be of it.
    pub given: Option<Era>,
    /// That of the other nations. It decides only where a name fits several.
    pub likely: Option<Era>,
}

pub(super) struct Seat<'a> {
    text: &'a str,
    candidate: &'a Candidate,
    fields: &'a Fields,
    /// Of each part.
    likenesses: Vec<Likeness>,
    eras: Eras,
    tables: &'a Tables,
}

/// The words for the nation, and the other parts, of which the first is the player's name.
struct Choice {
    nation: String,
    others: Vec<Part>,
}

impl Eras {
    fn for_seat(self, fields: &Fields) -> Option<Era> {
        fields.era.or(self.given).or(self.likely)
    }
}

impl<'a> Seat<'a> {
    pub(super) fn new(
        text: &'a str,
        candidate: &'a Candidate,
        eras: Eras,
        tables: &'a Tables,
    ) -> Self {
        let fields = &candidate.fields;
        let era = eras.for_seat(fields);
        let likeness = |part: &Part| match part.role {
            Role::Mention | Role::Player => Likeness::None,
            _ if is_undecided(&part.text) => Likeness::Short,
            _ => tables.likeness(&part.text, era),
        };
        Self {
            text,
            candidate,
            fields,
            likenesses: fields.parts.iter().map(likeness).collect(),
            eras,
            tables,
        }
    }

    /// The places of the parts that could be the nation.
    fn possible(&self) -> Vec<usize> {
        let places = 0..self.likenesses.len();
        Vec::from_iter(places.filter(|&at| self.likenesses[at] >= Likeness::Short))
    }

    fn example(&self) -> Option<Example> {
        let parts = &self.fields.parts;
        let claimed = parts.iter().position(|it| it.role == Role::Nation);
        let place = match self.possible()[..] {
            [place] => place,
            _ => claimed?,
        };
        let is_whole = self.likenesses[place] == Likeness::Whole;
        let is_sure = parts.len() > 1
            && (is_whole || !self.likenesses.contains(&Likeness::Slip))
            && !parts.iter().any(|it| is_sentence(&it.text));
        is_sure.then_some(Example { place, is_whole })
    }

    pub(super) fn style(&self) -> Style {
        Style {
            example: self.example(),
            gap: self.fields.parts.get(1).map(|it| it.gap),
            mark: self.candidate.mark,
            has_name: self.fields.has_name(),
            is_surely_a_seat: self.has_whole_name() && self.fields.computer.is_none(),
            is_run_on_mention: self.end_of_mention(false).is_some(),
        }
    }

    fn has_whole_name(&self) -> bool {
        self.likenesses.contains(&Likeness::Whole) || self.end_of_mention(false).is_some()
    }

    pub(super) fn read(&self, habits: Habits) -> Reading {
        if self.is_left_out() {
            return Reading::LeftOut;
        }
        if self.is_vacant() {
            return Reading::Vacant;
        }
        match self.sign_up(habits) {
            Ok(seat) => Reading::Seat(seat),
            Err(_) if is_remark(self.text, self.candidate, habits, self.era(), self.tables) => {
                Reading::Remark
            }
            Err(Problem::Nation(NationError::Unknown {
                suggestion: None, ..
            })) if !habits.is_one_line => Reading::Problem(self.no_nation()),
            Err(problem) => Reading::Problem(problem),
        }
    }

    fn is_left_out(&self) -> bool {
        let Fields {
            parts,
            absence,
            computer,
            ..
        } = self.fields;
        if self.candidate.is_struck {
            let says_out =
                |it: &Part| OUT.has_any_word(&it.text) && !names_nation(&it.text, self.tables);
            return computer.is_none() && parts.iter().all(says_out);
        }
        // A "sub" may have taken the seat over, "Ulm - Backup" may be a name, and "backup: Man" is a second choice.
        let is_plain = |it: &Part| {
            !it.text.eq_ignore_ascii_case("sub") && (it.gap == Gap::Bracket || parts.len() > 1)
        };
        let nations = self.likenesses.iter().filter(|&&it| it == Likeness::Whole);
        absence.as_ref().is_some_and(is_plain)
            && parts.len() <= 2
            && nations.count() <= 1
            && computer.is_none()
    }

    fn is_vacant(&self) -> bool {
        let fields = self.fields;
        let is_empty =
            fields.parts.is_empty() && fields.computer.is_none() && fields.absence.is_none();
        let is_place = self.candidate.mark != Mark::None || fields.vacancy.is_some();
        is_empty && is_place && fields.doubt.is_none() && !TAKEN.has_any_word(self.text)
    }

    fn sign_up(&self, habits: Habits) -> Result<SignUp, Problem> {
        let fields = self.fields;
        let Choice { nation, others } = self.choose(habits)?;
        let named = match is_undecided(&nation) || nation.is_empty() {
            true if fields.home.is_some() || fields.level.is_some() => {
                return Err(Doubt::NeedsNation.about(self.text));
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
        if let Some(doubt) = doubt(self.candidate, &nation, &others, self.era(), self.tables) {
            return Err(doubt.about(self.text));
        }
        let player = others.into_iter().next().map(|it| it.text);
        Ok(SignUp {
            named,
            player: player.filter(|it| !is_undecided(it)),
            is_computer: fields.computer.is_some(),
            team: fields.team.clone(),
        })
    }

    fn choose(&self, habits: Habits) -> Result<Choice, Problem> {
        let mut others = self.fields.parts.clone();
        let has_separate_mentions = habits.layout.is_some_and(|it| it.lines > 1);
        if let Some(choice) = self.end_of_mention(habits.has_run_on_mentions)
            && (habits.has_run_on_mentions || !has_separate_mentions)
        {
            return Ok(choice);
        }
        if others.is_empty() && self.fields.computer.is_some() {
            // A line that has only "AI" may as well be a heading.
            let is_seat = self.candidate.mark != Mark::None || self.candidate.is_one_of_many;
            let nation = String::new();
            return is_seat
                .then_some(Choice { nation, others })
                .ok_or_else(|| self.no_nation());
        }
        let nation = others.remove(self.place(habits)?).text;
        others.sort_by_key(|it| !matches!(it.role, Role::Mention | Role::Player));
        Ok(Choice { nation, others })
    }

    /// Splits `@Anna Ulm`. A shortened nation could be the rest of the name, as in `@Peter Pan`.
    fn end_of_mention(&self, may_be_short: bool) -> Option<Choice> {
        let [mention] = &self.fields.parts[..] else {
            return None;
        };
        let least = if may_be_short {
            Likeness::Short
        } else {
            Likeness::Whole
        };
        let spaces = mention
            .text
            .match_indices(' ')
            .filter(|_| mention.role == Role::Mention);
        let (name, nation) = spaces
            .map(|(at, _)| (&mention.text[..at], &mention.text[at + 1..]))
            .filter(|(_, rest)| rest.contains(char::is_alphabetic))
            .find(|(_, rest)| self.likeness(rest) >= least || is_undecided(rest))?;
        let ends_in_talk = name
            .rsplit_once(' ')
            .is_some_and(|(_, last)| last.starts_with(char::is_lowercase));
        let text = name.into();
        (!ends_in_talk).then(|| Choice {
            nation: nation.into(),
            others: vec![Part {
                text,
                ..mention.clone()
            }],
        })
    }

    /// Which part is the nation.
    fn place(&self, habits: Habits) -> Result<usize, Problem> {
        let (parts, likenesses, possible) = (&self.fields.parts, &self.likenesses, self.possible());
        if let Some(place) = parts.iter().position(|it| it.role == Role::Nation) {
            return Ok(place);
        }
        let is_unknown = |at: usize| parts.get(at).is_some_and(|it| it.role == Role::Unknown);
        let layout = habits
            .layout
            .filter(|it| parts.len() > 1 && is_unknown(it.place));
        let usual = layout.map(|it| it.place);
        let is_whole = |at: usize| likenesses[at] == Likeness::Whole;
        let is_open = |at: usize| is_undecided(&parts[at].text);
        let name_or_nation =
            |at: usize| Err(Doubt::NameOrNation(parts[at].text.clone()).about(self.text));
        let wholes = Vec::from_iter(possible.iter().copied().filter(|&at| is_whole(at)));
        // The usual place wins, unless it has a shortened name and another has a whole one.
        let place = match (usual, &possible[..], &wholes[..]) {
            (Some(usual), ..)
                if possible.contains(&usual) && (is_whole(usual) || wholes.is_empty()) =>
            {
                return Ok(usual);
            }
            (Some(usual), ..) if likenesses[usual] == Likeness::Slip => {
                return Err(self.unknown(Some(usual)));
            }
            (_, [], _) => return Err(self.unknown(usual)),
            (_, &[only], _) => only,
            (None, _, &[whole]) if possible.iter().all(|&at| at == whole || is_open(at)) => whole,
            _ => return Err(Doubt::SeveralNations.about(self.text)),
        };
        let rivals = Vec::from_iter((0..parts.len()).filter(|&at| at != place && is_unknown(at)));
        // It stands in an unusual place, or the list has no usual one.
        let is_sure = if is_whole(place) {
            !EVERYDAY_NAMES.has(&parts[place].text) || layout.is_none_or(|it| it.lines < 2)
        } else if is_open(place) {
            usual.is_none() && rivals.iter().all(|&at| likenesses[at] != Likeness::Slip)
        } else if parts.len() == 1 {
            !habits.has_names || habits.is_one_line || self.fields.computer.is_some()
        } else {
            rivals.is_empty() || rivals.iter().all(|&at| is_mistaken_home(&parts[at]))
        };
        match usual {
            _ if is_sure => Ok(place),
            Some(usual) if !is_whole(place) => Err(self.unknown(Some(usual))),
            _ => name_or_nation(*rivals.first().filter(|_| is_open(place)).unwrap_or(&place)),
        }
    }

    /// Says what is wrong with the part that should have been the nation.
    fn unknown(&self, usual: Option<usize>) -> Problem {
        let parts = &self.fields.parts;
        let slip = self.likenesses.iter().rposition(|&it| it == Likeness::Slip);
        let is_one_word =
            parts.len() == 1 && parts[0].text == self.text && !self.text.contains(' ');
        let suspect = usual.or(slip).or(is_one_word.then_some(0));
        let problem = suspect.and_then(|at| self.named(&parts[at].text).err());
        problem.unwrap_or_else(|| self.no_nation())
    }

    fn no_nation(&self) -> Problem {
        let mut parts = self
            .fields
            .parts
            .iter()
            .filter(|it| it.role != Role::Player);
        if parts.any(|it| names_nation(&it.text, self.tables)) {
            return Doubt::AmongWords.about(self.text);
        }
        let (text, game) = (self.text, self.tables.game());
        Problem::Other(message!(
            "unknown-nation",
            "\"{text}\" names no nation of {game}; write the nation, or \"random\" if it is not chosen yet, or remove the line. If the nation is a mod's, name the mod's file with {option:mod}",
            text,
            game
        ))
    }

    fn named(&self, name: &str) -> Result<Named, Problem> {
        let (Eras { given, likely }, fields) = (self.eras, self.fields);
        let find = |era| self.tables.find_nation(name, era);
        let nation = match fields.era {
            Some(own) => {
                let nation = find(Some(own))?;
                match given.filter(|&it| it != own) {
                    Some(wanted) => Err(NationError::WrongEra {
                        name: format!("\"{nation}\""),
                        wanted,
                        eras: vec![own],
                    }),
                    None => Ok(nation),
                }
            }
            None => find(given).or_else(|_| find(given.or(likely))),
        }?;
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
        Named::new(nation, fields.home, level, self.tables)
    }

    fn likeness(&self, text: &str) -> Likeness {
        self.tables.likeness(text, self.era())
    }

    fn era(&self) -> Option<Era> {
        self.eras.for_seat(self.fields)
    }
}

/// Such as `Eriu:hill` and `Abysia (caves)`.
fn is_mistaken_home(part: &Part) -> bool {
    let is_near = nearest(&part.text, Home::ALL.map(Home::word)).is_some();
    part.role == Role::Unknown
        && part.text.chars().all(char::is_lowercase)
        && (part.gap == Gap::TightColon || part.gap != Gap::Other && is_near)
}
