//! Whether the server is shared. The owner can make it so while it runs, but not take that back.

use std::io;
use std::sync::{Arc, OnceLock, mpsc};

use store::{Store, Token, UserId};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::public_url::PublicUrl;
use crate::room::{Refusal, RestoreError, Rooms};

/// Asks the listener to take connections from the network, and carries back the owner's token.
pub(crate) type ShareRequest = mpsc::Sender<io::Result<Token>>;

pub(crate) struct Access {
    shared: OnceLock<Shared>,
    requests: UnboundedSender<ShareRequest>,
}

pub(crate) struct Shared {
    pub(crate) owner: Token,
    pub(crate) url: PublicUrl,
    pub(crate) rooms: Arc<Rooms>,
}

impl Access {
    /// For this computer only. The receiver is the listener's.
    pub(crate) fn new() -> (Arc<Self>, UnboundedReceiver<ShareRequest>) {
        let (requests, receiver) = unbounded_channel();
        (Arc::new(Self { shared: OnceLock::new(), requests }), receiver)
    }

    pub(crate) fn shared(&self) -> Option<&Shared> {
        self.shared.get()
    }

    /// From now on there are rooms, and whoever lacks the `owner`'s token is a guest.
    pub(crate) fn admit_guests(
        &self,
        owner: Token,
        url: PublicUrl,
        store: &Store,
        warn: impl Fn(RestoreError),
    ) {
        self.shared.get_or_init(|| Shared {
            owner,
            rooms: Rooms::open(store.clone(), url.clone(), warn),
            url,
        });
    }

    /// Waits until the server is shared, and gives the token that `who` needs from then on.
    pub(crate) fn share(&self, who: UserId) -> Result<Token, Refusal> {
        if who != UserId::Owner {
            return Err(Refusal::NotOwner);
        }
        let (request, answer) = mpsc::channel();
        _ = self.requests.send(request);
        answer.recv().map_err(io::Error::other).flatten().map_err(Refusal::CannotShare)
    }
}
