//! A god script's file name against its nation, and the `#god` that it must have and could afford.

use super::Lint;
use super::flow::{Rule, follow};
use super::resolved::{Origin, ResolvedCommand, ResolvedScript};
use crate::base::codes::{COSTLY_GOD, GOD_MISMATCH, NO_GOD, NO_PRETENDER, UNKNOWN_NATION};
use crate::base::diagnostic::Diagnostic;
use crate::game::{AiLevel, Game, Home, Magic, MagicPath, NationError, Tables};
use crate::gan::{GodName, Role};

struct HasGod;

impl Rule for HasGod {
    type State = bool;

    fn step(&mut self, has_god: bool, command: &ResolvedCommand, next: &mut Vec<bool>) {
        next.push(has_god || command.is("god") || matches!(command.origin, Origin::Unseen));
    }
}

/// What a path through the script has bought, at the cheap end of each range.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Bought {
    /// The command that made the god.
    god: Option<usize>,
    god_leads: bool,
    magic: Magic,
    dominion: u8,
    good_scales: i32,
}

struct Spending;

impl Rule for Spending {
    type State = Bought;

    fn step(&mut self, mut bought: Bought, command: &ResolvedCommand, next: &mut Vec<Bought>) {
        let (name, (least, most)) = (command.spec.name, command.amount().unwrap_or_default());
        match MagicPath::of_command(name) {
            Some(path) if bought.god_leads => bought.magic.set(path, least as u8),
            _ if name == "god" => (bought.god, bought.god_leads) = (Some(command.id), true),
            _ if name == "commander" => bought.god_leads = false,
            _ if name == "dominionstr" => bought.dominion = least as u8,
            // A nation's own temperature is free.
            _ if name.starts_with("scale_") && name != "scale_cold" => {
                bought.good_scales -= most as i32
            }
            _ => {}
        }
        next.push(bought);
    }
}

fn design(lint: &mut Lint, resolved: &ResolvedScript) {
    let tables = lint.tables;
    // Neither its pretenders nor its prices are known.
    if tables.game() == Game::Dom3 {
        return;
    }
    for god in resolved.commands.iter().filter(|it| it.is("god")) {
        if let Some(unit) = god
            .unit_if(|it| tables.is_no_pretender(it))
            .filter(|_| !god.may_have_namesakes(tables))
        {
            let fault = god.warning(
                NO_PRETENDER,
                format!(
                    "{} is not a pretender, so no player could have picked it",
                    unit.name
                ),
            );
            lint.report(
                god,
                fault.help("use a pretender's number, or let `@DESIGN` choose one"),
            );
        }
    }
    let ends = follow(lint, resolved, &mut Spending, Bought::default());
    let priced = ends.iter().filter_map(|it| {
        let god = &resolved.commands[it.god?];
        let unit = god.unit_if(|it| it.chassis.dominion > 0)?;
        Some((unit.cost_as_god(it.magic, it.dominion, it.good_scales), god))
    });
    let [usual, most] = [AiLevel::USUAL, AiLevel::HIGHEST].map(AiLevel::budget);
    if let Some((cost, god)) = priced.max_by_key(|it| it.0).filter(|it| it.0 > most) {
        let cause = format!(
            "this god can cost about {cost} design points, where the computer has {usual}, or {most} at the highest level"
        );
        let remedy = "lower its magic, dominion or scales, or let `@DESIGN` spend the points";
        lint.report(god, god.warning(COSTLY_GOD, cause).help(remedy));
    }
}

/// The nation decides where it starts, whatever the file's name says.
pub(super) fn starts_at_sea(name: &GodName, tables: &Tables) -> bool {
    let nation = name.nation.and_then(|id| tables.nation(id));
    nation.map_or(name.at_sea, |nation| nation.home == Home::Sea)
}

pub(super) fn check(lint: &mut Lint, resolved: Option<&ResolvedScript>) {
    let script = lint.script;
    let Role::God(name) = &script.role else {
        return;
    };
    nation(lint, name);
    let Some(resolved) = resolved.filter(|_| !script.broken) else {
        return;
    };
    design(lint, resolved);
    let ends = follow(lint, resolved, &mut HasGod, false);
    if ends.contains(&false) {
        let fault = if ends.contains(&true) {
            let cause = "some rolls of this script have no `#god`";
            Diagnostic::warning(NO_GOD, &script.source, cause)
        } else {
            Diagnostic::error(NO_GOD, &script.source, "this god script has no `#god`")
        };
        lint.findings
            .push(fault.help("give every branch a `#god`, before its magic and items"));
    }
}

fn nation(lint: &mut Lint, name: &GodName) {
    let source = &lint.script.source;
    let Some(id) = name.nation else {
        return;
    };
    let Some(nation) = lint.tables.nation(id) else {
        let cause = format!("the file name says nation {}, which nobody can play", id.0);
        let fault = Diagnostic::error(UNKNOWN_NATION, source, cause);
        return lint.findings.push(fault.help(NationError::REMEDY));
    };
    let mut mismatch = |cause: String, remedy: String| {
        let fault = Diagnostic::warning(GOD_MISMATCH, source, cause);
        lint.findings.push(fault.help(remedy));
    };
    if let Some(era) = name.era.filter(|&era| era != nation.era) {
        mismatch(
            format!("the file name says {era}, but nation {} is {nation}", id.0),
            format!("write {} in its place, or correct the number", nation.era),
        );
    }
    match (name.at_sea, nation.home == Home::Sea) {
        (true, false) => mismatch(
            format!("the file name says SEA, but {nation} starts on land"),
            "take SEA out of it, or correct the number".into(),
        ),
        (false, true) => mismatch(
            format!("{nation} starts at sea, but the file name has no SEA"),
            "add SEA to it, or correct the number".into(),
        ),
        _ => {}
    }
}
