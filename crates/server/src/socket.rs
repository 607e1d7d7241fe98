//! Carries a page's messages, within the limits.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use common::text::MAX_FILE_BYTES;
use common::words::sentence;
use native::Stopwatch;
use store::UserId;
use tokio::task::block_in_place;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep_until, timeout};

use crate::admission::Admission;
use crate::client::Client;
use crate::incoming::{Incoming, MOST_REQUEST_BYTES, RequestTooLong};
use crate::message::Reply;
use crate::quota::MOST_GUEST_FILE_BYTES;
use crate::rate_limiter::RateLimiter;

/// A page that answers neither of two pings this far apart, or takes no message for so long, has gone.
const TIMEOUT: Duration = Duration::from_secs(10);

/// Why a socket closes.
#[derive(Debug, thiserror::Error)]
enum Closing {
    #[error("the page has left")]
    Left,
    #[error("the page has stopped answering")]
    Silent,
    #[error("that was more than 100 messages a second")]
    TooFast,
    #[error(transparent)]
    TooLong(#[from] RequestTooLong),
    /// A message past the size limit comes here too.
    #[error("the connection has failed: {0}")]
    Failed(#[from] axum::Error),
}

pub(crate) async fn upgrade(
    State(admission): State<Arc<Admission>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(user) = admission.identify(&headers) else {
        return (StatusCode::UNAUTHORIZED, "A guest needs a token.").into_response();
    };
    let (role, most_file_bytes, place) = match user {
        UserId::Owner => ("owner", MAX_FILE_BYTES, None),
        UserId::Guest(_) if let Ok(place) = admission.guest_places.clone().try_acquire_owned() => {
            ("guest", MOST_GUEST_FILE_BYTES, Some(place))
        }
        UserId::Guest(_) => {
            return (StatusCode::SERVICE_UNAVAILABLE, "Hedgerow is full.").into_response();
        }
    };
    // The page sends one byte past the limit of a file that is too big, to be told so.
    let most_bytes = MOST_REQUEST_BYTES + most_file_bytes + 1;
    let upgrade = upgrade.protocols([role]).max_message_size(most_bytes).max_frame_size(most_bytes);
    // The usual buffers take 256 KiB a socket.
    upgrade.read_buffer_size(MOST_REQUEST_BYTES).write_buffer_size(0).on_upgrade(
        async move |mut socket| {
            let mut client = admission.client(user);
            let Err(reason) = exchange(&mut socket, &mut client, &admission).await;
            tracing::info!(role, %reason, "a socket closes");
            block_in_place(|| client.close());
            if let Some(frame) = reason.frame() {
                _ = send(&mut socket, Message::Close(Some(frame))).await;
            }
            drop(place);
        },
    )
}

async fn exchange(
    socket: &mut WebSocket,
    client: &mut Client,
    admission: &Admission,
) -> Result<Infallible, Closing> {
    let (is_guest, start) = (client.is_guest(), Instant::now());
    let (mut stopwatch, mut limiter) = (Stopwatch::start(), RateLimiter::new(start.into_std()));
    let (mut pings, mut unanswered) = (interval_at(start + TIMEOUT, TIMEOUT), 0);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let alarm = client.next_tick().map(|ms| stopwatch.after(ms).into());
        let message = tokio::select! {
            message = socket.recv() => Some(message.ok_or(Closing::Left)??),
            () = sleep_until(alarm.unwrap_or(start)), if alarm.is_some() => None,
            news = client.news() => {
                reply(socket, news).await?;
                continue;
            }
            _ = pings.tick(), if admission.is_shared() => {
                unanswered += 1;
                if unanswered > 2 {
                    return Err(Closing::Silent);
                }
                send(socket, Message::Ping(Default::default())).await?;
                continue;
            }
        };
        let mut incoming = None;
        if let Some(message) = &message {
            unanswered = 0;
            if is_guest && !limiter.admits(std::time::Instant::now()) {
                return Err(Closing::TooFast);
            }
            let Some(read) = Incoming::read(message, is_guest)? else { continue };
            incoming = Some(read);
        }
        let is_light =
            matches!(&incoming, Some(Incoming::Request(request)) if client.is_light(request));
        let worker =
            if is_guest && !is_light { admission.guest_workers.acquire().await.ok() } else { None };
        let replies = block_in_place(|| {
            let mut replies = client.tick(stopwatch.lap());
            if let Some(incoming) = incoming {
                let was_still = client.next_tick().is_none();
                replies.extend(incoming.deliver(client));
                // The time that it took to open a game has not passed in that game.
                if was_still {
                    stopwatch.lap();
                }
            }
            replies
        });
        drop(worker);
        reply(socket, replies).await?;
    }
}

async fn reply(socket: &mut WebSocket, replies: Vec<Reply>) -> Result<(), Closing> {
    for reply in replies {
        let text = serde_json::to_string(&reply).expect("a reply is only text and numbers");
        send(socket, Message::text(text)).await?;
    }
    Ok(())
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Closing> {
    Ok(timeout(TIMEOUT, socket.send(message)).await.or(Err(Closing::Silent))??)
}

impl Closing {
    /// What to tell the page, if it is still listening.
    fn frame(&self) -> Option<CloseFrame> {
        let code = match self {
            Self::Left | Self::Silent => return None,
            Self::TooFast => close_code::POLICY,
            Self::TooLong(_) => close_code::SIZE,
            Self::Failed(_) => close_code::PROTOCOL,
        };
        // A frame has room for 123 bytes of reason.
        let reason = sentence(self);
        Some(CloseFrame { code, reason: reason[..reason.floor_char_boundary(123)].into() })
    }
}
