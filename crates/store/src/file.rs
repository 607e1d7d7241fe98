//! Opens the SQLite file: for writing if that is allowed, and else for reading.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};
use url::Url;

use crate::error::Fault;
use crate::schema;

/// How long to wait for another running copy to finish writing.
pub(crate) const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

pub(crate) enum Opened {
    Writable(Connection),
    ReadOnly(Connection),
}

/// Writes nothing to a file until it is known to be empty, or ours and sound.
pub(crate) fn open(path: &Path) -> Result<Opened, Fault> {
    let connection = Connection::open(path)?;
    if !connection.is_readonly(MAIN_DB)? {
        free_side_files(path)?;
        match prepare_to_write(connection) {
            // The folder is read-only, so there can be no log beside the file.
            Err(Fault::Sqlite(error))
                if let Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen) =
                    error.sqlite_error_code() => {}
            prepared => return prepared.map(Opened::Writable),
        }
    }
    open_to_read(path).map(Opened::ReadOnly)
}

fn prepare_to_write(mut connection: Connection) -> Result<Connection, Fault> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    check_soundness(&connection)?;
    let is_current = schema::is_current(&connection)?;
    // Every time, since a file that was restored from a dump has no log.
    use_write_ahead_log(&connection)?;
    if !is_current {
        schema::migrate(&mut connection)?;
    }
    // With the log, this survives any crash of the program and never waits for the disk.
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    Ok(connection)
}

/// Creates no file beside it, which a plain read-only connection would.
fn open_to_read(path: &Path) -> Result<Connection, Fault> {
    let mut url = Url::from_file_path(path.canonicalize()?)
        .map_err(|()| io::Error::from(ErrorKind::InvalidFilename))?;
    // An immutable file's log is ignored. Without locks, a log's index can be kept in memory.
    url.set_query(Some(match side_file(path, "-wal").exists() {
        false => "immutable=1",
        true if cfg!(windows) => "vfs=win32-none",
        true => "vfs=unix-none",
    }));
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(url.as_str(), flags)?;
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    check_soundness(&connection)?;
    if schema::is_current(&connection)? {
        return Ok(connection);
    }
    // SQLite takes an empty name for a temporary file.
    let mut copy = Connection::open("")?;
    Backup::new(&connection, &mut copy)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
    schema::migrate(&mut copy)?;
    Ok(copy)
}

fn check_soundness(connection: &Connection) -> Result<(), Fault> {
    let verdict: String = connection.pragma_query_value(None, "quick_check", |row| row.get(0))?;
    (verdict == "ok").then_some(()).ok_or(Fault::Damaged)
}

/// Whoever opened the file while it was read-only has left these two behind, read-only too.
fn free_side_files(path: &Path) -> io::Result<()> {
    let permissions = path.metadata()?.permissions();
    for file in ["-shm", "-wal"].map(|suffix| side_file(path, suffix)) {
        if file.metadata().is_ok_and(|file| file.permissions().readonly()) {
            // If this fails, so does the first write, and that is reported.
            _ = fs::set_permissions(file, permissions.clone());
        }
    }
    Ok(())
}

fn side_file(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The log lets copies read while another writes. Switching to it ignores the busy timeout.
fn use_write_ahead_log(connection: &Connection) -> rusqlite::Result<()> {
    const TRIES: u32 = 100;
    let switch = || connection.pragma_update(None, "journal_mode", "WAL");
    for _ in 0..TRIES {
        match switch() {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                std::thread::sleep(BUSY_TIMEOUT / TRIES);
            }
            result => return result,
        }
    }
    switch()
}
