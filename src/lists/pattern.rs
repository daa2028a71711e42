//! Names built from pieces.
//!
//! Chosen pieces keep a culture's sound far better than random letters do, and only the joints can go wrong.

use serde::Deserialize;

use crate::base::rng::Stream;
use crate::base::words::capitalised;

const LETTERS: std::ops::RangeInclusive<usize> = 4..=12;

/// Pairs of letters that are said as one consonant.
const DIGRAPHS: [&str; 10] = ["th", "sh", "ch", "kh", "gh", "ph", "zh", "ng", "ck", "tl"];

/// Words with spaces or line breaks between them.
#[derive(Debug, Deserialize)]
#[serde(from = "String")]
pub(super) struct Words(Vec<String>);

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self(text.split_whitespace().map(String::from).collect())
    }
}

/// The words that no generated name may spell.
#[derive(Debug, Deserialize)]
pub(super) struct BannedWords {
    /// Words that are banned anywhere in a name.
    rude: Words,
    /// Words that are banned only as a whole name.
    dull: Words,
}

/// A name is one piece from each slot. `-` is an empty piece, and `_` starts a new word.
#[derive(Debug, Deserialize)]
pub(super) struct NamePattern(Vec<Words>);

impl NamePattern {
    /// Tries at random, and then in order so that it always ends.
    pub(super) fn draw(&self, banned: &BannedWords, stream: &mut Stream) -> String {
        let total = self.combinations();
        let random = std::iter::repeat_with(|| stream.below(total)).take(32);
        random
            .chain(0..total)
            .find_map(|index| self.name(index, banned))
            .unwrap_or_default()
    }

    #[cfg(test)]
    pub(super) fn every_name(&self, banned: &BannedWords) -> impl Iterator<Item = String> {
        (0..self.combinations()).filter_map(move |index| self.name(index, banned))
    }

    fn combinations(&self) -> usize {
        self.0.iter().map(|Words(pieces)| pieces.len()).product()
    }

    /// The combination with this number, unless it reads badly.
    fn name(&self, mut index: usize, banned: &BannedWords) -> Option<String> {
        let mut name = String::new();
        for Words(pieces) in &self.0 {
            let piece = pieces[index % pieces.len()].trim_matches('-');
            index /= pieces.len();
            if !joins_well(&name, piece) {
                return None;
            }
            name.push_str(piece);
        }
        let words = name.split('_').map(capitalised);
        reads_well(&name, banned).then(|| Vec::from_iter(words).join(" "))
    }
}

fn is_vowel(letter: char) -> bool {
    "aeiouy".contains(letter)
}

fn is_consonant(letter: char) -> bool {
    letter.is_ascii_lowercase() && !is_vowel(letter)
}

fn joins_well(start: &str, piece: &str) -> bool {
    let (Some(last), Some(next)) = (start.chars().next_back(), piece.chars().next()) else {
        return true;
    };
    let edges = |class: fn(char) -> bool| {
        let before = &start[start.trim_end_matches(class).len()..];
        let after = &piece[..piece.len() - piece.trim_start_matches(class).len()];
        (before, after)
    };
    if is_vowel(last) && is_vowel(next) {
        let (before, after) = edges(is_vowel);
        last != next && before.len() + after.len() == 2
    } else if is_consonant(last) && is_consonant(next) {
        let (before, after) = edges(is_consonant);
        let sounds = consonant_sounds(before) + consonant_sounds(after);
        let doubled = last == next && before.len() + after.len() > 2;
        sounds <= 3 && !doubled && !before.ends_with(after)
    } else {
        true
    }
}

fn consonant_sounds(run: &str) -> usize {
    let pairs = run.as_bytes().windows(2);
    let single =
        |pair: &&[u8]| pair[0] == pair[1] || DIGRAPHS.iter().any(|d| d.as_bytes() == *pair);
    run.len() - pairs.filter(single).count()
}

fn reads_well(name: &str, banned: &BannedWords) -> bool {
    let letters: String = name.chars().filter(char::is_ascii_lowercase).collect();
    LETTERS.contains(&letters.len())
        && !stutters(letters.as_bytes())
        && !banned.rude.0.iter().any(|word| letters.contains(word))
        && !banned.dull.0.contains(&letters)
}

/// Whether two to four letters come twice running, as in "Thorthor".
fn stutters(letters: &[u8]) -> bool {
    (2..=4).any(|length| {
        let mut windows = letters.windows(2 * length);
        windows.any(|window| window[..length] == window[length..])
    })
}

#[cfg(test)]
mod tests {
    use super::NamePattern;

    fn names(slots: &[&str]) -> Vec<String> {
        let pattern = NamePattern(slots.iter().map(|it| it.to_string().into()).collect());
        let banned = toml::from_str(include_str!("../../data/names.toml")).unwrap();
        pattern.every_name(&banned).collect()
    }

    #[test]
    fn pieces_join_into_capitalised_words() {
        let made = names(&["li", "_wei _bo", "- ran"]);
        assert_eq!(made, ["Li Wei", "Li Bo", "Li Weiran", "Li Boran"]);
    }

    #[test]
    fn awkward_names_are_never_made() {
        assert_eq!(names(&["thor", "thor rik gils"]), ["Thorgils"]);
        assert_eq!(names(&["ulf", "brand gar"]), ["Ulfgar"]);
        assert_eq!(names(&["eur", "o ippe"]), ["Eurippe"]);
        assert_eq!(names(&["mira", "an ion el"]), ["Mirael"]);
    }

    #[test]
    fn rude_names_are_never_made_even_across_a_space() {
        assert_eq!(names(&["shi", "ta _tao ma"]), ["Shima"]);
    }
}
