//! The page's own files, which are embedded.

use askama::Template;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use include_dir::{Dir, include_dir};

use crate::preview::{PAGE_STYLE, VIEWER_SCRIPT, VIEWER_STYLE};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/gui/page");

#[derive(Template)]
#[template(path = "gui/page/window.html")]
struct Window;

pub(super) async fn page() -> Html<String> {
    Html(Window.to_string())
}

pub(super) async fn file(Path(name): Path<String>) -> Response {
    let text = match name.as_str() {
        "page.css" => Some(PAGE_STYLE),
        "viewer.css" => Some(VIEWER_STYLE),
        "viewer.js" => Some(VIEWER_SCRIPT),
        _ => FILES.get_file(&name).and_then(|it| it.contents_utf8()),
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => Some("text/css; charset=utf-8"),
        Some("js") => Some("text/javascript; charset=utf-8"),
        Some("svg") => Some("image/svg+xml"),
        _ => None,
    };
    match kind.zip(text) {
        Some((kind, text)) => ([(header::CONTENT_TYPE, kind)], text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}
