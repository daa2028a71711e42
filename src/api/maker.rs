//! One way of making maps, for any number of seeds.

use super::{MapDraft, UserFiles};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::rng::Seed;
use crate::document::Document;
use crate::game::Game;
use crate::make::{Applier, BaseMap, Generator, Maker, game_of};
use crate::mapfile::MapFile;
use crate::options::Options;

/// Makes maps from one set of options and files.
pub struct MapMaker {
    maker: Box<dyn Maker + Send>,
    warnings: Vec<String>,
}

impl MapMaker {
    /// Generates worlds, as `semirandom generate` does.
    pub fn generating(options: &Options, files: &UserFiles) -> Result<Self, Error> {
        let (context, warnings) = files.context(options, options.game.unwrap_or_default())?;
        Ok(Self {
            maker: Box::new(Generator::new(context)?),
            warnings,
        })
    }

    /// Fills a map, as `semirandom apply` does. `planes` holds the bytes of its `.map` file, then of each further plane.
    pub fn applying(planes: &[&[u8]], options: &Options, files: &UserFiles) -> Result<Self, Error> {
        if planes.is_empty() {
            return Err(Error::new(
                ErrorKind::Map,
                message!("no-map", "no map was given"),
            ));
        }
        let read = |(bytes, number): (&&[u8], u32)| {
            MapFile::read(format!("plane {number}"), bytes.to_vec())
        };
        let planes: Vec<_> = planes.iter().zip(1..).map(read).collect();
        let (game, doubt) = game_of(&planes, options.game).map_err(Error::of_map)?;
        let base =
            BaseMap::read(Document::new(planes, game), &[], options).map_err(Error::of_map)?;
        let (context, mut warnings) = files.context(options, game)?;
        warnings.extend(doubt.map(|it| it.with_flags()));
        Ok(Self {
            maker: Box::new(Applier::new(base, context)?),
            warnings,
        })
    }

    /// Generates worlds for 2 to 40 players, with the bundled library and the default options.
    pub fn worlds(game: Game, players: usize) -> Result<Self, Error> {
        let players = Some(players.try_into().unwrap_or(u32::MAX));
        Self::generating(
            &Options {
                game: Some(game),
                players,
                ..Options::default()
            },
            &UserFiles::default(),
        )
    }

    /// Fills a map, with the bundled library and the default options.
    pub fn filling(game: Game, planes: &[&[u8]]) -> Result<Self, Error> {
        Self::applying(
            planes,
            &Options {
                game: Some(game),
                ..Options::default()
            },
            &UserFiles::default(),
        )
    }

    /// What is doubtful in the user's files, each as `file:line: cause; remedy`.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Decides and measures one map. This is quick, as nothing is painted yet.
    pub fn draft(&self, seed: Seed) -> Result<MapDraft<'_>, Error> {
        Ok(MapDraft {
            maker: &*self.maker,
            draft: self.maker.draft(seed, &Default::default())?,
        })
    }
}
