//! A prize or an attack as one game can give it, and what it is worth.

use super::{Act, Intent};
use crate::game::{Dice, Game, MAX_NAME_BYTES, MagicPath, Tables, Unit, message_text};
use crate::gan::ArgValue;

/// The gifts of one place, all its parts together, are trimmed to this.
pub(crate) const MOST_GEMS_OF_A_PLACE: f64 = 15.0;
const GOLD_PER_GEM: u32 = 25;
const MIGHT_PER_GEM: f64 = 25.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Gold(u32),
    Gems(Dice, MagicPath),
    Band {
        intent: Intent,
        commander: Troops,
        troops: Option<Troops>,
    },
}

/// Some units of one kind.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Troops {
    pub dice: Dice,
    pub unit: ArgValue,
    /// `None` for a number that the tables lack.
    name: Option<String>,
    might: f64,
}

impl Troops {
    fn new(dice: Dice, written: &ArgValue, tables: &Tables) -> Self {
        let known = written.unit(tables);
        // Several units may share a name, and a number does not depend on the order of the mods.
        let number = known.map(|it| it.id.0).filter(|&it| it > 0);
        Self {
            dice,
            unit: number.map_or(written.clone(), |it| ArgValue::Number(it.into())),
            name: known
                .map(|it| it.name.as_str())
                .or(written.name())
                .map(String::from),
            might: known.map_or(Unit::UNKNOWN_MIGHT, Unit::might),
        }
    }

    fn name(&self) -> String {
        self.name
            .clone()
            .unwrap_or_else(|| format!("unit {}", self.unit))
    }

    /// One of them, in words that are safe to write in a message.
    pub(crate) fn noun(&self) -> String {
        let name = self
            .name
            .as_deref()
            .map(|it| &it[..it.floor_char_boundary(MAX_NAME_BYTES)]);
        match name.map(message_text) {
            Some(name) if name.starts_with(['A', 'E', 'I', 'O', 'U']) => format!("an {name}"),
            Some(name) => format!("a {name}"),
            None => "a stranger".into(),
        }
    }
}

/// What the game calls the gems of a path.
pub(crate) fn gems_of(path: MagicPath) -> String {
    match path {
        MagicPath::Blood => "blood slaves".into(),
        MagicPath::Astral => "astral pearls".into(),
        _ => format!("{} gems", path.word()),
    }
}

impl Effect {
    /// `None` for an act that gives nothing, or for gems that the game lacks.
    pub(crate) fn of(act: &Act, tables: &Tables) -> Option<Self> {
        let game = tables.game();
        Some(match act {
            Act::Tell(_) | Act::Mark(_) => return None,
            Act::Gold(gold) => Self::Gold(*gold),
            Act::Gems(gems, path) => {
                game.gem_number(*path)?;
                Self::Gems(Dice::nearest(Dice::of_gems(), *gems), *path)
            }
            Act::Band(band) => Self::Band {
                intent: band.intent,
                commander: Troops::new(Dice::ONE, &band.commander, tables),
                troops: band.troops.as_ref().map(|(count, unit)| {
                    Troops::new(Dice::nearest(Dice::of_troops(game), *count), unit, tables)
                }),
            },
        })
    }

    /// `None` for gold and gems.
    pub(crate) fn intent(&self) -> Option<Intent> {
        match self {
            Self::Band { intent, .. } => Some(*intent),
            Self::Gold(_) | Self::Gems(..) => None,
        }
    }

    /// The mean worth in gems. An attack is a loss.
    pub(crate) fn worth(&self) -> f64 {
        match self {
            Self::Gold(gold) => f64::from(*gold) / f64::from(GOLD_PER_GEM),
            Self::Gems(dice, _) => dice.mean(),
            Self::Band {
                intent,
                commander,
                troops,
            } => {
                let all = std::iter::once(commander).chain(troops);
                let gems = all.map(|it| it.dice.mean() * it.might).sum::<f64>() / MIGHT_PER_GEM;
                match intent {
                    Intent::Join => gems,
                    Intent::Attack => -gems,
                }
            }
        }
    }

    /// The next smaller effect of the same kind, if there is one.
    pub(crate) fn smaller(&self, game: Game) -> Option<Self> {
        let below = |all: &mut dyn Iterator<Item = Dice>, dice: Dice| {
            all.take_while(|&it| it != dice).last()
        };
        let mut smaller = self.clone();
        match &mut smaller {
            Self::Gold(..=GOLD_PER_GEM) => return None,
            Self::Gold(gold) => {
                let most = GOLD_PER_GEM * MOST_GEMS_OF_A_PLACE as u32;
                *gold = ((*gold - 1) / GOLD_PER_GEM * GOLD_PER_GEM).min(most);
            }
            Self::Gems(dice, _) => *dice = below(&mut Dice::of_gems(), *dice)?,
            Self::Band { troops, .. } => {
                let old = troops.take()?;
                let fewer = below(&mut Dice::of_troops(game), old.dice);
                *troops = fewer.map(|dice| Troops { dice, ..old });
            }
        }
        Some(smaller)
    }

    /// What a player gets, in words.
    pub(crate) fn told(&self, game: Game) -> String {
        match self {
            Self::Gold(gold) if game.has_exact_gold() => format!("{gold} gold"),
            Self::Gold(gold) => format!("{gold} gold, give or take half"),
            Self::Gems(dice, path) => format!("{dice} {}", gems_of(*path)),
            Self::Band {
                intent,
                commander,
                troops,
            } => {
                let verb = match intent {
                    Intent::Join => "joins",
                    Intent::Attack => "attacks",
                };
                let with = |it: &Troops| format!(" with {} {}", it.dice, it.name());
                let troops = troops.as_ref().map(with).unwrap_or_default();
                format!("{} {verb}{troops}", commander.name())
            }
        }
    }
}
