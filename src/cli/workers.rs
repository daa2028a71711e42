//! Runs many seeds on all cores, and shows how far it has come.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Mutex, mpsc};

use indicatif::{ProgressBar, ProgressStyle};

use crate::base::rng::Seed;

pub(super) fn how_many(seeds: &RangeInclusive<u64>) -> u64 {
    (seeds.end() - seeds.start()).saturating_add(1)
}

/// Runs `work` on every core and hands the results to `take` in the order of `seeds`. The first error stops it.
///
/// The workers are plain threads: in the pool, one that waited on its painting would start further maps meanwhile.
pub(super) fn in_order<T: Send>(
    seeds: impl Iterator<Item = Seed> + Send,
    work: impl Fn(Seed) -> anyhow::Result<T> + Sync,
    mut take: impl FnMut(T) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let workers = rayon::current_num_threads()
        .min(seeds.size_hint().1.unwrap_or(usize::MAX))
        .max(1);
    let queue = Mutex::new(seeds.enumerate());
    let next = || queue.lock().ok()?.next();
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(workers);
        let (next, work) = (&next, &work);
        let start = |sender: mpsc::SyncSender<_>| {
            let worker = move || {
                while next().is_some_and(|(place, seed)| sender.send((place, work(seed))).is_ok()) {
                }
            };
            std::thread::Builder::new().spawn_scoped(scope, worker).ok()
        };
        let started = vec![sender; workers].into_iter().map_while(start).count();
        anyhow::ensure!(
            started > 0,
            "no thread could be started; lower --jobs, or allow more memory"
        );
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (place, result) in results {
            early.insert(place, result);
            while let Some(result) = early.remove(&due) {
                take(result?)?;
                due += 1;
            }
        }
        Ok(())
    })
}

/// It shows only on a terminal.
pub(super) fn progress(total: u64, verb: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:40}] {pos}/{len}, {eta} left")
        .expect("a valid template");
    ProgressBar::new(total)
        .with_style(style.progress_chars("=> "))
        .with_message(verb)
}
