//! A log of both directions of the conversation.

use std::fs::File;
use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};

use ground::text::printable;

#[derive(Clone, Debug)]
pub struct Transcript(Arc<Mutex<File>>);

impl Transcript {
    pub fn new(file: File) -> Self {
        Self(Arc::new(Mutex::new(file)))
    }

    /// `arrow` is `>` for what the bot is sent and `<` for what comes back.
    pub(crate) fn note(&self, arrow: char, text: &str) {
        let lines: String =
            text.lines().map(|line| format!("{arrow} {}\n", printable(line))).collect();
        if let Err(error) =
            self.0.lock().unwrap_or_else(PoisonError::into_inner).write_all(lines.as_bytes())
        {
            tracing::warn!(%error, "the transcript cannot be written");
        }
    }
}
