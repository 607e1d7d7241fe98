//! Reads and writes the files that arguments name, and shows what a reader found in them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use chase::{Board, BuiltInBoard};
use common::text::{MAX_FILE_BYTES, printable};
use common::words::listed;
use common::{Accepted, Diagnostic, Rejected};
use garden::{BuiltInWorld, World};

use crate::failure::{Failure, Outcome};
use crate::stderr::complain;

/// A board or a world, and what to call it on a screen.
pub struct Titled<T> {
    pub title: String,
    pub value: T,
}

type Reader<T> = fn(&[u8]) -> Result<Accepted<T>, Rejected>;

pub enum LoadError {
    /// Its message names the file.
    Unreadable(io::Error),
    /// The findings, ready to show.
    Rejected(Vec<String>),
}

/// What was read, with its findings ready to show.
pub type Loaded<T> = Result<(Titled<T>, Vec<String>), LoadError>;

pub fn load<T>(path: &Path, read: Reader<T>) -> Loaded<T> {
    file_or_built_in(path, read, None, &[])
}

pub fn load_board(path: &Path) -> Loaded<Board> {
    let built_in = path.to_str().and_then(BuiltInBoard::named);
    let built_in = built_in.map(|one| Titled { title: one.title.to_owned(), value: one.board() });
    file_or_built_in(path, Board::read, built_in, &BuiltInBoard::ALL.map(|board| board.name))
}

pub fn load_world(path: &Path) -> Loaded<World> {
    let built_in = path.to_str().and_then(BuiltInWorld::named);
    let built_in = built_in.map(|one| Titled { title: one.title.to_owned(), value: one.world() });
    file_or_built_in(path, World::read, built_in, &BuiltInWorld::ALL.map(|world| world.name))
}

/// When there is no file at `path`, it may be one of `built_in_names`, whose content is then `built_in`.
fn file_or_built_in<T>(
    path: &Path,
    read: Reader<T>,
    built_in: Option<Titled<T>>,
    built_in_names: &[&str],
) -> Loaded<T> {
    if let Some(built_in) = built_in.filter(|_| !path.is_file()) {
        return Ok((built_in, Vec::new()));
    }
    let name = printable(&path.to_string_lossy());
    let bytes = bytes_of(path).map_err(|error| {
        let message = match error.kind() {
            ErrorKind::NotFound if !built_in_names.is_empty() => {
                format!("there is no file {name}; built in: {}", listed(built_in_names, "and"))
            }
            _ => format!("cannot read {name}: {error}"),
        };
        LoadError::Unreadable(io::Error::new(error.kind(), message))
    })?;
    tracing::info!(file = name, bytes = bytes.len(), "reading");

    let rendered = |found: &[Diagnostic]| found.iter().map(|one| one.render(&name)).collect();
    let accepted =
        read(&bytes).map_err(|rejected| LoadError::Rejected(rendered(&rejected.diagnostics)))?;
    let title = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
    Ok((Titled { title, value: accepted.value }, rendered(&accepted.diagnostics)))
}

/// Puts the findings on stderr.
pub(crate) fn reported<T>(loaded: Loaded<T>) -> Outcome<Titled<T>> {
    let (outcome, findings) = match loaded {
        Ok((titled, findings)) => (Ok(titled), findings),
        Err(LoadError::Rejected(findings)) => (Err(Failure::Rejected), findings),
        Err(LoadError::Unreadable(error)) => return Err(Failure::Unusable(error.to_string())),
    };
    findings.iter().for_each(|found| complain(format_args!("{found}\n")));
    outcome
}

/// Stops one byte past the limit, which is enough for a reader to refuse an endless file.
pub(crate) fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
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
