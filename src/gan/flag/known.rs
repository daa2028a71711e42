//! What `@IF` can find where there is no map: for `check`, and for a script shown by itself.

use super::{ALTERNATIVES, Flag, FlagGroup, Flags};

/// What is known of a province that nobody has chosen yet. Each `@IF` on a path adds to it, so that later ones agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct KnownFlags {
    asked: Flags,
    holding: Flags,
    failing: Flags,
}

impl KnownFlags {
    /// What is known of any province that a script with these flags fits.
    pub(crate) fn fitting(asked: Flags) -> Self {
        let mut known_flags = Self {
            asked,
            ..Self::default()
        };
        if !asked.is_for_sea() {
            known_flags.failing = Flags::from_iter([Flag::SEA, Flag::DEEP, Flag::LAKE]);
        } else if asked.has(Flag::DEEP) {
            known_flags.holding = Flags::from_iter([Flag::SEA, Flag::DEEP]);
        } else {
            known_flags.holding = Flags::from_iter([Flag::SEA]);
        }
        if !asked.has(Flag::CAVE) {
            known_flags.failing = known_flags.failing.with(Flag::CAVE);
        }
        known_flags
    }

    /// Allows the province to be a cave as well.
    pub(crate) fn or_cave(mut self) -> Self {
        self.failing = Flags::from_iter(self.failing.iter().filter(|&it| it != Flag::CAVE));
        self
    }

    /// The flags that choose the province.
    pub(crate) fn asked(self) -> Flags {
        self.asked
    }

    /// Each way that `@IF condition` can turn out, with what is known then.
    pub(crate) fn outcomes(self, condition: Flags) -> Vec<(bool, Self)> {
        if condition.hold_in(self.holding) {
            return vec![(true, self)];
        }
        if !condition.hold_in(Flags(!self.failing.0)) {
            return vec![(false, self)];
        }
        let unmet = condition
            .required_sets()
            .filter(|it| it.0 & self.holding.0 == 0);
        let open = unmet
            .flat_map(Flags::iter)
            .find(|&it| !self.failing.has(it));
        let both = open.into_iter().flat_map(|flag| {
            [
                Self {
                    holding: self.holding.with(flag),
                    ..self
                },
                Self {
                    failing: self.failing.with(flag),
                    ..self
                },
            ]
        });
        both.filter(Self::is_possible)
            .flat_map(|it| it.outcomes(condition))
            .collect()
    }

    fn is_possible(&self) -> bool {
        let is_one_of = |group| {
            let (all, asked) = (Flags(!0).of(group), self.asked.of(group));
            let allowed = if asked.0 == 0 { all } else { asked };
            let holding = all.0 & self.holding.0;
            holding.count_ones() <= 1
                && holding & !allowed.0 == 0
                && allowed.0 & !self.failing.0 != 0
        };
        // A plain or a cave has no other terrain.
        let (terrains, held) = (
            Flags(!0).of(FlagGroup::Terrain),
            self.holding.of(FlagGroup::Terrain),
        );
        let lone = Flags::from_iter([Flag::PLAIN, Flag::CAVE]);
        let ruled_out = match held.0 {
            0 => 0,
            _ if held.0 & lone.0 == 0 => lone.0,
            _ if held.0.count_ones() == 1 => terrains.0 & !held.0,
            _ => return false,
        };
        self.asked.hold_in(Flags(!(self.failing.0 | ruled_out)))
            && is_one_of(FlagGroup::Size)
            && is_one_of(FlagGroup::Climate)
    }
}

impl Flags {
    /// Sets of flags, in each of which one must hold.
    fn required_sets(self) -> impl Iterator<Item = Self> {
        let water = [Flag::SEA, Flag::DEEP].map(|it| Self::default().with(it));
        let groups = ALTERNATIVES.iter().copied().chain(water);
        groups
            .map(move |it| Self(it.0 & self.0))
            .filter(|it| it.0 != 0)
    }

    /// The test of `@IF`. Unlike a file's name, it asks nothing about sea or caves that it does not mention.
    pub(crate) fn hold_in(self, holding: Self) -> bool {
        self.required_sets().all(|it| it.0 & holding.0 != 0)
    }
}
