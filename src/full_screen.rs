//! Decides whether and how to use the whole terminal.

use std::env;
use std::io::{self, IsTerminal};

use clap::Args;
use terminal::{App, Look, Screen};

use crate::failure::Outcome;
use crate::logging;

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

    pub(crate) fn show(self, screen: impl Screen + 'static) -> Outcome {
        let colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let app = App::new(screen, Look { colour, ascii: self.ascii });
        Ok(logging::held_back(|| terminal::run(app))?)
    }
}
