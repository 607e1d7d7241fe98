//! All the rooms of a server, and their clocks.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::available_parallelism;
use std::time::Duration;

use common::text::quoted;
use live::{LiveGame, RecordError, Resumed};
use session::{RoomListing, RulesChoice, Storage, StorageError};
use store::{Store, StoredRoom, UserId};
use tokio::sync::Semaphore;
use tokio::task::{block_in_place, spawn_blocking};
use tokio::time::sleep_until;

use super::invitation::{Invitation, fresh_code};
use super::open_room::{Room, Update};
use super::refusal::Refusal;
use super::state::RoomState;
use crate::public_url::PublicUrl;

pub(crate) struct Rooms {
    store: Store,
    url: PublicUrl,
    by_code: Mutex<HashMap<String, Arc<Room>>>,
    /// Limits how many computers think at once, so that a person's move never queues.
    computer_permits: Semaphore,
}

/// Why stored rooms are not as they were left.
#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("the stored rooms cannot be read: {0}")]
    Store(StorageError),
    #[error("room {} is damaged, and stays closed", quoted(.0))]
    Damaged(String),
    #[error("the moves in room {} cannot be played again ({}), so its race goes on without them", quoted(.0), .1)]
    LostHistory(String, RecordError),
}

impl Rooms {
    const MOST_ROOMS: usize = 1000;
    const MOST_A_HOST: usize = 10;

    /// With the rooms that were stored.
    pub(crate) fn open(store: Store, url: PublicUrl, warn: impl Fn(RestoreError)) -> Arc<Self> {
        let computer_permits = Semaphore::new(available_parallelism().map_or(1, usize::from));
        let rooms = Arc::new(Self { store, url, by_code: Mutex::default(), computer_permits });
        let stored = rooms.store.rooms().map_err(|error| {
            // A store that cannot be used at all has told the owner so.
            if rooms.store.failure().is_none() {
                warn(RestoreError::Store(error));
            }
        });
        for (code, room) in stored.unwrap_or_default() {
            let Some(((state, lost_history), room)) = room.as_ref().and_then(restore).zip(room)
            else {
                warn(RestoreError::Damaged(code));
                continue;
            };
            if let Some(cause) = lost_history {
                warn(RestoreError::LostHistory(code.clone(), cause));
            }
            rooms.add(&mut rooms.by_code(), code, state, room.age);
        }
        rooms
    }

    /// Gives the new room's code.
    pub(crate) fn make(
        self: &Arc<Self>,
        host: UserId,
        name: &str,
        rules: RulesChoice,
    ) -> Result<String, Refusal> {
        let state = RoomState::new(host, name, rules)?;
        let mut rooms = self.by_code();
        let hosted =
            rooms.values().filter_map(|room| room.views()).filter(|views| views.maker == host);
        let room = match () {
            () if hosted.count() >= Self::MOST_A_HOST => {
                return Err(Refusal::HostsTooMany(Self::MOST_A_HOST));
            }
            () if rooms.len() >= Self::MOST_ROOMS => {
                return Err(Refusal::TooManyRooms(Self::MOST_ROOMS));
            }
            () => self.add(&mut rooms, fresh_code(), state, Duration::ZERO),
        };
        drop(rooms);
        // A first change, which stores it.
        room.change(None, |_, _| Ok(()))?;
        Ok(room.invitation.code.clone())
    }

    pub(crate) fn room(&self, code: &str) -> Result<Arc<Room>, Refusal> {
        self.by_code().get(&code.to_ascii_lowercase()).cloned().ok_or(Refusal::NoSuchRoom)
    }

    pub(crate) fn listed_for(&self, who: UserId) -> Vec<RoomListing> {
        let mut rooms: Vec<_> =
            self.by_code().values().filter_map(|room| room.views()?.listing(who)).collect();
        rooms.sort();
        rooms
    }

    fn add(
        self: &Arc<Self>,
        rooms: &mut HashMap<String, Arc<Room>>,
        code: String,
        state: RoomState,
        age: Duration,
    ) -> Arc<Room> {
        let invitation = Invitation::new(&self.url, code.clone());
        let room = Arc::new(Room::new(invitation, self.store.clone(), state, age));
        rooms.insert(code, room.clone());
        tokio::spawn(self.clone().run_clock(room.clone()));
        room
    }

    /// Plays what needs nobody's choice, until the room closes or has been idle too long.
    async fn run_clock(self: Arc<Self>, room: Arc<Room>) {
        let mut updates = room.watch();
        loop {
            let Update { views, due, handover_at, expires_at } =
                updates.borrow_and_update().clone();
            let Some(moment) = views.map(|views| views.moment) else { break };
            tokio::select! {
                _ = updates.changed() => continue,
                () = sleep_until(handover_at.unwrap_or(expires_at)), if handover_at.is_some() => {
                    block_in_place(|| room.show_again());
                    continue;
                }
                () = sleep_until(due.unwrap_or(expires_at)) => {}
            }
            let (room, permit) = (room.clone(), self.computer_permits.acquire().await);
            let work = spawn_blocking(move || match due {
                Some(_) => room.change(Some(moment), |state, _| state.proceed()).is_ok(),
                None => {
                    room.close_if_idle();
                    true
                }
            });
            if !work.await.unwrap_or(false) {
                // Trying the same again at once would only spin.
                drop(permit);
                _ = updates.changed().await;
            }
        }
        self.by_code().remove(&room.invitation.code);
    }

    fn by_code(&self) -> MutexGuard<'_, HashMap<String, Arc<Room>>> {
        self.by_code.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Also says why its race is without its earlier moves, if it is.
fn restore(stored: &StoredRoom) -> Option<(RoomState, Option<RecordError>)> {
    let state: RoomState = serde_json::from_str(&stored.state).ok()?;
    state.new_race().ok()?;
    let Some(save) = &stored.race else { return Some((state, None)) };
    let Resumed { game: LiveGame::Race(race), lost_history } = save.resume().ok()? else {
        return None;
    };
    Some((RoomState { race: Some(race), ..state }, lost_history))
}
