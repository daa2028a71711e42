//! The faults that a script or list can have although it parses.

use crate::diagnostic::Code;

pub(crate) const UNKNOWN_UNIT: Code = Code("unknown-unit");
pub(crate) const UNKNOWN_ITEM: Code = Code("unknown-item");
pub(crate) const UNKNOWN_SITE: Code = Code("unknown-site");
pub(crate) const UNKNOWN_FORT: Code = Code("unknown-fort");
pub(crate) const UNKNOWN_POPTYPE: Code = Code("unknown-poptype");
pub(crate) const UNKNOWN_NATION: Code = Code("unknown-nation");
/// Several units, items or sites have the name.
pub(crate) const AMBIGUOUS_NAME: Code = Code("ambiguous-name");
/// The comment beside a unit's number names another unit.
pub(crate) const WRONG_COMMENT: Code = Code("wrong-comment");
pub(crate) const NO_COMMANDER: Code = Code("no-commander");
pub(crate) const WRONG_HABITAT: Code = Code("wrong-habitat");
/// An item's bearer has no room for it, or may not carry it.
pub(crate) const NO_SLOT: Code = Code("no-slot");
/// Undead, demons or magic beings that nobody can lead.
pub(crate) const NO_LEADER: Code = Code("no-leader");
pub(crate) const THRONE_SITE: Code = Code("throne-site");
pub(crate) const TOO_MANY_SITES: Code = Code("too-many-sites");
pub(crate) const NAME_TOO_LONG: Code = Code("name-too-long");
pub(crate) const NO_GOD: Code = Code("no-god");
/// A god script's era or `SEA` disagrees with its nation.
pub(crate) const GOD_MISMATCH: Code = Code("god-mismatch");
pub(crate) const INCOMPLETE_QUEST: Code = Code("incomplete-quest");
/// A directive that changes nothing where it stands.
pub(crate) const NO_EFFECT: Code = Code("no-effect");
/// `@RANDOM additem` draws from a list without items.
pub(crate) const NOT_AN_ITEM_LIST: Code = Code("not-an-item-list");
