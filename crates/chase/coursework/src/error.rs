//! What stops a grade, told apart by whose fault it is.

use std::io;
use std::path::Path;

use bots::CommandLine;
use common::text::printable;

/// The fault of the teacher's machine or download, for which nobody gets a grade.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("{path}: {error}")]
    File { path: String, error: io::Error },
    #[error("{0} is not installed, or not on the PATH")]
    NotInstalled(String),
    #[error("{program} does not work on this machine{output}")]
    BrokenTool { program: String, output: String },
    #[error("a right squirrel fails on this machine, so nobody gets a grade{advice}\n{output}")]
    ModelFails { output: String, advice: &'static str },
}

impl SetupError {
    pub(crate) fn file(path: impl AsRef<Path>, error: impl Into<io::Error>) -> Self {
        Self::File { path: printable(&path.as_ref().to_string_lossy()), error: error.into() }
    }
}

/// Why a submission did not become a program.
#[derive(Debug, thiserror::Error)]
pub enum NotBuilt {
    /// It has nothing that can be built. A person may still find the work in it.
    #[error("{0}")]
    NoSource(String),
    #[error(transparent)]
    BuildFailed(#[from] BuildError),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

#[derive(Debug, thiserror::Error)]
#[error("{cause}{}", printed.lines().map(|line| format!("\n{}", printable(line))).collect::<String>())]
pub struct BuildError {
    pub cause: BuildFailure,
    /// The start of the compiler's output.
    pub printed: String,
}

#[derive(Debug, thiserror::Error)]
pub enum BuildFailure {
    #[error("the build, {command}, cannot be started: {error}")]
    NotStarted { command: CommandLine, error: io::Error },
    #[error("the build failed")]
    Failed,
    #[error("the build took more than 60 s")]
    TimedOut,
}
