//! One game's place in the storage.

use std::cell::Cell;
use std::sync::Arc;

use live::{LiveGame, PlayerName, RecordError, Resumed, Save, Summary, Victory};

use crate::host::Host;
use crate::storage::{Moved, Revision, StorageError, Trouble};

/// Milliseconds between the saves of a game that changes all the time.
const INTERVAL: u64 = 500;

/// When two running copies continue the same game, the one that saves second gets a new id, and
/// both games are kept.
pub struct Slot {
    host: Host,
    /// A test play from the editor is not.
    is_kept: bool,
    stored: Option<(Revision, Save)>,
    /// The stored game has the only record of its moves, so the first change is saved as a copy.
    is_protected: bool,
    ms_since_save: u64,
    /// Why the latest save or credit failed.
    failure: Option<StorageError>,
    notice: Cell<Option<Notice>>,
}

/// What the player should be told once.
#[derive(Debug, thiserror::Error)]
pub enum Notice {
    #[error(
        "this game has gone on elsewhere too, so this is now a copy; both are among your games"
    )]
    Forked,
    #[error(
        "the moves of game {id} cannot be played again ({cause}), so a copy goes on without \
         them; game {id} keeps its record"
    )]
    LostHistory { id: i64, cause: RecordError },
}

/// Whether a request has put another game, in another slot, in the place of the one it was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    SameGame,
    NewGame,
}

impl Slot {
    pub fn new(host: &Host) -> Self {
        let (stored, is_protected, ms_since_save, failure, notice) = Default::default();
        let host = host.clone();
        Self { host, is_kept: true, stored, is_protected, ms_since_save, failure, notice }
    }

    pub(crate) fn unsaved(host: &Host) -> Self {
        Self { is_kept: false, ..Self::new(host) }
    }

    pub fn resume(host: &Host, id: i64) -> Result<(LiveGame, Self), StorageError> {
        let (save, revision) = host.storage.read(id)?;
        let unreadable = |cause| StorageError::Unreadable { id, cause: Arc::new(cause) };
        let Resumed { game, lost_history } = save.resume().map_err(unreadable)?;
        let slot = match lost_history {
            None => Self { stored: Some((revision, save)), ..Self::new(host) },
            Some(cause) => Self {
                stored: Some((revision, game.save())),
                is_protected: true,
                notice: Some(Notice::LostHistory { id, cause }).into(),
                ..Self::new(host)
            },
        };
        Ok((game, slot))
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    /// The game's number, once it has been saved.
    pub fn id(&self) -> Option<i64> {
        self.stored.as_ref().map(|(revision, _)| revision.id)
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.host.storage.failure().or_else(|| self.failure.clone()).map(Trouble::NotSaving)
    }

    /// Gives each notice once.
    pub fn take_notice(&self) -> Option<Notice> {
        self.notice.take()
    }

    /// A place for the game that follows this one.
    pub(crate) fn next(&self) -> Self {
        Self { is_kept: self.is_kept, ..Self::new(&self.host) }
    }

    /// Writes `save` unless it is stored already. A failure shows in [`Slot::trouble`].
    pub(crate) fn save(&mut self, save: Save, summary: &Summary) {
        self.ms_since_save = 0;
        let (known, stored) = self.stored.as_ref().map(|(known, save)| (*known, save)).unzip();
        if !self.is_kept || stored == Some(&save) {
            return;
        }
        let known = known.filter(|_| !self.is_protected);
        let written = self.host.storage.write(known, &save, summary);
        self.failure = written.as_ref().err().cloned();
        if let Ok(revision) = written {
            if known.is_some_and(|known| known.id != revision.id) {
                self.notice.set(Some(Notice::Forked));
            }
            (self.stored, self.is_protected) = (Some((revision, save)), false);
        }
    }

    /// Follows the game if it is the one that has moved.
    pub(crate) fn follow(&mut self, moved: Moved) {
        if let Some((known, _)) = self.stored.as_mut().filter(|(known, _)| known.id == moved.from) {
            known.id = moved.to;
            if moved.is_copy {
                self.notice.set(Some(Notice::Forked));
            }
        }
    }

    /// Lets `ms` pass in a game that changes all the time, and tells whether to save it now.
    pub(crate) fn is_due_after(&mut self, ms: u64) -> bool {
        self.ms_since_save += ms;
        self.ms_since_save >= INTERVAL
    }

    pub(crate) fn credit_win(&mut self, Victory { player, world, score, .. }: &Victory) {
        self.note(self.host.storage.credit_win(player, world, *score));
    }

    pub(crate) fn credit_run(&mut self, player: &PlayerName, gardens: u32) {
        self.note(self.host.storage.credit_run(player, gardens));
    }

    /// For the present player.
    pub(crate) fn credit_puzzle(&mut self, number: usize, rounds: u32) {
        let storage = &self.host.storage;
        self.note(
            storage.player().and_then(|player| storage.credit_puzzle(&player, number, rounds)),
        );
    }

    fn note(&mut self, credited: Result<(), StorageError>) {
        self.failure = credited.err().or(self.failure.take());
    }
}
