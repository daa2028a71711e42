//! Makes a map from nothing.

use std::sync::Arc;

use rayon::prelude::*;

use super::block::stamped;
use super::filled::mark_starts;
use super::place_names::place_names;
use super::shapes::chosen_shapes;
use super::start_lines::{start_bit_lines, start_lines};
use super::world_text::{bare_text, name_lines};
use super::{Context, Draft, FilledMap, Maker, scenario};
use crate::base::error::Error;
use crate::base::message::Message;
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::document::{AREAS_HEADING, Document, Making, MapName, PlanePainter, Recipe};
use crate::game::AiLevel;
use crate::gan::TakenUniques;
use crate::map::{Guardians, Map};
use crate::mapfile::{MapFile, ProvinceNumber};
use crate::options::{Options, PictureFormat};
use crate::paint::Landscape;
use crate::players::{Homes, Player, Pool, RequestedPlayers, Roster, Seat, Seats};
use crate::world::{self, Constraints, StartRequest, World};

pub(crate) const USUAL_PLAYERS: usize = 8;

pub(crate) struct Generator {
    context: Arc<Context>,
    /// The constraints for each shape that the seed may choose.
    constraints: Vec<Constraints>,
    /// The seats of `--ai-count` are still open.
    roster: Roster,
    pool: Pool,
    format: PictureFormat,
    recipe: Recipe,
    warnings: Vec<Message>,
}

impl Generator {
    pub(crate) fn new(mut context: Context) -> Result<Self, Error> {
        let game = context.game();
        context.options.validate()?;
        scenario::validate(&context.options, game)?;
        context.demands()?;
        context.options.settle_climate();
        let shapes = chosen_shapes(&context.options, context.shape_file.as_deref())?;
        let requested = RequestedPlayers::new(&context.options, &context.tables)?;
        let roster = requested.change(
            Roster::default(),
            Seats::New {
                usual: USUAL_PLAYERS,
            },
        )?;
        let pool = requested.pool(&roster, &context.tables, |_| true)?;
        let mut warnings = roster.warnings();
        warnings.extend(requested.warnings());
        // The game cannot give a biome its look, and has sheets only for a painting.
        let usual_format = match context.options.biome.is_some() || context.options.sheets {
            true => PictureFormat::Tga,
            false => PictureFormat::usual_for(game),
        };
        let format = context.options.image.unwrap_or(usual_format);
        let options = Options {
            image: Some(format),
            no_starts: false,
            players: Some(roster.0.len() as u32),
            ..requested.in_numbers().without_folders()
        };
        let recipe = context.recipe(Making::Generated, &options);
        let starts = start_requests(&roster, &options);
        let mut constraints = Vec::from_iter(shapes.into_iter().map(|shape| Constraints {
            game,
            starts: starts.clone(),
            options: options.clone(),
            shape,
        }));
        // The seed chooses only among shapes that have room for these players, and can be fair to them.
        let tests: [fn(&Constraints) -> bool; 2] =
            [|it| it.validate().is_ok(), |it| !it.has_spare_ocean()];
        for test in tests {
            if constraints.iter().any(test) {
                constraints.retain(test);
            }
        }
        constraints[0].validate()?;
        Ok(Self {
            context: context.into(),
            constraints,
            roster,
            pool,
            format,
            recipe,
            warnings,
        })
    }

    /// Says who plays with this seed, and what the world must then keep to.
    fn players(&self, seed: Seed) -> (Roster, Constraints) {
        const DRAWS: u64 = 8;
        let open = &self.constraints[seed.child("shape").stream().below(self.constraints.len())];
        let is_spoilt = |it: &Constraints| self.constraints.len() > 1 && it.has_spare_ocean();
        let draw = |homes, attempt| {
            let seed = seed.child("nations").nth(attempt);
            let roster = self.pool.fill(&self.roster, homes, seed);
            let mut constraints = open.clone();
            constraints.starts = start_requests(&roster, &open.options);
            constraints.vary_duel(&mut seed.child("duel").stream());
            (roster, constraints)
        };
        // The shape may have no room for an island or a coast.
        let mut draws = (0..DRAWS).map(|attempt| draw(Homes::Any, attempt));
        draws
            .find(|(_, constraints)| constraints.validate().is_ok() && !is_spoilt(constraints))
            .unwrap_or_else(|| draw(Homes::Plain, DRAWS))
    }

    /// The `landscapes` are made while the provinces are scripted.
    fn make(
        &self,
        seed: Seed,
        stop: &Stop,
        landscapes: fn(&World) -> Vec<Arc<Landscape>>,
    ) -> Result<Draft, Error> {
        let (roster, constraints) = &self.players(seed);
        let world = world::generate(constraints, seed, stop);
        stop.check()?;
        let mut world = world?;
        let mut uniques = TakenUniques::default();
        let nations = Vec::from_iter(roster.0.iter().map(|player| player.nation.as_ref()));
        world::add_regions(&mut world, &nations, &mut uniques, seed.child("regions"));
        let zones = self.context.options.zones();
        let read_back =
            |painter| MapFile::read("the new world", bare_text(&painter, zones).into_bytes());
        let files: Vec<_> = self.painters(&world, "world").map(read_back).collect();
        let mut map = Map::read(&files, world.game).map_err(Error::of_map)?;
        let lists = &self.context.library.resources.lists;
        let of_names = seed.child("names");
        let names = place_names(&map, lists, zones, world.biome, &mut uniques, of_names);
        let provinces = world.planes.iter_mut().flat_map(|it| &mut it.provinces);
        for ((drawn, read), name) in provinces.zip(&mut map.provinces).zip(names) {
            (drawn.name, read.name) = (name.clone(), name);
        }
        let seat = |(player, start): (&Player, &world::Start)| Seat {
            player: player.clone(),
            province: ProvinceNumber::from_index(
                map.planes[start.plane].offset as usize + start.province.0,
            ),
        };
        let seats = Vec::from_iter(roster.0.iter().zip(&world.starts).map(seat));
        mark_starts(&mut map, &seats);
        let fill = || -> Result<_, Error> {
            let earlier = &Guardians::default();
            let inputs = self.context.fill_inputs(world.targets, stop)?;
            let filled = FilledMap::new(map, seats, uniques, earlier, &self.context, inputs, seed)?;
            let abridged = Document::read(self.texts(&world, "world", &filled, seed), world.game)?;
            Ok((abridged.fairness(&self.context.tables), abridged, filled))
        };
        let (judged, landscapes) = rayon::join(fill, || landscapes(&world));
        stop.check()?;
        let (fairness, mut abridged, mut filled) = judged?;
        filled.notes.extend(world::shortfalls(
            &world,
            constraints,
            self.context.options.distance,
        ));
        filled.likeness = world::likeness(&world, constraints);

        for (pictures, landscape) in abridged.pictures.iter_mut().zip(landscapes) {
            pictures.landscape = Some(landscape);
        }
        abridged.world = Some(world);
        Ok(Draft {
            seed,
            filled,
            abridged,
            fairness,
        })
    }

    /// The texts lack their `#pb` lines, which are known only once the world is painted.
    fn texts(&self, world: &World, name: &str, filled: &FilledMap, seed: Seed) -> Vec<MapFile> {
        let unfilled = |painter: PlanePainter| {
            let mut text = bare_text(&painter, self.context.options.zones())
                + &name_lines(&painter.world.planes[painter.plane]);
            if painter.plane == 0 {
                // Once one nation is allowed all others are barred, so an open seat must leave the list unwritten.
                let named: Option<Vec<_>> = filled.seats.iter().map(|it| it.player.id()).collect();
                let to_allow = named.unwrap_or_default();
                let lines = start_lines(&filled.seats, &to_allow, &[], &self.context.tables);
                text = text + "\n-- Starts\n" + &lines;
            } else {
                text += &start_bit_lines(&filled.map, painter.plane);
            }
            text.extend(painter.has_areas().then_some(AREAS_HEADING));
            MapFile::read(painter.name, text.into_bytes())
        };
        let planes = Vec::from_iter(self.painters(world, name).map(unfilled));
        stamped(&planes, filled, seed, self, |_| String::new())
    }

    fn painters<'a>(
        &self,
        world: &'a World,
        name: &'a str,
    ) -> impl Iterator<Item = PlanePainter<'a>> {
        (0..world.planes.len()).map(move |plane| PlanePainter {
            world,
            plane,
            format: self.format,
            name,
        })
    }
}

fn start_requests(roster: &Roster, options: &Options) -> Vec<StartRequest> {
    let request = |player: &Player| {
        let level = player.level.map_or(options.ai_level, |it| it.0);
        let is_favoured = options.ai_bonus && player.computer;
        StartRequest {
            bonus: level.saturating_sub(AiLevel::USUAL.0) * u32::from(is_favoured),
            ..player.start
        }
    };
    roster.0.iter().map(request).collect()
}

impl Maker for Generator {
    fn context(&self) -> &Arc<Context> {
        &self.context
    }

    fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn warnings(&self) -> &[Message] {
        &self.warnings
    }

    fn draft(&self, seed: Seed, stop: &Stop) -> Result<Draft, Error> {
        self.make(seed, stop, |_| Vec::new())
    }

    fn draft_to_finish(&self, seed: Seed, stop: &Stop) -> Result<Draft, Error> {
        self.make(seed, stop, |world| {
            let planes = (0..world.planes.len()).into_par_iter();
            planes
                .map(|plane| Landscape::of(world, plane).into())
                .collect()
        })
    }

    fn document(&self, draft: &Draft, name: &MapName) -> Document {
        let world = draft.abridged.world.as_ref();
        let world = world.expect("a generator's draft has a world");
        Document {
            planes: self.texts(world, name.as_str(), &draft.filled, draft.seed),
            ..draft.abridged.clone()
        }
    }
}
