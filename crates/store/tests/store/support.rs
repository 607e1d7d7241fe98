//! Games to store, and ways to reach behind the store's back.

use std::path::{Path, PathBuf};

use live::{Dice, LiveGame, LiveRace, PlayerName, Save};
use race::Position;
use session::{Revision, Storage, StorageError};
use store::{Store, Token, UserId};
use tempfile::TempDir;

/// A race in which `choices` choices have been made.
pub(crate) fn race(choices: usize) -> LiveRace {
    let mut game = LiveRace::new(Position::opening("2".parse().unwrap()), Dice::new(1, vec![]));
    for _ in 0..choices {
        while game.proceed().is_some() {}
        game.choose(game.race().steps().next()).unwrap();
    }
    game
}

pub(crate) fn write(
    store: &Store,
    known: Option<Revision>,
    choices: usize,
) -> Result<Revision, StorageError> {
    let game = race(choices);
    store.write(known, &game.save(), &game.summary())
}

pub(crate) fn stored(store: &Store, id: i64) -> Save {
    store.read(id).unwrap().0
}

pub(crate) fn resumed(store: &Store, id: i64) -> LiveGame {
    let resumed = stored(store, id).resume().unwrap();
    assert!(resumed.lost_history.is_none());
    resumed.game
}

pub(crate) fn ids(store: &Store) -> Vec<i64> {
    store.list().unwrap().iter().map(|game| game.id).collect()
}

pub(crate) fn empty() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::in_folder(folder.path());
    (folder, store)
}

/// Nothing has it open.
pub(crate) fn with_one_race() -> TempDir {
    let (folder, store) = empty();
    write(&store, None, 1).unwrap();
    folder
}

pub(crate) fn guest_of(owner: &Store) -> Store {
    owner.for_user(UserId::Guest(Token::fresh()))
}

pub(crate) fn name(text: &str) -> PlayerName {
    text.parse().unwrap()
}

pub(crate) fn file(folder: &TempDir) -> PathBuf {
    folder.path().join("hedgerow.sqlite")
}

pub(crate) fn sql(path: &Path, statement: &str) {
    rusqlite::Connection::open(path).unwrap().execute_batch(statement).unwrap();
}
