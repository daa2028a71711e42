//! What the players may be told of the scripted places.

use std::collections::BTreeSet;

use crate::base::words::spaced;
use crate::document::Document;
use crate::document::places::{self, Place, Section};
use crate::game::Tables;
use crate::gan::{Node, Script, ScriptLine, after_description_key};
use crate::make::Context;
use crate::preview::{GazetteerEntry, GazetteerPart};

/// Shorter words, such as "of" and "the", tell nothing.
const SHORTEST_TELLING_WORD: usize = 3;

/// A place whose script the library lacks has only its description, as its notes could not be told from its tales.
pub(crate) fn entries(document: &Document, context: &Context) -> Vec<GazetteerEntry> {
    let planes = &document.planes;
    let entry = |place: Place| {
        let script = context.library.script_named(&place.seat().label);
        let description = place.seat().description(planes).unwrap_or_default();
        let lines = Vec::from_iter(place.sections.iter().map(|it| it.lines(planes)));
        let secrets = Secrets::of(lines.iter().flatten(), description, &context.tables);
        let part = |(section, lines): (&Section, &Vec<ScriptLine>)| {
            let own = section.description(planes).filter(|&it| it != description);
            let tales = script.into_iter().flat_map(|it| tales(it, lines, &secrets));
            GazetteerPart {
                province: section.province,
                is_named: lines.iter().any(|it| it.args_of("landname").is_some()),
                tales: own.map(String::from).into_iter().chain(tales).collect(),
            }
        };
        GazetteerEntry {
            label: spaced(&place.seat().label),
            description: description.to_owned(),
            is_quest: script.is_some_and(|it| it.header.quest),
            parts: place.sections.iter().zip(&lines).map(part).collect(),
        }
    };
    places::places(planes, &document.map)
        .into_iter()
        .map(entry)
        .collect()
}

/// The comments that tell which way the story went. Any that the script has in no block is a note, the author's or the host's.
fn tales(script: &Script, lines: &[ScriptLine], secrets: &Secrets) -> Vec<String> {
    let all = BTreeSet::from_iter(script.nodes().filter_map(Node::comment));
    let in_blocks = &all - &BTreeSet::from_iter(script.body.iter().filter_map(Node::comment));
    let is_tale = |text: &&str| in_blocks.contains(text) && after_description_key(text).is_none();
    let comments = lines
        .iter()
        .map(|it| it.comment().filter(is_tale).unwrap_or_default());
    let comments = Vec::from_iter(comments);
    let paragraphs = comments.split(|it| it.is_empty()).map(|it| it.join(" "));
    paragraphs
        .filter(|text| is_prose(text) && !secrets.are_in(text))
        .collect()
}

/// Whether `text` is whole sentences, without the numbers, commands and quoted names of a remark on the script.
fn is_prose(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
        && text.ends_with(['.', '!', '?'])
        && !text.contains(|it: char| it.is_ascii_digit() || "#@\"".contains(it))
}

/// The stems of the words in the names of a place's units, items and sites, and of every kind of unit.
struct Secrets(BTreeSet<String>);

impl Secrets {
    /// What the `description` tells is no secret.
    fn of<'a>(
        lines: impl Iterator<Item = &'a ScriptLine>,
        description: &str,
        tables: &Tables,
    ) -> Self {
        let mut names = Vec::new();
        for line in lines {
            let ScriptLine::Command {
                name,
                args,
                comment,
            } = line
            else {
                continue;
            };
            let number = args.last().and_then(|it| it.number());
            let named = match *name {
                "commander" | "units" | "bodyguards" => {
                    let unit = number.and_then(|it| tables.unit_numbered(it));
                    unit.map(|it| it.name.as_str())
                }
                "feature" | "knownfeature" => tables.site_given(number, None).map(|it| &*it.name),
                "additem" => None,
                _ => continue,
            };
            // Where the tables lack a number, the comment beside it has the name.
            names.extend(named.or(comment.as_deref()));
            names.extend(args.iter().filter_map(|it| it.name()));
        }
        let told = Vec::from_iter(stems(description));
        // A story may call its wyverns dragons. A name's last word, or last before "of", says what kind of thing it is.
        let kinds = tables
            .unit_names()
            .filter_map(|it| it.split(" of ").next()?.rsplit(' ').next());
        let all = names.into_iter().chain(kinds).flat_map(stems);
        Self(all.filter(|it| !told.contains(it)).collect())
    }

    fn are_in(&self, text: &str) -> bool {
        stems(text).any(|it| self.0.contains(&it))
    }
}

/// Each word, cut so that "Wolf" and "wolves" are alike.
fn stems(text: &str) -> impl Iterator<Item = String> {
    let stem = |word: &str| {
        let word = word.to_lowercase().replace("men", "man");
        word.trim_end_matches(['s', 'e', 'i', 'y', 'f', 'v'])
            .to_owned()
    };
    text.split(|it: char| !it.is_alphabetic())
        .filter(|it| it.len() >= SHORTEST_TELLING_WORD)
        .filter(|it| !it.eq_ignore_ascii_case("the") && !it.eq_ignore_ascii_case("and"))
        .map(stem)
}

#[cfg(test)]
mod tests {
    use super::{Secrets, tales};
    use crate::base::rng::Seed;
    use crate::base::source::Source;
    use crate::game::{Game, Tables};
    use crate::gan::{RollContext, Script, TakenUniques};
    use crate::tests::LIBRARY;

    #[test]
    fn a_comment_is_told_unless_it_is_a_note_or_names_troops_or_loot() {
        let tables = Tables::built_in(Game::Dom6);
        for (comment, is_told) in [
            ("The toll has doubled.", true),
            ("The trolls are asleep.", true),
            ("The king is at home.", false),
            ("Wolves have moved in.", false),
            ("A giant keeps the gate.", false),
            ("He sleeps on his sword.", false),
            ("There are 12 of them.", false),
            ("Try @CHANCE here.", false),
            ("too strong?", false),
        ] {
            let text = format!(
                "-- Written for a duel.\n@CHANCE 100\n-- {comment}\n#commander 519\n#additem \"Fire Sword\"\n#units 12 \"Wolf\"\n@END"
            );
            let script = Script::parse(&Source::plain("A_R.gan", text)).0;
            let uniques = TakenUniques::default();
            let context = RollContext::bare(&tables, &LIBRARY.resources, &uniques);
            let lines = script.expand(context, &mut Seed(1).stream()).lines;
            let secrets = Secrets::of(lines.iter(), "A troll lives here.", &tables);
            let expected = Vec::from_iter(is_told.then_some(comment));
            assert_eq!(tales(&script, &lines, &secrets), expected, "{comment}");
        }
    }
}
