//! Limits how many background jobs run at once. A huge world takes the solver seconds and much
//! memory, and a shared server has many people who may ask.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use session::{Job, Workers};

const MOST_AT_ONCE: usize = 2;

/// In the whole process, whichever sessions they belong to.
static RUNNING: AtomicUsize = AtomicUsize::new(0);

pub(crate) struct Threads;

/// Counts as one running job until it is dropped, which a panic does too.
struct Permit;

impl Workers for Threads {
    fn start(&self, job: Job) -> Result<(), Job> {
        let one_more = |count| (count < MOST_AT_ONCE).then_some(count + 1);
        if RUNNING.fetch_update(Relaxed, Relaxed, one_more).is_err() {
            return Err(job);
        }
        std::thread::spawn(|| {
            let _permit = Permit;
            job.run();
        });
        Ok(())
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        RUNNING.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn a_third_job_is_handed_back_until_one_has_ended() {
        let running = [(); MOST_AT_ONCE].map(|()| {
            let (end, ended) = channel::<()>();
            assert!(Threads.start(Job::Short(Box::new(move || _ = ended.recv()))).is_ok());
            end
        });
        let mut third = Threads.start(Job::Short(Box::new(|| ())));
        assert!(third.is_err());
        drop(running);
        while let Err(job) = third {
            third = Threads.start(job);
        }
    }
}
