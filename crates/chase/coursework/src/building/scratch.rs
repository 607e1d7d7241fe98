//! The folders in which submissions are built and run. None outlives the command.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::download::File;
use crate::{NotBuilt, SetupError};

static IN_USE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(super) struct Scratch(PathBuf);

impl Scratch {
    pub(super) fn new() -> Result<Self, SetupError> {
        let mut in_use = in_use();
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("hedgerow-").tempdir();
        let folder = folder.map_err(|error| SetupError::file(std::env::temp_dir(), error))?;
        Ok(Self(in_use.push_mut(folder.keep()).clone()))
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    pub(super) fn fill(&self, files: &[File]) -> Result<(), NotBuilt> {
        // Nothing may be written once the folders are being removed.
        let _in_use = in_use();
        files.iter().try_for_each(|file| {
            write(&self.0.join(&file.path), file).map_err(|error| match error.kind() {
                ErrorKind::InvalidFilename
                | ErrorKind::AlreadyExists
                | ErrorKind::NotADirectory => NotBuilt::NoSource(format!(
                    "no file can be called {}: {error}",
                    file.path.display()
                )),
                _ => SetupError::file(&self.0, error).into(),
            })
        })
    }
}

fn write(path: &Path, file: &File) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(
        &mut options,
        if file.is_executable { 0o755 } else { 0o644 },
    );
    options.write(true).create_new(true).open(path)?.write_all(&file.bytes)
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove(&self.0);
        in_use().retain(|folder| *folder != self.0);
    }
}

/// Removes every scratch folder and then runs `exit`, before which no new one is made.
pub fn remove_scratch_folders(exit: impl FnOnce()) {
    let in_use = in_use();
    in_use.iter().for_each(|folder| remove(folder));
    exit();
}

/// A compiler that has just been ended may write, or hold a file, a moment longer.
fn remove(folder: &Path) {
    for _ in 0..10 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn in_use() -> MutexGuard<'static, Vec<PathBuf>> {
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner)
}
