//! Finds a nation from what a user typed.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::{Era, Game, Nation, NationId, Tables};
use crate::base::diagnostic::nearest;
use crate::base::message::{Message, Text, message, text};
use crate::base::words::joined;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NationError {
    Unknown {
        game: Game,
        text: String,
        suggestion: Option<String>,
    },
    NeedsEra {
        name: String,
        eras: Vec<Era>,
    },
    WrongEra {
        name: String,
        wanted: Era,
        eras: Vec<Era>,
    },
    Other(Message),
}

/// How much a text looks like the name of a nation, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum NameMatch {
    None,
    /// A misspelt name, or the beginning of a name from another era.
    Misspelt,
    /// The initials or the beginning of a name.
    Short,
    /// A name or number of any era, even one that a mod keeps out of play.
    Whole,
}

impl NationError {
    /// The remedy for a nation that is not known.
    pub(crate) fn remedy() -> Text {
        text!(
            "{command:library list nations} lists the nations; name a mod's file with {option:mod}"
        )
    }
}

impl From<NationError> for Message {
    fn from(error: NationError) -> Self {
        match error {
            NationError::Unknown {
                game,
                text,
                suggestion,
            } => {
                let remedy = suggestion.map_or_else(NationError::remedy, |name| text!("did you mean {name}? If it is a mod's, name the mod's file with {option:mod}", name));
                message!(
                    "unknown-nation",
                    "{game} has no playable nation \"{text}\"; {remedy}",
                    game,
                    text,
                    remedy
                )
            }
            NationError::NeedsEra { name, eras } => message!(
                "needs-era",
                "{name} plays in more than one era ({eras}); choose one with {option:era}, or write it as in \"{first} {name}\"",
                name,
                eras = joined(&eras, ", "),
                first = eras[0]
            ),
            NationError::WrongEra { name, wanted, eras } => message!(
                "nation-of-other-era",
                "{name} does not play in {wanted}, only in {eras}; change the nation or the era",
                name,
                wanted,
                eras = joined(&eras, ", ")
            ),
            NationError::Other(message) => message,
        }
    }
}

impl Tables {
    /// Finds a nation by number, or by name however it is typed: `tienchi`, `Midgard`, `MA Ulm`, `ulm-ma`, `TC`, `Pan`.
    pub(crate) fn find_nation(&self, text: &str, era: Option<Era>) -> Result<&Nation, NationError> {
        let text = text.trim();
        self.find_playable(text, era)
            .map_err(|error| self.why_barred(text, &error).unwrap_or(error))
            .or_else(|error| match error {
                NationError::Unknown { .. } => self.find_shortened(text, era).unwrap_or(Err(error)),
                _ => Err(error),
            })
    }

    pub(crate) fn is_nation_name(&self, text: &str) -> bool {
        let (_, found) = meant_by(text.trim(), self.0.all_nations());
        !found.is_empty()
    }

    pub(crate) fn name_match(&self, text: &str, era: Option<Era>) -> NameMatch {
        if self.is_nation_name(text) {
            return NameMatch::Whole;
        }
        match self.find_nation(text, era) {
            Err(NationError::Unknown {
                suggestion: None, ..
            }) => NameMatch::None,
            Err(NationError::Unknown { .. } | NationError::WrongEra { .. }) => NameMatch::Misspelt,
            _ => NameMatch::Short,
        }
    }

    /// Where `text` has a name with its epithet, or a mod's name that holds a comma, colon or other such sign.
    pub(crate) fn long_names_in(&self, text: &str) -> Vec<(Range<usize>, &Nation)> {
        let is_sign = |it: char| !it.is_alphanumeric() && !" '".contains(it);
        let mut names = Vec::new();
        for nation in self.nations() {
            let whole = plain(&format!("{}{}", nation.name, nation.epithet));
            names.extend((!nation.epithet.is_empty()).then_some((whole, nation)));
            if nation.name.contains(is_sign) {
                names.push((plain(&nation.name), nation));
            }
        }
        let longest = names.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        let mut found: Vec<(Range<usize>, &Nation)> = Vec::new();
        let letters = Vec::from_iter(text.char_indices().filter(|(_, it)| it.is_alphanumeric()));
        for (first, &(start, _)) in letters.iter().enumerate() {
            let is_within = text[..start].ends_with(|it: char| it.is_alphanumeric() || it == '@');
            if is_within || found.last().is_some_and(|(range, _)| start < range.end) {
                continue;
            }
            let beyond = letters
                .get(first + longest)
                .map_or(text.len(), |&(at, _)| at);
            let rest = plain(&text[start..beyond]);
            let fitting = names.iter().filter(|(name, _)| rest.starts_with(name));
            let spans = fitting.filter_map(|(name, nation)| {
                let &(at, last) = letters.get(first + name.chars().count().checked_sub(1)?)?;
                let end = at + last.len_utf8();
                (!text[end..].starts_with(char::is_alphanumeric)).then_some((start..end, *nation))
            });
            found.extend(spans.max_by_key(|(range, _)| range.end));
        }
        found
    }

    /// Finds a nation by the initials of a name of several words, or else by the beginning of a name.
    fn find_shortened(&self, text: &str, era: Option<Era>) -> Option<Result<&Nation, NationError>> {
        let (stated, rest) = split_era(text).unzip();
        let short = plain(rest.unwrap_or(text));
        // `LA` alone is an era gone astray, and not Lanka.
        if !short.contains(char::is_alphabetic) || Era::from_initials(text).is_some() {
            return None;
        }
        let fitting = |fits: &dyn Fn(&str) -> bool| {
            Vec::from_iter(self.nations().iter().filter(|it| fits(&it.name)))
        };
        let mut found = fitting(&|name| short.len() > 1 && initials(name) == short);
        if found.is_empty() {
            found = fitting(&|name| plain(name).starts_with(&short));
        }
        let is_of_era = |nation: &&Nation| stated.or(era) == Some(nation.era);
        if found.iter().any(is_of_era) {
            found.retain(is_of_era);
        }
        let names = BTreeSet::from_iter(found.iter().map(|it| it.name.clone()));
        if names.len() > 1 {
            return Some(Err(NationError::Other(message!(
                "unclear-nation",
                "\"{text}\" could be {names}; write more of the name",
                text,
                names = joined(names, " or ")
            ))));
        }
        let name = names.first()?;
        let whole = stated.map_or(name.clone(), |era| format!("{era} {name}"));
        Some(self.find_playable(&whole, era))
    }

    /// A better error than `error`, if `text` means a nation that a mod keeps out of play.
    fn why_barred(&self, text: &str, error: &NationError) -> Option<NationError> {
        let barred = &self.0.barred;
        let (_, found) = meant_by(text, barred.iter().map(|it| &it.nation));
        let nation = match error {
            NationError::Unknown { .. } => *found.first()?,
            NationError::WrongEra { wanted, .. } => found.iter().find(|it| it.era == *wanted)?,
            _ => return None,
        };
        let cause = &barred.iter().find(|it| it.nation.id == nation.id)?.cause;
        Some(NationError::Other(message!(
            "nation-barred",
            "{nation} cannot be played, as {cause}; choose another nation, or leave out that {option:mod}",
            nation = nation.name,
            cause
        )))
    }

    fn find_playable(&self, text: &str, era: Option<Era>) -> Result<&Nation, NationError> {
        let (name, found) = meant_by(text, self.nations().iter());
        let Some(first) = found.first() else {
            let plain = Vec::from_iter(self.nations().iter().map(|it| plain(&it.name)));
            let near = nearest(&name, plain.iter().map(String::as_str));
            let at = plain.iter().position(|each| Some(each.as_str()) == near);
            let suggestion = at.map(|at| self.nations()[at].name.clone());
            return Err(NationError::Unknown {
                game: self.game(),
                text: text.into(),
                suggestion,
            });
        };
        let stated = split_era(text)
            .map(|(era, _)| era)
            .filter(|_| name != plain(text));
        let mut left = found.clone();
        for wanted in [stated, era].into_iter().flatten() {
            let eras = eras_of(&left);
            left.retain(|nation| nation.era == wanted);
            if left.is_empty() {
                let name = if name == plain(&first.name) && name == plain(text)
                    || stated == Some(wanted)
                {
                    first.name.clone()
                } else {
                    format!("\"{text}\"")
                };
                return Err(NationError::WrongEra { name, wanted, eras });
            }
        }
        match eras_of(&left) {
            eras if eras.len() > 1 => Err(NationError::NeedsEra {
                name: first.name.clone(),
                eras,
            }),
            // A mod's nation is listed after the game's own of the same name, and is the one meant.
            _ => Ok(left[left.len() - 1]),
        }
    }
}

/// The plain name in `text`, and those of `nations` that have it, in any era.
fn meant_by<'a>(
    text: &str,
    nations: impl Iterator<Item = &'a Nation> + Clone,
) -> (String, Vec<&'a Nation>) {
    let whole = plain(text);
    if let Ok(number) = text.parse() {
        let numbered = nations.filter(|nation| nation.id == NationId(number));
        return (whole, numbered.collect());
    }
    let named = |name: &str| Vec::from_iter(nations.clone().filter(|it| plain(&it.name) == name));
    match (named(&whole), split_era(text)) {
        (found, Some((_, rest))) if found.is_empty() => (plain(rest), named(&plain(rest))),
        (found, _) => (whole, found),
    }
}

fn eras_of(nations: &[&Nation]) -> Vec<Era> {
    Vec::from_iter(BTreeSet::from_iter(nations.iter().map(|it| it.era)))
}

/// An era written as the first or last word.
fn split_era(text: &str) -> Option<(Era, &str)> {
    let gap = [' ', '_', '-', ':', '('];
    let first = text.split_once(gap);
    let last = text
        .trim_end_matches(')')
        .rsplit_once(gap)
        .map(|(rest, word)| (word, rest));
    let by_word = [first, last]
        .into_iter()
        .flatten()
        .find_map(|(word, rest)| Some((Era::from_word(word)?, rest)));
    // Hosting bots write `mid_ulm`, but `Mid` by itself is short for Midgård.
    let by_mid = first.filter(|(word, _)| word.eq_ignore_ascii_case("mid"));
    by_word.or(by_mid.map(|(_, rest)| (Era::Middle, rest)))
}

/// `tc` for T'ien Ch'i.
fn initials(name: &str) -> String {
    name.split_whitespace()
        .filter_map(|word| plain(word).chars().next())
        .collect()
}

/// The name in lower case, without accents, apostrophes or spaces.
fn plain(name: &str) -> String {
    name.to_lowercase()
        .replace('ø', "o")
        .nfd()
        .filter(|letter| letter.is_alphanumeric())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::Era;
    use crate::game::{Game, Tables};

    fn found(text: &str, era: Option<Era>) -> String {
        match Tables::built_in(Game::Dom6).find_nation(text, era) {
            Ok(nation) => format!("{} {nation}", nation.id.0),
            Err(error) => super::Message::from(error).with_flags(),
        }
    }

    #[test]
    fn a_nation_is_found_however_it_is_typed() {
        for text in ["MA Ulm", "ma_ulm", "Ulm (MA)", "ulm-ma", " 60 "] {
            assert_eq!(found(text, None), "60 MA Ulm", "{text}");
        }
        assert_eq!(found("tienchi", Some(Era::Late)), "109 LA T'ien Ch'i");
        assert_eq!(found("MIDGARD", None), "115 LA Midgård");
        assert_eq!(found("tir na n’og", None), "11 EA Tir na n'Og");
        assert_eq!(found("Lanka", None), "21 EA Lanka");
    }

    #[test]
    fn initials_and_beginnings_that_fit_one_nation_will_do() {
        for (text, era, nation) in [
            ("TC", Some(Era::Late), "109 LA T'ien Ch'i"),
            ("bl", None, "68 MA Bandar Log"),
            ("TNN", None, "11 EA Tir na n'Og"),
            ("Jotun", None, "80 MA Jotunheim"),
            ("Pan (LA)", None, "97 LA Pangaea"),
            ("Mar", Some(Era::Early), "12 EA Marverni"),
            ("MA Mar", None, "61 MA Marignon"),
            ("Ur", None, "19 EA Ur"),
        ] {
            assert_eq!(found(text, era), nation, "{text}");
        }
        for (text, era, refusal) in [
            ("arco", None, "Arcoscephale plays in more than one era"),
            ("Jotun", Some(Era::Late), "Jotunheim does not play in LA"),
            ("Ur", Some(Era::Middle), "Ur does not play in MA"),
            ("LA", None, "no playable nation"),
            ("?", None, "no playable nation"),
        ] {
            assert!(found(text, era).contains(refusal), "{}", found(text, era));
        }
    }

    #[test]
    fn every_whole_name_means_its_own_nation() {
        for tables in Game::ALL.map(Tables::built_in) {
            for nation in tables.nations() {
                assert_eq!(
                    tables.find_nation(&nation.name, Some(nation.era)),
                    Ok(nation)
                );
            }
        }
    }

    #[test]
    fn errors_say_what_to_do() {
        assert_eq!(
            found("ulm", None),
            "Ulm plays in more than one era (EA, MA, LA); choose one with --era, or write it as in \"EA Ulm\""
        );
        assert_eq!(
            found("LA Ermor", None),
            "Ermor does not play in LA, only in EA, MA; change the nation or the era"
        );
        assert_eq!(
            found("MA Ulm", Some(Era::Late)),
            "\"MA Ulm\" does not play in LA, only in MA; change the nation or the era"
        );
        assert_eq!(
            found("EA Abyssia", None),
            "Dominions 6 has no playable nation \"EA Abyssia\"; did you mean Abysia? If it is a mod's, name the mod's file with --mod"
        );
        assert_eq!(
            found("Van", Some(Era::Middle)),
            "\"Van\" could be Vanarus or Vanheim; write more of the name"
        );
        assert_eq!(
            found("0", None),
            "Dominions 6 has no playable nation \"0\"; `semirandom library list nations` lists the nations; name a mod's file with --mod"
        );
    }
}
