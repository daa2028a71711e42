//! One roll of a garrison, whose squads can be made larger or smaller.

use crate::game::{Tables, Traits, Unit};
use crate::gan::{ArgValue, Expansion, ScriptLine};

/// Foot with this much protection is heavy.
const HEAVY: u32 = 11;
/// The tables do not say who shoots, so a unit's name must.
const SHOOTERS: [&str; 5] = ["archer", "bow", "sling", "blowpipe", "woodsman"];

/// The shares of an army's might that its archers, cavalry and heavy foot have. The rest is light foot.
pub(super) type Mix = [f64; 3];

/// The unit's place in a [`Mix`].
fn arm_of(unit: &Unit) -> Option<usize> {
    let name = unit.name.to_lowercase();
    let is_mounted = unit.traits.contains(Traits::MOUNTED);
    let shoots = !is_mounted && SHOOTERS.iter().any(|it| name.contains(it));
    let arms = [shoots, is_mounted, unit.build.protection >= HEAVY];
    arms.iter().position(|&it| it)
}

#[derive(Clone)]
struct Squad {
    /// An index into the army's lines.
    line: usize,
    count: i64,
    /// The might of one soldier, and the people who feed one.
    might: f64,
    people: i64,
    arm: Option<usize>,
}

impl Squad {
    fn total(&self) -> f64 {
        self.count as f64 * self.might
    }
}

#[derive(Clone)]
pub(super) struct Army {
    lines: Vec<ScriptLine>,
    squads: Vec<Squad>,
    /// The threat of the commanders, and the people who feed them.
    leaders: f64,
    leaders_people: i64,
}

impl Army {
    /// `None` for a roll without troops, which has no size to change.
    pub(super) fn new(roll: Expansion, tables: &Tables) -> Option<Self> {
        let mut lines = roll.lines;
        // A garrison has no story.
        lines.retain(|it| !matches!(it, ScriptLine::Comment(_)));
        let squad = |(line, it): (usize, &ScriptLine)| {
            let [count, unit] = it.args_of("units").or(it.args_of("bodyguards"))? else {
                return None;
            };
            let unit = unit.unit(tables);
            let food = unit.map_or(Unit::HALF_SUPPLIES_OF_A_HUMAN, |it| {
                it.half_supplies(tables.game())
            });
            Some(Squad {
                line,
                count: count.number()?,
                might: unit.map_or(Unit::UNKNOWN_MIGHT, Unit::might),
                people: i64::from(food) * Unit::PEOPLE_PER_HALF_SUPPLY,
                arm: unit.and_then(arm_of),
            })
        };
        let squads = Vec::from_iter(lines.iter().enumerate().filter_map(squad));
        let troops = Self {
            lines,
            squads,
            leaders: 0.0,
            leaders_people: 0,
        };
        Some(Self {
            leaders: roll.garrison.threat()? - troops.threat(),
            leaders_people: roll.garrison.people_needed() - troops.people_needed(),
            ..troops
        })
        .filter(|it| !it.squads.is_empty())
    }

    fn troops(&self) -> f64 {
        self.squads.iter().map(Squad::total).sum()
    }

    pub(super) fn threat(&self) -> f64 {
        self.leaders + self.troops()
    }

    pub(super) fn people_needed(&self) -> i64 {
        let troops = self.squads.iter().map(|it| it.count * it.people);
        self.leaders_people + troops.sum::<i64>()
    }

    pub(super) fn mix(&self) -> Mix {
        std::array::from_fn(|arm| {
            let own = self.squads.iter().filter(|it| it.arm == Some(arm));
            own.map(Squad::total).sum::<f64>() / self.troops()
        })
    }

    /// Comes as near to `threat` as whole soldiers allow, and stays below `limit` if it can. The squads keep their proportions.
    pub(super) fn resize(&mut self, threat: f64, limit: f64) {
        let factor = (threat - self.leaders) / self.troops();
        let exact = Vec::from_iter(self.squads.iter().map(|it| it.count as f64 * factor));
        for (squad, &count) in self.squads.iter_mut().zip(&exact) {
            squad.count = (count as i64).max(1);
        }
        // A great beast that was rounded down leaves room for many lesser soldiers.
        loop {
            let now = self.threat();
            let has_room = |it: &Squad| now + it.might / 2.0 <= threat && now + it.might < limit;
            let open = (self.squads.iter_mut().zip(&exact)).filter(|(it, _)| has_room(it));
            let lack = |(squad, exact): &(&mut Squad, &f64)| **exact - squad.count as f64;
            match open.max_by(|one, other| lack(one).total_cmp(&lack(other))) {
                Some((squad, _)) => squad.count += 1,
                None => break,
            }
        }
    }

    pub(super) fn into_lines(mut self) -> Vec<ScriptLine> {
        for squad in &self.squads {
            if let ScriptLine::Command { args, .. } = &mut self.lines[squad.line] {
                args[0] = ArgValue::Number(squad.count);
            }
        }
        self.lines
    }
}
