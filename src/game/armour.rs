//! Armour, and the protection that it gives a unit.

use super::catalogue::{Catalogue, HasName};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Armour {
    pub name: String,
    pub cover: Cover,
}

/// A shield covers nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cover {
    pub head: u32,
    pub body: u32,
    /// Some magic armour covers both, and the game rounds it otherwise.
    pub all_over: u32,
}

/// A place in the catalogue of armour, since a mod's may have no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ArmourIndex(pub usize);

/// What a unit's protection comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Harness {
    pub(super) natural: u32,
    pub(super) worn: Vec<ArmourIndex>,
}

impl HasName for Armour {
    fn name(&self) -> &str {
        &self.name
    }
}

impl Harness {
    /// Armour that the tables lack is left off.
    pub(super) fn put_on(&mut self, index: Option<usize>) {
        self.worn.extend(index.map(ArmourIndex));
    }

    /// The one figure that the mod inspector shows for a unit: four parts body to one part head.
    pub(super) fn protection(&self, armours: &Catalogue<Armour>) -> u32 {
        let best = |part: fn(Cover) -> u32| {
            let worn = self.worn.iter().map(|it| part(armours.all()[it.0].cover));
            worn.max().unwrap_or(0)
        };
        let all_over = best(|it| it.all_over);
        let [head, body] = [best(|it| it.head), best(|it| it.body)].map(|armour| {
            let (natural, armour) = (f64::from(self.natural), f64::from(armour.max(all_over)));
            natural + armour - natural * armour / 40.0
        });
        let overall = (body * 4.0 + head) / 5.0;
        (if head > 10.0 && all_over == 0 {
            overall.floor()
        } else {
            overall.round()
        }) as u32
    }
}
