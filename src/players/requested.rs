//! The players that `--nations` and `--ai` ask for together.

use std::collections::BTreeSet;

use super::entry::{ListEntry, SignUp};
use super::list::{SignUps, UnreadList};
use super::named::NamedNation;
use super::problem::Problem;
use super::vocabulary::UNDECIDED_SEAT;
use crate::base::error::Error;
use crate::base::message::{Message, Text, message, text};
use crate::base::words::counted;
use crate::game::{Era, Nation, Tables};
use crate::options::{MAX_PLAYERS, NationList, Options, Teams};

pub(crate) struct RequestedPlayers {
    /// The host's options, with the era, the teams and the count of computer players that the list gives.
    pub(super) options: Options,
    pub nations: Vec<NamedNation>,
    pub(super) computers: Vec<NamedNation>,
    /// The places in the list of the players who have not chosen a nation, in rising order.
    pub(super) undecided: Vec<usize>,
    warnings: Vec<Message>,
}

impl RequestedPlayers {
    pub(crate) fn new(options: &Options, tables: &Tables) -> Result<Self, Error> {
        let unread = [
            UnreadList::new(&options.nations.text(), tables),
            UnreadList::new(&NationList::of(&options.ai).text(), tables).for_computer(),
        ];
        let [nations, computers] = UnreadList::read_together(&unread, options.era);
        let file = options.nations.file();
        let of_lines = |message: fn(&ListEntry) -> Option<Message>| {
            let own = located(&nations, "nations", file, message);
            own.chain(located(&computers, "ai", None, message))
        };
        let heading_era = unread.iter().find_map(UnreadList::heading_era);
        let mut request = Self {
            options: Options {
                era: options.era.or(heading_era),
                ..options.clone()
            },
            nations: Vec::new(),
            computers: Vec::new(),
            undecided: Vec::new(),
            warnings: of_lines(ListEntry::warning).collect(),
        };
        request.take_seats(&nations, &computers);
        let mut errors = Vec::from_iter(of_lines(|it| it.problem().map(Problem::message)));
        let is_given = !options.nations.is_empty() || file.is_some();
        if is_given && errors.is_empty() && nations.seats().is_empty() {
            let nobody = message!(
                "no-players",
                "the list names no player; give nations, such as \"MA Ulm, Man\""
            );
            errors.push(match file {
                Some(file) => nobody.in_file(file),
                None => nobody.reworded(|cause| text!("{option:nations}: {cause}", cause)),
            });
        }
        errors.extend(request.add_computers(&computers));
        let notes = nations.notes(options.players.is_some());
        let slip = request.count_for_nation();
        request.warnings.extend(notes.into_iter().chain(slip));
        let mut seen = BTreeSet::new();
        errors.retain(|it| seen.insert(it.clone()));
        Message::joined(errors, "\n").map_or(Ok(request), |all| Err(Error::of_players(all)))
    }

    fn take_seats(&mut self, nations: &SignUps, computers: &SignUps) {
        for (place, seat) in nations.seats().into_iter().enumerate() {
            match &seat.named {
                Some(named) => {
                    let (mut listed, mut computer) = (named.clone(), named.clone());
                    (listed.level, computer.has_own_home) = (None, false);
                    self.nations.push(listed);
                    self.computers.extend(seat.is_computer.then_some(computer));
                }
                None if seat.is_computer => {}
                None => self.undecided.push(place),
            }
        }
        // The list overrules what a map has recorded, and a flag overrules the list or adds to it.
        let options = &mut self.options;
        let seats = [nations.seats(), computers.seats()].concat();
        let drawn = seats.iter().filter(|it| it.is_drawn()).count() as u32;
        if drawn > 0 {
            let asked = options.ai_count.filter(|_| options.is_chosen("ai-count"));
            options.ai_count = Some(asked.unwrap_or(0) + drawn);
        }
        if !options.is_chosen("teams") {
            options.teams = nations.teams().or(options.teams.take());
        }
    }

    /// A home that only `--ai` gives goes to the nation's place in `--nations`, so that it is kept once.
    fn add_computers(&mut self, list: &SignUps) -> Vec<Message> {
        let mut problems = Vec::new();
        for mut computer in list.seats().into_iter().filter_map(|it| it.named.clone()) {
            let (id, name) = (computer.nation.id, computer.nation.to_string());
            let listed = self.nations.iter_mut().find(|it| it.nation.id == id);
            if let Some(named) = listed.filter(|_| computer.has_own_home) {
                if named.has_own_home && named.home() != computer.home() {
                    problems.push(message!("two-homes", "{name} has one home in {option:nations} and another in {option:ai}; give it only once", name));
                }
                *named = NamedNation {
                    level: None,
                    ..computer.clone()
                };
                computer.has_own_home = false;
            }
            match self.computers.iter_mut().find(|it| it.nation.id == id) {
                None => self.computers.push(computer),
                Some(known) => {
                    known.level = known.level.or(computer.level);
                    let differs = computer.level.is_some() && computer.level != known.level;
                    if differs && self.options.is_chosen("ai") {
                        problems.push(message!("two-levels", "{name} has one level in {option:nations} and another in {option:ai}; give it only once", name));
                    }
                }
            }
        }
        problems
    }

    /// The seats in the order in which they are dealt, without the players' names and teams.
    pub(crate) fn seats(&self) -> Vec<SignUp> {
        let seat = |named, is_computer| SignUp {
            named,
            player: None,
            is_computer,
            team: None,
        };
        let mut computers = self.computers.clone();
        let mut with_level = |named: &NamedNation| {
            let computer = computers
                .extract_if(.., |it| it.nation.id == named.nation.id)
                .next();
            let level = computer.as_ref().and_then(|it| it.level);
            seat(
                Some(NamedNation {
                    level,
                    ..named.clone()
                }),
                computer.is_some(),
            )
        };
        let mut seats = Vec::from_iter(self.nations.iter().map(&mut with_level));
        self.undecided
            .iter()
            .for_each(|&place| seats.insert(place, seat(None, false)));
        seats.extend(computers.into_iter().map(|it| seat(Some(it), true)));
        seats.extend((0..self.drawn()).map(|_| seat(None, true)));
        seats
    }

    /// The teams of the option, or else those of the list.
    pub(crate) fn teams(&self) -> Option<&Teams> {
        self.options.teams.as_ref()
    }

    /// How many seats `--nations` has, without those that the seed fills.
    pub(crate) fn listed(&self) -> usize {
        self.nations.len() + self.undecided.len()
    }

    /// Whether the host asked for more than a number of players.
    pub(crate) fn are_particular(&self) -> bool {
        let options = &self.options;
        self.named().next().is_some()
            || self.drawn() > 0
            || !self.undecided.is_empty()
            || options.teams.is_some()
            || options.sea_starts.max(options.cave_starts) > Some(0)
    }

    /// How many computer nations the seed draws.
    pub(super) fn drawn(&self) -> usize {
        self.options.ai_count.unwrap_or(0) as usize
    }

    pub(super) fn named(&self) -> impl Iterator<Item = &Nation> {
        self.nations
            .iter()
            .chain(&self.computers)
            .map(|it| &it.nation)
    }

    /// The era that is given, or that all who are named have.
    pub(crate) fn era(&self) -> Option<Era> {
        let first = self.named().next().map(|it| it.era);
        self.options
            .era
            .or(first.filter(|&era| self.named().all(|it| it.era == era)))
    }

    pub(crate) fn mix_eras(&self) -> bool {
        self.era().is_none() && self.named().next().is_some()
    }

    pub(crate) fn warnings(&self) -> Vec<Message> {
        self.warnings.clone()
    }

    /// `--ai 7` looks like a count, and is a nation.
    fn count_for_nation(&self) -> Option<Message> {
        let ([word], [NamedNation { nation, .. }]) = (&self.options.ai[..], &self.computers[..])
        else {
            return None;
        };
        let count = word
            .parse()
            .ok()
            .filter(|count| (1..MAX_PLAYERS).contains(count))?;
        let is_doubtful =
            self.options.is_chosen("ai") && self.nations.iter().all(|it| it.nation.id != nation.id);
        is_doubtful.then(|| message!("ai-looks-like-count", "{option:ai} {count} gives one computer player, nation {count} ({nation}); for {players}, name each, as in {option:ai} Ulm,Man, or use {option:ai-count} {count}", count, nation, players = counted(count, "computer player")))
    }

    /// The options with each nation as its number, and nothing else of the lists.
    pub(crate) fn in_numbers(&self) -> Options {
        let numbers =
            |nations: &[NamedNation]| Vec::from_iter(nations.iter().map(NamedNation::in_numbers));
        let mut nations = numbers(&self.nations);
        for &place in &self.undecided {
            nations.insert(place, UNDECIDED_SEAT.into());
        }
        Options {
            nations: NationList::of(&nations),
            ai: numbers(&self.computers),
            era: self.options.era.filter(|_| self.options.ai_count > Some(0)),
            ..self.options.clone()
        }
    }
}

/// What `message` says of each entry of a list, with the entry's place in the `file` or the `option`.
fn located(
    list: &SignUps,
    option: &str,
    file: Option<&str>,
    message: fn(&ListEntry) -> Option<Message>,
) -> impl Iterator<Item = Message> {
    list.entries.iter().filter_map(move |entry| {
        let (line, message, option) = (entry.line, message(entry)?, Text::option(option));
        Some(match file {
            Some(file) => message.in_file(file).on_line(line),
            None if list.is_one_line => message,
            None => message.reworded(|it| text!("line {line} of {option}: {it}", line, option, it)),
        })
    })
}
