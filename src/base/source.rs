//! Text files as people save them, and positions in them.

use std::borrow::Cow;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

/// A domain that tells the detector to lean towards Windows-1252.
const WESTERN: &[u8] = b"fr";
const SAMPLE_BYTES: usize = 1 << 16;

/// A range of bytes in [`Source::text`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// Whether `other` begins within this span.
    pub(crate) fn holds(self, other: Self) -> bool {
        (self.start..self.end).contains(&other.start)
    }

    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub(crate) fn to(self, other: Self) -> Self {
        Self::new(self.start, other.end)
    }
}

/// How a file's letters were saved as bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding {
    pub codec: &'static encoding_rs::Encoding,
    /// Whether the file opens with a byte-order mark.
    pub marked: bool,
}

impl Encoding {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // The detector is slow, and plain lines, which are nearly all of a map, tell it nothing.
        let (mut rest, mut sample) = (bytes, Vec::new());
        while sample.len() < SAMPLE_BYTES
            && let plain = encoding_rs::Encoding::ascii_valid_up_to(rest)
            && plain < rest.len()
        {
            let start = memchr::memrchr(b'\n', &rest[..plain]).map_or(0, |at| at + 1);
            let end = memchr::memchr(b'\n', &rest[plain..]).map_or(rest.len(), |at| plain + at + 1);
            sample.extend(rest[start..end].iter().take(SAMPLE_BYTES - sample.len()));
            rest = &rest[end..];
        }
        // Unless it knows that the text ends, it takes a last `é` for the first byte of a letter in UTF-8.
        detector.feed(&sample, sample.len() < SAMPLE_BYTES);
        let guess = detector.guess(Some(WESTERN), Utf8Detection::Allow);
        let mark = encoding_rs::Encoding::for_bom(bytes);
        Self {
            codec: mark.map_or(guess, |(codec, _)| codec),
            marked: mark.is_some(),
        }
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.codec.decode(bytes).0
    }

    pub(crate) fn holds(self, text: &str) -> bool {
        let (.., lacks_letters) = self.codec.encode(text);
        !lacks_letters
    }

    /// Whether text is saved as it is held, so that no copy is needed.
    pub(crate) fn is_plain(self) -> bool {
        self.codec == encoding_rs::UTF_8 && !self.marked
    }

    /// Letters that the encoding lacks become `?`.
    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let mark = if self.marked { "\u{FEFF}" } else { "" };
        let words = || mark.encode_utf16().chain(text.encode_utf16());
        // The library reads UTF-16 but does not write it.
        if self.codec == UTF_16LE {
            words().flat_map(u16::to_le_bytes).collect()
        } else if self.codec == UTF_16BE {
            words().flat_map(u16::to_be_bytes).collect()
        } else {
            let lacks =
                |letter: char| !letter.is_ascii() && !self.holds(letter.encode_utf8(&mut [0; 4]));
            let text = text.replace(lacks, "?");
            let (bytes, ..) = self.codec.encode(&text);
            [mark.as_bytes(), &bytes].concat()
        }
    }

    /// Each way in which people save text.
    #[cfg(test)]
    pub(crate) fn usual() -> [Self; 5] {
        use encoding_rs::{UTF_8, WINDOWS_1252};
        [
            (UTF_8, false),
            (UTF_8, true),
            (UTF_16LE, true),
            (UTF_16BE, true),
            (WINDOWS_1252, false),
        ]
        .map(|(codec, marked)| Self { codec, marked })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineEnd {
    Lf,
    CrLf,
    Cr,
}

impl LineEnd {
    /// The way that the first line ends.
    pub(crate) fn detect(text: &str) -> Self {
        match text.find(['\r', '\n']).map(|at| &text[at..]) {
            Some(rest) if rest.starts_with("\r\n") => Self::CrLf,
            Some(rest) if rest.starts_with('\r') => Self::Cr,
            _ => Self::Lf,
        }
    }

    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Lf => "\n",
            Self::CrLf => "\r\n",
            Self::Cr => "\r",
        }
    }
}

/// A decoded file whose lines all end in LF, whatever it was saved as.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Source {
    /// The path as the user gave it, for messages.
    pub name: String,
    pub text: String,
    pub encoding: Encoding,
    pub line_end: LineEnd,
}

/// One line, without its ending and the white space around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub text: &'a str,
    pub span: Span,
}

impl Source {
    pub(crate) fn decode(name: impl Into<String>, bytes: &[u8]) -> Arc<Self> {
        let encoding = Encoding::of(bytes);
        let mut text = encoding.decode(bytes);
        let line_end = LineEnd::detect(&text);
        if memchr::memchr(b'\r', text.as_bytes()).is_some() {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        Arc::new(Self {
            name: name.into(),
            text: text.into_owned(),
            encoding,
            line_end,
        })
    }

    /// Text of our own, whose lines end in LF.
    pub(crate) fn plain(name: impl Into<String>, text: String) -> Arc<Self> {
        let encoding = Encoding {
            codec: encoding_rs::UTF_8,
            marked: false,
        };
        Arc::new(Self {
            name: name.into(),
            text,
            encoding,
            line_end: LineEnd::Lf,
        })
    }

    /// The name without its folders.
    pub(crate) fn file_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or(&self.name)
    }

    pub(crate) fn slice(&self, span: Span) -> &str {
        self.text.get(span.start..span.end).unwrap_or("")
    }

    /// The number, from 1, of the line on which `span` starts.
    pub(crate) fn line_number(&self, span: Span) -> usize {
        let before = &self.text.as_bytes()[..span.start.min(self.text.len())];
        memchr::memchr_iter(b'\n', before).count() + 1
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.lines_from(0)
    }

    /// `first` is where a line begins.
    pub(crate) fn lines_from(&self, first: usize) -> impl Iterator<Item = Line<'_>> {
        let mut next = first;
        let mut ends = memchr::memchr_iter(b'\n', &self.text.as_bytes()[first..]);
        std::iter::from_fn(move || {
            let rest = self.text.get(next..).filter(|it| !it.is_empty())?;
            let raw = ends.next().map_or(rest, |end| &rest[..first + end - next]);
            let is_trimmed = matches!(raw.as_bytes(), [b'!'..=b'~', .., b'!'..=b'~']);
            let from_text = if is_trimmed {
                raw
            } else {
                raw.trim_start_matches(is_blank)
            };
            let text = if is_trimmed {
                raw
            } else {
                from_text.trim_end_matches(is_blank)
            };
            let start = if text.is_empty() {
                next
            } else {
                next + raw.len() - from_text.len()
            };
            next += raw.len() + 1;
            Some(Line {
                text,
                span: Span::new(start, start + text.len()),
            })
        })
    }
}

/// White space, and the invisible characters that editors and pasting leave behind.
#[inline]
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// `text` with one plain space wherever it has any white space, no-break spaces included.
pub(crate) fn single_spaced(text: &str) -> String {
    let words = text.split(is_blank).filter(|word| !word.is_empty());
    Vec::from_iter(words).join(" ")
}

/// Whether a file or folder is one that a system or an editor keeps for itself.
pub(crate) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX"
}

/// A file's name in lower case, without the `.txt` that Notepad may add.
pub(crate) fn plain_name(file_name: &str) -> String {
    let lower = file_name.to_ascii_lowercase();
    lower.strip_suffix(".txt").unwrap_or(&lower).to_owned()
}

/// What comes before `ending`, which is in lower case, in a name that has it in any case and perhaps with `.txt` added.
pub(crate) fn stem_before<'a>(file_name: &'a str, ending: &str) -> Option<&'a str> {
    Some(&file_name[..plain_name(file_name).strip_suffix(ending)?.len()])
}

#[cfg(test)]
mod tests {
    use super::{Encoding, Source, Span};
    use crate::base::edit::Edit;

    #[test]
    fn every_way_of_saving_gives_the_same_text_and_comes_back() {
        let text = "#landname 1 \"Utgård\"\n-- done\n";
        for encoding in Encoding::usual() {
            for end in ["\n", "\r\n", "\r"] {
                let bytes = encoding.encode(&text.replace('\n', end));
                let source = Source::decode("a.gan", &bytes);
                assert_eq!(source.text, text, "{encoding:?} {end:?}");
                let again = Edit {
                    span: Span::new(0, text.len()),
                    text: text.into(),
                };
                assert_eq!(source.edited(&bytes, vec![again]), Some(bytes));
            }
        }
    }

    #[test]
    fn a_file_may_end_in_its_only_accented_letter() {
        for text in ["Black\nCafé", "Città", "Zoë"] {
            for encoding in Encoding::usual() {
                assert_eq!(Source::decode("a", &encoding.encode(text)).text, text);
            }
        }
    }

    #[test]
    fn lines_are_trimmed_and_keep_their_place() {
        let source = Source::decode("a", b"\t#lab  \n\n  #temple");
        let lines: Vec<_> = source
            .lines()
            .map(|line| (source.slice(line.span), source.line_number(line.span)))
            .collect();
        assert_eq!(lines, [("#lab", 1), ("", 2), ("#temple", 3)]);
    }
}
