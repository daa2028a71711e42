//! Takes off what chats and forums add to a line: Markdown, BBCode, times, bullets and numbers.

use std::sync::LazyLock;

use regex::Regex;

use super::vocabulary::{Vocabulary, pattern, words};
use crate::base::source::{is_blank, single_spaced};
use crate::game::{Home, Tables};

/// The character that stands where markup was, since `**Ulm** Anna` has two parts. A tab would shift the cells of a table.
pub(super) const BREAK: char = '\u{1F}';

/// Words that make the number before them a count, as in "3 players", and not a line's number.
const COUNTED: Vocabulary = Vocabulary(
    "player|players|humans|nations|ai|ais|bot|bots|cpu|computer|computers|random|randoms|open|free|more|slots|seats|spots|teams|x",
);

static STRUCK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"~~.+?~~|(?i-u:[\[<](?:s|strike|del)[\]>]).*?(?i-u:[\[<]/(?:s|strike|del)[\]>])|(?:.\x{336})+",
    )
});
static TITLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:#+ |\[[hH][1-6]\]|==|--- |\*\*[^*]+\*\*$)|:[*_]*$"));

/// Each pattern with what takes its place, in the order in which they are applied.
static REWRITES: LazyLock<[(Regex, &str); 10]> = LazyLock::new(|| {
    [
        (r"^```[a-z]*$|[\x{FE0E}\x{FE0F}\x{200B}-\x{200F}\x{202A}-\x{202E}\x{2066}-\x{2069}\x{FEFF}\x{1A}]", ""),
        (r"\\([[:punct:]])", "$1"),
        (r"^ *\[[0-9 ,./-]*[0-9]:[0-9:]+ ?(?:[AaPp][Mm])?[0-9 ,./]*\]|^[0-9./]{6,10},? [0-9]+:[0-9]+ ?(?:[AaPp][Mm])? - ", ""),
        (r"^ *(?:\* |\[\*\]|\[li\])", "- "),
        (r"\[([^\]]+)\]\(https?://[^)]*\)", "$1"),
        (r"\[/t[dh]\]", "\t"),
        (r"<@[!&]?([0-9]+)>", "\u{1F}@$1\u{1F}"),
        (r"(^|[ \t(|*])/?u/", "$1@"),
        (r"(^| ):(?:x|cross_mark|no_entry|no_entry_sign):", "$1❌"),
        (
            r"\[/?(?i-u:b|i|u|h[1-6]|color|size|font|url|list|olist|li|code|quote|center|spoiler|table|tr|td|th|user)(?:=[^\]]*)?\]|https?://[^ \t]+|<a?:[0-9A-Za-z_]+:[0-9]+>|(?:^| )(?::[a-z][0-9a-z_]+:)+(?: |$)|[*`]+|__+",
            "\u{1F}",
        ),
    ]
    .map(|(from, to)| (pattern(from), to))
});

static BULLET: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:[-+•·●○◦▪■►‣–—]+|[>#]+ )"));
static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^((?i-u:player|slot|seat) ?#?|[#(\[])?([0-9]{1,3})(\.\)|[.)\]:\x{20E3}]| ?- ?|[ \t\x1F]|$)",
    )
});
static AGE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i-u)\b(?:early|mid|middle|late)[ _-]?(?:ages?|era)\b"));

/// A line without its markup.
pub(super) struct PlainLine {
    /// Tabs stay, and what was struck out is gone.
    pub text: String,
    pub is_struck: bool,
    /// The line is set as a heading, or ends in a colon.
    pub is_title: bool,
}

/// What a line begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineMark {
    None,
    Bullet,
    Number,
}

impl PlainLine {
    pub(super) fn of(written: &str) -> Self {
        let spaced = written.replace(|it: char| it != '\t' && it.is_whitespace(), " ");
        let standing = STRUCK.replace_all(&spaced, BREAK.to_string());
        let rewrite =
            |text: String, (from, to): &(Regex, &str)| from.replace_all(&text, *to).into();
        Self {
            is_struck: standing != spaced,
            is_title: TITLE.is_match(trimmed(&spaced)),
            text: REWRITES.iter().fold(standing.into_owned(), rewrite),
        }
    }
}

/// Follows a list's numbers, because only the line before tells whether `4` is an empty seat or a nation.
#[derive(Default)]
pub(super) struct Numbering {
    next: Option<u32>,
    /// Whether the last number had only a space after it.
    is_bare: bool,
}

impl Numbering {
    /// The mark that `text` begins with, and the rest.
    pub(super) fn split<'a>(&mut self, text: &'a str) -> (LineMark, &'a str) {
        let text = trimmed(text.trim_start_matches('|'));
        let bullet = BULLET.find(text);
        let text = trimmed(&text[bullet.map_or(0, |it| it.end())..]);
        match (self.after_number(text), bullet) {
            (Some(rest), _) => (LineMark::Number, rest),
            (_, Some(it)) if !it.as_str().starts_with(['#', '>']) => (LineMark::Bullet, text),
            _ => (LineMark::None, text),
        }
    }

    fn after_number<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let found = NUMBER.captures(text)?;
        let (number, rest) = (found[2].parse().ok()?, trimmed(&text[found[0].len()..]));
        let word = words(rest).next().unwrap_or_default();
        let is_bare = found.get(1).is_none() && trimmed(&found[3]).is_empty();
        let is_next = self.next == Some(number);
        // A home, a level or a comma follows a nation's number, as in `16:cave`, `57:4` and `60, 57`.
        let is_of_nation = rest.starts_with(|it: char| it.is_ascii_digit() || ",;:(".contains(it))
            || Home::from_word(word).is_some();
        let is_mark = match &found[3] {
            _ if found.get(1).is_some() => true,
            _ if is_bare && rest.is_empty() => is_next,
            _ if is_bare && COUNTED.has(word) => is_next && self.is_bare,
            "-" => !COUNTED.has(word) && !is_of_nation,
            ending => !is_of_nation || !is_bare && ending != ":",
        };
        if is_mark {
            (self.next, self.is_bare) = (Some(number + 1), is_bare);
        }
        is_mark.then_some(rest)
    }
}

/// Writes "Middle Age" as `MA`, and "Ulm, Forges of Ulm" as `Ulm(MA)`, so that no name holds a comma or other gap.
pub(super) fn with_short_names(text: &str, tables: &Tables) -> String {
    let mut text = text.to_owned();
    for (range, nation) in tables.long_names_in(&text).into_iter().rev() {
        let name = Vec::from_iter(words(&nation.name)).join(" ");
        text.replace_range(range, &format!("{name}({})", nation.era));
    }
    let initials = |found: &regex::Captures| format!("{}A", found[0][..1].to_uppercase());
    AGE.replace_all(&text, initials).into()
}

pub(super) fn trimmed(text: &str) -> &str {
    text.trim_matches(|it| is_blank(it) || it == BREAK)
}

/// Whether `text` is more than a rule or an ornament.
pub(super) fn has_content(text: &str) -> bool {
    text.contains(|it: char| it.is_alphanumeric() || it == '?')
}

/// The text as a message shows it.
pub(super) fn shown(text: &str) -> String {
    single_spaced(&text.replace(char::is_control, " "))
}
