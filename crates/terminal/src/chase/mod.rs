//! The viewer for Terriers and Squirrels.

mod board;
mod puzzle;
mod puzzle_list;

pub(crate) use board::draw;
use live::Kind;
pub(crate) use puzzle::PuzzleScreen;
pub use puzzle_list::puzzle_picker;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use session::{ChaseController, Slot};

use crate::playback::{self, Command};
use crate::screen::{Flow, Input, Screen};
use crate::widgets::{Controls, game_bar};

pub(crate) struct ChaseScreen {
    controller: ChaseController,
    /// On a board too big for the screen, the squirrel from which to look for one to keep in view.
    followed: usize,
    controls: Controls<Command>,
}

impl ChaseScreen {
    pub(crate) fn new(controller: ChaseController) -> Self {
        Self { controller, followed: 0, controls: Controls::default() }
    }
}

impl Screen for ChaseScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let (game, playback) = (self.controller.game(), self.controller.playback());
        let detail = format!("{}, with the {} squirrel", game.title(), game.strategy().kind());
        let page = game_bar(Kind::Chase, &detail, self.controller.slot(), buffer);
        self.controls.begin(&playback::keys(playback), buffer);
        let pace = match playback.is_playing() {
            true => format!("a round every {} s", playback.pace() as f64 / 1000.0),
            false if game.chase().is_over() => "the end".to_owned(),
            false => "paused".to_owned(),
        };
        draw(game, self.followed, &pace, page, buffer);
    }

    fn handle(&mut self, input: Input) -> Flow {
        if matches!(input, Input::Key(KeyCode::Tab)) {
            self.followed = board::followed(self.controller.game().chase(), self.followed) + 1;
        }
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

    fn slot(&self) -> Option<&Slot> {
        Some(self.controller.slot())
    }

    fn close(&mut self) {
        self.controller.save();
    }
}
