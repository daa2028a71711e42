//! Follows a list's chances, branches and calls, whatever the game.

use super::list::{EntryTarget, Odds, PROPERTIES, TreasureEntry, TreasureList};
use super::{MAX_DEPTH, Treasury};
use crate::base::rng::Stream;

/// How many entries one roll may try, so that lists which multiply cannot hang it.
pub(super) const MAX_STEPS: u32 = 10_000;
/// How often a `treasureone` draws again after failed transitions.
const MAX_RETRIES: u32 = 100;
const DEFAULT_MAGIC_CHANCE: u32 = 25;

/// What an entry has from the `list` entries that led to it, and from its own keys.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Inherited<'a> {
    pub odds: Odds,
    /// The values of [`PROPERTIES`].
    pub changes: [Option<&'a str>; PROPERTIES.len()],
    depth: usize,
}

impl<'a> Inherited<'a> {
    /// A caller's changes override the entry's, since they are made to the finished result.
    fn with(mut self, entry: &'a TreasureEntry) -> Self {
        self.odds = entry.odds.or(self.odds);
        for change in &entry.changes {
            self.changes[change.property.0].get_or_insert(&change.value);
        }
        self
    }
}

/// An `arch` whose chance has come up.
pub(super) struct Arch<'a> {
    pub name: &'a str,
    pub list: &'a TreasureList,
    pub entry: &'a TreasureEntry,
    pub inherited: Inherited<'a>,
}

impl Arch<'_> {
    pub(super) fn roll_count(&self, rng: &mut Stream) -> u32 {
        rng.between(1, self.entry.nrof.max(1).into()) as u32
    }

    /// An enchantment from 1 to `magic`, with its sign, or else 0.
    pub(super) fn roll_magic(&self, rng: &mut Stream) -> i32 {
        let (magic, chance) = (self.entry.magic, self.inherited.odds.magic_chance);
        if magic == 0 || !rng.percent(chance.unwrap_or(DEFAULT_MAGIC_CHANCE)) {
            return 0;
        }
        magic.signum() * rng.between(1, magic.abs().into()) as i32
    }

    pub(super) fn roll_artifact(&self, rng: &mut Stream) -> bool {
        self.inherited
            .odds
            .artifact_chance
            .is_some_and(|chance| rng.percent(chance))
    }
}

/// Returns false if the arch cannot be given, as when its bearer has no slot for it.
pub(super) type Give<'a, 'g> = &'g mut dyn FnMut(&Arch<'a>, &mut Stream) -> bool;

/// Returns whether the roll ran to its end within the limits.
pub(super) fn walk<'a>(
    treasury: &'a Treasury,
    list: &'a TreasureList,
    difficulty: u32,
    rng: &mut Stream,
    give: Give<'a, '_>,
) -> bool {
    let mut walk = ListWalk {
        treasury,
        difficulty,
        rng,
        give,
        steps: 0,
        cut_short: false,
    };
    walk.list(list, Inherited::default());
    !walk.cut_short
}

struct ListWalk<'a, 'w> {
    treasury: &'a Treasury,
    difficulty: u32,
    rng: &'w mut Stream,
    give: Give<'a, 'w>,
    steps: u32,
    cut_short: bool,
}

impl<'a> ListWalk<'a, '_> {
    fn list(&mut self, list: &'a TreasureList, inherited: Inherited<'a>) {
        if inherited.depth > MAX_DEPTH {
            self.cut_short = true;
        } else if list.one_of {
            self.one_of(list, inherited);
        } else {
            self.each_of(list, &list.entries, inherited);
        }
    }

    fn step(&mut self) -> bool {
        self.steps += 1;
        self.cut_short |= self.steps > MAX_STEPS;
        self.steps <= MAX_STEPS
    }

    fn each_of(
        &mut self,
        list: &'a TreasureList,
        entries: &'a [TreasureEntry],
        inherited: Inherited<'a>,
    ) {
        for entry in entries {
            if !self.step() {
                return;
            }
            let comes_up = match entry.chance_fix {
                Some(one_in) => self.one_in(one_in),
                None => self.rng.percent(entry.weight()),
            };
            let generated = comes_up
                && entry.difficulty <= self.difficulty
                && self.take(list, entry, inherited);
            self.each_of(
                list,
                if generated { &entry.yes } else { &entry.no },
                inherited,
            );
        }
    }

    fn one_of(&mut self, list: &'a TreasureList, inherited: Inherited<'a>) {
        let mut open: Vec<_> = list
            .entries
            .iter()
            .filter(|entry| entry.difficulty <= self.difficulty)
            .collect();
        let mut retries = 0;
        while let Some(place) = self.choose(&open) {
            let entry = open[place];
            if self.take(list, entry, inherited) {
                return self.each_of(list, &entry.yes, inherited);
            }
            match entry.target {
                EntryTarget::Arch(_) if entry.no.is_empty() => drop(open.remove(place)),
                EntryTarget::List(_) if entry.nrof > 0 && retries < MAX_RETRIES => retries += 1,
                _ => return self.each_of(list, &entry.no, inherited),
            }
        }
    }

    fn choose(&mut self, open: &[&TreasureEntry]) -> Option<usize> {
        self.step().then_some(())?;
        let fixed = open
            .iter()
            .position(|entry| entry.chance_fix.is_some_and(|one_in| self.one_in(one_in)));
        fixed.or_else(|| self.rng.weighted(open.iter().map(|entry| entry.weight())))
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.rng.below(count as usize) == 0
    }

    /// Whether the item was generated, or the transition made.
    fn take(
        &mut self,
        list: &'a TreasureList,
        entry: &'a TreasureEntry,
        inherited: Inherited<'a>,
    ) -> bool {
        let inherited = inherited.with(entry);
        match &entry.target {
            EntryTarget::Nothing => true,
            EntryTarget::Arch(name) => (self.give)(
                &Arch {
                    name,
                    list,
                    entry,
                    inherited,
                },
                self.rng,
            ),
            EntryTarget::List(key) => {
                let open = entry.gate() <= self.difficulty;
                let next = self.treasury.get(key).filter(|_| open);
                if let Some(next) = next {
                    self.list(
                        next,
                        Inherited {
                            depth: inherited.depth + 1,
                            ..inherited
                        },
                    );
                }
                next.is_some()
            }
        }
    }
}
