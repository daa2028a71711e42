//! Our marks on a map: the seed in its title and description, and the block of additions at its end.
//!
//! Stored maps carry these marks, so later versions must go on recognising them.

mod mention;
mod notes;
pub(crate) mod stories;

pub(crate) use mention::{
    HOST, QUEST, RUMOUR, SET_THRONES, described, own_words, retitled, with_sentences_changed,
};
pub(crate) use notes::{EDITED, ProvinceNote, TWINS, province_notes, without_note};

use super::MapFile;
use crate::base::codes::UNCLOSED_BLOCK;
use crate::base::diagnostic::Diagnostic;
use crate::base::edit::Edit;
use crate::base::rng::Seed;
use crate::base::source::Span;
use crate::base::tokens::TokenKind;
use crate::game::Game;
use mention::{mention, mentions, title_edit};
use notes::NOTE;

const BEGIN: &str = "-- semirandom begin:";
const END: &str = "-- semirandom end";
/// The comment above what a script wrote for one province, which the script's name follows.
pub(crate) const SCRIPT: &str = "-- script: ";
/// The same for an ordinary garrison.
pub(crate) const GARRISON: &str = "-- garrison: ";
/// The opening of a line of a place's story. A script's own comments cannot begin so, as they get a space.
pub(crate) const STORY: &str = "--> ";
/// The comment above the lines of `--populations`.
pub(crate) const POPULATIONS: &str = "-- populations";
/// The opening of what `--show-need` says of a province.
pub(crate) const NEED: &str = "-- need: ";
/// The opening of the comment that lists the capitals by their starts' numbers, once an edit has changed that order.
pub(crate) const START_ORDER: &str = "-- semirandom start order: ";
/// The ending of a generated map's first line.
pub(crate) const GENERATED: &str = ", made by semirandom";
/// A recipe's mark for a map that keeps the places of an earlier run.
pub(crate) const FILLED_BEFORE: &str = " (filled before)";

/// What one plane's file gains.
pub(crate) struct Provenance<'a> {
    pub seed: Seed,
    /// The settings and library that made the block, as one line.
    pub recipe: &'a str,
    /// Sentences for the description; `None` for a further plane, whose title and description are left alone.
    pub news: Option<&'a [String]>,
    /// A title to replace the map's own.
    pub title: Option<&'a str>,
    pub block: &'a str,
}

impl Provenance<'_> {
    pub(crate) fn on(&self, map: &MapFile) -> Vec<u8> {
        let text = &map.source.text;
        let mut edits = Vec::new();
        let is_ended = text.is_empty() || text.ends_with('\n');
        let gap = if is_ended { "\n" } else { "\n\n" };
        let mut block = format!("{gap}{BEGIN} {}\n", self.recipe);
        if let Some(news) = self.news {
            let tag = format!(" [semirandom seed {}]", self.seed);
            let own = map.first("dom2title").map(|it| it.text());
            edits.extend(self.title.or(own).map(|it| title_edit(map, it, &tag)));
            match map.first("description") {
                Some(description) => {
                    let end = match description.args().next() {
                        Some(quoted) if quoted.kind == TokenKind::Quoted => text[..quoted.span.end]
                            .char_indices()
                            .next_back()
                            .map_or(0, |(at, _)| at),
                        _ => description
                            .args()
                            .last()
                            .map_or(description.span.end, |last| last.span.end),
                    };
                    let addition = format!(" {}", mention(self.seed, news, description.rest.len()));
                    edits.push(Edit::insert(end, addition));
                }
                None => block += &format!("#description \"{}\"\n", mention(self.seed, news, 0)),
            }
        }
        block += self.block;
        block += END;
        block += "\n";
        edits.push(Edit::insert(text.len(), block));
        map.edited(edits)
    }
}

/// The span from the first line of the earlier block up to its last.
pub(crate) fn block_span(text: &str) -> Option<Span> {
    let start = block_start(text)?;
    Some(Span::new(start, start + text[start..].rfind(END)?))
}

/// Whether a line is no part of what stands above it in a block.
fn ends_section(line: &str) -> bool {
    [END, NEED, SCRIPT, GARRISON, NOTE]
        .iter()
        .any(|it| line.starts_with(it))
}

/// Gives the lines from the comment at `start` up to a blank line, or to the end of our block.
pub(crate) fn extent(text: &str, start: usize) -> Span {
    let lines = text[start..].split_inclusive('\n').enumerate();
    let own = lines
        .take_while(|&(index, line)| index == 0 || !line.trim().is_empty() && !ends_section(line));
    let length: usize = own.map(|(_, line)| line.len()).sum();
    let blank = usize::from(text[..start].ends_with("\n\n"));
    Span::new(start - blank, start + length)
}

/// Where the earlier block begins, at the start of a line.
pub(crate) fn block_start(text: &str) -> Option<usize> {
    let starts_line = |&at: &usize| text[..at].trim_end_matches([' ', '\t']).ends_with('\n');
    memchr::memmem::find_iter(text.as_bytes(), BEGIN).find(starts_line)
}

/// Where each line begins that opens with `mark`.
pub(crate) fn starts_of(mark: &'static str, text: &str) -> impl Iterator<Item = usize> {
    memchr::memmem::find_iter(text.as_bytes(), mark).filter(|&at| text[..at].ends_with('\n'))
}

/// Where each script's lines begin: first those of places and gods, and then those of garrisons.
fn script_starts(text: &str) -> impl Iterator<Item = usize> {
    starts_of(SCRIPT, text).chain(starts_of(GARRISON, text))
}

/// The lines of each garrison, in order.
pub(crate) fn garrison_spans(text: &str) -> Vec<Span> {
    (starts_of(GARRISON, text).map(|start| extent(text, start))).collect()
}

/// The name of the script whose lines begin at `start`.
pub(crate) fn script_label(text: &str, start: usize) -> &str {
    let line = text[start..].lines().next().unwrap_or_default();
    line.split_once(':').map_or("", |(_, label)| label.trim())
}

/// The names of the scripts whose places, gods and garrisons go with the earlier block.
pub(crate) fn block_scripts(map: &MapFile) -> impl Iterator<Item = String> {
    let block = block_span(&map.source.text).map_or("", |it| map.source.slice(it));
    script_starts(block).map(|start| script_label(block, start).into())
}

/// Whether the host has changed the map with `edit`.
pub(crate) fn is_edited(map: &MapFile) -> bool {
    province_notes(map).any(|note| note.subject == EDITED)
}

/// Adds lines to the map's own, before all that a script or a later `apply` may replace.
pub(crate) fn before_block(file: &MapFile, lines: String) -> Edit {
    let text = &file.source.text;
    let ours = [block_start(text), script_starts(text).min()];
    match ours.into_iter().flatten().min() {
        Some(at) => Edit::insert(with_blank_line(text, at), lines),
        None if text.ends_with('\n') => Edit::insert(text.len(), lines),
        None => Edit::insert(text.len(), format!("\n{lines}")),
    }
}

fn comment_span(file: &MapFile, opening: &str) -> Option<Span> {
    let text = &file.source.text;
    let start = memchr::memmem::find(text.as_bytes(), opening.as_bytes())?;
    let line = text[start..].lines().next()?;
    Some(Span::new(start, start + line.len()))
}

/// What follows the `opening` of a comment that a map has only once.
pub(crate) fn comment<'a>(file: &'a MapFile, opening: &str) -> Option<&'a str> {
    Some(file.source.slice(comment_span(file, opening)?)[opening.len()..].trim())
}

/// Puts the line `text` in place of the comment with that `opening`, or adds it.
pub(crate) fn commented(file: &MapFile, opening: &str, text: String) -> Edit {
    match comment_span(file, opening) {
        Some(span) => Edit { span, text },
        None => before_block(file, text + "\n"),
    }
}

/// A blank line before `start` belongs to what follows.
fn with_blank_line(text: &str, start: usize) -> usize {
    start - usize::from(text[..start].ends_with("\n\n"))
}

/// Makes the starts, their names and the thrones of the earlier block the map's own, so that they outlast it.
pub(crate) fn with_starts_and_thrones_kept(map: MapFile) -> MapFile {
    const KEPT: [&str; 8] = [
        "allowedplayer",
        "start",
        "specstart",
        "teamstart",
        "nostart",
        "terrain",
        "landname",
        "nohomelandnames",
    ];
    let text = &map.source.text;
    let Some(Span { start, end }) = block_span(text) else {
        return map;
    };
    let end = script_starts(&text[start..end])
        .min()
        .map_or(end, |at| start + at);
    let commands = map.commands_in(Span::new(start, end));
    let kept = commands.filter(|command| KEPT.iter().any(|name| command.is(name)));
    let lines = String::from_iter(kept.map(|it| format!("{}\n", map.source.slice(it.span))));
    let edit = before_block(&map, lines);
    map.with(vec![edit])
}

/// The game that an earlier run wrote this map for.
pub(super) fn stated_game(map: &MapFile) -> Option<Game> {
    let line = recipe_of(&map.source.text)?;
    Game::from_number(line.split_once("Dominions ")?.1.get(..1)?.parse().ok()?)
}

/// Gives the line in which an earlier run's block says how to make the map again.
pub(crate) fn recipe_of(text: &str) -> Option<&str> {
    text[block_start(text)? + BEGIN.len()..]
        .lines()
        .next()
        .map(str::trim)
}

/// Whether we generated the map. The line survives being filled again.
pub(crate) fn is_generated(main: &MapFile) -> bool {
    main.source
        .lines()
        .next()
        .is_some_and(|line| line.text.ends_with(GENERATED))
}

/// Whether an earlier run's places are there for good, because their block's comments were lost in an editor.
pub(crate) fn has_lost_block(main: &MapFile) -> bool {
    match recipe_of(&main.source.text) {
        Some(recipe) => recipe.contains(FILLED_BEFORE),
        None => mentions(main).next().is_some(),
    }
}

/// The map as it was before any earlier run. What the user wrote after the block stays.
///
/// Without a block the earlier places stay, and so does the news of them.
pub(crate) fn unstamped(map: MapFile) -> Result<MapFile, Box<Diagnostic>> {
    let text = &map.source.text;
    let Some(start) = block_start(text) else {
        let tales = |(span, news): (Span, &str)| {
            let first = [QUEST, RUMOUR]
                .iter()
                .find_map(|it| news.find(&format!(" {it}")));
            let text = first.map_or("", |at| &news[at..]).into();
            Edit { span, text }
        };
        let edits = mentions(&map).map(tales).collect();
        return Ok(map.with(edits));
    };
    let Some(Span { end, .. }) = block_span(text) else {
        let cause = "the block of an earlier run has lost its last line";
        let remedy = format!("put `{END}` back after it, or use the original map");
        let span = Span::new(start, start + BEGIN.len());
        return Err(map
            .error(UNCLOSED_BLOCK, cause)
            .at(span)
            .help(remedy)
            .into());
    };
    let end = map.next_line(end);
    let start = with_blank_line(text, start);
    let mut edits = vec![Edit::remove(Span::new(start, end))];
    let outside = mentions(&map).filter(|(span, _)| !(start..end).contains(&span.start));
    edits.extend(outside.map(|(span, _)| Edit::remove(span)));
    Ok(map.with(edits))
}

#[cfg(test)]
mod tests;
