//! What is wrong with a file, as plain data that travels beside a result.

use std::fmt;
use std::sync::Arc;

use crate::base::codes::Code;
use crate::base::edit::Edit;
use crate::base::message::{Message, Text, text};
use crate::base::source::{Source, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Severity {
    Note,
    Warning,
    Error,
}

/// A second place in the same file that is part of the fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Related {
    pub span: Span,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnostic {
    pub severity: Severity,
    pub code: Code,
    /// The cause.
    pub message: String,
    pub source: Arc<Source>,
    /// A fault in the file's name, or in the file as a whole, has no span.
    pub span: Option<Span>,
    /// The remedy.
    pub help: Option<Text>,
    pub related: Vec<Related>,
    /// A correction that is certain enough for `check --fix`.
    pub fix: Option<Edit>,
}

impl Diagnostic {
    pub(crate) fn error(code: Code, source: &Arc<Source>, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            code,
            message: message.into(),
            source: Arc::clone(source),
            span: None,
            help: None,
            related: Vec::new(),
            fix: None,
        }
    }

    pub(crate) fn warning(code: Code, source: &Arc<Source>, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(code, source, message)
        }
    }

    pub(crate) fn note(code: Code, source: &Arc<Source>, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Note,
            ..Self::error(code, source, message)
        }
    }

    pub(crate) fn at(mut self, span: impl Into<Option<Span>>) -> Self {
        self.span = span.into();
        self
    }

    pub(crate) fn help(mut self, remedy: impl Into<Text>) -> Self {
        self.help = Some(remedy.into());
        self
    }

    pub(crate) fn related(mut self, span: Span, message: impl Into<String>) -> Self {
        let message = message.into();
        self.related.push(Related { span, message });
        self
    }

    pub(crate) fn fix(mut self, span: Span, text: impl Into<String>) -> Self {
        let text = text.into();
        self.fix = Some(Edit { span, text });
        self
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub(crate) fn line(&self) -> Option<usize> {
        self.span.map(|span| self.source.line_number(span))
    }
}

/// The short form: `file:line: cause; remedy`.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Message::from(self).with_flags())
    }
}

impl std::error::Error for Diagnostic {}

impl From<&Diagnostic> for Message {
    fn from(fault: &Diagnostic) -> Self {
        let parts = std::iter::once(fault.message.as_str().into()).chain(fault.help.clone());
        let message = Self::new(fault.code, Text::joined(parts, "; "));
        message.in_file(&fault.source.name).on_line(fault.line())
    }
}

impl From<Diagnostic> for Message {
    fn from(fault: Diagnostic) -> Self {
        Self::from(&fault)
    }
}

/// How many faults are kept where a small input could give millions.
pub(crate) const MOST_ALIKE: usize = 30;

/// Keeps only the gravest few of the faults that lie outside `own`. Every script that uses a faulty fragment repeats them.
pub(crate) fn abridge_borrowed(faults: &mut Vec<Diagnostic>, own: &Source) {
    let is_borrowed = |it: &Diagnostic| it.source.name != own.name;
    if faults.iter().filter(|it| is_borrowed(it)).count() <= MOST_ALIKE {
        return;
    }
    let mut borrowed = Vec::from_iter(faults.extract_if(.., |it| is_borrowed(it)));
    borrowed.sort_by_key(|it| std::cmp::Reverse(it.severity));
    borrowed.truncate(MOST_ALIKE);
    say_more_follow(&mut borrowed);
    faults.append(&mut borrowed);
    faults.shrink_to_fit();
}

/// Says on the last of `faults` that they have been cut short.
pub(crate) fn say_more_follow(faults: &mut [Diagnostic]) {
    if let Some(last) = faults.last_mut() {
        last.message += " (more faults are shown once these are corrected)";
    }
}

/// The candidate that `word` is most likely a slip for, ignoring case. Short words may be one edit off, longer ones two.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word = word.to_lowercase();
    let allowed = if word.len() < 7 { 1 } else { 2 };
    let distance_to = |candidate: &str| strsim::osa_distance(&word, &candidate.to_lowercase());
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= allowed)
        .map(|candidate| (distance_to(candidate), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min()
        .map(|(_, candidate)| candidate)
}

/// A remedy for an unknown word: what it may be a slip for, or else `otherwise`.
pub(crate) fn suggestion<'a>(
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
    otherwise: impl Into<Text>,
) -> Text {
    nearest(word, known).map_or(otherwise.into(), |meant| {
        text!("did you mean `{meant}`?", meant)
    })
}
