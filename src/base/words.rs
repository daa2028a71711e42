//! Counts and names, as people read them.

/// "1 map", "2 maps".
pub(crate) fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {}", plural(noun, count != "1"))
}

pub(crate) fn plural(noun: &str, several: bool) -> String {
    format!("{noun}{}", if several { "s" } else { "" })
}

/// The `items` as text, with `gap` between them.
pub(crate) fn joined(items: impl IntoIterator<Item: ToString>, gap: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(gap)
}

/// "3, 7 and 9".
pub(crate) fn listed(items: impl IntoIterator<Item: ToString>) -> String {
    match Vec::from_iter(items.into_iter().map(|item| item.to_string())).split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        only => only.map(|(it, _)| it.clone()).unwrap_or_default(),
    }
}

/// "3, 7, 9 and 12 more".
pub(crate) fn some_of<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    const SHOWN: usize = 6;
    let mut items = items.into_iter();
    let shown = joined(items.by_ref().take(SHOWN), ", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// Only the first letter changes.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// "Troll Den" for `Troll_Den`.
pub(crate) fn spaced(label: &str) -> String {
    label.replace('_', " ")
}

/// The result is rounded to the nearest whole number.
pub(crate) fn percent_of(count: usize, percent: u32) -> usize {
    (count * percent as usize + 50) / 100
}
