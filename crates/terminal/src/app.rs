//! The stack of open screens.

use common::words::sentence;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::screen::{Exit, Flow, Input};
use crate::widgets::notice_card;
use crate::{Look, Screen, palette};

const SMALLEST: Size = Size::new(80, 24);

pub struct App {
    screens: Vec<Box<dyn Screen>>,
    look: Look,
    /// While the terminal is too small to show the game, the game waits.
    is_cramped: bool,
    /// It lies over the game, which waits until it has been read.
    notice: Option<String>,
    exit: Exit,
}

impl App {
    pub fn new(first: Box<dyn Screen>, look: Look) -> Self {
        let mut app =
            Self { screens: vec![first], look, is_cramped: false, notice: None, exit: Exit::Quit };
        app.collect_notice();
        app
    }

    pub fn is_open(&self) -> bool {
        !self.screens.is_empty()
    }

    pub(crate) fn close_all(&mut self) -> Exit {
        self.screens.drain(..).rev().for_each(|mut screen| screen.close());
        self.exit
    }

    pub(crate) fn next_tick(&self) -> Option<u64> {
        self.screens.last().filter(|_| !self.is_waiting())?.next_tick()
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let area = buffer.area;
        buffer.set_style(area, palette::PAGE);
        self.is_cramped = area.width < SMALLEST.width || area.height < SMALLEST.height;
        if self.is_cramped {
            let (needs, has) = (SMALLEST, area.as_size());
            let plea =
                format!("Hedgerow needs {needs}; this window is {has}. Enlarge it, or press q.");
            Paragraph::new(plea).wrap(Wrap { trim: true }).render(area, buffer);
        } else if let Some(screen) = self.screens.last_mut() {
            screen.draw(buffer);
            self.notice.iter().for_each(|notice| notice_card(notice, buffer));
        }
        self.look.apply(buffer);
    }

    pub fn tick(&mut self, ms: u64) {
        if !self.is_waiting()
            && let Some(screen) = self.screens.last_mut()
        {
            screen.tick(ms);
            self.collect_notice();
        }
    }

    pub fn handle(&mut self, event: &Event) {
        match *event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                let with_control = key.modifiers.contains(KeyModifiers::CONTROL);
                let takes_text = self.screens.last().is_some_and(|screen| screen.takes_text());
                match key.code {
                    KeyCode::Char('c') if with_control => _ = self.close_all(),
                    KeyCode::Char('q') if self.is_cramped => _ = self.close_all(),
                    KeyCode::Char(_) if with_control => {}
                    KeyCode::Char(letter) if !takes_text => {
                        self.pass_on(Input::Key(KeyCode::Char(letter.to_ascii_lowercase())));
                    }
                    code => self.pass_on(Input::Key(code)),
                }
            }
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                self.pass_on(Input::Click(Position::new(mouse.column, mouse.row)));
            }
            _ => {}
        }
    }

    fn is_waiting(&self) -> bool {
        self.is_cramped || self.notice.is_some()
    }

    fn collect_notice(&mut self) {
        self.notice =
            self.screens.last().and_then(|screen| screen.slot()?.take_notice()).map(sentence);
    }

    fn pass_on(&mut self, input: Input) {
        let Some(screen) = self.screens.last_mut().filter(|_| !self.is_cramped) else { return };
        if self.notice.is_some() {
            // Not any key, as one may be held down in the garden.
            self.notice.take_if(|_| {
                matches!(input, Input::Key(KeyCode::Enter | KeyCode::Esc) | Input::Click(_))
            });
            return;
        }
        match screen.handle(input) {
            Flow::Stay => {}
            Flow::Tell(notice) => return self.notice = Some(notice),
            Flow::Open(next) => self.screens.push(next),
            Flow::Replace(next) => std::mem::replace(screen, next).close(),
            Flow::Close => {
                screen.close();
                self.screens.pop();
                if let Some(beneath) = self.screens.last_mut() {
                    beneath.reappear();
                }
            }
            Flow::Exit(exit) => {
                self.exit = exit;
                self.close_all();
            }
        }
        self.collect_notice();
    }
}
