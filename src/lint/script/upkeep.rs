//! Guardians that would starve or sicken before any player came.

use std::cmp::Reverse;

use super::Lint;
use super::flow::{PathRule, fold_paths, follow};
use super::resolved::{ResolvedCommand, ResolvedScript};
use crate::base::codes::{DISEASED_GUARDIANS, STARVING_GUARDIANS};
use crate::game::{Game, Unit};

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let has = |test: fn(&ResolvedCommand) -> bool| resolved.commands.iter().any(test);
    if has(|command| command.is("population")) {
        hunger(lint, resolved);
    }
    if has(diseases) {
        disease(lint, resolved);
    }
}

/// The unit that a line places, if it is known to eat.
fn eater<'a>(command: &ResolvedCommand<'a>) -> Option<&'a Unit> {
    command.unit_if(Unit::eats)
}

/// The worse of two supplies for the same people sorts as the greater.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct FoodSupply {
    /// The fewest that the last `#population` gives, and its line.
    people: Option<Reverse<(i64, usize)>>,
    /// The most that the guardians so far can need.
    half_supplies: i64,
}

struct Hunger(Game);

impl PathRule for Hunger {
    type State = FoodSupply;

    fn advance(&mut self, food: &mut FoodSupply, command: &ResolvedCommand) {
        if command.is("population") {
            food.people = command
                .amount()
                .map(|(least, _)| Reverse((least, command.id)));
        } else if let Some(unit) = eater(command) {
            let count = command
                .amount()
                .filter(|_| command.is_troops())
                .map_or(1, |(_, most)| most);
            let eaten = count.saturating_mul(unit.half_supplies(self.0).into());
            food.half_supplies = food.half_supplies.saturating_add(eaten);
        }
    }

    fn covers(greater: &FoodSupply, lesser: &FoodSupply) -> bool {
        greater.people == lesser.people
    }
}

fn hunger(lint: &mut Lint, resolved: &ResolvedScript) {
    let mut rule = Hunger(lint.tables.game());
    // The hungriest comes first, and is the one that a line reports.
    for end in follow(lint, resolved, &mut rule, FoodSupply::default())
        .into_iter()
        .rev()
    {
        let needed = end
            .half_supplies
            .saturating_mul(Unit::PEOPLE_PER_HALF_SUPPLY);
        if let Some(Reverse((people, id))) =
            end.people.filter(|Reverse((people, _))| *people < needed)
        {
            let command = &resolved.commands[id];
            let cause = format!(
                "the guardians can starve, as it takes {needed} people to feed them and there may be {people}"
            );
            let remedy =
                "raise the population, or choose fewer guardians or ones that need not eat";
            lint.warn(command, STARVING_GUARDIANS, cause, remedy);
        }
    }
}

fn diseases(command: &ResolvedCommand) -> bool {
    command.site.is_some_and(|site| site.diseases)
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Exposure {
    /// The first line with a site that diseases.
    site: Option<usize>,
    has_victims: bool,
}

fn disease(lint: &mut Lint, resolved: &ResolvedScript) {
    let ends = fold_paths(lint, resolved, Exposure::default(), |state, command| {
        state.has_victims |= eater(command).is_some();
        if command.is("killfeatures") {
            state.site = None;
        } else if diseases(command) {
            state.site.get_or_insert(command.id);
        }
    });
    let harmful = ends.iter().filter(|it| it.has_victims);
    for id in harmful.filter_map(|it| it.site) {
        let command = &resolved.commands[id];
        let name = command.site.map_or("this site", |site| &site.name);
        let cause = format!("{name} diseases the guardians who stand on it");
        let remedy = "choose another site, or guardians that need not eat";
        lint.warn(command, DISEASED_GUARDIANS, cause, remedy);
    }
}
