//! Our estimate of how dangerous a unit is. It knows nothing of spells, blessings or what a weapon does.

use libm::pow;

use super::catalogue::Catalogue;
use super::{Mount, Traits, Unit, UnitId};

/// The factor by which each trait multiplies a unit's raw might.
const POWERS: [(Traits, f64); 6] = [
    (Traits::ETHEREAL, 3.0),
    (Traits::TRAMPLE, 3.0),
    (Traits::AWE, 2.0),
    (Traits::FEAR, 2.0),
    (Traits::REGENERATION, 1.5),
    (Traits::PETRIFY, 100.0),
];
const PER_PROTECTION: f64 = 1.08;
const PER_SKILL: f64 = 1.06;
/// Magic weapons pass through invulnerability, so it is worth less than protection.
const PROTECTION_PER_INVULNERABILITY: f64 = 0.8;
const MOST_PROTECTION: f64 = 30.0;
/// A cap far above any unit of the games, which keeps a mod's wild figures from making the might infinite.
const MOST_SKILL: f64 = 200.0;

impl Mount {
    pub(super) const UNKNOWN: Self = Self {
        id: UnitId::UNASSIGNED,
        might: Unit::UNKNOWN_MIGHT,
    };

    /// The number 0 stands for no mount.
    pub(super) fn numbered(number: u32) -> Option<Self> {
        (number > 0).then_some(Self {
            id: UnitId(number),
            ..Self::UNKNOWN
        })
    }

    pub(super) fn of(unit: &Unit) -> Self {
        Self {
            id: unit.id,
            might: unit.might_on_foot(),
        }
    }
}

/// Call this once all units are read, as a mount may come after its rider, or be changed by a mod.
pub(super) fn mount_riders(units: &mut Catalogue<Unit>) {
    for index in 0..units.all().len() {
        let rider = &units.all()[index];
        let found = rider.mount.and_then(|it| units.numbered(it.id.0));
        if let Some(mount) = found.map(Mount::of) {
            let rider = Unit {
                mount: Some(mount),
                ..rider.clone()
            };
            units.replace(index, rider);
        }
    }
}

impl Unit {
    /// What a unit that the tables lack is taken for.
    pub(crate) const UNKNOWN_MIGHT: f64 = 20.0;

    /// The unit's share of a province's threat: a whole number, and about 20 for an ordinary soldier.
    pub(crate) fn might(&self) -> f64 {
        let mount = self.mount.map_or(0.0, |it| it.might / 2.0);
        (self.might_on_foot() + mount).round().max(1.0)
    }

    fn might_on_foot(&self) -> f64 {
        let build = self.build;
        let protection = f64::from(build.protection)
            .max(PROTECTION_PER_INVULNERABILITY * f64::from(build.invulnerability))
            .min(MOST_PROTECTION);
        let skill = (f64::from(build.attack) + f64::from(build.defence) - 20.0).min(MOST_SKILL);
        let powers = POWERS
            .iter()
            .filter(|&&(power, _)| self.traits.contains(power));
        let raw_might = f64::from(build.hit_points)
            * pow(PER_PROTECTION, protection)
            * (f64::from(build.strength) / 10.0)
            * pow(PER_SKILL, skill)
            * f64::from(build.weapons.max(1)).sqrt()
            * powers.map(|(_, factor)| factor).product::<f64>();
        // A giant is worth less than soldiers of the same raw might, who surround it.
        2.5 * pow(raw_might, 2.0 / 3.0)
    }
}
