//! Runs a compiler, or another program that ends by itself.

use std::io::{self, Read};
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use bots::Launch;

use crate::{BuildError, BuildFailure};

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// The first errors are the ones that matter.
const ERROR_BYTES: u64 = 8192;

pub(super) fn build(launch: &Launch) -> Result<(), BuildError> {
    let (cause, printed) = match run_to_end(launch, ERROR_BYTES) {
        Ok((Some(true), _)) => return Ok(()),
        Ok((Some(false), printed)) => (BuildFailure::Failed, printed),
        Ok((None, printed)) => (BuildFailure::TimedOut, printed),
        Err(error) => {
            (BuildFailure::NotStarted { command: launch.command.clone(), error }, String::new())
        }
    };
    Err(BuildError { cause, printed })
}

/// Whether it succeeded, unless it ran out of time, and the first `kept` bytes that it printed.
pub(super) fn run_to_end(launch: &Launch, kept: u64) -> io::Result<(Option<bool>, String)> {
    let (mut reader, writer) = io::pipe()?;
    let errors = writer.try_clone()?;
    let mut tree =
        launch.spawn(|command| _ = command.stdin(Stdio::null()).stdout(writer).stderr(errors))?;
    let (sender, printed) = std::sync::mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        _ = reader.by_ref().take(kept).read_to_end(&mut bytes);
        _ = sender.send(String::from_utf8_lossy(&bytes).into_owned());
        io::copy(&mut reader, &mut io::sink())
    });

    let deadline = Instant::now() + TIME_LIMIT;
    while tree.child.try_wait()?.is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(10));
    }
    let succeeded = tree.child.try_wait()?.map(|status| status.success());
    drop(tree);
    Ok((succeeded, printed.recv_timeout(Duration::from_secs(1)).unwrap_or_default()))
}
