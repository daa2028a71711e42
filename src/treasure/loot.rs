//! All that loot is drawn from.

use super::Treasury;
use crate::game::{Item, Tables};

/// All that loot is drawn from.
#[derive(Clone, Copy)]
pub(crate) struct Loot<'a> {
    pub treasury: &'a Treasury,
    pub tables: &'a Tables,
    /// The items in the item list of a name, such as `HELMET`.
    pub item_lists: &'a dyn Fn(&str) -> Option<Vec<&'a Item>>,
}
