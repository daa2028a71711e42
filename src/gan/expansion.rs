//! What one roll of a script gave.

use std::sync::Arc;

use super::story::Beat;
use super::values::DrawnValues;
use super::{Around, ScriptLine, Unique};
use crate::base::landmark::Landmark;
use crate::game::NationId;
use crate::map::Garrison;
use crate::mapfile::LocalNumber;

#[derive(Clone, Debug, Default)]
pub(crate) struct Expansion {
    pub lines: Vec<ScriptLine>,
    pub garrison: Garrison,
    /// What this roll takes, if it is used.
    pub uniques: Vec<Unique>,
    /// What `@AROUND` put in neighbouring provinces. Their uniques are among those above.
    pub outposts: Vec<Outpost>,
    /// An outpost found no province, or the throne is taken, so this roll must not be used.
    pub lacks_room: bool,
    /// The script's description, with its values filled in. An outpost has one only if its block has.
    pub description: Option<String>,
    pub story: Vec<Beat>,
    pub landmark: Option<Landmark>,
    /// What the script calls the province, whether or not the map lets it have that name.
    pub called: Option<String>,
    pub values: DrawnValues,
    /// One nation that is no computer player from each `#allies` that was left out.
    pub lost_allies: Vec<NationId>,
}

#[derive(Clone, Debug)]
pub(crate) struct Outpost {
    /// An index into [`super::RollContext::around`].
    pub neighbour: usize,
    pub province: LocalNumber,
    pub block: Arc<Around>,
    /// Whether the usual defenders go, as with the flag `R`.
    pub replaces: bool,
    pub roll: Expansion,
}

impl Outpost {
    /// The command that selects its province, in a roll that is shown by itself.
    pub(crate) fn opening(&self) -> String {
        let command = if self.replaces { "land" } else { "setland" };
        let kind = match self.block.steps {
            Some(_) => "a far part",
            None => "an outpost",
        };
        format!("#{command} {} -- {kind}", self.province.0)
    }
}

impl Expansion {
    #[cfg(test)]
    pub(crate) fn lines_with_outposts(&self) -> Vec<String> {
        let outposts = self.outposts.iter();
        let lines = outposts.flat_map(|it| [vec![it.opening()], it.roll.printed_lines()].concat());
        self.printed_lines().into_iter().chain(lines).collect()
    }

    pub(crate) fn printed_lines(&self) -> Vec<String> {
        self.lines.iter().map(ScriptLine::to_string).collect()
    }

    /// The description stands at the top, so it takes the values as they are at the end.
    pub(super) fn describe(&mut self, written: &str) {
        self.description = Some(self.values.fill_and_remember(written));
        if !self.values.is_used_in(written) {
            return;
        }
        for line in &mut self.lines {
            if let ScriptLine::Comment(text) = line
                && text.ends_with(written)
            {
                *text = self.values.fill_and_remember(text);
            }
        }
    }

    pub(crate) fn has_artifact(&self) -> bool {
        self.uniques
            .iter()
            .any(|it| matches!(it, Unique::Artifact(_)))
    }

    pub(crate) fn throne(&self) -> Option<&str> {
        self.uniques.iter().find_map(|unique| match unique {
            Unique::Throne(name) => Some(name.as_str()),
            _ => None,
        })
    }

    pub(crate) fn land_name(&self) -> Option<&str> {
        self.lines
            .iter()
            .rev()
            .find_map(|line| line.args_of("landname")?.last()?.name())
    }
}
