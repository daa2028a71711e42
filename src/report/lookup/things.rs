//! What is told of each kind of thing.

use serde::Serialize;

use super::Trait;
use crate::base::words::counted;
use crate::game::{Item, Site, SiteId, SiteYield, Tables, Tier, Unit, UnitId};
use crate::map::Garrison;
use crate::report::weighing::reward_on_a_plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Unit,
    Site,
    Item,
    Poptype,
}

impl Kind {
    pub(crate) const ALL: [Self; 4] = [Self::Unit, Self::Site, Self::Item, Self::Poptype];

    pub(crate) fn word(self) -> &'static str {
        ["unit", "site", "item", "poptype"][self as usize]
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.word() == word)
    }

    pub(super) fn title(self) -> &'static str {
        ["Units", "Sites", "Items", "Population types"][self as usize]
    }
}

/// A field that does not apply to the thing's kind is `None` or empty.
#[derive(Serialize)]
pub(super) struct Thing {
    pub kind: Kind,
    /// The built-in items have no number, nor has what a mod leaves the game to number.
    pub number: Option<u32>,
    pub name: String,
    pub might: Option<f64>,
    pub tier: Option<Tier>,
    /// What the thing adds to a place's reward.
    pub worth: Option<f64>,
    pub magic: Option<String>,
    pub gives: Vec<String>,
    pub traits: Vec<Trait>,
}

impl Thing {
    fn bare(kind: Kind, number: Option<u32>, name: &str) -> Self {
        Self {
            kind,
            number,
            name: name.into(),
            might: None,
            tier: None,
            worth: None,
            magic: None,
            gives: Vec::new(),
            traits: Vec::new(),
        }
    }

    pub(super) fn has_number(&self, text: &str) -> bool {
        self.number.is_some_and(|it| text.parse() == Ok(it))
    }
}

pub(super) fn all(tables: &Tables) -> impl Iterator<Item = Thing> {
    let poptypes = tables.poptypes().into_iter();
    let poptypes = poptypes.map(|(number, name)| {
        Thing::bare(Kind::Poptype, Some(number), name.unwrap_or("From a mod"))
    });
    (tables.units().iter().map(unit))
        .chain(tables.sites().iter().map(site))
        .chain(tables.numbered_items().map(|(number, it)| item(number, it)))
        .chain(poptypes)
}

fn unit(unit: &Unit) -> Thing {
    let number = (unit.id != UnitId::UNASSIGNED).then_some(unit.id.0);
    Thing {
        might: Some(unit.might()),
        magic: (unit.magic.total() > 0).then(|| unit.magic.to_string()),
        traits: Trait::of_unit(unit),
        ..Thing::bare(Kind::Unit, number, &unit.name)
    }
}

fn site(site: &Site) -> Thing {
    let number = (site.id != SiteId::UNASSIGNED).then_some(site.id.0);
    Thing {
        worth: Some(site.worth()),
        gives: gifts(site.gives),
        traits: Trait::of_site(site),
        ..Thing::bare(Kind::Site, number, &site.name)
    }
}

fn gifts(site_yield: SiteYield) -> Vec<String> {
    type Wording = fn(i64) -> String;
    let gifts: [(i64, Wording); 7] = [
        (site_yield.gems.total().into(), |it| counted(it, "gem")),
        (site_yield.gold.into(), |it| format!("{it} gold")),
        (site_yield.resources.into(), |it| counted(it, "resource")),
        (site_yield.mages.into(), |it| counted(it, "mage")),
        (site_yield.recruits.into(), |it| counted(it, "recruit")),
        (site_yield.summons.into(), |it| format!("{it} summons")),
        (site_yield.discount.into(), |it| format!("{it}% discount")),
    ];
    let given = gifts.into_iter().filter(|&(amount, _)| amount != 0);
    given.map(|(amount, words)| words(amount)).collect()
}

fn item(number: Option<u32>, item: &Item) -> Thing {
    let mut alone = Garrison::default();
    alone.item(item);
    Thing {
        tier: Some(item.tier),
        worth: Some(reward_on_a_plain(&alone)),
        traits: Trait::of_item(item),
        ..Thing::bare(Kind::Item, number, &item.name)
    }
}
