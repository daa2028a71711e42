//! Spends a god's design points as a player would: first on its aim, paid with the scales that hurt least.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::preferences::ScalePreferences;
use super::{Aim, DesignRequest, GodOwner};
use crate::base::rng::Stream;
use crate::game::{Game, GodBuild, GodRules, GodTerms, MagicPath, Points, Scale, Tables, Unit};

const MAX_DOMINION: u8 = 10;
/// In Dominions 3 and 4 a path gives a bless at these two levels, and nothing more between them.
const MINOR_BLESS: u8 = 4;
const MAJOR_BLESS: u8 = 9;
/// A level that is enough for nearly every ritual.
const DEEP_PATH: u8 = 7;
/// A level that is enough to search for any site, and to forge boosters.
const USEFUL_PATH: u8 = 4;

/// One step of something that costs points, and how far such steps may go.
#[derive(Clone, Copy)]
enum Purchase {
    /// A scale goes as far as its limits allow.
    Scale(Scale),
    Path(MagicPath, u8),
    Dominion(u8),
}

/// What an aim wants before any good scales.
struct Goal {
    dominion: u8,
    /// The levels of the god's paths, in order.
    levels: &'static [u8],
    /// How far spare points may raise those paths.
    deepest: u8,
    wants_major_bless: bool,
}

impl Goal {
    fn of(aim: Aim, rules: &GodRules, game: Game) -> Self {
        // Later games pick a bless in the design, which no map command can do.
        let wants_major_bless = aim == Aim::Bless && game <= Game::Dom4;
        let (dominion, levels, deepest): (u8, &[u8], u8) = match aim {
            Aim::Fighter => (8, &[5, 4], DEEP_PATH),
            Aim::Bless if wants_major_bless => (6, &[MINOR_BLESS; 2], MINOR_BLESS),
            // Dominion is how many sacred troops the nation may recruit.
            Aim::Bless => (7, &[5, 3], DEEP_PATH),
            Aim::Rainbow => (5, &[5, 4, 4, 3, 3], DEEP_PATH),
            Aim::Scales => (6, &[4, 3], DEEP_PATH),
        };
        Self {
            // Spreading its dominion is how such a nation raises its armies.
            dominion: if rules.kills_people { 9 } else { dominion },
            levels,
            deepest,
            wants_major_bless,
        }
    }
}

#[derive(Clone, Copy)]
pub(in crate::gan) struct GodDesign<'a> {
    pub unit: &'a Unit,
    terms: GodTerms<'a>,
    build: GodBuild,
}

impl<'a> GodDesign<'a> {
    /// Returns `None` if the nation has no such chassis.
    pub(in crate::gan) fn new(
        request: &DesignRequest,
        god_owner: GodOwner,
        budget: Points,
        tables: &'a Tables,
        rng: &mut Stream,
    ) -> Option<Self> {
        let unit = *rng.pick(&request.chassis(god_owner, tables))?;
        let (aim, rules) = (request.aim, tables.god_rules(god_owner.nation.id)?);
        let terms = tables.god_terms(unit, Some(god_owner.nation));
        let paths = paths_for(aim, unit, rules, rng);
        let scales = ScalePreferences::of(aim, rules, &terms, rng);
        let build = GodBuild {
            scales: scales.start,
            ..terms.bare()
        };
        let mut design = Self { unit, terms, build };
        let goal = Goal::of(aim, rules, tables.game());
        design.reach(&goal, &paths, &scales, budget);
        design.spend_the_rest(&goal, &paths, rules, &scales, budget);
        Some(design)
    }

    /// Buys what it can of the goal, and sells scales to pay for that.
    fn reach(
        &mut self,
        goal: &Goal,
        paths: &[MagicPath],
        scales: &ScalePreferences,
        budget: Points,
    ) {
        let all_sales = [&scales.sales[..], &scales.last_sales].concat();
        let [with_sales, with_all_sales] =
            [&scales.sales, &all_sales].map(|sales| budget + self.proceeds(sales));
        // Every god needs the basics, whatever its aim.
        let least = paths
            .iter()
            .take(1)
            .map(|&it| Purchase::Path(it, USEFUL_PATH));
        let least = Vec::from_iter(least.chain([Purchase::Dominion(5)]));
        self.buy(&least, with_all_sales);
        if goal.wants_major_bless {
            self.buy_major_bless(paths, with_all_sales);
        }
        let wanted = paths.iter().zip(goal.levels);
        let mut core = Vec::from_iter(wanted.map(|(&path, &level)| Purchase::Path(path, level)));
        core.insert(core.len().min(1), Purchase::Dominion(goal.dominion));
        self.buy(&core, with_sales);
        self.sell(&all_sales, budget);
    }

    /// Buys the bless in the first path where it is cheapest, or in none, since a level short of it is wasted.
    fn buy_major_bless(&mut self, paths: &[MagicPath], budget: Points) {
        let blessed = paths.iter().map(|&path| {
            let mut blessed = *self;
            let level = self.build.magic.level(path).max(MAJOR_BLESS);
            blessed.build.magic.set(path, level);
            blessed
        });
        let cheapest = blessed.min_by_key(Self::cost);
        *self = cheapest.filter(|it| it.cost() <= budget).unwrap_or(*self);
    }

    fn spend_the_rest(
        &mut self,
        goal: &Goal,
        paths: &[MagicPath],
        rules: &GodRules,
        scales: &ScalePreferences,
        budget: Points,
    ) {
        const MAGES_NEW_PATH: Points = 20;
        let unsold = scales
            .liked
            .iter()
            .filter(|&&it| self.build.scales[it] >= 0);
        let liked = Vec::from_iter(unsold.map(|&it| Purchase::Scale(it)));
        let deeper = paths.iter().take(goal.levels.len());
        let deeper = deeper.map(|&it| Purchase::Path(it, goal.deepest));
        let deeper = Vec::from_iter(deeper.chain([Purchase::Dominion(MAX_DOMINION)]));
        // A dear new path is worth it only to a nation that has no use for a rich land.
        let takes_new_paths = self.unit.chassis.new_path() <= MAGES_NEW_PATH || rules.kills_people;
        let wider = (paths.iter().copied().chain(rules.paths()))
            .filter(|&it| takes_new_paths || self.build.magic.level(it) > 0);
        let wider = Vec::from_iter(wider.map(|it| Purchase::Path(it, USEFUL_PATH)));
        let others =
            [Scale::Order, Scale::Production, Scale::Luck, Scale::Magic].map(Purchase::Scale);
        // The last group leaves less than a scale step unspent.
        for steps in [&liked[..], &deeper, &wider, &others] {
            self.buy(steps, budget);
        }
    }

    fn cost(&self) -> Points {
        self.terms.cost(&self.build)
    }

    /// Takes each of `steps` in turn, round after round, while any can be paid for.
    fn buy(&mut self, steps: &[Purchase], budget: Points) {
        let mut has_bought = true;
        while std::mem::take(&mut has_bought) {
            for &step in steps {
                if let Some(dearer) = self.after(step).filter(|it| it.cost() <= budget) {
                    (*self, has_bought) = (dearer, true);
                }
            }
        }
    }

    /// Gives up a step of each of `sales` in turn, until the god is within the budget.
    fn sell(&mut self, sales: &[Scale], budget: Points) {
        for &scale in sales {
            let mut poorer = *self;
            poorer.build.scales[scale] = self.terms.allowed(scale, self.build.scales[scale] - 1);
            if self.cost() > budget && poorer.cost() < self.cost() {
                *self = poorer;
            }
        }
    }

    /// The points that all of `sales` would bring.
    fn proceeds(&self, sales: &[Scale]) -> Points {
        let mut poorest = *self;
        poorest.sell(sales, Points::MIN);
        self.cost() - poorest.cost()
    }

    fn after(mut self, step: Purchase) -> Option<Self> {
        let build = &mut self.build;
        match step {
            Purchase::Scale(scale) if build.scales[scale] < *self.terms.limits(scale).end() => {
                build.scales[scale] += 1
            }
            Purchase::Path(path, most) if build.magic.level(path) < most => {
                build.magic.set(path, build.magic.level(path) + 1)
            }
            Purchase::Dominion(most) if build.dominion < most => build.dominion += 1,
            _ => return None,
        }
        Some(self)
    }

    /// The commands that follow `#god`, with their arguments.
    pub(in crate::gan) fn commands(&self) -> Vec<(String, Option<i64>)> {
        let build = &self.build;
        let known = MagicPath::arcane().filter(|&it| build.magic.level(it) > 0);
        let magic = known.map(|it| (format!("mag_{}", it.word()), build.magic.level(it).into()));
        let scales = Scale::ALL.map(|it| (it.command().into(), (-build.scales[it]).into()));
        let numbered = magic
            .chain([("dominionstr".into(), build.dominion.into())])
            .chain(scales);
        std::iter::once(("clearmagic".into(), None))
            .chain(numbered.map(|(name, number)| (name, Some(number))))
            .collect()
    }
}

/// The paths to raise, the main one first. The main one is a path of the nation's mages, if the chassis can afford one.
fn paths_for(aim: Aim, unit: &Unit, rules: &GodRules, rng: &mut Stream) -> Vec<MagicPath> {
    let national = rules.paths();
    let mut own = Vec::from_iter(MagicPath::arcane().filter(|&it| unit.magic.level(it) > 0));
    own.sort_by_key(|&it| Reverse(unit.magic.level(it)));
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
