//! Fills a map that exists.

use super::base_map::{BaseMap, ledger_of, own_nations, without_start_marks};
use super::block::{stamped, start_lines};
use super::{Draft, Maker, MapName, Outcome, Product, Targets, Workshop};
use crate::atlas::{Atlas, Fairness, Figures, Stakes};
use crate::game::NationId;
use crate::gan::Ledger;
use crate::mapfile::MapFile;
use crate::mapfile::picture::Decoded;
use crate::populate::{
    Roster, RosterRequest, Seat, SeatingError, seat_on_kept_starts, seat_on_new_starts,
};
use crate::report::preview::Backdrop;
use crate::rng::Seed;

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
    /// Of the map, so that a batch never takes a result made from another for its own.
    fingerprint: u64,
    /// Warnings that hold for every seed.
    notes: Vec<String>,
    /// The figures of the starts that were discarded.
    pub before: Option<Figures>,
    /// Each plane's picture, for previews.
    pub pictures: Vec<Option<Decoded>>,
}

impl Applier {
    pub(crate) fn new(
        base: BaseMap,
        workshop: Workshop,
        request: &RosterRequest,
        policy: StartPolicy,
    ) -> anyhow::Result<Self> {
        let game = workshop.game();
        let mut notes = Vec::new();
        let BaseMap {
            mut planes,
            mut atlas,
            fingerprint,
            had_players,
        } = base;
        if had_players && !request.has_wishes() && request.players.is_none() {
            notes.push("the starts and computer players of the earlier run go with its block; give those flags again to keep them".into());
        }
        let mut request = request.clone();
        if policy == StartPolicy::Replace && !request.has_wishes() {
            request.nations = own_nations(&atlas, &workshop.tables, request.players);
        }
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
            fingerprint,
            notes,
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

    /// A warning where the map itself keeps this capital for another nation.
    fn clash(&self, seat: &Seat) -> Option<String> {
        let held = self
            .atlas
            .starts
            .iter()
            .find(|start| start.province == seat.province)?
            .nation?;
        let nation = seat
            .player
            .nation
            .as_ref()
            .filter(|nation| nation.id.0 != held)?;
        let other = self
            .workshop
            .tables
            .nation(NationId(held))
            .map_or(format!("nation {held}"), ToString::to_string);
        Some(format!(
            "{nation} takes the start that the map gives to {other}, which then must not play; --new-starts avoids this"
        ))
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
        format!(
            "map {:016x}, {}",
            self.fingerprint,
            self.workshop.recipe(flags)
        )
    }

    fn draft(&self, seed: Seed) -> anyhow::Result<Draft> {
        let seats = self
            .seats(seed)
            .map_err(|error| anyhow::anyhow!("{}: {error}", self.planes[0].source.name))?;
        let targets = Targets::for_any_map();
        let mut outcome = Outcome::new(
            self.atlas.clone(),
            seats,
            self.ledger.clone(),
            &self.workshop,
            &targets,
            seed,
        );
        outcome.notes = self
            .notes
            .iter()
            .cloned()
            .chain(outcome.seats.iter().filter_map(|seat| self.clash(seat)))
            .collect();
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
