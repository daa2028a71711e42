//! Makes a map from nothing.

use std::sync::Arc;

use rayon::prelude::*;

use super::block::stamped;
use super::filled::mark_starts;
use super::maker::PlaneTexts;
use super::miniature::miniature;
use super::place_names::place_names;
use super::shapes::chosen_shapes;
use super::start_lines::{start_bit_lines, start_lines};
use super::world_text::{area_lines, bare_text, name_lines};
use super::{Context, Draft, FilledMap, Maker, Pictures, Product};
use crate::base::error::Error;
use crate::base::message::Message;
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::document::MapName;
use crate::gan::Claims;
use crate::map::{Guardians, Map};
use crate::mapfile::{MapFile, ProvinceNumber};
use crate::options::{Options, PictureFormat, Topics};
use crate::paint::Landscape;
use crate::players::{Homes, Player, Pool, RequestedPlayers, Roster, Seat, Seats};
use crate::preview::Backdrop;
use crate::world::{self, Constraints, World};

const USUAL_PLAYERS: usize = 8;

pub(crate) struct Generator {
    context: Context,
    /// One for each shape that the seed may choose.
    constraints: Vec<Constraints>,
    /// The seats of `--ai-count` are still open.
    roster: Roster,
    pool: Pool,
    format: PictureFormat,
    recipe: String,
    warnings: Vec<Message>,
}

impl Generator {
    pub(crate) fn new(mut context: Context) -> Result<Self, Error> {
        let game = context.game();
        context.options.validate()?;
        context.fill_inputs(&Stop::default())?;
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
        let warnings = roster
            .warnings()
            .into_iter()
            .chain(requested.warnings())
            .collect();
        let format = context
            .options
            .image
            .unwrap_or(PictureFormat::usual_for(game));
        let options = Options {
            image: Some(format),
            no_starts: false,
            players: Some(roster.0.len() as u32),
            ..requested.in_numbers().without_folders()
        };
        let recipe = context.recipe("generate", &options, Topics::STARTS);
        let starts = Vec::from_iter(roster.0.iter().map(|player| player.start));
        let mut constraints = Vec::from_iter(shapes.into_iter().map(|shape| Constraints {
            game,
            starts: starts.clone(),
            options: options.clone(),
            shape,
        }));
        // The seed chooses only among shapes that have room for these players.
        if constraints.iter().any(|it| it.validate().is_ok()) {
            constraints.retain(|it| it.validate().is_ok());
        }
        constraints[0].validate()?;
        Ok(Self {
            context,
            constraints,
            roster,
            pool,
            format,
            recipe,
            warnings,
        })
    }

    /// Who plays with this seed, and what the world must then keep to.
    fn cast(&self, seed: Seed) -> (Roster, Constraints) {
        const DRAWS: u64 = 8;
        let open = &self.constraints[seed.child("shape").stream().below(self.constraints.len())];
        let draw = |homes, attempt| {
            let roster = self
                .pool
                .fill(&self.roster, homes, seed.child("nations").nth(attempt));
            let starts = roster.0.iter().map(|player| player.start).collect();
            (
                roster,
                Constraints {
                    starts,
                    ..open.clone()
                },
            )
        };
        // The shape may have no room for an island or a coast.
        let mut draws = (0..DRAWS).map(|attempt| draw(Homes::Any, attempt));
        draws
            .find(|it| it.1.validate().is_ok())
            .unwrap_or_else(|| draw(Homes::Plain, DRAWS))
    }

    /// The `landscapes` are made while the provinces are scripted.
    fn make(
        &self,
        seed: Seed,
        stop: &Stop,
        landscapes: fn(&World) -> Vec<Arc<Landscape>>,
    ) -> Result<Draft, Error> {
        let (roster, constraints) = &self.cast(seed);
        let world = world::generate(constraints, seed, stop);
        stop.check()?;
        let mut world = world?;
        let mut claims = Claims::default();
        let nations = Vec::from_iter(roster.0.iter().map(|player| player.nation.as_ref()));
        world::add_regions(&mut world, &nations, &mut claims, seed.child("regions"));
        let zones = self.context.options.zones();
        let read_back =
            |pictures| MapFile::read("the new world", bare_text(&pictures, zones).into_bytes());
        let files: Vec<_> = self.pictures(&world, "world").map(read_back).collect();
        let mut map = Map::read(&files, world.game).map_err(Error::of_map)?;
        let lists = &self.context.library.resources.lists;
        let names = place_names(
            &map,
            lists,
            zones,
            world.biome,
            &mut claims,
            seed.child("names"),
        );
        let provinces = world
            .planes
            .iter_mut()
            .flat_map(|plane| &mut plane.provinces);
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
            let filled = FilledMap::new(map, seats, claims, earlier, &self.context, seed, stop)?;
            let texts = self.texts(self.pictures(&world, "world"), &filled, seed, &[]);
            Ok((texts.fairness(None, &self.context.tables)?, filled))
        };
        let (judged, landscapes) = rayon::join(fill, || landscapes(&world));
        stop.check()?;
        let (fairness, mut filled) = judged?;
        filled.notes.extend(world::shortfalls(&world, constraints));
        filled.likeness = world::likeness(&world, constraints);

        Ok(Draft {
            seed,
            filled,
            fairness,
            world: Some(world),
            landscapes,
        })
    }

    /// `areas` holds each plane's `#pb` lines, which are known only once it is painted.
    fn texts<'a>(
        &self,
        planes: impl IntoIterator<Item = Pictures<'a>>,
        filled: &FilledMap,
        seed: Seed,
        areas: &[String],
    ) -> PlaneTexts {
        let unfilled = |pictures: Pictures| {
            let mut text = bare_text(&pictures, self.context.options.zones())
                + &name_lines(&pictures.world.planes[pictures.plane]);
            if pictures.plane == 0 {
                // Once one nation is allowed all others are barred, so an open seat must leave the list unwritten.
                let named: Option<Vec<_>> = filled.seats.iter().map(|it| it.player.id()).collect();
                let lines = start_lines(
                    &filled.seats,
                    &named.unwrap_or_default(),
                    &[],
                    &self.context.tables,
                );
                text = text + "\n-- Starts\n" + &lines;
            } else {
                text += &start_bit_lines(&filled.map, pictures.plane);
            }
            text += areas.get(pictures.plane).map_or("", String::as_str);
            MapFile::read(pictures.name, text.into_bytes())
        };
        let planes = Vec::from_iter(planes.into_iter().map(unfilled));
        stamped(&planes, filled, seed, self, |_| String::new())
    }

    fn pictures<'a>(&self, world: &'a World, name: &'a str) -> impl Iterator<Item = Pictures<'a>> {
        (0..world.planes.len()).map(move |plane| Pictures {
            world,
            plane,
            format: self.format,
            name,
        })
    }
}

impl Maker for Generator {
    fn context(&self) -> &Context {
        &self.context
    }

    fn recipe(&self) -> &str {
        &self.recipe
    }

    fn warnings(&self) -> Vec<Message> {
        self.warnings.clone()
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

    fn miniature(&self, draft: &Draft) -> Backdrop {
        miniature(
            draft
                .world
                .as_ref()
                .expect("a generator's draft has a world"),
        )
    }

    fn finish(&self, draft: &Draft, name: &MapName, backdrops: bool) -> Product {
        let world = draft
            .world
            .as_ref()
            .expect("a generator's draft has a world");
        let paint = |pictures: &Pictures| {
            let ready = draft.landscapes.get(pictures.plane).cloned();
            let landscape = ready.unwrap_or_else(|| Landscape::of(world, pictures.plane).into());
            let areas = pictures.has_areas().then(|| area_lines(landscape.owners()));
            (pictures.paint(landscape, backdrops), areas)
        };
        let all = Vec::from_iter(self.pictures(world, name.as_str()));
        let paintings: Vec<_> = all.par_iter().map(paint).collect();
        let (mut files, mut areas, mut painted) = (Vec::new(), Vec::new(), Vec::new());
        for ((own_files, backdrop), lines) in paintings {
            files.extend(own_files);
            painted.extend(backdrop);
            areas.push(lines.unwrap_or_default());
        }
        let texts = self.texts(all, &draft.filled, draft.seed, &areas);
        files.extend(texts.files(name));
        Product {
            files,
            backdrops: backdrops.then_some(painted),
        }
    }
}
