//! The log that `-v` turns on. It never writes over the full screen.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tracing::Level;

/// Lines that wait for the full screen to close.
static HELD: Mutex<Option<Vec<u8>>> = Mutex::new(None);

pub(crate) fn start(verbosity: u8) {
    let level = match verbosity {
        0 => return,
        1 => Level::INFO,
        _ => Level::DEBUG,
    };
    let timer = tracing_subscriber::fmt::time::uptime();
    tracing_subscriber::fmt().with_max_level(level).with_timer(timer).with_writer(|| Log).init();
}

/// Runs `show`, and keeps the log back meanwhile if it would go to the terminal.
pub(crate) fn held_back<T>(show: impl FnOnce() -> T) -> T {
    *held() = io::stderr().is_terminal().then(Vec::new);
    let result = show();
    _ = io::stderr().write_all(&held().take().unwrap_or_default());
    result
}

fn held() -> MutexGuard<'static, Option<Vec<u8>>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Log;

impl Write for Log {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match held().as_mut() {
            Some(lines) => lines.extend(bytes),
            None => _ = io::stderr().write_all(bytes),
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
