//! The work that the page keeps and sends with each question, and the request that it stands for.

use std::path::PathBuf;

use serde::Deserialize;

use super::settings::FormSettings;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::rng::Seed;
use crate::disk::home;
use crate::edit::Change;
use crate::session::{Origin, Purpose, Request};

/// What one of the page's forms asks for.
#[derive(Deserialize)]
pub(super) struct Job {
    /// The map to fill; `None` for a new world.
    pub map: Option<PathBuf>,
    pub settings: FormSettings,
}

#[derive(Deserialize)]
pub(super) struct ChosenMap {
    pub job: Job,
    /// `None` takes the job's map as it is.
    pub seed: Option<Seed>,
}

#[derive(Deserialize)]
pub(super) struct KeptEdit {
    flag: String,
    value: String,
}

#[derive(Deserialize)]
pub(super) struct Work {
    pub origin: ChosenMap,
    pub edits: Vec<KeptEdit>,
}

impl Job {
    pub(super) fn request(&self) -> Result<Request, Error> {
        let map = self.map.clone().map(home::expanded).transpose()?;
        let origin = map.map_or(Origin::Generate, Origin::Fill);
        Ok(Request::new(self.settings.read()?, origin, Purpose::View))
    }
}

impl Work {
    pub(super) fn request(&self) -> Result<Request, Error> {
        let mut request = self.origin.job.request()?;
        match (self.origin.seed, &request.origin) {
            (Some(seed), _) => request.seed = seed,
            (None, Origin::Fill(map)) => request.origin = Origin::Open(map.clone()),
            (None, _) => {
                let cause = message!(
                    "no-map",
                    "no map is chosen; make a world, or choose a map of your own"
                );
                return Err(Error::new(ErrorKind::Map, cause));
            }
        }
        let changes = self
            .edits
            .iter()
            .map(|it| Change::named(&it.flag, &it.value));
        request.changes = Some(changes.collect::<Result<_, _>>()?);
        Ok(request)
    }
}
