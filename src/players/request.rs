//! The players that `--nations` and `--ai` ask for together.

use std::collections::BTreeSet;

use super::entry::Entry;
use super::list::{Draft, SignUps};
use super::named::Named;
use super::problem::Problem;
use super::vocabulary::UNDECIDED_SEAT;
use crate::base::message::{Message, Text, message, text};
use crate::game::Tables;
use crate::options::{NationList, Options};

pub(crate) struct NamedPlayers {
    /// With the era, the teams and the count of computer players that the list gives.
    pub options: Options,
    pub nations: Vec<Named>,
    pub computers: Vec<Named>,
    /// The places in the list of the players who have not chosen a nation, in rising order.
    pub undecided: Vec<usize>,
    /// One for each line that gets no start.
    pub warnings: Vec<Message>,
}

/// A list, and what messages call it.
struct Source<'a> {
    list: &'a SignUps,
    option: &'a str,
    file: Option<&'a str>,
}

impl NamedPlayers {
    pub(crate) fn of(options: &Options, tables: &Tables) -> Result<Self, Message> {
        let drafts = [
            Draft::new(&options.nations.text(), tables),
            Draft::new(&NationList::of(&options.ai).text(), tables).for_computer(),
        ];
        let [nations, computers] = Draft::read_together(&drafts, options.era);
        let file = options.nations.file();
        let sources = [
            Source {
                list: &nations,
                option: "nations",
                file,
            },
            Source {
                list: &computers,
                option: "ai",
                file: None,
            },
        ];
        let heading_era = drafts.iter().find_map(Draft::heading_era);
        let mut request = Self {
            options: Options {
                era: options.era.or(heading_era),
                ..options.clone()
            },
            nations: Vec::new(),
            computers: Vec::new(),
            undecided: Vec::new(),
            warnings: sources
                .iter()
                .flat_map(|it| it.messages(Entry::warning))
                .collect(),
        };
        request.take_seats(&nations, &computers);
        let problem = |entry: &Entry| entry.problem().map(Problem::message);
        let mut errors = Vec::from_iter(sources.iter().flat_map(|it| it.messages(problem)));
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
        request
            .warnings
            .extend(nations.notes(options.players.is_some()));
        let mut seen = BTreeSet::new();
        errors.retain(|it| seen.insert(it.clone()));
        Message::joined(errors, "\n").map_or(Ok(request), Err)
    }

    fn take_seats(&mut self, nations: &SignUps, computers: &SignUps) {
        for (place, seat) in nations.seats().into_iter().enumerate() {
            match &seat.named {
                Some(named) => {
                    self.nations.push(Named {
                        level: None,
                        ..named.clone()
                    });
                    let computer = Named {
                        is_moved: false,
                        ..named.clone()
                    };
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
            if let Some(named) = listed.filter(|_| computer.is_moved) {
                if named.is_moved && named.home() != computer.home() {
                    problems.push(message!("two-homes", "{name} has one home in {option:nations} and another in {option:ai}; give it only once", name));
                }
                *named = Named {
                    level: None,
                    ..computer.clone()
                };
                computer.is_moved = false;
            }
            match self.computers.iter_mut().find(|it| it.nation.id == id) {
                Some(known)
                    if known
                        .level
                        .zip(computer.level)
                        .is_some_and(|(one, other)| one != other)
                        && self.options.is_chosen("ai") =>
                {
                    problems.push(message!("two-levels", "{name} has one level in {option:nations} and another in {option:ai}; give it only once", name));
                }
                Some(known) => known.level = known.level.or(computer.level),
                None => self.computers.push(computer),
            }
        }
        problems
    }

    /// The options with each nation as its number, and nothing else of the lists.
    pub(crate) fn in_numbers(&self) -> Options {
        let numbers = |nations: &[Named]| Vec::from_iter(nations.iter().map(Named::in_numbers));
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

impl Source<'_> {
    /// What `message` says of each entry, after the place where it stands.
    fn messages(&self, message: impl Fn(&Entry) -> Option<Message>) -> Vec<Message> {
        let placed = |entry: &Entry| {
            let (line, message) = (entry.line, message(entry)?);
            Some(match self.file {
                Some(file) => message.in_file(file).on_line(line),
                None if self.list.is_one_line => message,
                None => message.reworded(|text| {
                    text!(
                        "line {line} of {list}: {text}",
                        line,
                        list = Text::option(self.option),
                        text
                    )
                }),
            })
        };
        self.list.entries.iter().filter_map(placed).collect()
    }
}
