//! Applies the corrections that are certain, and changes no other byte.

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::source::{Encoding, Source};

/// One line that a correction changed.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Change {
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
) -> Option<(Vec<u8>, Vec<Change>)> {
    let own = diagnostics
        .iter()
        .filter(|it| it.source.name == source.name);
    let mut fixes: Vec<_> = own
        .filter_map(|it| Some((it.fix.as_ref()?, it.code)))
        .collect();
    fixes.sort_by_key(|(fix, _)| fix.span);
    let mut fixes = fixes.into_iter().peekable();
    fixes.peek()?;
    let saved = source.encoding.decode(bytes);
    let mark = unwritten_mark(source.encoding, &saved, bytes)?;
    let (mut rest, mut start) = (&saved[..], 0);
    let (mut text, mut changes) = (String::with_capacity(saved.len()), Vec::new());
    for (index, line) in source.text.split('\n').enumerate() {
        let end = start + line.len();
        while fixes.next_if(|(fix, _)| fix.span.start < start).is_some() {}
        match fixes.next_if(|(fix, _)| fix.span.end <= end) {
            Some((fix, code)) => {
                let (head, tail) = (
                    &line[..fix.span.start - start],
                    &line[fix.span.end - start..],
                );
                let after = [head, &fix.replacement, tail].concat();
                text += &after.replace('\n', source.line_end.as_str());
                changes.push(Change {
                    file: source.name.clone(),
                    line: index + 1,
                    code,
                    before: line.into(),
                    after,
                });
            }
            None => text += line,
        }
        // Each line keeps its own ending, for files that have passed through several editors.
        rest = rest.get(line.len()..)?;
        let ending = if rest.starts_with("\r\n") {
            2
        } else {
            rest.len().min(1)
        };
        text += &rest[..ending];
        (rest, start) = (&rest[ending..], end + 1);
    }
    (!changes.is_empty()).then(|| (source.encoding.encode(&text).split_off(mark), changes))
}

/// How many bytes encoding puts in front that the file did not have; `None` if it differs in more than that.
fn unwritten_mark(encoding: Encoding, saved: &str, bytes: &[u8]) -> Option<usize> {
    encoding.encode(saved).strip_suffix(bytes).map(<[u8]>::len)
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
        for encoding in [
            Encoding::Utf8,
            Encoding::Utf8WithMark,
            Encoding::Utf16Le,
            Encoding::Utf16Be,
            Encoding::Windows1252,
        ] {
            assert_eq!(fixed(&encoding.encode(wrong)), Some(encoding.encode(right)));
            assert_eq!(fixed(&encoding.encode(right)), None);
        }
        let unmarked = |text| Encoding::Utf16Le.encode(text).split_off(2);
        assert_eq!(fixed(&unmarked(wrong)), Some(unmarked(right)));
    }

    #[test]
    fn a_damaged_file_is_left_alone() {
        assert_eq!(fixed(b"\xEF\xBB\xBF#comander 17 -- \xFF"), None);
    }
}
