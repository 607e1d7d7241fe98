//! Keeps other web sites away from the server, and foreign content out of the page.

use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::access::Access;
use crate::public_url::PublicUrl;

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'";

pub(crate) async fn guard(
    State(access): State<Arc<Access>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match refusal(&request, access.shared().map(|shared| &shared.url)) {
        Some(reason) => {
            tracing::info!(reason, "refused a request");
            (StatusCode::FORBIDDEN, reason).into_response()
        }
        None => next.run(request).await,
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn refusal(request: &Request, shared_at: Option<&PublicUrl>) -> Option<&'static str> {
    let text = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let host = text(header::HOST).unwrap_or_default();
    // Any other name that leads here belongs to a site that has pointed it at this computer.
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(name, _)| name);
    let is_local = name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost");
    match shared_at {
        _ if is_local => {}
        Some(url) if url.has_host(name) || name.parse::<Ipv4Addr>().is_ok() => {}
        Some(_) => return Some("Hedgerow answers to a name only when --url gives it."),
        None => return Some("Hedgerow answers only to 127.0.0.1 and localhost."),
    }
    let is_trusted = match text(header::ORIGIN) {
        Some(origin) if shared_at.is_some_and(|url| url.has_origin(origin)) => true,
        Some(origin) => origin.strip_prefix("http://") == Some(host),
        None => text(header::UPGRADE).is_none(),
    };
    (!is_trusted).then_some("Hedgerow answers only to its own page.")
}
