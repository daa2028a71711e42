//! The door of the window: a page in the user's browser, and the server behind it.
//!
//! The page keeps the work and sends it with each question. The server turns that into a request, and the reply into JSON.

mod assets;
mod candidates;
mod commands;
mod downloads;
mod field_fault;
mod finish;
mod form;
mod game_data;
mod gate;
mod importing;
mod invitation;
mod picker;
mod players;
mod presence;
mod review;
mod routes;
mod scripts;
mod settings;
mod sketch;
mod state;
mod trial;
mod view;
mod wanted;
mod wording;
mod work;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;

use self::gate::Gate;
use self::presence::Presence;
use self::state::ServerState;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::stop::Stop;

/// A browser keeps a page's work by its port, so the same one is taken whenever it is free.
const USUAL_PORT: u16 = 23607;

const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

pub(crate) struct Server {
    listener: TcpListener,
    gate: Gate,
    state: ServerState,
}

impl Server {
    /// `program` is what a shown command calls the program.
    pub(crate) fn new(
        port: Option<u16>,
        map: Option<&Path>,
        program: &str,
    ) -> anyhow::Result<Self> {
        let listener = listen(port)?;
        listener.set_nonblocking(true)?;
        Ok(Self {
            gate: Gate::new(listener.local_addr()?.port())?,
            listener,
            state: ServerState::new(program, map.map(std::path::absolute).transpose()?),
        })
    }

    pub(crate) fn address(&self) -> String {
        self.gate.address()
    }

    /// Gives false if no browser could be started.
    pub(crate) fn open_page(&self) -> bool {
        open::that_detached(self.address()).is_ok()
    }

    /// `if_unseen` is called if no page has come after a while. As it ends, all work for a page is stopped.
    pub(crate) fn run(
        self,
        closes_with_page: bool,
        ctrl_c: &Stop,
        if_unseen: impl FnOnce() + Send + 'static,
    ) -> anyhow::Result<()> {
        let presence = Presence::new();
        let router = routes::router(self.gate, Arc::new(self.state), presence.clone());
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            // Small answers must not wait for the next packet.
            let listener =
                axum::serve::ListenerExt::tap_io(listener, |it| drop(it.set_nodelay(true)));
            tokio::spawn(axum::serve(listener, router).into_future());
            tokio::spawn(presence.clone().unless_visited(if_unseen));
            let deserted = tokio::spawn(async move { presence.deserted().await });
            while !(closes_with_page && deserted.is_finished()) {
                ctrl_c.check()?;
                tokio::time::sleep(BETWEEN_LOOKS).await;
            }
            Ok(())
        })
    }
}

fn listen(port: Option<u16>) -> anyhow::Result<TcpListener> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    match port {
        Some(port) => bind(port).with_context(|| {
            let cause = message!(
                "port-taken",
                "port {port} cannot be used; choose another, or leave out {option:port}",
                port
            );
            Error::new(ErrorKind::File, cause)
        }),
        None => bind(USUAL_PORT)
            .or_else(|_| bind(0))
            .context("no port can be opened on this computer; check its firewall"),
    }
}
