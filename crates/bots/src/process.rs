//! A running bot's three pipes. Each has a thread, so that none can block the game or fill memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::process::Stdio;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::input_writer::{BACKLOG, InputWriter};
use crate::{Launch, ProcessTree};

/// How many bytes are kept of a line, and of the end of stderr.
const LONGEST_LINE: usize = 1024;
const TAIL: usize = 1500;

/// What a bot that shares its stdout with others may put before each line of its own.
pub(crate) const PREFIX: &str = "@hedgerow ";

/// How long a bot that is ending gets to do so by itself.
const EXIT_TIME: Duration = Duration::from_millis(200);

pub(crate) struct Process {
    tree: ProcessTree,
    input: Option<InputWriter>,
    output: Receiver<String>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    stderr_reader: JoinHandle<()>,
}

impl Process {
    pub(crate) fn start(launch: &Launch) -> io::Result<Self> {
        let mut tree = launch.spawn(|command| {
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
            // The line end finishes whatever else was being written.
            command.env("HEDGEROW_PREFIX", format!("\n{PREFIX}"));
        })?;
        let child = &mut tree.child;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((stdin, stdout), errors) = pipes.expect("all three are piped");

        let input = InputWriter::new(stdin)?;
        let (lines, output) = sync_channel(BACKLOG);
        thread::Builder::new().spawn(move || read_lines(BufReader::new(stdout), &lines))?;
        let stderr = Arc::default();
        let tail = Arc::clone(&stderr);
        let stderr_reader = thread::Builder::new().spawn(move || keep_tail(errors, &tail))?;
        Ok(Self { tree, input: Some(input), output, stderr, stderr_reader })
    }

    /// Tells whether the bot is keeping up with its input. One that has exited shows when it is read.
    pub(crate) fn send(&self, text: String) -> bool {
        self.input.as_ref().is_none_or(|input| input.send(text))
    }

    pub(crate) fn next_line(&self, deadline: Option<Instant>) -> Result<String, RecvTimeoutError> {
        match deadline {
            Some(deadline) => {
                self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => Ok(self.output.recv()?),
        }
    }

    pub(crate) fn stderr_tail(&self) -> String {
        let mut tail = self.stderr.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(tail.make_contiguous()).into_owned()
    }

    /// Stderr is read on a thread of its own, so it may lag a moment behind an answer.
    pub(crate) fn settled_stderr(&self) -> String {
        thread::sleep(Duration::from_millis(20));
        self.stderr_tail()
    }

    pub(crate) fn forget_stderr(&self) {
        self.stderr.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// Closes its input and waits a moment for the rest of its output. Gives its exit status, if it ends.
    pub(crate) fn close_and_wait(&mut self) -> Option<String> {
        self.input = None;
        let deadline = Instant::now() + EXIT_TIME;
        while self.next_line(Some(deadline)).is_ok() && Instant::now() < deadline {}
        loop {
            let status = self.tree.child.try_wait().ok().flatten();
            if status.is_some() && self.stderr_reader.is_finished() || Instant::now() >= deadline {
                return status.map(|status| status.to_string());
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// A line ends with `\n`, `\r` or both, which at worst adds a blank one.
fn read_lines(mut stdout: impl BufRead, lines: &SyncSender<String>) -> Option<()> {
    let mut line = Vec::new();
    loop {
        let bytes = stdout.fill_buf().ok()?;
        let end = bytes.iter().position(|byte| b"\r\n".contains(byte));
        let (length, is_last) = (end.unwrap_or(bytes.len()), bytes.is_empty());
        line.extend(bytes[..length].iter().take(LONGEST_LINE - line.len()));
        stdout.consume(length + usize::from(end.is_some()));
        if end.is_some() || is_last {
            lines
                .send(String::from_utf8_lossy(&std::mem::take(&mut line)).replace('\u{feff}', ""))
                .ok()?;
        }
        if is_last {
            return None;
        }
    }
}

fn keep_tail(mut stderr: impl Read, tail: &Mutex<VecDeque<u8>>) {
    let mut bytes = [0; 8192];
    while let Ok(count @ 1..) = stderr.read(&mut bytes) {
        let mut tail = tail.lock().unwrap_or_else(PoisonError::into_inner);
        tail.extend(&bytes[..count]);
        let excess = tail.len().saturating_sub(TAIL);
        tail.drain(..excess);
    }
}
