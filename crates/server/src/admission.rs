//! Tells the owner from guests, and holds what the guests share.

use std::sync::Arc;

use axum::http::{HeaderMap, header};
use session::{OwnBots, Session, Unlimited};
use store::{Store, UserId};
use tokio::sync::Semaphore;

use crate::access::Access;
use crate::client::Client;
use crate::quota::Pool;

/// How many guests' own games are worked on at once, so that they leave the rooms their share.
const GUEST_WORKERS: usize = 8;

pub(crate) struct Admission {
    store: Store,
    bots: OwnBots,
    access: Arc<Access>,
    guest_pool: Pool,
    pub(crate) guest_places: Arc<Semaphore>,
    pub(crate) guest_workers: Semaphore,
}

impl Admission {
    pub(crate) const MOST_GUESTS: usize = 4000;

    pub(crate) fn new(store: Store, bots: OwnBots, access: Arc<Access>) -> Self {
        let guest_places = Arc::new(Semaphore::new(Self::MOST_GUESTS));
        Self {
            store,
            bots,
            access,
            guest_pool: Pool::default(),
            guest_places,
            guest_workers: Semaphore::new(GUEST_WORKERS),
        }
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.access.shared().is_some()
    }

    pub(crate) fn client(&self, user: UserId) -> Client {
        let host = native::host(self.store.for_user(user));
        let session = match user {
            UserId::Owner => Session::new(host, Box::new(Unlimited), self.bots.clone()),
            UserId::Guest(_) => {
                Session::new(host, Box::new(self.guest_pool.quota()), OwnBots::default())
            }
        };
        Client::new(user, session, self.access.clone())
    }

    /// A page offers its tokens as subprotocols, the one header that it can set and no proxy logs.
    pub(crate) fn identify(&self, headers: &HeaderMap) -> Option<UserId> {
        let offer = headers.get(header::SEC_WEBSOCKET_PROTOCOL).and_then(|all| all.to_str().ok());
        let token =
            |role| offer?.split(',').find_map(|one| one.trim().strip_prefix(role)?.parse().ok());
        // When the server isn't shared, everyone is the owner.
        match self.access.shared().is_none_or(|shared| token("owner.") == Some(shared.owner)) {
            true => Some(UserId::Owner),
            false => token("guest.").map(UserId::Guest),
        }
    }
}
