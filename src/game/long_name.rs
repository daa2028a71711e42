//! The limit on every name that goes between quotes in a map.

use std::sync::Arc;

use crate::base::codes::NAME_TOO_LONG;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::{Source, Span};

/// The games' own limits are not known. This is far more than any name needs, so what passes it is a mistake.
pub(crate) const MAX_TEXT_BYTES: usize = 255;

/// The error for `name`, which stands at `span`, if it is over the limit.
pub(crate) fn overlong_name(name: &str, source: &Arc<Source>, span: Span) -> Option<Diagnostic> {
    (name.len() > MAX_TEXT_BYTES).then(|| {
        let cause = format!(
            "this name has {} bytes, and the limit is {MAX_TEXT_BYTES}",
            name.len()
        );
        Diagnostic::error(NAME_TOO_LONG, source, cause)
            .at(span)
            .help("shorten it")
    })
}
