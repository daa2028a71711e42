//! What the page may ask, and how an answer or a fault goes back to it.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::gate::{self, Gate, MAX_BODY_BYTES};
use super::presence::Presence;
use super::state::{Backend, ServerState};
use super::wording::{self, sentence};
use super::{assets, candidates, finish, form, game_data, picker, roster, scripts, view};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::stop::Stop;
use crate::disk::write::file_in_the_way;
use crate::session::{Collector, Notice};

type Route = MethodRouter<Arc<ServerState>>;
type Handler<Q, A> = fn(Backend, Q) -> Result<A, Error>;

/// A fault in the user's input is an answer like any other, so it too has the status 200.
#[derive(Serialize)]
#[serde(untagged)]
enum Outcome<A> {
    Answer { answer: A, warnings: Vec<String> },
    Fault { fault: Fault },
}

#[derive(Serialize)]
struct Fault {
    message: String,
    code: &'static str,
    /// The field of the form that is at fault, or would help.
    setting: Option<String>,
    /// The file that is in the way, which the user may agree to replace.
    existing: Option<String>,
}

/// Stops the work for a question when it is dropped, as it is once the page no longer waits for the answer.
struct StopWhenDropped(Stop);

impl Drop for StopWhenDropped {
    fn drop(&mut self) {
        self.0.request();
    }
}

pub(super) fn router(gate: Gate, state: Arc<ServerState>, presence: Presence) -> Router {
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
        ("api/save-plan", json(finish::plan)),
        ("api/save", json(finish::save)),
        ("api/zip", bytes(finish::zip)),
        ("api/script-names", json(scripts::names)),
        ("api/open-script", json(scripts::open)),
        ("api/check-script", json(scripts::check)),
        ("api/save-script", json(scripts::save)),
        ("api/keep-game-data", json(game_data::keep)),
        ("api/find", json(scripts::find)),
    ];
    let prefix = gate.prefix();
    let add = |router: Router<_>, (path, route)| router.route(&format!("{prefix}{path}"), route);
    (routes.into_iter().fold(Router::new(), add))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::new(gate), gate::admit))
        .with_state(state)
}

fn json<Q: DeserializeOwned + Send + 'static, A: Serialize + 'static>(
    handle: Handler<Q, A>,
) -> Route {
    route(handle, |answer, notices| {
        let mut warnings = Vec::from_iter(notices.into_iter().map(|it| sentence(it.message)));
        let mut seen = BTreeSet::new();
        warnings.retain(|it| seen.insert(it.clone()));
        Json(Outcome::Answer { answer, warnings }).into_response()
    })
}

fn bytes<Q: DeserializeOwned + Send + 'static>(handle: Handler<Q, Vec<u8>>) -> Route {
    route(handle, |bytes, _| bytes.into_response())
}

fn route<Q: DeserializeOwned + Send + 'static, A: 'static>(
    handle: Handler<Q, A>,
    respond: fn(A, Vec<Notice>) -> Response,
) -> Route {
    post(
        move |State(state): State<Arc<ServerState>>, Json(question): Json<Q>| async move {
            let waiting = StopWhenDropped(Stop::default());
            let collector = Collector::new(waiting.0.clone());
            let answer = move || match handle(
                Backend {
                    state: &state,
                    listener: &collector,
                },
                question,
            ) {
                Ok(answer) => respond(answer, collector.into_notices()),
                Err(error) => refuse(error),
            };
            tokio::task::spawn_blocking(answer).await.unwrap_or_else(|cause| {
let cause = message!("own-fault", "semirandom has a fault of its own ({cause}); please report it, and try other settings", cause);
refuse(Error::new(ErrorKind::File, cause))
})
        },
    )
}

fn refuse(error: Error) -> Response {
    let is_of_name = error.kind() == ErrorKind::Name;
    let field = error.options().into_iter().find(|it| wording::is_field(it));
    let fault = Fault {
        code: error.code(),
        setting: field.or(is_of_name.then(|| "name".into())),
        existing: file_in_the_way(&error).map(Into::into),
        message: sentence(*error.message),
    };
    Json(Outcome::<()>::Fault { fault }).into_response()
}
