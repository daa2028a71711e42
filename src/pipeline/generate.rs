//! Makes a map from nothing.

use super::block::{stamped, start_lines};
use super::context::word;
use super::place_names::place_names;
use super::world_text::{WorldText, area_lines, name_lines};
use super::{Context, Draft, FilledMap, Maker, MapName, OutputFile, Product, Targets, plane_stem};
use crate::base::geometry::Pixel;
use crate::base::rng::Seed;
use crate::game::Game;
use crate::gan::Claims;
use crate::map::Map;
use crate::mapfile::picture::{Picture, WHITE, encode_d6m, encode_tga};
use crate::mapfile::{MapFile, ProvinceNumber};
use crate::paint::{Canvas, Season};
use crate::populate::{Roster, Seat};
use crate::preview::Backdrop;
use crate::world::{self, Plane, World, WorldError, WorldSettings};

/// The format of a generated map's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Image {
    /// Heights and areas, which Dominions 6 paints itself
    D6m,
    /// Our own painting
    Tga,
}

impl Image {
    pub(crate) fn usual_for(game: Game) -> Self {
        if game >= Game::Dom6 {
            Self::D6m
        } else {
            Self::Tga
        }
    }

    pub(super) fn extension(self) -> &'static str {
        match self {
            Self::D6m => "d6m",
            Self::Tga => "tga",
        }
    }
}

/// A world with the names that its provinces had before any script renamed them.
pub(super) struct NamedWorld {
    world: World,
    names: Vec<Option<String>>,
}

pub(crate) struct Generator {
    context: Context,
    settings: WorldSettings,
    roster: Roster,
    image: Image,
}

impl Generator {
    /// The starts of `settings` are replaced by the roster's.
    pub(crate) fn new(
        context: Context,
        mut settings: WorldSettings,
        roster: Roster,
        image: Image,
    ) -> Result<Self, WorldError> {
        settings.starts = roster.0.iter().map(|player| player.start).collect();
        settings.climate = context.settings.fill.climate;
        settings.validate()?;
        Ok(Self {
            context,
            settings,
            roster,
            image,
        })
    }

    fn text<'a>(&self, name: &'a str, provinces: usize) -> WorldText<'a> {
        WorldText {
            game: self.settings.game,
            image: self.image,
            name,
            players: self.roster.0.len(),
            provinces,
        }
    }

    /// The pictures that the game needs, and the summer painting if it was made or asked for.
    fn pictures(
        &self,
        canvas: &Canvas,
        plane: &Plane,
        stem: &str,
        winter: bool,
        painting: bool,
    ) -> (Vec<OutputFile>, Option<Picture>) {
        let tga = |name: String, picture: &mut Picture| {
            // The white centres go in for the game, and come out again for the preview.
            let covered: Vec<_> = centres(plane)
                .into_iter()
                .map(|centre| (centre, picture.at(centre)))
                .collect();
            covered
                .iter()
                .for_each(|&(centre, _)| picture.set(centre, WHITE));
            let bytes = encode_tga(picture);
            covered
                .iter()
                .for_each(|&(centre, colour)| picture.set(centre, colour));
            OutputFile { name, bytes }
        };
        let name = format!("{stem}.{}", self.image.extension());
        match self.image {
            Image::D6m => {
                let relief = || OutputFile {
                    name,
                    bytes: encode_d6m(&canvas.relief()),
                };
                let (relief, summer) =
                    rayon::join(relief, || painting.then(|| canvas.paint(Season::Summer)));
                (vec![relief], summer)
            }
            Image::Tga if winter => {
                let [mut summer, mut winter] = canvas.paint_seasons();
                let files = rayon::join(
                    || tga(name, &mut summer),
                    || tga(format!("{stem}_winter.tga"), &mut winter),
                );
                (vec![files.0, files.1], Some(summer))
            }
            Image::Tga => {
                let mut summer = canvas.paint(Season::Summer);
                (vec![tga(name, &mut summer)], Some(summer))
            }
        }
    }
}

fn centres(plane: &Plane) -> Vec<Pixel> {
    plane
        .provinces
        .iter()
        .map(|province| province.centre)
        .collect()
}

impl Maker for Generator {
    fn context(&self) -> &Context {
        &self.context
    }

    fn recipe(&self) -> String {
        let WorldSettings {
            provinces_per_player,
            wrap,
            sea_percent,
            thrones,
            ring,
            caves,
            size,
            ..
        } = self.settings;
        let mut flags = vec!["generate".to_owned()];
        flags.extend(self.roster.flags());
        flags.push(format!(
            "--provinces-per-player {provinces_per_player} --wrap {} --ring {ring}",
            word(wrap)
        ));
        flags.push(format!("--image {}", word(self.image)));
        flags.extend(sea_percent.map(|percent| format!("--sea {percent}")));
        flags.extend(thrones.map(|count| format!("--thrones {count}")));
        flags.extend(size.map(|size| format!("--size {}x{}", size.width, size.height)));
        flags.extend(caves.then(|| "--caves".into()));
        self.context.recipe(flags)
    }

    fn draft(&self, seed: Seed) -> anyhow::Result<Draft> {
        let world = world::generate(&self.settings, seed.child("world"))?;
        let text = self.text("world", 0);
        let outline = |(index, plane)| {
            MapFile::read("the new world", text.outline(index, plane).into_bytes())
        };
        let mut map = Map::read(
            &world
                .planes
                .iter()
                .enumerate()
                .map(outline)
                .collect::<Vec<_>>(),
            self.settings.game,
        )?;
        let mut claims = Claims::default();
        let lists = &self.context.library.resources.lists;
        let names = place_names(
            &map,
            lists,
            self.settings.climate,
            &mut claims,
            seed.child("names"),
        );
        map.provinces
            .iter_mut()
            .zip(&names)
            .for_each(|(province, name)| province.name.clone_from(name));
        let seat = |(player, start): (&_, &world::Start)| Seat {
            player: Clone::clone(player),
            province: ProvinceNumber::from_index(
                map.planes[start.plane].offset as usize + start.province.0,
            ),
        };
        let seats = self.roster.0.iter().zip(&world.starts).map(seat).collect();
        let filled = FilledMap::new(
            map,
            seats,
            claims,
            &self.context,
            &Targets::for_world(&self.settings),
            seed,
        );
        Ok(Draft {
            seed,
            filled,
            world: Some(NamedWorld { world, names }),
        })
    }

    fn finish(&self, draft: &Draft, name: &MapName, backdrops: bool) -> Product {
        let NamedWorld { world, names } = draft
            .world
            .as_ref()
            .expect("a generator's draft has a world");
        let map = &draft.filled.map;
        let text = self.text(name.as_str(), map.playable().count());
        let (mut files, mut planes, mut painted) = (Vec::new(), Vec::new(), Vec::new());
        for (index, plane) in world.planes.iter().enumerate() {
            let canvas = Canvas::new(plane, draft.seed.child("paint").nth(index as u64));
            let stem = plane_stem(name.as_str(), index);
            let (pictures, summer) =
                self.pictures(&canvas, plane, &stem, text.has_winter(plane), backdrops);
            files.extend(pictures);
            let mut contents = text.outline(index, plane) + &name_lines(map, index, names);
            if index == 0 {
                let unseated = Map {
                    starts: Vec::new(),
                    ..map.clone()
                };
                contents = contents
                    + "\n-- Starts\n"
                    + &start_lines(&draft.filled.seats, &unseated, false);
            }
            if self.settings.game.has_areas() && self.image == Image::Tga {
                contents += &area_lines(canvas.owners());
            }
            planes.push(MapFile::read(stem, contents.into_bytes()));
            let backdrop =
                |summer| Backdrop::painted(summer, canvas.owners().clone(), &centres(plane));
            painted.extend(summer.filter(|_| backdrops).map(backdrop));
        }
        files.extend(stamped(
            &planes,
            draft,
            name,
            &self.context,
            &self.recipe(),
            "",
        ));
        Product {
            files,
            backdrops: backdrops.then_some(painted),
        }
    }
}
