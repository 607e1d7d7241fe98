//! The garden's full screen.

use garden::{Event, Heading, Status};
use live::Kind;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use session::{Caption, GardenController, GardenRequest, Slot};

use super::{ending, level, sprites};
use crate::screen::{Flow, Input, Screen};
use crate::widgets::{Control, Controls, game_bar};

/// Milliseconds for which a sting shows on the gardener.
const STING_TIME: u64 = 400;

#[derive(Clone, Copy)]
enum Command {
    Send(GardenRequest),
    /// Shows or hides the legend, under which the game pauses.
    Legend,
    Leave,
}

pub(crate) struct GardenScreen {
    controller: GardenController,
    shows_legend: bool,
    controls: Controls<Command>,
}

impl GardenScreen {
    pub(crate) fn new(controller: GardenController) -> Self {
        Self { controller, shows_legend: false, controls: Controls::default() }
    }

    fn keys(&self) -> Vec<Control<Command>> {
        let play = self.controller.play();
        let pause = if self.shows_legend { "go on" } else { "pause and legend" };
        let again = match play.number_in_run() {
            _ if play.is_demo() => "try it yourself",
            Some(_) => "new run",
            None => "restart",
        };
        let is_on = play.game().status() == Status::Playing;
        let is_steered = is_on && !play.is_demo();
        let next = self.controller.ending().and_then(|(ending, _)| ending.next);
        let next = next.map(|_| play.next_world().map_or("next garden", |_| "next world"));
        let send = |request| Some(Command::Send(request));
        let keys = [
            is_steered.then_some(("←↑↓→ WASD", "walk", None)),
            is_on.then_some(("Space", pause, Some(Command::Legend))),
            is_steered.then_some(("H", "hint", send(GardenRequest::Hint))),
            next.map(|next| ("N", next, send(GardenRequest::Next))),
            Some(("R", again, send(GardenRequest::Restart))),
            Some(("Q", "leave", Some(Command::Leave))),
        ];
        keys.into_iter().flatten().collect()
    }
}

fn command_of(key: KeyCode) -> Option<Command> {
    let step = |heading| GardenRequest::Step { heading };
    Some(Command::Send(match key {
        KeyCode::Up | KeyCode::Char('w') => step(Heading::Up),
        KeyCode::Down | KeyCode::Char('s') => step(Heading::Down),
        KeyCode::Left | KeyCode::Char('a') => step(Heading::Left),
        KeyCode::Right | KeyCode::Char('d') => step(Heading::Right),
        KeyCode::Char('h') => GardenRequest::Hint,
        KeyCode::Char('n') | KeyCode::Enter => GardenRequest::Next,
        KeyCode::Char('r') => GardenRequest::Restart,
        KeyCode::Char(' ' | 'p' | '?') => return Some(Command::Legend),
        KeyCode::Esc | KeyCode::Char('q') => return Some(Command::Leave),
        _ => return None,
    }))
}

impl Screen for GardenScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let (play, slot) = (self.controller.play(), self.controller.slot());
        let mark = if play.is_demo() { "Demo: " } else { "" };
        let page = game_bar(Kind::Garden, &format!("{mark}{}", play.title()), slot, buffer);
        self.controls.begin(&self.keys(), buffer);
        let (game, arrows) = (play.game(), self.controller.guide().arrows());
        let is_stung = matches!(
            self.controller.headline().within(STING_TIME, game.clock()),
            Some(Event::Stung { .. } | Event::Lost)
        );
        // There is room for one line.
        let Caption { text, idea } = self.controller.caption();
        let guide = self.controller.guide();
        let report = guide.bot_report().filter(|_| !guide.has_stopped());
        let faults = report.and_then(|report| report.faults.clone());
        let news = idea.or(faults).unwrap_or(text);
        let field = level::draw(game, arrows, &news, is_stung, page, buffer);
        match game.status() == Status::Playing && self.shows_legend {
            true => sprites::draw_legend(field.zoom, page, buffer),
            false => ending::draw(&self.controller, page, buffer),
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let Some(command) = self.controls.command(input, command_of) else { return Flow::Stay };
        let request = match command {
            Command::Send(request) => request,
            Command::Legend if self.shows_legend => GardenRequest::Resume,
            Command::Legend => GardenRequest::Pause,
            Command::Leave => return Flow::Close,
        };
        self.shows_legend = matches!(request, GardenRequest::Pause);
        self.controller.handle(request);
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
