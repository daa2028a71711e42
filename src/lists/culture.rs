//! Peoples and creatures, each with its own sound.

use super::recipe::NamePattern;
use super::sounds::{self, Sound};
use crate::base::rng::Stream;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gender {
    Male,
    Female,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Culture(&'static Sound);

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

    pub(crate) fn name(self) -> &'static str {
        self.0.name
    }

    /// One capitalised word, for a place.
    pub(crate) fn word(self, stream: &mut Stream) -> String {
        self.0.place.draw(stream)
    }

    pub(crate) fn person(self, gender: Gender, stream: &mut Stream) -> String {
        self.recipe(gender).draw(stream)
    }

    fn recipe(self, gender: Gender) -> NamePattern {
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
    use crate::lists::recipe::NamePattern;

    fn recipes(culture: Culture) -> [NamePattern; 3] {
        [culture.0.place, culture.0.male, culture.0.female]
    }

    #[test]
    fn every_recipe_makes_hundreds_of_capitalised_ascii_names() {
        let shape = regex::Regex::new("^[A-Z][a-z]+([ '][A-Za-z][a-z]+)?$").unwrap();
        for culture in Culture::all() {
            for recipe in recipes(culture) {
                let names: BTreeSet<_> = recipe.every_name().collect();
                assert!(names.len() >= 200, "{recipe:?}: {}", names.len());
                for name in names {
                    assert!(shape.is_match(&name), "{name}");
                }
            }
        }
    }

    #[test]
    fn cultures_share_almost_no_names() {
        let names = |culture| {
            recipes(culture)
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
