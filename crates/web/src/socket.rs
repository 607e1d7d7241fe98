//! Carries one page's messages to its session, and wakes the session when it asks to be.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use ground::text::MAX_FILE_BYTES;
use live::Brain;
use store::Store;
use tokio::task::block_in_place;
use tokio::time::{Instant, sleep_until};

use crate::message::{Reply, Request, Upload};
use crate::session::Session;

/// The limit for a request, and for the line that comes before an uploaded file.
const MAX_REQUEST_BYTES: usize = 4096;

/// The page sends one byte past the limit of a file that is too big, for the reader to refuse.
const MAX_MESSAGE_BYTES: usize = MAX_REQUEST_BYTES + MAX_FILE_BYTES + 1;

/// A longer gap means that the machine slept, and a game should not have run on meanwhile.
const LONGEST_TICK: Duration = Duration::from_secs(2);

pub(crate) async fn upgrade(
    State((store, squirrel)): State<(Store, Option<Brain>)>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade = upgrade.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    upgrade.on_upgrade(async |mut socket| {
        let mut session = Session::new(store, squirrel);
        converse(&mut socket, &mut session).await;
        block_in_place(|| session.leave());
    })
}

/// Ends when the page goes away or breaks a limit.
async fn converse(socket: &mut WebSocket, session: &mut Session) -> Option<()> {
    let mut ticked = Instant::now();
    loop {
        let alarm = session.next_tick().map(|ms| ticked + Duration::from_millis(ms));
        let message = tokio::select! {
            message = socket.recv() => Some(message?.ok()?),
            () = sleep_until(alarm.unwrap_or(ticked)), if alarm.is_some() => None,
        };
        // Whole milliseconds only: the remainder counts towards the next tick.
        let gap = Duration::from_millis(ticked.elapsed().as_millis() as u64);
        ticked += gap;
        let replies = block_in_place(|| {
            let mut replies = session.tick(gap.min(LONGEST_TICK).as_millis() as u64);
            replies.extend(message.map_or(Some(Vec::new()), |message| receive(session, message))?);
            Some(replies)
        })?;
        for reply in replies {
            socket.send(Message::text(serde_json::to_string(&reply).ok()?)).await.ok()?;
        }
    }
}

/// A request is JSON text. A file is binary: a line of JSON, and then its bytes.
fn receive(session: &mut Session, message: Message) -> Option<Vec<Reply>> {
    let replies = match message {
        Message::Text(text) if text.len() > MAX_REQUEST_BYTES => return None,
        Message::Text(text) => {
            serde_json::from_str::<Request>(&text).map(|request| session.handle(request))
        }
        Message::Binary(bytes) => {
            let line_end = bytes.iter().take(MAX_REQUEST_BYTES).position(|&byte| byte == b'\n')?;
            let upload = serde_json::from_slice::<Upload>(&bytes[..line_end]);
            upload.map(|upload| session.open_file(&upload, &bytes[line_end + 1..]))
        }
        Message::Ping(_) | Message::Pong(_) => Ok(Vec::new()),
        Message::Close(_) => return None,
    };
    Some(replies.unwrap_or_else(|error| {
        vec![Reply::notice(format!("the server did not understand the page: {error}"))]
    }))
}
