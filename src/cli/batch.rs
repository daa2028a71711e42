//! Saves or offers a map for each of many seeds, and writes their index.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::args::how_many;
use super::console::{self, Terminal};
use super::output_args::OutputArgs;
use super::wrong_call;
use crate::base::diagnostic::Severity;
use crate::base::message::Message;
use crate::base::rng::{Seed, hash};
use crate::base::words::counted;
use crate::disk::write::{self, Existing};
use crate::disk::{MAX_INDEXED, Saver, Thumbnails};
use crate::make::Draft;
use crate::report::command_line::CommandLine;
use crate::report::gallery::IndexEntry;
use crate::report::summary::Summary;
use crate::session::{Batch, Purpose, Reply, Request, Session};

/// Another batch may be writing to the same folder, so only old temporary files are removed there.
const ABANDONED_AFTER: Duration = Duration::from_secs(30);
const MAX_WARNINGS: usize = 20;

pub(super) fn run(
    session: &Session,
    request: &Request,
    args: &OutputArgs,
    program: &str,
    json: bool,
) -> anyhow::Result<()> {
    let (batch, output) = (session.batch(request, &Terminal)?, &request.output);
    let (maker, is_offered) = (batch.maker(), output.purpose == Purpose::Offer);
    let mut saver = Saver::new(request, maker.context().game(), batch.inputs(), &Terminal)?;
    saver.thumbnails = match maker.varies_in_looks() {
        _ if is_offered || output.no_preview => Thumbnails::None,
        true => Thumbnails::Each,
        false => Thumbnails::Shared,
    };
    let bookmark = bookmark(args, &batch, &saver);
    let seeds = seeds(args, &saver, bookmark.as_deref())?;
    let mut chosen: Box<dyn Iterator<Item = Seed> + Send> = match args.best {
        Some(best) => Box::new(batch.fairest(seeds.clone(), best as usize)?.into_iter()),
        None => Box::new(seeds.clone().map(Seed)),
    };
    let mut tally = Tally::default();
    tally.warned.extend(maker.warnings().iter().cloned());
    batch.warn();

    // The first map that suits brings the thumbnail that the others share.
    // It is drafted again in the batch, which costs less than keeping the other cores waiting for its thumbnail.
    let mut first_draft = None;
    while !maker.varies_in_looks()
        && first_draft.is_none()
        && let Some(seed) = chosen.next()
    {
        first_draft = batch.draft(seed)?;
    }
    let first = first_draft.as_ref().map(|it| it.seed);
    let draw = |reply: &Reply| reply.thumbnail_url(output.disclosure);
    let shared_picture = (first_draft.filter(|_| is_offered)).map(|it| draw(&batch.reply(it)));
    let deliver = |draft: Draft| {
        let (seed, reply) = (draft.seed, batch.reply(draft));
        if !is_offered {
            let summary = saver.save(&reply, first == Some(seed))?;
            return Ok((saver.index_entry(&reply, &summary), summary));
        }
        let mut summary = saver.summary(&reply);
        let commands = Request {
            seed,
            ..request.clone()
        }
        .commands();
        summary.command = Some(CommandLine::new(program, &commands.concat()));
        let mut entry = saver.index_entry(&reply, &summary);
        entry.picture = shared_picture.clone().or_else(|| Some(draw(&reply)));
        Ok((entry, summary))
    };
    let record = |(entry, summary): (IndexEntry, Summary)| {
        tally.record(entry, &summary);
        if !json {
            return console::print(&summary.line(output.detail));
        }
        let mut line = console::with_warnings(&summary);
        let own = summary
            .warnings
            .iter()
            .filter(|it| !maker.warnings().contains(it));
        line.warnings.extend(own.map(Message::with_flags));
        console::print_bare_json(&line)
    };
    let verb = if is_offered { "Drawing" } else { "Writing" };
    batch.each(verb, first.into_iter().chain(chosen), deliver, record)?;
    write::sweep(&saver.guard, &saver.folder, ABANDONED_AFTER);

    let warned_so_far = console::warnings().len();
    let suited = batch.end(how_many(&seeds));
    let index = suited
        .is_ok()
        .then(|| saver.write_index(tally.entries.into_values().collect()));
    let index = index.transpose()?.unwrap_or_default();
    // Seeds that do not suit are not worth taking up again.
    (bookmark.iter()).try_for_each(|path| write::remove(&saver.guard, path))?;
    suited?;
    let closing = format!(
        "{} from seeds {seeds:?}, {} of them fair. Open {} to choose{}.",
        counted(tally.made, "map"),
        tally.fair,
        index.display(),
        if is_offered {
            ", then run your map's command"
        } else {
            ""
        },
        seeds = *seeds.start()..*seeds.end(),
    );
    if json {
        console::note(closing);
        let late = console::warnings().split_off(warned_so_far);
        return match late[..] {
            [] => Ok(()),
            _ => console::print_bare_json(&serde_json::json!({ "warnings": late })),
        };
    }
    console::print(&format!("\n{closing}\n"))
}

/// Names the file where a batch with no given seed keeps its first one while it runs, so that it can be taken up again.
fn bookmark(args: &OutputArgs, batch: &Batch, saver: &Saver) -> Option<PathBuf> {
    let count = args.count.filter(|_| args.seed.is_none())?;
    let call = format!(
        "{count} {:?} {}",
        saver.request.common_name(),
        batch.maker().recipe()
    );
    let name = format!(".semirandom-batch-{:016x}", hash(call.as_bytes()));
    Some(saver.folder.join(name))
}

fn seeds(
    args: &OutputArgs,
    saver: &Saver,
    bookmark: Option<&Path>,
) -> anyhow::Result<RangeInclusive<u64>> {
    let Some(count) = args.count else {
        return Ok(args.seeds.clone().unwrap_or(0..=0));
    };
    let unfinished =
        bookmark.and_then(|path| std::fs::read_to_string(path).ok()?.trim().parse().ok());
    if let Some(seed) = unfinished {
        console::note(format_args!(
            "taking up the unfinished batch from seed {seed}"
        ));
    }
    let first: u64 = unfinished.unwrap_or(saver.request.seed.0);
    let last = first.checked_add(count - 1);
    let last =
        last.ok_or_else(|| wrong_call("--count runs past the last seed; lower it or --seed"))?;
    if let Some(path) = bookmark {
        write::file(
            &saver.guard,
            path,
            first.to_string().as_bytes(),
            Existing::Replace,
        )?;
    }
    Ok(first..=last)
}

#[derive(Default)]
struct Tally {
    /// The fairest come first, and equals by their seeds.
    entries: BTreeMap<(u64, Seed), IndexEntry>,
    made: u64,
    fair: u64,
    /// Each warning is given once.
    warned: BTreeSet<Message>,
}

impl Tally {
    fn record(&mut self, entry: IndexEntry, summary: &Summary) {
        for warning in &summary.warnings {
            if self.warned.len() < MAX_WARNINGS && self.warned.insert(warning.clone()) {
                console::tell(
                    Severity::Warning,
                    format_args!("seed {}: {}", summary.seed, warning.with_flags()),
                );
            }
        }
        for file in summary.files.iter().skip(1).filter(|_| summary.kept) {
            console::note(format_args!(
                "wrote {file}, as it was missing or not as asked"
            ));
        }
        self.made += 1;
        self.fair += u64::from(summary.fair);
        self.entries.insert((entry.unfairness, entry.seed), entry);
        if self.entries.len() > MAX_INDEXED {
            self.entries.pop_last();
        }
    }
}
