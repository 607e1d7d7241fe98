//! Why a command failed, and the exit status that says so.

use std::io::{self, ErrorKind};
use std::path::Path;

use common::text::printable;

use crate::stderr::complain;

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub(crate) enum Failure {
    /// A file cannot be used, and its findings have been shown.
    Rejected,
    /// Something that the command needs cannot be used.
    Unusable(String),
    /// The arguments ask for what cannot be done.
    Usage(String),
    Io(io::Error),
}

impl Failure {
    pub(crate) fn of_file(path: &Path, reason: impl std::fmt::Display) -> Self {
        Self::Unusable(format!("{}: {reason}", printable(&path.to_string_lossy())))
    }

    /// Tells of it, and gives the exit status.
    pub(crate) fn report(self) -> u8 {
        let (message, status) = match self {
            // The reader has seen enough, as with `| head`.
            Self::Io(error) if error.kind() == ErrorKind::BrokenPipe => return 0,
            Self::Rejected => return 1,
            Self::Io(error) => (format!("input or output failed: {error}"), 1),
            Self::Unusable(message) => (message, 1),
            Self::Usage(message) => (message, 2),
        };
        complain(format_args!("error: {message}"));
        status
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<coursework::SetupError> for Failure {
    fn from(error: coursework::SetupError) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl From<session::StorageError> for Failure {
    fn from(error: session::StorageError) -> Self {
        Self::Unusable(error.to_string())
    }
}
