//! Opens a file or a link from the page as whatever it turns out to be.

use std::path::Path;

use chase::Board;
use common::text::decode_tidily;
use common::{Accepted, Diagnostic, Rejected, Severity};
use garden::World;
use live::{Backup, Budget, FileKind, LiveChase, LiveGame, LiveGarden, Replay};

use super::Session;
use super::opening::new_chase;
use crate::activity::Activity;
use crate::backup;
use crate::editor::{self, DraftKind, Playable};
use crate::error::RequestError;
use crate::finding::Findings;
use crate::link::{LinkKind, Linked, Links};
use crate::message::{Content, Reply, Upload};
use crate::quota::OverQuota;
use crate::workshop::Code;

/// The reader's findings, and whether what it read could then be opened.
pub(super) type Read = Result<Accepted<Result<(), RequestError>>, Rejected>;

impl Session {
    pub fn open_file(&mut self, Upload { name, content }: &Upload, bytes: &[u8]) -> Vec<Reply> {
        let read = match content {
            Content::Board | Content::World | Content::Record | Content::Backup | Content::Any
                if Code::is_meant_by(name) =>
            {
                self.read_code(name, bytes)
            }
            Content::Board => self.read(name, bytes, Some(FileKind::Board)),
            Content::World => self.read(name, bytes, Some(FileKind::World)),
            Content::Record => self.read(name, bytes, Some(FileKind::Record)),
            Content::Backup => self.read(name, bytes, Some(FileKind::Backup)),
            Content::Code => self.read_code(name, bytes),
            Content::Any => self.read(name, bytes, None),
            Content::Link => self.read_link(&String::from_utf8_lossy(bytes)),
            Content::Trial => editor::playable(bytes).map(|read| {
                read.map(|draft| {
                    let trial = Some(draft.kind());
                    self.start_map(name, draft, trial)
                })
            }),
            Content::Editor(request) => return editor::run(request, name, bytes, self.host.seed()),
            &Content::Run { at, is_playing } => return self.show_run(bytes, at, is_playing),
            Content::CodeToShare => {
                return vec![Reply::Links(Links::of_code(&String::from_utf8_lossy(bytes)))];
            }
        };
        let (is_accepted, diagnostics) = match read {
            Ok(Accepted { value: Ok(()), diagnostics }) => (true, diagnostics),
            Ok(Accepted { value: Err(reason), .. }) => {
                (false, Rejected::because(reason).diagnostics)
            }
            Err(Rejected { diagnostics }) => (false, diagnostics),
        };
        // A page that was opened at a refused link has nothing to show yet.
        let is_shown = is_accepted || matches!(content, Content::Link);
        let mut replies = if is_shown { self.show() } else { Vec::new() };
        if !diagnostics.is_empty() {
            replies.push(Reply::Findings(Findings::new(name, is_accepted, diagnostics)));
        }
        replies
    }

    fn read(&mut self, name: &str, bytes: &[u8], expected: Option<FileKind>) -> Read {
        let title = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        match FileKind::of(bytes).or(expected) {
            Some(FileKind::Board) => Ok(Board::read(bytes)?
                .map(|board| self.start_map(&title, Playable::Board(board), None))),
            Some(FileKind::World) => self.read_world(&title, bytes),
            Some(FileKind::Record) => self.read_record(bytes, self.quota.budget()),
            Some(FileKind::Backup) => self.read_backup(bytes),
            None => {
                decode_tidily(bytes)?;
                Err(Rejected::because(
                    "this is none of Hedgerow's files: a garden's world has a line such as \
                     level1 = PGGHx, a chase's board has rows such as -S--T-, and a record is JSON",
                ))
            }
        }
    }

    fn read_link(&mut self, link: &str) -> Read {
        let Linked { kind, title, text } = Linked::read(link, self.quota.most_file_bytes())?;
        let read = match kind {
            LinkKind::Board => Ok(Board::read(text.as_bytes())?.map(|board| {
                let mut puzzles = (1..).map_while(LiveChase::puzzle);
                match puzzles.find(|puzzle| *puzzle.board() == board) {
                    Some(puzzle) => self.start(LiveGame::Chase(puzzle), None),
                    None => self.start(new_chase(&title, board, self.bots.squirrel.as_ref()), None),
                }
            })),
            LinkKind::World => self.read_world(&title, text.as_bytes()),
            LinkKind::Day => {
                let day = text.parse().map_err(Rejected::because)?;
                Ok(Accepted { value: self.start_day(day), diagnostics: Vec::new() })
            }
            LinkKind::Squirrel => self.read_code("the link", text.as_bytes()),
            LinkKind::Game => self.read_record(text.as_bytes(), Budget::STRANGER),
        }?;
        self.is_linked |= read.value.is_ok() && matches!(kind, LinkKind::Game);
        // Notes are about the way a file was written, and nobody has seen this one.
        let mut diagnostics = read.diagnostics;
        diagnostics.retain(|found| found.severity != Severity::Note);
        Ok(Accepted { value: read.value, diagnostics })
    }

    fn read_world(&mut self, title: &str, bytes: &[u8]) -> Read {
        Ok(World::read(bytes)?.map(|world| self.start_map(title, Playable::World(world), None)))
    }

    fn read_record(&mut self, bytes: &[u8], budget: Budget) -> Read {
        Ok(Replay::read_within(bytes, budget)?.map(|replay| self.watch(replay, None, None)))
    }

    /// Its findings tell what it has brought.
    fn read_backup(&mut self, bytes: &[u8]) -> Read {
        if !self.quota.allows_restoring() {
            return Err(Rejected::because(OverQuota::Restoring));
        }
        let backup = Backup::read(bytes)?;
        // The open game may be one that the backup brings up to date.
        if !matches!(self.activity, Activity::Home) {
            self.close();
        }
        let restored = backup::restore(&backup, &*self.host.storage).map_err(Rejected::because)?;
        let finding = |severity, message| Diagnostic { severity, message, place: None, id: None };
        let mut diagnostics = vec![finding(Severity::Note, restored.to_string())];
        let damaged = restored.left_out.iter();
        diagnostics.extend(damaged.map(|game| finding(Severity::Warning, game.to_string())));
        Ok(Accepted { value: Ok(()), diagnostics })
    }

    fn start_map(
        &mut self,
        title: &str,
        map: Playable,
        trial: Option<DraftKind>,
    ) -> Result<(), RequestError> {
        match map {
            Playable::Board(board) => self.open_board(title, board, trial),
            Playable::World(world) => {
                self.start(LiveGame::Garden(LiveGarden::new(title, world, self.host.seed())), trial)
            }
        }
    }
}
