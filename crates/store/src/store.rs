//! The handle that front ends share.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use ground::text::printable;
use live::{LiveGame, Save};

use crate::database::{Database, Revision};
use crate::{Error, Listing, Slot};

const FILE_NAME: &str = "hedgerow.sqlite";

#[derive(Clone)]
pub struct Store(Arc<Mutex<State>>);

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
        let opened = std::fs::create_dir_all(folder)
            .map_err(Error::from)
            .and_then(|()| Database::open(&path));
        let trouble = opened.as_ref().err().map(|error| explain(&path, error));
        Self::of(State { path, database: opened.ok(), trouble })
    }

    fn of(state: State) -> Self {
        Self(Arc::new(Mutex::new(state)))
    }

    /// Why games are not being saved, when they are not.
    pub fn trouble(&self) -> Option<String> {
        self.state().trouble.clone()
    }

    /// The games that have begun, the latest first.
    pub fn list(&self) -> Result<Vec<Listing>, Error> {
        self.with(Database::list)
    }

    /// A place for a new game.
    pub fn new_slot(&self) -> Slot {
        Slot::new(self.clone(), None)
    }

    pub fn resume(&self, id: i64) -> Result<(LiveGame, Slot), Error> {
        let (save, revision) = self.with(|database| database.read(id))?;
        let game = save.resume().map_err(|reason| Error::Unreadable { id, reason })?;
        Ok((game, Slot::new(self.clone(), Some((revision, save)))))
    }

    /// A saved game's record, as a file.
    pub fn export(&self, id: i64) -> Result<String, Error> {
        Ok(self.with(|database| database.read(id))?.0.record)
    }

    pub fn delete(&self, id: i64) -> Result<(), Error> {
        self.with(|database| database.delete(id))
    }

    pub(crate) fn write(&self, known: Option<Revision>, save: &Save) -> Option<Revision> {
        self.attempt(|database| database.write(known, save))
    }

    /// `None` when it failed, which [`Store::trouble`] explains until a write succeeds.
    pub(crate) fn attempt<T>(
        &self,
        write: impl FnOnce(&Database) -> Result<T, Error>,
    ) -> Option<T> {
        let mut state = self.state();
        let written = write(state.database.as_ref()?);
        state.trouble = written.as_ref().err().map(|error| explain(&state.path, error));
        written.ok()
    }

    pub(crate) fn with<T>(
        &self,
        query: impl FnOnce(&Database) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let state = self.state();
        let closed = || Error::Closed(state.trouble.clone().unwrap_or_default());
        query(state.database.as_ref().ok_or_else(closed)?)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn explain(path: &Path, error: &Error) -> String {
    printable(&format!(
        "Games are not being saved. {} cannot be used ({error}) and is left as it is; mend or move it, \
         or set HEDGEROW_HOME to another folder.",
        path.display()
    ))
}
