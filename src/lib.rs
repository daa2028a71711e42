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
//!
//! With options and scripts of the user's, as a hosting bot would:
//!
//! ```
//! use semirandom::{ErrorKind, MapMaker, Options, Seed, UserFiles};
//!
//! let mut options = Options::default();
//! options.set("era", "ma")?.set("nations", "Ulm,Man,Atlantis")?.set("percent", 30)?;
//! let mut files = UserFiles::default();
//! files.add_script("Old_Mill_FRM_A_U_.gan", b"#landname \"Old Mill\"\n#lab")?;
//!
//! let maker = MapMaker::generating(&options, &files)?;
//! let draft = maker.draft(Seed(7))?;
//! for miss in draft.missed() {
//!     println!("{miss}");
//! }
//!
//! options.set("nations", "Ulm,Mordor")?;
//! let refusal = MapMaker::generating(&options, &files).err().unwrap();
//! assert_eq!(refusal.kind(), ErrorKind::Players);
//! # Ok::<(), semirandom::Error>(())
//! ```
#![warn(missing_docs)]

mod api;
mod base;
mod cli;
mod document;
mod map;
mod preview;
#[cfg(test)]
mod tests;

mod fairness;
mod game;
mod gan;
mod options;

mod edit;
mod library;
mod lint;
mod lists;
mod make;
mod mapfile;
mod paint;
mod players;
mod populate;
mod report;

mod treasure;
mod world;

pub use api::{MapDraft, MapMaker, UserFiles, World};
pub use base::error::{Error, ErrorKind};
pub use base::rng::Seed;
pub use base::stop::Stop;
pub use cli::run;
pub use fairness::{Figures, Miss};
pub use game::Game;
pub use make::OutputFile;
pub use options::{OptionError, Options};
