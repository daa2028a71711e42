//! The script language: what a file's name says, its tree, and rolling it into map commands.

mod around;
mod context;
mod description;
mod design;
mod directive;
mod expand;
mod expansion;
mod flag;
mod garrison;
mod god_fit;
mod god_name;
mod leftovers;
mod parse;
mod province_name;
mod resolve;
mod script_line;
mod starter;
mod statement;
pub(crate) mod story;
mod story_directive;
#[cfg(test)]
mod tests;
mod tree;
mod twin;
mod uniques;
mod values;

pub(crate) use context::{Neighbour, RollContext};
pub(crate) use description::{after_description_key, description_in};
pub(crate) use expansion::Expansion;
pub(crate) use flag::{Flag, FlagGroup, Flags, KnownFlags, Mismatch};
pub(crate) use garrison::is_garrison_command;
pub(crate) use god_name::GodName;
pub(crate) use province_name::ProvinceName;
pub(crate) use resolve::Resources;
pub(crate) use script_line::{ArgValue, ScriptLine};
pub(crate) use starter::Starter;
pub(crate) use tree::{
    Around, Event, Node, Opening, Reference, Role, Script, Statement, ValueSource, WrittenAct,
    WrittenValue,
};
pub(crate) use uniques::{TakenUniques, Unique};
pub(crate) use values::ValueName;
