//! A draft of either game.

use garden::{Compression, World};
use ground::{Accepted, Rejected, Remark};
use serde::{Deserialize, Serialize};
use squirrels::Board;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum DraftKind {
    World,
    Board,
}

pub(super) enum Draft {
    World(garden::Draft),
    Board(squirrels::Draft),
}

/// A draft without errors.
pub(crate) enum Playable {
    World(World),
    Board(Board),
}

impl DraftKind {
    pub(super) fn extension(self) -> &'static str {
        match self {
            Self::World => "properties",
            Self::Board => "txt",
        }
    }
}

impl Draft {
    pub(super) fn read(kind: DraftKind, bytes: &[u8]) -> Result<Accepted<Self>, Rejected> {
        Ok(match kind {
            DraftKind::World => garden::Draft::read(bytes)?.map(Self::World),
            DraftKind::Board => squirrels::Draft::read(bytes)?.map(Self::Board),
        })
    }

    pub(super) fn kind(&self) -> DraftKind {
        match self {
            Self::World(_) => DraftKind::World,
            Self::Board(_) => DraftKind::Board,
        }
    }

    pub(super) fn check(&self) -> Vec<Remark> {
        match self {
            Self::World(world) => world.check(),
            Self::Board(board) => board.check(),
        }
    }

    /// A board file has no compressed form.
    pub(super) fn to_file(&self, compression: Compression) -> String {
        match self {
            Self::World(world) => world.to_file(compression),
            Self::Board(board) => board.to_file(),
        }
    }

    /// By way of its file, so that what is tried out is what will be downloaded.
    pub(super) fn playable(&self) -> Result<Playable, Rejected> {
        let file = self.to_file(Compression::Plain);
        Ok(match self {
            Self::World(_) => Playable::World(World::read(file.as_bytes())?.value),
            Self::Board(_) => Playable::Board(Board::read(file.as_bytes())?.value),
        })
    }
}

impl Playable {
    pub(crate) fn kind(&self) -> DraftKind {
        match self {
            Self::World(_) => DraftKind::World,
            Self::Board(_) => DraftKind::Board,
        }
    }
}
