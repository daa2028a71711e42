//! Peoples and creatures, each with its own sound.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::pattern::NamePattern;
use super::sounds::{self, Sound};
use crate::base::rng::Stream;
use crate::game::Nation;

/// A model's labels, by the myths that each nation draws on.
const NATIONS: &str = include_str!("../../data/cultures.tsv");

/// Themes that have no tongue of their own, and the nearest that we have.
const KINDRED: [(&str, &str); 8] = [
    ("andean", "meso"),
    ("baltic", "slavic"),
    ("egyptian", "desert"),
    ("finnish", "norse"),
    ("levant", "desert"),
    ("mesoamerican", "meso"),
    ("mesopotamian", "desert"),
    ("persian", "desert"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gender {
    Male,
    Female,
}

#[derive(Clone, Copy, Eq)]
pub(crate) struct Culture(&'static Sound);

impl PartialEq for Culture {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl std::fmt::Debug for Culture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Culture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Culture {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).ok_or_else(|| de::Error::custom("unknown culture"))
    }
}

impl Culture {
    /// The cultures that can name a region.
    pub(crate) const HUMAN: [Self; 12] = [
        Self(&sounds::NORSE),
        Self(&sounds::CELTIC),
        Self(&sounds::GREEK),
        Self(&sounds::ROMAN),
        Self(&sounds::SLAVIC),
        Self(&sounds::DESERT),
        Self(&sounds::INDIAN),
        Self(&sounds::CHINESE),
        Self(&sounds::JAPANESE),
        Self(&sounds::MESO),
        Self(&sounds::AFRICAN),
        Self(&sounds::FEUDAL),
    ];

    const FANTASTIC: [Self; 11] = [
        Self(&sounds::TROLL),
        Self(&sounds::UNDEAD),
        Self(&sounds::DEMON),
        Self(&sounds::FAE),
        Self(&sounds::DEEP),
        Self(&sounds::LIZARD),
        Self(&sounds::DRAGON),
        Self(&sounds::BEAST),
        Self(&sounds::WITCH),
        Self(&sounds::WIZARD),
        Self(&sounds::BANDIT),
    ];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::HUMAN.into_iter().chain(Self::FANTASTIC)
    }

    /// By its name in `@NAME`, in any case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|culture| culture.name().eq_ignore_ascii_case(name))
    }

    /// The people that a word of `@THEME` stands for. Creatures such as `undead` are at home anywhere.
    pub(crate) fn of_theme(theme: &str) -> Option<Self> {
        let kindred = KINDRED.iter().find(|it| it.0.eq_ignore_ascii_case(theme));
        Self::named(kindred.map_or(theme, |it| it.1)).filter(|it| Self::HUMAN.contains(it))
    }

    /// By its name, so a mod's nation has none unless it is named like one of the game's.
    pub(crate) fn of_nation(nation: &Nation) -> Option<Self> {
        let mut rows = NATIONS.lines().filter_map(|line| line.split_once('\t'));
        Self::named(rows.find(|row| row.0 == nation.name)?.1)
    }

    /// All that [`Self::word`] can give.
    #[cfg(test)]
    pub(crate) fn every_word(self) -> impl Iterator<Item = String> {
        self.0.place.every_name()
    }

    pub(crate) fn name(self) -> &'static str {
        self.0.name
    }

    /// One capitalised word, for a place.
    pub(crate) fn word(self, stream: &mut Stream) -> String {
        self.0.place.draw(stream)
    }

    pub(crate) fn person(self, gender: Gender, stream: &mut Stream) -> String {
        self.pattern(gender).draw(stream)
    }

    fn pattern(self, gender: Gender) -> NamePattern {
        match gender {
            Gender::Male => self.0.male,
            Gender::Female => self.0.female,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::Culture;
    use crate::game::{Game, Tables};
    use crate::lists::pattern::NamePattern;

    fn patterns(culture: Culture) -> [NamePattern; 3] {
        [culture.0.place, culture.0.male, culture.0.female]
    }

    #[test]
    fn every_nation_of_every_game_has_a_culture() {
        for game in Game::ALL {
            for nation in Tables::built_in(game).nations() {
                assert!(Culture::of_nation(nation).is_some(), "{nation}");
            }
        }
    }

    #[test]
    fn only_a_people_is_a_theme() {
        let themes = ["Norse", "persian", "undead", "tombs"];
        let cultures = themes.map(|it| Culture::of_theme(it).map(Culture::name));
        assert_eq!(cultures, [Some("norse"), Some("desert"), None, None]);
    }

    #[test]
    fn every_pattern_makes_hundreds_of_capitalised_ascii_names() {
        let shape = regex::Regex::new("^[A-Z][a-z]+([ '][A-Za-z][a-z]+)?$").unwrap();
        for culture in Culture::all() {
            for pattern in patterns(culture) {
                let names: BTreeSet<_> = pattern.every_name().collect();
                assert!(names.len() >= 200, "{pattern:?}: {}", names.len());
                for name in names {
                    assert!(shape.is_match(&name), "{name}");
                }
            }
        }
    }

    #[test]
    fn cultures_share_almost_no_names() {
        let names = |culture| {
            patterns(culture)
                .into_iter()
                .flat_map(NamePattern::every_name)
        };
        let all: Vec<(_, BTreeSet<_>)> = Culture::all()
            .map(|culture| (culture.name(), names(culture).collect()))
            .collect();
        for (index, (one, ours)) in all.iter().enumerate() {
            for (other, theirs) in &all[..index] {
                let shared = ours.intersection(theirs).count();
                assert!(shared * 50 <= ours.len().min(theirs.len()), "{one} {other}");
            }
        }
    }
}
