//! Who plays, read from a list as people write it. The command line, the window and the API all read lists here.
//!
//! `markup` takes off what a forum or chat adds to a line, and `outline` tells headings from seats. `fields` cuts a
//! seat into its parts, and `seat_reader` decides which part is the nation, by the `style` of the other lines.
//! `list` runs these, and gives an `entry` for each line. `requested` joins `--nations` and `--ai`,
//! and `roster_building` seats them.

mod ambiguity;
mod entry;
mod fields;
mod heading;
mod list;
mod markup;
mod named;
mod outline;
mod pool;
mod problem;
mod remark;
mod requested;
mod roster;
mod roster_building;
mod seat_reader;
mod style;
mod table;
mod teams;
#[cfg(test)]
mod tests;
mod vocabulary;

pub(crate) use entry::{ListEntry, Reading, SignUp};
pub(crate) use list::SignUps;
pub(crate) use named::NamedNation;
pub(crate) use pool::{Homes, Pool};
pub(crate) use problem::Problem;
pub(crate) use requested::RequestedPlayers;
pub(crate) use roster::{Player, Roster, Seat};
pub(crate) use roster_building::Seats;
pub(crate) use teams::count as team_count;
pub(crate) use vocabulary::{UNDECIDED_SEAT, level_names, speaks_of_computer};
