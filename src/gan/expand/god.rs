//! Rolls `@DESIGN`.

use super::Roll;
use crate::base::tokens::plain_text;
use crate::game::{AiLevel, CommandSpec};
use crate::gan::design::{Archetype, Design, Worshippers};
use crate::gan::god_fit::can_serve;
use crate::gan::{Node, Value};

impl<'a> Roll<'a, '_> {
    fn worshippers(&self) -> Option<Worshippers<'a>> {
        Some(Worshippers {
            nation: self.context.tables.nation(self.context.nation?)?,
            leads_team: self.context.leads_team,
        })
    }

    /// A choice passes over the gods that the nation cannot have.
    pub(super) fn can_serve(&self, branch: &[Node]) -> bool {
        self.worshippers()
            .is_none_or(|it| can_serve(branch, it, self.context.tables))
    }

    pub(super) fn design(&mut self, archetype: &Archetype) -> Option<()> {
        let context = self.context;
        let level = context.level.unwrap_or(AiLevel(context.options.ai_level));
        let design = Design::new(
            archetype,
            self.worshippers()?,
            level.budget(context.tables.game()),
            context.tables,
            self.rng,
        )?;
        let unit = design.unit;
        let body = if unit.is_new {
            Value::named(&unit.name)
        } else {
            Value::Number(unit.id.0.into())
        };
        let label = (!unit.is_new).then(|| plain_text(&unit.name));
        self.command(CommandSpec::find("god")?, vec![body], label);
        for (name, number) in design.commands() {
            self.command(
                CommandSpec::find(&name)?,
                Vec::from_iter(number.map(Value::Number)),
                None,
            );
        }
        Some(())
    }
}
