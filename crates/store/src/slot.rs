//! One game's place in the store.

use std::time::{Duration, Instant};

use live::{LiveChase, LiveGarden, Save, Stage};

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
    found_no_room: bool,
    has_forked: bool,
    /// Whether its game is a solved puzzle.
    pub(crate) is_solved: bool,
}

impl Slot {
    pub(crate) fn new(store: Store, stored: Option<(Revision, Save)>) -> Self {
        Self {
            store,
            stored,
            last_try: None,
            found_no_room: false,
            has_forked: false,
            is_solved: false,
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Why this game is not being saved, when it is not.
    pub fn trouble(&self) -> Option<String> {
        const FULL: &str = "This game is not being saved, as the server is full of guests' games.";
        self.store.trouble().or_else(|| self.found_no_room.then(|| FULL.to_owned()))
    }

    /// The game's number, once it has been saved.
    pub fn id(&self) -> Option<i64> {
        self.stored.as_ref().map(|(revision, _)| revision.id)
    }

    /// Tells once that the game has become a copy, since it had gone on elsewhere too.
    pub fn take_fork(&mut self) -> bool {
        std::mem::take(&mut self.has_forked)
    }

    /// A place for the game that follows this one, which is marked as over. Until then, a finished
    /// race is still to be continued when its series is.
    pub fn sequel(&mut self) -> Self {
        if let Some((_, save)) = &self.stored {
            self.save(Save { stage: Stage::Over, ..save.clone() });
        }
        self.store.new_slot()
    }

    /// Writes `save` unless it is stored already. A failure shows in [`Slot::trouble`].
    pub fn save(&mut self, save: Save) {
        self.last_try = Some(Instant::now());
        let (revision, stored) =
            self.stored.as_ref().map(|(revision, save)| (*revision, save)).unzip();
        if stored != Some(&save)
            && let Some(written) =
                self.store.attempt(|database| database.write(self.store.keeper(), revision, &save))
        {
            self.found_no_room = written.is_none();
            self.has_forked |= revision.zip(written).is_some_and(|(old, new)| old.id != new.id);
            self.stored = written.map(|written| (written, save));
        }
    }

    /// Saves a chase, and credits the present player with a puzzle that has just been solved.
    /// A solve that is taken back stays in the store, and the new try becomes a game of its own.
    pub fn save_chase(&mut self, chase: &LiveChase) {
        let was_solved = std::mem::replace(&mut self.is_solved, chase.is_solved());
        self.stored.take_if(|_| was_solved && !chase.is_solved());
        self.save(chase.save());
        if let Some(puzzle) = chase.challenge().filter(|_| chase.is_solved() && !was_solved) {
            let credited = self.store.credit_puzzle(puzzle.number, chase.chase().round());
            self.found_no_room |= credited == Some(false);
        }
    }

    /// Saves a garden with any stars that it has earned, and only now and then while it
    /// `is_running`. A demo is not kept.
    pub fn save_garden(&mut self, play: &LiveGarden, is_running: bool) {
        if play.is_demo() {
            return;
        }
        match is_running {
            true => self.save_now_and_then(|| play.save()),
            false => self.save(play.save()),
        }
        if let Some(victory) = play.victory() {
            self.found_no_room |= self.store.credit_win(&victory) == Some(false);
        }
    }

    /// Saves twice a second, however often it is called.
    pub fn save_now_and_then(&mut self, save: impl FnOnce() -> Save) {
        if self.last_try.is_none_or(|last| last.elapsed() >= INTERVAL) {
            self.save(save());
        }
    }
}
