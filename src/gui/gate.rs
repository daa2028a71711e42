//! Lets in only the page that we opened: any other page in the same browser can send requests to this port too.

use std::sync::Arc;

use anyhow::anyhow;
use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

pub(super) const MAX_BODY_BYTES: usize = 1 << 20;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
];

pub(super) struct Gate {
    port: u16,
    token: String,
}

impl Gate {
    pub(super) fn new(port: u16) -> anyhow::Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|cause| anyhow!("the system gives no random numbers: {cause}"))?;
        let token = format!("{:032x}", u128::from_le_bytes(bytes));
        Ok(Self { port, token })
    }

    /// What every path begins with.
    pub(super) fn prefix(&self) -> String {
        format!("/{}/", self.token)
    }

    pub(super) fn address(&self) -> String {
        format!("http://127.0.0.1:{}{}", self.port, self.prefix())
    }

    fn refusal(&self, request: &Request) -> Option<(StatusCode, &'static str)> {
        let text = |name| {
            request
                .headers()
                .get(name)
                .map(|it| it.to_str().unwrap_or_default())
        };
        let length = text(header::CONTENT_LENGTH).and_then(|it| it.parse::<u64>().ok());
        let forbidden = |cause| Some((StatusCode::FORBIDDEN, cause));
        let is_own_origin = |it: &str| it.strip_prefix("http://").is_some_and(|it| self.is_own(it));
        if !text(header::HOST).is_some_and(|it| self.is_own(it)) {
            forbidden("This Host is not ours. Use the address that semirandom printed.")
        } else if !text(header::ORIGIN).is_none_or(is_own_origin) {
            forbidden("This Origin is not ours. Only semirandom's own page may ask.")
        } else if !self.has_token(request.uri().path()) {
            forbidden(
                "This address lacks the token of the semirandom that is running. Start semirandom-gui again, and use the page that it opens.",
            )
        } else if length.is_some_and(|it| it > MAX_BODY_BYTES as u64) {
            Some((
                StatusCode::PAYLOAD_TOO_LARGE,
                "This is more than the 1 MiB that the window takes at once.",
            ))
        } else {
            None
        }
    }

    fn is_own(&self, host: &str) -> bool {
        // Browsers leave out the port of HTTP itself.
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port == self.port.to_string()
    }

    /// The comparison takes as long for a near miss as for a far one.
    fn has_token(&self, path: &str) -> bool {
        let given = path.split('/').nth(1).unwrap_or_default();
        let pairs = given.bytes().zip(self.token.bytes());
        given.len() == self.token.len() && pairs.fold(0, |all, (a, b)| all | (a ^ b)) == 0
    }
}

pub(super) async fn admit(State(gate): State<Arc<Gate>>, request: Request, next: Next) -> Response {
    let mut response = match gate.refusal(&request) {
        Some(refusal) => refusal.into_response(),
        None => next.run(request).await,
    };
    for (name, value) in HEADERS {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}
