//! Runs an app in the real terminal, and gives the terminal back on every way out.

use std::io::{self, stdout};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use native::Stopwatch;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute};

use crate::app::App;
use crate::screen::Exit;

/// The shortest time between two drawings that no key asked for.
const FRAME: Duration = Duration::from_millis(16);

/// How often a still screen wakes to look for a signal.
const IDLE_POLL: Duration = Duration::from_millis(250);

/// Returns when the last screen closes, or a signal asks the program to end.
pub fn run(mut app: App) -> io::Result<Exit> {
    let is_told_to_end = Arc::new(AtomicBool::new(false));
    let is_done = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&is_told_to_end))?;
        // A handler cannot be taken back, so this one gives the signal its usual effect afterwards.
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&is_done))?;
    }
    let result = show(&mut app, &is_told_to_end);
    let exit = app.close_all();
    is_done.store(true, Ordering::Relaxed);
    result.map(|()| exit)
}

fn show(app: &mut App, is_told_to_end: &AtomicBool) -> io::Result<()> {
    let _full_screen = FullScreen::enter()?;
    // When it is dropped, it panics if the terminal has closed. `FullScreen` does its work.
    let mut terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(stdout()))?);
    let mut stopwatch = Stopwatch::start();
    while app.is_open() && !is_told_to_end.load(Ordering::Relaxed) {
        terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        let wait = app.next_tick().map_or(IDLE_POLL, Duration::from_millis);
        let has_event = event::poll(wait.clamp(FRAME, IDLE_POLL))?;
        app.tick(stopwatch.lap());
        if has_event {
            app.handle(&event::read()?);
        }
    }
    Ok(())
}

/// Holds the terminal in raw mode on its alternate screen until it is dropped.
struct FullScreen;

impl FullScreen {
    fn enter() -> io::Result<Self> {
        // Restoring first keeps a panic's message from vanishing with the alternate screen.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        enable_raw_mode()?;
        let entered = Self;
        execute!(stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(entered)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            restore();
        }
    }
}

fn restore() {
    // A terminal that refuses this has gone, and there is nobody left to tell.
    _ = execute!(stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
    _ = disable_raw_mode();
}
