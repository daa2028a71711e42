//! A batch's index page on the disk, where an earlier batch may have left one.

use std::path::PathBuf;

use super::delivery::Delivery;
use super::read;
use super::write::{self, Existing};
use crate::report::gallery::{Entry, entries_of, index_html};

/// A longer page helps nobody choose, so only the fairest are on it.
pub(super) const MAX_INDEXED: usize = 1000;
const MAX_INDEX_BYTES: u64 = 256 << 20;

/// An index of ours gains these maps, and keeps those of its own that are still there or were only offered.
/// Any other page is left alone, and ours then takes the next free name.
pub(super) fn write_index(delivery: &Delivery, mut entries: Vec<Entry>) -> anyhow::Result<PathBuf> {
    let if_free = |name: String| {
        let path = delivery.folder.join(name);
        let earlier = if path.exists() {
            entries_of(
                &read::source_within(&path, "a page", MAX_INDEX_BYTES)
                    .ok()?
                    .text,
            )?
        } else {
            Vec::new()
        };
        Some((path, earlier))
    };
    let mut names = std::iter::once("index.html".into())
        .chain((2..).map(|number: u32| format!("index_{number}.html")));
    let (path, mut earlier) = names.find_map(if_free).unwrap_or_default();
    earlier.retain(|old| {
        entries.iter().all(|new| new.map != old.map)
            && (old.command.is_some() || delivery.folder.join(&old.map).exists())
    });
    if delivery.args.to.told.disclosure().starts().is_hidden() {
        earlier.iter_mut().for_each(Entry::hide_starts);
    }
    entries.append(&mut earlier);
    entries.sort_by_cached_key(|entry| (entry.unfairness, entry.seed, entry.map.clone()));
    entries.truncate(MAX_INDEXED);
    let page = index_html(&entries);
    write::file(&delivery.guard, &path, page.as_bytes(), Existing::Replace)?;
    Ok(path)
}
