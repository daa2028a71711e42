//! What the page may ask, and how an answer or a fault goes back to it.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::task::JoinError;

use super::gate::{self, Gate, MAX_BODY_BYTES};
use super::players::pasting;
use super::presence::Presence;
use super::state::{Backend, ServerState};
use super::wording::{field_of, sentence};
use super::{
    assets, candidates, downloads, finish, form, game_data, importing, picker, review, scripts,
    sketch, trial, view, work,
};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::base::stop::Stop;
use crate::disk::write::file_in_the_way;
use crate::document::OutputFile;
use crate::session::{Collector, Notice};

const NOT_UNDERSTOOD: &str =
    "semirandom cannot read what the page has sent. Reload the page, or start the form afresh.";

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
    /// Whether another seed may do.
    is_of_seed: bool,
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
        ("api/review", json(review::review)),
        ("api/begin", json(review::begin)),
        ("api/paste", json(pasting::read)),
        ("api/open-list", json(pasting::open)),
        ("api/import", json(importing::read)),
        ("api/sketch", json(sketch::keep)),
        ("api/sample", json(candidates::sample)),
        ("api/candidate", json(candidates::make)),
        ("api/remarks", json(candidates::remarks)),
        ("api/snapshot", json(work::with_snapshot)),
        ("api/with-tables", json(work::with_tables)),
        ("api/figures", json(view::figures)),
        ("api/overlay", json(view::overlay)),
        (
            "api/picture",
            route(view::picture, |png, _| png.into_response()),
        ),
        ("api/province", json(view::province)),
        ("api/save-plan", json(finish::plan)),
        ("api/save", json(finish::save)),
        ("api/download", route(downloads::file, attachment)),
        ("api/try", json(trial::run)),
        ("api/script-names", json(scripts::editor::names)),
        ("api/check-script", json(scripts::editor::check)),
        ("api/find", json(scripts::editor::find)),
        ("api/open-script", json(scripts::files::open)),
        ("api/save-script", json(scripts::files::save)),
        ("api/rename-script", json(scripts::files::rename)),
        ("api/delete-script", json(scripts::files::delete)),
        ("api/script-folders", json(scripts::folders::list)),
        ("api/make-folder", json(scripts::folders::make)),
        ("api/keep-game-data", json(game_data::keep)),
    ];
    let prefix = gate.prefix();
    let add = |router: Router<_>, (path, route)| router.route(&format!("{prefix}{path}"), route);
    // An address that is copied by hand may lose its last slash.
    let to_page = get(Redirect::temporary(&prefix));
    (routes.into_iter().fold(Router::new(), add))
        .route(prefix.trim_end_matches('/'), to_page)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::new(gate), gate::admit))
        .with_state(state)
}

fn json<Q: DeserializeOwned + Send + 'static, A: Serialize + 'static>(
    handle: Handler<Q, A>,
) -> Route {
    route(handle, |answer, notices| {
        let warnings = sentences(notices);
        Json(Outcome::Answer { answer, warnings }).into_response()
    })
}

fn sentences(notices: Vec<Notice>) -> Vec<String> {
    let mut warnings = Vec::from_iter(notices.into_iter().map(|it| sentence(it.message)));
    let mut seen = BTreeSet::new();
    warnings.retain(|it| seen.insert(it.clone()));
    warnings
}

/// Our files have only plain letters in their names. Warnings may have any, which a header cannot hold.
fn attachment(file: OutputFile, notices: Vec<Notice>) -> Response {
    let disposition = format!("attachment; filename=\"{}\"", file.name);
    let warnings = STANDARD.encode(serde_json::json!(sentences(notices)).to_string());
    let headers = [("content-disposition", disposition), ("warnings", warnings)];
    (headers, file.bytes).into_response()
}

fn route<Q: DeserializeOwned + Send + 'static, A: 'static>(
    handle: Handler<Q, A>,
    respond: fn(A, Vec<Notice>) -> Response,
) -> Route {
    let handler = move |State(state): State<Arc<ServerState>>,
                        question: Result<Json<Q>, JsonRejection>| async move {
        let question = match question {
            Ok(Json(question)) => question,
            Err(JsonRejection::JsonDataError(_)) => {
                return (StatusCode::UNPROCESSABLE_ENTITY, NOT_UNDERSTOOD).into_response();
            }
            Err(rejection) => return rejection.into_response(),
        };
        let waiting = StopWhenDropped(Stop::default());
        let collector = Collector::new(waiting.0.clone());
        let answer = move || {
            let (state, listener) = (&state, &collector);
            match handle(Backend { state, listener }, question) {
                Ok(answer) => respond(answer, collector.into_notices()),
                Err(error) => refuse(error),
            }
        };
        let outcome = tokio::task::spawn_blocking(answer).await;
        outcome.unwrap_or_else(|cause| refuse(own_fault(cause)))
    };
    post(handler)
}

fn own_fault(cause: JoinError) -> Error {
    let cause = message!(
        "own-fault",
        "semirandom has a fault of its own ({cause}); please report it, and try other settings",
        cause
    );
    Error::new(ErrorKind::File, cause)
}

fn refuse(error: Error) -> Response {
    let fault = Fault {
        code: error.code(),
        setting: field_of(&error),
        is_of_seed: error.kind() == ErrorKind::NoRoom,
        existing: file_in_the_way(&error).map(Into::into),
        message: sentence(*error.message),
    };
    Json(Outcome::<()>::Fault { fault }).into_response()
}
