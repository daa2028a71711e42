//! Fair, natural maps with scripted provinces for Dominions 3 to 6.
//!
//! [`run`] is the whole command line. [`MapMaker`] makes maps in memory:
//!
//! ```
//! use semirandom::{Game, MapMaker, Seed};
//!
//! let maker = MapMaker::worlds(Game::Dom6, 2)?;
//! let draft = maker.draft(Seed(7))?;
//! assert_eq!(draft.figures().starts, 2);
//! let files = draft.files("Duel")?;
//! assert_eq!(files.last().unwrap().name, "Duel.map");
//! # Ok::<(), semirandom::Error>(())
//! ```
#![warn(missing_docs)]

mod api;
mod base;
mod cli;
mod map;
mod preview;

#[cfg(test)]
mod fuzz_tests;
mod game;
mod gan;

mod library;
mod lint;
mod lists;
mod mapfile;
mod paint;
mod pipeline;
mod populate;
mod report;

#[cfg(test)]
mod testing;

mod treasure;
mod world;

pub use api::{Error, MapDraft, MapMaker};
pub use base::rng::Seed;
pub use cli::run;
pub use game::Game;
pub use map::Figures;
pub use pipeline::OutputFile;
