//! Decides whether and how to use the whole terminal.

use std::env;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;
use session::Host;
use terminal::{App, Exit, Look, Screen};

use crate::failure::Outcome;
use crate::logging;
use crate::saving::saving;

static IS_SHOWING: AtomicBool = AtomicBool::new(false);

#[cfg(unix)]
pub(crate) fn is_showing() -> bool {
    IS_SHOWING.load(Ordering::Relaxed)
}

#[derive(Args, Clone, Copy)]
pub(crate) struct FullScreen {
    /// Draw the full screen with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
}

impl FullScreen {
    pub(crate) fn is_possible() -> bool {
        let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
        io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
    }

    /// Shows a screen whose games save themselves.
    pub(crate) fn play(self, open: impl FnOnce(Host) -> Box<dyn Screen>) -> Outcome {
        saving(|store| self.show(open(native::host(store))).map(drop))
    }

    pub(crate) fn show(self, screen: Box<dyn Screen>) -> Outcome<Exit> {
        let colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let app = App::new(screen, Look { colour, ascii: self.ascii });
        IS_SHOWING.store(true, Ordering::Relaxed);
        let exit = logging::held_back(|| terminal::run(app));
        IS_SHOWING.store(false, Ordering::Relaxed);
        Ok(exit?)
    }
}
