//! One game's place in the store.

use std::time::{Duration, Instant};

use live::{Save, Stage};

use crate::Store;
use crate::database::Revision;

/// The gap between the saves of a game that changes all the time.
const INTERVAL: Duration = Duration::from_millis(500);

/// When two running copies continue the same game, the one that saves second gets a new id, and
/// both games are kept.
pub struct Slot {
    store: Store,
    stored: Option<(Revision, Save)>,
    last_try: Option<Instant>,
}

impl Slot {
    pub(crate) fn new(store: Store, stored: Option<(Revision, Save)>) -> Self {
        Self { store, stored, last_try: None }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The game's number, once it has been saved.
    pub fn id(&self) -> Option<i64> {
        self.stored.as_ref().map(|(revision, _)| revision.id)
    }

    /// A place for the game that follows this one, which is marked as over. Until then, a finished
    /// race is still to be continued when its series is.
    pub fn sequel(&mut self) -> Self {
        if let Some((_, save)) = &self.stored {
            self.save(Save { stage: Stage::Over, ..save.clone() });
        }
        self.store.new_slot()
    }

    /// Writes `save` unless it is stored already. A failure shows in [`Store::trouble`].
    pub fn save(&mut self, save: Save) {
        self.last_try = Some(Instant::now());
        let (revision, stored) =
            self.stored.as_ref().map(|(revision, save)| (*revision, save)).unzip();
        if stored != Some(&save)
            && let Some(written) = self.store.write(revision, &save)
        {
            self.stored = Some((written, save));
        }
    }

    /// Saves twice a second, however often it is called.
    pub fn save_now_and_then(&mut self, save: impl FnOnce() -> Save) {
        if self.last_try.is_none_or(|last| last.elapsed() >= INTERVAL) {
            self.save(save());
        }
    }
}
