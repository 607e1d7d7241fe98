//! Carries a page's messages, within the limits.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use common::text::MAX_FILE_BYTES;
use store::Keeper;
use tokio::task::block_in_place;
use tokio::time::{Instant, interval_at, sleep_until, timeout};

use crate::allowance::Allowance;
use crate::gate::Gate;
use crate::message::{Reply, Request, Upload};
use crate::visitor::Visitor;

/// The limit for a request, and for the line that comes before an uploaded file.
const MAX_REQUEST_BYTES: usize = 4096;
const MAX_GUEST_FILE_BYTES: usize = 256 * 1024;

/// A longer gap means that the machine slept, and a game should not have run on meanwhile.
const LONGEST_TICK: Duration = Duration::from_secs(2);

/// A page that answers neither of two pings, or takes no message for this long, has gone.
const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) enum Letter<'a> {
    Request(Request),
    File(Upload, &'a [u8]),
    Refused(String),
}

impl Letter<'_> {
    pub(crate) fn deliver(self, visitor: &mut Visitor) -> Vec<Reply> {
        match self {
            Self::Request(request) => visitor.handle(request),
            Self::File(upload, bytes) => visitor.open_file(&upload, bytes),
            Self::Refused(reason) => vec![Reply::notice(reason)],
        }
    }
}

pub(crate) async fn upgrade(
    State(gate): State<Arc<Gate>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(keeper) = gate.identify(&headers) else {
        return (StatusCode::UNAUTHORIZED, "A guest needs a token.").into_response();
    };
    let (role, most_file_bytes, place) = match keeper {
        Keeper::Owner => ("owner", MAX_FILE_BYTES, None),
        Keeper::Guest(_) if let Ok(place) = gate.guest_places.clone().try_acquire_owned() => {
            ("guest", MAX_GUEST_FILE_BYTES, Some(place))
        }
        Keeper::Guest(_) => {
            return (StatusCode::SERVICE_UNAVAILABLE, "Hedgerow is full.").into_response();
        }
    };
    // The page sends one byte past the limit of a file that is too big, to be told so.
    let most_bytes = MAX_REQUEST_BYTES + most_file_bytes + 1;
    let upgrade = upgrade.protocols([role]).max_message_size(most_bytes).max_frame_size(most_bytes);
    // The usual buffers take 256 KiB a socket.
    upgrade.read_buffer_size(MAX_REQUEST_BYTES).write_buffer_size(0).on_upgrade(
        async move |mut socket| {
            let mut visitor = gate.visitor(keeper);
            converse(&mut socket, &mut visitor, &gate).await;
            block_in_place(|| visitor.leave());
            drop(place);
        },
    )
}

/// Ends when the page goes away or breaks a limit.
async fn converse(socket: &mut WebSocket, visitor: &mut Visitor, gate: &Gate) -> Option<()> {
    let is_guest = visitor.keeper() != Keeper::Owner;
    let mut ticked = Instant::now();
    let mut allowance = Allowance::new(ticked.into_std());
    let (mut pings, mut unanswered) = (interval_at(ticked + PATIENCE, PATIENCE), 0);
    pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        let alarm = visitor.next_tick().map(|ms| ticked + Duration::from_millis(ms));
        let message = tokio::select! {
            message = socket.recv() => Some(message?.ok()?),
            () = sleep_until(alarm.unwrap_or(ticked)), if alarm.is_some() => None,
            news = visitor.news() => {
                send(socket, news).await?;
                continue;
            }
            _ = pings.tick(), if gate.is_shared() => {
                unanswered += 1;
                let ping = timeout(PATIENCE, socket.send(Message::Ping(Default::default())));
                ping.await.ok()?.ok().filter(|()| unanswered <= 2)?;
                continue;
            }
        };
        if message.is_some() {
            unanswered = 0;
            if is_guest && !allowance.admits(std::time::Instant::now()) {
                send(socket, vec![Reply::notice("that was more than 100 messages a second")]).await;
                return None;
            }
        }
        let letter = match &message {
            Some(Message::Ping(_) | Message::Pong(_)) => continue,
            Some(message) => Some(read(message, is_guest)?),
            None => None,
        };
        let is_light =
            matches!(&letter, Some(Letter::Request(request)) if visitor.is_light(request));
        let worker =
            if is_guest && !is_light { gate.guest_workers.acquire().await.ok() } else { None };
        // Whole milliseconds only: the remainder counts towards the next tick.
        let gap = Duration::from_millis(ticked.elapsed().as_millis() as u64);
        ticked += gap;
        let replies = block_in_place(|| {
            let mut replies = visitor.tick(gap.min(LONGEST_TICK).as_millis() as u64);
            replies.extend(letter.map(|letter| letter.deliver(visitor)).unwrap_or_default());
            replies
        });
        drop(worker);
        send(socket, replies).await?;
    }
}

async fn send(socket: &mut WebSocket, replies: Vec<Reply>) -> Option<()> {
    for reply in replies {
        let text = serde_json::to_string(&reply).ok()?;
        timeout(PATIENCE, socket.send(Message::text(text))).await.ok()?.ok()?;
    }
    Some(())
}

/// A request is JSON text. A file is binary: a line of JSON, and then its bytes.
pub(crate) fn read(message: &Message, is_guest: bool) -> Option<Letter<'_>> {
    let letter = match message {
        Message::Text(text) if text.len() <= MAX_REQUEST_BYTES => {
            serde_json::from_str(text).map(Letter::Request)
        }
        Message::Binary(bytes) => {
            let line_end = bytes.iter().take(MAX_REQUEST_BYTES).position(|&byte| byte == b'\n')?;
            let (line, file) = (&bytes[..line_end], &bytes[line_end + 1..]);
            if is_guest && file.len() > MAX_GUEST_FILE_BYTES {
                return Some(Letter::Refused("a guest's file can be 256 KiB at most".to_owned()));
            }
            serde_json::from_slice(line).map(|upload| Letter::File(upload, file))
        }
        _ => return None,
    };
    Some(letter.unwrap_or_else(|error| {
        Letter::Refused(format!("the server did not understand the page: {error}"))
    }))
}
