//! The words that describe units, sites and items, and by which they can be picked.

use std::collections::BTreeSet;
use std::str::FromStr;

use serde::Serialize;

use crate::base::diagnostic::suggestion;
use crate::base::message::{Text, text};
use crate::base::words::joined;
use crate::game::{Habitat, Harm, Item, Limits, MagicPath, Site, SiteTerrain, Slot, Traits, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Trait(&'static str);

/// A word, and whether it is true of a thing.
type Test<T> = (&'static str, fn(&T) -> bool);

const NATURES: &[(&str, Traits)] = &[
    ("undead", Traits::UNDEAD),
    ("demon", Traits::DEMON),
    ("magic-being", Traits::MAGIC_BEING),
    ("animal", Traits::ANIMAL),
    ("inanimate", Traits::INANIMATE),
    ("mindless", Traits::MINDLESS),
    ("cold-blooded", Traits::COLD_BLOODED),
    ("immobile", Traits::IMMOBILE),
    ("mounted", Traits::MOUNTED),
    ("female", Traits::FEMALE),
    ("eyeless", Traits::EYELESS),
    ("need-not-eat", Traits::NEED_NOT_EAT),
    ("unique", Traits::UNIQUE),
    ("ethereal", Traits::ETHEREAL),
    ("trample", Traits::TRAMPLE),
    ("awe", Traits::AWE),
    ("fear", Traits::FEAR),
    ("regeneration", Traits::REGENERATION),
    ("petrify", Traits::PETRIFY),
    ("uncertain", Traits::UNCERTAIN),
];
const OF_UNITS: &[Test<Unit>] = &[
    ("aquatic", |it| it.habitat == Habitat::Aquatic),
    ("amphibious", |it| it.habitat == Habitat::Amphibious),
    ("mage", Unit::is_mage),
    ("priest", |it| it.magic.level(MagicPath::Holy) > 0),
    ("leads-undead", |it| {
        it.leads_undead || it.magic.leads_undead()
    }),
    ("leads-magic", |it| {
        it.leads_magic_beings || it.magic.leads_magic_beings()
    }),
];
const OF_SITES: &[Test<Site>] = &[
    ("needs-search", Site::needs_search),
    ("unique", |it| it.unique),
    ("throne", |it| it.is_throne()),
    ("capital", |it| it.capital),
    ("disease", |it| it.diseases),
    ("uncertain", |it| it.uncertain),
];
const GROUNDS: &[(&str, SiteTerrain)] = &[
    ("plain", SiteTerrain::PLAIN),
    ("forest", SiteTerrain::FOREST),
    ("mountain", SiteTerrain::MOUNTAIN),
    ("waste", SiteTerrain::WASTE),
    ("farm", SiteTerrain::FARM),
    ("swamp", SiteTerrain::SWAMP),
    ("cave", SiteTerrain::CAVE),
    ("coast", SiteTerrain::COAST),
    ("sea", SiteTerrain::SEA),
    ("deep-sea", SiteTerrain::DEEP_SEA),
    ("coastal-sea", SiteTerrain::COASTAL_SEA),
    ("kelp", SiteTerrain::KELP),
];
const OF_ITEMS: &[Test<Item>] = &[
    ("one-handed", |it| it.slot == Slot::OneHanded),
    ("two-handed", |it| it.slot == Slot::TwoHanded),
    ("bow", |it| it.slot == Slot::Bow),
    ("shield", |it| it.slot == Slot::Shield),
    ("helmet", |it| it.slot == Slot::Helmet),
    ("crown", |it| it.slot == Slot::Crown),
    ("armour", |it| it.slot == Slot::Armour),
    ("boots", |it| it.slot == Slot::Boots),
    ("misc", |it| it.slot == Slot::Misc),
    ("barding", |it| it.slot == Slot::Barding),
    ("artifact", |it| it.artifact),
    ("cursed", |it| it.cursed),
    ("harmful", |it| it.harm > Harm::None),
    ("national", |it| it.limits.contains(Limits::NATIONAL)),
];

impl Trait {
    pub(super) fn word(self) -> &'static str {
        self.0
    }

    pub(super) fn of_unit(unit: &Unit) -> Vec<Self> {
        let natures = picked(NATURES, |&it| unit.traits.contains(it));
        natures.chain(picked(OF_UNITS, |test| test(unit))).collect()
    }

    pub(super) fn of_site(site: &Site) -> Vec<Self> {
        let grounds = picked(GROUNDS, |&it| site.ground.contains(it));
        picked(OF_SITES, |test| test(site)).chain(grounds).collect()
    }

    pub(super) fn of_item(item: &Item) -> Vec<Self> {
        picked(OF_ITEMS, |test| test(item)).collect()
    }
}

fn picked<T>(
    table: &[(&'static str, T)],
    holds: impl Fn(&T) -> bool,
) -> impl Iterator<Item = Trait> {
    let rows = table.iter().filter(move |(_, it)| holds(it));
    rows.map(|&(word, _)| Trait(word))
}

fn words<T>(table: &[(&'static str, T)]) -> impl Iterator<Item = &'static str> {
    table.iter().map(|&(word, _)| word)
}

impl FromStr for Trait {
    type Err = Text;

    /// Reads a trait in any case, with or without the hyphens.
    fn from_str(text: &str) -> Result<Self, Text> {
        let known: BTreeSet<_> = words(NATURES)
            .chain(words(OF_UNITS))
            .chain(words(OF_SITES))
            .chain(words(GROUNDS))
            .chain(words(OF_ITEMS))
            .collect();
        let letters = |word: &str| word.replace(['-', '_', ' '], "").to_lowercase();
        let found = known.iter().find(|it| letters(it) == letters(text));
        found.map(|&it| Self(it)).ok_or_else(|| {
            let all = format!("use one of {}", joined(&known, ", "));
            let remedy = suggestion(text, known.iter().copied(), all);
            text!("there is no such trait; {remedy}", remedy)
        })
    }
}
