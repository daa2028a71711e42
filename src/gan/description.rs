//! The `--Description:` comment of a script, or of one of its parts.

const KEY: &str = "description:";

/// What follows the key in a comment's text.
pub(crate) fn after_description_key(comment: &str) -> Option<&str> {
    let (key, rest) = comment.split_at_checked(KEY.len())?;
    key.eq_ignore_ascii_case(KEY).then(|| rest.trim())
}

/// What follows the first key among the texts of `comments`, on that line or else the next.
pub(crate) fn description_in<'a>(comments: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut from_key = comments.skip_while(|it| after_description_key(it).is_none());
    match after_description_key(from_key.next()?)? {
        "" => from_key.next().filter(|text| !text.is_empty()),
        same_line => Some(same_line),
    }
}
