//! Why the store cannot be used.

use std::path::PathBuf;

use common::text::printable;
use session::StorageError;

/// The outer error is the file's. The inner one is about one game or one user, and spoils no other.
pub(crate) type Answer<T> = rusqlite::Result<Result<T, StorageError>>;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unusable {
    #[error(
        "{} cannot be used ({fault}) and is left as it is; mend or move it, or set HEDGEROW_HOME \
         to another folder",
        printable(&path.to_string_lossy())
    )]
    File { path: PathBuf, fault: Fault },
    /// A store is opened only once.
    #[error("{0}, and then start Hedgerow again")]
    UntilRestart(Box<Self>),
    #[error("there is no data folder; set HEDGEROW_HOME")]
    NoFolder,
    /// What a guest is told, since the owner's paths are none of their business.
    #[error("the server cannot use its store")]
    Withheld,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{}", printable(&.0.to_string()))]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("it is damaged")]
    Damaged,
    #[error("it belongs to another program")]
    Foreign,
    #[error("it is from a newer Hedgerow (store version {0})")]
    Newer(u32),
    #[error("it or its folder is read-only")]
    ReadOnly,
}
