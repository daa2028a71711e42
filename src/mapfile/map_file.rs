//! One `.map` file, read so that it can be written back byte for byte.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::command::Command;
use super::command_spans::{CommandSpan, find_commands};
use crate::base::codes::Code;
use crate::base::diagnostic::Diagnostic;
use crate::base::edit::Edit;
use crate::base::geometry::{Size, Wrap};
use crate::base::source::{LineEnd, Source, Span};

pub(crate) const MAX_MAP_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug)]
pub(crate) struct MapFile {
    pub source: Arc<Source>,
    bytes: Arc<Vec<u8>>,
    spans: Arc<Vec<CommandSpan>>,
}

impl MapFile {
    /// Any bytes can be read; whether they make a map is for the map to say.
    pub(crate) fn read(name: impl Into<String>, bytes: Vec<u8>) -> Self {
        let source = Source::decode(name, &bytes);
        let spans = find_commands(&source);
        Self {
            source,
            bytes: Arc::new(bytes),
            spans: Arc::new(spans),
        }
    }

    pub(crate) fn commands(&self) -> impl Iterator<Item = Command<'_>> {
        self.commands_in(Span::new(0, self.source.text.len()))
    }

    /// The commands that begin within `span`.
    pub(crate) fn commands_in(&self, span: Span) -> impl Iterator<Item = Command<'_>> {
        let first = self.spans.partition_point(|it| it.whole.end <= span.start);
        let end = self.spans.partition_point(|it| it.whole.start < span.end);
        let all = self.spread(self.spans[first..end.max(first)].iter());
        all.filter(move |it| span.holds(it.span))
    }

    /// The commands of these spans, with each run taken apart.
    fn spread<'a>(
        &'a self,
        mut spans: impl Iterator<Item = &'a CommandSpan>,
    ) -> impl Iterator<Item = Command<'a>> {
        let (text, mut rest_of_run) = (&self.source.text, None);
        std::iter::from_fn(move || {
            let own = rest_of_run.take().or_else(|| spans.next().copied())?;
            let (mut span, name_end) = (own.whole, own.name_end);
            if own.is_run
                && let Some(length) = memchr::memchr(b'\n', &text.as_bytes()[span.start..span.end])
            {
                rest_of_run = Some(CommandSpan {
                    whole: Span::new(span.start + length + 1, span.end),
                    name_end: name_end + length + 1,
                    is_run: true,
                });
                span.end = span.start + length;
            }
            Some(Command {
                name: &text[span.start + 1..name_end],
                rest: &text[name_end..span.end],
                span,
            })
        })
    }

    pub(crate) fn named<'a>(&'a self, name: &str) -> impl Iterator<Item = Command<'a>> {
        let text = self.source.text.as_bytes();
        let is_named = move |it: &&CommandSpan| {
            // Most names have another length, and that is quickly seen.
            it.name_end - it.whole.start == 1 + name.len()
                && text[it.whole.start + 1..it.name_end].eq_ignore_ascii_case(name.as_bytes())
        };
        self.spread(self.spans.iter().filter(is_named))
    }

    /// The commands of a name whose first `N` arguments are numbers.
    pub(crate) fn numbered<'a, const N: usize>(
        &'a self,
        name: &'a str,
    ) -> impl Iterator<Item = (Command<'a>, [i64; N])> {
        self.named(name)
            .filter_map(|command| Some((command, command.numbers()?)))
    }

    pub(crate) fn first(&self, name: &str) -> Option<Command<'_>> {
        self.named(name).next()
    }

    pub(crate) fn wrap(&self) -> Wrap {
        let has = |wrap| wrap_command(wrap).is_some_and(|name| self.first(name).is_some());
        let both = has(Wrap::Both);
        match (both || has(Wrap::X), both || has(Wrap::Y)) {
            (true, true) => Wrap::Both,
            (true, false) => Wrap::X,
            (false, true) => Wrap::Y,
            (false, false) => Wrap::None,
        }
    }

    pub(crate) fn size(&self) -> Option<Size> {
        let [width, height] = self.first("mapsize")?.numbers()?;
        Some(Size::new(width.try_into().ok()?, height.try_into().ok()?))
    }

    /// Counts up to the highest `#terrain`, and beyond it for as long as the picture, or else an unbroken run of links, goes on.
    /// So a slip such as `#neighbour 17 1800` invents none.
    pub(crate) fn province_count(&self, pictured: Option<usize>) -> i64 {
        let described = self
            .numbered("terrain")
            .map(|(_, [province, _])| province)
            .fold(0, i64::max);
        let linked: BTreeSet<_> = self
            .numbered::<2>("neighbour")
            .flat_map(|(_, ends)| ends)
            .collect();
        match pictured.map(|count| count as i64) {
            Some(pictured) if pictured >= described => linked
                .range(..=pictured)
                .next_back()
                .map_or(described, |&last| last.max(described)),
            _ => (described..)
                .find(|count| !linked.contains(&(count + 1)))
                .unwrap_or(described),
        }
    }

    pub(crate) fn error(&self, code: Code, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(code, &self.source, message)
    }

    /// How the file was saved, if the game may not read that. An edited copy is then plain UTF-8 with LF.
    pub(crate) fn risky_saving(&self) -> Option<&'static str> {
        let (encoding, line_end) = (self.source.encoding, self.source.line_end);
        match (encoding.marked, line_end) {
            (true, _) if encoding.codec != encoding_rs::UTF_8 => Some("as UTF-16"),
            (true, _) => Some("with a byte-order mark"),
            (_, LineEnd::Cr) => Some("with bare CR line ends"),
            _ if !self.source.survives(&self.bytes) => Some("in a damaged encoding"),
            _ => None,
        }
    }

    pub(crate) fn with(self, edits: Vec<Edit>) -> Self {
        if edits.is_empty() {
            self
        } else {
            Self::read(self.source.name.clone(), self.edited(edits))
        }
    }

    /// Takes out a command's whole line.
    pub(crate) fn without(&self, command: &Command) -> Edit {
        let (text, span) = (&self.source.text, command.span);
        let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        Edit::remove(Span::new(start, self.next_line(span.end)))
    }

    /// Where the line after the one that holds `at` begins, or else the end of the text.
    pub(crate) fn next_line(&self, at: usize) -> usize {
        let text = &self.source.text;
        text[at..].find('\n').map_or(text.len(), |end| at + end + 1)
    }

    /// The file with `edits` made, which must not overlap. Every other byte stays as it was, unless it was saved
    /// riskily or its encoding lacks a letter of the edits: then it becomes plain UTF-8.
    pub(crate) fn edited(&self, edits: Vec<Edit>) -> Vec<u8> {
        let fits = edits
            .iter()
            .all(|edit| self.source.encoding.holds(&edit.text));
        let edited = match self.risky_saving() {
            None if fits => self.source.edited(&self.bytes, edits),
            _ => Source::plain("", self.source.text.clone())
                .edited(self.source.text.as_bytes(), edits),
        };
        edited.expect("plain UTF-8 survives, and so does whatever is not risky")
    }
}

pub(crate) fn wrap_command(wrap: Wrap) -> Option<&'static str> {
    match wrap {
        Wrap::Both => Some("wraparound"),
        Wrap::X => Some("hwraparound"),
        Wrap::Y => Some("vwraparound"),
        Wrap::None => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{any, prop, prop_assert_eq, proptest};

    use super::{Edit, MapFile};
    use crate::base::source::Span;

    fn names(text: &str) -> Vec<String> {
        MapFile::read("a.map", text.into())
            .commands()
            .map(|command| command.name.to_owned())
            .collect()
    }

    #[test]
    fn a_description_may_span_lines() {
        assert_eq!(
            names("#description \"One\n#two\n\nthree\"\n  #lab--x"),
            ["description", "lab"]
        );
        assert_eq!(
            names("#description \"Never closed\n#landname 1 \"A\""),
            ["description", "landname"]
        );
    }

    #[test]
    fn each_line_of_pixels_is_a_command_however_it_is_written() {
        let text = "#pb 1\n#pb 22 -- a\n#pb 3 \n#pb 4\n #pb 5\n#PB 6\n#lab\n#pb 7\n#pb 8";
        let map = MapFile::read("a.map", text.into());
        let numbers = Vec::from_iter(map.numbered("pb").map(|(_, [number])| number));
        assert_eq!(numbers, [1, 22, 3, 4, 5, 6, 7, 8]);
        let within = map.commands_in(Span::new(1, text.find("#pb 3").unwrap()));
        let within = Vec::from_iter(within.map(|it| map.source.slice(it.span)));
        assert_eq!(within, ["#pb 22 -- a"]);
    }

    #[test]
    fn a_long_run_of_pixels_ends_wherever_it_is_broken() {
        for odd in ["#lab", "#pb 7 ", " #pb 7", "#pb", "#pbx 7", "", "-- 7"] {
            for length in 0..80 {
                let run = "#pb 12 3\n".repeat(length);
                let text = format!("{run}{odd}\n{run}");
                let map = MapFile::read("a.map", text.clone().into());
                let found = Vec::from_iter(map.commands().map(|it| map.source.slice(it.span)));
                let lines = text.lines().map(str::trim).filter(|it| it.starts_with('#'));
                assert_eq!(found, Vec::from_iter(lines));
                assert_eq!(map.named("pbx").count(), usize::from(odd == "#pbx 7"));
            }
        }
    }

    #[test]
    fn a_title_may_begin_with_dashes() {
        let map = MapFile::read("a.map", "#dom2title ---NAME--- -- note".into());
        assert_eq!(map.first("dom2title").unwrap().text(), "---NAME---");
    }

    #[test]
    fn edits_keep_odd_bytes_and_mixed_line_ends() {
        let map = MapFile::read("a.map", b"-- \xE5\x99\r\n#a 1\n#b 2\r\n".to_vec());
        let second = map.first("b").unwrap().span;
        let edits = vec![
            Edit {
                span: second,
                text: "#c \"å\"".into(),
            },
            Edit::insert(second.end + 1, "#d\n".into()),
        ];
        assert_eq!(
            map.edited(edits),
            b"-- \xE5\x99\r\n#a 1\n#c \"\xE5\"\r\n#d\r\n"
        );
    }

    proptest! {
        #![proptest_config(crate::tests::seeded())]

        #[test]
        fn reading_and_writing_any_bytes_gives_the_same_bytes(
            bytes in prop::collection::vec(prop::strategy::Union::new([
                prop::strategy::Strategy::boxed(any::<u8>()),
                prop::strategy::Strategy::boxed(prop::sample::select(b"\r\n\n#\" a-".to_vec())),
            ]), 0..200),
        ) {
            let map = MapFile::read("a.map", bytes.clone());
            if map.risky_saving().is_some() {
                prop_assert_eq!(map.edited(Vec::new()), map.source.text.as_bytes());
            } else {
                prop_assert_eq!(&map.edited(Vec::new()), &bytes);
                // Cutting at every command shows that positions in the text and in the file agree.
                let cuts = map.commands().map(|command| Edit::remove(Span::new(command.span.end, command.span.end)));
                prop_assert_eq!(&map.edited(cuts.collect()), &bytes);
            }
        }
    }
}
