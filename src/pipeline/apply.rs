//! Fills a map that exists.

use super::base_map::{BaseMap, claims_of, own_nations, without_start_marks};
use super::block::{stamped, start_lines};
use super::{Context, Draft, Error, ErrorKind, FilledMap, Maker, MapName, Product};
use crate::base::rng::Seed;
use crate::fairness::{Fairness, Figures, Targets};
use crate::gan::Claims;
use crate::map::{Map, Stakes};
use crate::mapfile::MapFile;
use crate::mapfile::picture::Decoded;
use crate::options::{MAX_PLAYERS, Topics};
use crate::populate::{Roster, Seat, SeatingError, seat_on_kept_starts, seat_on_new_starts};
use crate::preview::Backdrop;

const PROVINCES_PER_PLAYER: usize = 20;

pub(crate) struct Applier {
    context: Context,
    /// Without any earlier run's marks.
    planes: Vec<MapFile>,
    map: Map,
    claims: Claims,
    /// `None` where there is nobody to seat.
    roster: Option<Roster>,
    /// Whether the host asked for starts, so that failing to place them is an error.
    insists: bool,
    /// With the map's fingerprint, so that a batch never takes a result made from another for its own.
    recipe: String,
    /// Warnings that hold for every seed.
    notes: Vec<String>,
    /// The figures of the starts that were discarded.
    pub before: Option<Figures>,
    /// Each plane's picture, for previews.
    pub pictures: Vec<Option<Decoded>>,
}

impl Applier {
    pub(crate) fn new(base: BaseMap, context: Context) -> Result<Self, Error> {
        let (game, mut options) = (context.game(), context.options.clone());
        options.validate()?;
        let mut notes = Vec::new();
        let BaseMap {
            mut planes,
            mut map,
            fingerprint,
            had_players,
        } = base;
        if had_players && !options.has_roster() && options.players.is_none() {
            notes.push("the starts and computer players of the earlier run go with its block; give those flags again to keep them".into());
        }

        if options.new_starts && !options.has_roster() {
            options.nations = own_nations(&map, &context.tables, options.players);
        }
        let (own_starts, mut before) = (map.starts.len(), None);
        if options.new_starts {
            before = Some(Fairness::measure(&map, &Stakes::default(), Targets::ANY_MAP).figures)
                .filter(|figures| figures.starts >= 2);
            planes = planes
                .iter()
                .map(|plane| without_start_marks(plane, game))
                .collect();
            map = Map::read(&planes, game).map_err(Error::of_map)?;
        }
        let usual = if own_starts >= 2 {
            own_starts
        } else {
            map.playable().count() / PROVINCES_PER_PLAYER
        };
        let needs_seats = !options.no_starts && (map.starts.is_empty() || options.has_roster());
        let roster = needs_seats
            .then(|| options.roster(&context.tables, usual.clamp(2, MAX_PLAYERS)))
            .transpose()
            .map_err(Error::of_roster)?;
        notes.extend(roster.as_ref().and_then(Roster::warning));
        let other_count =
            |&players: &u32| own_starts > 0 && players as usize != own_starts && roster.is_none();
        if let Some(players) = options.players.filter(other_count) {
            let cause = format!(
                "the map has {own_starts} starts of its own, not {players}; add --new-starts to replace them"
            );
            if players as usize > own_starts {
                return Err(no_room(&planes, cause));
            }
            notes.push(cause);
        }
        let settled = roster.clone().unwrap_or_default().spelt_out(&options);
        let recipe = format!(
            "map {fingerprint:016x}, {}",
            context.recipe("apply", &settled, Topics::WORLD)
        );
        let insists = options.players.is_some() || options.has_roster() || options.new_starts;
        let claims = claims_of(&planes, &context.tables);
        Ok(Self {
            context,
            planes,
            map,
            claims,
            roster,
            insists,
            recipe,
            notes,
            before,
            pictures: Vec::new(),
        })
    }

    pub(crate) fn planes(&self) -> &[MapFile] {
        &self.planes
    }

    pub(crate) fn roster(&self) -> Option<&Roster> {
        self.roster.as_ref()
    }

    /// A warning where the map itself keeps this capital for another nation.
    fn clash(&self, seat: &Seat) -> Option<String> {
        let held = self.map.start_at(seat.province)?.nation?;
        let nation = seat
            .player
            .nation
            .as_ref()
            .filter(|nation| nation.id != held)?;
        let other = self.context.tables.nation_name(held);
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
            self.context.options.zones(),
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

    fn recipe(&self) -> &str {
        &self.recipe
    }

    fn warnings(&self) -> Vec<String> {
        self.notes.clone()
    }

    fn draft(&self, seed: Seed) -> Result<Draft, Error> {
        let seats = self
            .seats(seed)
            .map_err(|cause| no_room(&self.planes, cause))?;
        let mut filled = FilledMap::new(
            self.map.clone(),
            seats,
            self.claims.clone(),
            &self.context,
            Targets::ANY_MAP,
            seed,
        );
        filled.notes = filled
            .seats
            .iter()
            .filter_map(|seat| self.clash(seat))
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
            files: stamped(&self.planes, draft, name, self, &starts),
            backdrops: backdrops.then(|| self.planes.iter().enumerate().map(backdrop).collect()),
        }
    }
}

fn no_room(planes: &[MapFile], cause: impl std::fmt::Display) -> Error {
    let name = &planes[0].source.name;
    Error::new(ErrorKind::NoRoom, format!("{name}: {cause}"))
}
