//! Rolls `@DESIGN`.

use super::Expander;
use crate::base::tokens::plain_text;
use crate::game::{AiLevel, CommandSpec};
use crate::gan::design::{DesignRequest, GodDesign, GodOwner};
use crate::gan::god_fit::can_serve;
use crate::gan::{ArgValue, Node};

impl<'a> Expander<'a, '_> {
    fn god_owner(&self) -> Option<GodOwner<'a>> {
        Some(GodOwner {
            nation: self.context.tables.nation(self.context.nation?)?,
            leads_team: self.context.leads_team,
        })
    }

    /// A choice passes over the gods that the nation cannot have.
    pub(super) fn can_serve(&self, branch: &[Node]) -> bool {
        self.god_owner()
            .is_none_or(|it| can_serve(branch, it, self.context.tables))
    }

    pub(super) fn design(&mut self, request: &DesignRequest) -> Option<()> {
        let context = self.context;
        let level = context.level.unwrap_or(AiLevel(context.options.ai_level));
        let design = GodDesign::new(
            request,
            self.god_owner()?,
            level.budget(context.tables.game()),
            context.tables,
            self.rng,
        )?;
        let unit = design.unit;
        let body = if unit.is_new {
            ArgValue::named(&unit.name)
        } else {
            ArgValue::Number(unit.id.0.into())
        };
        let label = (!unit.is_new).then(|| plain_text(&unit.name));
        self.command(CommandSpec::find("god")?, vec![body], label);
        for (name, number) in design.commands() {
            self.command(
                CommandSpec::find(&name)?,
                Vec::from_iter(number.map(ArgValue::Number)),
                None,
            );
        }
        Some(())
    }
}
