//! A form as it is filled in: what is wrong with it, and the job that it stands for.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::field_fault::{FieldFault, Fix};
use super::players::{self, PlayerRow, nation_word};
use super::settings::{EXTRA_SETTINGS, ExtraKind, FormSettings};
use super::state::Backend;
use super::wording::{field_of, sentence};
use super::work::{self, Job};
use crate::base::error::Error;
use crate::base::message::{Text, text};
use crate::base::rng::Seed;
use crate::base::words::counted;
use crate::game::{Era, Home, Nation, Tables};
use crate::make::USUAL_PLAYERS;
use crate::options::{Options, Word};
use crate::players::{RequestedPlayers, Roster, Seats, team_count};
use crate::session::seed_or_fresh;

#[derive(Deserialize)]
pub(crate) struct Form {
    #[serde(flatten)]
    pub job: Job,
    #[serde(default)]
    pub players: Vec<PlayerRow>,
}

#[derive(Serialize)]
pub(super) struct Review {
    faults: Vec<FieldFault>,
    /// The paths of the settings at which nothing lies.
    missing: Vec<String>,
    /// How many will play, or why that cannot be said.
    seats: String,
    /// Those that a row can still choose.
    nations: Vec<OfferedNation>,
    /// What each row's nation is taken for.
    meant: Vec<Option<OfferedNation>>,
}

#[derive(Serialize)]
struct OfferedNation {
    word: String,
    home: Home,
}

#[derive(Serialize)]
pub(super) struct Beginning {
    review: Review,
    /// `None` while the form has faults.
    batch: Option<BatchPlan>,
}

#[derive(Serialize)]
struct BatchPlan {
    job: Job,
    first: Seed,
    count: Option<u64>,
    best: Option<u64>,
    jobs: Option<u64>,
}

impl Form {
    pub(super) fn era(&self) -> Option<Era> {
        self.job.settings.parsed("era", |it| Era::read(it).ok())
    }

    /// The job has the table's players among its settings.
    fn reviewed(&self, backend: Backend) -> Result<(Review, Job), Error> {
        let (mut job, tables) = (self.job.clone(), &self.job.tables(backend)?);
        let mut faults = field_faults(&job.settings);
        faults.extend(players::seat(
            &self.players,
            self.era(),
            &mut job.settings,
            tables,
        ));
        let mut seats = String::new();
        if faults.is_empty() {
            match job.settings.read() {
                Ok(settings) if job.map.is_none() => {
                    seats = seats_of(&settings.options, tables)
                        .unwrap_or_else(|it| sentence(*it.message))
                }
                Ok(_) => {}
                Err(error) => {
                    let field = field_of(&error);
                    faults.push(FieldFault::new(&field.unwrap_or_default(), *error.message));
                }
            }
        }
        let paths = EXTRA_SETTINGS
            .into_iter()
            .filter(|it| matches!(it.kind, ExtraKind::Path(_)));
        let missing = paths.flat_map(|it| job.settings.missing(it.name)).collect();
        let era = players::era_of(&self.players, self.era(), tables);
        let nation_of = |row: &PlayerRow| players::find_nation(&row.nation, era, tables).ok();
        let taken = Vec::from_iter(self.players.iter().map(nation_of));
        let is_free =
            |it: &&Nation| era.is_none_or(|era| it.era == era) && !taken.contains(&Some(it));
        let mut free = Vec::from_iter(tables.nations().iter().filter(is_free));
        free.sort_by_key(|it| (&it.name, it.era));
        let offered = |it: &Nation| OfferedNation {
            word: nation_word(it, self.era(), tables),
            home: it.home,
        };
        let review = Review {
            faults,
            missing,
            seats,
            nations: free.into_iter().map(offered).collect(),
            meant: taken.into_iter().map(|it| it.map(offered)).collect(),
        };
        Ok((review, job))
    }
}

pub(super) fn review(backend: Backend, form: Form) -> Result<Review, Error> {
    Ok(form.reviewed(backend)?.0)
}

/// Reads and checks all that the candidates need, but makes none, so that the page can show its progress at once.
pub(super) fn begin(backend: Backend, form: Form) -> Result<Beginning, Error> {
    let (review, mut job) = form.reviewed(backend)?;
    if !review.faults.is_empty() {
        return Ok(Beginning {
            review,
            batch: None,
        });
    }
    let [seed, count, best, jobs] = ["seed", "count", "best", "jobs"].map(|name| {
        let setting = EXTRA_SETTINGS.into_iter().find(|it| it.name == name)?;
        setting.number(job.settings.take(name))
    });
    let job = work::with_snapshot(backend, job)?;
    let request = job.request(backend)?;
    backend
        .state
        .session
        .batch(&request, backend.listener)?
        .warn();
    let batch = Some(BatchPlan {
        job,
        first: seed_or_fresh(seed),
        count,
        best,
        jobs,
    });
    Ok(Beginning { review, batch })
}

fn seats_of(options: &Options, tables: &Tables) -> Result<String, Error> {
    let seats = Seats::New {
        usual: USUAL_PLAYERS,
    };
    let requested = RequestedPlayers::new(options, tables)?;
    let roster = requested.change(Roster::default(), seats)?;
    requested.pool(&roster, tables, |_| true)?;
    let Roster(players) = roster;
    let computers = players.iter().filter(|it| it.computer).count();
    let teams = team_count(&players);
    let mut words = counted(players.len(), "start");
    words.extend((computers > 0).then(|| format!(" · {}", counted(computers, "computer"))));
    words.extend((teams > 1).then(|| format!(" · {teams} teams")));
    Ok(words)
}

/// Each field is read by itself, so that all slips show at once.
fn field_faults(settings: &FormSettings) -> Vec<FieldFault> {
    let mut faults = Vec::new();
    for (row, _) in Options::default().rows() {
        let outcome = settings
            .option_value(&row)
            .map(|it| Options::default().choose(&row, it));
        if let Some(Err(error)) = outcome {
            let range = row
                .range()
                .map(|it| u64::from(*it.start())..=u64::from(*it.end()));
            let of_number = range.and_then(|it| number_fault(&row.name, it, settings));
            faults.push(of_number.unwrap_or(FieldFault::new(&row.name, error.0)));
        }
    }
    for setting in EXTRA_SETTINGS {
        if let ExtraKind::OfBatch(range, _) = setting.kind {
            faults.extend(number_fault(setting.name, range, settings));
        }
    }
    faults
}

/// Suggests the first number that was typed, or the nearest that is allowed.
fn number_fault(
    name: &str,
    range: RangeInclusive<u64>,
    settings: &FormSettings,
) -> Option<FieldFault> {
    let typed = settings.get(name)?.words().concat();
    if typed.trim().parse().is_ok_and(|it| range.contains(&it)) {
        return None;
    }
    let ((least, most), option) = (range.into_inner(), Text::option(name));
    let cause = match name {
        "seed" => text!(
            "{option} takes up to 15 digits, not `{typed}`; leave it empty for a fresh one",
            option,
            typed
        ),
        _ => text!(
            "{option} takes one whole number from {least} to {most}, not `{typed}`",
            option,
            least,
            most,
            typed
        ),
    };
    let first = typed
        .split(|it: char| !it.is_ascii_digit())
        .find_map(|it| it.parse::<u64>().ok());
    let fixes = Vec::from_iter(first.map(|it| Fix::using(it.clamp(least, most))));
    Some(FieldFault {
        fixes,
        ..FieldFault::new(name, cause)
    })
}
