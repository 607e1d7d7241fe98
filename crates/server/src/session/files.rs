//! Opens a file from the page as whatever it turns out to be.

use std::path::Path;

use chase::Board;
use common::text::{decode_tidily, label};
use common::{Accepted, Rejected};
use garden::World;
use live::{FileKind, Replay};

use super::Session;
use crate::editor::{self, Playable};
use crate::message::{Content, Reply, Upload};
use crate::table::Table;

type Opened = Result<Accepted<Table>, Rejected>;

impl Session {
    pub(crate) fn open_file(&mut self, upload: &Upload, bytes: &[u8]) -> Vec<Reply> {
        let (name, mut trial) = (&upload.name, None);
        let opened = match &upload.content {
            Content::Board => self.read(name, bytes, Some(FileKind::Board)),
            Content::World => self.read(name, bytes, Some(FileKind::World)),
            Content::Record => self.read(name, bytes, Some(FileKind::Record)),
            Content::Any => self.read(name, bytes, None),
            Content::Trial => table_of(editor::playable(bytes), |playable| {
                trial = Some(playable.kind());
                match playable {
                    Playable::World(world) => Table::new_garden(name, world),
                    Playable::Board(board) => Table::new_chase(name, board, self.squirrel.as_ref()),
                }
            }),
            Content::Editor(errand) => return editor::run(errand, name, bytes),
        };
        let opened = opened.and_then(|opened| {
            self.ration.cover(opened.value.bulk()).map(|()| opened).map_err(Rejected::because)
        });
        let mut replies = Vec::new();
        let (accepted, diagnostics) = match opened {
            Ok(Accepted { value: table, diagnostics }) => {
                self.open(table);
                self.trial = trial;
                replies.push(self.show());
                (true, diagnostics)
            }
            Err(Rejected { diagnostics }) => (false, diagnostics),
        };
        if !diagnostics.is_empty() {
            replies.push(Reply::findings(label(name, 60), accepted, diagnostics));
        }
        replies
    }

    fn read(&self, name: &str, bytes: &[u8], expected: Option<FileKind>) -> Opened {
        let title = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        match FileKind::of(bytes).or(expected) {
            Some(FileKind::Board) => table_of(Board::read(bytes), |board| {
                Table::new_chase(&title, board, self.squirrel.as_ref())
            }),
            Some(FileKind::World) => {
                table_of(World::read(bytes), |world| Table::new_garden(&title, world))
            }
            Some(FileKind::Record) => {
                table_of(Replay::read_within(bytes, self.ration.bounds()), Table::replaying)
            }
            None => decode_tidily(bytes).and(Err(Rejected::because(
                "this is none of Hedgerow's files: a garden's world has a line such as \
                 level1 = PGGHx, a chase's board has rows such as -S--T-, and a record is JSON",
            ))),
        }
    }
}

fn table_of<T>(
    read: Result<Accepted<T>, Rejected>,
    lay: impl FnOnce(T) -> Result<Table, String>,
) -> Opened {
    let Accepted { value, diagnostics } = read?;
    Ok(Accepted { value: lay(value).map_err(Rejected::because)?, diagnostics })
}
