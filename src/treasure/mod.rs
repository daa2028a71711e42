//! Treasure lists in the format of Crossfire and Daimonin, and what they give in Dominions.
//!
//! [`Treasury`] holds the lists. [`Loot::roll`] equips a commander from one, and [`Loot::sample`] shows what one gives,
//! even if it was written for another game.

mod draw;
mod endless;
mod equip;
mod guarantee;
mod key_line;
mod lint;
mod list;
mod loot;
mod parse;
mod quality;
mod sample;
#[cfg(test)]
mod tests;
mod treasury;
mod walk;

pub(crate) use draw::{artifact_like, draw_item};
pub(crate) use equip::Prize;
pub(crate) use loot::Loot;
pub(crate) use quality::Quality;
pub(crate) use treasury::Treasury;

/// The limit for lists that call lists, and for branches within branches.
const MAX_DEPTH: usize = 32;
