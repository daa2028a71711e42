//! Maps to choose from, each drafted and drawn small as `--index-only` does.

use serde::{Deserialize, Serialize};

use super::job::{AnyMaker, Job};
use super::workshop::Workshop;
use crate::base::rng::Seed;
use crate::cli::args::seed_or_fresh;
use crate::cli::console;
use crate::cli::disclosure::Disclosure;
use crate::cli::index_only::Offers;
use crate::report::character::{self, Character, Remark};

/// A world that is quick to make, and has nothing drawn on it.
const SAMPLE: [&str; 5] = [
    "--players=5",
    "--percent=0",
    "--quests=0",
    "--thrones=0",
    "--no-bundled",
];
const SAMPLE_SEED: Seed = Seed(3);

#[derive(Deserialize)]
pub(super) struct Wish {
    job: Job,
    /// `None` for a fresh one.
    seed: Option<u64>,
    disclosure: Disclosure,
}

#[derive(Serialize)]
pub(super) struct Candidate {
    seed: Seed,
    /// A data URL.
    picture: String,
    fair: bool,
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

pub(super) fn make(workshop: &Workshop, wish: Wish) -> anyhow::Result<Candidate> {
    let words = batch_words(&wish.job, wish.disclosure, &[]);
    workshop
        .maker(&wish.job, &words)?
        .with_delivery(&words, |delivery| {
            let draft = delivery.maker.draft(seed_or_fresh(wish.seed))?;
            let summary = delivery.summary(&draft);
            delivery.maker.warnings().iter().for_each(console::warn);
            Ok(Candidate {
                seed: draft.seed,
                picture: Offers::new(delivery).thumbnail(&draft),
                fair: summary.fair,
                verdict: summary.verdict,
                unfairness: draft.filled.fairness.unfairness(),
                character: Character::of(&draft),
            })
        })
}

/// A picture of a shape or a biome, as a data URL.
pub(super) fn sample(_: &Workshop, job: Job) -> anyhow::Result<String> {
    let words = batch_words(&job, Disclosure::NoStarts, &SAMPLE);
    AnyMaker::new(&words)?.with_delivery(&words, |delivery| {
        Ok(Offers::new(delivery).thumbnail(&delivery.maker.draft(SAMPLE_SEED)?))
    })
}

pub(super) fn remarks(_: &Workshop, batch: Vec<Character>) -> anyhow::Result<Vec<Vec<Remark>>> {
    Ok(character::remarks(&Vec::from_iter(&batch)))
}
