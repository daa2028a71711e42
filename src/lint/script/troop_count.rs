//! A commander with more troops than it can lead. Undead and magic beings take leadership of their own, and are not counted.

use std::collections::BTreeSet;

use super::Lint;
use super::flow::{PathRule, follow};
use super::resolved::{ResolvedCommand, ResolvedScript};
use crate::base::codes::TOO_MANY_TROOPS;
use crate::game::{MagicPath, Unit};

/// What a level of fire or nature magic adds, in the game where it adds most.
const PER_LEVEL: i64 = 10;
const LEADING_PATHS: [MagicPath; 2] = [MagicPath::Fire, MagicPath::Nature];
/// Items that add to their bearer's leadership, in one game or more.
const ITEMS: [&str; 15] = [
    "Champion's Headband",
    "Champion's Medal",
    "Champion's Trident",
    "Crown of Command",
    "Crown of Overmight",
    "Crown of the Shah",
    "Crown of the Titans",
    "Golden Sandals",
    "Huaca Headdress",
    "O'al Kan's Sceptre",
    "Sceptre of Authority",
    "Sceptre of Corruption",
    "Sun Sword",
    "Twin Spear",
    "Whip of Command",
];

/// The active commander and its troops. Of two with the same leader, the one with more troops sorts as the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Army {
    /// The commander's line.
    leader: usize,
    leadership: i64,
    /// The most that it can get.
    troops: i64,
}

#[derive(Default)]
struct Overburdened(BTreeSet<Army>);

impl Overburdened {
    fn close(&mut self, army: Option<Army>) {
        self.0.extend(army.filter(|it| it.troops > it.leadership));
    }
}

fn leadership_of(unit: &Unit) -> i64 {
    let levels = LEADING_PATHS.map(|it| i64::from(unit.magic.level(it)));
    i64::from(unit.leadership) + PER_LEVEL * levels.iter().sum::<i64>()
}

impl PathRule for Overburdened {
    /// `None` while the leadership is not known.
    type State = Option<Army>;

    fn advance(&mut self, state: &mut Option<Army>, command: &ResolvedCommand) {
        let most = command.amount().map_or(0, |(_, most)| most);
        let is_ordinary = |it: &Unit| !it.needs_undead_leader() && !it.needs_magic_leader();
        let path = MagicPath::of_command(command.spec.name);
        if command.spec.makes_commander() {
            self.close(state.take());
            let leadership = command.units.iter().map(|it| leadership_of(it)).max();
            *state = command
                .unit_if(|_| true)
                .and(leadership)
                .map(|leadership| Army {
                    leader: command.id,
                    leadership,
                    troops: 0,
                });
        } else if command.is("xp") || command.gives_one_of(&ITEMS) {
            *state = None;
        } else if let Some(army) = state {
            if path.is_some_and(|it| LEADING_PATHS.contains(&it)) {
                army.leadership += PER_LEVEL * most;
            } else if command.is_troops() && command.unit_if(is_ordinary).is_some() {
                army.troops = army.troops.saturating_add(most);
            }
        }
    }

    fn covers(greater: &Option<Army>, lesser: &Option<Army>) -> bool {
        let leader = |army: &Option<Army>| army.map(|it| (it.leader, it.leadership));
        leader(greater) == leader(lesser)
    }
}

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    // A garrison's troops are counted anew for each province.
    if lint.script.is_garrison() {
        return;
    }
    let mut rule = Overburdened::default();
    for end in follow(lint, resolved, &mut rule, None) {
        rule.close(end);
    }
    let mut armies = Vec::from_iter(rule.0);
    // A line is reported once, and so with its worst luck.
    armies.sort_by_key(|it| it.leadership - it.troops);
    for Army {
        leader,
        leadership,
        troops,
    } in armies
    {
        let command = &resolved.commands[leader];
        let name = &command.units[0].name;
        let cause = format!("{name} leads {leadership} troops, but can get {troops}");
        let remedy = "add a commander for some of them, or choose a better leader";
        lint.warn(command, TOO_MANY_TROOPS, cause, remedy);
    }
}
