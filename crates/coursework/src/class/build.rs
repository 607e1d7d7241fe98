//! Runs a compiler on one submission.

use std::io::{self, Read};
use std::path::Path;
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use bots::{CommandLine, Family};
use ground::text::printable;

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// The first errors are the ones that matter.
const BYTES_KEPT: u64 = 8192;

pub(super) struct BuildFailure {
    pub(super) output: String,
    pub(super) timed_out: bool,
}

pub(super) fn run(command: &CommandLine, folder: &Path) -> Result<(), BuildFailure> {
    let (succeeded, printed) = run_to_end(command, folder).map_err(|error| BuildFailure {
        output: format!("the build, {command}, cannot be started: {error}"),
        timed_out: false,
    })?;
    let verdict = match succeeded {
        Some(true) => return Ok(()),
        Some(false) => "the build failed",
        None => "the build took more than 60 s",
    };
    let lines = [verdict.to_owned()].into_iter().chain(printed.lines().map(printable));
    Err(BuildFailure {
        output: lines.collect::<Vec<_>>().join("\n"),
        timed_out: succeeded.is_none(),
    })
}

/// Whether it succeeded, unless it ran out of time, and the start of what it printed.
fn run_to_end(command: &CommandLine, folder: &Path) -> io::Result<(Option<bool>, String)> {
    let (mut reader, writer) = io::pipe()?;
    let mut command = command.to_command(Some(folder));
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    let mut family = Family::spawn(command)?;
    let (sender, printed) = std::sync::mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        _ = reader.by_ref().take(BYTES_KEPT).read_to_end(&mut bytes);
        _ = sender.send(String::from_utf8_lossy(&bytes).into_owned());
        io::copy(&mut reader, &mut io::sink())
    });

    let deadline = Instant::now() + TIME_LIMIT;
    while family.child.try_wait()?.is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(10));
    }
    let succeeded = family.child.try_wait()?.map(|status| status.success());
    drop(family);
    Ok((succeeded, printed.recv_timeout(Duration::from_secs(1)).unwrap_or_default()))
}
