//! Who plays, read from a list as people write it. The command line, the window and the API all read lists here.
//!
//! `markup` takes off what a forum or chat adds to a line, and `outline` tells headings from seats. `fields` cuts a
//! seat into its parts, and `seat` decides which part is the nation, by the `habits` of the other lines.
//! `list` runs these, and gives an `entry` for each line. `request` joins `--nations` and `--ai`.

mod doubt;
mod entry;
mod fields;
mod habits;
mod heading;
mod list;
mod markup;
mod named;
mod outline;
mod pool;
mod problem;
mod remark;
mod request;
mod requested;
mod roster;
mod seat;
mod table;
mod teams;
#[cfg(test)]
mod tests;
mod vocabulary;

pub(crate) use entry::{Entry, Reading, SignUp};
pub(crate) use list::SignUps;
pub(crate) use named::Named;
pub(crate) use pool::{Homes, Pool};
pub(crate) use request::NamedPlayers;
pub(crate) use requested::{RequestedPlayers, Seats};
pub(crate) use roster::{Player, Roster, RosterError, Seat};
pub(crate) use vocabulary::UNDECIDED_SEAT;
