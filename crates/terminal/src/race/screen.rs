//! The race's full screen.

use common::words::sentence;
use live::{Kind, LiveRace};
use race::{Decision, Turn, Way};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;
use session::{Cursor, RaceController, RaceRequest, Slot};

use super::board::{self, Board, PAGE};
use super::panel;
use super::quiz::QuizScreen;
use super::review::ReviewScreen;
use crate::palette;
use crate::screen::{Flow, Input, Screen};
use crate::widgets::{Control, Controls, centred, game_bar};

#[derive(Clone, Copy)]
enum Command {
    Send(RaceRequest),
    Chances,
    Review,
    TryAgain,
    Help,
    Leave,
}

pub(crate) struct RaceScreen {
    controller: RaceController,
    shows_chances: bool,
    shows_help: bool,
    controls: Controls<Command>,
}

impl RaceScreen {
    pub(crate) fn new(controller: RaceController) -> Self {
        Self { controller, shows_chances: false, shows_help: false, controls: Controls::default() }
    }

    fn keys(&self) -> Vec<Control<Command>> {
        let game = self.controller.game();
        let send = |request| Some(Command::Send(request));
        let again = if game.has_sequel() { "next game" } else { "rematch" };
        let mut keys = match game.race().decision() {
            _ if game.is_over() => {
                vec![
                    ("R", again, send(RaceRequest::Rematch)),
                    ("V", "review", Some(Command::Review)),
                    ("T", "try again", Some(Command::TryAgain)),
                ]
            }
            _ if game.can_proceed() => vec![("Enter", "go on", send(RaceRequest::Confirm))],
            decision => choice_keys(decision, Command::Send),
        };
        keys.push(("U", "undo", send(RaceRequest::Undo)));
        keys.extend(
            self.controller
                .cursor()
                .may_ask_for_hint()
                .then(|| ("H", "hint", send(RaceRequest::Hint))),
        );
        keys.push(("?", "rules", Some(Command::Help)));
        keys.push(("Q", "leave", Some(Command::Leave)));
        keys
    }

    /// The line under the prompt.
    fn remark(&self) -> Span<'static> {
        let (game, cursor) = (self.controller.game(), self.controller.cursor());
        match () {
            () if let Some(refusal) = cursor.refusal() => {
                sentence(refusal).fg(palette::ALARM).bold()
            }
            () if !cursor.advice().is_empty() => game.tell_advice(cursor.advice()).into(),
            () if let Some(complaint) = game.complaint() => complaint.fg(palette::ALARM),
            () => Span::default(),
        }
    }
}

/// The keys that answer `decision`.
pub(super) fn choice_keys<C>(decision: Decision, send: fn(RaceRequest) -> C) -> Vec<Control<C>> {
    let (next, confirm) =
        (Some(send(RaceRequest::Select { by: 1 })), Some(send(RaceRequest::Confirm)));
    match decision {
        Decision::Place { .. } => vec![("↑↓", "square", next), ("Enter", "place", confirm)],
        Decision::Sidestep { .. } => {
            vec![
                ("←→", "hedgehog", next),
                ("↑↓", "sidestep", None),
                ("Enter", "no sidestep", confirm),
            ]
        }
        _ => vec![("←→", "hedgehog", next), ("Enter", "advance", confirm)],
    }
}

pub(super) fn request_of(key: KeyCode) -> Option<RaceRequest> {
    Some(match key {
        KeyCode::Left | KeyCode::BackTab | KeyCode::Char('a') => RaceRequest::Select { by: -1 },
        KeyCode::Right | KeyCode::Tab | KeyCode::Char('d') => RaceRequest::Select { by: 1 },
        KeyCode::Up | KeyCode::Char('w') => RaceRequest::Go { way: Way::Up },
        KeyCode::Down | KeyCode::Char('s') => RaceRequest::Go { way: Way::Down },
        KeyCode::Enter | KeyCode::Char(' ') => RaceRequest::Confirm,
        KeyCode::Backspace | KeyCode::Char('u') => RaceRequest::Undo,
        KeyCode::Char('h') => RaceRequest::Hint,
        KeyCode::Char('r') => RaceRequest::Rematch,
        _ => return None,
    })
}

fn command_of(key: KeyCode) -> Option<Command> {
    match key {
        KeyCode::Char('c') => Some(Command::Chances),
        KeyCode::Char('v') => Some(Command::Review),
        KeyCode::Char('t') => Some(Command::TryAgain),
        KeyCode::Char('?') => Some(Command::Help),
        KeyCode::Esc | KeyCode::Char('q') => Some(Command::Leave),
        key => request_of(key).map(Command::Send),
    }
}

pub(crate) fn draw_replay(game: &LiveRace, area: Rect, buffer: &mut Buffer) {
    let page = centred(area, PAGE.width, PAGE.height);
    draw(game, &Cursor::onlooker(game), false, page, buffer);
}

/// Gives what can be clicked.
fn draw(
    game: &LiveRace,
    cursor: &Cursor,
    shows_chances: bool,
    page: Rect,
    buffer: &mut Buffer,
) -> Vec<(Rect, RaceRequest)> {
    let latest_two = game.latest_turns(2);
    let recent = latest_two.iter().rev().find(|log| log.turn.steps().next().is_some());
    let board = Board {
        race: game.race(),
        steps: cursor.steps(),
        selected: cursor.selected(),
        trail: recent.map(|log| log.turn).unwrap_or_default(),
        advice: cursor.advice().first().map(|best| best.rest).unwrap_or_default(),
        mistake: Turn::default(),
    };
    let spots = board.draw(page, buffer);
    let below = Rect { y: page.y + board::HEIGHT, height: page.height - board::HEIGHT, ..page };
    panel::draw(game, &latest_two, shows_chances, below, buffer);
    if game.is_over() {
        panel::draw_ranking(game, Rect { height: board::HEIGHT, ..page }, buffer);
    }
    spots
}

impl Screen for RaceScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let game = self.controller.game();
        let area = game_bar(Kind::Race, &panel::progress(game), self.controller.slot(), buffer);
        let page = centred(area, PAGE.width, PAGE.height);
        self.controls.begin(&self.keys(), buffer);
        for (area, request) in
            draw(game, self.controller.cursor(), self.shows_chances, page, buffer)
        {
            self.controls.add(area, Command::Send(request));
        }
        panel::draw_prompt(game, self.remark(), page, buffer);
        if self.shows_help {
            panel::draw_rules(game, page, buffer);
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        if std::mem::take(&mut self.shows_help) {
            return Flow::Stay;
        }
        let (game, host) = (self.controller.game(), self.controller.slot().host());
        match self.controls.command(input, command_of) {
            Some(Command::Send(request)) => _ = self.controller.handle(request),
            Some(Command::Chances) => self.shows_chances = !self.shows_chances,
            Some(Command::Review) if game.is_over() => {
                return Flow::Open(Box::new(ReviewScreen::new(game.clone(), host.clone())));
            }
            Some(Command::TryAgain) if game.is_over() => {
                return Flow::Open(Box::new(QuizScreen::new(game, host)));
            }
            Some(Command::Help) => self.shows_help = true,
            Some(Command::Leave) => return Flow::Close,
            Some(Command::Review | Command::TryAgain) | None => {}
        }
        Flow::Stay
    }

    fn tick(&mut self, ms: u64) {
        if !self.shows_help {
            self.controller.tick(ms);
        }
    }

    fn next_tick(&self) -> Option<u64> {
        self.controller.next_tick().filter(|_| !self.shows_help)
    }

    fn slot(&self) -> Option<&Slot> {
        Some(self.controller.slot())
    }

    fn close(&mut self) {
        self.controller.save();
    }
}
