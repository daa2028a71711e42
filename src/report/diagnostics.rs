//! Diagnostics for people, in the manner of rustc, and for programs.

use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use crate::base::codes::Code;
use crate::base::diagnostic::{Diagnostic, Related, Severity};
use crate::base::edit::Edit;
use crate::base::message::Text;
use crate::base::source::{Source, Span};

/// The text is styled with ANSI colours, which the output stream strips where they are not wanted.
pub(crate) fn render(diagnostics: &[Diagnostic]) -> impl Iterator<Item = String> {
    with_index(diagnostics, |diagnostic, index| {
        Renderer::styled().render(&[group(diagnostic, index)])
    })
}

pub(crate) fn records(diagnostics: &[Diagnostic], word: &dyn Fn(&Text) -> String) -> Vec<Record> {
    with_index(diagnostics, |diagnostic, index| {
        Record::new(diagnostic, index, word)
    })
    .collect()
}

/// The diagnostics of one file lie together, and share an index of its lines.
fn with_index<T>(
    diagnostics: &[Diagnostic],
    convert: impl Fn(&Diagnostic, &LineIndex) -> T + Copy,
) -> impl Iterator<Item = T> {
    let files = diagnostics.chunk_by(|one, other| Arc::ptr_eq(&one.source, &other.source));
    files.flat_map(move |file| {
        let index = LineIndex::new(&file[0].source);
        file.iter().map(move |it| convert(it, &index))
    })
}

struct LineIndex<'a> {
    text: &'a str,
    starts: Vec<usize>,
}

impl<'a> LineIndex<'a> {
    fn new(source: &'a Source) -> Self {
        let ends = memchr::memchr_iter(b'\n', source.text.as_bytes());
        Self {
            text: &source.text,
            starts: [0].into_iter().chain(ends.map(|end| end + 1)).collect(),
        }
    }

    /// Brings `span` within the text and onto whole characters.
    fn clamp(&self, span: Span) -> Span {
        let start = self.text.floor_char_boundary(span.start);
        Span::new(start, self.text.ceil_char_boundary(span.end.max(start)))
    }

    /// Lines count from 1.
    fn line(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset)
    }

    fn position(&self, offset: usize) -> Position {
        let offset = self.text.floor_char_boundary(offset);
        let line = self.line(offset);
        let column = self.text[self.starts[line - 1]..offset].chars().count() + 1;
        Position { line, column }
    }

    /// The whole lines that `span` touches, without the last line end.
    fn lines_around(&self, span: Span) -> Span {
        let next = self.starts.get(self.line(span.end));
        let end = next.map_or(self.text.len(), |next| next - 1);
        Span::new(self.starts[self.line(span.start) - 1], end)
    }
}

fn group<'a>(diagnostic: &'a Diagnostic, index: &LineIndex) -> Group<'a> {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let title = level
        .primary_title(&diagnostic.message)
        .id(diagnostic.code.0);
    let name = printable(&diagnostic.source.name);
    let mut marks = Vec::new();
    if let Some(span) = diagnostic.span {
        marks.push((AnnotationKind::Primary, index.clamp(span), None));
    }
    for Related { span, message } in &diagnostic.related {
        let label = Some(printable(message));
        marks.push((AnnotationKind::Context, index.clamp(*span), label));
    }
    let spans = marks.iter().map(|&(_, span, _)| span);
    let group = match spans.reduce(|a, b| Span::new(a.start.min(b.start), a.end.max(b.end))) {
        None => title.element(Origin::path(name)),
        Some(all) => {
            let shown = index.lines_around(all);
            let marks = marks.into_iter().map(|(kind, span, label)| {
                kind.span(span.start - shown.start..span.end - shown.start)
                    .label(label)
            });
            let snippet = Snippet::source(diagnostic.source.slice(shown)).path(name);
            let first_line = index.line(shown.start);
            title.element(snippet.line_start(first_line).annotations(marks))
        }
    };
    let help = diagnostic.help.iter();
    group.elements(help.map(|help| Level::HELP.message(printable(&help.with_flags()))))
}

/// Text from a file must not steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{FFFD}")
}

/// Lines and columns count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, Serialize)]
struct Position {
    line: usize,
    column: usize,
}

/// A diagnostic as `--json` gives it. A fault of a whole file or of its name has no line.
#[derive(Debug, Serialize)]
pub(crate) struct Record {
    file: String,
    line: Option<usize>,
    column: Option<usize>,
    /// The position just after the fault.
    end: Option<Position>,
    code: Code,
    severity: Severity,
    message: String,
    help: Option<String>,
    related: Vec<RelatedRecord>,
    fix: Option<FixRecord>,
}

#[derive(Debug, Serialize)]
struct RelatedRecord {
    #[serde(flatten)]
    start: Position,
    message: String,
}

#[derive(Debug, Serialize)]
struct FixRecord {
    #[serde(flatten)]
    start: Position,
    end: Position,
    replacement: String,
}

impl Record {
    fn new(diagnostic: &Diagnostic, index: &LineIndex, word: &dyn Fn(&Text) -> String) -> Self {
        let start = diagnostic.span.map(|span| index.position(span.start));
        let related = diagnostic.related.iter().map(|it| RelatedRecord {
            start: index.position(it.span.start),
            message: it.message.clone(),
        });
        let fix = |fix: &Edit| FixRecord {
            start: index.position(fix.span.start),
            end: index.position(fix.span.end),
            replacement: fix.text.clone(),
        };
        Self {
            file: diagnostic.source.name.clone(),
            line: start.map(|it| it.line),
            column: start.map(|it| it.column),
            end: diagnostic.span.map(|span| index.position(span.end)),
            code: diagnostic.code,
            severity: diagnostic.severity,
            message: diagnostic.message.clone(),
            help: diagnostic.help.as_ref().map(word),
            related: related.collect(),
            fix: diagnostic.fix.as_ref().map(fix),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::{records, render};
    use crate::base::diagnostic::Diagnostic;
    use crate::base::source::Source;
    use crate::gan::Script;

    fn faults(name: &str, text: &str) -> Vec<Diagnostic> {
        Script::parse(&Source::decode(name, text.as_bytes())).1
    }

    fn shown(faults: &[Diagnostic]) -> String {
        let styled = render(faults).collect::<Vec<_>>().join("\n");
        anstream::adapter::strip_str(&styled).to_string()
    }

    #[test]
    fn a_wrong_count_shows_both_lines() {
        let faults = faults("a.gan", "#lab\n@2 landname\n\"Å\"\n  #temple\n");
        assert_eq!(
            shown(&faults),
            "\
error[count-too-high]: `@2` counts line 4 as an option, which it cannot be
 --> a.gan:2:1
  |
2 | @2 landname
  | ^^^^^^^^^^^
3 | \"Å\"
4 |   #temple
  |   ------- this line would be swallowed
  |
  = help: write `@1`, or add the missing options"
        );
        let record = json!(records(&faults, &super::Text::with_flags)[0]);
        assert_eq!((&record["line"], &record["column"]), (&json!(2), &json!(1)));
        assert_eq!(
            record["related"],
            json!([{"line": 4, "column": 3, "message": "this line would be swallowed"}])
        );
    }

    #[test]
    fn a_fault_in_the_name_has_a_file_and_no_line() {
        let faults = faults("Den_R_A.gan", "#lab");
        assert_eq!(
            shown(&faults),
            "\
error[conflicting-flags]: the file name has both `R` and `A`
--> Den_R_A.gan
 = help: keep one of them"
        );
        assert_eq!(
            json!(records(&faults, &super::Text::with_flags)[0])["line"],
            json!(null)
        );
    }

    #[test]
    fn a_file_cannot_send_escapes_to_the_terminal() {
        let faults = faults("\u{1b}[2J.gan", "#comname \"\u{1b}[2J");
        assert!(!render(&faults).any(|text| text.contains("\u{1b}[2J")));
    }

    proptest! {
        #![proptest_config(crate::tests::seeded())]

        #[test]
        fn any_fault_can_be_shown(text in "(#|@2 |@|units|comname|\"|“|\t| |\n|é|漢|\u{301}|\u{200B}|7|--|x{150}){0,30}") {
            let faults = faults("a.gan", &text);
            prop_assert_eq!(render(&faults).count(), records(&faults, &super::Text::with_flags).len());
        }
    }
}
