//! A unit's number.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct UnitId(pub u32);

impl UnitId {
    /// The id of a unit that a mod leaves the game to number. Such a unit can be written only by name.
    pub(crate) const UNASSIGNED: Self = Self(0);
}
