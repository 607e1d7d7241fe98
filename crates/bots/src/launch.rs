//! How to run a program: its command, its folder and its limits.

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use common::time_limits;

use crate::{CommandLine, ProcessTree, Sandbox, Transcript};

#[derive(Clone, Debug)]
pub struct Launch {
    pub command: CommandLine,
    /// Without one, it runs where Hedgerow does.
    pub folder: Option<PathBuf>,
    /// Confines it to its `folder`.
    pub sandbox: Option<Sandbox>,
    /// Zero for no limit.
    pub move_time: Duration,
    /// For the greeting. Zero for no limit.
    pub start_time: Duration,
    pub transcript: Option<Transcript>,
}

impl Launch {
    pub fn new(command: CommandLine) -> Self {
        Self {
            command,
            folder: None,
            sandbox: None,
            move_time: Duration::from_millis(time_limits::MOVE_MS.into()),
            start_time: Duration::from_millis(time_limits::START_MS.into()),
            transcript: None,
        }
    }

    /// Starts the program, once `connect` has given it its pipes.
    pub fn spawn(&self, connect: impl FnOnce(&mut Command)) -> io::Result<ProcessTree> {
        let folder = self.folder.as_deref();
        let mut command = self.command.to_command(folder);
        let Some(sandbox) = &self.sandbox else {
            connect(&mut command);
            return ProcessTree::spawn(command);
        };
        let folder = folder.expect("a confined program has a folder");
        let mut command = sandbox.with_limits(&command, folder);
        connect(&mut command);
        sandbox.within(folder, || ProcessTree::spawn(command))
    }
}
