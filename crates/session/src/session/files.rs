//! Opens a file from the page as whatever it turns out to be.

use std::path::Path;

use chase::Board;
use common::text::decode_tidily;
use common::{Accepted, Rejected};
use garden::World;
use live::{FileKind, LiveGame, LiveGarden, Replay};

use super::Session;
use super::opening::new_chase;
use crate::editor::{self, DraftKind, Playable};
use crate::error::RequestError;
use crate::finding::Findings;
use crate::message::{Content, Reply, Upload};

/// The reader's findings, and whether what it read could then be opened.
type Read = Result<Accepted<Result<(), RequestError>>, Rejected>;

impl Session {
    pub fn open_file(&mut self, Upload { name, content }: &Upload, bytes: &[u8]) -> Vec<Reply> {
        let read = match content {
            Content::Board => self.read(name, bytes, Some(FileKind::Board)),
            Content::World => self.read(name, bytes, Some(FileKind::World)),
            Content::Record => self.read(name, bytes, Some(FileKind::Record)),
            Content::Any => self.read(name, bytes, None),
            Content::Trial => editor::playable(bytes).map(|read| {
                read.map(|draft| {
                    let trial = Some(draft.kind());
                    self.start_map(name, draft, trial)
                })
            }),
            Content::Editor(request) => return editor::run(request, name, bytes),
        };
        let (mut replies, diagnostics) = match read {
            Ok(Accepted { value: Ok(()), diagnostics }) => (self.show(), diagnostics),
            Ok(Accepted { value: Err(reason), .. }) => {
                (Vec::new(), Rejected::because(reason).diagnostics)
            }
            Err(Rejected { diagnostics }) => (Vec::new(), diagnostics),
        };
        if !diagnostics.is_empty() {
            replies.push(Reply::Findings(Findings::new(name, !replies.is_empty(), diagnostics)));
        }
        replies
    }

    fn read(&mut self, name: &str, bytes: &[u8], expected: Option<FileKind>) -> Read {
        let title = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let map = match FileKind::of(bytes).or(expected) {
            Some(FileKind::Board) => Board::read(bytes)?.map(Playable::Board),
            Some(FileKind::World) => World::read(bytes)?.map(Playable::World),
            Some(FileKind::Record) => {
                let replay = Replay::read_within(bytes, self.quota.budget())?;
                return Ok(replay.map(|replay| self.watch(replay, None, None)));
            }
            None => {
                decode_tidily(bytes)?;
                return Err(Rejected::because(
                    "this is none of Hedgerow's files: a garden's world has a line such as \
                     level1 = PGGHx, a chase's board has rows such as -S--T-, and a record is JSON",
                ));
            }
        };
        Ok(map.map(|map| self.start_map(&title, map, None)))
    }

    fn start_map(
        &mut self,
        title: &str,
        map: Playable,
        trial: Option<DraftKind>,
    ) -> Result<(), RequestError> {
        let game = match map {
            Playable::Board(board) => new_chase(title, board, self.squirrel.as_ref()),
            Playable::World(world) => {
                LiveGame::Garden(LiveGarden::new(title, world, self.host.seed()))
            }
        };
        self.start(game, trial)
    }
}
