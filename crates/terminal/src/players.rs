//! Asks under which name stars and solved puzzles are kept.

use common::words::sentence;
use live::{Kind, LONGEST_NAME, PlayerName};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};
use session::{Host, Profile, RequestError};

use crate::screen::{Flow, Input};
use crate::widgets::{Controls, card, title_bar};
use crate::{Screen, palette};

#[derive(Clone, Copy)]
enum Command {
    Type(char),
    Erase,
    /// Fills in the next known name.
    Recall,
    Confirm,
    Cancel,
}

pub(crate) struct PlayerScreen {
    game: Kind,
    host: Host,
    known: Vec<String>,
    typed: String,
    notice: String,
    controls: Controls<Command>,
}

impl PlayerScreen {
    pub(crate) fn new(game: Kind, host: &Host) -> Self {
        let Profile { known_players, trouble, .. } = Profile::present(&*host.storage);
        let known = known_players.iter().map(PlayerName::to_string).collect();
        let notice = trouble.map(|trouble| trouble.to_string()).unwrap_or_default();
        let (typed, controls) = Default::default();
        Self { game, host: host.clone(), known, typed, notice, controls }
    }

    fn confirm(&self) -> Result<(), RequestError> {
        Ok(Profile::choose(self.typed.parse()?, &*self.host.storage)?)
    }
}

fn command_of(key: KeyCode) -> Option<Command> {
    Some(match key {
        KeyCode::Char(letter) => Command::Type(letter),
        KeyCode::Backspace => Command::Erase,
        KeyCode::Tab | KeyCode::Down => Command::Recall,
        KeyCode::Enter => Command::Confirm,
        KeyCode::Esc => Command::Cancel,
        _ => return None,
    })
}

impl Screen for PlayerScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let page = title_bar(self.game.title(), "Players", buffer);
        let keys = [
            ("Enter", "confirm", Some(Command::Confirm)),
            ("Tab", "next known name", Some(Command::Recall)),
            ("Esc", "cancel", Some(Command::Cancel)),
        ];
        self.controls.begin(&keys, buffer);
        let note = match (self.notice.as_str(), self.known.join(", ")) {
            ("", known) if known.is_empty() => {
                "Each name keeps its own stars and puzzles.".fg(palette::FADED)
            }
            ("", known) => format!("Known: {known}").fg(palette::FADED),
            (notice, _) => notice.fg(palette::ALARM),
        };
        let name = Line::from(vec!["Name: ".into(), format!("{}_", self.typed).bold()]);
        let text = Text::from(vec![Line::default(), name, Line::default(), note.into()]);
        let inside = card("Who is playing?", page, 56, 8, buffer);
        Paragraph::new(text).wrap(Wrap { trim: true }).render(inside, buffer);
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.notice.clear();
        match self.controls.command(input, command_of) {
            Some(Command::Type(letter)) if self.typed.chars().count() < LONGEST_NAME => {
                self.typed += &common::text::printable(&letter.to_string());
            }
            Some(Command::Erase) => _ = self.typed.pop(),
            Some(Command::Recall) => {
                let mut later = self.known.iter().skip_while(|&name| *name != self.typed);
                self.typed = later.nth(1).or(self.known.first()).unwrap_or(&self.typed).clone();
            }
            Some(Command::Confirm) => match self.confirm() {
                Ok(()) => return Flow::Close,
                Err(reason) => self.notice = sentence(reason),
            },
            Some(Command::Cancel) => return Flow::Close,
            Some(Command::Type(_)) | None => {}
        }
        Flow::Stay
    }

    fn takes_text(&self) -> bool {
        true
    }
}
