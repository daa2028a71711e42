//! One way of making maps, for any number of seeds.

use std::sync::Arc;

use super::{MapDraft, UserFiles, warnings};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::document::MapName;
use crate::game::Game;
use crate::options::Options;
use crate::session::{Collector, Origin, Request, Session};

/// Makes maps from one set of options and files.
pub struct MapMaker {
    session: Arc<Session>,
    request: Request,
    warnings: Vec<String>,
}

impl MapMaker {
    /// Generates worlds, as `semirandom generate` does.
    pub fn generating(options: &Options, files: &UserFiles) -> Result<Self, Error> {
        Self::new(Origin::Generate, options, files)
    }

    /// Fills a map, as `semirandom apply` does. `file` names its main `.map` among the [map files](UserFiles::add_map_file).
    ///
    /// Each draft then has the map's pictures and saved world too, as far as they were added.
    pub fn applying_to(file: &str, options: &Options, files: &UserFiles) -> Result<Self, Error> {
        Self::new(Origin::Fill(file.into()), options, files)
    }

    /// Fills a map's text alone. `planes` holds the bytes of its `.map` file, then of each further plane.
    pub fn applying(planes: &[&[u8]], options: &Options, files: &UserFiles) -> Result<Self, Error> {
        if planes.is_empty() {
            return Err(Error::new(
                ErrorKind::Map,
                message!("no-map", "no map was given"),
            ));
        }
        let (name, mut files) = (MapName::existing("Map".into()), files.clone());
        for (plane, bytes) in planes.iter().enumerate() {
            files.add_map_file(&name.plane_file(plane), bytes);
        }
        Self::applying_to(&name.plane_file(0), options, &files)
    }

    /// Generates worlds for 2 to 40 players, with the bundled library and the default options.
    pub fn worlds(game: Game, players: usize) -> Result<Self, Error> {
        let mut options = Options::default();
        options
            .set("game", game.number())?
            .set("players", players)?;
        Self::generating(&options, &UserFiles::default())
    }

    /// Fills a map, with the bundled library and the default options.
    pub fn filling(game: Game, planes: &[&[u8]]) -> Result<Self, Error> {
        Self::applying(
            planes,
            Options::default().set("game", game.number())?,
            &UserFiles::default(),
        )
    }

    fn new(origin: Origin, options: &Options, files: &UserFiles) -> Result<Self, Error> {
        let (session, request) = files.session(origin, options);
        let collector = Collector::default();
        session.batch(&request, &collector)?;
        Ok(Self {
            session,
            request,
            warnings: warnings(collector),
        })
    }

    /// What is doubtful in the user's files, each as `file:line: cause; remedy`.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Decides and measures one map. This is quick, as nothing is painted yet.
    pub fn draft(&self, seed: Seed) -> Result<MapDraft<'_>, Error> {
        self.draft_until(seed, &Stop::default())
    }

    /// Does as [`Self::draft`], unless another thread requests the `stop`. That ends the draft's later edits too.
    pub fn draft_until(&self, seed: Seed, stop: &Stop) -> Result<MapDraft<'_>, Error> {
        let request = Request {
            seed,
            ..self.request.clone()
        };
        MapDraft::new(self.session.clone(), request, stop.clone())
    }
}
