//! Why a page's request cannot be met.

use common::Rejected;
use common::text::quoted;
use garden_players::UnknownBot;
use live::{DayError, NameError, RunError, UnknownStrategy};

use crate::backup::BackupError;
use crate::chase::TooManyPieces;
use crate::controller::UnknownOffer;
use crate::quota::OverQuota;
use crate::race::SetupError;
use crate::storage::StorageError;

#[derive(Debug, thiserror::Error)]
pub enum RequestError {
    #[error("there is no board {}", quoted(.0))]
    NoSuchBoard(String),
    #[error("there is no world {}", quoted(.0))]
    NoSuchWorld(String),
    #[error("there is no puzzle {0}")]
    NoSuchPuzzle(usize),
    #[error("no game is open")]
    NoGameOpen,
    #[error("no race is open")]
    NoRaceOpen,
    #[error(
        "the computer's part has yet to be fetched, and the site is out of reach; \
         go online, and reload the page"
    )]
    NoNetwork,
    #[error("{}", .0.diagnostics[0].message)]
    Record(Rejected),
    #[error(transparent)]
    Backup(#[from] BackupError),
    #[error(transparent)]
    Bot(#[from] UnknownBot),
    #[error(transparent)]
    Day(#[from] DayError),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error(transparent)]
    Offer(#[from] UnknownOffer),
    #[error(transparent)]
    Pieces(#[from] TooManyPieces),
    #[error(transparent)]
    Quota(#[from] OverQuota),
    #[error(transparent)]
    Run(#[from] RunError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error(transparent)]
    Strategy(#[from] UnknownStrategy),
}
