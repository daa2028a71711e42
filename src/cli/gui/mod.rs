//! `semirandom gui`: a page in the user's browser, and the server behind it.
//!
//! The page keeps the work and sends it with each request. The server turns it into the words of a command line,
//! and runs that command's own code.

mod assets;
mod candidates;
mod fault;
mod finish;
mod form;
mod gate;
mod job;
mod opened;
mod picker;
mod presence;
mod recent;
mod roster;
mod routes;
mod scripts;
mod settings;
mod view;
mod wanted;
mod wording;
mod workshop;

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::pin::pin;
use std::sync::Arc;

use anyhow::Context;
use futures_util::future::select;

use self::gate::Gate;
use self::presence::Presence;
use self::workshop::Workshop;
use super::call::Call;
use super::console;

/// A browser keeps a page's work by its port, so the same one is taken whenever it is free.
const USUAL_PORT: u16 = 23607;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A .map file to fill or change; it is never changed itself
    map: Option<PathBuf>,
    /// The port to listen on, or 0 for any [default: 23607, or else any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the page's address
    #[arg(long)]
    no_open: bool,
    /// End some seconds after the last page has been closed
    #[arg(long)]
    close_with_page: bool,
}

pub(super) fn run(args: &Args, call: &Call) -> anyhow::Result<()> {
    let listener = listen(args.port)?;
    listener.set_nonblocking(true)?;
    let gate = Gate::new(listener.local_addr()?.port())?;
    let address = gate.address();
    let map = args.map.as_ref().map(std::path::absolute).transpose()?;
    let workshop = Arc::new(Workshop::new(call.program(), map));
    let presence = Presence::new();
    let router = routes::router(gate, workshop, presence.clone());

    console::print(&format!("{address}\n"))?;
    if !args.close_with_page {
        console::note("the window is at this address for as long as this runs; Ctrl+C ends it");
    }
    if !args.no_open && open::that_detached(&address).is_err() {
        console::warn("no browser could be started; open the address in one yourself");
    }
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        // Small answers must not wait for the next packet.
        let listener = axum::serve::ListenerExt::tap_io(listener, |it| drop(it.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, router).into_future());
        let deserted = async {
            match args.close_with_page {
                true => presence.deserted().await,
                false => std::future::pending().await,
            }
        };
        // Returning, rather than being killed, removes the temporary folders.
        let interrupted = async {
            if tokio::signal::ctrl_c().await.is_err() {
                std::future::pending::<()>().await;
            }
        };
        select(pin!(deserted), pin!(interrupted)).await;
        Ok(())
    })
}

fn listen(port: Option<u16>) -> anyhow::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match port {
        Some(port) => bind(port).with_context(|| {
            format!("port {port} cannot be used; choose another, or leave out --port")
        }),
        None => bind(USUAL_PORT)
            .or_else(|_| bind(0))
            .context("no port can be opened on this computer; check its firewall"),
    }
}
