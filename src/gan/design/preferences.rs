//! Which scales a nation gives up, and which it buys.

use super::Aim;
use crate::base::rng::Stream;
use crate::game::Scale::{self, Growth, Luck, Magic, Order, Production};
use crate::game::{GodRules, GodTerms, MagicPath, Scales};

pub(super) struct ScalePreferences {
    pub start: Scales,
    /// The scales to lower to pay for the aim: a step for each, in order.
    pub sales: Vec<Scale>,
    /// The scales to lower after those, for what the god cannot do without.
    pub last_sales: Vec<Scale>,
    pub liked: Vec<Scale>,
}

impl ScalePreferences {
    pub(super) fn of(aim: Aim, rules: &GodRules, terms: &GodTerms, rng: &mut Stream) -> Self {
        if rules.kills_people {
            Self::for_killing_nation(rules, terms)
        } else {
            Self::for_ordinary_nation(aim, rules, terms, rng)
        }
    }

    /// A nation that kills its people has nobody to tax, so it lives on gems and luck.
    fn for_killing_nation(rules: &GodRules, terms: &GodTerms) -> Self {
        let mut start = terms.bare().scales;
        // A forest of carrion still needs its trees.
        let is_green = rules.paths().first() == Some(&MagicPath::Nature);
        for scale in [Order, Production, Growth] {
            if scale != Growth || !is_green {
                // A fourth step from the free level would pay nothing.
                start[scale] = terms.allowed(scale, start[scale] - 3);
            }
        }
        Self {
            start,
            sales: Vec::new(),
            last_sales: vec![Magic, Luck, Magic, Luck],
            liked: vec![Luck, Magic],
        }
    }

    /// Either bad luck pays for a rich land, or turmoil for good luck.
    fn for_ordinary_nation(aim: Aim, rules: &GodRules, terms: &GodTerms, rng: &mut Stream) -> Self {
        // Blood hunting makes unrest enough.
        let needs_order = aim == Aim::Scales || rules.paths().contains(&MagicPath::Blood);
        // Shifted limits show which of the two the nation and the chassis are made for.
        let leaning = terms.limits(Luck).end() - terms.limits(Order).end();
        let is_wild = (rng.percent(25) && leaning == 0 || leaning > 0) && !needs_order;
        let (given_up, mut liked) = if is_wild {
            (Order, vec![Luck, Growth, Production, Magic])
        } else {
            (Luck, vec![Order, Growth, Production, Magic])
        };
        if !is_wild {
            rng.shuffle(&mut liked[..2]);
        }
        let mut start = terms.bare().scales;
        start[given_up] = terms.allowed(given_up, -2);
        start[liked[0]] = terms.allowed(liked[0], 1);
        // Nations of the earth wear heavy armour, and need their resources.
        let sales = match rules.paths().first() {
            Some(MagicPath::Earth) => vec![Magic],
            _ => vec![Production; 2],
        };
        Self {
            start,
            sales,
            last_sales: vec![
                liked[0], Magic, given_up, Production, Magic, Growth, Production, Growth,
            ],
            liked,
        }
    }
}
