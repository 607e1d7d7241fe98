//! Opens the workshop, and hands it boards, runs and code.

use chase::{Board, Chase};
use live::{Footprint, LiveChase, Run, Strategy};

use super::Session;
use super::files::Read;
use crate::activity::Activity;
use crate::chase::check_size;
use crate::error::RequestError;
use crate::message::Reply;
use crate::workshop::{Code, WorkshopController};

impl Session {
    /// One that is open stays as it is.
    pub(super) fn open_workshop(&mut self) -> &mut WorkshopController {
        if self.activity.workshop().is_none() {
            self.open(Activity::Workshop(Box::new(WorkshopController::new())), None);
        }
        self.activity.workshop().expect("it is open")
    }

    pub(super) fn read_code(&mut self, name: &str, bytes: &[u8]) -> Read {
        Ok(Code::read(name, bytes)?.map(|code| {
            self.open_workshop().offer(code);
            Ok(())
        }))
    }

    pub(super) fn show_in_workshop(
        &mut self,
        title: &str,
        board: Board,
    ) -> Result<(), RequestError> {
        let game = LiveChase::new(title, board, Strategy::Vacant, Chase::DEFAULT_ROUNDS);
        let game = self.with_room_for(game)?;
        self.open_workshop().show_board(game);
        Ok(())
    }

    pub(super) fn show_run(&mut self, run: &[u8], at: u64, is_playing: bool) -> Vec<Reply> {
        // It was on its way when the page moved on.
        if self.activity.workshop().is_none() {
            return Vec::new();
        }
        let read = Run::read(run, self.quota.budget()).map_err(RequestError::from);
        match read.and_then(|game| self.with_room_for(game)) {
            Ok(game) => {
                self.open_workshop().show_run(game, at, is_playing);
                self.show()
            }
            Err(reason) => self.refuse(reason),
        }
    }

    fn with_room_for(&mut self, game: LiveChase) -> Result<LiveChase, RequestError> {
        check_size(&game)?;
        self.quota.reserve(game.chase().footprint())?;
        Ok(game)
    }
}
