//! Many seeds at once, on all cores, in memory that does not grow with their number.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::args::seed_or_fresh;
use super::delivery::{Delivery, Thumbnails};
use super::index_file::{MAX_INDEXED, write_index};
use super::index_only::Offers;
use super::output_args::Destination;
use super::passed_over::PassedOver;
use super::workers::{how_many, in_order, progress};
use super::write::{self, Existing};
use super::{console, install, wrong_call};
use crate::base::message::Message;
use crate::base::rng::{Seed, hash};
use crate::base::words::counted;
use crate::make::Draft;
use crate::report::character::Character;
use crate::report::gallery::{Entry, shown};
use crate::report::summary::Summary;

/// Another batch may be writing to the same folder, so only old temporary files are removed there.
const ABANDONED_AFTER: Duration = Duration::from_secs(30);
const MAX_WARNINGS: usize = 20;

/// Sorts the fairest first, and equals by seed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The bits of a positive float, which sort as the float does.
    unfairness: u64,
    seed: Seed,
}

impl Rank {
    fn of(draft: &Draft) -> Self {
        let unfairness = draft.fairness.unfairness().to_bits();
        Self {
            unfairness,
            seed: draft.seed,
        }
    }
}

pub(super) fn one_or_many(delivery: &Delivery) -> anyhow::Result<()> {
    if delivery.args.is_batch() {
        return run(delivery);
    }
    tell(&delivery.deliver_one()?, &delivery.args.to, delivery.json)
}

/// Of one map that was written.
pub(super) fn tell(summary: &Summary, to: &Destination, json: bool) -> anyhow::Result<()> {
    summary.warnings.iter().for_each(console::warn_of);
    let advice = install::advice(summary, to.install);
    console::report(json, summary, |it| it.text(&advice, to.told.detail()))
}

fn run(delivery: &Delivery) -> anyhow::Result<()> {
    let bookmark = bookmark(delivery);
    let seeds = seeds(delivery, bookmark.as_deref())?;
    let total = how_many(&seeds);
    let passed = PassedOver::default();
    let (mut chosen, count): (Box<dyn Iterator<Item = Seed> + Send>, _) = match delivery.args.best {
        Some(best) => {
            let best = fairest(delivery, seeds.clone(), best as usize, &passed)?;
            let count = best.len() as u64;
            (Box::new(best.into_iter()), count)
        }
        None => (Box::new(seeds.clone().map(Seed)), total),
    };
    let mut tally = Tally::default();
    tally
        .warned
        .extend(delivery.maker.warnings().iter().map(Message::with_flags));
    tally.warned.iter().for_each(console::warn);
    let offers = delivery.args.index_only.then(|| Offers::new(delivery));
    let deliver = |seed, first| -> anyhow::Result<_> {
        let Some(draft) = passed.draft(delivery.maker, seed)? else {
            return Ok(None);
        };
        let summary = match &offers {
            Some(offers) => offers.summary(&draft),
            None => delivery.deliver(&draft, first)?,
        };
        let mut entry = entry(delivery, &draft, &summary);
        if let Some(offers) = &offers {
            (entry.thumbnail, entry.preview) = (None, None);
            entry.picture = Some(offers.thumbnail(&draft));
        }
        Ok(Some((Rank::of(&draft), entry, summary)))
    };
    let bar = progress(
        count,
        if offers.is_some() {
            "Drawing"
        } else {
            "Writing"
        },
    );
    let mut record = |made| {
        bar.inc(1);
        let Some((rank, entry, summary)) = made else {
            return Ok(());
        };
        bar.suspend(|| tally.record(delivery, rank, entry, &summary))
    };
    // The first map goes alone if it brings the thumbnail that the others share.
    let mut is_first = delivery.thumbnails == Thumbnails::Shared;
    while is_first && let Some(seed) = chosen.next() {
        let made = deliver(seed, true)?;
        is_first = made.is_none();
        record(made)?;
    }
    in_order(chosen, |seed| deliver(seed, false), record)?;
    bar.finish_and_clear();
    write::sweep(&delivery.guard, &delivery.folder, ABANDONED_AFTER);
    let suited = passed.tell(total);
    let entries = tally.entries.into_values().collect();
    let index = suited.is_ok().then(|| write_index(delivery, entries));
    let index = index.transpose()?.unwrap_or_default();
    // Seeds that do not suit are not worth taking up again.
    bookmark
        .iter()
        .try_for_each(|path| write::remove(&delivery.guard, path))?;
    suited?;
    let closing = format!(
        "{} from seeds {}..{}, {} of them fair. Open {} to choose{}.",
        counted(tally.made, "map"),
        seeds.start(),
        seeds.end(),
        tally.fair,
        index.display(),
        if offers.is_some() {
            ", then run your map's command"
        } else {
            ""
        }
    );
    if delivery.json {
        console::note(closing);
        return Ok(());
    }
    console::print(&format!("\n{closing}\n"))
}

/// Where a batch with no given seed keeps its first one while it runs, so that it can be taken up again.
fn bookmark(delivery: &Delivery) -> Option<PathBuf> {
    let count = delivery
        .args
        .count
        .filter(|_| delivery.args.seed.is_none())?;
    let call = format!(
        "{count} {:?} {} {}",
        delivery.name,
        delivery.maker.context().game(),
        delivery.maker.recipe()
    );
    Some(
        delivery
            .folder
            .join(format!(".semirandom-batch-{:016x}", hash(call.as_bytes()))),
    )
}

fn seeds(delivery: &Delivery, bookmark: Option<&Path>) -> anyhow::Result<RangeInclusive<u64>> {
    let Some(count) = delivery.args.count else {
        return Ok(delivery.args.seeds.clone().unwrap_or(0..=0));
    };
    let unfinished =
        bookmark.and_then(|path| std::fs::read_to_string(path).ok()?.trim().parse().ok());
    unfinished.iter().for_each(|seed| {
        console::note(format_args!(
            "taking up the unfinished batch from seed {seed}"
        ))
    });
    let Seed(first) = seed_or_fresh(delivery.args.seed.or(unfinished));
    let last = first
        .checked_add(count - 1)
        .ok_or_else(|| wrong_call("--count runs past the last seed; lower it or --seed"))?;
    bookmark.iter().try_for_each(|path| {
        write::file(
            &delivery.guard,
            path,
            first.to_string().as_bytes(),
            Existing::Replace,
        )
    })?;
    Ok(first..=last)
}

/// Ranks without painting or writing.
fn fairest(
    delivery: &Delivery,
    seeds: RangeInclusive<u64>,
    best: usize,
    passed: &PassedOver,
) -> anyhow::Result<Vec<Seed>> {
    let bar = progress(how_many(&seeds), "Ranking");
    let mut ranks = BTreeSet::new();
    let rank = |seed| Ok(passed.draft(delivery.maker, seed)?.as_ref().map(Rank::of));
    in_order(seeds.map(Seed), rank, |rank| {
        bar.inc(1);
        ranks.extend(rank);
        if ranks.len() > best {
            ranks.pop_last();
        }
        Ok(())
    })?;
    bar.finish_and_clear();
    Ok(ranks.into_iter().map(|rank| rank.seed).collect())
}

fn entry(delivery: &Delivery, draft: &Draft, summary: &Summary) -> Entry {
    let paths = delivery.paths(summary.seed);
    let link = |path: Option<PathBuf>| {
        Some(
            path?
                .strip_prefix(&delivery.folder)
                .ok()?
                .to_string_lossy()
                .replace('\\', "/"),
        )
    };
    Entry {
        name: summary.name.clone(),
        seed: summary.seed,
        map: link(Some(paths.map)).unwrap_or_default(),
        thumbnail: link(paths.thumbnail),
        preview: link(paths.own_preview),
        figures: shown(&summary.figures),
        unfairness: Rank::of(draft).unfairness,
        fair: summary.fair,
        verdict: summary.verdict.with_flags(),
        starts_hidden: summary.starts_hidden,
        character: Character::of(draft),
        command: summary.command.clone(),
        picture: None,
    }
}

#[derive(Default)]
struct Tally {
    entries: BTreeMap<Rank, Entry>,
    made: u64,
    fair: u64,
    /// Each is given once.
    warned: BTreeSet<String>,
}

impl Tally {
    fn record(
        &mut self,
        delivery: &Delivery,
        rank: Rank,
        entry: Entry,
        summary: &Summary,
    ) -> anyhow::Result<()> {
        for warning in summary.warnings.iter().map(Message::with_flags) {
            if self.warned.len() < MAX_WARNINGS && self.warned.insert(warning.clone()) {
                console::warn(format_args!("seed {}: {warning}", summary.seed));
            }
        }
        for file in summary.files.iter().skip(1).filter(|_| summary.kept) {
            console::note(format_args!(
                "wrote {file}, as it was missing or not as asked"
            ));
        }
        self.made += 1;
        self.fair += u64::from(summary.fair);
        self.entries.insert(rank, entry);
        if self.entries.len() > MAX_INDEXED {
            self.entries.pop_last();
        }
        console::report(delivery.json, summary, |it| {
            it.line(delivery.args.to.told.detail())
        })
    }
}
