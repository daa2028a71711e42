//! What a commander carries, and what more would fit.

use super::condition::failed_condition;
use super::{Item, Slot, Traits, Unit};
use crate::base::rng::hash;

/// Why an item cannot be given. The message follows the bearer's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misfit {
    #[error("has no slot for {}", kind(*.0))]
    NoSlot(Slot),
    #[error("has no free slot left for {}", kind(*.0))]
    SlotsFull(Slot),
    #[error("can wear a crown but no helmet")]
    CrownOnly,
    /// The bearer fails one of the item's conditions, in these words.
    #[error("{0}")]
    Nature(&'static str),
    #[error("is not among the units that its mod allows it")]
    Restricted,
    #[error("is the wrong size for it")]
    Size,
    #[error("is too weak for it")]
    Weak,
    /// A duplicate is reported only if nothing else is wrong, as the game allows a second copy.
    #[error("already has one")]
    Duplicate,
}

fn kind(slot: Slot) -> &'static str {
    match slot {
        Slot::OneHanded => "a one-handed weapon",
        Slot::TwoHanded => "a two-handed weapon",
        Slot::Bow => "a bow",
        Slot::Shield => "a shield",
        Slot::Helmet => "a helmet",
        Slot::Crown => "a crown",
        Slot::Armour => "armour",
        Slot::Boots => "boots",
        Slot::Misc => "a miscellaneous item",
        Slot::Barding => "barding",
    }
}

/// The counts of slots: hands, bow, head, body, feet, miscellaneous and barding.
type SlotCounts = [u8; 7];

impl Item {
    /// The index into [`SlotCounts`] that the item uses. Items compete for room only within a group.
    pub(crate) fn slot_group(&self) -> usize {
        match self.slot {
            _ if self.hands > 0 => 0,
            Slot::OneHanded | Slot::TwoHanded | Slot::Shield => 0,
            Slot::Bow => 1,
            Slot::Helmet | Slot::Crown => 2,
            Slot::Armour => 3,
            Slot::Boots => 4,
            Slot::Misc => 5,
            Slot::Barding => 6,
        }
    }

    fn slots_needed(&self) -> u8 {
        self.hands.max(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct BearerBody {
    room: SlotCounts,
    traits: Traits,
    size: u8,
    strength: u32,
    item_key: Option<u32>,
}

impl BearerBody {
    fn of(unit: &Unit) -> Self {
        let slots = unit.slots;
        let barding = u8::from(unit.traits.contains(Traits::MOUNTED));
        Self {
            room: [
                slots.hands,
                slots.bow,
                slots.head,
                slots.body,
                slots.feet,
                slots.misc,
                barding,
            ],
            traits: unit.traits,
            size: unit.size,
            strength: unit.build.strength,
            item_key: unit.item_key,
        }
    }

    fn check(&self, item: &Item, used: &SlotCounts) -> Result<(), Misfit> {
        let (slot_group, needed) = (item.slot_group(), item.slots_needed());
        let sizes = item.body_limits.min_size..=item.body_limits.max_size.unwrap_or(u8::MAX);
        Err(if needed > self.room[slot_group] {
            Misfit::NoSlot(item.slot)
        } else if item.slot == Slot::Helmet && self.traits.contains(Traits::CROWN_ONLY) {
            Misfit::CrownOnly
        } else if let Some(condition) = failed_condition(item.limits, self.traits) {
            Misfit::Nature(condition.failure)
        } else if item.key.is_some() && item.key != self.item_key {
            Misfit::Restricted
        } else if !sizes.contains(&self.size) {
            Misfit::Size
        } else if self.strength < item.body_limits.min_strength {
            Misfit::Weak
        } else if used[slot_group].saturating_add(needed) > self.room[slot_group] {
            Misfit::SlotsFull(item.slot)
        } else {
            return Ok(());
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Outfit {
    bearer: Option<BearerBody>,
    used: SlotCounts,
    /// Hashes of the names, so that an outfit is cheap to copy and borrows nothing.
    worn: Vec<u64>,
    has_artifact: bool,
}

impl Outfit {
    /// An outfit with nothing worn yet. An unknown bearer refuses only duplicates.
    pub(crate) fn new(unit: Option<&Unit>) -> Self {
        let known = unit.filter(|unit| !unit.traits.contains(Traits::UNCERTAIN));
        Self {
            bearer: known.map(BearerBody::of),
            ..Self::default()
        }
    }

    /// An ordinary person on foot.
    #[cfg(test)]
    pub(crate) fn humanoid() -> Self {
        let mut human = Unit::default();
        (human.slots, human.size, human.build.strength) = (super::Slots::humanoid(), 3, 10);
        Self::new(Some(&human))
    }

    pub(crate) fn check(&self, item: &Item) -> Result<(), Misfit> {
        if let Some(bearer) = &self.bearer {
            bearer.check(item, &self.used)?;
        }
        if !self.worn.is_empty() && self.worn.contains(&hash(item.name.as_bytes())) {
            return Err(Misfit::Duplicate);
        }
        Ok(())
    }

    /// Whether the item is for so few that an unknown bearer is most likely not one of them.
    pub(crate) fn doubts(&self, item: &Item) -> bool {
        self.bearer.is_none()
            && (item.key.is_some() || failed_condition(item.limits, Traits::empty()).is_some())
    }

    /// Takes up the item's slot, whether or not it fits.
    pub(crate) fn wear(&mut self, item: &Item) {
        self.occupy(item);
        self.worn.push(hash(item.name.as_bytes()));
        self.has_artifact |= item.artifact;
    }

    /// Takes up the item's slot and forgets the item, so that outfits with the same room left are equal.
    pub(crate) fn occupy(&mut self, item: &Item) {
        let (slot_group, needed) = (item.slot_group(), item.slots_needed());
        self.used[slot_group] = self.used[slot_group].saturating_add(needed);
    }

    pub(crate) fn has_artifact(&self) -> bool {
        self.has_artifact
    }
}
