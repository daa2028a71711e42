//! Changes to a text file that keep every other byte.

use super::source::{Source, Span};

/// Replaces part of a file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    pub(crate) fn insert(at: usize, text: String) -> Self {
        Self {
            span: Span::new(at, at),
            text,
        }
    }

    pub(crate) fn remove(span: Span) -> Self {
        Self {
            span,
            text: String::new(),
        }
    }
}

impl Source {
    /// Whether saving the text as it was saved gives `bytes` again. A damaged file would lose something.
    pub(crate) fn survives(&self, bytes: &[u8]) -> bool {
        if self.encoding.is_plain() {
            return str::from_utf8(bytes).is_ok();
        }
        self.text.as_bytes() == bytes || self.encoding.encode(&self.encoding.decode(bytes)) == bytes
    }

    /// The file's `bytes` with `edits` made, which must not overlap; `None` if the rest would not survive.
    pub(crate) fn edited(&self, bytes: &[u8], mut edits: Vec<Edit>) -> Option<Vec<u8>> {
        if edits.is_empty() {
            return self.survives(bytes).then(|| bytes.to_vec());
        }
        edits.sort_by_key(|edit| edit.span);
        let saved = self.encoding.decode(bytes);
        // Each line keeps its own ending, and each CRLF is one byte longer than the LF that stands for it.
        let mut long_ends = memchr::memmem::find_iter(saved.as_bytes(), b"\r\n").peekable();
        let mut passed = 0;
        let mut in_saved = |at: usize| {
            while long_ends.next_if(|&end| end < at + passed).is_some() {
                passed += 1;
            }
            at + passed
        };
        let added: usize = edits.iter().map(|edit| 2 * edit.text.len()).sum();
        let (mut text, mut done) = (String::with_capacity(saved.len() + added), 0);
        for edit in &edits {
            text += &saved[in_saved(done)..in_saved(edit.span.start.max(done))];
            text += &edit.text.replace('\n', self.line_end.as_str());
            done = done.max(edit.span.end);
        }
        text += &saved[in_saved(done)..];
        self.survives(bytes).then(|| {
            if self.encoding.is_plain() {
                text.into_bytes()
            } else {
                self.encoding.encode(&text)
            }
        })
    }
}
