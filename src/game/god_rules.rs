//! A nation's rules for its god: which it may pick, its discounts and its limits.

use super::{Magic, MagicPath, Points, Scales, Traits, Unit, UnitId};

/// A mod may name a unit before it is made, and may leave it without a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum UnitKey {
    Number(UnitId),
    Name(String),
}

impl UnitKey {
    pub(super) fn means(&self, unit: &Unit) -> bool {
        match self {
            Self::Number(id) => unit.id == *id,
            Self::Name(name) => unit.name.eq_ignore_ascii_case(name),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct GodRules {
    /// How much each path matters to its mages.
    pub(super) magic: Magic,
    /// The nation's dominion kills the population.
    pub kills_people: bool,
    pub(super) realms: Vec<u32>,
    pub(super) added: Vec<UnitKey>,
    pub(super) barred: Vec<UnitKey>,
    /// Gods of its realms that the built-in choice leaves out. The nation may well be barred from them.
    pub(super) passed_over: Vec<UnitId>,
    pub(super) bars_undead: bool,
    /// The gods that it gets for 20 points less.
    pub(super) cheap20: Vec<UnitKey>,
    /// The gods that it gets for 40 points less.
    pub(super) cheap40: Vec<UnitKey>,
    /// The shift of both limits of each scale.
    pub(super) shifts: Scales,
    /// The steps of death from which its growth scale is priced.
    pub(super) free_death: u8,
}

impl GodRules {
    /// The nation's main paths, the most important first.
    pub(crate) fn paths(&self) -> Vec<MagicPath> {
        let mut paths = Vec::from_iter(MagicPath::arcane().filter(|&it| self.magic.level(it) > 0));
        paths.sort_by_key(|&it| std::cmp::Reverse(self.magic.level(it)));
        paths.truncate(4);
        paths
    }

    pub(super) fn shares_realm(&self, unit: &Unit) -> bool {
        let realms = &unit.chassis.realms;
        realms.iter().any(|it| self.realms.contains(it))
    }

    /// Whether the nation's realms or its own list hold the god, barred or not.
    pub(super) fn offers(&self, unit: &Unit) -> bool {
        self.shares_realm(unit) && !self.passed_over.contains(&unit.id) || lists(&self.added, unit)
    }

    /// A bar on either of a god's shapes holds for both.
    pub(super) fn bars(&self, unit: &Unit) -> bool {
        let other_shape = unit.chassis.changes_to.map(UnitKey::Number);
        lists(&self.barred, unit)
            || other_shape.is_some_and(|it| self.barred.contains(&it))
            || self.bars_undead && unit.traits.contains(Traits::UNDEAD)
    }

    pub(super) fn discount(&self, unit: &Unit) -> Points {
        20 * Points::from(lists(&self.cheap20, unit))
            + 40 * Points::from(lists(&self.cheap40, unit))
    }
}

fn lists(keys: &[UnitKey], unit: &Unit) -> bool {
    keys.iter().any(|it| it.means(unit))
}
