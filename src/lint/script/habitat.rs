//! Land units at sea, and sea units on land.

use std::collections::BTreeSet;

use super::Lint;
use super::flow::{PathRule, follow};
use super::god::starts_at_sea;
use super::resolved::{ResolvedCommand, ResolvedScript};
use crate::base::codes::WRONG_HABITAT;
use crate::gan::Role;

/// Items that let a commander and its troops go under water.
const AIR_FOR_AN_ARMY: [&str; 5] = [
    "Barrel of Air",
    "Manual of Water Breathing",
    "Orb of Atlantis",
    "Pills of Water Breathing",
    "Sea King's Goblet",
];
/// Items that let their bearer alone go under water.
const AIR_FOR_ONE: [&str; 9] = [
    "Amulet of Breathing",
    "Dragon Pearl",
    "Pearl of Light",
    "Ring of Water Breathing",
    "Robe of Calius the Druid",
    "Robe of the Sea",
    "Shambler Skin Armor",
    "Wave Breaker",
    "Wyrmskin Boots",
];
/// Items that let their bearer leave the water.
const WATER_FOR_ONE: [&str; 3] = [
    "Amulet of the Fish",
    "Robe of the Sea",
    "Shambler Skin Armor",
];

/// Whom the active commander's items keep alive.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Protected {
    #[default]
    Nobody,
    Commander,
    Army,
}

/// An item may come after the unit that it saves, so a unit is judged when its commander's lines end.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Army {
    protected: Protected,
    /// One line that is out of its element, and the help that it needs. Each such line has a state of its own.
    at_risk: Option<(usize, Protected)>,
}

struct Stranded {
    at_sea: bool,
    lines: BTreeSet<usize>,
}

impl Stranded {
    fn judge(&mut self, army: Army) {
        let lost = army.at_risk.filter(|&(_, needs)| army.protected < needs);
        self.lines.extend(lost.map(|(line, _)| line));
    }

    fn protected_by(&self, command: &ResolvedCommand) -> Protected {
        match self.at_sea {
            true if command.gives_one_of(&AIR_FOR_AN_ARMY) => Protected::Army,
            true if command.gives_one_of(&AIR_FOR_ONE) => Protected::Commander,
            false if command.gives_one_of(&WATER_FOR_ONE) => Protected::Commander,
            _ => Protected::Nobody,
        }
    }
}

impl PathRule for Stranded {
    type State = Army;

    fn advance(&mut self, army: &mut Army, command: &ResolvedCommand) {
        if command.spec.makes_commander() {
            self.judge(std::mem::take(army));
        }
        army.protected = army.protected.max(self.protected_by(command));
    }

    fn offshoot(&self, army: &Army, command: &ResolvedCommand) -> Option<Army> {
        command.unit_if(|unit| !unit.habitat.allows(self.at_sea))?;
        let needs = if command.is_troops() {
            Protected::Army
        } else {
            Protected::Commander
        };
        let at_risk = Some((command.id, needs));
        Some(Army { at_risk, ..*army })
    }
}

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let (at_sea, is_god) = match &lint.script.role {
        Role::God(name) => (starts_at_sea(name, lint.tables), true),
        _ => (resolved.province.asked().is_for_sea(), false),
    };
    let mut stranded = Stranded {
        at_sea,
        lines: BTreeSet::new(),
    };
    for army in follow(lint, resolved, &mut stranded, Army::default()) {
        stranded.judge(army);
    }
    for command in stranded.lines.iter().map(|&id| &resolved.commands[id]) {
        let name = &command.units[0].name;
        let place = if at_sea { "at sea" } else { "on land" };
        let cause = format!("{name} cannot live {place}");
        let remedy = match at_sea || is_god {
            true => "choose a unit that can",
            false if lint.is_outpost => "choose a unit that can, or put SEA after `@AROUND`",
            false => "choose a unit that can, or put SEA in the file name",
        };
        let fault = if command.may_have_namesakes(lint.tables) {
            command.warning(WRONG_HABITAT, cause)
        } else {
            command.error(WRONG_HABITAT, cause)
        };
        lint.report(command, fault.help(remedy));
    }
}
