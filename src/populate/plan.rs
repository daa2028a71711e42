//! What was decided for one map. The writer, the statistics and the previews all read it.

use std::sync::Arc;

use super::Candidate;
use crate::base::message::Message;
use crate::game::{AiLevel, NationId};
use crate::gan::{Expansion, Flag, Script, ScriptLine, Unique};
use crate::map::{Guardians, Map};
use crate::mapfile::ProvinceNumber;

/// One use of a script or, on a mirrored map, one side's half of it.
#[derive(Clone, Debug)]
pub(crate) struct Placement {
    pub script: Arc<Script>,
    /// The provinces that the script covers, its main one first.
    pub parts: Vec<ScriptedProvince>,
    /// Whether this mirrors another placement, and so is no further use of the script.
    pub is_twin: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct ScriptedProvince {
    pub province: ProvinceNumber,
    /// Whether the province's usual defenders go.
    pub replaces: bool,
    /// The main province, if this is a part that lies afar.
    pub far_from: Option<ProvinceNumber>,
    pub roll: Expansion,
}

impl Placement {
    /// `outposts` holds the province of each of the roll's outposts.
    pub(super) fn new(
        script: &Arc<Script>,
        anchor: ProvinceNumber,
        outposts: &[ProvinceNumber],
        mut roll: Expansion,
    ) -> Self {
        let others = outposts.iter().zip(std::mem::take(&mut roll.outposts));
        let seat = ScriptedProvince {
            province: anchor,
            far_from: None,
            replaces: script.flags().has(Flag::REPLACE),
            roll,
        };
        let others = others.map(|(&province, it)| ScriptedProvince {
            province,
            replaces: it.replaces,
            far_from: it.block.steps.is_some().then_some(anchor),
            roll: it.roll,
        });
        Self {
            script: Arc::clone(script),
            parts: std::iter::once(seat).chain(others).collect(),
            is_twin: false,
        }
    }

    /// The script's description, with its values filled in.
    pub(crate) fn description(&self) -> Option<&str> {
        self.parts.first()?.roll.description.as_deref()
    }

    /// The name of a quest's guardian, and of its artifact.
    pub(crate) fn quest(&self) -> Option<(&str, &str)> {
        let roll = &self.parts.first()?.roll;
        let guardian = roll
            .lines
            .iter()
            .find_map(|line| line.args_of("comname")?.first()?.name());
        let artifact = roll.uniques.iter().find_map(|unique| match unique {
            Unique::Artifact(name) => Some(name.as_str()),
            _ => None,
        });
        guardian.zip(artifact).filter(|_| self.script.header.quest)
    }
}

/// An ordinary garrison in its province.
#[derive(Clone, Debug)]
pub(crate) struct PostedGarrison {
    pub script: Arc<Script>,
    pub province: ProvinceNumber,
    pub lines: Vec<ScriptLine>,
}

#[derive(Clone, Debug)]
pub(crate) struct God {
    pub nation: NationId,
    pub capital: ProvinceNumber,
    /// The level that the host gave this nation, if any.
    pub level: Option<AiLevel>,
    /// The map has a `#god` of its own for this nation.
    pub authored: bool,
    /// Another nation leads its team, so only a script for this very nation is used.
    pub is_disciple: bool,
    /// The god's script; `None` if the god is authored or no script suits the nation, which then gets a god from the game.
    pub placement: Option<Placement>,
}

impl God {
    /// Whether the god should have had a script, and none suited.
    pub(crate) fn lacks_script(&self) -> bool {
        self.placement.is_none() && !self.authored && !self.is_disciple
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    /// The placements, in the order of their main provinces.
    pub placements: Vec<Placement>,
    /// The garrisons, in province order. They are no places, and come once those are decided.
    pub garrisons: Vec<PostedGarrison>,
    pub gods: Vec<God>,
    /// How many provinces the percentage asks for.
    pub wanted: usize,
    /// Every province that could be scripted.
    pub candidates: Vec<Candidate>,
    /// The candidates that no script fits and, if too few were filled, those for which none was left.
    pub unfilled: Vec<Candidate>,
    /// What the host should know.
    pub notes: Vec<Message>,
}

impl Plan {
    /// Every scripted province, with its script.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (&Script, &ScriptedProvince)> {
        self.placements
            .iter()
            .flat_map(|it| it.parts.iter().map(|part| (&*it.script, part)))
    }

    pub(super) fn keep_authors_names(&mut self, map: &Map) {
        let gods = self.gods.iter_mut().flat_map(|god| &mut god.placement);
        let parts = (self.placements.iter_mut().chain(gods)).flat_map(|it| &mut it.parts);
        for part in parts.filter(|it| map[it.province].details.contains(&"landname")) {
            let lines = &mut part.roll.lines;
            lines.retain(|line| line.args_of("landname").is_none());
        }
    }

    pub(crate) fn guardians(&self, map: &Map) -> Guardians {
        let mut guardians = Guardians::default();
        self.parts()
            .for_each(|(_, part)| guardians.add(&map[part.province], &part.roll.garrison));
        guardians
    }

    pub(crate) fn quests(&self) -> impl Iterator<Item = (&str, &str)> {
        self.placements.iter().filter_map(Placement::quest)
    }
}
