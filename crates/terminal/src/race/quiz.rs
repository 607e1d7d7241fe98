//! "Try again" after a race: each costly mistake as a question.

use common::words::sentence;
use live::{Kind, LiveRace, Wording};
use race::Turn;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};
use session::{Host, Quiz, QuizStage, RaceController, RaceRequest};

use super::board::{self, Board, PAGE};
use super::panel;
use super::screen::{choice_keys, request_of};
use crate::screen::{Flow, Input};
use crate::widgets::{Control, Controls, centred, title_bar};
use crate::{Screen, palette};

#[derive(Clone, Copy)]
enum Command {
    Play(RaceRequest),
    GoOn,
    Leave,
}

pub(super) struct QuizScreen {
    quiz: Quiz,
    controls: Controls<Command>,
}

impl QuizScreen {
    pub(super) fn new(game: &LiveRace, host: &Host) -> Self {
        Self { quiz: Quiz::new(game, host, &[]), controls: Controls::default() }
    }

    fn keys(&self) -> Vec<Control<Command>> {
        let mut keys = match self.quiz.attempt() {
            Some(attempt) if self.quiz.is_asking() => {
                let mut keys = choice_keys(attempt.game().race().decision(), Command::Play);
                keys.extend(attempt.game().can_undo().then_some((
                    "U",
                    "undo",
                    Some(Command::Play(RaceRequest::Undo)),
                )));
                keys.push(("H", "answer", Some(Command::GoOn)));
                keys
            }
            Some(_) => vec![("N", "next", Some(Command::GoOn))],
            None => Vec::new(),
        };
        keys.push(("Q", "back", Some(Command::Leave)));
        keys
    }

    /// Gives what can be clicked.
    fn draw_attempt(
        &self,
        attempt: &RaceController,
        page: Rect,
        buffer: &mut Buffer,
    ) -> Vec<(Rect, RaceRequest)> {
        let (game, cursor, is_asking) = (attempt.game(), attempt.cursor(), self.quiz.is_asking());
        let board = Board {
            race: game.race(),
            steps: if is_asking { cursor.steps() } else { &[] },
            selected: cursor.selected().filter(|_| is_asking),
            trail: game.turns().first().map(|log| log.turn).unwrap_or_default(),
            advice: self.quiz.shown_turn().unwrap_or_default(),
            mistake: Turn::default(),
        };
        if is_asking {
            let refusal =
                cursor.refusal().map(|refusal| sentence(refusal).fg(palette::ALARM).bold());
            panel::draw_prompt(game, refusal.unwrap_or_default(), page, buffer);
        }
        board.draw(page, buffer)
    }
}

impl Screen for QuizScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        let (done, count) = self.quiz.progress();
        let detail = if done < count {
            format!("Try again: {} of {count}", done + 1)
        } else {
            "Try again".to_owned()
        };
        let page = centred(title_bar(Kind::Race.title(), &detail, buffer), PAGE.width, PAGE.height);
        self.controls.begin(&self.keys(), buffer);
        let question = Line::from(self.quiz.question(Wording::Notation)).fg(palette::CREAM);
        let Some(attempt) = self.quiz.attempt() else {
            return question.centered().render(centred(page, page.width, 1), buffer);
        };
        for (area, request) in self.draw_attempt(attempt, page, buffer) {
            self.controls.add(area, Command::Play(request));
        }
        let colour = match self.quiz.stage() {
            QuizStage::Wrong => palette::ALARM,
            QuizStage::Right => palette::SPROUT,
            _ => palette::SUN,
        };
        let remark = Line::from(self.quiz.remark(Wording::Notation)).fg(colour).bold();
        let text = Rect::new(page.x + 2, page.y + board::HEIGHT, page.width - 2, 6);
        Paragraph::new(vec![question, remark]).wrap(Wrap { trim: true }).render(text, buffer);
    }

    fn handle(&mut self, input: Input) -> Flow {
        // Enter answers, so one press too many must not skip what the coach says.
        let go_on = if self.quiz.is_asking() { 'h' } else { 'n' };
        let command = self.controls.command(input, |key| match key {
            KeyCode::Esc | KeyCode::Char('q') => Some(Command::Leave),
            KeyCode::Char(letter) if letter == go_on => Some(Command::GoOn),
            key => request_of(key).map(Command::Play),
        });
        match command {
            Some(Command::Play(request)) => self.quiz.play(request),
            Some(Command::GoOn) => self.quiz.go_on(),
            Some(Command::Leave) => return Flow::Close,
            None => {}
        }
        Flow::Stay
    }
}
