//! Rolls the outposts of a realm, once its seat has taken its own names and items.

use std::sync::Arc;

use super::Roll;
use crate::gan::around::share_out;
use crate::gan::expansion::Outpost;
use crate::gan::values::Values;
use crate::gan::{Around, Flag, RollContext};
use crate::mapfile::LocalNumber;

/// An `@AROUND` that the roll has passed.
pub(super) struct Planned<'a> {
    block: &'a Arc<Around>,
    count: u32,
    /// As they were at its line.
    values: Values,
}

impl<'a> Roll<'a, '_> {
    pub(super) fn plan_outposts(&mut self, block: &'a Arc<Around>) {
        let (least, most) = (*block.count.start(), *block.count.end());
        self.planned.push(Planned {
            block,
            count: self.rng.between(least.into(), most.into()) as u32,
            values: self.out.values.clone(),
        });
    }

    pub(super) fn roll_outposts(&mut self) {
        let planned = std::mem::take(&mut self.planned);
        if planned.is_empty() {
            return;
        }
        let Some(shares) = self.shares(&planned) else {
            self.out.lacks_room = true;
            return;
        };
        let mut claims = self.context.claims.clone();
        claims.enter_all(&self.out.claims);
        for (Planned { block, values, .. }, share) in planned.into_iter().zip(shares) {
            for neighbour in share {
                let real = self.context.around.map(|it| it[neighbour]);
                let made_up =
                    LocalNumber(self.context.province.0.saturating_add(1 + neighbour as u32));
                let province = real.map_or(made_up, |it| it.province);
                let context = RollContext {
                    claims: &claims,
                    province,
                    flags: real.map(|it| it.flags),
                    ..self.context
                };
                let mut roll = self
                    .script
                    .expand_outpost(block, values.clone(), context, self.rng);
                claims.enter_all(&roll.claims);
                self.out.claims.append(&mut roll.claims);
                self.out.outposts.push(Outpost {
                    neighbour,
                    province,
                    replaces: block.flags.has(Flag::REPLACE),
                    block: Arc::clone(block),
                    roll,
                });
            }
        }
    }

    /// A script shown by itself gets all the neighbours that it asks for.
    fn shares(&self, planned: &[Planned]) -> Option<Vec<Vec<usize>>> {
        let Some(around) = self.context.around else {
            let mut next = 0..;
            let share = |it: &Planned| next.by_ref().take(it.count as usize).collect();
            return Some(planned.iter().map(share).collect());
        };
        share_out(
            &Vec::from_iter(planned.iter().map(|it| (&**it.block, it.count))),
            &Vec::from_iter(around.iter().map(|it| it.flags)),
        )
    }
}
