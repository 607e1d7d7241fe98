//! Turns a file's errors into an exception, and its other findings into warnings.

use hedgerow::{LoadError, Loaded, Titled};
use pyo3::prelude::*;

use crate::arguments::bad_value;

pub(crate) fn reported<T: Send>(
    py: Python<'_>,
    load: impl FnOnce() -> Loaded<T> + Send,
) -> PyResult<Titled<T>> {
    let loaded = py.detach(load);
    let (titled, findings) = loaded.map_err(|error| match error {
        LoadError::Unreadable(error) => error.into(),
        LoadError::Rejected(findings) => bad_value(findings.join("\n")),
    })?;
    for found in findings {
        py.import("warnings")?.call_method1("warn", (found,))?;
    }
    Ok(titled)
}
