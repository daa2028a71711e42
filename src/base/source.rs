//! Text files as people save them, and positions in them.

use std::sync::Arc;

/// A range of bytes in [`Source::text`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub(crate) fn to(self, other: Self) -> Self {
        Self::new(self.start, other.end)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf8WithMark,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

impl Encoding {
    pub(crate) fn detect(bytes: &[u8]) -> Self {
        // UTF-16 without a mark shows as a zero in every other byte, since our files are mostly ASCII.
        let head = &bytes[..bytes.len().min(256) & !1];
        let zeros = |first: usize| {
            head.iter()
                .skip(first)
                .step_by(2)
                .filter(|&&byte| byte == 0)
                .count()
        };
        let only_at =
            |at: usize| head.len() >= 4 && zeros(at) * 8 >= head.len() * 3 && zeros(1 - at) == 0;
        match bytes {
            [0xEF, 0xBB, 0xBF, ..] => Self::Utf8WithMark,
            [0xFF, 0xFE, ..] => Self::Utf16Le,
            [0xFE, 0xFF, ..] => Self::Utf16Be,
            _ if only_at(1) => Self::Utf16Le,
            _ if only_at(0) => Self::Utf16Be,
            _ if std::str::from_utf8(bytes).is_ok() => Self::Utf8,
            _ => Self::Windows1252,
        }
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> std::borrow::Cow<'_, str> {
        let codec = match self {
            Self::Utf8 | Self::Utf8WithMark => encoding_rs::UTF_8,
            Self::Utf16Le => encoding_rs::UTF_16LE,
            Self::Utf16Be => encoding_rs::UTF_16BE,
            Self::Windows1252 => encoding_rs::WINDOWS_1252,
        };
        codec.decode_with_bom_removal(bytes).0
    }

    /// Characters that Windows-1252 lacks become `?`.
    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        let marked = || "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
        match self {
            Self::Utf8 => text.into(),
            Self::Utf8WithMark => ["\u{FEFF}", text].concat().into(),
            Self::Utf16Le => marked().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => marked().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => text.chars().map(windows_1252_byte).collect(),
        }
    }
}

fn windows_1252_byte(character: char) -> u8 {
    match encoding_rs::WINDOWS_1252.encode(character.encode_utf8(&mut [0; 4])) {
        (bytes, _, false) => bytes[0],
        (_, _, true) => b'?',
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
        let encoding = Encoding::detect(bytes);
        let raw = encoding.decode(bytes);
        let line_end = LineEnd::detect(&raw);
        let text = if raw.contains('\r') {
            raw.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            raw.into_owned()
        };
        Arc::new(Self {
            name: name.into(),
            text,
            encoding,
            line_end,
        })
    }

    /// `text` as this file was saved: the same encoding and line ends.
    pub(crate) fn encode(&self, text: &str) -> Vec<u8> {
        self.encoding
            .encode(&text.replace('\n', self.line_end.as_str()))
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
        memchr::memchr_iter(
            b'\n',
            &self.text.as_bytes()[..span.start.min(self.text.len())],
        )
        .count()
            + 1
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let mut next = 0;
        self.text.split_inclusive('\n').map(move |raw| {
            let from_text = raw.trim_start_matches(is_blank);
            let text = from_text.trim_end_matches(is_blank);
            let start = if text.is_empty() {
                next
            } else {
                next + raw.len() - from_text.len()
            };
            next += raw.len();
            Line {
                text,
                span: Span::new(start, start + text.len()),
            }
        })
    }
}

/// White space, and the invisible characters that editors and pasting leave behind.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// `text` with one plain space wherever it has any white space, no-break spaces included.
pub(crate) fn single_spaced(text: &str) -> String {
    text.split(is_blank)
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::{Encoding, Source};

    #[test]
    fn every_way_of_saving_gives_the_same_text_and_comes_back() {
        let text = "#landname 1 \"Utgård\"\n-- done\n";
        for encoding in [
            Encoding::Utf8,
            Encoding::Utf8WithMark,
            Encoding::Utf16Le,
            Encoding::Utf16Be,
            Encoding::Windows1252,
        ] {
            for end in ["\n", "\r\n", "\r"] {
                let bytes = encoding.encode(&text.replace('\n', end));
                let source = Source::decode("a.gan", &bytes);
                assert_eq!(source.text, text, "{encoding:?} {end:?}");
                assert_eq!(source.encode(text), bytes);
            }
        }
    }

    #[test]
    fn utf16_needs_no_mark() {
        assert_eq!(
            Source::decode("a", &Encoding::Utf16Le.encode("#lab\n")[2..]).text,
            "#lab\n"
        );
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
