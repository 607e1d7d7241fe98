//! The `hedgerow` command, run inside Python's process.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use pyo3::prelude::*;

/// Runs the command with `sys.argv`, and gives its exit status.
#[pyfunction(pass_module)]
pub(crate) fn main(module: &Bound<'_, PyModule>) -> PyResult<u8> {
    let py = module.py();
    // Python's own handler would only note a Ctrl-C, for when the command has ended.
    let signal = py.import("signal")?;
    let interrupt = signal.getattr("SIGINT")?;
    if signal.call_method1("getsignal", (&interrupt,))?.is(signal.getattr("default_int_handler")?) {
        signal.call_method1("signal", (interrupt, signal.getattr("SIG_DFL")?))?;
    }

    let words: Vec<OsString> = py.import("sys")?.getattr("argv")?.extract()?;
    let words = [OsString::from("hedgerow")].into_iter().chain(words.into_iter().skip(1));
    let file: PathBuf = module.filename()?.extract()?;
    let status = py.detach(|| hedgerow::main(words, Some(&file)));
    _ = io::stdout().flush();
    Ok(status)
}
