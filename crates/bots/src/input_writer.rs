//! Writes to a bot's stdin without ever waiting for it.

use std::io::{self, Write};
use std::process::ChildStdin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{SyncSender, TrySendError, sync_channel};
use std::thread;

/// How many lines may wait in each direction.
pub(crate) const BACKLOG: usize = 64;

/// Dropping it closes the pipe, once what waits has been written.
pub(crate) struct InputWriter {
    pipe: Arc<Pipe>,
    queue: SyncSender<String>,
}

struct Pipe {
    stdin: ChildStdin,
    /// How many messages the writing thread has yet to finish.
    waiting: AtomicUsize,
}

impl InputWriter {
    pub(crate) fn new(stdin: ChildStdin) -> io::Result<Self> {
        let pipe = Arc::new(Pipe { stdin, waiting: AtomicUsize::new(0) });
        let (queue, messages) = sync_channel::<String>(BACKLOG);
        let writer = Arc::clone(&pipe);
        thread::Builder::new().spawn(move || {
            messages.iter().try_for_each(|text| {
                (&writer.stdin).write_all(text.as_bytes())?;
                writer.waiting.fetch_sub(1, Ordering::SeqCst);
                io::Result::Ok(())
            })
        })?;
        Ok(Self { pipe, queue })
    }

    /// Tells whether there was room for it. Waking the thread costs more than a short message.
    pub(crate) fn send(&self, text: String) -> bool {
        let Pipe { stdin, waiting } = &*self.pipe;
        if waiting.load(Ordering::SeqCst) == 0 && takes_at_once(stdin, text.len()) {
            _ = { stdin }.write_all(text.as_bytes());
            return true;
        }
        waiting.fetch_add(1, Ordering::SeqCst);
        !matches!(self.queue.try_send(text), Err(TrySendError::Full(_)))
    }
}

#[cfg(unix)]
fn takes_at_once(stdin: &ChildStdin, bytes: usize) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    /// What a pipe that is ready takes without waiting, on any Unix.
    const PIPE_BUF: usize = 512;
    bytes <= PIPE_BUF
        && poll(&mut [PollFd::new(stdin, PollFlags::OUT)], Some(&Timespec::default())) == Ok(1)
}

#[cfg(not(unix))]
fn takes_at_once(_: &ChildStdin, _: usize) -> bool {
    false
}
