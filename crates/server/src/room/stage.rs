//! One open room. Every change to its party is stored first, and then shown to its visitors.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use live::LiveRace;
use store::{Keeper, Store};
use tokio::sync::watch;
use tokio::time::Instant;

use super::Refusal;
use super::invitation::Invitation;
use super::party::{Attendance, Party};
use super::view::Scene;
use crate::race::beat;

pub(crate) struct Stage {
    pub(super) invitation: Invitation,
    store: Store,
    state: Mutex<State>,
    /// Only the latest is kept, so a visitor who stops reading holds nothing up.
    showing: watch::Sender<Showing>,
}

struct State {
    party: Party,
    /// Once for each open page.
    present: Vec<Keeper>,
    maker_left_at: Instant,
    changed_at: Instant,
    expires_at: Instant,
    is_stored: bool,
    is_closed: bool,
}

#[derive(Clone)]
pub(super) struct Showing {
    /// None once the room has closed.
    pub(super) scene: Option<Arc<Scene>>,
    /// When the race goes on by itself. In an empty room it doesn't.
    pub(super) due: Option<Instant>,
    /// When a player takes over from the absent host.
    pub(super) handover_at: Option<Instant>,
    pub(super) expires_at: Instant,
}

impl Stage {
    pub(super) const MOST_VISITS: usize = 50;
    const LONGEST_IDLE: Duration = Duration::from_secs(24 * 60 * 60);
    /// Long enough for the host's page to reload.
    const BEFORE_HANDOVER: Duration = Duration::from_secs(3);

    /// `age` is the time since the party last changed.
    pub(super) fn new(invitation: Invitation, store: Store, party: Party, age: Duration) -> Self {
        let now = Instant::now();
        let state = State {
            party,
            present: Vec::new(),
            maker_left_at: now,
            changed_at: now,
            expires_at: now + Self::LONGEST_IDLE.saturating_sub(age),
            is_stored: true,
            is_closed: false,
        };
        let showing = watch::Sender::new(state.showing(&invitation));
        Self { invitation, store, state: Mutex::new(state), showing }
    }

    pub(super) fn watch(&self) -> watch::Receiver<Showing> {
        self.showing.subscribe()
    }

    pub(super) fn scene(&self) -> Option<Arc<Scene>> {
        self.showing.borrow().scene.clone()
    }

    pub(super) fn look<T>(&self, look: impl FnOnce(&Party) -> T) -> T {
        look(&self.state().party)
    }

    /// Does nothing when `moment` has passed.
    pub(super) fn change(
        &self,
        moment: Option<u32>,
        change: impl FnOnce(&mut Party, Attendance) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let state = &mut *self.state();
        if state.is_closed || moment.is_some_and(|moment| moment != state.party.moment) {
            return Ok(());
        }
        let attendance = Attendance { present: &state.present, host: state.host() };
        change(&mut state.party, attendance)?;
        state.party.moment += 1;
        state.changed_at = Instant::now();
        state.expires_at = state.changed_at + Self::LONGEST_IDLE;
        let party = serde_json::to_string(&state.party).expect("a party is only text and numbers");
        let race = state.party.race.as_ref().map(LiveRace::save);
        state.is_stored = self.store.save_room(&self.invitation.code, &party, race.as_ref());
        self.show(state);
        Ok(())
    }

    pub(super) fn admit(&self, who: Keeper) -> Result<(), Refusal> {
        let mut state = self.state();
        // Onlookers cannot keep a player or the host from coming back.
        let belongs = state.party.maker == who
            || state.party.members.iter().any(|member| member.keeper == who);
        if state.present.len() >= Self::MOST_VISITS && (!belongs || state.present.contains(&who)) {
            return Err(Refusal::RoomFull);
        }
        state.present.push(who);
        self.show(&state);
        Ok(())
    }

    pub(super) fn see_off(&self, who: Keeper) {
        let mut state = self.state();
        if let Some(place) = state.present.iter().position(|&keeper| keeper == who) {
            state.present.swap_remove(place);
        }
        if who == state.party.maker {
            state.maker_left_at = Instant::now();
        }
        self.show(&state);
    }

    pub(super) fn show_again(&self) {
        self.show(&self.state());
    }

    pub(super) fn close(&self) {
        self.shut(&mut self.state(), Duration::ZERO);
    }

    pub(super) fn close_if_idle(&self) {
        let mut state = self.state();
        if state.expires_at <= Instant::now() {
            self.shut(&mut state, Self::LONGEST_IDLE / 2);
        }
    }

    fn shut(&self, state: &mut State, quiet_for: Duration) {
        state.is_closed = true;
        self.store.delete_room(&self.invitation.code, quiet_for);
        self.show(state);
    }

    fn show(&self, state: &State) {
        self.showing.send_replace(state.showing(&self.invitation));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// While the maker is away, the first player who is here.
    fn stand_in(&self) -> Option<Keeper> {
        let mut players = self.party.members.iter().map(|member| member.keeper);
        let first = players.find(|player| self.present.contains(player));
        first.filter(|_| !self.present.contains(&self.party.maker))
    }

    fn handover_at(&self) -> Option<Instant> {
        let time = self.maker_left_at + Stage::BEFORE_HANDOVER;
        (self.stand_in().is_some() && Instant::now() < time).then_some(time)
    }

    fn host(&self) -> Keeper {
        self.stand_in().filter(|_| self.handover_at().is_none()).unwrap_or(self.party.maker)
    }

    fn showing(&self, invitation: &Invitation) -> Showing {
        // Asked before the host is, so that a handover between the two is not missed.
        let handover_at = self.handover_at();
        let attendance = Attendance { present: &self.present, host: self.host() };
        let scene = || Arc::new(Scene::of(invitation, &self.party, attendance, self.is_stored));
        let beat = self.party.race.as_ref().filter(|_| !self.present.is_empty()).and_then(beat);
        Showing {
            scene: (!self.is_closed).then(scene),
            due: beat.map(|ms| self.changed_at + Duration::from_millis(ms)),
            handover_at,
            expires_at: self.expires_at,
        }
    }
}
