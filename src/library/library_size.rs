//! How much a run reads of the user's library in all. A line takes far more memory than its bytes, so both count.

use std::sync::Arc;

use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::lists::Lists;

const MAX_FILES: usize = 10_000;
const LISTS: SizeLimit = SizeLimit {
    kind: "lists",
    lines: 1_000_000,
    mebibytes: 16,
};
const SCRIPTS: SizeLimit = SizeLimit {
    kind: "scripts and treasure lists",
    lines: 200_000,
    mebibytes: 8,
};

struct SizeLimit {
    kind: &'static str,
    lines: usize,
    mebibytes: usize,
}

/// What has been read so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct LibrarySize {
    files: usize,
    lists: SizeRead,
    scripts: SizeRead,
}

#[derive(Clone, Copy, Debug, Default)]
struct SizeRead {
    lines: usize,
    bytes: usize,
}

impl LibrarySize {
    /// Counts in all of the files, or none.
    pub(crate) fn admit(&mut self, files: &[Arc<Source>]) -> Result<(), Message> {
        *self = files.iter().try_fold(*self, |all, file| all.with(file))?;
        Ok(())
    }

    fn with(mut self, file: &Source) -> Result<Self, Message> {
        let (amount, limit) = if Lists::is_list_file(file.file_name()) {
            (&mut self.lists, LISTS)
        } else {
            (&mut self.scripts, SCRIPTS)
        };
        self.files += 1;
        amount.lines += file.text.lines().count();
        amount.bytes += file.text.len();
        let (kind, limit) = if amount.lines > limit.lines {
            (limit.kind, format!("{} lines", limit.lines))
        } else if amount.bytes > limit.mebibytes << 20 {
            (limit.kind, format!("{} MiB", limit.mebibytes))
        } else if self.files > MAX_FILES {
            ("scripts and lists", format!("{MAX_FILES} files"))
        } else {
            return Ok(self);
        };
        Err(message!(
            "library-too-large",
            "this takes your {kind} over the limit of {limit} in all; use fewer or smaller files",
            kind,
            limit
        )
        .in_file(&file.name))
    }
}
