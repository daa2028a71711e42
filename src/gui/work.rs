//! The work that the page keeps and sends with each question, and the request that it stands for.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::settings::FormSettings;
use super::state::Backend;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::rng::Seed;
use crate::disk::home;
use crate::disk::window_files::SnapshotId;
use crate::edit::Change;
use crate::game::{Game, Tables};
use crate::report::Disclosure;
use crate::session::{LaterScripts, Origin, Purpose, Request, Settings, Snapshot};

/// All that decides a map but for its seed.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Job {
    /// The map to fill; `None` for a new world.
    pub map: Option<PathBuf>,
    pub settings: FormSettings,
    /// The files of the settings as they were when the job began. Without it they are read as they are now.
    pub snapshot: Option<SnapshotId>,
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
    /// The user's scripts when it was made, if they had changed since the job or an earlier edit.
    snapshot: Option<SnapshotId>,
}

#[derive(Deserialize)]
pub(super) struct Work {
    pub origin: ChosenMap,
    pub edits: Vec<KeptEdit>,
    pub disclosure: Disclosure,
}

impl Job {
    pub(super) fn request(&self, backend: Backend) -> Result<Request, Error> {
        let map = self.map.clone().map(home::expanded).transpose()?;
        let settings = Settings {
            snapshot: self.snapshot.and_then(|id| backend.snapshot(id)),
            ..self.settings.read()?
        };
        let origin = map.map_or(Origin::Generate, Origin::Fill);
        Ok(Request::new(settings, origin, Purpose::View))
    }

    /// A map or a mod that is not there is told of elsewhere, and must not stop the table of players.
    pub(super) fn tables(&self, backend: Backend) -> Result<Tables, Error> {
        let mut settings = self.settings.clone();
        settings.drop_missing_tables(backend.quiet().listener);
        let settings = settings.game_and_files()?;
        let game = self.game(backend).unwrap_or(settings.game());
        backend.quiet().reader().tables(&settings, game)
    }

    fn game(&self, backend: Backend) -> Result<Game, Error> {
        let settings = self.settings.game_and_files()?;
        match &self.map {
            Some(map) => {
                let planes = backend
                    .quiet()
                    .reader()
                    .planes(&home::whole(map)?, settings.options.game);
                Ok(planes.map_err(|it| it.of_option("map"))?.1)
            }
            None => Ok(settings.game()),
        }
    }
}

/// Ties a job to the user's files as they are now, so that no later change to them changes its maps.
pub(super) fn with_snapshot(backend: Backend, mut job: Job) -> Result<Job, Error> {
    job.settings.drop_missing_folders(backend.listener);
    let reader = backend.reader();
    let mut snapshot = reader.snapshot(&job.settings.read()?, job.game(backend)?)?;
    for older in reader.keep_newest(&mut snapshot.layers) {
        backend.listener.warn(older.message());
    }
    job.snapshot = Some(backend.keep(snapshot)?);
    Ok(job)
}

/// Gives a job the game's tables as they are now, and leaves it all its other files as they were.
pub(super) fn with_tables(backend: Backend, mut job: Job) -> Result<Job, Error> {
    let Some(old) = job.snapshot.and_then(|id| backend.snapshot(id)) else {
        return with_snapshot(backend, job);
    };
    let game_data = backend
        .reader()
        .game_data_sources(&job.settings.read()?, job.game(backend)?)?;
    job.snapshot = Some(backend.keep(Snapshot {
        game_data,
        ..Snapshot::clone(&old)
    })?);
    Ok(job)
}

impl Work {
    pub(super) fn request(&self, backend: Backend) -> Result<Request, Error> {
        let mut request = self.origin.job.request(backend)?;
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
        let later = |(from, edit): (usize, &KeptEdit)| {
            let snapshot = backend.snapshot(edit.snapshot?)?;
            Some(LaterScripts { from, snapshot })
        };
        request.output.disclosure = self.disclosure;
        request.later_scripts = self.edits.iter().enumerate().filter_map(later).collect();
        Ok(request)
    }
}
