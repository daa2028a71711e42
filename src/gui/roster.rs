//! The nations to pick from, and those that a pasted chat names.

use serde::{Deserialize, Serialize};

use super::state::Backend;
use super::wording::sentence;
use super::work::Job;
use crate::base::error::Error;
use crate::disk::home;
use crate::game::{Era, Home, Nation, Tables};
use crate::options::{NationList, Word};
use crate::players::{ListEntry, Reading, SignUp, SignUps, UNDECIDED_SEAT};

#[derive(Serialize)]
pub(super) struct ListedNation {
    name: String,
    era: String,
    home: &'static str,
}

#[derive(Deserialize)]
pub(super) struct PastedList {
    job: Job,
    text: String,
}

/// What a pasted list says, line by line and as the form's settings.
#[derive(Serialize)]
pub(super) struct ListReading {
    lines: Vec<ListLine>,
    /// `None` if nothing tells it, or if the list mixes eras.
    era: Option<String>,
    /// Whether more of it could be read if the era were chosen.
    needs_era: bool,
    nations: Vec<String>,
    ai: Vec<String>,
    ai_count: usize,
    teams: Option<String>,
    /// The notes on the list as a whole.
    notes: Vec<String>,
}

#[derive(Serialize)]
struct ListLine {
    number: usize,
    text: String,
    reading: &'static str,
    #[serde(flatten)]
    seat: Option<ListedSeat>,
    /// Why the line gets no start.
    message: Option<String>,
}

#[derive(Serialize)]
struct ListedSeat {
    /// The nation's name, with its era.
    nation: Option<String>,
    home: Option<Home>,
    player: Option<String>,
    computer: bool,
    level: Option<u32>,
    team: Option<String>,
}

fn tables(backend: Backend, job: &Job) -> Result<Tables, Error> {
    let settings = job.settings.library()?;
    let game = match &job.map {
        Some(map) => {
            backend
                .reader()
                .planes(&home::whole(map)?, settings.options.game)?
                .1
        }
        None => settings.game(),
    };
    backend.reader().tables(&settings, game)
}

pub(super) fn nations(backend: Backend, job: Job) -> Result<Vec<ListedNation>, Error> {
    let tables = tables(backend, &job)?;
    let listed = |it: &Nation| ListedNation {
        name: it.name.clone(),
        era: it.era.word(),
        home: it.home.word(),
    };
    let mut nations = Vec::from_iter(tables.nations().iter().map(listed));
    nations.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(nations)
}

pub(super) fn read(backend: Backend, pasted: PastedList) -> Result<ListReading, Error> {
    let set = pasted.job.settings.get("era");
    let form_era = set.and_then(|it| Era::read(&it.words().concat()).ok());
    let text = NationList::of(&[pasted.text]).text();
    let list = SignUps::pasted(&text, form_era, &tables(backend, &pasted.job)?);
    let seats = list.seats();
    let notes = list.notes(pasted.job.settings.get("players").is_some());
    let has_nations = seats.iter().any(|it| it.named.is_some());
    let era = list.era().or(form_era.filter(|_| !has_nations));
    let setting = |seat: &SignUp, detail: Option<String>| {
        let name = match (&seat.named, era) {
            (None, _) => UNDECIDED_SEAT.into(),
            (Some(named), Some(_)) => named.nation.name.clone(),
            (Some(named), None) => named.nation.to_string(),
        };
        Vec::from_iter(std::iter::once(name).chain(detail)).join(":")
    };
    let listed = || seats.iter().filter(|it| !it.is_drawn());
    let with_home = |it: &&SignUp| setting(it, ListedSeat::of(it).home.map(|it| it.word().into()));
    let with_level = |it: &&SignUp| setting(it, ListedSeat::of(it).level.map(|it| it.to_string()));
    Ok(ListReading {
        lines: list.entries.iter().map(ListLine::of).collect(),
        era: era.map(|it| it.word()),
        needs_era: list.needs_era(),
        nations: listed().map(with_home).collect(),
        ai: listed()
            .filter(|it| it.is_computer)
            .map(with_level)
            .collect(),
        ai_count: seats.len() - listed().count(),
        teams: list.teams().map(|it| it.word()),
        notes: notes.into_iter().map(sentence).collect(),
    })
}

impl ListLine {
    fn of(entry: &ListEntry) -> Self {
        let problem = entry.problem().map(|it| it.message());
        Self {
            number: entry.line,
            text: entry.text.clone(),
            reading: match entry.reading {
                Reading::Seat(_) => "seat",
                Reading::Vacant => "vacant",
                Reading::Heading(_) => "heading",
                Reading::LeftOut => "left out",
                Reading::Remark => "remark",
                Reading::Problem(_) => "refused",
            },
            seat: entry.seat().map(ListedSeat::of),
            message: problem.or(entry.warning()).map(sentence),
        }
    }
}

impl ListedSeat {
    fn of(seat: &SignUp) -> Self {
        let named = seat.named.as_ref();
        Self {
            nation: named.map(|it| it.nation.to_string()),
            home: named.and_then(|it| it.home()),
            player: seat.player.clone(),
            computer: seat.is_computer,
            level: named.and_then(|it| Some(it.level?.0)),
            team: seat.team.clone(),
        }
    }
}
