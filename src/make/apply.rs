//! Fills a map that exists.

use std::sync::Arc;

use super::base_map::{BaseMap, uniques_of};
use super::block::stamped;
use super::era::assume_own_era;
use super::filled::mark_starts;
use super::new_thrones::NewThrones;
use super::old_starts::fairer;
use super::roster_changes::{RosterChanges, fill_open_teams};
use super::start_lines::{cavern_lines, start_bit_lines, start_lines, throne_site_lines};
use super::{
    Context, Draft, FilledMap, Maker, chosen_era, missing_files, recorded, scenario, side_effects,
};
use crate::base::edit::Edit;
use crate::base::error::Error;
use crate::base::message::{Message, Text, message};
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::document::{Document, Making, MapName, Recipe, targets_of, with_targets};
use crate::fairness::{Fairness, Figures, Homelands, Targets};
use crate::gan::TakenUniques;
use crate::map::{Guardians, Start};
use crate::mapfile::MapFile;
use crate::players::{Homes, RequestedPlayers, Seat};
use crate::populate::{seat_on_kept_starts, seat_on_new_starts, seat_on_old_starts};

pub(crate) struct Applier {
    context: Arc<Context>,
    base: BaseMap,
    uniques: TakenUniques,
    /// The planes without their `#pb` lines, which are most of a map and nothing to its verdict.
    without_areas: Vec<MapFile>,
    /// What the map's author has placed, and the places of an earlier run that stay.
    earlier: Guardians,
    roster_changes: RosterChanges,
    /// The starts that `--new-starts` has taken off the map.
    old_starts: Option<Vec<Start>>,
    thrones: NewThrones,
    /// Whether the host asked for starts, so that failing to place them is an error.
    needs_starts: bool,
    recipe: Recipe,
    /// The figures of the starts that were discarded.
    before: Option<Figures>,
}

impl Applier {
    pub(crate) fn new(base: BaseMap, context: Context) -> Result<Self, Error> {
        missing_files::refuse(&base, &context.options, &context.library, &context.tables)?;
        Self::for_trials(base, context)
    }

    /// Serves maps that are only counted, where nothing is lost with a script or mod that is not given again.
    pub(crate) fn for_trials(mut base: BaseMap, context: Context) -> Result<Self, Error> {
        let (mut options, tables) = (context.options, context.tables);
        options.validate()?;
        assume_own_era(&mut options, &base.document.map, &tables);
        let recipe = base.recipe.clone();
        let mut notes =
            recorded::take_over(&mut options, recipe.as_ref(), &base.document.map, &tables);
        // An edit may have turned the stories on or off since the recipe was written.
        if !options.is_chosen("stories") && !options.stories && !options.fresh {
            let game = tables.game();
            options.stories = base.has_stories && game.has_events();
            if base.has_stories && !options.stories {
                notes.push(message!(
                    "stories-dropped",
                    "the copy goes without the map's stories, as {game} has no events",
                    game
                ));
            }
        }
        scenario::validate(&options, tables.game())?;
        let mods = missing_files::mods(recipe.as_ref(), &tables).filter(|_| !options.fresh);
        notes.extend(mods.as_deref().map(missing_files::mods_remedy));
        fill_open_teams(&mut options, &base.document.map, &tables)?;
        base.warnings.extend(notes.clone());
        let context = Context {
            earlier_mods: mods,
            ..Context::new(options, context.library, tables)
        };
        let with_notes = |cause| {
            let parts = std::iter::once(cause).chain(notes.into_iter().map(Text::from));
            Text::joined(parts, "\nnote: ")
        };
        // A refusal may be due to what was recorded.
        Self::settled(base, context).map_err(|error| error.reworded(with_notes))
    }

    fn settled(mut base: BaseMap, context: Context) -> Result<Self, Error> {
        let (options, tables) = (&context.options, &context.tables);
        context.demands()?;
        options.validate()?;
        let requested = RequestedPlayers::new(options, tables)?;
        let (era, doubt) = chosen_era(&base.document.map, &requested, tables)?;
        base.warnings
            .extend(doubt.into_iter().chain(requested.warnings()));
        base.document.map = base.document.map.in_era(era, tables);
        let map = &base.document.map;
        let figures = || {
            let homelands = Homelands::of(map, tables);
            Fairness::measure(map, &Guardians::default(), &homelands, Targets::ANY_MAP).figures
        };
        let before = options.new_starts.then(figures).filter(|it| it.starts >= 2);
        // A world was made to meet its targets only with its own starts.
        let main = &mut base.document.planes[0];
        let stated = targets_of(main);
        let kept = if options.new_starts {
            Targets::ANY_MAP
        } else {
            stated
        };
        if kept.as_asked(options) != stated {
            *main = with_targets(main.clone(), kept.as_asked(options));
        }
        let old_starts = options.new_starts.then(|| map.starts.clone());
        let roster_changes = RosterChanges::settle(&mut base, &requested, options, tables)?;
        base.warnings.extend(roster_changes.warnings.clone());
        let thrones = NewThrones::make_room(&mut base.document.map, options);
        let mut settled = requested.in_numbers();
        settled.era = era.or(settled.era);
        let without_areas = Vec::from_iter(base.document.planes.iter().map(|plane| {
            let areas = plane.named("pb").map(|line| plane.without(&line));
            plane.clone().with(areas.collect())
        }));
        Ok(Self {
            recipe: Recipe {
                map: Some(base.fingerprint),
                was_filled: base.was_filled,
                ..context.recipe(Making::Filled, &settled)
            },
            needs_starts: options.is_chosen("players")
                || options.new_starts
                || requested.are_particular(),
            uniques: uniques_of(&base.document.planes, tables),
            earlier: Guardians::of_map(&without_areas, &base.document.map, tables),
            without_areas,
            context: context.into(),
            base,
            roster_changes,
            old_starts,
            thrones,
            before,
        })
    }

    fn texts(&self, planes: &[MapFile], filled: &FilledMap, seed: Seed) -> Vec<MapFile> {
        let to_allow = if filled.seats.is_empty() {
            &[]
        } else {
            &self.roster_changes.to_allow[..]
        };
        let known = &self.base.document.map.starts;
        let starts = start_lines(&filled.seats, to_allow, known, &self.context.tables);
        let own_lines = |plane: usize| match plane {
            _ if filled.map.starts.is_empty() => throne_site_lines(&filled.map, plane),
            0 => starts.clone(),
            _ if filled.seats.is_empty() => String::new(),
            _ if known.is_empty() => {
                start_bit_lines(&filled.map, plane) + &cavern_lines(&filled.map, plane)
            }
            _ => start_bit_lines(&filled.map, plane),
        };
        if self.context.options.new_starts {
            // New starts replace the map's own, so they go outside the block, and stay when it is filled again.
            let with_starts = |(index, plane): (usize, &MapFile)| {
                let lines = own_lines(index);
                let edit = Edit::insert(plane.source.text.len(), format!("\n-- Starts\n{lines}"));
                plane.clone().with(vec![edit])
            };
            let planes = Vec::from_iter(planes.iter().enumerate().map(with_starts));
            stamped(&planes, filled, seed, self, |_| String::new())
        } else {
            stamped(planes, filled, seed, self, own_lines)
        }
    }

    /// `no_starts` tells the host why there are no seats.
    fn fill(
        &self,
        seats: Vec<Seat>,
        no_starts: Option<Message>,
        seed: Seed,
        stop: &Stop,
    ) -> Result<Draft, Error> {
        stop.check()?;
        let (base, context) = (&self.base.document, &self.context);
        let (mut map, uniques) = (base.map.clone(), self.uniques.clone());
        mark_starts(&mut map, &seats);
        let targets = targets_of(&self.without_areas[0]);
        let mut earlier = self.earlier.clone();
        earlier.retain(|province| !map.is_start(province));
        let mut thrones = self.thrones.clone();
        thrones.place(&mut map, &earlier, targets, seed.child("thrones"), stop);
        let inputs = context.fill_inputs(targets, stop)?;
        let mut filled = FilledMap::new(map, seats, uniques, &earlier, context, inputs, seed)?;
        filled.changed_terrain = thrones.changed_terrain;
        let texts = self.texts(&self.without_areas, &filled, seed);
        let mut abridged = Document::read(texts, filled.map.game)?;
        abridged.choose_era(filled.map.era, &context.tables);
        let replaced = side_effects::replaced_details(&base.map, &filled.plan);
        let encodings = side_effects::changed_encodings(&base.planes, &filled, context);
        let notes = no_starts.into_iter().chain(thrones.notes);
        filled.notes.extend(notes.chain(replaced).chain(encodings));
        Ok(Draft {
            seed,
            filled,
            fairness: abridged.fairness(&context.tables),
            abridged,
        })
    }
}

impl Maker for Applier {
    fn context(&self) -> &Arc<Context> {
        &self.context
    }

    fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn warnings(&self) -> &[Message] {
        &self.base.warnings
    }

    fn figures_before(&self) -> Option<&Figures> {
        self.before.as_ref()
    }

    fn varies_in_looks(&self) -> bool {
        let base = &self.base.document;
        let has_landmarks = base.world.is_some()
            && base.planes[0].is_relief() == Some(false)
            && !self.context.options.no_landmarks;
        self.roster_changes.roster.is_some() || has_landmarks
    }

    fn draft(&self, seed: Seed, stop: &Stop) -> Result<Draft, Error> {
        let Some(roster) = &self.roster_changes.roster else {
            let draft = self.fill(Vec::new(), None, seed, stop);
            return stop.check().and(draft);
        };
        let roster = (self.roster_changes.pool).fill(roster, Homes::Plain, seed.child("nations"));
        let (map, of_starts) = (&self.base.document.map, seed.child("starts"));
        let (tables, climate) = (&self.context.tables, self.context.options.zones());
        let seat = if map.starts.is_empty() {
            seat_on_new_starts
        } else {
            seat_on_kept_starts
        };
        let new = match seat(map, &roster, climate, of_starts, stop) {
            Ok(seats) => self.fill(seats, None, seed, stop),
            Err(cause) if self.needs_starts => Err(self.base.no_room(cause)),
            Err(cause) => {
                let note = message!(
                    "starts-not-placed",
                    "no starts are placed, so the game will choose them: {cause}",
                    cause
                );
                self.fill(Vec::new(), Some(note), seed, stop)
            }
        };
        let seat_on_old =
            |old| seat_on_old_starts(map, old, &roster, tables, climate, of_starts, stop);
        let draft = match self.old_starts.as_deref().and_then(seat_on_old) {
            Some(seats) => fairer(new, self.fill(seats, None, seed, stop)),
            None => new,
        };
        stop.check().and(draft)
    }

    /// The saved world holds for the copy too, as filling changes no terrain or border, and landmarks follow later.
    fn document(&self, draft: &Draft, _: &MapName) -> Document {
        let base = &self.base.document;
        Document {
            planes: self.texts(&base.planes, &draft.filled, draft.seed),
            map: draft.abridged.map.clone(),
            world: base.world.clone(),
            pictures: base.pictures.clone(),
            stories: None,
        }
    }
}
