//! The words for a province's terrain and size.

use crate::base::diagnostic::suggestion;
use crate::base::message::{Text, text};
use crate::base::words::joined;
use crate::game::Terrain as T;

pub(super) const COVER_WORDS: [(&str, T); 11] = [
    ("plain", T::empty()),
    ("farm", T::FARM),
    ("forest", T::FOREST),
    ("highland", T::HIGHLAND),
    ("swamp", T::SWAMP),
    ("waste", T::WASTE),
    ("cave", T::CAVE),
    ("sea", T::SEA),
    ("deep", T::SEA.union(T::DEEP)),
    ("kelp", T::SEA.union(T::FOREST)),
    ("gorge", T::SEA.union(T::DEEP).union(T::HIGHLAND)),
];
pub(super) const SIZE_WORDS: [(&str, T); 3] = [
    ("small", T::SMALL),
    ("normal", T::empty()),
    ("large", T::LARGE),
];
/// Words that the games and our previews use, each with the word above that it stands for.
const OTHER_WORDS: [(&str, &str); 4] = [
    ("farmland", "farm"),
    ("mountain", "highland"),
    ("wasteland", "waste"),
    ("medium", "normal"),
];

/// A part that is `None` stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ground {
    pub cover: Option<T>,
    pub size: Option<T>,
}

fn meaning<M: Copy>(table: &[(&str, M)], word: &str) -> Option<M> {
    table
        .iter()
        .find_map(|&(own, it)| (own == word).then_some(it))
}

impl Ground {
    /// Reads words such as `forest,large` or `small deep sea`.
    pub(super) fn read(text: &str) -> Result<Self, Text> {
        let text = text.to_lowercase();
        let known = || COVER_WORDS.iter().chain(&SIZE_WORDS).map(|&(word, _)| word);
        let choices = text!("use {words}", words = joined(known(), ", "));
        let mut ground = Self::default();
        for word in text.split([',', ' ', '-', '+']).filter(|it| !it.is_empty()) {
            let single = word.trim_end_matches('s');
            let meant = meaning(&OTHER_WORDS, single).unwrap_or(single);
            match (meaning(&COVER_WORDS, meant), meaning(&SIZE_WORDS, meant)) {
                (Some(bits), _) => *ground.cover.get_or_insert_default() |= bits,
                (_, Some(_)) if ground.size.is_some() => return Err("give only one size".into()),
                (_, Some(bits)) => ground.size = Some(bits),
                _ => {
                    let remedy = suggestion(word, known(), choices);
                    return Err(text!(
                        "`{word}` is not a terrain or size; {remedy}",
                        word,
                        remedy
                    ));
                }
            }
        }
        let dry_only = T::FARM | T::SWAMP | T::WASTE | T::CAVE;
        match ground.cover {
            None if ground.size.is_none() => Err(choices),
            Some(it) if it.contains(T::SEA) && it.intersects(dry_only) => {
                Err("no sea has such terrain; use sea, deep, kelp or gorge".into())
            }
            _ => Ok(ground),
        }
    }

    pub(super) fn on(self, terrain: T) -> T {
        let put =
            |terrain: T, old, new: Option<T>| new.map_or(terrain, |new| (terrain - old) | new);
        put(put(terrain, T::COVER, self.cover), T::SIZES, self.size)
    }
}
