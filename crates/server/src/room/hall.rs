//! All the rooms of a server, and their clocks.

use std::collections::HashMap;
use std::error::Error;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::available_parallelism;
use std::time::Duration;

use live::LiveGame;
use store::{Keeper, Store, StoredRoom};
use tokio::sync::Semaphore;
use tokio::task::{block_in_place, spawn_blocking};
use tokio::time::sleep_until;

use super::invitation::{Invitation, fresh_code};
use super::party::Party;
use super::stage::{Showing, Stage};
use super::{Refusal, RoomListing};
use crate::PublicUrl;
use crate::race::RulesChoice;

pub(crate) struct Hall {
    store: Store,
    url: PublicUrl,
    rooms: Mutex<HashMap<String, Arc<Stage>>>,
    /// Computers take turns at these. However many want to think, a person's move never queues.
    thinkers: Semaphore,
}

impl Hall {
    pub(super) const MOST_ROOMS: usize = 1000;
    pub(super) const MOST_A_HOST: usize = 10;

    /// With the rooms that were stored.
    pub(crate) fn open(store: Store, url: PublicUrl) -> Arc<Self> {
        let thinkers = Semaphore::new(available_parallelism().map_or(1, usize::from));
        let hall = Arc::new(Self { store, url, rooms: Mutex::default(), thinkers });
        // A store that cannot be read has told the owner so, and will tell each room.
        for stored in hall.store.rooms().unwrap_or_default() {
            match party_of(&stored) {
                Ok(party) => drop(hall.add(&mut hall.rooms(), stored.code, party, stored.age)),
                Err(reason) => tracing::warn!(%reason, "a stored room cannot be opened"),
            }
        }
        hall
    }

    /// Gives the new room's code.
    pub(crate) fn make(
        self: &Arc<Self>,
        host: Keeper,
        name: &str,
        rules: RulesChoice,
    ) -> Result<String, Refusal> {
        let party = Party::new(host, name, rules)?;
        let mut rooms = self.rooms();
        let hosted =
            rooms.values().filter_map(|room| room.scene()).filter(|scene| scene.maker == host);
        let room = match () {
            () if hosted.count() >= Self::MOST_A_HOST => return Err(Refusal::HostsTooMany),
            () if rooms.len() >= Self::MOST_ROOMS => return Err(Refusal::HallFull),
            () => self.add(&mut rooms, fresh_code(), party, Duration::ZERO),
        };
        drop(rooms);
        // A first change, which stores it.
        room.change(None, |_, _| Ok(()))?;
        Ok(room.invitation.code.clone())
    }

    pub(crate) fn room(&self, code: &str) -> Result<Arc<Stage>, Refusal> {
        self.rooms().get(&code.to_ascii_lowercase()).cloned().ok_or(Refusal::NoSuchRoom)
    }

    pub(crate) fn rooms_of(&self, who: Keeper) -> Vec<RoomListing> {
        let mut rooms: Vec<_> =
            self.rooms().values().filter_map(|room| room.scene()?.listing(who)).collect();
        rooms.sort();
        rooms
    }

    fn add(
        self: &Arc<Self>,
        rooms: &mut HashMap<String, Arc<Stage>>,
        code: String,
        party: Party,
        age: Duration,
    ) -> Arc<Stage> {
        let invitation = Invitation::new(&self.url, code.clone());
        let room = Arc::new(Stage::new(invitation, self.store.clone(), party, age));
        rooms.insert(code, room.clone());
        tokio::spawn(self.clone().keep_time(room.clone()));
        room
    }

    /// Plays what needs nobody's choice, until the room closes or has been idle too long.
    async fn keep_time(self: Arc<Self>, room: Arc<Stage>) {
        let mut showings = room.watch();
        loop {
            let Showing { scene, due, handover_at, expires_at } =
                showings.borrow_and_update().clone();
            let Some(moment) = scene.map(|scene| scene.moment) else { break };
            tokio::select! {
                _ = showings.changed() => continue,
                () = sleep_until(handover_at.unwrap_or(expires_at)), if handover_at.is_some() => {
                    block_in_place(|| room.show_again());
                    continue;
                }
                () = sleep_until(due.unwrap_or(expires_at)) => {}
            }
            let (room, thinker) = (room.clone(), self.thinkers.acquire().await);
            let work = spawn_blocking(move || match due {
                Some(_) => room.change(Some(moment), |party, _| party.proceed()).is_ok(),
                None => {
                    room.close_if_idle();
                    true
                }
            });
            if !work.await.unwrap_or(false) {
                // Trying the same again at once would only spin.
                drop(thinker);
                _ = showings.changed().await;
            }
        }
        self.rooms().remove(&room.invitation.code);
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, Arc<Stage>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn party_of(stored: &StoredRoom) -> Result<Party, Box<dyn Error>> {
    let mut party: Party = serde_json::from_str(&stored.party)?;
    party.new_race()?;
    party.race = match stored.race.as_ref().map(|save| save.resume()).transpose()? {
        Some(LiveGame::Race(race)) => Some(race),
        Some(_) => return Err("its game is no race".into()),
        None => None,
    };
    Ok(party)
}
