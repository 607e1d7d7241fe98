//! The keys for whatever is watched rather than played.

use ratatui::crossterm::event::KeyCode;
use session::Playback;
use session::PlaybackRequest::{self, Back, Faster, Restart, Slower, Step, Toggle};

use crate::widgets::Control;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Send(PlaybackRequest),
    Leave,
}

pub(crate) fn keys(playback: &Playback) -> [Control<Command>; 7] {
    let send = |request| Some(Command::Send(request));
    [
        ("Space", if playback.is_playing() { "pause" } else { "play" }, send(Toggle)),
        ("←", "back", send(Back)),
        ("→", "step", send(Step)),
        ("+", "faster", send(Faster)),
        ("-", "slower", send(Slower)),
        ("R", "restart", send(Restart)),
        ("Q", "leave", Some(Command::Leave)),
    ]
}

pub(crate) fn command_of(key: KeyCode) -> Option<Command> {
    Some(Command::Send(match key {
        KeyCode::Char(' ' | 'p') => Toggle,
        KeyCode::Left | KeyCode::Char('a') => Back,
        KeyCode::Right | KeyCode::Char('d') => Step,
        KeyCode::Home | KeyCode::Char('r') => Restart,
        KeyCode::Down | KeyCode::Char('-' | 's') => Slower,
        KeyCode::Up | KeyCode::Char('+' | '=' | 'w') => Faster,
        KeyCode::Esc | KeyCode::Char('q') => return Some(Command::Leave),
        _ => return None,
    }))
}
