//! The inputs from which a map is filled.

use std::sync::Arc;

use super::odds::script_seed;
use super::{Demand, RollStock};
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::fairness::Targets;
use crate::game::Tables;
use crate::gan::{Expansion, Resources, RollContext, Script, TakenUniques};
use crate::mapfile::LocalNumber;
use crate::options::Options;

#[derive(Clone, Copy)]
pub(crate) struct FillInputs<'a> {
    /// Province scripts and quests, in any game.
    pub scripts: &'a [Arc<Script>],
    /// The weighed rolls of those scripts.
    pub stock: &'a RollStock,
    pub gods: &'a [Arc<Script>],
    pub demands: &'a [Demand],
    pub resources: &'a Resources,
    pub tables: &'a Tables,
    pub options: &'a Options,
    pub targets: Targets,
    pub stop: &'a Stop,
}

impl<'a> FillInputs<'a> {
    /// Whether any script with `@THRONE` is to be placed.
    pub(super) fn wants_thrones(&self) -> bool {
        self.options.guarded_thrones > Some(0)
            || self
                .demands
                .iter()
                .any(|it| it.script.header.throne.is_some())
    }

    /// Rolls a plain script as it would come out in most provinces that it fits.
    pub(super) fn roll_anywhere(&self, script: &Script, seed: Seed) -> Expansion {
        let uniques = TakenUniques::default();
        let context = RollContext {
            flags: Some(script.flags()),
            around: Some(&[]),
            ..self.roll_in(LocalNumber(1), &uniques)
        };
        script.expand(context, &mut script_seed(seed, script).stream())
    }

    pub(super) fn roll_in(
        self,
        province: LocalNumber,
        uniques: &'a TakenUniques,
    ) -> RollContext<'a> {
        RollContext {
            province,
            options: self.options,
            orphans: false,
            ..RollContext::bare(self.tables, self.resources, uniques)
        }
    }
}
