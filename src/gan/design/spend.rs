//! Spends a god's design points as a player would: first on what it is for, paid with the scales that hurt least.

use std::collections::BTreeSet;

use super::{Aim, Archetype};
use crate::base::rng::Stream;
use crate::game::{Chassis, Faith, Game, Magic, MagicPath, Nation, Points, Tables, Unit};

const MAX_DOMINION: u8 = 10;
const MAX_PATH: u8 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scale {
    Order,
    Production,
    Growth,
    Luck,
    Magic,
}

/// In the order of [`Scale`]. They count the other way, so that 3 is turmoil.
const SCALE_COMMANDS: [&str; 5] = [
    "scale_chaos",
    "scale_lazy",
    "scale_death",
    "scale_unluck",
    "scale_unmagic",
];

/// One step of something that costs points, and how far such steps may go.
#[derive(Clone, Copy)]
enum Step {
    Scale(Scale, i8),
    Path(MagicPath, u8),
    Dominion(u8),
}

#[derive(Clone, Copy)]
pub(in crate::gan) struct Design<'a> {
    pub unit: &'a Unit,
    magic: Magic,
    dominion: u8,
    scales: [i8; 5],
    /// The nation's own, which is free.
    cold: i8,
}

impl<'a> Design<'a> {
    /// `None` if the nation has no such chassis.
    pub(in crate::gan) fn new(
        archetype: &Archetype,
        nation: &Nation,
        budget: Points,
        tables: &'a Tables,
        rng: &mut Stream,
    ) -> Option<Self> {
        let unit = *rng.pick(&archetype.chassis(nation, tables))?;
        let (aim, faith) = (archetype.aim, tables.faith(nation.id)?);
        let paths = paths_for(aim, unit, faith, rng);
        let taste = Taste::of(aim, faith, tables.game(), rng);
        let mut design = Self {
            unit,
            magic: unit.magic,
            dominion: unit.chassis.first_dominion(),
            scales: taste.start,
            cold: nation.ideal_cold,
        };
        let (dominion, levels): (u8, &[u8]) = match aim {
            Aim::Fighter => (8, &[5, 4]),
            Aim::Bless => (6, &[8, 4]),
            Aim::Rainbow => (5, &[5, 4, 4, 3, 3]),
            Aim::Scales => (6, &[4, 3]),
        };
        // Spreading its dominion is how such a nation raises its armies.
        let dominion = if faith.kills_people { 9 } else { dominion };
        let wanted = paths.iter().zip(levels);
        let mut core = Vec::from_iter(wanted.map(|(&path, &level)| Step::Path(path, level)));
        core.insert(core.len().min(1), Step::Dominion(dominion));
        // No god should be without these, whatever its aim.
        let least = paths.iter().take(1).map(|&it| Step::Path(it, 4));
        let least = Vec::from_iter(least.chain([Step::Dominion(5)]));
        let with_sales = budget + taste.sales.len() as Points * Chassis::SCALE_STEP;
        design.buy(&least, with_sales);
        design.buy(&core, with_sales);
        for &scale in &taste.sales {
            if design.cost() > budget {
                design.scales[scale as usize] -= 1;
            }
        }
        let scales = |scales: &[Scale]| {
            let unsold = scales.iter().filter(|&&it| design.scales[it as usize] >= 0);
            Vec::from_iter(unsold.map(|&it| Step::Scale(it, taste.limit)))
        };
        let liked = scales(&taste.liked);
        let deeper = paths.iter().take(levels.len());
        let deeper = deeper.map(|&it| Step::Path(it, MAX_PATH));
        let deeper = Vec::from_iter(deeper.chain([Step::Dominion(MAX_DOMINION)]));
        let others = [Scale::Order, Scale::Production, Scale::Luck, Scale::Magic];
        let others = others.map(|it| Step::Scale(it, taste.limit));
        // The last leaves less than a scale step unspent.
        for steps in [&liked[..], &deeper, &others] {
            design.buy(steps, budget);
        }
        Some(design)
    }

    fn cost(&self) -> Points {
        let scales = self.scales.iter().map(|&it| i32::from(it)).sum();
        self.unit.cost_as_god(self.magic, self.dominion, scales)
    }

    /// Takes each of `steps` in turn, round after round, while any can be paid for.
    fn buy(&mut self, steps: &[Step], budget: Points) {
        let mut has_bought = true;
        while std::mem::take(&mut has_bought) {
            for &step in steps {
                if let Some(dearer) = self.after(step).filter(|it| it.cost() <= budget) {
                    (*self, has_bought) = (dearer, true);
                }
            }
        }
    }

    fn after(mut self, step: Step) -> Option<Self> {
        match step {
            Step::Scale(scale, most) if self.scales[scale as usize] < most => {
                self.scales[scale as usize] += 1
            }
            Step::Path(path, most) if self.magic.level(path) < most => {
                self.magic.set(path, self.magic.level(path) + 1)
            }
            Step::Dominion(most) if self.dominion < most => self.dominion += 1,
            _ => return None,
        }
        Some(self)
    }

    /// The commands that follow `#god`, with their arguments.
    pub(in crate::gan) fn commands(&self) -> Vec<(String, Option<i64>)> {
        let known = MagicPath::arcane().filter(|&it| self.magic.level(it) > 0);
        let magic = known.map(|it| (format!("mag_{}", it.word()), self.magic.level(it).into()));
        let scales = SCALE_COMMANDS.into_iter().zip(self.scales.map(|it| -it));
        let scales = scales.chain([("scale_cold", self.cold)]);
        let numbered = magic
            .chain([("dominionstr".into(), self.dominion.into())])
            .chain(scales.map(|(name, level)| (name.into(), level.into())));
        std::iter::once(("clearmagic".into(), None))
            .chain(numbered.map(|(name, number)| (name, Some(number))))
            .collect()
    }
}

/// The paths to raise, the first most. It is one that the nation's mages use, if the chassis can afford one.
fn paths_for(aim: Aim, unit: &Unit, faith: &Faith, rng: &mut Stream) -> Vec<MagicPath> {
    let national = faith.paths();
    let own = Vec::from_iter(MagicPath::arcane().filter(|&it| unit.magic.level(it) > 0));
    let shared = national.iter().filter(|it| own.contains(it));
    let mut paths = Vec::from_iter(shared.copied());
    if paths.is_empty() {
        paths.extend(national.first());
    }
    paths.extend(&own);
    // A new path is dear to a monster, and does little for it in a fight.
    if aim != Aim::Fighter {
        paths.extend(&national);
    }
    if aim == Aim::Rainbow || paths.is_empty() {
        // Paths that any nation can forge and search with.
        use MagicPath::{Air, Astral, Death, Earth, Fire, Nature};
        let mut useful = [Air, Astral, Death, Earth, Fire, Nature];
        rng.shuffle(&mut useful);
        paths.extend(useful);
    }
    let mut seen = BTreeSet::new();
    paths.retain(|&it| seen.insert(it));
    paths
}

/// Which scales a nation gives up, and which it buys.
struct Taste {
    limit: i8,
    start: [i8; 5],
    /// A step for each, in the order in which they go.
    sales: Vec<Scale>,
    liked: Vec<Scale>,
}

impl Taste {
    fn of(aim: Aim, faith: &Faith, game: Game, rng: &mut Stream) -> Self {
        use Scale::{Growth, Luck, Magic, Order, Production};
        // Dominions 6 has longer scales, but lets a design go only this far unless the nation says otherwise.
        let limit = if game == Game::Dom6 { 2 } else { 3 };
        let mut start = [0; 5];
        let (sales, liked) = if faith.kills_people {
            // There will be nobody to tax, so it lives on gems and luck. A forest of carrion still needs its trees.
            let is_green = faith.paths().first() == Some(&MagicPath::Nature);
            start[Growth as usize] = if is_green { 0 } else { -limit };
            (start[Order as usize], start[Production as usize]) = (-limit, -limit);
            (Vec::new(), vec![Luck, Magic])
        } else {
            // Either bad luck pays for a rich land, or turmoil for good luck.
            // Blood hunting makes unrest enough.
            let needs_order = aim == Aim::Scales || faith.paths().contains(&MagicPath::Blood);
            let is_wild = rng.percent(25) && !needs_order;
            let (given_up, mut liked) = if is_wild {
                (Order, vec![Luck, Growth, Production, Magic])
            } else {
                (Luck, vec![Order, Growth, Production, Magic])
            };
            if !is_wild {
                rng.shuffle(&mut liked[..2]);
            }
            (start[given_up as usize], start[liked[0] as usize]) = (-2, 1);
            // Nations of the earth wear heavy armour, and need their resources.
            let sales = match faith.paths().first() {
                Some(MagicPath::Earth) => vec![Magic],
                _ => vec![Production; 2],
            };
            (sales, liked)
        };
        Self {
            limit,
            start,
            sales,
            liked,
        }
    }
}
