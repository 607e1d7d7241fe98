//! What the server adds to a session's messages. A test writes them all out for the page.

use serde::{Deserialize, Serialize};

use crate::room::{RoomRequest, RoomView};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Request {
    Room {
        request: RoomRequest,
    },
    /// Asks for a sign of life.
    Pulse,
    #[serde(untagged)]
    Session(session::Request),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Reply {
    /// The server is shared now, and knows its owner by this token.
    Shared {
        token: String,
    },
    Pulse,
    #[serde(untagged)]
    Session(session::Reply<View>),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "screen", rename_all = "camelCase")]
pub(crate) enum View {
    Room(Box<RoomView>),
    #[serde(untagged)]
    Session(Box<session::View>),
}

impl Reply {
    pub(crate) fn notice(reason: impl std::fmt::Display) -> Self {
        Self::Session(session::Reply::notice(reason))
    }
}

impl From<session::Reply> for Reply {
    fn from(reply: session::Reply) -> Self {
        Self::Session(reply.map_view(View::Session))
    }
}
