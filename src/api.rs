//! Maps in memory, for programs that would rather not run the command line.

use crate::base::rng::Seed;
use crate::game::{Game, Tables};
use crate::library::Library;
use crate::map::Figures;
use crate::mapfile::MapFile;
use crate::pipeline::{
    Applier, BaseMap, Context, Draft, Generator, Image, Maker, MapName, OutputFile, StartPolicy,
    WorkshopSettings,
};
use crate::populate::RosterRequest;
use crate::preview::Preview;
use crate::world::WorldSettings;

/// Why a map could not be made. It displays as the command line would say it.
#[derive(Debug, thiserror::Error)]
#[error("{0:#}")]
pub struct Error(anyhow::Error);

fn error(cause: impl Into<anyhow::Error>) -> Error {
    Error(cause.into())
}

/// Makes maps with the bundled library and the default settings. For any other setting, use [`run`](crate::run).
pub struct MapMaker(Box<dyn Maker + Send>);

impl MapMaker {
    /// Generates worlds for 2 to 32 players.
    pub fn worlds(game: Game, players: usize) -> Result<Self, Error> {
        let context = context(game);
        let roster = RosterRequest::default()
            .resolve(&context.tables, players)
            .map_err(error)?;
        let generator = Generator::new(
            context,
            WorldSettings::new(game, players),
            roster,
            Image::usual_for(game),
        );
        Ok(Self(Box::new(generator.map_err(error)?)))
    }

    /// Fills a map. `planes` holds the bytes of its `.map` file, then of each further plane.
    pub fn filling(game: Game, planes: &[&[u8]]) -> Result<Self, Error> {
        if planes.is_empty() {
            return Err(error(anyhow::anyhow!("no map was given")));
        }
        let read = |(bytes, number): (&&[u8], u32)| {
            MapFile::read(format!("plane {number}"), bytes.to_vec())
        };
        let planes = planes.iter().zip(1..).map(read).collect();
        let base = BaseMap::read(planes, game).map_err(error)?;
        let applier = Applier::new(
            base,
            context(game),
            &RosterRequest::default(),
            StartPolicy::Keep,
        );
        Ok(Self(Box::new(applier.map_err(error)?)))
    }

    /// Decides and measures one map. This is quick, as nothing is painted yet.
    pub fn draft(&self, seed: Seed) -> Result<MapDraft<'_>, Error> {
        Ok(MapDraft {
            maker: &*self.0,
            draft: self.0.draft(seed).map_err(error)?,
        })
    }
}

fn context(game: Game) -> Context {
    Context::new(
        Library::load(&[], true),
        Tables::built_in(game),
        WorkshopSettings::default(),
    )
}

/// One map, ready to be judged or turned into files.
pub struct MapDraft<'a> {
    maker: &'a dyn Maker,
    draft: Draft,
}

impl MapDraft<'_> {
    /// How fair it is.
    pub fn figures(&self) -> &Figures {
        &self.draft.filled.fairness.figures
    }

    /// Whether it meets every target.
    pub fn is_fair(&self) -> bool {
        self.draft.filled.is_fair()
    }

    /// The files for the game, with the main `.map` last. `name` may hold letters, digits and `_`.
    pub fn files(&self, name: &str) -> Result<Vec<OutputFile>, Error> {
        Ok(self
            .maker
            .finish(&self.draft, &MapName::new(name).map_err(error)?, false)
            .files)
    }

    /// A PNG with the starts, thrones, names and a legend.
    pub fn preview(&self, title: &str) -> Vec<u8> {
        let planes = self
            .maker
            .finish(&self.draft, &MapName::world(self.draft.seed), true)
            .backdrops
            .unwrap_or_default();
        let filled = &self.draft.filled;
        Preview {
            title,
            map: &filled.map,
            fairness: &filled.fairness,
            planes,
            spoilers: None,
        }
        .png()
    }
}
