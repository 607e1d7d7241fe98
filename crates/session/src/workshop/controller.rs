//! The run that is shown, and what is waiting to be handed to the page.

use chase::{BuiltInBoard, Chase};
use live::{LiveChase, Run, Strategy};

use super::{Code, WorkshopView};
use crate::chase::ChaseView;
use crate::playback::{Playback, PlaybackRequest, Timeline};

/// Milliseconds a round. A run is watched again after every edit.
const PACE: u64 = LiveChase::PACE / 2;

pub(crate) struct WorkshopController {
    game: LiveChase,
    playback: Playback,
    is_board_new: bool,
    opened_code: Option<Code>,
}

impl WorkshopController {
    pub(crate) fn new() -> Self {
        let first = BuiltInBoard::ALL[0];
        let game =
            LiveChase::new(first.title, first.board(), Strategy::Vacant, Chase::DEFAULT_ROUNDS);
        let mut playback = Playback::new(PACE);
        playback.stop_if(true);
        Self { game, playback, is_board_new: true, opened_code: None }
    }

    pub(crate) fn game(&self) -> &LiveChase {
        &self.game
    }

    /// Of a chase that has not begun.
    pub(crate) fn show_board(&mut self, game: LiveChase) {
        self.show_run(game, 0, false);
        self.is_board_new = true;
    }

    pub(crate) fn show_run(&mut self, game: LiveChase, at: u64, is_playing: bool) {
        self.game = game;
        self.handle(PlaybackRequest::Restore { at, is_playing });
    }

    pub(crate) fn offer(&mut self, code: Code) {
        self.opened_code = Some(code);
    }

    pub(crate) fn handle(&mut self, request: PlaybackRequest) {
        let round = self.playback.handle(request, self.round(), self.round() == self.last_round());
        self.seek(round);
    }

    pub(crate) fn next_tick(&self) -> Option<u64> {
        self.playback.next_tick()
    }

    /// Lets `ms` pass, and tells whether another round is shown.
    pub(crate) fn tick(&mut self, ms: u64) -> bool {
        let rounds = self.playback.tick(ms);
        self.seek(self.round() + rounds);
        rounds > 0
    }

    pub(crate) fn timeline(&self) -> Timeline {
        self.playback.timeline(self.round(), self.last_round())
    }

    /// It hands over a new board and opened code once.
    pub(crate) fn take_view(&mut self) -> WorkshopView {
        let new_board = std::mem::take(&mut self.is_board_new)
            .then(|| Run::on(self.game.title(), self.game.board()).to_text());
        let (chase, opened_code) = (ChaseView::of(&self.game, None), self.opened_code.take());
        WorkshopView { chase, new_board, opened_code }
    }

    fn round(&self) -> u64 {
        self.game.chase().round().into()
    }

    fn last_round(&self) -> u64 {
        self.game.known_rounds().into()
    }

    fn seek(&mut self, round: u64) {
        self.game.seek(round.min(self.last_round()) as u32);
        self.playback.stop_if(self.round() == self.last_round());
    }
}
