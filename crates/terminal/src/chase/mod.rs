//! The viewer for Terriers and Squirrels.

mod board;
mod puzzle;
mod puzzle_list;

pub(crate) use board::draw;
use live::{Kind, LiveChase};
pub(crate) use puzzle::PuzzleScreen;
pub use puzzle_list::puzzle_picker;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use store::Slot;

use crate::Screen;
use crate::screen::{Flow, Input};
use crate::transport::{Command, Transport, command_of};
use crate::widgets::{Controls, game_bar};

pub(crate) struct ChaseScreen {
    game: LiveChase,
    slot: Slot,
    transport: Transport,
    /// On a board too big for the screen, the squirrel from which to look for one to keep in view.
    followed: usize,
    controls: Controls<Command>,
}

impl ChaseScreen {
    pub(crate) fn new(game: LiveChase, slot: Slot) -> Self {
        Self {
            game,
            slot,
            transport: Transport::new(LiveChase::PACE),
            followed: 0,
            controls: Controls::default(),
        }
    }

    fn round(&self) -> u32 {
        self.game.chase().round()
    }
}

impl Screen for ChaseScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let detail =
            format!("{}, with the {} squirrel", self.game.title(), self.game.brain().kind());
        let page = game_bar(Kind::Chase, &detail, &self.slot, buffer);
        self.controls.begin(&self.transport.keys(), buffer);
        let pace = match self.is_running() {
            true => format!("a round every {} s", self.transport.pace() as f64 / 1000.0),
            false if self.game.chase().is_over() => "the end".to_owned(),
            false => "paused".to_owned(),
        };
        draw(&self.game, self.followed, &pace, page, buffer);
    }

    fn handle(&mut self, input: Input) -> Flow {
        if matches!(input, Input::Key(KeyCode::Tab)) {
            self.followed = board::followed(self.game.chase(), self.followed) + 1;
        }
        let Some(command) = self.controls.command(input, command_of) else { return Flow::Stay };
        self.game.seek(self.transport.obey(command, self.round().into()) as u32);
        self.slot.save(self.game.save());
        if command == Command::Leave { Flow::Close } else { Flow::Stay }
    }

    fn tick(&mut self, ms: u64) {
        // One round at most, so that a board too slow for the speed still answers its keys.
        if self.is_running() && self.transport.tick(ms) > 0 {
            self.game.seek(self.round() + 1);
            self.slot.save_now_and_then(|| self.game.save());
        }
    }

    fn is_running(&self) -> bool {
        !self.transport.is_paused && !self.game.chase().is_over()
    }

    fn close(&mut self) {
        self.slot.save(self.game.save());
    }
}
