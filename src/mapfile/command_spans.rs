//! Finds where each command of a `.map` file begins and ends.

use crate::base::source::{Source, Span, is_blank};
use crate::base::tokens::is_quote;

/// How a line of a province's pixels opens. Such lines are nearly all of a map, and few readers want them.
const AREA: &str = "#pb ";

#[derive(Clone, Copy, Debug)]
pub(super) struct CommandSpan {
    /// The span from the `#` to the end of the line, or of a description's last line.
    pub whole: Span,
    pub name_end: usize,
    /// Whether it is an unbroken run of [`AREA`] lines, each of them a command.
    pub is_run: bool,
}

/// The length of the `#` and the name after it.
fn name_length(line: &str) -> usize {
    let after_sign = line.bytes().skip(1);
    let letters = 1 + after_sign.take_while(u8::is_ascii_alphabetic).count();
    if line.as_bytes().get(letters) == Some(&b' ') {
        return letters;
    }
    let length = line
        .find(|next| is_blank(next) || is_quote(next))
        .unwrap_or(line.len());
    line[..length].find("--").unwrap_or(length)
}

pub(super) fn find_commands(source: &Source) -> Vec<CommandSpan> {
    let mut spans: Vec<CommandSpan> = Vec::new();
    let mut lines = source.lines_from(0);
    while let Some(line) = lines.next() {
        let inside_description = spans
            .last()
            .is_some_and(|last| line.span.start < last.whole.end);
        if inside_description || !line.text.starts_with('#') {
            continue;
        }
        let is_run = line.text.starts_with(AREA);
        if let Some(last) = spans.last_mut()
            && (is_run && last.is_run && last.whole.end + 1 == line.span.start)
        {
            last.whole.end = line.span.end;
            continue;
        }
        let name_length = name_length(line.text);
        let mut whole = line.span;
        if line.text[..name_length].eq_ignore_ascii_case("#description") {
            whole.end = description_end(&source.text, line.span).unwrap_or(whole.end);
        } else if is_run && let Some(length) = most_of_run(&source.text.as_bytes()[whole.start..]) {
            whole.end = whole.start + length;
            lines = source.lines_from(whole.end + 1);
        }
        spans.push(CommandSpan {
            whole,
            name_end: line.span.start + name_length,
            is_run,
        });
    }
    spans
}

/// The length of most of the run of [`AREA`] lines that `text` begins with, to the end of a line.
/// Such lines are nine tenths of a map, so they are looked at in blocks, which the processor does at once.
fn most_of_run(text: &[u8]) -> Option<usize> {
    const BLOCK: usize = 64;
    let is_unbroken = |block: &[u8; BLOCK + 5]| {
        let mut breaks = [false; BLOCK];
        for (at, it) in breaks.iter_mut().enumerate() {
            let is = |place: usize| block[at + 2 + place] == AREA.as_bytes()[place];
            let goes_on = block[at].is_ascii_digit() & is(0) & is(1) & is(2) & is(3);
            *it = (block[at + 1] == b'\n') & !goes_on;
        }
        breaks == [false; BLOCK]
    };
    let mut done = 0;
    while text[done..].first_chunk().is_some_and(is_unbroken) {
        done += BLOCK;
    }
    memchr::memrchr(b'\n', &text[..done])
}

/// Where a description that opens on `first` and goes on over further lines is closed.
fn description_end(text: &str, first: Span) -> Option<usize> {
    let line = &text[first.start..first.end];
    let opens = line["#description".len()..]
        .trim_start_matches(is_blank)
        .starts_with(is_quote);
    let straight = line.matches('"').count();
    if !opens || straight > 1 || (straight == 0 && line.matches(is_quote).count() > 1) {
        return None;
    }
    let rest = &text[first.end..];
    let closes = |next| next == '"' || straight == 0 && is_quote(next);
    let (at, quote) = rest.match_indices(closes).next()?;
    // A quote on a command's line belongs to that command: the description was never closed.
    let last_line = rest[..at].rsplit('\n').next()?;
    (!last_line.trim_start_matches(is_blank).starts_with('#'))
        .then_some(first.end + at + quote.len())
}
