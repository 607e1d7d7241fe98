//! Asks how many play, who takes each seat, and by which rules.

use common::words::sentence;
use live::{Dice, Kind, LiveRace, Seat};
use race::{Group, Player, PlayerCount, Position, Rules, Scoring};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use session::{Host, RaceController, Slot};

use super::options::{Options, Row, turned};
use super::panel::chip;
use super::screen::RaceScreen;
use crate::screen::{Flow, Input};
use crate::widgets::{Controls, centred, title_bar};
use crate::{Screen, palette};

#[derive(Clone, Copy)]
enum Command {
    Move(isize),
    /// Turns a setting to its next or previous value.
    Turn(Setting, isize),
    Count(PlayerCount),
    Start,
    Leave,
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Count,
    Seat(Player),
    Rule(Row),
}

pub struct RaceSetup {
    dice: Dice,
    host: Host,
    players: PlayerCount,
    seats: [Seat; Player::MOST],
    options: Options,
    selected: Setting,
    controls: Controls<Command>,
}

impl RaceSetup {
    /// It offers one person against the computer.
    pub fn new(dice: Dice, rules: Rules, scoring: Option<Scoring>, host: Host) -> Self {
        let seats =
            std::array::from_fn(|nth| Seat::new("", (nth > 0).then_some(Seat::USUAL_RIVAL)));
        Self {
            dice,
            host,
            players: PlayerCount::ALL[0],
            seats,
            options: Options::new(rules, scoring),
            selected: Setting::Count,
            controls: Controls::default(),
        }
    }

    fn command_of(&self, key: KeyCode) -> Option<Command> {
        Some(match key {
            KeyCode::Up | KeyCode::BackTab | KeyCode::Char('w') => Command::Move(-1),
            KeyCode::Down | KeyCode::Tab | KeyCode::Char('s') => Command::Move(1),
            KeyCode::Left | KeyCode::Char('a') => Command::Turn(self.selected, -1),
            KeyCode::Right | KeyCode::Char('d' | ' ') => Command::Turn(self.selected, 1),
            KeyCode::Enter => Command::Start,
            KeyCode::Esc | KeyCode::Char('q') => Command::Leave,
            KeyCode::Char(digit) => Command::Count(digit.to_string().parse().ok()?),
            _ => return None,
        })
    }

    fn settings(&self) -> Vec<Setting> {
        let seats = self.players.iter().map(Setting::Seat);
        [Setting::Count].into_iter().chain(seats).chain(Row::all().map(Setting::Rule)).collect()
    }

    fn label_and_value(&self, setting: Setting) -> (Line<'static>, String) {
        match setting {
            Setting::Count => (Line::from("How many players?").bold(), self.players.to_string()),
            Setting::Seat(player) => {
                let level = self.seats[player.index()].computer();
                let who = level.map_or("a person".to_owned(), |level| format!("{level} computer"));
                (Line::from(vec![chip(player), format!(" Player {player}").into()]), who)
            }
            Setting::Rule(row) => {
                (Line::from(row.label()).fg(palette::FADED), self.options.value(row))
            }
        }
    }

    fn turn(&mut self, setting: Setting, by: isize) {
        self.selected = setting;
        match setting {
            Setting::Count => self.players = turned(&PlayerCount::ALL, &self.players, by),
            Setting::Seat(player) => {
                let seat = &mut self.seats[player.index()];
                *seat = turned(&Vec::from_iter(Seat::offers()), seat, by);
            }
            Setting::Rule(row) => self.options.turn(row, by),
        }
    }
}

impl Screen for RaceSetup {
    fn draw(&mut self, buffer: &mut Buffer) {
        let page = centred(title_bar(Kind::Race.title(), "", buffer), 48, 21);
        let keys = [
            ("2-6", "players", None),
            ("↑↓", "choose", None),
            ("←→", "change", None),
            ("Enter", "start", Some(Command::Start)),
            ("Q", "leave", Some(Command::Leave)),
        ];
        self.controls.begin(&keys, buffer);

        let mut y = page.y;
        for setting in self.settings() {
            if setting == Setting::Rule(Row::OneOf(Group::ALL[0])) {
                buffer.set_span(page.x + 3, y + 1, &"Variants".bold(), page.width);
                y += 2;
            }
            let (label, value) = self.label_and_value(setting);
            let area = Rect { y, height: 1, ..page };
            let (pointer, style) =
                if setting == self.selected { ("►", palette::BAR) } else { (" ", palette::PAGE) };
            buffer.set_style(area, style);
            buffer.set_string(area.x + 1, y, pointer, palette::SUN);
            label.render(Rect { x: area.x + 3, width: 20, ..area }, buffer);
            buffer.set_string(area.x + 24, y, format!("← {value:^17} →"), palette::SUN);
            self.controls.add(area, Command::Turn(setting, 1));
            self.controls
                .add(Rect { x: area.x + 23, width: 3, ..area }, Command::Turn(setting, -1));
            y += 1 + u16::from(setting == Setting::Count);
        }

        let remark = match (self.options.rules(), self.selected) {
            (Err(refusal), _) => sentence(refusal).fg(palette::ALARM),
            (_, Setting::Rule(row)) => self.options.explanation(row).into(),
            _ => "".into(),
        };
        Line::from(remark).centered().render(Rect { y: y + 1, height: 1, ..buffer.area }, buffer);
    }

    fn handle(&mut self, input: Input) -> Flow {
        match self.controls.command(input, |key| self.command_of(key)) {
            Some(Command::Move(by)) => self.selected = turned(&self.settings(), &self.selected, by),
            Some(Command::Turn(setting, by)) => self.turn(setting, by),
            Some(Command::Count(players)) => {
                (self.selected, self.players) = (Setting::Count, players)
            }
            Some(Command::Start) if let Ok(rules) = self.options.rules() => {
                let game =
                    LiveRace::new(Position::opening_under(rules, self.players), self.dice.clone());
                let game =
                    game.with_seats(self.seats.clone()).opening_a_series(self.options.scoring);
                return Flow::Replace(Box::new(RaceScreen::new(RaceController::new(
                    game,
                    Slot::new(&self.host),
                ))));
            }
            Some(Command::Leave) => return Flow::Close,
            Some(Command::Start) | None => {}
        }
        Flow::Stay
    }
}
