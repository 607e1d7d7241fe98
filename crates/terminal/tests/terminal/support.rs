//! Drives a screen by keys, clicks and time, with a store of its own.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers};
use ratatui::crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;
use session::Host;
use store::Store;
use tempfile::TempDir;
use terminal::{App, Look, Screen};

const RICH: Look = Look { colour: true, ascii: false };

pub(crate) struct Driver(
    pub(crate) App,
    pub(crate) Store,
    #[expect(dead_code, reason = "it holds the store")] TempDir,
);

pub(crate) trait Opener: FnOnce(Host) -> Box<dyn Screen> {}
impl<T: FnOnce(Host) -> Box<dyn Screen>> Opener for T {}

impl Driver {
    pub(crate) fn new(screen: impl Opener) -> Self {
        Self::with_look(screen, RICH)
    }

    pub(crate) fn with_look(screen: impl Opener, look: Look) -> Self {
        let folder = TempDir::new().unwrap();
        let store = Store::in_folder(folder.path());
        let calendar = Arc::new(|| "2026-12-28".parse().unwrap());
        Self(
            App::new(screen(Host { calendar, ..native::host(store.clone()) }), look),
            store,
            folder,
        )
    }

    pub(crate) fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.0.draw(&mut buffer);
        buffer
    }

    pub(crate) fn text(&mut self) -> String {
        let cells = self.buffer(80, 24).content;
        let rows =
            cells.chunks(80).map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    pub(crate) fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                _ => KeyCode::Char(key),
            };
            self.0.handle(&Event::Key(code.into()));
        }
        self
    }

    /// Clicks the last place where `text` shows.
    pub(crate) fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let before = &screen[..screen.rfind(text).unwrap_or_else(|| panic!("{text}:\n{screen}"))];
        self.0.handle(&Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column: before.rsplit('\n').next().unwrap().chars().count() as u16,
            row: before.matches('\n').count() as u16,
            modifiers: KeyModifiers::NONE,
        }));
        self
    }

    pub(crate) fn wait(&mut self, ms: u64) -> &mut Self {
        (0..ms / 10).for_each(|_| self.0.tick(10));
        self
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(screen.contains(text), "{text:?} is not on\n{screen}");
        self
    }
}
