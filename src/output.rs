//! Results go to stdout and everything else to stderr. Neither panics when it is closed.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::failure::Outcome;

pub(crate) struct Output(BufWriter<StdoutLock<'static>>);

impl Output {
    /// Lets `write` print the results, and reports a failure to deliver the last of them too.
    pub(crate) fn with(write: impl FnOnce(&mut Self) -> io::Result<()>) -> Outcome {
        let mut output = Self(BufWriter::new(io::stdout().lock()));
        write(&mut output)?;
        Ok(output.0.flush()?)
    }

    pub(crate) fn line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.0, "{text}")
    }

    pub(crate) fn json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.0, value)?;
        writeln!(self.0)
    }
}

pub(crate) fn complain(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// It draws on stderr, and only if that is a terminal.
pub(crate) fn progress_bar(total: u64, things: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    let bar = ProgressBar::new(total).with_message(things).with_finish(ProgressFinish::AndClear);
    bar.with_style(style.expect("the template is well formed"))
}
