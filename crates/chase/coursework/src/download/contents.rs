//! Reads what a student handed in, with their own zips unpacked, within the limits for a submission.

use std::io::Cursor;
use std::path::{Path, PathBuf};

use common::text::{MAX_FILE_BYTES, quoted};
use zip::ZipArchive;

use super::entry::{Entry, members, name_of};
use crate::{NotBuilt, SetupError};

const MOST_FILES: usize = 2000;
const MOST_BYTES: u64 = MAX_FILE_BYTES as u64;
const PAST_THE_LIMIT: &str = "past the limit of 2,000 files or 16 MiB";

/// A zip counts as what it holds, so zips need limits of their own.
const MOST_ZIPS: usize = 20;
const MOST_ZIP_BYTES: u64 = MOST_BYTES + (1 << 20);

const OTHER_ARCHIVES: [&str; 8] = ["7z", "bz2", "gz", "jar", "rar", "tar", "tgz", "xz"];

/// A file or a folder of the download, with the name that the student gave it.
#[derive(Clone)]
pub(super) struct Part {
    pub(super) entry: Entry,
    pub(super) name: String,
    /// Higher for a later upload, where the site tells.
    pub(super) upload: u64,
}

#[derive(Clone, Default)]
pub(crate) struct File {
    /// Within the submission, where a zip is a folder.
    pub(crate) path: PathBuf,
    /// Where the teacher finds it in the download.
    pub(crate) origin: String,
    pub(crate) upload: u64,
    #[cfg_attr(not(unix), expect(dead_code, reason = "there, a name tells what can be run"))]
    pub(crate) is_executable: bool,
    pub(crate) bytes: Vec<u8>,
}

#[derive(Default)]
pub(crate) struct Contents {
    pub(crate) files: Vec<File>,
    /// For each archive that was not unpacked, the reason.
    pub(crate) unopened: Vec<String>,
    pub(crate) notes: Vec<String>,
    counted_files: usize,
    counted_bytes: u64,
    counted_zips: usize,
}

pub(crate) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

fn below(origin: &str, path: &Path) -> String {
    path.iter().fold(origin.to_owned(), |origin, name| format!("{origin}/{}", name.display()))
}

impl Contents {
    pub(super) fn read(parts: &[Part], unpack: bool) -> Result<Self, NotBuilt> {
        let mut contents = Self::default();
        let mut zips = Vec::new();
        for part in parts {
            for listed in part.entry.files() {
                let listed = listed?;
                let origin = below(&part.entry.name, &listed.path);
                let path =
                    if part.entry.is_folder { listed.path } else { part.name.clone().into() };
                let is_unpacked = unpack && is_zip(&path);
                if is_unpacked && !contents.admit_zip(&origin, listed.size) {
                    continue;
                }
                if !is_unpacked && !contents.admit([listed.size]) {
                    return Err(NotBuilt::NoSource(format!("the submission is {PAST_THE_LIMIT}")));
                }
                let bytes = (listed.read)().map_err(|error| SetupError::file(&origin, error))?;
                let (upload, is_executable) = (part.upload, listed.is_executable);
                let file = File { path, origin, upload, is_executable, bytes };
                if is_unpacked { zips.push(file) } else { contents.add(file) }
            }
        }
        zips.into_iter().for_each(|zip| contents.unpack(&zip));
        Ok(contents)
    }

    /// Counts files of these sizes, if all of them fit.
    fn admit(&mut self, sizes: impl IntoIterator<Item = u64>) -> bool {
        let add = |(files, bytes): (usize, u64), size| (files + 1, bytes.saturating_add(size));
        let (files, bytes) = sizes.into_iter().fold((self.counted_files, self.counted_bytes), add);
        let fits = files <= MOST_FILES && bytes <= MOST_BYTES;
        if fits {
            (self.counted_files, self.counted_bytes) = (files, bytes);
        }
        fits
    }

    fn admit_zip(&mut self, origin: &str, size: u64) -> bool {
        self.counted_zips += 1;
        if self.counted_zips == MOST_ZIPS + 1 {
            self.unopened.push(format!("{origin} is past the limit of {MOST_ZIPS} zips"));
        } else if self.counted_zips <= MOST_ZIPS && size > MOST_ZIP_BYTES {
            self.unopened.push(format!("{origin} is {PAST_THE_LIMIT}"));
        }
        self.counted_zips <= MOST_ZIPS && size <= MOST_ZIP_BYTES
    }

    fn add(&mut self, file: File) {
        let name = name_of(&file.path).to_lowercase();
        if name.rsplit_once('.').is_some_and(|(_, ending)| OTHER_ARCHIVES.contains(&ending)) {
            self.unopened
                .push(format!("{} is an archive but no zip; unpack it first", file.origin));
        }
        self.files.push(file);
    }

    /// Adds all of its files, or none.
    fn unpack(&mut self, zip: &File) {
        match self.files_in(zip) {
            Ok(files) => {
                let (zips, files): (Vec<_>, Vec<_>) =
                    files.into_iter().partition(|file| is_zip(&file.path));
                files.into_iter().for_each(|file| self.add(file));
                zips.iter().for_each(|zip| self.unpack(zip));
            }
            Err(error) => self.unopened.push(format!("{} cannot be unpacked: {error}", zip.origin)),
        }
    }

    fn files_in(&mut self, zip: &File) -> std::io::Result<Vec<File>> {
        let mut archive = ZipArchive::new(Cursor::new(&zip.bytes))?;
        let (mut members, escaping) = members(&archive)?;
        if let Some(name) = escaping.first() {
            let name = quoted(name);
            self.notes.push(format!("left out {name}, which leads out of {}", zip.origin));
        }
        let plain = members.iter().filter(|member| !is_zip(&member.path));
        if !self.admit(plain.map(|member| member.size)) {
            return Err(std::io::Error::other(format!("it is {PAST_THE_LIMIT}")));
        }
        members.retain(|member| {
            !is_zip(&member.path) || self.admit_zip(&below(&zip.origin, &member.path), member.size)
        });
        let files = members.into_iter().map(|member| {
            Ok(File {
                bytes: member.read(&mut archive)?,
                path: zip.path.join(&member.path),
                origin: below(&zip.origin, &member.path),
                upload: zip.upload,
                is_executable: member.is_executable,
            })
        });
        files.collect()
    }
}
