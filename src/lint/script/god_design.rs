//! Whether a player could have designed a script's god: its chassis, its cost and its scales.

use super::Lint;
use super::flow::{PathRule, fold_paths, follow};
use super::resolved::{ResolvedCommand, ResolvedScript};
use crate::base::codes::{COSTLY_GOD, NO_PRETENDER, SCALE_LIMIT, UNPRICED_GOD};
use crate::base::diagnostic::Diagnostic;
use crate::game::{AiLevel, Game, Magic, MagicPath, Nation, Points, Scale, Unit};
use crate::gan::{GodName, Node};

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript, name: &GodName) {
    let tables = lint.tables;
    // Neither its pretenders nor its prices are known.
    if tables.game() == Game::Dom3 {
        return;
    }
    let nation = name.nation.and_then(|id| tables.nation(id));
    chassis(lint, resolved, nation);
    cost(lint, resolved, nation);
    if tables.game() == Game::Dom6 {
        scale_limits(lint, resolved, nation);
        unpriced(lint);
    }
}

fn chassis(lint: &mut Lint, resolved: &ResolvedScript, nation: Option<&Nation>) {
    let tables = lint.tables;
    let gods = resolved.commands.iter().filter(|it| it.is("god"));
    for god in gods.filter(|it| !it.may_have_namesakes(tables)) {
        let barred = |nation| Some((nation, god.unit_if(|it| tables.bars_god(nation, it))?));
        let (cause, remedy) = if let Some(unit) = god.unit_if(|it| tables.is_no_pretender(it)) {
            let name = &unit.name;
            (
                format!("{name} is not a pretender, so no player could have picked it"),
                "use a pretender's number, or let `@DESIGN` choose one",
            )
        } else if let Some((nation, unit)) = nation.and_then(barred) {
            (
                format!("{nation} may not have {} as its god", unit.name),
                "use another pretender, or let `@DESIGN` choose one",
            )
        } else {
            continue;
        };
        lint.warn(god, NO_PRETENDER, cause, remedy);
    }
}

fn pretender<'a>(god: &ResolvedCommand<'a>) -> Option<&'a Unit> {
    god.unit_if(|it| it.chassis.dominion > 0)
}

/// What a path through the script has bought, at the cheap end of each range.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Bought {
    /// The command that made the god.
    god: Option<usize>,
    god_leads: bool,
    magic: Magic,
    dominion: u8,
    scale_points: Points,
}

fn cost(lint: &mut Lint, resolved: &ResolvedScript, nation: Option<&Nation>) {
    let tables = lint.tables;
    let free = nation.map(|it| tables.free_scales(it));
    let price = |scale: Scale, written: i64| {
        let steps = i8::try_from(written).unwrap_or(0).saturating_neg();
        match free {
            // The temperature may be the one that the nation likes.
            None if scale == Scale::Heat => 0,
            free => scale.cost(steps, free.unwrap_or_default()[scale]),
        }
    };
    let ends = fold_paths(lint, resolved, Bought::default(), |bought, command| {
        let (name, (least, most)) = (command.spec.name, command.amount().unwrap_or_default());
        match (MagicPath::of_command(name), Scale::of_command(name)) {
            (Some(path), _) if bought.god_leads => bought.magic.set(path, least as u8),
            (_, Some(scale)) => bought.scale_points += price(scale, least).min(price(scale, most)),
            _ if name == "god" => (bought.god, bought.god_leads) = (Some(command.id), true),
            _ if name == "commander" => bought.god_leads = false,
            _ if name == "dominionstr" => bought.dominion = least as u8,
            _ => {}
        }
    });
    let priced = ends.iter().filter_map(|it| {
        let god = &resolved.commands[it.god?];
        let terms = tables.god_terms(pretender(god)?, nation);
        let cost = terms.cost_without_scales(it.magic, it.dominion) + it.scale_points;
        Some((cost, god))
    });
    let [usual, most] = [AiLevel::USUAL, AiLevel::HIGHEST].map(|it| it.budget(tables.game()));
    let dearest = priced.max_by_key(|&(cost, _)| cost);
    if let Some((cost, god)) = dearest.filter(|&(cost, _)| cost > most) {
        let cause = format!(
            "this god can cost about {cost} design points, where the computer has {usual}, or {most} at the highest level"
        );
        let remedy = "lower its magic, dominion or scales, or let `@DESIGN` spend the points";
        lint.warn(god, COSTLY_GOD, cause, remedy);
    }
}

/// A `#god` and one scale's command that some roll writes together.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct GodAndScale {
    god: Option<usize>,
    scale: Option<usize>,
}

/// Follows one scale's command at a time, since all six together would multiply the paths.
struct Pairing;

impl PathRule for Pairing {
    type State = GodAndScale;

    fn advance(&mut self, pair: &mut GodAndScale, command: &ResolvedCommand) {
        if command.is("god") {
            pair.god = Some(command.id);
        }
    }

    fn offshoot(&self, pair: &GodAndScale, command: &ResolvedCommand) -> Option<GodAndScale> {
        Scale::of_command(command.spec.name).filter(|_| pair.scale.is_none())?;
        let scale = Some(command.id);
        Some(GodAndScale { scale, ..*pair })
    }
}

fn scale_limits(lint: &mut Lint, resolved: &ResolvedScript, nation: Option<&Nation>) {
    let tables = lint.tables;
    let fault = |pair: GodAndScale| {
        let (god, line) = (
            &resolved.commands[pair.god?],
            &resolved.commands[pair.scale?],
        );
        let (unit, name) = (pretender(god)?, line.spec.name);
        // A temperature can be judged only against the nation's own.
        let scale = Scale::of_command(name).filter(|&it| it != Scale::Heat || nation.is_some())?;
        let limits = tables.god_terms(unit, nation).limits(scale);
        let [lowest, highest] = [limits.end(), limits.start()].map(|&it| -i64::from(it));
        let (least, most) = line.amount()?;
        let who = nation.map_or("most nations".into(), ToString::to_string);
        let cause = format!(
            "with {} as god, {who} could not set this scale so far",
            unit.name
        );
        let remedy = format!("keep `#{name}` from {lowest} to {highest}");
        (least < lowest || most > highest)
            .then(|| (line, line.warning(SCALE_LIMIT, cause).help(remedy)))
    };
    let pairs = follow(lint, resolved, &mut Pairing, GodAndScale::default());
    for (line, fault) in pairs.into_iter().filter_map(fault) {
        lint.report(line, fault);
    }
}

/// Warns of each chassis that a `@DESIGN` names in vain.
fn unpriced(lint: &mut Lint) {
    let (script, tables) = (lint.script, lint.tables);
    for node in script.nodes() {
        let Node::Design { request, span } = node else {
            continue;
        };
        let named = request.named_units().filter_map(|id| tables.unit(id));
        for unit in named.filter(|it| tables.is_left_out_for_price(it)) {
            let name = &unit.name;
            let cause = format!("the price of {name} is not known, so it is never chosen");
            let fault = Diagnostic::warning(UNPRICED_GOD, &script.source, cause);
            let remedy = "write its `#god`, magic and scales yourself";
            lint.findings.push(fault.at(*span).help(remedy));
        }
    }
}
