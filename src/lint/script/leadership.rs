//! Undead, demons and magic beings in a province where no commander can lead them.

use std::collections::BTreeSet;

use super::Lint;
use super::flow::fold_paths;
use super::resolved::{ResolvedCommand, ResolvedScript};
use crate::base::codes::NO_LEADER;
use crate::game::{Magic, MagicPath, RandomPath, Unit};

/// A kind of troops that ordinary commanders cannot lead.
struct TroopKind {
    noun: &'static str,
    remedy: &'static str,
    is_one: fn(&Unit) -> bool,
    born_leader: fn(&Unit) -> bool,
    led_by: fn(Magic) -> bool,
    /// Items that give their bearer the leadership, in one game or more.
    items: &'static [&'static str],
}

const UNDEAD: TroopKind = TroopKind {
    noun: "undead or demons",
    remedy: "give a commander `#mag_death 1`, or choose one that leads undead",
    is_one: Unit::needs_undead_leader,
    born_leader: |unit| unit.leads_undead,
    led_by: Magic::leads_undead,
    items: &[
        "Amulet of the Dead",
        "Carcator the Pocket Lich",
        "Crown of Bones",
        "Crown of the Shah",
        "Huaca Headdress",
        "Imp Familiar",
        "Ivory Bow",
        "Lifelong Protection",
        "Rod of Death",
        "Rod of the Leper King",
        "Skull Talisman",
        "Skullface",
        "Soul Contract",
        "Wraith Crown",
    ],
};

const MAGIC_BEINGS: TroopKind = TroopKind {
    noun: "magic beings",
    remedy: "give a commander `#mag_astral 1`, or choose one that leads magic beings",
    is_one: Unit::needs_magic_leader,
    born_leader: |unit| unit.leads_magic_beings,
    led_by: Magic::leads_magic_beings,
    items: &[
        "Bag of Winds",
        "Bottle of Living Water",
        "Crown of Command",
        "Crown of the Fire King",
        "Crown of the Frost King",
        "Crown of the Magi",
        "Crown of the Shah",
        "Handful of Acorns",
        "Homunculus",
        "Huaca Headdress",
        "Jinn Bottle",
        "Lantern Shield",
        "Mercury Barrel",
        "Orb of Atlantis",
        "Scorpion Crown",
    ],
};

/// Whether a mage's random paths let it lead such troops.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum LeaderChance {
    #[default]
    Never,
    Sometimes,
    Always,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct LeaderSearch {
    /// The first line with such troops.
    troops: Option<usize>,
    /// The active commander's paths that lead them, each at level 1. Later lines may take them away.
    skill: Magic,
    /// The active commander's chance.
    chance: LeaderChance,
    /// The best of the earlier commanders.
    earlier_chance: LeaderChance,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum LeaderState {
    /// Nothing that follows can take the leader away.
    Led,
    Open(LeaderSearch),
}

impl TroopKind {
    fn is_led_by(&self, path: MagicPath) -> bool {
        let mut alone = Magic::default();
        alone.set(path, 1);
        (self.led_by)(alone)
    }

    fn set(&self, skill: &mut Magic, path: MagicPath, has_it: bool) {
        skill.set(path, u8::from(has_it && self.is_led_by(path)));
    }

    fn chance_of(&self, unit: &Unit) -> LeaderChance {
        let chance = |random: &RandomPath| match random
            .among
            .iter()
            .filter(|&&path| self.is_led_by(path))
            .count()
        {
            0 => LeaderChance::Never,
            leading if leading == random.among.len() && random.always => LeaderChance::Always,
            _ => LeaderChance::Sometimes,
        };
        unit.random_paths
            .iter()
            .map(chance)
            .max()
            .unwrap_or_default()
    }

    fn has_leader(&self, search: LeaderSearch) -> bool {
        (self.led_by)(search.skill) || search.chance == LeaderChance::Always
    }

    fn advance(&self, leadership: &mut LeaderState, command: &ResolvedCommand) {
        let LeaderState::Open(search) = leadership else {
            return;
        };
        let path = MagicPath::of_command(command.spec.name);
        if command.spec.makes_commander() {
            if self.has_leader(*search)
                || command.unit_if(|unit| !(self.born_leader)(unit)).is_none()
            {
                *leadership = LeaderState::Led;
                return;
            }
            for path in MagicPath::ALL {
                let has_it = command.units.iter().any(|unit| unit.magic.level(path) > 0);
                self.set(&mut search.skill, path, has_it);
            }
            search.earlier_chance = search.earlier_chance.max(search.chance);
            let chances = command.units.iter().map(|unit| self.chance_of(unit));
            search.chance = chances.max().unwrap_or_default();
        } else if command.gives_one_of(self.items) {
            *leadership = LeaderState::Led;
        } else if command.is("clearmagic") {
            (search.skill, search.chance) = (Magic::default(), LeaderChance::Never);
        } else if let (Some(path), Some((least, _))) = (path, command.amount()) {
            self.set(&mut search.skill, path, least > 0);
            // The path that is taken away may be the very one that chance gave.
            if least == 0 && self.is_led_by(path) {
                search.chance = search.chance.min(LeaderChance::Sometimes);
            }
        } else if command.is_troops() && command.unit_if(self.is_one).is_some() {
            search.troops.get_or_insert(command.id);
        }
    }
}

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let mut commanders = resolved
        .commands
        .iter()
        .filter(|it| it.spec.makes_commander());
    // A god's nation has commanders of its own, of which we know nothing.
    let is_unsure =
        lint.script.is_god() || commanders.any(|command| command.may_have_namesakes(lint.tables));
    for kind in [&UNDEAD, &MAGIC_BEINGS] {
        let start = LeaderState::Open(LeaderSearch::default());
        let ends = fold_paths(lint, resolved, start, |state, it| kind.advance(state, it));
        let unled = ends.into_iter().filter_map(|end| match end {
            LeaderState::Open(search) if !kind.has_leader(search) => {
                Some((search.troops?, search.chance.max(search.earlier_chance)))
            }
            _ => None,
        });
        // A line is reported once, and so with its worst luck.
        for (id, chance) in unled.collect::<BTreeSet<_>>() {
            let command = &resolved.commands[id];
            let (name, noun) = (&command.units[0].name, kind.noun);
            let cause = format!("{name} can be left with no commander who leads {noun}");
            let fault = if chance > LeaderChance::Never {
                command.warning(
                    NO_LEADER,
                    cause + ", as a mage's random paths may be the wrong ones",
                )
            } else if is_unsure || command.may_have_namesakes(lint.tables) {
                command.warning(NO_LEADER, cause)
            } else {
                command.error(NO_LEADER, cause)
            };
            lint.report(command, fault.help(kind.remedy));
        }
    }
}
