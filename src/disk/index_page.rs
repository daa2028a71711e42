//! A batch's index page on the disk, where an earlier batch may have left one.

use std::path::{Path, PathBuf};

use super::write::{self, Existing};
use super::{QUIET_READER, Saver};
use crate::base::error::Error;
use crate::report::character::MapTraits;
use crate::report::gallery::{IndexEntry, entries_of, index_html, shown};
use crate::report::summary::Summary;
use crate::session::Reply;
use crate::session::paths::with_slashes;

/// A longer page helps nobody choose, so only the fairest maps are on it.
pub(crate) const MAX_INDEXED: usize = 1000;
const MAX_INDEX_BYTES: u64 = 256 << 20;

impl Saver<'_> {
    pub(crate) fn index_entry(&self, reply: &Reply, summary: &Summary) -> IndexEntry {
        let paths = self.paths(reply);
        let link = |path: &Path| path.strip_prefix(&self.folder).ok().map(with_slashes);
        IndexEntry {
            name: summary.name.clone(),
            seed: summary.seed,
            map: link(&paths.map).unwrap_or_default(),
            thumbnail: paths.thumbnail.and_then(|it| link(&it.path)),
            preview: paths.own_preview.and_then(|it| link(&it.path)),
            figures: shown(&summary.figures),
            unfairness: reply.fairness.rank(),
            fair: summary.fair,
            verdict: summary.verdict.with_flags(),
            starts_hidden: summary.starts_hidden,
            character: reply.draft().map(MapTraits::of).unwrap_or_default(),
            command: summary.command.clone(),
            picture: None,
        }
    }

    /// An index of ours gains these maps, and keeps those of its own that are still there or were only offered.
    /// Any other page is left alone, and ours then takes the next free name.
    pub(crate) fn write_index(&self, mut entries: Vec<IndexEntry>) -> Result<PathBuf, Error> {
        let if_free = |name: String| {
            let path = self.folder.join(name);
            let earlier = match path.exists() {
                true => entries_of(
                    &QUIET_READER
                        .text(&path, "a page", MAX_INDEX_BYTES)
                        .ok()?
                        .text,
                )?,
                false => Vec::new(),
            };
            Some((path, earlier))
        };
        let further = (2..).map(|number: u32| format!("index_{number}.html"));
        let mut names = std::iter::once("index.html".into()).chain(further);
        let (path, mut earlier) = names.find_map(if_free).unwrap_or_default();
        earlier.retain(|old| {
            entries.iter().all(|new| new.map != old.map)
                && (old.command.is_some() || self.folder.join(&old.map).exists())
        });
        if self.request.output.disclosure.starts().is_hidden() {
            earlier.iter_mut().for_each(IndexEntry::hide_starts);
        }
        entries.append(&mut earlier);
        entries.sort_by_cached_key(|entry| (entry.unfairness, entry.seed, entry.map.clone()));
        entries.truncate(MAX_INDEXED);
        write::file(
            &self.guard,
            &path,
            index_html(&entries).as_bytes(),
            Existing::Replace,
        )?;
        Ok(path)
    }
}
