//! One open room. Every change to its state is stored first, and then shown to its visitors.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use live::LiveRace;
use session::beat;
use store::{Store, UserId};
use tokio::sync::watch;
use tokio::time::Instant;

use super::invitation::Invitation;
use super::refusal::Refusal;
use super::state::{Attendance, RoomState};
use super::view::Views;

pub(crate) struct Room {
    pub(super) invitation: Invitation,
    store: Store,
    inner: Mutex<Inner>,
    /// Only the latest is kept, so a visitor who stops reading holds nothing up.
    update: watch::Sender<Update>,
}

struct Inner {
    state: RoomState,
    /// Once for each open page.
    present: Vec<UserId>,
    maker_left_at: Instant,
    changed_at: Instant,
    expires_at: Instant,
    is_stored: bool,
    is_closed: bool,
}

#[derive(Clone)]
pub(super) struct Update {
    /// None once the room has closed.
    pub(super) views: Option<Arc<Views>>,
    /// When the race goes on by itself. In an empty room it doesn't.
    pub(super) due: Option<Instant>,
    /// When a player takes over from the absent host.
    pub(super) handover_at: Option<Instant>,
    pub(super) expires_at: Instant,
}

impl Room {
    const MOST_VISITS: usize = 50;
    const LONGEST_IDLE: Duration = Duration::from_secs(24 * 60 * 60);
    /// Long enough for the host's page to reload.
    const BEFORE_HANDOVER: Duration = Duration::from_secs(3);

    /// `age` is the time since the state last changed.
    pub(super) fn new(
        invitation: Invitation,
        store: Store,
        state: RoomState,
        age: Duration,
    ) -> Self {
        let now = Instant::now();
        let inner = Inner {
            state,
            present: Vec::new(),
            maker_left_at: now,
            changed_at: now,
            expires_at: now + Self::LONGEST_IDLE.saturating_sub(age),
            is_stored: true,
            is_closed: false,
        };
        let update = watch::Sender::new(inner.update(&invitation));
        Self { invitation, store, inner: Mutex::new(inner), update }
    }

    pub(super) fn watch(&self) -> watch::Receiver<Update> {
        self.update.subscribe()
    }

    pub(super) fn views(&self) -> Option<Arc<Views>> {
        self.update.borrow().views.clone()
    }

    pub(super) fn look<T>(&self, look: impl FnOnce(&RoomState) -> T) -> T {
        look(&self.inner().state)
    }

    /// Does nothing when `moment` has passed.
    pub(super) fn change(
        &self,
        moment: Option<u32>,
        change: impl FnOnce(&mut RoomState, Attendance) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let inner = &mut *self.inner();
        if inner.is_closed || moment.is_some_and(|moment| moment != inner.state.moment) {
            return Ok(());
        }
        let attendance = Attendance { present: &inner.present, host: inner.host() };
        change(&mut inner.state, attendance)?;
        inner.state.moment += 1;
        inner.changed_at = Instant::now();
        inner.expires_at = inner.changed_at + Self::LONGEST_IDLE;
        let json =
            serde_json::to_string(&inner.state).expect("a room's state is only text and numbers");
        let race = inner.state.race.as_ref().map(LiveRace::save);
        inner.is_stored = self.store.save_room(&self.invitation.code, &json, race.as_ref()).is_ok();
        self.show(inner);
        Ok(())
    }

    pub(super) fn admit(&self, who: UserId) -> Result<(), Refusal> {
        let mut inner = self.inner();
        // Onlookers cannot keep a player or the host from coming back.
        let belongs =
            inner.state.maker == who || inner.state.members.iter().any(|member| member.user == who);
        if inner.present.len() >= Self::MOST_VISITS && (!belongs || inner.present.contains(&who)) {
            return Err(Refusal::RoomFull(Self::MOST_VISITS));
        }
        inner.present.push(who);
        self.show(&inner);
        Ok(())
    }

    pub(super) fn remove(&self, who: UserId) {
        let mut inner = self.inner();
        if let Some(place) = inner.present.iter().position(|&user| user == who) {
            inner.present.swap_remove(place);
        }
        if who == inner.state.maker {
            inner.maker_left_at = Instant::now();
        }
        self.show(&inner);
    }

    pub(super) fn show_again(&self) {
        self.show(&self.inner());
    }

    pub(super) fn close(&self) {
        self.shut(&mut self.inner(), Duration::ZERO);
    }

    pub(super) fn close_if_idle(&self) {
        let mut inner = self.inner();
        if inner.expires_at <= Instant::now() {
            self.shut(&mut inner, Self::LONGEST_IDLE / 2);
        }
    }

    fn shut(&self, inner: &mut Inner, quiet_for: Duration) {
        inner.is_closed = true;
        self.store.delete_room(&self.invitation.code, quiet_for);
        self.show(inner);
    }

    fn show(&self, inner: &Inner) {
        self.update.send_replace(inner.update(&self.invitation));
    }

    fn inner(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Inner {
    /// While the maker is away, the first player who is here.
    fn stand_in(&self) -> Option<UserId> {
        let mut players = self.state.members.iter().map(|member| member.user);
        let first = players.find(|player| self.present.contains(player));
        first.filter(|_| !self.present.contains(&self.state.maker))
    }

    fn handover_at(&self) -> Option<Instant> {
        let time = self.maker_left_at + Room::BEFORE_HANDOVER;
        (self.stand_in().is_some() && Instant::now() < time).then_some(time)
    }

    fn host(&self) -> UserId {
        self.stand_in().filter(|_| self.handover_at().is_none()).unwrap_or(self.state.maker)
    }

    fn update(&self, invitation: &Invitation) -> Update {
        // Asked before the host is, so that a handover between the two is not missed.
        let handover_at = self.handover_at();
        let attendance = Attendance { present: &self.present, host: self.host() };
        let views = || Arc::new(Views::of(invitation, &self.state, attendance, self.is_stored));
        let beat = self.state.race.as_ref().filter(|_| !self.present.is_empty()).and_then(beat);
        Update {
            views: (!self.is_closed).then(views),
            due: beat.map(|ms| self.changed_at + Duration::from_millis(ms)),
            handover_at,
            expires_at: self.expires_at,
        }
    }
}
