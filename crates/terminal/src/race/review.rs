//! The review after a race: the chances over time, luck against skill, and the costliest mistakes.

use live::{Kind, LiveRace, Wording};
use race::{Action, Player, Race, Turn};
use race_players::coach::Review;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::board::{self, PAGE};
use super::panel::chip;
use crate::screen::{Flow, Input};
use crate::widgets::{Controls, centred, title_bar};
use crate::{Screen, palette};

const CHART_WIDTH: usize = 48;

#[derive(Clone, Copy)]
enum Command {
    Cycle(isize),
    Leave,
}

pub(super) struct ReviewScreen {
    game: LiveRace,
    review: Review,
    shown: usize,
    controls: Controls<Command>,
}

impl ReviewScreen {
    pub(super) fn new(game: LiveRace) -> Self {
        Self { review: game.review(), game, shown: 0, controls: Controls::default() }
    }

    /// A player's chance from the first turn to the last, and what made it.
    fn chart(&self, player: Player) -> Line<'static> {
        const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let turns = &self.review.turns;
        let bar = |nth: usize| {
            let turn = turns.get((nth + 1) * turns.len().saturating_sub(1) / CHART_WIDTH);
            BARS[((turn.map_or(0.0, |turn| turn.chances[player]) * 8.0) as usize).min(7)]
        };
        let bars: String = (0..CHART_WIDTH).map(bar).collect();
        let [luck, mistakes] = self.game.tell_fortune(&self.review, player);
        let fortune = format!(" luck {luck:>4} mistakes {mistakes:>4}");
        Line::from(vec![chip(player), " ".into(), bars.fg(palette::SPROUT), fortune.into()])
    }
}

impl Screen for ReviewScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let mistakes = self.game.mistakes(&self.review);
        let detail = format!(
            "{}: mistake {} of {}",
            if self.game.caveat().is_some() { "Review by rough chances" } else { "Review" },
            (self.shown + 1).min(mistakes.len()),
            mistakes.len()
        );
        let page = centred(title_bar(Kind::Race.title(), &detail, buffer), PAGE.width, PAGE.height);
        let keys =
            [("←→", "next mistake", Some(Command::Cycle(1))), ("Q", "back", Some(Command::Leave))];
        self.controls.begin(&keys, buffer);

        let (race, advice, told) = match mistakes.get(self.shown) {
            Some(&(nth, mistake)) => {
                let mut race = Race::new(mistake.before);
                _ = mistake.roll.map(|roll| race.play(Action::Roll(roll)));
                (race, mistake.best.turn, self.game.tell_mistake(nth, mistake, Wording::Notation))
            }
            None => (*self.game.race(), Turn::default(), "No mistake worth a mention.".to_owned()),
        };
        let board = board::Board {
            race: &race,
            steps: &[],
            selected: None,
            trail: Turn::default(),
            advice,
        };
        board.draw(page, buffer);
        let row = |y: u16, height| {
            Rect::new(page.x + 1, page.y + board::HEIGHT + y, page.width - 1, height)
        };
        Paragraph::new(told).fg(palette::SUN).wrap(Wrap { trim: true }).render(row(0, 2), buffer);
        for (y, player) in (2..).zip(self.game.start().players().iter()) {
            self.chart(player).render(row(y, 1), buffer);
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let command = self.controls.command(input, |key| match key {
            KeyCode::Left | KeyCode::Char('a') => Some(Command::Cycle(-1)),
            KeyCode::Right | KeyCode::Enter | KeyCode::Char('d' | ' ') => Some(Command::Cycle(1)),
            KeyCode::Esc | KeyCode::Char('q' | 'v') => Some(Command::Leave),
            _ => None,
        });
        match command {
            Some(Command::Cycle(by)) => {
                let count = self.game.mistakes(&self.review).len().max(1);
                self.shown = (self.shown + count).wrapping_add_signed(by) % count;
            }
            Some(Command::Leave) => return Flow::Close,
            None => {}
        }
        Flow::Stay
    }
}
