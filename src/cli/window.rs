//! `semirandom gui`

use std::path::PathBuf;

use super::console::{self, Terminal};
use crate::base::stop::Stop;
use crate::session::Listener;

#[derive(clap::Args)]
pub(crate) struct WindowArgs {
    /// A .map file to fill or change; it is never changed itself
    pub map: Option<PathBuf>,
    /// The port to listen on, or 0 for any [default: 23607, or else any that is free]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Only print the page's address
    #[arg(long)]
    no_open: bool,
    /// End some seconds after the last page has been closed
    #[arg(long)]
    pub close_with_page: bool,
}

/// Serves the window until it ends. It is given what the program is called, as the command line does not know that door.
pub(crate) type ServeWindow = fn(&WindowArgs, &str) -> anyhow::Result<()>;

impl WindowArgs {
    /// Tells the user where the window is, and opens it unless that is unwanted. Gives whether a browser was started.
    pub(crate) fn announce(
        &self,
        address: &str,
        open: impl FnOnce() -> bool,
    ) -> anyhow::Result<bool> {
        console::print(&format!("{address}\n"))?;
        if !self.close_with_page {
            console::note("the window is at this address for as long as this runs; Ctrl+C ends it");
        }
        let is_opened = !self.no_open && open();
        if !self.no_open && !is_opened {
            Self::warn_of_no_page(address);
        }
        Ok(is_opened)
    }

    pub(crate) fn warn_of_no_page(address: &str) {
        console::warn(format!(
            "no browser has opened the window; start one, and go to {address}"
        ));
    }

    pub(crate) fn ctrl_c() -> Stop {
        Terminal.stop()
    }
}
