//! Applies the corrections that are certain, and changes no other byte.

use crate::base::codes::Code;
use crate::base::diagnostic::Diagnostic;
use crate::base::source::Source;

/// One line that a correction changed.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct FixedLine {
    pub file: String,
    pub line: usize,
    pub code: Code,
    pub before: String,
    pub after: String,
}

/// The file's new bytes. `None` if it has nothing to correct, or if its `bytes` are damaged and would not survive.
///
/// A line gets one correction, since the next may rest on what the first has changed.
pub(crate) fn apply(
    source: &Source,
    bytes: &[u8],
    diagnostics: &[Diagnostic],
) -> Option<(Vec<u8>, Vec<FixedLine>)> {
    let own = diagnostics
        .iter()
        .filter(|it| it.source.name == source.name);
    let mut fixes: Vec<_> = own
        .filter_map(|it| Some((it.fix.as_ref()?, it.code)))
        .collect();
    fixes.sort_by_key(|(fix, _)| fix.span);
    let (mut edits, mut changes) = (Vec::new(), Vec::new());
    let (mut line, mut line_start, mut free_from) = (1, 0, 0);
    for (fix, code) in fixes {
        let Some(passed) = source
            .text
            .get(line_start..fix.span.start)
            .filter(|_| fix.span.start >= free_from)
        else {
            continue;
        };
        line += passed.matches('\n').count();
        line_start += passed.rfind('\n').map_or(0, |at| at + 1);
        let before = source.text[line_start..].split('\n').next()?;
        let Some(tail) = before.get(fix.span.end - line_start..) else {
            continue;
        };
        let after = [&before[..fix.span.start - line_start], &fix.text, tail].concat();
        free_from = line_start + before.len() + 1;
        changes.push(FixedLine {
            file: source.name.clone(),
            line,
            code,
            before: before.into(),
            after,
        });
        edits.push(fix.clone());
    }
    changes.first()?;
    Some((source.edited(bytes, edits)?, changes))
}

#[cfg(test)]
mod tests {
    use super::apply;
    use crate::base::source::{Encoding, Source};
    use crate::gan::Script;

    fn fixed(bytes: &[u8]) -> Option<Vec<u8>> {
        let source = Source::decode("a.gan", bytes);
        apply(&source, bytes, &Script::parse(&source).1).map(|(bytes, _)| bytes)
    }

    #[test]
    fn only_the_fault_changes_however_the_file_was_saved() {
        let wrong = "-- Utgård\r\n\t#comander 17 \n\r#comname \"Åse -- chief\r\n#lab";
        let right = "-- Utgård\r\n\t#commander 17 \n\r#comname \"Åse\" -- chief\r\n#lab";
        for encoding in Encoding::usual() {
            assert_eq!(fixed(&encoding.encode(wrong)), Some(encoding.encode(right)));
            assert_eq!(fixed(&encoding.encode(right)), None);
        }
    }

    #[test]
    fn a_damaged_file_is_left_alone() {
        assert_eq!(fixed(b"\xEF\xBB\xBF#comander 17 -- \xFF"), None);
    }
}
