//! A draft of either game.

use chase::Board;
use common::{Accepted, Rejected, Remark, Severity};
use garden::{Compression, World};
use serde::{Deserialize, Serialize};

/// The limit for a file and for a draft: well above the largest that the editor can make.
const MOST_BYTES: usize = 1024 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum DraftKind {
    World,
    Board,
}

pub(super) enum Draft {
    World(garden::Draft),
    Board(chase::Draft),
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
        let bytes = limited(bytes)?;
        Ok(match kind {
            DraftKind::World => garden::Draft::read(bytes)?.map(Self::World),
            DraftKind::Board => chase::Draft::read(bytes)?.map(Self::Board),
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
        let read = match self {
            Self::World(_) => World::read(file.as_bytes()).map(|read| Playable::World(read.value)),
            Self::Board(_) => Board::read(file.as_bytes()).map(|read| Playable::Board(read.value)),
        };
        read.map_err(|Rejected { mut diagnostics }| {
            // Nobody has seen the lines of that file.
            diagnostics.iter_mut().for_each(|found| found.place = None);
            diagnostics.retain(|found| found.severity == Severity::Error);
            diagnostics.dedup();
            Rejected { diagnostics }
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

pub(super) fn limited(bytes: &[u8]) -> Result<&[u8], Rejected> {
    if bytes.len() > MOST_BYTES {
        return Err(Rejected::because("it is larger than the editor's limit of 1 MiB"));
    }
    Ok(bytes)
}
