//! Maps to choose from, each drafted and drawn small.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::state::Backend;
use super::wording::{remedy, sentence};
use super::work::Job;
use crate::base::error::Error;
use crate::base::rng::Seed;
use crate::base::words::capitalised;
use crate::disk::Disk;
use crate::report::Disclosure;
use crate::report::character::{self, MapTraits, Remark};
use crate::session::{Files, Reply, Request, Session};

/// A world that is quick to make, and has nothing drawn on it.
const SAMPLE: [(&str, &str); 5] = [
    ("players", "5"),
    ("percent", "0"),
    ("quests", "0"),
    ("thrones", "0"),
    ("no-bundled", "true"),
];
const SAMPLE_SEED: Seed = Seed(3);

#[derive(Serialize, Deserialize)]
pub(super) struct CandidateRequest {
    job: Job,
    seed: Seed,
    #[serde(skip_serializing)]
    disclosure: Disclosure,
}

#[derive(Serialize)]
struct CandidateMap {
    seed: Seed,
    /// A data URL.
    picture: String,
    fair: bool,
    /// A map that misses no target may still not be known to be fair.
    misses: usize,
    /// Why it is or is not fair.
    reason: String,
    remedy: Option<String>,
    /// Only the order of these numbers means anything.
    unfairness: f64,
    character: MapTraits,
    /// What two maps are compared by.
    facts: Vec<Fact>,
}

#[derive(Serialize)]
struct Fact {
    meaning: String,
    value: String,
    is_missed: bool,
}

/// Answers with a `CandidateMap`. A seed that does not suit is a fault, of which the page is told that it is the seed's.
pub(super) fn make(backend: Backend, asked: CandidateRequest) -> Result<Value, Error> {
    let mut request = asked.job.request(backend)?;
    request.seed = asked.seed;
    // No snapshot holds the map that is filled.
    let map = request.origin.map().and_then(|it| Disk.facts(it));
    let key = format!("{} {:?}", json!(asked), map.map(|it| it.revision));
    let card = backend.state.cards.get_or_make_unlocked(key, || {
        let reply = backend.answer(&request)?;
        // The host may hide or show the starts at any time, and a search can take long.
        let card = |disclosure| CandidateMap::of(&request, &reply, disclosure);
        let both = rayon::join(|| card(Disclosure::Starts), || card(Disclosure::NoStarts));
        Ok(json!(both))
    })?;
    Ok(card[usize::from(asked.disclosure.starts().is_hidden())].clone())
}

impl CandidateMap {
    fn of(request: &Request, reply: &Reply, disclosure: Disclosure) -> Self {
        let (fairness, view) = (&reply.fairness, disclosure.starts());
        let character = reply.draft().map(MapTraits::of).unwrap_or_default();
        let figures = view.reveal(fairness.figures.rows()).into_iter().flatten();
        let figures = figures.map(|(figure, value)| Fact {
            meaning: figure.meaning().into(),
            value,
            is_missed: fairness.misses(figure),
        });
        let features = character.described().map(|(name, value)| Fact {
            meaning: capitalised(name),
            value,
            is_missed: false,
        });
        Self {
            seed: request.seed,
            picture: reply.thumbnail_url(disclosure),
            fair: fairness.is_fair(),
            misses: fairness.missed.len(),
            reason: sentence(fairness.reason(&reply.document.map, &reply.context.tables, view)),
            remedy: remedy(request, reply),
            unfairness: fairness.unfairness(),
            facts: features.chain(figures).collect(),
            character,
        }
    }
}

/// Gives a picture of a shape or a biome, as a data URL.
pub(super) fn sample(backend: Backend, job: Job) -> Result<String, Error> {
    let mut request = job.request(backend)?;
    for (name, value) in SAMPLE {
        request.settings.options.set(name, value)?;
    }
    request.seed = SAMPLE_SEED;
    // The samples must not push the user's own settings out of the session's cache.
    let reply = Session::new(Disk).answer(&request, backend.listener)?;
    Ok(reply.thumbnail_url(Disclosure::NoStarts))
}

pub(super) fn remarks(_: Backend, batch: Vec<MapTraits>) -> Result<Vec<Vec<Remark>>, Error> {
    Ok(character::remarks(&Vec::from_iter(&batch)))
}
