//! Rolls the outposts of a realm, once its seat has taken its own names and items.

use std::sync::Arc;

use super::Expander;
use crate::gan::around::assign_neighbours;
use crate::gan::expansion::Outpost;
use crate::gan::values::DrawnValues;
use crate::gan::{Around, Flag, RollContext};
use crate::mapfile::LocalNumber;

/// An `@AROUND` that the roll has passed.
pub(super) struct PendingOutposts<'a> {
    block: &'a Arc<Around>,
    count: u32,
    /// The script's values as they were at the block's line.
    values: DrawnValues,
}

impl<'a> Expander<'a, '_> {
    pub(super) fn plan_outposts(&mut self, block: &'a Arc<Around>) {
        let count = self.amount(&block.count);
        self.planned.push(PendingOutposts {
            block,
            count,
            values: self.out.values.clone(),
        });
    }

    pub(super) fn roll_outposts(&mut self) {
        let planned = std::mem::take(&mut self.planned);
        if planned.is_empty() {
            return;
        }
        let Some(assigned_neighbours) = self.assigned_neighbours(&planned) else {
            self.out.lacks_room = true;
            return;
        };
        let mut uniques = self.context.uniques.clone();
        uniques.enter_all(&self.out.uniques);
        let mut told = Vec::new();
        for (PendingOutposts { block, values, .. }, share) in
            planned.into_iter().zip(assigned_neighbours)
        {
            for neighbour in share {
                let real = self.context.around.map(|it| it[neighbour]);
                let made_up =
                    LocalNumber(self.context.province.0.saturating_add(1 + neighbour as u32));
                let province = real.map_or(made_up, |it| it.province);
                let context = RollContext {
                    uniques: &uniques,
                    told: &told,
                    province,
                    flags: real.map(|it| it.flags),
                    ..self.context
                };
                let mut roll = self
                    .script
                    .expand_outpost(block, values.clone(), context, self.rng);
                told.extend(roll.story.iter().cloned());
                uniques.enter_all(&roll.uniques);
                self.out.uniques.append(&mut roll.uniques);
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
    fn assigned_neighbours(&self, planned: &[PendingOutposts]) -> Option<Vec<Vec<usize>>> {
        let Some(around) = self.context.around else {
            let mut next = 0..;
            let share = |it: &PendingOutposts| next.by_ref().take(it.count as usize).collect();
            return Some(planned.iter().map(share).collect());
        };
        assign_neighbours(
            &Vec::from_iter(planned.iter().map(|it| (&**it.block, it.count))),
            around,
        )
    }
}
