//! What was decided for one map. The writer, the statistics and the previews all read it.

use std::sync::Arc;

use super::Candidate;
use crate::game::NationId;
use crate::gan::{Claim, Expansion, Script};
use crate::map::Stakes;
use crate::mapfile::ProvinceNumber;

/// One use of a script or, on a mirrored map, one side's half of it.
#[derive(Clone, Debug)]
pub(crate) struct Placement {
    pub script: Arc<Script>,
    /// One for each province that it covers, its seat first.
    pub parts: Vec<Part>,
    /// It mirrors another placement, and is no further use of the script.
    pub is_twin: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub province: ProvinceNumber,
    pub roll: Expansion,
}

impl Placement {
    pub(super) fn alone(script: &Arc<Script>, province: ProvinceNumber, roll: Expansion) -> Self {
        Self {
            script: Arc::clone(script),
            parts: vec![Part { province, roll }],
            is_twin: false,
        }
    }

    /// The name of a quest's guardian, and of its artifact.
    pub(crate) fn quest(&self) -> Option<(&str, &str)> {
        let roll = &self.parts.first()?.roll;
        let guardian = roll
            .orders
            .iter()
            .find_map(|order| order.args_of("comname")?.first()?.name());
        let artifact = roll.claims.iter().find_map(|claim| match claim {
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
    /// In the order of their seats.
    pub placements: Vec<Placement>,
    pub gods: Vec<God>,
    /// How many provinces the percentage asks for.
    pub wanted: usize,
    /// Every province that could be scripted.
    pub candidates: Vec<Candidate>,
    /// Those that no script fits and, if too few were filled, those for which none was left.
    pub needy: Vec<Candidate>,
}

impl Plan {
    /// Every scripted province, with its script.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (&Script, &Part)> {
        self.placements
            .iter()
            .flat_map(|it| it.parts.iter().map(|part| (&*it.script, part)))
    }

    pub(crate) fn stakes(&self) -> Stakes {
        let mut stakes = Stakes::default();
        self.parts()
            .for_each(|(_, part)| stakes.add(part.province, &part.roll.garrison));
        stakes
    }

    pub(crate) fn quests(&self) -> impl Iterator<Item = (&str, &str)> {
        self.placements.iter().filter_map(Placement::quest)
    }
}
