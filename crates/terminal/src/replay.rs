//! Steps through a record of any game.

use live::{LiveGame, Replay};
use ratatui::buffer::Buffer;

use crate::screen::{Flow, Input};
use crate::transport::{Command, Transport, command_of};
use crate::widgets::{Controls, title_bar};
use crate::{Screen, chase, garden, race};

pub struct ReplayScreen {
    replay: Replay,
    transport: Transport,
    /// The garden's latest news, which outlasts the moment that brought it.
    news: String,
    controls: Controls<Command>,
}

impl ReplayScreen {
    pub fn new(replay: Replay) -> Self {
        let (news, controls) = Default::default();
        Self { transport: Transport::new(replay.pace()), replay, news, controls }
    }

    fn seek(&mut self, moment: u64) {
        if moment < self.replay.moment() {
            self.news.clear();
        }
        self.replay.seek(moment);
        self.news = self.replay.caption().unwrap_or(std::mem::take(&mut self.news));
    }
}

impl Screen for ReplayScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let detail = format!("Replay {}/{}", self.replay.moment(), self.replay.last_moment());
        let page = title_bar(self.replay.shown().kind().title(), &detail, buffer);
        self.controls.begin(&self.transport.keys(), buffer);
        match self.replay.shown() {
            LiveGame::Race(game) => race::draw_replay(game, page, buffer),
            LiveGame::Chase(game) => _ = chase::draw(game, 0, "", page, buffer),
            LiveGame::Garden(play) => {
                _ = garden::draw(play.game(), &[], &self.news, false, page, buffer)
            }
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        match self.controls.command(input, command_of) {
            Some(Command::Leave) => return Flow::Close,
            Some(command) => {
                let moment = self.transport.obey(command, self.replay.moment());
                self.seek(moment);
            }
            None => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, ms: u64) {
        if self.is_running() {
            for _ in 0..self.transport.tick(ms) {
                self.seek(self.replay.moment() + 1);
            }
        }
    }

    fn is_running(&self) -> bool {
        !self.transport.is_paused && self.replay.moment() < self.replay.last_moment()
    }
}
