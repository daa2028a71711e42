//! A preview on the disk: its format, and the mark that says how much it tells.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::disclosure::Disclosure;
use super::write::Contents;
use super::{home, read};
use crate::base::rng::Seed;
use crate::mapfile::picture::{Picture, write_png};
use crate::preview::{Backdrop, GazetteerEntry, Preview};

pub(super) const THUMBNAIL_WIDTH: u32 = 480;

/// One stands in a preview, so that a later run can tell what it shows without drawing it again.
const MARKS: [(Disclosure, &str); 2] = [
    (Disclosure::Spoilers, "semirandom --spoilers"),
    (Disclosure::NoStarts, "semirandom --hide-starts"),
];

#[derive(Clone, Debug)]
pub(super) struct PreviewFile {
    pub path: PathBuf,
    pub format: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Png,
    Page,
    Thumbnail,
    Gazetteer,
}

/// A preview that is not yet compressed, which takes one thread a while.
pub(super) struct Drawn {
    content: Content,
    mark: Option<&'static str>,
}

enum Content {
    Picture(Picture),
    Page(String),
}

impl Contents for Drawn {
    fn write_to(self, out: &mut dyn Write) -> io::Result<()> {
        match self.content {
            Content::Picture(picture) => write_png(picture, self.mark, out),
            Content::Page(page) => {
                out.write_all(page.as_bytes())?;
                (self.mark.iter()).try_for_each(|mark| write!(out, "\n<!-- {mark} -->\n"))
            }
        }
    }
}

impl Format {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "png" => Some(Self::Png),
            "html" | "htm" => Some(Self::Page),
            _ => None,
        }
    }
}

impl PreviewFile {
    pub(super) fn new(text: &str) -> Result<Self, &'static str> {
        let path = home::expanded(text.into())?;
        let format = Format::of(&path).ok_or("the name must end in .png or .html")?;
        Ok(Self { path, format })
    }

    pub(super) fn gazetteer(text: &str) -> Result<Self, &'static str> {
        let (path, format) = (home::expanded(text.into())?, Format::Gazetteer);
        match Format::of(&path) {
            Some(Format::Page) => Ok(Self { path, format }),
            _ => Err("the name must end in .html"),
        }
    }

    /// Only a gazetteer tells of the `places`.
    pub(super) fn draw(&self, preview: &Preview, places: &[GazetteerEntry]) -> Drawn {
        let shown = self.limited(match preview.spoilers {
            _ if preview.starts.is_hidden() => Disclosure::NoStarts,
            Some(_) => Disclosure::Spoilers,
            None => Disclosure::Starts,
        });
        let mark = MARKS.iter().find(|it| it.0 == shown).map(|it| it.1);
        let content = match self.format {
            Format::Png => Content::Picture(preview.picture()),
            Format::Thumbnail => Content::Picture(preview.thumbnail(THUMBNAIL_WIDTH)),
            Format::Page => Content::Page(preview.html()),
            Format::Gazetteer => Content::Page(preview.gazetteer(places)),
        };
        Drawn { content, mark }
    }

    /// What the file that is there tells; `None` if there is none.
    pub(super) fn disclosure(&self) -> Option<Disclosure> {
        let bytes = read::picture_bytes(&self.path).ok()?;
        let has = |mark: &str| memchr::memmem::find(&bytes, mark.as_bytes()).is_some();
        let marked = MARKS.iter().find(|it| has(it.1));
        Some(marked.map_or(Disclosure::Starts, |it| it.0))
    }

    /// Whether the file is there, and tells as much as is asked for.
    pub(super) fn is_as(&self, asked: Disclosure) -> bool {
        self.disclosure() == Some(self.limited(asked))
    }

    /// A thumbnail has no room for spoilers, and a gazetteer is for the players.
    fn limited(&self, asked: Disclosure) -> Disclosure {
        match (self.format, asked) {
            (Format::Thumbnail, Disclosure::Spoilers) => Disclosure::Starts,
            (Format::Gazetteer, _) => Disclosure::NoStarts,
            _ => asked,
        }
    }

    pub(super) fn with_seed(&self, seed: Seed) -> Self {
        let [stem, extension] = [self.path.file_stem(), self.path.extension()]
            .map(|it| it.unwrap_or_default().to_string_lossy());
        Self {
            path: self
                .path
                .with_file_name(format!("{stem}_{seed}.{extension}")),
            ..*self
        }
    }
}

/// What a reader should know of how these planes were drawn.
pub(super) fn caveats(backdrops: &[Backdrop]) -> Vec<String> {
    let mut caveats: Vec<_> = backdrops
        .iter()
        .filter_map(|it| it.basis().caveat())
        .map(|it| format!("the preview is {it}"))
        .collect();
    caveats.dedup();
    caveats
}
