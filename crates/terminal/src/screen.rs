//! What every full screen does.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;
use session::Slot;

/// A key press or a click of the left button. Letters are in lower case, except in text.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    Key(KeyCode),
    Click(Position),
}

/// Where to go after an input.
pub enum Flow {
    Stay,
    /// Stays, under a notice.
    Tell(String),
    /// Shows another screen, and this one again when that closes.
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
    /// Closes every screen.
    Exit(Exit),
}

/// What the user wants once the last screen has closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Browser,
}

pub trait Screen {
    /// Draws on a buffer of at least 80 by 24. It may note where things are, for the mouse.
    fn draw(&mut self, buffer: &mut Buffer);

    fn handle(&mut self, input: Input) -> Flow;

    /// Lets `ms` milliseconds pass.
    fn tick(&mut self, _ms: u64) {}

    /// The screen that lay over this one has closed.
    fn reappear(&mut self) {}

    /// Its last chance to save.
    fn close(&mut self) {}

    /// Whether letters are typed into it, and so keep their case.
    fn takes_text(&self) -> bool {
        false
    }

    /// In how many milliseconds it changes by itself, if it does.
    fn next_tick(&self) -> Option<u64> {
        None
    }

    /// Where its game is saved, if it has one.
    fn slot(&self) -> Option<&Slot> {
        None
    }
}
