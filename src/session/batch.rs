//! Answers one request for many seeds, on all cores, in memory that does not grow with their number.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use super::listener::{Listener, Progress};
use super::making::PreparedMaker;
use super::reply::Reply;
use super::request::{Purpose, Request};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{message, text};
use crate::base::rng::Seed;
use crate::make::{Draft, Maker};
use crate::paint::draw_ahead;

pub(crate) struct Batch<'a> {
    prepared: Arc<PreparedMaker>,
    request: &'a Request,
    listener: &'a dyn Listener,
    passed_over: Mutex<Option<PassedOver>>,
}

/// The seeds that have no room for what the host asks.
struct PassedOver {
    count: u64,
    /// The lowest such seed, so that the message does not depend on the threads.
    seed: Seed,
    cause: Error,
}

impl<'a> Batch<'a> {
    pub(super) fn new(
        prepared: Arc<PreparedMaker>,
        request: &'a Request,
        listener: &'a dyn Listener,
    ) -> Self {
        Self {
            prepared,
            request,
            listener,
            passed_over: Mutex::default(),
        }
    }

    pub(crate) fn maker(&self) -> &dyn Maker {
        &*self.prepared.maker
    }

    /// Tells the warnings that hold for every seed.
    pub(crate) fn warn(&self) {
        for warning in self.maker().warnings() {
            self.listener.warn(warning.clone());
        }
    }

    pub(crate) fn inputs(&self) -> &[PathBuf] {
        &self.prepared.inputs.paths
    }

    pub(crate) fn answer(&self, seed: Seed) -> Result<Reply, Error> {
        let (stop, output) = (&self.listener.stop(), &self.request.output);
        if output.purpose == Purpose::Save
            && !output.no_preview
            && self.request.origin.map().is_none()
        {
            draw_ahead(&self.request.settings.options);
        }
        Ok(self.reply(match output.purpose {
            Purpose::Save => self.maker().draft_to_finish(seed, stop)?,
            _ => self.maker().draft(seed, stop)?,
        }))
    }

    pub(crate) fn reply(&self, draft: Draft) -> Reply {
        Reply::made(
            self.prepared.clone(),
            self.request.name_for(draft.seed),
            draft,
        )
    }

    /// Gives `None` for a seed that does not suit, and counts it.
    pub(crate) fn draft(&self, seed: Seed) -> Result<Option<Draft>, Error> {
        let cause = match self.maker().draft(seed, &self.listener.stop()) {
            Err(cause) if cause.kind() == ErrorKind::NoRoom => cause,
            other => return other.map(Some),
        };
        let mut passed = self
            .passed_over
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let count = 1 + passed.as_ref().map_or(0, |it| it.count);
        *passed = Some(match passed.take() {
            Some(lower) if lower.seed < seed => PassedOver { count, ..lower },
            _ => PassedOver { count, seed, cause },
        });
        Ok(None)
    }

    /// Warns of the seeds that did not suit. If they are all of the `total`, that is an error.
    pub(crate) fn end(&self, total: u64) -> Result<(), Error> {
        let mut passed = self
            .passed_over
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        match passed.take() {
            None => {}
            Some(PassedOver { cause, .. }) if total == 1 => return Err(cause),
            Some(PassedOver { count, seed, cause }) if count == total => {
                return Err(cause.within(|cause| {
                    text!(
                        "none of the {total} seeds suits; seed {seed}: {cause}",
                        total,
                        seed,
                        cause
                    )
                }));
            }
            Some(PassedOver { count, seed, cause }) => self.listener.warn(message!(
                "seeds-passed-over",
                "passed over {count} of {total} seeds, such as seed {seed}: {cause}",
                count,
                total,
                seed,
                cause = *cause.message
            )),
        }
        Ok(())
    }

    /// Ranks the seeds without painting, and gives the `best` of them, the fairest first.
    pub(crate) fn fairest(
        &self,
        seeds: RangeInclusive<u64>,
        best: usize,
    ) -> Result<Vec<Seed>, Error> {
        let mut ranks = BTreeSet::new();
        let rank = |draft: Draft| Ok((draft.fairness.rank(), draft.seed));
        self.each("Ranking", seeds.map(Seed), rank, |rank| {
            ranks.insert(rank);
            if ranks.len() > best {
                ranks.pop_last();
            }
            Ok::<_, Error>(())
        })?;
        Ok(ranks.into_iter().map(|(_, seed)| seed).collect())
    }

    /// Drafts the seeds that suit, does `work` on each, and hands the results to `take` in order. The first error ends it.
    ///
    /// The workers are plain threads: in the pool, one that waited on its painting would start further maps meanwhile.
    pub(crate) fn each<T: Send, E: From<Error>>(
        &self,
        verb: &'static str,
        seeds: impl Iterator<Item = Seed> + Send,
        work: impl Fn(Draft) -> Result<T, Error> + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let most = seeds.size_hint().1.unwrap_or(usize::MAX);
        let workers = rayon::current_num_threads().min(most).max(1);
        let queue = Mutex::new(seeds.enumerate());
        let next = || {
            let (place, seed) = queue.lock().ok()?.next()?;
            Some((
                place,
                self.draft(seed).and_then(|it| it.map(&work).transpose()),
            ))
        };
        self.listener.progress(Progress::Begun {
            verb,
            total: most as u64,
        });
        let outcome = std::thread::scope(|scope| {
            let (sender, results) = mpsc::sync_channel(workers);
            let start = |sender: mpsc::SyncSender<_>| {
                let worker = move || while next().is_some_and(|it| sender.send(it).is_ok()) {};
                std::thread::Builder::new().spawn_scoped(scope, worker).ok()
            };
            if vec![sender; workers].into_iter().map_while(start).count() == 0 {
                let cause = message!(
                    "no-threads",
                    "no thread could be started; lower {option:jobs}, or allow more memory"
                );
                return Err(Error::new(ErrorKind::File, cause).into());
            }
            let (mut early, mut due) = (BTreeMap::new(), 0);
            for (place, result) in results {
                early.insert(place, result);
                while let Some(result) = early.remove(&due) {
                    self.listener.progress(Progress::SeedDone);
                    result?.map(&mut take).transpose()?;
                    due += 1;
                }
            }
            Ok(())
        });
        self.listener.progress(Progress::Ended);
        outcome
    }
}
