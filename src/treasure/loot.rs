//! All that loot is drawn from.

use super::Treasury;
use crate::game::Tables;

/// All that loot is drawn from.
#[derive(Clone, Copy)]
pub(crate) struct Loot<'a> {
    pub treasury: &'a Treasury,
    pub tables: &'a Tables,
    /// The entries of the item list of a name, such as `HELMET`.
    pub item_lists: &'a dyn Fn(&str) -> Option<&'a [String]>,
}
