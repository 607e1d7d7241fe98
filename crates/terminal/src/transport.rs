//! Play, pause, step and speed, for whatever is watched rather than played.

use ratatui::crossterm::event::KeyCode;

use crate::widgets::Control;

/// In percent of the natural speed.
const SPEEDS: [u64; 7] = [50, 100, 200, 400, 800, 2000, 10_000];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Command {
    Pause,
    Back,
    Step,
    Restart,
    Slower,
    Faster,
    Leave,
}

pub(crate) struct Transport {
    /// Milliseconds a step at the natural speed.
    natural_pace: u64,
    speed: usize,
    waited: u64,
    pub(crate) is_paused: bool,
}

impl Transport {
    pub(crate) fn new(natural_pace: u64) -> Self {
        Self { natural_pace, speed: 1, waited: 0, is_paused: false }
    }

    /// Milliseconds a step at the chosen speed.
    pub(crate) fn pace(&self) -> u64 {
        (self.natural_pace * 100 / SPEEDS[self.speed]).max(1)
    }

    /// Gives the step to show next, when `shown` is on the screen.
    pub(crate) fn obey(&mut self, command: Command, shown: u64) -> u64 {
        self.is_paused |= matches!(command, Command::Back | Command::Step);
        self.waited = 0;
        match command {
            Command::Back => return shown.saturating_sub(1),
            Command::Step => return shown + 1,
            Command::Restart => return 0,
            Command::Pause => self.is_paused = !self.is_paused,
            Command::Slower => self.speed = self.speed.saturating_sub(1),
            Command::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Command::Leave => {}
        }
        shown
    }

    /// Lets `ms` pass, and gives how many steps are due.
    pub(crate) fn tick(&mut self, ms: u64) -> u64 {
        self.waited += ms;
        let steps = self.waited / self.pace();
        self.waited %= self.pace();
        steps
    }

    pub(crate) fn keys(&self) -> [Control<Command>; 7] {
        [
            ("Space", if self.is_paused { "play" } else { "pause" }, Some(Command::Pause)),
            ("←", "back", Some(Command::Back)),
            ("→", "step", Some(Command::Step)),
            ("+", "faster", Some(Command::Faster)),
            ("-", "slower", Some(Command::Slower)),
            ("R", "restart", Some(Command::Restart)),
            ("Q", "leave", Some(Command::Leave)),
        ]
    }
}

pub(crate) fn command_of(key: KeyCode) -> Option<Command> {
    Some(match key {
        KeyCode::Char(' ' | 'p') => Command::Pause,
        KeyCode::Left | KeyCode::Char('a') => Command::Back,
        KeyCode::Right | KeyCode::Char('d') => Command::Step,
        KeyCode::Home | KeyCode::Char('r') => Command::Restart,
        KeyCode::Down | KeyCode::Char('-' | 's') => Command::Slower,
        KeyCode::Up | KeyCode::Char('+' | '=' | 'w') => Command::Faster,
        KeyCode::Esc | KeyCode::Char('q') => Command::Leave,
        _ => return None,
    })
}
