//! `@DESIGN`: what a script wants of a god, and the chassis of a nation that answer it.

mod spend;

use crate::game::{Faith, Nation, Tables, Traits, Unit, UnitId};
pub(super) use spend::Design;

/// What the points are mostly spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    /// High dominion and its own paths, to take provinces from the first turn.
    Fighter,
    /// Two deep paths.
    Bless,
    /// Many paths, to search and forge.
    Rainbow,
    /// A rich land.
    Scales,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Body {
    Unit(UnitId),
    Monster,
    Titan,
    Mage,
    Idol,
}

impl Body {
    fn read(word: &str) -> Option<Self> {
        Some(match word {
            "monster" => Self::Monster,
            "titan" => Self::Titan,
            "mage" => Self::Mage,
            "idol" => Self::Idol,
            number => Self::Unit(UnitId(number.parse().ok().filter(|&it| it > 0)?)),
        })
    }

    fn kind_of(unit: &Unit) -> Self {
        const FRAIL_BELOW: u32 = 50;
        if unit.traits.contains(Traits::IMMOBILE) {
            Self::Idol
        } else if unit.build.hit_points < FRAIL_BELOW {
            Self::Mage
        } else if unit.chassis.dominion >= 3 {
            Self::Titan
        } else {
            Self::Monster
        }
    }
}

/// One `@DESIGN` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Archetype {
    aim: Aim,
    /// Any of these will do.
    bodies: Vec<Body>,
}

impl Archetype {
    pub(super) fn read<'a>(words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut words = words.map(|it| it.trim_end_matches(',').to_lowercase());
        let aim = match words.next()?.as_str() {
            "fighter" => Aim::Fighter,
            "bless" => Aim::Bless,
            "rainbow" => Aim::Rainbow,
            "scales" => Aim::Scales,
            _ => return None,
        };
        let bodies: Vec<_> = words.map(|it| Body::read(&it)).collect::<Option<_>>()?;
        (!bodies.is_empty()).then_some(Self { aim, bodies })
    }

    /// Those that it may be for this nation.
    pub(super) fn chassis<'a>(&self, nation: &Nation, tables: &'a Tables) -> Vec<&'a Unit> {
        const CHEAP_PATH: i32 = 40;
        let paths = tables
            .faith(nation.id)
            .map(Faith::paths)
            .unwrap_or_default();
        let serves = |unit: &&Unit| {
            unit.chassis.new_path() <= CHEAP_PATH
                || paths.iter().any(|&it| unit.magic.level(it) > 0)
        };
        let mut all = tables.pretenders(nation);
        // A mod's nation may have no other.
        if all.iter().any(serves) {
            all.retain(serves);
        }
        all.retain(|unit| {
            let bodies = [Body::Unit(unit.id), Body::kind_of(unit)];
            bodies.iter().any(|it| self.bodies.contains(it))
        });
        all
    }
}
