//! What one roll of a script gave.

use std::sync::Arc;

use super::values::DrawnValues;
use super::{Around, ScriptLine, Unique};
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
    /// An `@AROUND` found too few provinces, so this roll must not be used.
    pub lacks_room: bool,
    /// The script's description, with its values filled in. An outpost has none.
    pub description: Option<String>,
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

impl Expansion {
    pub(crate) fn printed_lines(&self) -> Vec<String> {
        self.lines.iter().map(ScriptLine::to_string).collect()
    }

    /// The roll's own lines, and then each outpost's under the command that selects its province.
    pub(crate) fn lines_with_outposts(&self) -> Vec<String> {
        let mut lines = self.printed_lines();
        for outpost in &self.outposts {
            let command = if outpost.replaces { "land" } else { "setland" };
            lines.push(format!("#{command} {} -- an outpost", outpost.province.0));
            lines.extend(outpost.roll.printed_lines());
        }
        lines
    }

    /// The description stands at the top, so it takes the values as they are at the end.
    pub(super) fn describe(&mut self, written: &str) {
        self.description = Some(self.values.fill(written));
        if !self.values.is_used_in(written) {
            return;
        }
        for line in &mut self.lines {
            if let ScriptLine::Comment(text) = line
                && text.ends_with(written)
            {
                let filled = self.values.fill(text);
                let written = std::mem::replace(text, filled);
                self.values.remember(text, written);
            }
        }
    }

    pub(crate) fn land_name(&self) -> Option<&str> {
        self.lines
            .iter()
            .rev()
            .find_map(|line| line.args_of("landname")?.last()?.name())
    }
}
