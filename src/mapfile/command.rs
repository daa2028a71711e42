//! One command of a `.map` file, and its arguments.

use crate::base::source::{Span, is_blank};
use crate::base::tokens::{TokenKind, Tokens};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Command<'a> {
    /// The name without its `#`.
    pub name: &'a str,
    /// All that follows the name, any comment included.
    pub rest: &'a str,
    pub span: Span,
}

impl<'a> Command<'a> {
    pub(crate) fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Whether later commands act on the province that it names.
    pub(crate) fn selects_province(&self) -> bool {
        self.is("land") || self.is("setland")
    }

    pub(crate) fn args(&self) -> Tokens<'a> {
        Tokens::new(self.rest, self.rest_start())
    }

    /// Where [`Self::rest`] begins in the file.
    pub(super) fn rest_start(&self) -> usize {
        self.span.end - self.rest.len()
    }

    /// The first `N` arguments, if all of them are whole numbers.
    pub(crate) fn numbers<const N: usize>(&self) -> Option<[i64; N]> {
        plain_numbers(self.rest).or_else(|| self.numbers_however_written())
    }

    fn numbers_however_written<const N: usize>(&self) -> Option<[i64; N]> {
        let mut numbers = [0; N];
        let mut args = self.args();
        for number in &mut numbers {
            *number = args.next()?.number()?;
        }
        Some(numbers)
    }

    /// The argument of a command that takes unquoted text, such as `#imagefile`.
    pub(crate) fn text(&self) -> &'a str {
        let rest = self.rest.trim_matches(is_blank);
        let quoted = Tokens::new(rest, 0)
            .next()
            .filter(|it| it.kind == TokenKind::Quoted);
        let quoted_end = quoted.map_or(0, |it| it.span.end);
        // A title may begin with dashes, so only dashes after a space open a comment.
        let comment = rest
            .match_indices("--")
            .find(|&(at, _)| at >= quoted_end && rest[..at].ends_with(is_blank));
        rest[..comment.map_or(rest.len(), |(at, _)| at)].trim_end_matches(is_blank)
    }

    /// Where [`Self::text`] lies in the file.
    pub(crate) fn text_span(&self) -> Span {
        let start = self.rest_start() + self.rest.find(self.text()).unwrap_or(0);
        Span::new(start, start + self.text().len())
    }
}

/// Digits parted by single spaces, which is nearly every line of a map, are read without the tokeniser.
fn plain_numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let mut numbers = [0; N];
    let mut rest = text.as_bytes();
    for number in &mut numbers {
        let word = rest.strip_prefix(b" ")?;
        let length = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
        if !(1..=18).contains(&length) {
            return None;
        }
        *number = word[..length]
            .iter()
            .fold(0, |number, digit| number * 10 + i64::from(digit - b'0'));
        rest = &word[length..];
    }
    matches!(rest, [] | [b' ', ..]).then_some(numbers)
}
