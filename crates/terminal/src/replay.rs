//! The screen for a record of any game.

use live::{LiveGame, Replay};
use ratatui::buffer::Buffer;
use session::ReplayController;

use crate::playback::{self, Command};
use crate::screen::{Flow, Input, Screen};
use crate::widgets::{Controls, title_bar};
use crate::{chase, garden, race};

pub struct ReplayScreen {
    controller: ReplayController,
    controls: Controls<Command>,
}

impl ReplayScreen {
    pub fn new(replay: Replay) -> Self {
        Self { controller: ReplayController::new(replay), controls: Controls::default() }
    }
}

impl Screen for ReplayScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let replay = self.controller.replay();
        let detail = format!("Replay {}/{}", replay.moment(), replay.last_moment());
        let page = title_bar(replay.shown().kind().title(), &detail, buffer);
        self.controls.begin(&playback::keys(self.controller.playback()), buffer);
        match replay.shown() {
            LiveGame::Race(game) => race::draw_replay(game, page, buffer),
            LiveGame::Chase(game) => _ = chase::draw(game, 0, "", page, buffer),
            LiveGame::Garden(play) => {
                let news = replay.garden_news().unwrap_or_default();
                garden::draw(play.game(), &[], &news, false, page, buffer);
            }
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        match self.controls.command(input, playback::command_of) {
            Some(Command::Send(request)) => self.controller.handle(request),
            Some(Command::Leave) => return Flow::Close,
            None => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, ms: u64) {
        self.controller.tick(ms);
    }

    fn next_tick(&self) -> Option<u64> {
        self.controller.next_tick()
    }
}
