//! The script language: what a file's name says, its tree, and rolling it into map commands.

pub(crate) mod codes;
mod directive;
mod expand;
mod flag;
mod god_name;
mod ledger;
mod order;
mod parse;
mod province_name;
mod resolve;
mod stage;
mod starter;
mod statement;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use expand::{Expansion, MAX_NAME_BYTES, MAX_SITES};
pub(crate) use flag::{Flag, Flags, Group, Mismatch};
pub(crate) use god_name::GodName;
pub(crate) use ledger::{Claim, Ledger};
pub(crate) use order::{Order, Value};
pub(crate) use province_name::ProvinceName;
pub(crate) use resolve::Resources;
pub(crate) use stage::Stage;
pub(crate) use stage::Strength;
pub(crate) use starter::Starter;
pub(crate) use tree::{Named, Node, Role, Script, Statement, Written};
