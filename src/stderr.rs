//! Warnings, errors and progress. Nothing here panics when stderr is closed.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) fn complain(text: impl Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// It draws on stderr, and only if that is a terminal.
pub(crate) fn progress_bar(total: u64, things: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    let bar = ProgressBar::new(total).with_message(things).with_finish(ProgressFinish::AndClear);
    bar.with_style(style.expect("the template is well formed"))
}
