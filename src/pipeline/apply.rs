//! Fills a map that exists.

use super::block::{stamped, start_lines};
use super::{Draft, Maker, MapName, Outcome, Product, Targets, Workshop};
use crate::atlas::{Atlas, Fairness, Figures, Stakes};
use crate::game::{Game, Tables, Terrain};
use crate::gan::{Claim, Ledger};
use crate::mapfile::picture::Decoded;
use crate::mapfile::{Edit, MapFile, stamp};
use crate::populate::{
    Roster, RosterRequest, Seat, SeatingError, seat_on_kept_starts, seat_on_new_starts,
};
use crate::report::preview::Backdrop;
use crate::rng::Seed;
use crate::source::Span;

const PROVINCES_PER_PLAYER: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartPolicy {
    /// Keep the map's starts, and place some if it has none.
    Keep,
    /// Discard its start and no-start marks, and place new starts.
    Replace,
    /// Place none.
    LeaveToGame,
}

pub(crate) struct Applier {
    workshop: Workshop,
    /// Without any earlier run's marks.
    planes: Vec<MapFile>,
    atlas: Atlas,
    ledger: Ledger,
    policy: StartPolicy,
    /// `None` where there is nobody to seat.
    roster: Option<Roster>,
    /// Whether the host asked for starts, so that failing to place them is an error.
    insists: bool,
    /// The figures of the starts that were discarded.
    pub before: Option<Figures>,
    /// Each plane's picture, for previews.
    pub pictures: Vec<Option<Decoded>>,
}

impl Applier {
    pub(crate) fn new(
        planes: Vec<MapFile>,
        workshop: Workshop,
        request: &RosterRequest,
        policy: StartPolicy,
    ) -> anyhow::Result<Self> {
        let game = workshop.game();
        let mut planes = planes
            .into_iter()
            .map(stamp::unstamped)
            .collect::<Result<Vec<_>, _>>()?;
        let mut atlas = Atlas::read(&planes, game)?;
        let (own_starts, mut before) = (atlas.starts.len(), None);
        if policy == StartPolicy::Replace {
            before = Some(Fairness::measure(&atlas, &Stakes::default()).figures)
                .filter(|figures| figures.starts >= 2);
            planes = planes
                .iter()
                .map(|plane| without_start_marks(plane, game))
                .collect();
            atlas = Atlas::read(&planes, game)?;
        }
        let usual = if own_starts >= 2 {
            own_starts
        } else {
            atlas.playable().count() / PROVINCES_PER_PLAYER
        };
        let needs_seats =
            policy != StartPolicy::LeaveToGame && (atlas.starts.is_empty() || request.has_wishes());
        let roster = needs_seats
            .then(|| request.resolve(&workshop.tables, usual.clamp(2, 32)))
            .transpose()?;
        let insists =
            request.players.is_some() || request.has_wishes() || policy == StartPolicy::Replace;
        let ledger = ledger_of(&planes, &workshop.tables);
        Ok(Self {
            workshop,
            planes,
            atlas,
            ledger,
            policy,
            roster,
            insists,
            before,
            pictures: Vec::new(),
        })
    }

    pub(crate) fn planes(&self) -> &[MapFile] {
        &self.planes
    }

    /// The map before any start or script is placed.
    pub(crate) fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    pub(crate) fn roster(&self) -> Option<&Roster> {
        self.roster.as_ref()
    }

    fn seats(&self, seed: Seed) -> Result<Vec<Seat>, SeatingError> {
        let Some(roster) = &self.roster else {
            return Ok(Vec::new());
        };
        let seat = if self.atlas.starts.is_empty() {
            seat_on_new_starts
        } else {
            seat_on_kept_starts
        };
        let seats = seat(
            &self.atlas,
            roster,
            self.workshop.settings.fill.climate,
            seed.child("starts"),
        );
        if self.insists {
            seats
        } else {
            Ok(seats.unwrap_or_default())
        }
    }
}

impl Maker for Applier {
    fn workshop(&self) -> &Workshop {
        &self.workshop
    }

    fn recipe(&self) -> String {
        let mut flags = vec!["apply".to_owned()];
        flags.extend(self.roster.iter().flat_map(Roster::flags));
        flags.extend(match self.policy {
            StartPolicy::Keep => None,
            StartPolicy::Replace => Some("--new-starts".into()),
            StartPolicy::LeaveToGame => Some("--no-starts".into()),
        });
        self.workshop.recipe(flags)
    }

    fn draft(&self, seed: Seed) -> anyhow::Result<Draft> {
        let seats = self
            .seats(seed)
            .map_err(|error| anyhow::anyhow!("{}: {error}", self.planes[0].source.name))?;
        let targets = Targets::for_any_map();
        let outcome = Outcome::new(
            self.atlas.clone(),
            seats,
            self.ledger.clone(),
            &self.workshop,
            &targets,
            seed,
        );
        Ok(Draft {
            seed,
            outcome,
            world: None,
        })
    }

    fn finish(&self, draft: &Draft, name: &MapName, backdrops: bool) -> Product {
        let seats = &draft.outcome.seats;
        let restricted = !seats.is_empty() && self.planes[0].first("allowedplayer").is_some();
        let starts = start_lines(seats, &self.atlas, restricted);
        let backdrop = |(index, file)| {
            Backdrop::loaded(
                &draft.outcome.atlas,
                index,
                file,
                self.pictures.get(index).cloned().flatten(),
            )
        };
        Product {
            files: stamped(
                &self.planes,
                draft,
                name,
                &self.workshop,
                &self.recipe(),
                &starts,
            ),
            backdrops: backdrops.then(|| self.planes.iter().enumerate().map(backdrop).collect()),
        }
    }
}

/// The names and artifacts that the map's author has used.
fn ledger_of(planes: &[MapFile], tables: &Tables) -> Ledger {
    let mut ledger = Ledger::default();
    for command in planes.iter().flat_map(MapFile::commands) {
        let last = || command.args().last().map(|token| token.text);
        let claim = if command.is("landname") {
            last().map(Claim::name)
        } else if command.is("additem") {
            let item = last()
                .and_then(|name| tables.item(name))
                .filter(|item| item.artifact);
            item.map(|item| Claim::Artifact(item.name.clone()))
        } else {
            None
        };
        ledger.enter_all(claim.as_slice());
    }
    ledger
}

fn without_start_marks(plane: &MapFile, game: Game) -> MapFile {
    let text = &plane.source.text;
    let marks = game.write_terrain(Terrain::START | Terrain::NO_START).0 as i64;
    let wall = game.write_terrain(Terrain::CAVE_WALL).0 as i64;
    let edits = plane.commands().filter_map(|command| {
        if ["start", "nostart", "specstart", "teamstart"]
            .iter()
            .any(|name| command.is(name))
        {
            let start = text[..command.span.start]
                .rfind('\n')
                .map_or(0, |at| at + 1);
            let end = text[command.span.end..]
                .find('\n')
                .map_or(text.len(), |at| command.span.end + at + 1);
            return Some(Edit::remove(Span::new(start, end)));
        }
        let token = command.is("terrain").then(|| command.args().nth(1))??;
        let mask = token
            .number()
            .filter(|mask| mask & marks != 0 && mask & wall == 0)?;
        Some(Edit {
            span: token.span,
            text: (mask & !marks).to_string(),
        })
    });
    MapFile::read(plane.source.name.clone(), plane.edited(edits.collect()))
}
