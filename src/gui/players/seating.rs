//! Turns the table into the options for nations, computers and teams.

use std::collections::BTreeSet;

use super::fixes;
use super::row::{Column, PlayerRow, find_nation};
use crate::base::message::{Message, Text, text};
use crate::game::{Era, Nation, Tables};
use crate::gui::field_fault::FieldFault;
use crate::gui::settings::FormSettings;
use crate::options::{Given, Teams, Word};
use crate::players::{NamedNation, UNDECIDED_SEAT};

struct SeatedRow<'a> {
    row: &'a PlayerRow,
    nation: Option<&'a Nation>,
    /// Its place among the teams.
    team: Option<usize>,
}

/// The teams in the order in which the map numbers them: as they first appear, unless the host has numbered them.
pub(crate) fn team_labels(rows: &[PlayerRow]) -> Vec<&str> {
    let mut labels: Vec<&str> = Vec::new();
    for label in rows
        .iter()
        .map(|it| it.team.trim())
        .filter(|it| !it.is_empty())
    {
        if team_among(label, &labels).is_none() {
            labels.push(label);
        }
    }
    labels.sort_by_key(|it| it.parse().unwrap_or(u32::MAX));
    labels
}

pub(crate) fn team_among(team: &str, labels: &[&str]) -> Option<usize> {
    labels
        .iter()
        .position(|it| it.to_lowercase() == team.trim().to_lowercase())
}

/// The form's era, or else the one that all the nations have that leave no doubt.
pub(crate) fn era_of(rows: &[PlayerRow], form_era: Option<Era>, tables: &Tables) -> Option<Era> {
    let certain = rows
        .iter()
        .flat_map(|it| find_nation(&it.nation, None, tables));
    let eras = BTreeSet::from_iter(certain.map(|it| it.era));
    form_era.or(eras.first().copied().filter(|_| eras.len() == 1))
}

fn fault(row: usize, column: Column, cause: impl Into<Text>) -> FieldFault {
    FieldFault {
        row: Some(row),
        ..FieldFault::new(column.word(), cause)
    }
}

/// Adds what the `rows` say to the `settings`, unless they have faults.
pub(crate) fn seat(
    rows: &[PlayerRow],
    form_era: Option<Era>,
    settings: &mut FormSettings,
    tables: &Tables,
) -> Vec<FieldFault> {
    let era = era_of(rows, form_era, tables);
    let (labels, mut seated, mut faults) = (team_labels(rows), Vec::new(), Vec::new());
    for (index, row) in rows.iter().enumerate() {
        let found = (!row.nation.trim().is_empty()).then(|| find_nation(&row.nation, era, tables));
        let nation = found.clone().and_then(Result::ok);
        let own = SeatedRow {
            row,
            nation,
            team: team_among(&row.team, &labels),
        };
        faults.extend(match found {
            Some(Err(error)) => Some(FieldFault {
                fixes: fixes::of_nation(&error),
                ..fault(index, Column::Nation, Message::from(error))
            }),
            _ => own
                .objection(&seated, labels.len(), tables)
                .map(|(column, cause)| fault(index, column, cause)),
        });
        seated.push(own);
    }
    if !labels.is_empty() && settings.get("teams").is_some() {
        faults.push(FieldFault::new(
            "teams",
            "the table of players gives the teams; leave this empty",
        ));
    }
    if faults.is_empty() && !rows.is_empty() {
        seated.sort_by_key(|it| it.team);
        write(&seated, era, labels.len(), settings, tables);
    }
    faults
}

impl SeatedRow<'_> {
    fn is_drawn(&self) -> bool {
        self.row.computer && self.nation.is_none()
    }

    fn objection(&self, earlier: &[Self], teams: usize, tables: &Tables) -> Option<(Column, Text)> {
        let &Self { row, nation, team } = self;
        let at_home =
            |(nation, home): (&Nation, _)| NamedNation::new(nation, Some(home), None, tables);
        Some(match nation.zip(row.home).map(at_home) {
            _ if nation.is_some() && earlier.iter().any(|it| it.nation == nation) => (
                Column::Nation,
                text!(
                    "{nation} is taken already, and can play only once; choose another nation",
                    nation = nation?
                ),
            ),
            Some(Err(problem)) => (Column::Home, problem.message().into()),
            _ if nation.is_none() && row.home.is_some() => (
                Column::Home,
                text!(
                    "a home goes with a nation; name one, or use {option:sea-starts} or {option:cave-starts}"
                ),
            ),
            _ if self.is_drawn() && row.level.is_some() => (
                Column::Computer,
                text!("a level goes with a nation; name one, or use {option:ai-level}"),
            ),
            _ if teams == 1 && team.is_some() && earlier.iter().all(|it| it.team.is_none()) => (
                Column::Team,
                "there is only one team; put the others into a second one".into(),
            ),
            _ if teams > 1 && team.is_none() => (
                Column::Team,
                "this player has no team, though others have; give one, even a team of one".into(),
            ),
            _ if team >= Some(Teams::MOST) => (
                Column::Team,
                text!(
                    "the game has at most {most} teams; join two of them",
                    most = Teams::MOST
                ),
            ),
            _ if self.is_drawn() && team.is_some_and(|it| it + 1 < teams) => (
                Column::Nation,
                "only the last team can have computers of any nation; name this one's".into(),
            ),
            _ => return None,
        })
    }

    /// A mod's names may be read as anything, so with mods each nation goes by its number.
    fn entry(&self, era: Option<Era>, detail: Option<String>, tables: &Tables) -> Given {
        let name = match self.nation {
            None => UNDECIDED_SEAT.into(),
            Some(nation) if tables.has_mods() => nation.id.0.to_string(),
            Some(nation) if era.is_some() => nation.name.clone(),
            Some(nation) => nation.to_string(),
        };
        Given::Text(Vec::from_iter(std::iter::once(name).chain(detail)).join(":"))
    }
}

fn write(
    seated: &[SeatedRow],
    era: Option<Era>,
    teams: usize,
    settings: &mut FormSettings,
    tables: &Tables,
) {
    let listed = || seated.iter().filter(|it| !it.is_drawn());
    let with_home = |it: &SeatedRow| it.entry(era, it.row.home.map(|it| it.word().into()), tables);
    let with_level = |it: &SeatedRow| it.entry(era, it.row.level.map(|it| it.to_string()), tables);
    let computers = listed().filter(|it| it.row.computer).map(with_level);
    for (name, entries) in [
        ("nations", Vec::from_iter(listed().map(with_home))),
        ("ai", computers.collect()),
    ] {
        if !entries.is_empty() {
            settings.set(name, Given::List(entries));
        }
    }
    if let Some(era) = era {
        settings.set("era", Given::Text(era.word()));
    }
    let drawn = (seated.len() - listed().count()) as i64;
    if drawn > 0 {
        let more: Option<i64> = settings.parsed("ai-count", |it| it.parse().ok());
        settings.set(
            "ai-count",
            Given::Number(drawn.saturating_add(more.unwrap_or(0))),
        );
    }
    if teams > 0 {
        let size = |team| seated.iter().filter(|it| it.team == Some(team)).count();
        settings.set(
            "teams",
            Given::Text(Teams::Sized((0..teams).map(size).collect()).word()),
        );
    }
}
