//! The race's full screen: what keys and clicks mean, and the beat between automatic actions.

mod board;
mod options;
mod panel;
mod review;
mod setup;

use common::words::sentence;
use live::{Advice, Kind, LiveRace};
use race::{Decision, Refusal, Square, Step, Turn, Way};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use review::ReviewScreen;
pub use setup::RaceSetup;
use store::Slot;

use crate::screen::{Flow, Input};
use crate::widgets::{Control, Controls, centred, game_bar};
use crate::{Screen, palette};

/// Milliseconds before an action that needs no choice, so that players can follow it.
const BEAT: u64 = 700;

const PAGE: Size = Size::new(78, 22);

#[derive(Clone, Copy)]
enum Command {
    /// Selects the next or the previous hedgehog that can move.
    Cycle(isize),
    /// Moves the selected hedgehog.
    Go(Way),
    Take(Step),
    Point(Square),
    /// Declines a sidestep, advances the selected hedgehog, or cuts a beat short.
    Confirm,
    Undo,
    Hint,
    Chances,
    Review,
    Help,
    Rematch,
    Leave,
}

pub struct RaceScreen {
    game: LiveRace,
    slot: Slot,
    /// Which of the hedgehogs that can move is selected.
    selection: usize,
    waited: u64,
    notice: String,
    /// The coach's ranking, from a hint until the next input.
    advice: Vec<Advice>,
    shows_chances: bool,
    shows_help: bool,
    controls: Controls<Command>,
}

impl RaceScreen {
    pub fn new(game: LiveRace, slot: Slot) -> Self {
        let (notice, advice, controls) = Default::default();
        Self {
            game,
            slot,
            selection: 0,
            waited: 0,
            notice,
            advice,
            shows_chances: false,
            shows_help: false,
            controls,
        }
    }

    /// The selected hedgehog's square, while there is a choice to make.
    fn selected(&self) -> Option<Square> {
        self.game.race().steps().origins().nth(self.selection).filter(|_| !self.game.can_proceed())
    }

    fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        let race = *self.game.race();
        let Some(selected) = self.selected() else {
            self.proceed();
            return Ok(());
        };
        match command {
            Command::Cycle(by) => {
                let count = race.steps().origins().len();
                self.selection = (self.selection + count).wrapping_add_signed(by) % count;
                Ok(())
            }
            Command::Go(way) if race.position().is_setting_up() => {
                self.obey(Command::Cycle(if way == Way::Up { -1 } else { 1 }))
            }
            Command::Go(way) => self.choose(Some(race.step_towards(selected, way)?)),
            Command::Take(step) => self.choose(Some(step)),
            Command::Point(square) => self.point_at(square, selected),
            _ if race.may_pass() => self.choose(None),
            _ => self.point_at(selected, selected),
        }
    }

    /// A click on a square: on a hedgehog that can move, or on where the selected one can go.
    fn point_at(&mut self, square: Square, selected: Square) -> Result<(), Refusal> {
        let race = *self.game.race();
        let is_direct =
            |step: &Step| step.from == square && !step.way().is_some_and(Way::is_sideways);
        if let Some(step) = race.steps().find(is_direct) {
            return self.choose(Some(step));
        }
        if let Some(nth) = race.steps().origins().position(|origin| origin == square) {
            self.selection = nth;
            return Ok(());
        }
        match race.steps().find(|step| (step.from, step.to) == (selected, square)) {
            Some(step) => self.choose(Some(step)),
            None => race.check_hedgehog(square),
        }
    }

    fn choose(&mut self, step: Option<Step>) -> Result<(), Refusal> {
        self.game.choose(step)?;
        (self.selection, self.waited) = (0, 0);
        Ok(())
    }

    fn proceed(&mut self) {
        self.game.proceed();
        (self.selection, self.waited) = (0, 0);
    }

    fn keys(&self) -> Vec<Control<Command>> {
        let next = ("←→", "hedgehog", Some(Command::Cycle(1)));
        let mut keys = match self.game.race().decision() {
            _ if self.game.is_over() => vec![
                (
                    "R",
                    if self.game.has_sequel() { "next game" } else { "rematch" },
                    Some(Command::Rematch),
                ),
                ("V", "review", Some(Command::Review)),
            ],
            _ if self.game.can_proceed() => vec![("Enter", "go on", Some(Command::Confirm))],
            Decision::Place { .. } => vec![
                ("↑↓", "square", Some(Command::Cycle(1))),
                ("Enter", "place", Some(Command::Confirm)),
            ],
            Decision::Sidestep { .. } => {
                vec![
                    next,
                    ("↑↓", "sidestep", None),
                    ("Enter", "no sidestep", Some(Command::Confirm)),
                ]
            }
            _ => vec![next, ("Enter", "advance", Some(Command::Confirm))],
        };
        keys.push(("U", "undo", Some(Command::Undo)));
        keys.extend(self.selected().map(|_| ("H", "hint", Some(Command::Hint))));
        keys.push(("?", "rules", Some(Command::Help)));
        keys.push(("Q", "leave", Some(Command::Leave)));
        keys
    }
}

fn command_of(key: KeyCode) -> Option<Command> {
    Some(match key {
        KeyCode::Left | KeyCode::BackTab | KeyCode::Char('a') => Command::Cycle(-1),
        KeyCode::Right | KeyCode::Tab | KeyCode::Char('d') => Command::Cycle(1),
        KeyCode::Up | KeyCode::Char('w') => Command::Go(Way::Up),
        KeyCode::Down | KeyCode::Char('s') => Command::Go(Way::Down),
        KeyCode::Enter | KeyCode::Char(' ') => Command::Confirm,
        KeyCode::Backspace | KeyCode::Char('u') => Command::Undo,
        KeyCode::Char('h') => Command::Hint,
        KeyCode::Char('c') => Command::Chances,
        KeyCode::Char('v') => Command::Review,
        KeyCode::Char('?') => Command::Help,
        KeyCode::Char('r') => Command::Rematch,
        KeyCode::Esc | KeyCode::Char('q') => Command::Leave,
        _ => return None,
    })
}

/// What is drawn beyond the game itself.
#[derive(Default)]
struct Marks {
    selected: Option<Square>,
    advice: Turn,
    shows_chances: bool,
}

pub(crate) fn draw_replay(game: &LiveRace, area: Rect, buffer: &mut Buffer) {
    draw(
        game,
        Marks::default(),
        centred(area, PAGE.width, PAGE.height),
        &mut Controls::default(),
        buffer,
    );
}

fn draw(
    game: &LiveRace,
    marks: Marks,
    page: Rect,
    controls: &mut Controls<Command>,
    buffer: &mut Buffer,
) {
    let Marks { selected, advice, shows_chances } = marks;
    let latest_two = game.latest_turns(2);
    let recent = latest_two.iter().rev().find(|log| log.turn.steps().next().is_some());
    let trail = recent.map(|log| log.turn).unwrap_or_default();
    board::Board { race: game.race(), selected, trail, advice }.draw(page, controls, buffer);
    let below = Rect { y: page.y + board::HEIGHT, height: page.height - board::HEIGHT, ..page };
    panel::draw(game, &latest_two, shows_chances, below, buffer);
    if game.is_over() {
        panel::draw_ranking(game, Rect { height: board::HEIGHT, ..page }, buffer);
    }
}

impl Screen for RaceScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let page = centred(
            game_bar(Kind::Race, &panel::progress(&self.game), &self.slot, buffer),
            PAGE.width,
            PAGE.height,
        );
        self.controls.begin(&self.keys(), buffer);
        let advice = self.advice.first().map(|best| best.rest).unwrap_or_default();
        let marks = Marks { selected: self.selected(), advice, shows_chances: self.shows_chances };
        draw(&self.game, marks, page, &mut self.controls, buffer);
        let notice = match self.advice.is_empty() {
            true if self.notice.is_empty() => {
                let caveat = self.game.caveat().filter(|_| self.shows_chances).unwrap_or_default();
                self.game
                    .complaint()
                    .map_or(caveat.fg(palette::FADED), |told| told.fg(palette::ALARM))
            }
            true => self.notice.as_str().fg(palette::ALARM).bold(),
            false => self.game.tell_advice(&self.advice).into(),
        };
        panel::draw_prompt(&self.game, notice, page, buffer);
        if self.shows_help {
            panel::draw_rules(&self.game, page, buffer);
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        if std::mem::take(&mut self.shows_help) {
            return Flow::Stay;
        }
        let Some(command) = self.controls.command(input, command_of) else { return Flow::Stay };
        self.notice.clear();
        self.advice.clear();
        match command {
            Command::Leave => return Flow::Close,
            Command::Help => self.shows_help = true,
            Command::Undo if self.game.undo() => self.selection = 0,
            Command::Undo => self.notice = "There is nothing to undo.".to_owned(),
            Command::Rematch if self.game.is_over() => {
                *self = Self::new(self.game.rematch(), self.slot.sequel());
            }
            Command::Review if self.game.is_over() => {
                return Flow::Open(Box::new(ReviewScreen::new(self.game.clone())));
            }
            Command::Hint if self.selected().is_some() => self.advice = self.game.advice(),
            Command::Chances => self.shows_chances = !self.shows_chances,
            Command::Rematch | Command::Review | Command::Hint => {}
            _ => self.notice = self.obey(command).err().map(sentence).unwrap_or_default(),
        }
        self.slot.save(self.game.save());
        Flow::Stay
    }

    fn tick(&mut self, ms: u64) {
        if self.is_running() {
            self.waited += ms;
            if self.waited >= BEAT {
                self.proceed();
                self.slot.save(self.game.save());
            }
        }
    }

    fn is_running(&self) -> bool {
        self.game.can_proceed() && !self.shows_help
    }
}
