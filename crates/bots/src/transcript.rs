//! A log of both directions of the conversation.

use std::fs::File;
use std::io::Write;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use common::text::printable;

#[derive(Clone, Debug)]
pub struct Transcript {
    file: Arc<Mutex<File>>,
    processes: Arc<AtomicU32>,
    /// Before each arrow: nothing for the first process, and its number for a later one.
    label: String,
}

impl Transcript {
    pub fn new(file: File) -> Self {
        Self { file: Arc::new(Mutex::new(file)), processes: Arc::default(), label: String::new() }
    }

    pub(crate) fn for_a_new_process(&self) -> Self {
        let number = self.processes.fetch_add(1, Ordering::Relaxed) + 1;
        Self { label: if number == 1 { String::new() } else { number.to_string() }, ..self.clone() }
    }

    /// `arrow` is `>` for what the bot is sent and `<` for what comes back.
    pub(crate) fn note(&self, arrow: char, text: &str) {
        let lines: String = text
            .lines()
            .map(|line| format!("{}{arrow} {}\n", self.label, printable(line)))
            .collect();
        if let Err(error) =
            self.file.lock().unwrap_or_else(PoisonError::into_inner).write_all(lines.as_bytes())
        {
            tracing::warn!(%error, "the transcript cannot be written");
        }
    }
}
