//! What was decided for one map. The writer, the statistics and the previews all read it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Candidate;
use crate::game::NationId;
use crate::gan::{Claim, Expansion, Script};
use crate::map::Stakes;
use crate::mapfile::ProvinceNumber;

#[derive(Clone, Debug)]
pub(crate) struct Placement {
    pub script: Arc<Script>,
    pub roll: Expansion,
}

impl Placement {
    /// The name of a quest's guardian, and of its artifact.
    pub(crate) fn quest(&self) -> Option<(&str, &str)> {
        let guardian = self
            .roll
            .orders
            .iter()
            .find_map(|order| order.args_of("comname")?.first()?.name());
        let artifact = self.roll.claims.iter().find_map(|claim| match claim {
            Claim::Artifact(name) => Some(name.as_str()),
            _ => None,
        });
        guardian.zip(artifact).filter(|_| self.script.header.quest)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct God {
    pub nation: NationId,
    pub capital: ProvinceNumber,
    /// The map has a `#god` of its own for this nation.
    pub authored: bool,
    /// `None` if it is authored or no script suits the nation, which then gets a god from the game.
    pub placement: Option<Placement>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub placements: BTreeMap<ProvinceNumber, Placement>,
    pub gods: Vec<God>,
    /// How many provinces the percentage asks for.
    pub wanted: usize,
    /// Every province that could be scripted.
    pub candidates: Vec<Candidate>,
    /// Those that no script fits and, if too few were filled, those for which none was left.
    pub needy: Vec<Candidate>,
}

impl Plan {
    pub(crate) fn stakes(&self) -> Stakes {
        let mut stakes = Stakes::default();
        self.placements
            .iter()
            .for_each(|(&province, placement)| stakes.add(province, &placement.roll.garrison));
        stakes
    }

    pub(crate) fn quests(&self) -> impl Iterator<Item = (&str, &str)> {
        self.placements.values().filter_map(Placement::quest)
    }
}
