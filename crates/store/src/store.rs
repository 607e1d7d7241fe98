//! The handle that front ends share.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use common::text::printable;
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use live::LiveGame;

use crate::database::Database;
use crate::{Error, Keeper, Listing, Slot};

const FILE_NAME: &str = "hedgerow.sqlite";

/// The owner's explanation names a path, which is none of a guest's business.
const TROUBLE_FOR_GUESTS: &str = "Games are not being saved, as the server cannot use its store.";

/// It reaches the games of one [`Keeper`].
#[derive(Clone)]
pub struct Store {
    state: Arc<Mutex<State>>,
    keeper: Keeper,
}

struct State {
    path: PathBuf,
    database: Option<Database>,
    trouble: Option<String>,
}

impl Store {
    /// The user's store: in `HEDGEROW_HOME`, or else in the platform's data folder.
    pub fn open() -> Self {
        let chosen =
            env::var_os("HEDGEROW_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        match chosen.or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("hedgerow"))) {
            Some(folder) => Self::in_folder(&folder),
            None => {
                let trouble =
                    "Games are not being saved, as there is no data folder. Set HEDGEROW_HOME.";
                Self::of(State {
                    path: PathBuf::new(),
                    database: None,
                    trouble: Some(trouble.to_owned()),
                })
            }
        }
    }

    pub fn in_folder(folder: &Path) -> Self {
        let path = folder.join(FILE_NAME);
        tracing::info!(?path, "opening the store");
        let opened =
            create_private_folder(folder).map_err(Error::from).and_then(|()| Database::open(&path));
        let trouble = opened.as_ref().err().map(|error| explain(&path, error));
        Self::of(State { path, database: opened.ok(), trouble })
    }

    fn of(state: State) -> Self {
        Self { state: Arc::new(Mutex::new(state)), keeper: Keeper::Owner }
    }

    /// The same file, as `keeper` may see it.
    #[must_use]
    pub fn kept_by(&self, keeper: Keeper) -> Self {
        Self { keeper, ..self.clone() }
    }

    pub fn keeper(&self) -> Keeper {
        self.keeper
    }

    /// Why games are not being saved, when they are not.
    pub fn trouble(&self) -> Option<String> {
        self.told(&self.state())
    }

    /// The games that have begun, the latest first.
    pub fn list(&self) -> Result<Vec<Listing>, Error> {
        self.with(|database| database.list(self.keeper))
    }

    /// A place for a new game.
    pub fn new_slot(&self) -> Slot {
        Slot::new(self.clone(), None)
    }

    pub fn resume(&self, id: i64) -> Result<(LiveGame, Slot), Error> {
        let (save, revision) = self.with(|database| database.read(self.keeper, id))?;
        let game = save.resume().map_err(|reason| Error::Unreadable { id, reason })?;
        let mut slot = Slot::new(self.clone(), Some((revision, save)));
        slot.is_solved = matches!(&game, LiveGame::Chase(chase) if chase.is_solved());
        Ok((game, slot))
    }

    /// A saved game's record, as a file.
    pub fn export(&self, id: i64) -> Result<String, Error> {
        Ok(self.with(|database| database.read(self.keeper, id))?.0.record)
    }

    pub fn delete(&self, id: i64) -> Result<(), Error> {
        self.with(|database| database.delete(self.keeper, id))
    }

    /// `None` when it failed, which [`Store::trouble`] explains until a write succeeds.
    pub(crate) fn attempt<T>(
        &self,
        write: impl FnOnce(&Database) -> Result<T, Error>,
    ) -> Option<T> {
        let mut state = self.state();
        let database = state.database.as_ref()?;
        let written = write(database);
        // Were every save to wait for a file that stays locked, all games would crawl.
        database.set_patient(written.is_ok());
        state.trouble = written.as_ref().err().map(|error| explain(&state.path, error));
        written.ok()
    }

    pub(crate) fn with<T>(
        &self,
        query: impl FnOnce(&Database) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let state = self.state();
        let closed = || Error::Closed(self.told(&state).unwrap_or_default());
        query(state.database.as_ref().ok_or_else(closed)?)
    }

    fn told(&self, state: &State) -> Option<String> {
        let trouble = state.trouble.as_deref()?;
        Some(if self.keeper == Keeper::Owner { trouble } else { TROUBLE_FOR_GUESTS }.to_owned())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The store holds the owner's token, which the computer's other users must not read.
fn create_private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn explain(path: &Path, error: &Error) -> String {
    printable(&format!(
        "Games are not being saved. {} cannot be used ({error}) and is left as it is; mend or move it, \
         or set HEDGEROW_HOME to another folder.",
        path.display()
    ))
}
