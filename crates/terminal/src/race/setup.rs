//! Asks how many play, and who takes each seat.

use live::{Dice, Kind, LiveRace, Seat};
use race::{Player, PlayerCount, Position};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use store::Store;

use super::RaceScreen;
use super::panel::chip;
use crate::screen::{Flow, Input};
use crate::widgets::{Controls, centred, title_bar};
use crate::{Screen, palette};

#[derive(Clone, Copy)]
enum Command {
    Move(isize),
    /// Turns the setting in this row to its next or previous value.
    Turn(usize, isize),
    Count(PlayerCount),
    Start,
    Leave,
}

pub struct RaceSetup {
    dice: Dice,
    store: Store,
    players: PlayerCount,
    seats: [Seat; Player::MOST],
    /// Row 0 is the number of players, and row n is player n's seat.
    row: usize,
    controls: Controls<Command>,
}

impl RaceSetup {
    /// It offers one person against the computer.
    pub fn new(dice: Dice, store: Store) -> Self {
        let seats =
            std::array::from_fn(|nth| Seat::new("", (nth > 0).then_some(Seat::USUAL_RIVAL)));
        Self {
            dice,
            store,
            players: PlayerCount::ALL[0],
            seats,
            row: 0,
            controls: Controls::default(),
        }
    }

    fn command_of(&self, key: KeyCode) -> Option<Command> {
        Some(match key {
            KeyCode::Up | KeyCode::BackTab | KeyCode::Char('w') => Command::Move(-1),
            KeyCode::Down | KeyCode::Tab | KeyCode::Char('s') => Command::Move(1),
            KeyCode::Left | KeyCode::Char('a') => Command::Turn(self.row, -1),
            KeyCode::Right | KeyCode::Char('d' | ' ') => Command::Turn(self.row, 1),
            KeyCode::Enter => Command::Start,
            KeyCode::Esc | KeyCode::Char('q') => Command::Leave,
            KeyCode::Char(digit) => Command::Count(digit.to_string().parse().ok()?),
            _ => return None,
        })
    }
}

/// The value that lies `by` places from `value`, round the list.
fn turned<T: Clone + PartialEq>(values: &[T], value: &T, by: isize) -> T {
    let place = values.iter().position(|other| other == value).unwrap_or_default();
    values[(place + values.len()).wrapping_add_signed(by) % values.len()].clone()
}

impl Screen for RaceSetup {
    fn draw(&mut self, buffer: &mut Buffer) {
        let page = centred(title_bar(Kind::Hedgehogs.title(), "", buffer), 48, 16);
        let keys = [
            ("2-6", "players", None),
            ("↑↓", "choose", None),
            ("←→", "change", None),
            ("Enter", "start", Some(Command::Start)),
            ("Q", "leave", Some(Command::Leave)),
        ];
        self.controls.begin(&keys, buffer);

        let count = (Line::from("How many players?").bold(), self.players.to_string());
        let seats = self.players.iter().zip(&self.seats).map(|(player, seat)| {
            let who = seat
                .computer()
                .map_or("a person".to_owned(), |_| format!("{} computer", seat.kind()));
            (Line::from(vec![chip(player), format!(" Player {player}").into()]), who)
        });
        for (row, (label, value)) in [count].into_iter().chain(seats).enumerate() {
            let area = Rect { y: page.y + 2 * row as u16, height: 1, ..page };
            let (pointer, style) =
                if row == self.row { ("►", palette::BAR) } else { (" ", palette::PAGE) };
            buffer.set_style(area, style);
            buffer.set_string(area.x + 1, area.y, pointer, palette::SUN);
            label.render(Rect { x: area.x + 3, width: 20, ..area }, buffer);
            buffer.set_string(area.x + 24, area.y, format!("← {value:^17} →"), palette::SUN);
            self.controls.add(area, Command::Turn(row, 1));
            self.controls.add(Rect { x: area.x + 23, width: 3, ..area }, Command::Turn(row, -1));
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let rows = self.players.get() + 1;
        match self.controls.command(input, |key| self.command_of(key)) {
            Some(Command::Move(by)) => self.row = (self.row + rows).wrapping_add_signed(by) % rows,
            Some(Command::Turn(0, by)) => {
                (self.row, self.players) = (0, turned(&PlayerCount::ALL, &self.players, by))
            }
            Some(Command::Turn(row, by)) => {
                self.seats[row - 1] =
                    turned(&Vec::from_iter(Seat::offers()), &self.seats[row - 1], by);
                self.row = row;
            }
            Some(Command::Count(players)) => (self.row, self.players) = (0, players),
            Some(Command::Start) => {
                let game = LiveRace::new(Position::opening(self.players), self.dice.clone());
                let screen =
                    RaceScreen::new(game.with_seats(self.seats.clone()), self.store.new_slot());
                return Flow::Replace(Box::new(screen));
            }
            Some(Command::Leave) => return Flow::Close,
            None => {}
        }
        Flow::Stay
    }
}
