//! A preview as a file: its format, and the mark that says how much it tells.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::discard;
use super::read::Reader;
use crate::base::message::{Message, message};
use crate::base::rng::Seed;
use crate::mapfile::picture::{Picture, write_png};
use crate::preview::{Backdrop, GazetteerEntry, Preview};
use crate::report::Disclosure;
use crate::report::written::{WrittenFile, WrittenRole};

pub(super) const THUMBNAIL_WIDTH: u32 = 480;
/// A mark stands in a preview, so that a later run can tell what it shows without drawing it again.
const MARKS: [(Disclosure, &str); 2] = [
    (Disclosure::Spoilers, "semirandom --spoilers"),
    (Disclosure::NoStarts, "semirandom --hide-starts"),
];

#[derive(Clone, Debug)]
pub(crate) struct PreviewFile {
    pub path: PathBuf,
    pub format: PreviewFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PreviewFormat {
    Png,
    Page,
    Thumbnail,
    Gazetteer,
}

/// A preview that is not yet compressed, which takes one thread a while.
pub(crate) struct DrawnPreview {
    drawing: Drawing,
    mark: Option<&'static str>,
}

enum Drawing {
    Picture(Picture),
    Page(String),
}

impl DrawnPreview {
    pub(crate) fn encode_into(self, out: &mut dyn Write) -> io::Result<()> {
        match self.drawing {
            Drawing::Picture(mut picture) => {
                let written = write_png(&mut picture, self.mark, out);
                discard(picture);
                written
            }
            Drawing::Page(page) => {
                out.write_all(page.as_bytes())?;
                (self.mark.iter()).try_for_each(|mark| write!(out, "\n<!-- {mark} -->\n"))
            }
        }
    }
}

impl PreviewFormat {
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(Self::Png),
            "html" | "htm" => Some(Self::Page),
            _ => None,
        }
    }
}

impl PreviewFile {
    pub(super) fn draw(
        &self,
        preview: &Preview,
        shown: Disclosure,
        entries: impl Fn() -> Vec<GazetteerEntry>,
    ) -> DrawnPreview {
        let drawing = match self.format {
            PreviewFormat::Png => Drawing::Picture(preview.picture()),
            PreviewFormat::Thumbnail => Drawing::Picture(preview.thumbnail(THUMBNAIL_WIDTH)),
            PreviewFormat::Page => Drawing::Page(preview.html()),
            PreviewFormat::Gazetteer => Drawing::Page(preview.gazetteer(&entries())),
        };
        let mark = MARKS
            .iter()
            .find_map(|&(marked, mark)| (marked == shown).then_some(mark));
        DrawnPreview { drawing, mark }
    }

    /// Says what the file that is there tells, if there is one.
    pub(crate) fn disclosure(&self, reader: Reader) -> Option<Disclosure> {
        let bytes = reader.picture_bytes(&self.path).ok()?;
        let has = |mark: &str| memchr::memmem::find(&bytes, mark.as_bytes()).is_some();
        let marked = MARKS
            .iter()
            .find_map(|&(marked, mark)| has(mark).then_some(marked));
        Some(marked.unwrap_or(Disclosure::Starts))
    }

    /// A thumbnail has no room for spoilers. A gazetteer never shows a start, but goes without landmarks only if starts are hidden.
    pub(crate) fn limited(&self, asked: Disclosure) -> Disclosure {
        match self.format {
            PreviewFormat::Thumbnail | PreviewFormat::Gazetteer => asked.without_spoilers(),
            PreviewFormat::Png | PreviewFormat::Page => asked,
        }
    }

    pub(crate) fn written(&self, asked: Disclosure) -> WrittenFile {
        match self.format {
            PreviewFormat::Gazetteer => WrittenFile::new(&self.path, WrittenRole::Gazetteer),
            _ => WrittenFile::preview(&self.path, asked),
        }
    }

    pub(crate) fn with_seed(&self, seed: Seed) -> Self {
        let [stem, extension] = [self.path.file_stem(), self.path.extension()]
            .map(|it| it.unwrap_or_default().to_string_lossy());
        let path = self
            .path
            .with_file_name(format!("{stem}_{seed}.{extension}"));
        Self { path, ..*self }
    }
}

/// Says what a reader should know of how these planes were drawn.
pub(crate) fn caveats(backdrops: &[Backdrop]) -> Vec<Message> {
    let mut caveats = Vec::from_iter(backdrops.iter().filter_map(|it| it.basis().caveat()));
    caveats.dedup();
    let told = |how: &str| message!("rough-preview", "the preview is {how}", how);
    caveats.into_iter().map(told).collect()
}
