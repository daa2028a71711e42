//! What a nation's god must go by.

use super::{Magic, MagicPath, Unit, UnitId};

/// A mod may name a unit before it is made, and may leave it without a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum UnitKey {
    Number(UnitId),
    Name(String),
}

impl UnitKey {
    fn means(&self, unit: &Unit) -> bool {
        match self {
            Self::Number(id) => unit.id == *id,
            Self::Name(name) => unit.name.eq_ignore_ascii_case(name),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Faith {
    /// How much each path matters to its mages.
    pub(super) magic: Magic,
    /// Its dominion does.
    pub kills_people: bool,
    pub(super) realms: Vec<u32>,
    pub(super) added: Vec<UnitKey>,
    pub(super) barred: Vec<UnitKey>,
}

impl Faith {
    /// Those that matter most, the first most of all.
    pub(crate) fn paths(&self) -> Vec<MagicPath> {
        let mut paths = Vec::from_iter(MagicPath::arcane().filter(|&it| self.magic.level(it) > 0));
        paths.sort_by_key(|&it| std::cmp::Reverse(self.magic.level(it)));
        paths.truncate(4);
        paths
    }

    pub(super) fn admits(&self, unit: &Unit) -> bool {
        let lists = |keys: &[UnitKey]| keys.iter().any(|it| it.means(unit));
        let is_of_realm = unit
            .chassis
            .realms
            .iter()
            .any(|it| self.realms.contains(it));
        (is_of_realm || lists(&self.added)) && !lists(&self.barred)
    }
}
