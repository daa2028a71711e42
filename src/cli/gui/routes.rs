//! What the page may ask, and how an answer or a fault goes back to it.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::anyhow;
use axum::extract::{DefaultBodyLimit, State};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::fault::Fault;
use super::gate::{self, Gate, MAX_BODY_BYTES};
use super::presence::Presence;
use super::workshop::Workshop;
use super::{assets, candidates, finish, form, picker, roster, scripts, view, wording};
use crate::cli::console;

type Route = MethodRouter<Arc<Workshop>>;
type Work<Q, A> = fn(&Workshop, Q) -> anyhow::Result<A>;

/// A fault in the user's input is an answer like any other, so it too has the status 200.
#[derive(Serialize)]
#[serde(untagged)]
enum Reply<A> {
    Answer { answer: A, warnings: Vec<String> },
    Fault { fault: Fault },
}

pub(super) fn router(gate: Gate, workshop: Arc<Workshop>, presence: Presence) -> Router {
    let routes = [
        ("", get(assets::page)),
        ("{file}", get(assets::file)),
        ("api/presence", get(async move || presence.held())),
        ("api/form", json(form::describe)),
        ("api/folder", json(picker::list)),
        ("api/nations", json(roster::nations)),
        ("api/roster", json(roster::read)),
        ("api/sample", json(candidates::sample)),
        ("api/candidate", json(candidates::make)),
        ("api/remarks", json(candidates::remarks)),
        ("api/figures", json(view::figures)),
        ("api/overlay", json(view::overlay)),
        ("api/picture", bytes(view::picture)),
        ("api/province", json(view::province)),
        ("api/outlook", json(finish::outlook)),
        ("api/save", json(finish::save)),
        ("api/zip", bytes(finish::zip)),
        ("api/script-names", json(scripts::names)),
        ("api/open-script", json(scripts::open)),
        ("api/check-script", json(scripts::check)),
        ("api/save-script", json(scripts::save)),
        ("api/find", json(scripts::find)),
    ];
    let prefix = gate.prefix();
    let add = |router: Router<_>, (path, route)| router.route(&format!("{prefix}{path}"), route);
    (routes.into_iter().fold(Router::new(), add))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::new(gate), gate::keep))
        .with_state(workshop)
}

fn json<Q: DeserializeOwned + Send + 'static, A: Serialize + 'static>(work: Work<Q, A>) -> Route {
    route(work, |answer, warnings| {
        let mut warnings = Vec::from_iter(warnings.iter().map(|it| wording::sentence(it)));
        let mut seen = BTreeSet::new();
        warnings.retain(|it| seen.insert(it.clone()));
        Json(Reply::Answer { answer, warnings }).into_response()
    })
}

fn bytes<Q: DeserializeOwned + Send + 'static>(work: Work<Q, Vec<u8>>) -> Route {
    route(work, |bytes, _| bytes.into_response())
}

fn route<Q: DeserializeOwned + Send + 'static, A: 'static>(
    work: Work<Q, A>,
    respond: fn(A, Vec<String>) -> Response,
) -> Route {
    post(
        move |State(workshop): State<Arc<Workshop>>, Json(question): Json<Q>| async move {
            let answer = move || match console::gathering(|| work(&workshop, question)) {
                (Ok(answer), warnings) => respond(answer, warnings),
                (Err(error), _) => refuse(&error),
            };
            tokio::task::spawn_blocking(answer).await.unwrap_or_else(|cause| {
            refuse(&anyhow!("semirandom has a fault of its own ({cause}); please report it, and try other settings"))
        })
        },
    )
}

fn refuse(error: &anyhow::Error) -> Response {
    let fault = Fault::of(error);
    Json(Reply::<()>::Fault { fault }).into_response()
}
