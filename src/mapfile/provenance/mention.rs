//! Our mention of the seed in a map's title and description, and the news that it carries. It is a stored format.

use std::sync::LazyLock;

use regex::Regex;

use super::before_block;
use crate::base::edit::Edit;
use crate::base::rng::Seed;
use crate::base::source::Span;
use crate::base::tokens::{unbracketed_text, unquoted};
use crate::mapfile::MapFile;

/// The openings of the sentences that we add to a description.
pub(crate) const HOST: &str = "Host: ";
pub(crate) const SET_THRONES: &str = "Host: set ";
pub(crate) const QUEST: &str = "Quest: ";
pub(crate) const RUMOUR: &str = "Rumour: ";
/// The game's limit for descriptions in mods; none is documented for maps. Room is kept for naming a mod of stories.
const MAX_DESCRIPTION: usize = 1999 - 110;

static MENTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r" ?\[semirandom seed [0-9]+\.?([^\]\n]*)\]").expect("a valid pattern")
});

/// The seed and as much of the news as fits after `used` bytes of description.
pub(super) fn mention(seed: Seed, news: &[String], used: usize) -> String {
    let mut mention = format!("[semirandom seed {seed}.");
    for sentence in news {
        if used + mention.len() + sentence.len() + 3 <= MAX_DESCRIPTION {
            mention += " ";
            mention += &unbracketed_text(sentence);
        }
    }
    mention + "]"
}

pub(super) fn title_edit(map: &MapFile, title: &str, tag: &str) -> Edit {
    let Some(own) = map.first("dom2title") else {
        return Edit::insert(0, format!("#dom2title {title}{tag}\n"));
    };
    let gap = if own.text().is_empty() && !title.is_empty() {
        " "
    } else {
        ""
    };
    Edit {
        span: own.text_span(),
        text: format!("{gap}{title}{tag}"),
    }
}

/// The text of a map's `dom2title` or `description`, without our mention of the seed.
pub(crate) fn own_words(map: &MapFile, command: &str) -> Option<String> {
    let text = MENTION.replace(map.first(command)?.text(), "");
    Some(unquoted(text.trim()).trim().to_owned()).filter(|it| !it.is_empty())
}

/// Any mention of the seed stays in the title.
pub(crate) fn retitled(map: &MapFile, title: &str) -> Edit {
    let own = map
        .first("dom2title")
        .and_then(|it| MENTION.find(it.text()));
    title_edit(map, title, own.map_or("", |it| it.as_str()))
}

/// Gives the map another description. Any mention of the seed stays at its end, with its news.
pub(crate) fn described(map: &MapFile, text: &str) -> Edit {
    let Some(old) = map.first("description") else {
        return before_block(map, format!("#description \"{text}\"\n"));
    };
    let mention = MENTION
        .find(old.rest)
        .map(|it| format!(" {}", it.as_str().trim_start()));
    Edit {
        span: old.span,
        text: format!("#description \"{text}{}\"", mention.unwrap_or_default()),
    }
}

/// Changes the news in a description that has any: the sentences that are `stale` go, and the `fresh` come.
pub(crate) fn with_sentences_changed(
    map: &MapFile,
    is_stale: impl Fn(&str) -> bool,
    fresh: &[String],
) -> Option<Edit> {
    let description = map.first("description")?;
    let (span, news) = mentions(map).find(|(span, _)| {
        description.span.start < span.start && span.end <= description.span.end
    })?;
    let old = map.source.slice(span);
    let openings = [HOST, QUEST, RUMOUR];
    let found = openings.iter().flat_map(|it| news.match_indices(it));
    let mut cuts = Vec::from_iter(found.map(|(at, _)| at));
    cuts.push(news.len());
    cuts.sort_unstable();
    let kept = cuts
        .windows(2)
        .map(|it| news[it[0]..it[1]].trim())
        .filter(|it| !is_stale(it));
    let mut sentences = Vec::from_iter(kept.map(String::from).chain(fresh.iter().cloned()));
    sentences.sort_by_key(|sentence| openings.iter().position(|it| sentence.starts_with(it)));
    let gap = if old.starts_with(' ') { " " } else { "" };
    let used = description.rest.len() - old.len();
    let text = gap.to_owned() + &mention(seed_in(old)?, &sentences, used);
    (text != old).then_some(Edit { span, text })
}

/// Reads the seed in a mention.
fn seed_in(text: &str) -> Option<Seed> {
    let (_, rest) = text.split_once(" seed ")?;
    let digits = rest.split(|it: char| !it.is_ascii_digit()).next()?;
    digits.parse().ok().map(Seed)
}

/// Each mention of a seed, and the news in it.
pub(super) fn mentions(map: &MapFile) -> impl Iterator<Item = (Span, &str)> {
    let commands = ["dom2title", "description"]
        .into_iter()
        .filter_map(|name| map.first(name));
    commands.flat_map(|command| {
        let from = command.rest_start();
        MENTION.captures_iter(command.rest).map(move |found| {
            let (whole, (_, [news])) = (found.get_match(), found.extract());
            (Span::new(from + whole.start(), from + whole.end()), news)
        })
    })
}
