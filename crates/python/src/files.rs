//! Reads a user's file. Its errors become an exception, and its other findings warnings.

use std::io::ErrorKind;
use std::path::Path;

use common::text::printable;
use common::words::listed;
use common::{Accepted, Diagnostic, Rejected};
use pyo3::exceptions::PyFileNotFoundError;
use pyo3::prelude::*;

use crate::arguments::bad_value;

/// `built_in_names` are what else `path` could have been.
pub(crate) fn load<T: Send>(
    py: Python<'_>,
    path: &Path,
    read: fn(&[u8]) -> Result<Accepted<T>, Rejected>,
    built_in_names: &[&str],
) -> PyResult<T> {
    let name = printable(&path.to_string_lossy());
    let bytes = py.detach(|| hedgerow::bytes_of(path)).map_err(|error| match error.kind() {
        ErrorKind::NotFound if !built_in_names.is_empty() => PyFileNotFoundError::new_err(format!(
            "there is no file {name}; built in: {}",
            listed(built_in_names, "and")
        )),
        kind => std::io::Error::new(kind, format!("cannot read {name}: {error}")).into(),
    })?;
    let shown = |found: &Diagnostic| found.render(&name);
    let accepted = py.detach(|| read(&bytes)).map_err(|rejected| {
        bad_value(Vec::from_iter(rejected.diagnostics.iter().map(shown)).join("\n"))
    })?;
    for found in &accepted.diagnostics {
        py.import("warnings")?.call_method1("warn", (shown(found),))?;
    }
    Ok(accepted.value)
}

/// What to call the file's content on a screen.
pub(crate) fn title(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}
