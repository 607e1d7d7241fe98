//! The handle that front ends share.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use rusqlite::Connection;
use session::StorageError;

use crate::error::{Fault, Unusable};
use crate::file::{self, BUSY_TIMEOUT, Opened};
use crate::user::UserId;

const FILE_NAME: &str = "hedgerow.sqlite";

/// It reaches the games of one [`UserId`].
#[derive(Clone)]
pub struct Store {
    state: Arc<Mutex<State>>,
    path: Arc<Path>,
    user: UserId,
}

enum State {
    /// With the failure of the latest write.
    Writable(Connection, Option<Arc<Unusable>>),
    ReadOnly(Connection),
    Closed(Arc<Unusable>),
}

impl Store {
    /// The user's store: in `HEDGEROW_HOME`, or else in the platform's data folder.
    pub fn open() -> Self {
        let chosen =
            env::var_os("HEDGEROW_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        match chosen.or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("hedgerow"))) {
            Some(folder) => Self::in_folder(&folder),
            None => Self::new(State::Closed(Unusable::NoFolder.into()), PathBuf::new()),
        }
    }

    pub fn in_folder(folder: &Path) -> Self {
        let path = folder.join(FILE_NAME);
        tracing::info!(?path, "opening the store");
        let state = match create_private_folder(folder).and_then(|()| file::open(&path)) {
            Ok(Opened::Writable(connection)) => State::Writable(connection, None),
            Ok(Opened::ReadOnly(connection)) => State::ReadOnly(connection),
            Err(fault) => State::Closed(until_restart(&path, fault)),
        };
        Self::new(state, path)
    }

    fn new(state: State, path: PathBuf) -> Self {
        Self { state: Arc::new(Mutex::new(state)), path: path.into(), user: UserId::Owner }
    }

    /// The same file, as `user` may see it.
    #[must_use]
    pub fn for_user(&self, user: UserId) -> Self {
        Self { user, ..self.clone() }
    }

    pub fn user(&self) -> UserId {
        self.user
    }

    pub(crate) fn query<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StorageError> {
        match &*self.state() {
            State::Writable(connection, _) | State::ReadOnly(connection) => {
                query(connection).map_err(|error| self.told(&self.unusable(error.into())))
            }
            State::Closed(reason) => Err(self.told(reason)),
        }
    }

    /// A failure is remembered until a change succeeds.
    pub(crate) fn change<T>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StorageError> {
        match &mut *self.state() {
            State::Writable(connection, failure) => {
                let changed = change(connection).map_err(|error| self.unusable(error.into()));
                // Were every save to wait for a file that stays locked, all games would crawl.
                _ = connection.busy_timeout(if changed.is_ok() {
                    BUSY_TIMEOUT
                } else {
                    Duration::ZERO
                });
                *failure = changed.as_ref().err().cloned();
                changed.map_err(|reason| self.told(&reason))
            }
            State::ReadOnly(_) => Err(self.told(&until_restart(&self.path, Fault::ReadOnly))),
            State::Closed(reason) => Err(self.told(reason)),
        }
    }

    pub(crate) fn write_failure(&self) -> Option<StorageError> {
        match &*self.state() {
            State::Writable(_, failure) => failure.as_ref().map(|reason| self.told(reason)),
            State::ReadOnly(_) => Some(self.told(&until_restart(&self.path, Fault::ReadOnly))),
            State::Closed(reason) => Some(self.told(reason)),
        }
    }

    fn unusable(&self, fault: Fault) -> Arc<Unusable> {
        Unusable::File { path: self.path.to_path_buf(), fault }.into()
    }

    fn told(&self, reason: &Arc<Unusable>) -> StorageError {
        let is_owner = self.user == UserId::Owner;
        StorageError::Failed(if is_owner { reason.clone() } else { Arc::new(Unusable::Withheld) })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn until_restart(path: &Path, fault: Fault) -> Arc<Unusable> {
    Unusable::UntilRestart(Unusable::File { path: path.to_owned(), fault }.into()).into()
}

/// The store holds the owner's token, which the computer's other users must not read.
fn create_private_folder(folder: &Path) -> Result<(), Fault> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    Ok(builder.recursive(true).create(folder)?)
}
