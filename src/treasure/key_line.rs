//! A key and its value.

use crate::base::source::{Line, Span, is_blank};
use crate::base::tokens::is_quote;

/// One line, without its comment.
pub(super) struct KeyLine<'a> {
    /// The key in lower case.
    pub key: String,
    pub key_span: Span,
    pub value: &'a str,
    pub value_span: Span,
}

impl<'a> KeyLine<'a> {
    pub(super) fn new(line: Line<'a>) -> Option<Self> {
        let text = line.text.split('#').next()?.trim_end_matches(is_blank);
        let gap = |letter| is_blank(letter) || letter == '=';
        let (key, rest) = text.split_at(text.find(gap).unwrap_or(text.len()));
        let (start, value) = (line.span.start, rest.trim_start_matches(gap));
        (!text.is_empty()).then(|| Self {
            key: key.to_lowercase(),
            key_span: Span::new(start, start + key.len()),
            value: value.trim_matches(is_quote),
            value_span: Span::new(start + text.len() - value.len(), start + text.len()),
        })
    }

    pub(super) fn span(&self) -> Span {
        self.key_span.to(self.value_span)
    }

    pub(super) fn begins_list(&self) -> bool {
        matches!(self.key.as_str(), "treasure" | "treasureone")
    }
}
