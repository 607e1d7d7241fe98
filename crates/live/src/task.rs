//! Work that takes too long to do between two frames.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use crate::HintJob;

pub enum Job {
    /// It takes some milliseconds.
    Short(Box<dyn FnOnce() + Send>),
    /// It may take seconds.
    Hint(Box<HintJob>),
}

/// Runs jobs in the background, in whatever way the host can.
pub trait Workers: Send + Sync {
    /// Hands `job` back while it is too busy. There is no queue, so whoever stops asking costs nothing.
    fn start(&self, job: Job) -> Result<(), Job>;
}

/// A job and its result.
pub(crate) struct Task<T> {
    unstarted: Option<Job>,
    result: Receiver<T>,
}

impl Job {
    pub fn run(self) {
        match self {
            Self::Short(work) => work(),
            Self::Hint(hint) => hint.run(),
        }
    }
}

impl<T: Send + 'static> Task<T> {
    pub(crate) fn new(job: impl FnOnce(Sender<T>) -> Job) -> Self {
        let (sender, result) = channel();
        Self { unstarted: Some(job(sender)), result }
    }

    pub(crate) fn short(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::new(|sender| Job::Short(Box::new(move || _ = sender.send(work()))))
    }

    /// Starts the job if it can. It never waits.
    pub(crate) fn poll(&mut self, workers: &dyn Workers) -> Result<T, TryRecvError> {
        self.unstarted = self.unstarted.take().and_then(|job| workers.start(job).err());
        self.result.try_recv()
    }
}
