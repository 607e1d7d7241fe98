//! Why the store could not do something.

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("it is damaged")]
    Damaged,
    #[error("it belongs to another program")]
    Foreign,
    #[error("it is from a newer Hedgerow (store version {0})")]
    Newer(u32),
    /// The store as a whole is out of use, for the reason given.
    #[error("{0}")]
    Closed(String),
    #[error("the server has no room for another player")]
    TooManyPlayers,
    #[error("there is no saved game {0}")]
    NoSuchGame(i64),
    #[error("saved game {id} cannot be opened: {reason}")]
    Unreadable { id: i64, reason: String },
}
