//! A prize in a province that has lost its defenders and been given no others.

use super::Lint;
use super::flow::fold_paths;
use super::resolved::{ResolvedCommand, ResolvedScript};
use crate::base::codes::UNDEFENDED_PRIZE;
use crate::gan::Flag;

/// The population of a province of normal size, roughly.
const USUAL_POPULATION: i64 = 12_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Defence {
    /// The province has a commander or an owner.
    Held,
    /// The lines that give the province its prizes, kept apart as a later line may take one kind away.
    Empty {
        site: Option<usize>,
        people: Option<usize>,
        fort: Option<usize>,
    },
}

fn advance(defence: &mut Defence, command: &ResolvedCommand) {
    if command.spec.makes_commander() || command.is("owner") {
        *defence = Defence::Held;
    }
    if let Defence::Empty { site, people, fort } = defence {
        let line = Some(command.id);
        match command.spec.name {
            _ if command.is_site() => *site = site.or(line),
            "killfeatures" => *site = None,
            "fort" => *fort = fort.or(line),
            "population" => {
                let is_large = command
                    .amount()
                    .is_some_and(|(_, most)| most > USUAL_POPULATION);
                *people = line.filter(|_| is_large);
            }
            _ => {}
        }
    }
}

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    // In a broken script, the commander may be on the faulty line.
    if !resolved.province.asked().has(Flag::REPLACE) || lint.script.broken {
        return;
    }
    let start = Defence::Empty {
        site: None,
        people: None,
        fort: None,
    };
    let prizes = fold_paths(lint, resolved, start, advance)
        .into_iter()
        .filter_map(|end| match end {
            Defence::Held => None,
            Defence::Empty { site, people, fort } => {
                [(site, "site"), (people, "large population"), (fort, "fort")]
                    .into_iter()
                    .filter_map(|(line, prize)| Some((line?, prize)))
                    .min()
            }
        });
    if let Some((id, prize)) = prizes.min() {
        let command = &resolved.commands[id];
        let cause = format!(
            "this {prize} can be left undefended, as `R` takes the defenders away and a roll may have no commander"
        );
        let remedy = if lint.is_outpost {
            "give every outpost a `#commander`, or put A after `@AROUND`"
        } else {
            "give every roll a `#commander`, or put A in the file name in place of R"
        };
        lint.warn(command, UNDEFENDED_PRIZE, cause, remedy);
    }
}
