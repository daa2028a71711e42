//! A whole list: its era, how its seats are written, and what they must agree on.

use std::collections::BTreeSet;

use super::entry::{Heading, ListEntry, Reading, SignUp};
use super::fields::Separator;
use super::markup::has_content;
use super::outline::{Content, LIMIT, OutlineItem, outline};
use super::problem::{Ambiguity, Problem};
use super::seat_reader::{Eras, SeatReader};
use super::style::ListStyle;
use crate::base::message::{Message, message, text};
use crate::game::{Era, Nation, NationError, Tables};
use crate::options::Teams;

/// What each line of a list was read as.
pub(crate) struct SignUps {
    pub entries: Vec<ListEntry>,
    /// Messages about such a list need no line numbers.
    pub is_one_line: bool,
}

/// A list whose headings are read, but whose nations wait for the era.
pub(super) struct UnreadList<'a> {
    items: Vec<OutlineItem>,
    is_one_line: bool,
    tables: &'a Tables,
}

impl<'a> UnreadList<'a> {
    /// The lines of `text` end in LF.
    pub(super) fn new(text: &str, tables: &'a Tables) -> Self {
        let lines = Vec::from_iter(text.lines());
        let is_one_line = lines.iter().filter(|it| has_content(it)).count() < 2;
        let is_beyond = |(at, line): (usize, &&str)| at >= LIMIT || line.chars().count() > LIMIT;
        let too_long = |line| {
            let cause = message!(
                "list-too-long",
                "the list is too long, at more than {LIMIT} lines, entries or characters to a line; give only the part that says who plays",
                LIMIT
            );
            vec![OutlineItem {
                line,
                text: String::new(),
                content: Content::Read(Reading::Problem(Problem::Other(cause))),
            }]
        };
        let items = match lines.iter().enumerate().position(is_beyond) {
            Some(at) => too_long(at + 1),
            None => outline(&lines, is_one_line, tables),
        };
        // Each entry is compared with all the others, and commas can put hundreds on a line.
        let items = items.get(LIMIT).map(|it| it.line).map_or(items, too_long);
        Self {
            items,
            is_one_line,
            tables,
        }
    }

    /// Gives all of the list's seats to the computer.
    pub(super) fn for_computer(mut self) -> Self {
        for item in &mut self.items {
            if let Content::PossibleSeat(seat) = &mut item.content {
                seat.fields.computer = seat.fields.computer.or(Some(Separator::Other));
            }
        }
        self
    }

    pub(super) fn heading_era(&self) -> Option<Era> {
        self.items.iter().find_map(|it| match it.content {
            Content::Read(Reading::Heading(heading)) => heading.era,
            _ => None,
        })
    }

    /// Reads lists that are for one game, so that the era of one stands for the others.
    pub(super) fn read_together<const N: usize>(
        unread: &[Self; N],
        era: Option<Era>,
    ) -> [SignUps; N] {
        let given = era.or(unread.iter().find_map(Self::heading_era));
        let read = |likely| {
            unread
                .each_ref()
                .map(|it| it.read(Eras { given, likely }, era))
        };
        let lists = read(None);
        match likely_era(lists.iter().flat_map(|it| &it.entries)).filter(|_| given.is_none()) {
            Some(likely) => read(Some(likely)),
            None => lists,
        }
    }

    /// `set_era` is the one that the host gave beside the list.
    fn read(&self, eras: Eras, set_era: Option<Era>) -> SignUps {
        let seats = Vec::from_iter(self.items.iter().map(|item| match &item.content {
            Content::PossibleSeat(it) => Some(SeatReader::new(&item.text, it, eras, self.tables)),
            Content::Read(_) => None,
        }));
        let styles = Vec::from_iter(seats.iter().map(|it| it.as_ref().map(SeatReader::style)));
        let entry = |(at, item): (usize, &OutlineItem)| {
            let others = styles.iter().enumerate().filter(|&(other, _)| other != at);
            let others = Vec::from_iter(others.filter_map(|(_, style)| style.as_ref()));
            let reading = match (&item.content, &seats[at]) {
                (Content::Read(reading), _) => checked_heading(reading, eras.given, set_era),
                (_, Some(seat)) => {
                    let separator = seat.style().separator;
                    seat.read(ListStyle::of(&others, separator, self.is_one_line))
                }
                (_, None) => Reading::Remark,
            };
            ListEntry {
                line: item.line,
                text: item.text.clone(),
                reading,
            }
        };
        let mut list = SignUps {
            entries: self.items.iter().enumerate().map(entry).collect(),
            is_one_line: self.is_one_line,
        };
        list.refuse_repeats();
        list.refuse_partial_teams();
        list
    }
}

impl SignUps {
    /// Reads a list for a form whose era may be left over from another game. A heading overrules that era, and so do several
    /// nations that each leave no doubt about their era.
    pub(crate) fn pasted(text: &str, form_era: Option<Era>, tables: &Tables) -> Self {
        let unread = [UnreadList::new(text, tables)];
        let [only] = &unread;
        let alone = only.read(Eras::default(), None);
        let states_eras = !alone.needs_era()
            && alone.nations().count() > 1
            && alone.nations().any(|it| Some(it.era) != form_era);
        let era = form_era.filter(|_| only.heading_era().is_none() && !states_eras);
        let [list] = UnreadList::read_together(&unread, era);
        list
    }

    /// The seats, team by team. Those that the seed fills come last, since it takes the last seats.
    pub(crate) fn seats(&self) -> Vec<&SignUp> {
        let mut seats = Vec::from_iter(self.entries.iter().filter_map(ListEntry::seat));
        let teams = self.team_names();
        seats.sort_by_key(|it| (teams.iter().position(|name| it.is_in(name)), it.is_drawn()));
        seats
    }

    fn nations(&self) -> impl Iterator<Item = &Nation> {
        self.entries.iter().filter_map(|it| it.seat()?.nation())
    }

    /// The teams in the order in which they first appear.
    fn team_names(&self) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        for seat in self.entries.iter().filter_map(ListEntry::seat) {
            if !names.iter().any(|it| seat.is_in(it)) {
                names.extend(seat.team.clone());
            }
        }
        names
    }

    pub(crate) fn teams(&self) -> Option<Teams> {
        let seats = self.seats();
        let size = |name: &String| seats.iter().filter(|it| it.is_in(name)).count();
        let sizes = Vec::from_iter(self.team_names().iter().map(size));
        (sizes.len() > 1).then_some(Teams::Sized(sizes))
    }

    fn headings(&self) -> impl Iterator<Item = Heading> {
        self.entries.iter().filter_map(|it| it.reading.heading())
    }

    /// The era of the list's heading, or else the one that all its nations have.
    pub(crate) fn era(&self) -> Option<Era> {
        let eras = BTreeSet::from_iter(self.nations().map(|it| it.era));
        let shared = eras.first().copied().filter(|_| eras.len() == 1);
        self.headings().find_map(|it| it.era).or(shared)
    }

    /// Whether some name could be read if the era were known.
    pub(crate) fn needs_era(&self) -> bool {
        self.entries.iter().any(|it| fitting_eras(it).is_some())
    }

    /// What the host should know of the list as a whole, once its lines are sound.
    pub(crate) fn notes(&self, is_count_set: bool) -> Vec<Message> {
        let unfilled = self.unfilled_seats().filter(|_| !is_count_set);
        let is_sound = self.is_sound();
        let notes = unfilled.into_iter().chain(self.lone_team());
        notes.filter(|_| is_sound).collect()
    }

    fn is_sound(&self) -> bool {
        self.entries.iter().all(|it| it.problem().is_none())
    }

    /// A team of one among larger ones is often a misspelt name.
    fn lone_team(&self) -> Option<Message> {
        let Teams::Sized(sizes) = self.teams()? else {
            return None;
        };
        let lone = sizes.iter().position(|&it| it == 1)?;
        let name = &self.team_names()[lone];
        (sizes.len() > 2 && sizes.iter().any(|&it| it > 1)).then(|| {
            message!(
                "team-of-one",
                "team \"{name}\" has only one player; if that is not meant, check how it is spelt",
                name
            )
        })
    }

    /// Says how to get starts for the seats that the list has room for but has not filled.
    fn unfilled_seats(&self) -> Option<Message> {
        let taken = self.seats().len();
        let is_vacant = |it: &&ListEntry| matches!(it.reading, Reading::Vacant);
        let vacant = self.entries.iter().filter(is_vacant);
        let stated = self.headings().find_map(|it| it.players).unwrap_or(0);
        let room = stated.max(taken + vacant.count());
        (room > taken).then(|| {
            message!("unfilled-seats", "the list has room for {room} players, and names {taken}; to keep the other seats open, set {option:players} to {room}", room, taken)
        })
    }

    /// Turns each seat for which `objection` has a problem into that problem. It is also given the entries before.
    fn refuse(&mut self, objection: impl Fn(&ListEntry, &SignUp, &[ListEntry]) -> Option<Problem>) {
        for at in 0..self.entries.len() {
            let entry = &self.entries[at];
            let problem = entry
                .seat()
                .and_then(|seat| objection(entry, seat, &self.entries[..at]));
            if let Some(problem) = problem {
                self.entries[at].reading = Reading::Problem(problem);
            }
        }
    }

    fn refuse_repeats(&mut self) {
        let is_one_line = self.is_one_line;
        self.refuse(|_, seat, earlier| {
            let first_line = |is_same: &dyn Fn(&SignUp) -> bool| {
                let first = earlier.iter().find(|it| it.seat().is_some_and(is_same));
                first.map(|it| it.line)
            };
            if let Some(nation) = seat.nation()
                && let Some(line) = first_line(&|it| it.nation().is_some_and(|it| it.id == nation.id))
            {
                let first = (!is_one_line).then(|| text!(", first on line {line}", line));
                return Some(Problem::Other(message!("nation-repeated", "{nation} is named twice{first}; a nation can play only once, so remove one or choose another nation", nation, first = first.unwrap_or_default())));
            }
            let player = seat.player.as_ref().filter(|_| !is_one_line && !seat.is_computer)?;
            let first_line = first_line(&|it| it.player == seat.player && !it.is_computer)?;
            Some(Problem::Other(message!("player-repeated", "{player} already has a seat on line {first_line}; remove the one that no longer holds", player, first_line)))
        });
    }

    fn refuse_partial_teams(&mut self) {
        let names = self.team_names();
        let Some(last) = names.last() else { return };
        // Another team may be there once the other lines are mended.
        let is_sound = self.is_sound();
        self.refuse(|entry, seat, _| {
            let ambiguity = match &seat.team {
                Some(_) if names.len() == 1 && is_sound => Ambiguity::OneTeam,
                None if names.len() > 1 => Ambiguity::NoTeam,
                Some(_) if seat.is_drawn() && !seat.is_in(last) => Ambiguity::OpenComputer,
                _ => return None,
            };
            Some(ambiguity.about(&entry.text))
        });
    }
}

/// A heading must agree with the host's era, and with the first heading.
fn checked_heading(reading: &Reading, given: Option<Era>, set_era: Option<Era>) -> Reading {
    match (reading.heading().and_then(|it| it.era), given) {
        (Some(heading), Some(given)) if heading != given => {
            Reading::Problem(Problem::Other(match set_era {
                Some(_) => message!(
                    "eras-conflict",
                    "this heading says {heading}, but {option:era} is {given}; change one of them",
                    heading,
                    given
                ),
                None => message!(
                    "eras-conflict",
                    "this heading says {heading}, but an earlier one says {given}; keep one, or remove both and write each nation's era as in \"{heading} Ulm\"",
                    heading,
                    given
                ),
            }))
        }
        _ => reading.clone(),
    }
}

/// The eras of a name that fits several.
fn fitting_eras(entry: &ListEntry) -> Option<&[Era]> {
    match entry.problem()? {
        Problem::Nation(NationError::NeedsEra { eras, .. }) => Some(eras),
        _ => None,
    }
}

/// The one era of the names that leave no doubt, or else the only one in which all the others play.
fn likely_era<'a>(entries: impl Iterator<Item = &'a ListEntry> + Clone) -> Option<Era> {
    let nations = entries.clone().filter_map(|it| it.seat()?.nation());
    let mut eras = BTreeSet::from_iter(nations.map(|it| it.era));
    if eras.is_empty() {
        eras.extend(Era::ALL);
        for fitting in entries.filter_map(fitting_eras) {
            eras.retain(|era| fitting.contains(era));
        }
    }
    eras.first().copied().filter(|_| eras.len() == 1)
}
