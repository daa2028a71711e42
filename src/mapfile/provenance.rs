//! Our marks on a map: the seed in its title and description, and the block of additions at its end.
//!
//! Stored maps carry these marks, so later versions must go on recognising them.

use std::sync::LazyLock;

use regex::Regex;

use super::{LocalNumber, MapFile};
use crate::base::codes::UNCLOSED_BLOCK;
use crate::base::diagnostic::Diagnostic;
use crate::base::edit::Edit;
use crate::base::rng::Seed;
use crate::base::source::Span;
use crate::base::tokens::{TokenKind, plain_text};
use crate::game::Game;

const BEGIN: &str = "-- semirandom begin:";
const END: &str = "-- semirandom end";
const NOTE: &str = "-- semirandom provinces, ";
/// The subject of a note that gives the twin of each province in turn.
pub(crate) const TWINS: &str = "twins";
/// Ends the first line of a generated map.
pub(crate) const GENERATED: &str = ", made by semirandom";
/// In a recipe.
pub(crate) const FILLED_BEFORE: &str = " (filled before)";
/// The game's limit for descriptions in mods; none is documented for maps.
const MAX_DESCRIPTION: usize = 1999;

static MENTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r" ?\[semirandom seed [0-9]+\.?([^\]\n]*)\]").expect("a valid pattern")
});

/// What one plane's file gains.
pub(crate) struct Provenance<'a> {
    pub game: Game,
    pub seed: Seed,
    /// The settings and library that made the block, as one line.
    pub recipe: &'a str,
    /// Sentences for the description; `None` for a further plane, whose title and description are left alone.
    pub news: Option<&'a [String]>,
    /// In place of the map's own.
    pub title: Option<&'a str>,
    pub block: &'a str,
}

impl Provenance<'_> {
    pub(crate) fn on(&self, map: &MapFile) -> Vec<u8> {
        let text = &map.source.text;
        let mut edits = Vec::new();
        let mut block = String::from(if text.is_empty() || text.ends_with('\n') {
            "\n"
        } else {
            "\n\n"
        });
        block += &format!(
            "{BEGIN} {}\n",
            full_recipe(self.game, self.seed, self.recipe)
        );
        if let Some(news) = self.news {
            let tag = |title: &str| format!("{title} [semirandom seed {}]", self.seed);
            match (map.first("dom2title"), self.title) {
                (Some(own), title) => {
                    let start =
                        own.span.end - own.rest.len() + own.rest.find(own.text()).unwrap_or(0);
                    let gap = if own.text().is_empty() && title.is_some() {
                        " "
                    } else {
                        ""
                    };
                    let text = gap.to_owned() + &tag(title.unwrap_or(own.text()));
                    edits.push(Edit {
                        span: Span::new(start, start + own.text().len()),
                        text,
                    });
                }
                (None, Some(title)) => {
                    edits.push(Edit::insert(0, format!("#dom2title {}\n", tag(title))))
                }
                (None, None) => {}
            }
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
                    let cause = format!(" {}", self.mention(news, description.rest.len()));
                    edits.push(Edit::insert(end, cause));
                }
                None => block += &format!("#description \"{}\"\n", self.mention(news, 0)),
            }
        }
        block += self.block;
        block += END;
        block += "\n";
        edits.push(Edit::insert(text.len(), block));
        map.edited(edits)
    }

    /// The seed and as much of the news as fits after `used` bytes of description.
    fn mention(&self, news: &[String], used: usize) -> String {
        let mut mention = format!("[semirandom seed {}.", self.seed);
        for sentence in news {
            if used + mention.len() + sentence.len() + 3 <= MAX_DESCRIPTION {
                mention += " ";
                mention += &plain_text(sentence).replace('[', "(").replace(']', ")");
            }
        }
        mention + "]"
    }
}

/// Where the earlier block begins, at the start of a line.
pub(crate) fn block_start(text: &str) -> Option<usize> {
    let starts_line = |&at: &usize| text[..at].trim_end_matches([' ', '\t']).ends_with('\n');
    memchr::memmem::find_iter(text.as_bytes(), BEGIN).find(starts_line)
}

/// The game that an earlier run wrote this map for.
pub(super) fn stated_game(map: &MapFile) -> Option<Game> {
    let line = recipe_of(&map.source.text)?;
    Game::from_number(line.split_once("Dominions ")?.1.get(..1)?.parse().ok()?)
}

/// What an earlier run's block says of how to make the map again, as [`full_recipe`] gives it.
pub(crate) fn recipe_of(text: &str) -> Option<&str> {
    text[block_start(text)? + BEGIN.len()..]
        .lines()
        .next()
        .map(str::trim)
}

pub(crate) fn full_recipe(game: Game, seed: Seed, recipe: &str) -> String {
    format!(
        "version {}, {game}, seed {seed}, {recipe}",
        env!("CARGO_PKG_VERSION")
    )
}

/// Whether we generated it. The line survives being filled again.
pub(crate) fn is_generated(main: &MapFile) -> bool {
    main.source
        .lines()
        .next()
        .is_some_and(|line| line.text.ends_with(GENERATED))
}

/// What the game has no command for, and scripts should still know when a generated map is filled again.
pub(crate) struct ProvinceNote<'a> {
    pub subject: &'a str,
    pub provinces: Vec<LocalNumber>,
}

impl std::fmt::Display for ProvinceNote<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{NOTE}{}:", self.subject)?;
        self.provinces.iter().try_for_each(|it| write!(f, " {it}"))
    }
}

pub(crate) fn province_notes(file: &MapFile) -> impl Iterator<Item = ProvinceNote<'_>> {
    let text = &file.source.text;
    memchr::memmem::find_iter(text.as_bytes(), NOTE).filter_map(|at| {
        let (subject, numbers) = text[at + NOTE.len()..].lines().next()?.rsplit_once(':')?;
        let provinces = numbers
            .split_whitespace()
            .filter_map(|it| it.parse().ok().map(LocalNumber))
            .collect();
        Some(ProvinceNote { subject, provinces })
    })
}

/// Whether an earlier run's places are there for good, because their block's comments were lost in an editor.
pub(crate) fn has_lost_block(main: &MapFile) -> bool {
    match recipe_of(&main.source.text) {
        Some(recipe) => recipe.contains(FILLED_BEFORE),
        None => mentions(main).next().is_some(),
    }
}

/// Each mention of a seed, and the news in it.
fn mentions(map: &MapFile) -> impl Iterator<Item = (Span, &str)> {
    let commands = ["dom2title", "description"]
        .into_iter()
        .filter_map(|name| map.first(name));
    commands.flat_map(|command| {
        let from = command.span.end - command.rest.len();
        MENTION.captures_iter(command.rest).map(move |found| {
            let (whole, (_, [news])) = (found.get_match(), found.extract());
            (Span::new(from + whole.start(), from + whole.end()), news)
        })
    })
}

/// The map as it was before any earlier run. What the user wrote after the block stays.
///
/// Without a block the earlier places stay, and so does the news of them.
pub(crate) fn unstamped(map: MapFile) -> Result<MapFile, Box<Diagnostic>> {
    let text = &map.source.text;
    let Some(start) = block_start(text) else {
        let tales = |(span, news): (Span, &str)| {
            let first = news.find(" Quest: ").or(news.find(" Rumour: "));
            let text = first.map_or("", |at| &news[at..]).into();
            Edit { span, text }
        };
        let edits = mentions(&map).map(tales).collect();
        return Ok(map.with(edits));
    };
    let Some(end) = text[start..].rfind(END).map(|at| start + at) else {
        return Err(map
            .error(
                UNCLOSED_BLOCK,
                "the block of an earlier run has lost its last line",
            )
            .at(Span::new(start, start + BEGIN.len()))
            .help(format!(
                "put `{END}` back after it, or use the original map"
            ))
            .into());
    };
    let end = text[end..].find('\n').map_or(text.len(), |at| end + at + 1);
    let start = if text[..start].ends_with("\n\n") {
        start - 1
    } else {
        start
    };
    let mut edits = vec![Edit::remove(Span::new(start, end))];
    let outside = mentions(&map).filter(|(span, _)| !(start..end).contains(&span.start));
    edits.extend(outside.map(|(span, _)| Edit::remove(span)));
    Ok(map.with(edits))
}

#[cfg(test)]
mod tests {
    use super::{Game, MapFile, Provenance, Seed, unstamped};

    fn stamped(text: &str) -> String {
        let news = ["Beware \"Grendel\"]!".to_owned()];
        let stamp = Provenance {
            game: Game::Dom5,
            seed: Seed(7),
            recipe: "r",
            news: Some(&news),
            title: None,
            block: "#land 1\n",
        };
        String::from_utf8(stamp.on(&MapFile::read("a.map", text.into()))).unwrap()
    }

    fn restored(text: &str) -> String {
        String::from_utf8(
            unstamped(MapFile::read("a.map", text.into()))
                .unwrap()
                .edited(Vec::new()),
        )
        .unwrap()
    }

    #[test]
    fn the_seed_goes_inside_the_quotes_and_before_comments() {
        let text = stamped("#dom2title Isle -- old\n#description \"Wet.\nCold.\" -- old\n");
        let head = "#dom2title Isle [semirandom seed 7] -- old\n\
                    #description \"Wet.\nCold. [semirandom seed 7. Beware 'Grendel')!]\" -- old\n\n-- semirandom begin:";
        assert!(text.starts_with(head), "{text}");
        assert!(
            text.ends_with("Dominions 5, seed 7, r\n#land 1\n-- semirandom end\n"),
            "{text}"
        );
    }

    #[test]
    fn unstamping_gives_back_the_original() {
        for text in [
            "#dom2title A\n#description \"B\"\n",
            "#dom2title A\r\n#description B c\r\n\r\n",
            "#dom2title\n",
        ] {
            assert_eq!(restored(&stamped(text)), text);
        }
    }

    #[test]
    fn lines_after_the_block_are_kept() {
        assert_eq!(
            restored(&(stamped("#dom2title A\n") + "#features 50\n")),
            "#dom2title A\n#features 50\n"
        );
    }

    #[test]
    fn a_block_without_its_end_is_refused_rather_than_guessed_at() {
        let cut = stamped("#dom2title A\n").replace("-- semirandom end\n", "#features 50\n");
        assert_eq!(
            unstamped(MapFile::read("a.map", cut.into()))
                .unwrap_err()
                .line(),
            Some(3)
        );
    }
}
