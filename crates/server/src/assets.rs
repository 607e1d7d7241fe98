//! The page's files, which are part of the binary. No request ever reaches the disk.

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "../../page/src"]
struct Page;

pub(crate) async fn serve(uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let Some(file) = Page::get(path).filter(|_| !path.ends_with(".d.ts")) else {
        return (StatusCode::NOT_FOUND, "There is no such page.").into_response();
    };
    let hash: String =
        file.metadata.sha256_hash()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let tag = format!("\"{hash}\"");
    if headers.get(header::IF_NONE_MATCH).is_some_and(|cached| *cached == *tag) {
        return StatusCode::NOT_MODIFIED.into_response();
    }
    // Every file of the page is text.
    let media_type = format!("{}; charset=utf-8", file.metadata.mimetype());
    let headers = [
        (header::CONTENT_TYPE, media_type.as_str()),
        (header::ETAG, &tag),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, file.data).into_response()
}
