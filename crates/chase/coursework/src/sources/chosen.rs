//! The files that were chosen from a submission.

use crate::download::File;

/// What goes into a scratch folder.
pub(crate) struct Sources {
    pub(crate) files: Vec<File>,
    /// The name that `{file}` stands for.
    pub(crate) main: String,
    /// Where that file is in the download.
    pub(crate) origin: String,
    pub(super) passed_over: Vec<String>,
    /// Whether the main file was taken only because there is no other source.
    pub(super) is_a_guess: bool,
}
