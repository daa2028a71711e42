//! Maps to choose from, each drafted and drawn small.

use serde::{Deserialize, Serialize};

use super::state::Backend;
use super::wording::sentence;
use super::work::Job;
use crate::base::error::Error;
use crate::base::rng::Seed;
use crate::report::Disclosure;
use crate::report::character::{self, MapTraits, Remark};
use crate::session::{Session, seed_or_fresh};

/// A world that is quick to make, and has nothing drawn on it.
const SAMPLE: [(&str, &str); 5] = [
    ("players", "5"),
    ("percent", "0"),
    ("quests", "0"),
    ("thrones", "0"),
    ("no-bundled", "true"),
];
const SAMPLE_SEED: Seed = Seed(3);
/// How many seeds are tried for the first candidate.
const TRIES: u64 = 24;

#[derive(Deserialize)]
pub(super) struct CandidateRequest {
    job: Job,
    /// `None` for a fresh one.
    seed: Option<u64>,
    /// Whether the page has other candidates, and can do without this one if its seed does not suit.
    #[serde(default)]
    is_optional: bool,
    disclosure: Disclosure,
}

#[derive(Serialize)]
pub(super) struct CandidateMap {
    seed: Seed,
    /// A data URL.
    picture: String,
    fair: bool,
    /// A map that misses no target may still not be known to be fair.
    misses: usize,
    verdict: String,
    /// Only the order of these numbers means anything.
    unfairness: f64,
    character: MapTraits,
}

pub(super) fn make(
    backend: Backend,
    asked: CandidateRequest,
) -> Result<Option<CandidateMap>, Error> {
    let request = asked.job.request()?;
    let batch = backend.state.session.batch(&request, backend.listener)?;
    let (Seed(first), mut draft, mut tried) = (seed_or_fresh(asked.seed), None, 0);
    while draft.is_none() && tried < if asked.is_optional { 1 } else { TRIES } {
        draft = batch.draft(Seed(first.wrapping_add(tried)))?;
        tried += 1;
    }
    if !asked.is_optional {
        batch.end(tried)?;
    }
    Ok(draft.map(|draft| {
        batch.warn();
        let (character, reply) = (MapTraits::of(&draft), batch.reply(draft));
        let summary = reply.summary(asked.disclosure.without_spoilers());
        CandidateMap {
            seed: summary.seed,
            picture: reply.thumbnail_url(asked.disclosure),
            fair: summary.fair,
            misses: summary.missed.len(),
            verdict: sentence(summary.verdict),
            unfairness: reply.fairness.unfairness(),
            character,
        }
    }))
}

/// Gives a picture of a shape or a biome, as a data URL.
pub(super) fn sample(backend: Backend, job: Job) -> Result<String, Error> {
    let mut request = job.request()?;
    for (name, value) in SAMPLE {
        request.settings.options.set(name, value)?;
    }
    request.seed = SAMPLE_SEED;
    // The samples must not push the user's own settings out of the session's cache.
    let reply = Session::new(crate::disk::Disk).answer(&request, backend.listener)?;
    Ok(reply.thumbnail_url(Disclosure::NoStarts))
}

pub(super) fn remarks(_: Backend, batch: Vec<MapTraits>) -> Result<Vec<Vec<Remark>>, Error> {
    Ok(character::remarks(&Vec::from_iter(&batch)))
}
