//! Reads and writes the files that arguments name, and shows what a reader found in them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use common::text::{MAX_FILE_BYTES, printable};
use common::words::listed;
use common::{Accepted, Diagnostic, Rejected};

use crate::failure::{Failure, Outcome};
use crate::stderr::complain;

/// A board or a world, and what to call it on a screen.
pub(crate) struct Titled<T> {
    pub(crate) title: String,
    pub(crate) value: T,
}

/// Loads the file at `path`. When there is none, `path` may be one of `built_in_names`, whose
/// content is then `built_in`.
pub(crate) fn load<T>(
    path: &Path,
    read: fn(&[u8]) -> Result<Accepted<T>, Rejected>,
    built_in: Option<Titled<T>>,
    built_in_names: &[&str],
) -> Outcome<Titled<T>> {
    if let Some(built_in) = built_in.filter(|_| !path.is_file()) {
        return Ok(built_in);
    }
    let name = printable(&path.to_string_lossy());
    let bytes = bytes_of(path).map_err(|error| {
        Failure::Unusable(match error.kind() {
            ErrorKind::NotFound if !built_in_names.is_empty() => {
                format!("there is no file {name}; built in: {}", listed(built_in_names, "and"))
            }
            _ => format!("cannot read {name}: {error}"),
        })
    })?;
    tracing::info!(file = name, bytes = bytes.len(), "reading");

    let show = |diagnostics: &[Diagnostic]| {
        diagnostics.iter().for_each(|found| complain(format_args!("{}\n", found.render(&name))));
    };
    let accepted = read(&bytes).map_err(|rejected| {
        show(&rejected.diagnostics);
        Failure::Rejected
    })?;
    show(&accepted.diagnostics);
    let title = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    Ok(Titled { title, value: accepted.value })
}

/// Stops one byte past the limit, which is enough for a reader to refuse an endless file.
pub fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a new file, with any folders that it needs. It never replaces one.
pub(crate) fn create(path: &Path, content: impl AsRef<[u8]>) -> Outcome {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let written = File::create_new(path)?.write_all(content.as_ref());
        // Half a file would pass for a whole one, and stand in the way of a second try.
        written.inspect_err(|_| _ = fs::remove_file(path))
    };
    let name = printable(&path.to_string_lossy());
    write().map_err(|error| {
        Failure::Unusable(match error.kind() {
            ErrorKind::AlreadyExists if path.exists() => {
                format!("{name} exists already, and is never overwritten")
            }
            _ => format!("cannot create {name}: {error}"),
        })
    })
}

/// Records of two runs would mix unnoticed.
pub(crate) fn check_records_folder(folder: Option<&Path>) -> Outcome {
    match folder.filter(|folder| folder.read_dir().is_ok_and(|mut files| files.next().is_some())) {
        Some(folder) => {
            Err(Failure::of_file(folder, "it has files already; name a new folder for --records"))
        }
        None => Ok(()),
    }
}
