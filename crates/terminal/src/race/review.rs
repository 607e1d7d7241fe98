//! The review after a race: the chances over time, luck against skill, and the costliest mistakes.

use live::{Kind, LiveRace, Wording};
use race::{Player, Turn};
use race_players::coach::Review;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};
use session::Host;

use super::board::{self, PAGE};
use super::panel::chip;
use super::quiz::QuizScreen;
use crate::screen::{Flow, Input};
use crate::widgets::{Controls, centred, title_bar};
use crate::{Screen, palette};

/// The rows for what is said of a mistake, and those left for the charts.
const TEXT_HEIGHT: u16 = 4;
const CHART_ROWS: u16 = PAGE.height - board::HEIGHT - TEXT_HEIGHT;

#[derive(Clone, Copy)]
enum Command {
    Cycle(isize),
    TryAgain,
    Leave,
}

pub(super) struct ReviewScreen {
    game: LiveRace,
    host: Host,
    review: Review,
    shown: usize,
    controls: Controls<Command>,
}

impl ReviewScreen {
    pub(super) fn new(game: LiveRace, host: Host) -> Self {
        Self { review: game.review(), game, host, shown: 0, controls: Controls::default() }
    }

    /// A player's chance from the first turn to the last, and what made it.
    fn chart(&self, player: Player, width: u16) -> Line<'static> {
        const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let [luck, mistakes] = self.game.tell_fortune(&self.review, player);
        let fortune = format!(" luck {luck:>4} mistakes {mistakes:>4} ");
        let (turns, count) = (&self.review.turns, usize::from(width) - fortune.len() - 4);
        let bar = |nth: usize| {
            let turn = turns.get((nth + 1) * turns.len().saturating_sub(1) / count);
            BARS[((turn.map_or(0.0, |turn| turn.chances[player]) * 8.0) as usize).min(7)]
        };
        let bars: String = (0..count).map(bar).collect();
        Line::from(vec![chip(player), " ".into(), bars.fg(palette::SPROUT), fortune.into()])
    }
}

impl Screen for ReviewScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let mistakes = self.game.mistakes(&self.review);
        let detail = format!(
            "Review: mistake {} of {}",
            (self.shown + 1).min(mistakes.len()),
            mistakes.len()
        );
        let page = centred(title_bar(Kind::Race.title(), &detail, buffer), PAGE.width, PAGE.height);
        let keys = [
            ("←→", "next mistake", Some(Command::Cycle(1))),
            ("T", "try again", Some(Command::TryAgain)),
            ("Q", "back", Some(Command::Leave)),
        ];
        self.controls.begin(&keys, buffer);

        let (race, [mistake, advice], told) = match mistakes.get(self.shown) {
            Some(&(nth, mistake)) => {
                let told = self.game.tell_mistake(nth, mistake, Wording::Notation);
                let told = [vec![told], self.game.tell_why(mistake)].concat().join(" ");
                (*self.game.before_mistake(mistake).race(), [mistake.turn, mistake.best.turn], told)
            }
            None => {
                (*self.game.race(), Default::default(), "No mistake worth a mention.".to_owned())
            }
        };
        let trail = Turn::default();
        board::Board { race: &race, steps: &[], selected: None, trail, advice, mistake }
            .draw(page, buffer);
        let text = Rect::new(page.x + 1, page.y + board::HEIGHT, page.width - 1, TEXT_HEIGHT);
        Paragraph::new(told).fg(palette::SUN).wrap(Wrap { trim: true }).render(text, buffer);
        let players = self.game.start().players();
        let a_row = (players.get() as u16).div_ceil(CHART_ROWS);
        let width = text.width / a_row;
        for (nth, player) in (0..).zip(players.iter()) {
            let area =
                Rect::new(text.x + nth % a_row * width, text.bottom() + nth / a_row, width, 1);
            self.chart(player, width).render(area, buffer);
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let command = self.controls.command(input, |key| match key {
            KeyCode::Left | KeyCode::Char('a') => Some(Command::Cycle(-1)),
            KeyCode::Right | KeyCode::Enter | KeyCode::Char('d' | ' ') => Some(Command::Cycle(1)),
            KeyCode::Char('t') => Some(Command::TryAgain),
            KeyCode::Esc | KeyCode::Char('q' | 'v') => Some(Command::Leave),
            _ => None,
        });
        match command {
            Some(Command::Cycle(by)) => {
                let count = self.game.mistakes(&self.review).len().max(1);
                self.shown = (self.shown + count).wrapping_add_signed(by) % count;
            }
            Some(Command::TryAgain) => {
                return Flow::Open(Box::new(QuizScreen::new(&self.game, &self.host)));
            }
            Some(Command::Leave) => return Flow::Close,
            None => {}
        }
        Flow::Stay
    }
}
