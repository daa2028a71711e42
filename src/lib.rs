//! Fair, natural maps with scripted provinces for Dominions 3 to 6.
//!
//! `run` is the whole command line. [`MapMaker`] makes maps in memory:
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
//!
//! Any map can be opened, judged and changed:
//!
//! ```
//! use semirandom::{MapDraft, Options, UserFiles};
//!
//! let mut files = UserFiles::default();
//! files.add_map_file("Isle.map", include_bytes!("../examples/Heron_Isle.map"));
//! let mut map = MapDraft::open("Isle.map", &Options::default(), &files)?;
//! println!("{}", map.verdict());
//! map.edit("rename", "7=Old Wood")?;
//! assert_eq!(map.edit("clear", "999").unwrap_err().code(), "no-such-province");
//! assert_eq!(map.files("Friday")?.last().unwrap().name, "Friday.map");
//! # Ok::<(), semirandom::Error>(())
//! ```
//!
//! The features `cli` and `gui` are on by default. Without them there is no `run`, and no clap, axum or tokio is built.

#![warn(missing_docs)]
// Part of the core serves only the doors that are left out.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod api;
mod base;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod disk;
mod document;
mod edit;
mod fairness;
mod game;
mod gan;
#[cfg(feature = "gui")]
mod gui;
mod library;
mod lint;
mod lists;
mod make;
mod map;
mod mapfile;
mod options;
mod paint;
mod players;
mod populate;
mod preview;
mod report;
mod session;
#[cfg(test)]
mod tests;
mod treasure;
#[cfg(feature = "cli")]
mod trial;
mod world;

pub use api::{MapDraft, MapMaker, UserFiles, World};
pub use base::error::{Error, ErrorKind};
pub use base::rng::Seed;
pub use base::stop::Stop;
pub use document::OutputFile;
pub use fairness::{Figures, Miss};
pub use game::Game;
pub use options::{OptionError, Options};
pub use session::Audience;

/// Runs the example of the manual's page for bots.
#[cfg(doctest)]
#[allow(
    rustdoc::invalid_codeblock_attributes,
    reason = "the manual's own test reads the `file=` of a block"
)]
#[doc = include_str!("../docs/bots.md")]
struct BotsPage;

/// Runs the command line on `args`, the first of which is the program's name.
///
/// It prints to the standard streams. The exit code is 0 for success, 1 for a fault in the input and 2 for a wrong call.
/// Unless the calling program handles Ctrl+C itself, that ends the process as soon as no file is half written.
#[cfg(feature = "cli")]
pub fn run(
    args: impl IntoIterator<Item = impl Into<std::ffi::OsString>>,
) -> std::process::ExitCode {
    cli::run(args.into_iter().map(Into::into).collect(), serve_window)
}

#[cfg(feature = "gui")]
fn serve_window(args: &cli::WindowArgs, program: &str) -> anyhow::Result<()> {
    let server = gui::Server::new(args.port, args.map.as_deref(), program)?;
    let address = server.address();
    let is_opened = args.announce(&address, || server.open_page())?;
    let if_unseen = move || {
        if is_opened {
            cli::WindowArgs::warn_of_no_page(&address);
        }
    };
    server.run(args.close_with_page, &cli::WindowArgs::ctrl_c(), if_unseen)
}

#[cfg(all(feature = "cli", not(feature = "gui")))]
fn serve_window(_: &cli::WindowArgs, _: &str) -> anyhow::Result<()> {
    anyhow::bail!("this semirandom was built without its window; build it with the feature `gui`")
}
