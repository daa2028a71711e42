//! Peoples and creatures, each with its own sound.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::pattern::{BannedWords, NamePattern};
use crate::base::rng::Stream;
use crate::game::Nation;

/// Each nation's culture, model-labelled by the myths that the nation draws on.
const NATIONS: &str = include_str!("../../data/cultures.tsv");

static NAMES: LazyLock<NamesFile> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/names.toml")).expect("data/names.toml is valid")
});

#[derive(Deserialize)]
struct NamesFile {
    #[serde(flatten)]
    banned: BannedWords,
    people: Vec<CultureEntry>,
    creature: Vec<CultureEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CultureEntry {
    name: String,
    #[serde(default)]
    themes: Vec<String>,
    place: NamePattern,
    male: Option<NamePattern>,
    female: Option<NamePattern>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gender {
    Male,
    Female,
}

#[derive(Clone, Copy)]
pub(crate) struct Culture(&'static CultureEntry);

impl Eq for Culture {}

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
    pub(crate) fn peoples() -> impl Iterator<Item = Self> {
        NAMES.people.iter().map(Self)
    }

    pub(crate) fn draw_people(stream: &mut Stream) -> Self {
        Self(&NAMES.people[stream.below(NAMES.people.len())])
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::peoples().chain(NAMES.creature.iter().map(Self))
    }

    /// The culture of this name, in any case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|culture| culture.name().eq_ignore_ascii_case(name))
    }

    /// The people that a word of `@THEME` stands for. Creatures such as `undead` are at home anywhere.
    pub(crate) fn of_theme(theme: &str) -> Option<Self> {
        let theme = theme.to_ascii_lowercase();
        Self::peoples().find(|it| it.name() == theme || it.0.themes.contains(&theme))
    }

    /// A nation is looked up by name, so a mod's has no culture unless it is named like one of the game's.
    pub(crate) fn of_nation(nation: &Nation) -> Option<Self> {
        let mut rows = NATIONS.lines().filter_map(|line| line.split_once('\t'));
        let (_, culture) = rows.find(|&(name, _)| name == nation.name)?;
        Self::named(culture)
    }

    /// All that [`Self::word`] can give.
    #[cfg(test)]
    pub(crate) fn every_word(self) -> impl Iterator<Item = String> {
        self.0.place.every_name(&NAMES.banned)
    }

    pub(crate) fn name(self) -> &'static str {
        &self.0.name
    }

    /// One capitalised word, for a place.
    pub(crate) fn word(self, stream: &mut Stream) -> String {
        self.0.place.draw(&NAMES.banned, stream)
    }

    pub(crate) fn person(self, gender: Gender, stream: &mut Stream) -> String {
        self.pattern(gender).draw(&NAMES.banned, stream)
    }

    fn pattern(self, gender: Gender) -> &'static NamePattern {
        let male = self.0.male.as_ref().unwrap_or(&self.0.place);
        match gender {
            Gender::Male => male,
            Gender::Female => self.0.female.as_ref().unwrap_or(male),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{Culture, Gender, NAMES};
    use crate::game::{Game, Tables};
    use crate::lists::pattern::NamePattern;

    fn patterns(culture: Culture) -> [&'static NamePattern; 3] {
        [
            &culture.0.place,
            culture.pattern(Gender::Male),
            culture.pattern(Gender::Female),
        ]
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
                let names: BTreeSet<_> = pattern.every_name(&NAMES.banned).collect();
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
                .flat_map(|it| it.every_name(&NAMES.banned))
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
