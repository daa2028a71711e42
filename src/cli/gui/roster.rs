//! The nations to pick from, and those that a pasted chat names.

use serde::{Deserialize, Serialize};

use super::job::Job;
use super::wording::sentence;
use super::workshop::Workshop;
use crate::cli::{home, load, read};
use crate::game::{Era, Home, Nation, Tables};
use crate::options::{NationList, Word};
use crate::players::{Entry, Reading, SignUp, SignUps, UNDECIDED_SEAT};

#[derive(Serialize)]
pub(super) struct Listed {
    name: String,
    era: String,
    home: &'static str,
}

#[derive(Deserialize)]
pub(super) struct Chat {
    job: Job,
    text: String,
}

/// What a pasted list says, line by line and as the form's settings.
#[derive(Serialize)]
pub(super) struct Roster {
    lines: Vec<Line>,
    /// `None` if nothing tells it, or if the list mixes eras.
    era: Option<String>,
    /// Whether more of it could be read if the era were chosen.
    needs_era: bool,
    nations: Vec<String>,
    ai: Vec<String>,
    ai_count: usize,
    teams: Option<String>,
    /// About the list as a whole.
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Line {
    number: usize,
    text: String,
    reading: &'static str,
    #[serde(flatten)]
    seat: Option<Seat>,
    /// Why it gets no start.
    message: Option<String>,
}

#[derive(Serialize)]
struct Seat {
    /// With its era.
    nation: Option<String>,
    home: Option<Home>,
    player: Option<String>,
    computer: bool,
    level: Option<u32>,
    team: Option<String>,
}

fn tables(job: &Job) -> anyhow::Result<Tables> {
    let common = job.settings.supplies()?.common;
    let game = match &job.map {
        Some(map) => read::map(&home::whole(map)?, common.options().game)?.1,
        None => common.game(),
    };
    load::tables(&common, game)
}

pub(super) fn nations(_: &Workshop, job: Job) -> anyhow::Result<Vec<Listed>> {
    let tables = tables(&job)?;
    let listed = |it: &Nation| Listed {
        name: it.name.clone(),
        era: it.era.word(),
        home: it.home.word(),
    };
    let mut nations = Vec::from_iter(tables.nations().iter().map(listed));
    nations.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(nations)
}

pub(super) fn read(_: &Workshop, chat: Chat) -> anyhow::Result<Roster> {
    let set = chat.job.settings.get("era");
    let form_era = set.and_then(|it| Era::read(&it.words().concat()).ok());
    let text = NationList::of(&[chat.text]).text();
    let list = SignUps::pasted(&text, form_era, &tables(&chat.job)?);
    let seats = list.seats();
    let notes = list.notes(chat.job.settings.get("players").is_some());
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
    let with_home = |it: &&SignUp| setting(it, Seat::of(it).home.map(|it| it.word().into()));
    let with_level = |it: &&SignUp| setting(it, Seat::of(it).level.map(|it| it.to_string()));
    Ok(Roster {
        lines: list.entries.iter().map(Line::of).collect(),
        era: era.map(|it| it.word()),
        needs_era: list.needs_era(),
        nations: listed().map(with_home).collect(),
        ai: listed()
            .filter(|it| it.is_computer)
            .map(with_level)
            .collect(),
        ai_count: seats.len() - listed().count(),
        teams: list.teams().map(|it| it.word()),
        notes: notes.iter().map(|it| sentence(&it.with_flags())).collect(),
    })
}

impl Line {
    fn of(entry: &Entry) -> Self {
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
            seat: entry.seat().map(Seat::of),
            message: problem
                .or(entry.warning())
                .map(|it| sentence(&it.with_flags())),
        }
    }
}

impl Seat {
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
