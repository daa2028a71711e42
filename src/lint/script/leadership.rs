//! Undead, demons and magic beings in a province where no commander can lead them.

use super::Lint;
use super::flow::{Rule, follow};
use super::resolved::{ResolvedCommand, ResolvedScript};
use crate::base::codes::NO_LEADER;
use crate::game::{Magic, MagicPath, Unit};
use crate::gan::{Role, Written};

/// A kind of troops that ordinary commanders cannot lead.
struct Following {
    noun: &'static str,
    remedy: &'static str,
    is_one: fn(&Unit) -> bool,
    born_leader: fn(&Unit) -> bool,
    led_by: fn(Magic) -> bool,
    /// Items that give their bearer the leadership, in one game or more.
    items: &'static [&'static str],
}

const UNDEAD: Following = Following {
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

const MAGIC_BEINGS: Following = Following {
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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Leadership {
    /// Nothing that follows can take the leader away.
    Led,
    Open {
        /// The first line with such troops.
        troops: Option<usize>,
        /// The active commander's paths that lead them, each at level 1. Later lines may take them away.
        skill: Magic,
    },
}

impl Following {
    fn set(&self, skill: &mut Magic, path: MagicPath, has_it: bool) {
        let mut alone = Magic::default();
        alone.set(path, 1);
        skill.set(path, u8::from(has_it && (self.led_by)(alone)));
    }
}

impl Rule for &Following {
    type State = Leadership;

    fn step(
        &mut self,
        leadership: Leadership,
        command: &ResolvedCommand,
        next: &mut Vec<Leadership>,
    ) {
        let Leadership::Open {
            mut troops,
            mut skill,
        } = leadership
        else {
            return next.push(leadership);
        };
        let path = MagicPath::of_command(command.spec.name);
        if command.spec.makes_commander() {
            if (self.led_by)(skill) || command.unit_if(|unit| !(self.born_leader)(unit)).is_none() {
                return next.push(Leadership::Led);
            }
            for path in MagicPath::ALL {
                let has_it = command.units.iter().any(|unit| unit.magic.level(path) > 0);
                self.set(&mut skill, path, has_it);
            }
        } else if command.gives_one_of(self.items) {
            return next.push(Leadership::Led);
        } else if command.is("clearmagic") {
            skill = Magic::default();
        } else if let (Some(path), Some(Written::Number(least) | Written::Range(least, _))) =
            (path, &command.value)
        {
            self.set(&mut skill, path, *least > 0);
        } else if command.is_troops() && command.unit_if(self.is_one).is_some() {
            troops.get_or_insert(command.id);
        }
        next.push(Leadership::Open { troops, skill });
    }
}

pub(super) fn check(lint: &mut Lint, resolved: &ResolvedScript) {
    let mut commanders = resolved
        .commands
        .iter()
        .filter(|it| it.spec.makes_commander());
    // A god's nation has commanders of its own, of which we know nothing.
    let is_unsure = matches!(lint.script.role, Role::God(_))
        || commanders.any(|command| command.may_have_namesakes(lint.tables));
    for mut following in [&UNDEAD, &MAGIC_BEINGS] {
        let start = Leadership::Open {
            troops: None,
            skill: Magic::default(),
        };
        for end in follow(lint, resolved, &mut following, start) {
            let command = match end {
                Leadership::Open {
                    troops: Some(id),
                    skill,
                } if !(following.led_by)(skill) => &resolved.commands[id],
                _ => continue,
            };
            let (name, noun) = (&command.units[0].name, following.noun);
            let cause = format!("{name} can be left with no commander who leads {noun}");
            let fault = if is_unsure || command.may_have_namesakes(lint.tables) {
                command.warning(NO_LEADER, cause)
            } else {
                command.error(NO_LEADER, cause)
            };
            lint.report(command, fault.help(following.remedy));
        }
    }
}
