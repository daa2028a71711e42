//! One roll of a script away from any map, for its author to see.

use super::weighing::RollRating;
use crate::base::rng::Stream;
use crate::game::{Home, Tables};
use crate::gan::{Resources, Role, RollContext, Script, TakenUniques};
use crate::mapfile::LocalNumber;
use crate::options::Options;

/// Gives the lines, and their risk and reward unless the script is a god.
pub(crate) fn sample_roll(
    script: &Script,
    province: LocalNumber,
    options: &Options,
    resources: &Resources,
    tables: &Tables,
    rng: &mut Stream,
) -> (Vec<String>, Option<RollRating>) {
    let uniques = TakenUniques::default();
    let own_nation = match &script.role {
        Role::God(name) => name.nation,
        _ => None,
    };
    let context = RollContext {
        province,
        options,
        nation: own_nation.or_else(|| {
            let nations = tables.nations();
            let suited = nations
                .iter()
                .find(|it| script.suits(it, it.home == Home::Sea, tables));
            Some(suited.or(nations.first())?.id)
        }),
        ..RollContext::bare(tables, resources, &uniques)
    };
    let roll = script.expand(context, rng);
    let weighed = (!script.is_god()).then(|| RollRating::of(&roll));
    (roll.lines_with_outposts(), weighed)
}
