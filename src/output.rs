//! A command's results, on stdout. Nothing here panics when that is closed.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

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
