//! Background work without threads. A short job is done at once, and a hint in another Worker.

use std::sync::{Mutex, MutexGuard};

use live::HintJob;
use session::{Job, Workers};

/// A session has one game open, so a new hint replaces the last.
#[derive(Default)]
pub(crate) struct HintWorker(Mutex<Option<Asked>>);

struct Asked {
    job: Box<HintJob>,
    is_sent: bool,
}

impl HintWorker {
    /// Gives each question once.
    pub(crate) fn take_question(&self) -> Option<String> {
        let mut asked = self.asked();
        let unsent = asked.as_mut().filter(|asked| !asked.is_sent)?;
        unsent.is_sent = true;
        Some(unsent.job.question())
    }

    /// Takes the answer to the latest question that was given out.
    pub(crate) fn finish(&self, answer: &str) {
        if let Some(Asked { job, .. }) = self.asked().take_if(|asked| asked.is_sent) {
            job.finish(answer);
        }
    }

    fn asked(&self) -> MutexGuard<'_, Option<Asked>> {
        self.0.lock().expect("a panic ends the Worker")
    }
}

impl Workers for HintWorker {
    fn start(&self, job: Job) -> Result<(), Job> {
        match job {
            Job::Hint(job) => *self.asked() = Some(Asked { job, is_sent: false }),
            short @ Job::Short(_) => short.run(),
        }
        Ok(())
    }
}
