//! Maps to choose from, each drafted and drawn small as `--index-only` does.

use serde::{Deserialize, Serialize};

use super::job::{AnyMaker, Job};
use super::workshop::Workshop;
use crate::base::rng::Seed;
use crate::cli::args::seed_or_fresh;
use crate::cli::console;
use crate::cli::disclosure::Disclosure;
use crate::cli::index_only::Offers;
use crate::cli::passed_over::PassedOver;
use crate::make::{Draft, Maker};
use crate::report::character::{self, Character, Remark};

/// A world that is quick to make, and has nothing drawn on it.
const SAMPLE: [&str; 5] = [
    "--players=5",
    "--percent=0",
    "--quests=0",
    "--thrones=0",
    "--no-bundled",
];
/// How many seeds are tried for the first candidate.
const TRIES: u64 = 24;
const SAMPLE_SEED: Seed = Seed(3);

#[derive(Deserialize)]
pub(super) struct Wish {
    job: Job,
    /// `None` for a fresh one.
    seed: Option<u64>,
    /// Whether the page has other candidates, and can do without this one if its seed does not suit.
    #[serde(default)]
    is_optional: bool,
    disclosure: Disclosure,
}

#[derive(Serialize)]
pub(super) struct Candidate {
    seed: Seed,
    /// A data URL.
    picture: String,
    fair: bool,
    /// A map that misses no target may still not be known to be fair.
    misses: usize,
    verdict: String,
    /// Only its order means anything.
    unfairness: f64,
    character: Character,
}

fn batch_words(job: &Job, disclosure: Disclosure, more: &[&str]) -> Vec<String> {
    let flags = ["--count=1", "--index-only"]
        .into_iter()
        .chain(disclosure.flag());
    job.words(flags.chain(more.iter().copied()).map(Into::into).collect())
}

pub(super) fn make(workshop: &Workshop, wish: Wish) -> anyhow::Result<Option<Candidate>> {
    let words = batch_words(&wish.job, wish.disclosure, &[]);
    workshop
        .maker(&wish.job, &words)?
        .with_delivery(&words, |delivery| {
            let Some(draft) = first_suited(delivery.maker, &wish)? else {
                return Ok(None);
            };
            let summary = delivery.summary(&draft);
            delivery.maker.warnings().iter().for_each(console::warn_of);
            Ok(Some(Candidate {
                seed: draft.seed,
                picture: Offers::new(delivery).thumbnail(&draft),
                fair: summary.fair,
                misses: summary.missed.len(),
                verdict: summary.verdict.with_flags(),
                unfairness: draft.fairness.unfairness(),
                character: Character::of(&draft),
            }))
        })
}

fn first_suited(maker: &dyn Maker, wish: &Wish) -> anyhow::Result<Option<Draft>> {
    let (Seed(first), passed) = (seed_or_fresh(wish.seed), PassedOver::default());
    if wish.is_optional {
        return passed.draft(maker, Seed(first));
    }
    let (mut draft, mut tried) = (None, 0);
    while draft.is_none() && tried < TRIES {
        draft = passed.draft(maker, Seed(first.wrapping_add(tried)))?;
        tried += 1;
    }
    passed.tell(tried).map(|()| draft)
}

/// A picture of a shape or a biome, as a data URL.
pub(super) fn sample(_: &Workshop, job: Job) -> anyhow::Result<String> {
    let words = batch_words(&job, Disclosure::NoStarts, &SAMPLE);
    AnyMaker::new(&words)?.with_delivery(&words, |delivery| {
        Ok(Offers::new(delivery)
            .thumbnail(&delivery.maker.draft(SAMPLE_SEED, &Default::default())?))
    })
}

pub(super) fn remarks(_: &Workshop, batch: Vec<Character>) -> anyhow::Result<Vec<Vec<Remark>>> {
    Ok(character::remarks(&Vec::from_iter(&batch)))
}
