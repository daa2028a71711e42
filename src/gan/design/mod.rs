//! `@DESIGN`: what a script wants of a god, and the chassis of a nation that answer it.

mod preferences;
mod spend;

use crate::game::{GodRules, Nation, Tables, Traits, Unit, UnitId};
pub(super) use spend::GodDesign;

/// What the points are mostly spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    /// High dominion and its own paths, to take provinces from the first turn.
    Fighter,
    /// Sacred troops: a major bless where paths give one, and otherwise the dominion to recruit many.
    Bless,
    /// Many paths, to search and forge.
    Rainbow,
    /// A rich land.
    Scales,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BodyKind {
    Unit(UnitId),
    Monster,
    Titan,
    Mage,
    Idol,
}

impl BodyKind {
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

/// The nation that a god is designed for.
#[derive(Clone, Copy)]
pub(super) struct GodOwner<'a> {
    pub nation: &'a Nation,
    /// The god is the pretender of a team in a disciple game.
    pub leads_team: bool,
}

/// One `@DESIGN` line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DesignRequest {
    aim: Aim,
    /// The kinds of body, any of which will do.
    bodies: Vec<BodyKind>,
}

impl DesignRequest {
    pub(super) fn read<'a>(words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut words = words.map(|it| it.trim_end_matches(',').to_lowercase());
        let aim = match words.next()?.as_str() {
            "fighter" => Aim::Fighter,
            "bless" => Aim::Bless,
            "rainbow" => Aim::Rainbow,
            "scales" => Aim::Scales,
            _ => return None,
        };
        let bodies: Vec<_> = words.map(|it| BodyKind::read(&it)).collect::<Option<_>>()?;
        (!bodies.is_empty()).then_some(Self { aim, bodies })
    }

    /// The chassis that the line gives by number.
    pub(crate) fn named_units(&self) -> impl Iterator<Item = UnitId> {
        self.bodies.iter().filter_map(|body| match body {
            BodyKind::Unit(id) => Some(*id),
            _ => None,
        })
    }

    /// The chassis that answer this line for a nation.
    pub(super) fn chassis<'a>(&self, god_owner: GodOwner, tables: &'a Tables) -> Vec<&'a Unit> {
        const CHEAP_PATH: i32 = 40;
        /// Dominions 5 leaves the lesser chassis to disciples, and the other games may do so too.
        const LEADERS_DOMINION: u8 = 3;
        let GodOwner { nation, leads_team } = god_owner;
        let paths = tables
            .god_rules(nation.id)
            .map(GodRules::paths)
            .unwrap_or_default();
        let mut all = tables.pretenders(nation);
        if leads_team {
            prefer(&mut all, |it| it.chassis.dominion >= LEADERS_DOMINION);
        }
        prefer(&mut all, |unit| {
            unit.chassis.new_path() <= CHEAP_PATH
                || paths.iter().any(|&it| unit.magic.level(it) > 0)
        });
        prefer(&mut all, |unit| {
            tables.god_terms(unit, Some(nation)).allows_liked_heat()
        });
        all.retain(|unit| {
            let bodies = [BodyKind::Unit(unit.id), BodyKind::kind_of(unit)];
            bodies.iter().any(|it| self.bodies.contains(it))
        });
        all
    }
}

/// Keeps only the units that are `wanted`, unless there are none, as a mod's nation may have no other.
fn prefer(units: &mut Vec<&Unit>, wanted: impl Fn(&Unit) -> bool) {
    if units.iter().any(|it| wanted(it)) {
        units.retain(|it| wanted(it));
    }
}
