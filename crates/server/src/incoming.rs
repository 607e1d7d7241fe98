//! Reads what a page sends. A request is JSON text. A file is binary: a line of JSON, then its bytes.

use axum::extract::ws::Message;
use session::Upload;

use crate::client::Client;
use crate::message::{Reply, Request};
use crate::quota::MOST_GUEST_FILE_BYTES;

/// The limit for a request, and for the line that comes before an uploaded file.
pub(crate) const MOST_REQUEST_BYTES: usize = 4096;

pub(crate) enum Incoming<'a> {
    Request(Request),
    File(Upload, &'a [u8]),
    /// The page is told, and may go on.
    Refused(BadMessage),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadMessage {
    #[error("a guest's file can be {} KiB at most", MOST_GUEST_FILE_BYTES / 1024)]
    FileTooBig,
    #[error("the server did not understand the page: {0}")]
    Json(serde_json::Error),
}

/// No page sends such a thing.
#[derive(Debug, thiserror::Error)]
#[error("a request can be {MOST_REQUEST_BYTES} bytes at most")]
pub(crate) struct RequestTooLong;

impl<'a> Incoming<'a> {
    /// `None` for a message of the WebSocket's own, such as a ping.
    pub(crate) fn read(
        message: &'a Message,
        is_guest: bool,
    ) -> Result<Option<Self>, RequestTooLong> {
        let read = match message {
            Message::Text(text) if text.len() > MOST_REQUEST_BYTES => return Err(RequestTooLong),
            Message::Text(text) => serde_json::from_str(text).map(Self::Request),
            Message::Binary(bytes) => {
                let line_end =
                    bytes.iter().take(MOST_REQUEST_BYTES).position(|&byte| byte == b'\n');
                let (line, file) = bytes.split_at(line_end.ok_or(RequestTooLong)? + 1);
                match is_guest && file.len() > MOST_GUEST_FILE_BYTES {
                    true => Ok(Self::Refused(BadMessage::FileTooBig)),
                    false => serde_json::from_slice(line).map(|upload| Self::File(upload, file)),
                }
            }
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return Ok(None),
        };
        Ok(Some(read.unwrap_or_else(|error| Self::Refused(BadMessage::Json(error)))))
    }

    pub(crate) fn deliver(self, client: &mut Client) -> Vec<Reply> {
        match self {
            Self::Request(request) => client.handle(request),
            Self::File(upload, bytes) => client.open_file(&upload, bytes),
            Self::Refused(reason) => vec![Reply::notice(reason)],
        }
    }
}
