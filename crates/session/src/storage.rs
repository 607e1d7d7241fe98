//! Where one user's games and results are kept.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt;
use std::sync::Arc;

use live::{Kind, PlayerName, Save, Score, Summary};

/// A game that nobody has begun is kept this long, and only so that a reload finds it.
pub const DAYS_UNBEGUN: u32 = 7;

pub trait Storage: Send + Sync {
    /// The games that have begun, the last one written first. A damaged one is listed as such.
    fn list(&self) -> Result<Vec<Listing>, StorageError>;

    fn read(&self, id: i64) -> Result<(Save, Revision), StorageError>;

    /// A game's record, even if the rest of it is damaged.
    fn record(&self, id: i64) -> Result<String, StorageError>;

    /// Updates the game if `known` is still its latest revision, and otherwise adds a new one.
    fn write(
        &self,
        known: Option<Revision>,
        save: &Save,
        summary: &Summary,
    ) -> Result<Revision, StorageError>;

    /// Gives a game that has come from a backup the date that it had there, and that date's place
    /// in the list.
    fn backdate(&self, id: i64, saved_at: u32) -> Result<(), StorageError>;

    fn delete(&self, id: i64) -> Result<(), StorageError>;

    /// The one who was chosen last comes first.
    fn players(&self) -> Result<Vec<PlayerName>, StorageError>;

    /// The one whose stars and puzzles count now.
    fn player(&self) -> Result<PlayerName, StorageError> {
        Ok(self.players()?.into_iter().next().unwrap_or_default())
    }

    fn choose_player(&self, player: &PlayerName) -> Result<(), StorageError>;

    /// By the world's name, or the date of a day's garden.
    fn best_scores(&self, player: &PlayerName) -> Result<BTreeMap<String, Score>, StorageError>;

    /// By the puzzle's number.
    fn fewest_rounds(&self, player: &PlayerName) -> Result<BTreeMap<usize, usize>, StorageError>;

    /// The most gardens won in one endless run.
    fn longest_run(&self, player: &PlayerName) -> Result<u32, StorageError>;

    /// Keeps whatever is better than before, so it does no harm to credit twice.
    fn credit_win(
        &self,
        player: &PlayerName,
        world: &str,
        score: Score,
    ) -> Result<(), StorageError>;

    fn credit_puzzle(
        &self,
        player: &PlayerName,
        number: usize,
        rounds: u32,
    ) -> Result<(), StorageError>;

    fn credit_run(&self, player: &PlayerName, gardens: u32) -> Result<(), StorageError>;

    /// Why nothing can be written, from a failure until the next write succeeds.
    fn failure(&self) -> Option<StorageError>;
}

/// A saved game, and how often it has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    pub id: i64,
    pub number: i64,
}

/// From a storage that finds only after a write that another copy has used the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moved {
    pub from: i64,
    pub to: i64,
    /// Whether the other copy went on with the same game, rather than begin one of its own.
    pub is_copy: bool,
}

/// A line of the list of saved games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub id: i64,
    /// `None` when the game is too damaged to tell.
    pub kind: Option<Kind>,
    pub is_over: bool,
    pub description: Description,
    /// In seconds since 1970.
    pub saved_at: u32,
    /// The same where the user is: `2026-03-01 17:05`.
    pub local_time: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Description {
    Summary(Summary),
    /// As an earlier release stored it.
    Sentence(String),
    Damaged,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StorageError {
    #[error("there is no saved game {0}")]
    NoSuchGame(i64),
    #[error("saved game {id} cannot be opened: {cause}")]
    Unreadable { id: i64, cause: Arc<dyn Error + Send + Sync> },
    #[error("your games fill a guest's share of the server; delete some under Your games")]
    ShareUsed,
    #[error("the server is full of guests' games")]
    Full,
    #[error("the server has no room for another player")]
    TooManyPlayers,
    /// The storage itself has failed, for a reason that its host knows.
    #[error(transparent)]
    Failed(Arc<dyn Error + Send + Sync>),
}

/// A lasting problem with the storage. Play goes on, and the user is told.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Trouble {
    #[error("Games are not being saved: {0}.")]
    NotSaving(StorageError),
    #[error("The saved games cannot be listed: {0}.")]
    NoList(StorageError),
    #[error("Stars and solved puzzles cannot be read: {0}.")]
    NoProfile(StorageError),
}

impl Listing {
    pub fn can_go_on(&self) -> bool {
        self.kind.is_some() && !self.is_over
    }
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&common::text::printable(&match self {
            Self::Summary(summary) => summary.to_string(),
            Self::Sentence(sentence) => sentence.clone(),
            Self::Damaged => "This saved game is damaged".to_owned(),
        }))
    }
}
