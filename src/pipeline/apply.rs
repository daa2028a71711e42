//! Fills a map that exists.

use super::base_map::{BaseMap, claims_of, own_nations, without_start_marks};
use super::block::{stamped, start_lines};
use super::{Context, Draft, FilledMap, Maker, MapName, Product, Targets};
use crate::base::rng::Seed;
use crate::game::NationId;
use crate::gan::Claims;
use crate::map::{Fairness, Figures, Map, Stakes};
use crate::mapfile::MapFile;
use crate::mapfile::picture::Decoded;
use crate::populate::{
    Roster, RosterRequest, Seat, SeatingError, seat_on_kept_starts, seat_on_new_starts,
};
use crate::preview::Backdrop;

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
    context: Context,
    /// Without any earlier run's marks.
    planes: Vec<MapFile>,
    map: Map,
    claims: Claims,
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
        context: Context,
        request: &RosterRequest,
        policy: StartPolicy,
    ) -> anyhow::Result<Self> {
        let game = context.game();
        let mut notes = Vec::new();
        let BaseMap {
            mut planes,
            mut map,
            fingerprint,
            had_players,
        } = base;
        if had_players && !request.has_wishes() && request.players.is_none() {
            notes.push("the starts and computer players of the earlier run go with its block; give those flags again to keep them".into());
        }
        let mut request = request.clone();
        if policy == StartPolicy::Replace && !request.has_wishes() {
            request.nations = own_nations(&map, &context.tables, request.players);
        }
        let (own_starts, mut before) = (map.starts.len(), None);
        if policy == StartPolicy::Replace {
            before = Some(Fairness::measure(&map, &Stakes::default()).figures)
                .filter(|figures| figures.starts >= 2);
            planes = planes
                .iter()
                .map(|plane| without_start_marks(plane, game))
                .collect();
            map = Map::read(&planes, game)?;
        }
        let usual = if own_starts >= 2 {
            own_starts
        } else {
            map.playable().count() / PROVINCES_PER_PLAYER
        };
        let needs_seats =
            policy != StartPolicy::LeaveToGame && (map.starts.is_empty() || request.has_wishes());
        let roster = needs_seats
            .then(|| request.resolve(&context.tables, usual.clamp(2, 32)))
            .transpose()?;
        let insists =
            request.players.is_some() || request.has_wishes() || policy == StartPolicy::Replace;
        let claims = claims_of(&planes, &context.tables);
        Ok(Self {
            context,
            planes,
            map,
            claims,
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
    pub(crate) fn map(&self) -> &Map {
        &self.map
    }

    pub(crate) fn roster(&self) -> Option<&Roster> {
        self.roster.as_ref()
    }

    /// A warning where the map itself keeps this capital for another nation.
    fn clash(&self, seat: &Seat) -> Option<String> {
        let held = self
            .map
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
            .context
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
        let seat = if self.map.starts.is_empty() {
            seat_on_new_starts
        } else {
            seat_on_kept_starts
        };
        let seats = seat(
            &self.map,
            roster,
            self.context.settings.fill.climate,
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
    fn context(&self) -> &Context {
        &self.context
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
            self.context.recipe(flags)
        )
    }

    fn draft(&self, seed: Seed) -> anyhow::Result<Draft> {
        let seats = self
            .seats(seed)
            .map_err(|error| anyhow::anyhow!("{}: {error}", self.planes[0].source.name))?;
        let targets = Targets::for_any_map();
        let mut filled = FilledMap::new(
            self.map.clone(),
            seats,
            self.claims.clone(),
            &self.context,
            &targets,
            seed,
        );
        filled.notes = self
            .notes
            .iter()
            .cloned()
            .chain(filled.seats.iter().filter_map(|seat| self.clash(seat)))
            .collect();
        Ok(Draft {
            seed,
            filled,
            world: None,
        })
    }

    fn finish(&self, draft: &Draft, name: &MapName, backdrops: bool) -> Product {
        let seats = &draft.filled.seats;
        let restricted = !seats.is_empty() && self.planes[0].first("allowedplayer").is_some();
        let starts = start_lines(seats, &self.map, restricted);
        let backdrop = |(index, file)| {
            Backdrop::loaded(
                &draft.filled.map,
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
                &self.context,
                &self.recipe(),
                &starts,
            ),
            backdrops: backdrops.then(|| self.planes.iter().enumerate().map(backdrop).collect()),
        }
    }
}
