//! The files and folders of a download, alike on disk and in a zip. A zip is never unpacked to disk.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use walkdir::WalkDir;
use zip::ZipArchive;

use crate::SetupError;

type Zip = Arc<Mutex<ZipArchive<BufReader<File>>>>;

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) is_folder: bool,
    content: Content,
}

#[derive(Clone)]
enum Content {
    OnDisk(PathBuf),
    InZip(Zip, Vec<Member>),
}

/// A regular file in a zip.
#[derive(Clone)]
pub(super) struct Member {
    pub(super) path: PathBuf,
    pub(super) index: usize,
    /// As the zip declares it.
    pub(super) size: u64,
    pub(super) is_executable: bool,
}

/// A regular file that has not been read yet.
pub(super) struct Listed<'a> {
    /// Below its entry, and empty if it is the entry.
    pub(super) path: PathBuf,
    pub(super) size: u64,
    pub(super) is_executable: bool,
    pub(super) read: Box<dyn FnOnce() -> io::Result<Vec<u8>> + 'a>,
}

/// Everything in `folder`, by name, apart from hidden files and those that systems and tools add.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_system_file(&name_of(path)));
    paths.sort();
    Ok(paths)
}

pub(crate) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_system_file(name: &str) -> bool {
    const NAMES: [&str; 6] =
        ["__MACOSX", "__pycache__", "desktop.ini", "site-packages", "Thumbs.db", "venv"];
    name.starts_with('.') || NAMES.contains(&name)
}

/// The regular files of `zip`, and the names that lead out of it.
pub(super) fn members(
    zip: &ZipArchive<impl Read + Seek>,
) -> io::Result<(Vec<Member>, Vec<String>)> {
    let (mut members, mut escaping) = (Vec::new(), Vec::new());
    for index in 0..zip.len() {
        let file = zip.by_index_data(index)?;
        let Some(path) = file.enclosed_name() else {
            escaping.push(String::from_utf8_lossy(file.name_raw()).into_owned());
            continue;
        };
        let is_wanted = !path.iter().any(|name| is_system_file(&name.to_string_lossy()));
        if file.is_file() && is_wanted && path.file_name().is_some() {
            let is_executable = file.unix_mode().is_some_and(|mode| mode & 0o100 != 0);
            members.push(Member { path, index, size: file.size(), is_executable });
        }
    }
    Ok((members, escaping))
}

impl Member {
    /// Reads no further than its declared size, whatever it would unpack to.
    pub(super) fn read(&self, zip: &mut ZipArchive<impl Read + Seek>) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        zip.by_index(self.index)?.take(self.size + 1).read_to_end(&mut bytes)?;
        match bytes.len() as u64 == self.size {
            true => Ok(bytes),
            false => Err(io::Error::other("a file in it has another size than it claims")),
        }
    }
}

impl Entry {
    pub(super) fn on_disk(path: PathBuf) -> Self {
        Self { name: name_of(&path), is_folder: path.is_dir(), content: Content::OnDisk(path) }
    }

    pub(super) fn path_on_disk(&self) -> Option<&Path> {
        let Content::OnDisk(path) = &self.content else { return None };
        Some(path)
    }

    /// What a folder or a zip holds, and the names that lead out of the zip.
    pub(super) fn open(&self) -> io::Result<(Vec<Self>, Vec<String>)> {
        match &self.content {
            Content::OnDisk(path) if self.is_folder => {
                Ok((entries(path)?.into_iter().map(Self::on_disk).collect(), Vec::new()))
            }
            Content::OnDisk(path) => {
                let zip = ZipArchive::new(BufReader::new(File::open(path)?)).map_err(|error| {
                    io::Error::other(format!("it is neither a folder nor a whole zip ({error})"))
                })?;
                let (members, escaping) = members(&zip)?;
                Ok((Self::group(&Arc::new(Mutex::new(zip)), &members), escaping))
            }
            Content::InZip(zip, members) => Ok((Self::group(zip, members), Vec::new())),
        }
    }

    /// An entry for each first part of the members' paths.
    fn group(zip: &Zip, members: &[Member]) -> Vec<Self> {
        let mut groups: BTreeMap<(String, bool), Vec<Member>> = BTreeMap::new();
        for member in members {
            let mut parts = member.path.iter();
            let Some(name) = parts.next() else { continue };
            let path: PathBuf = parts.collect();
            let key = (name.to_string_lossy().into_owned(), path.file_name().is_some());
            groups.entry(key).or_default().push(Member { path, ..member.clone() });
        }
        let entry = |((name, is_folder), members)| Self {
            name,
            is_folder,
            content: Content::InZip(Arc::clone(zip), members),
        };
        groups.into_iter().map(entry).collect()
    }

    /// Links are not followed.
    pub(super) fn files(&self) -> Box<dyn Iterator<Item = Result<Listed<'_>, SetupError>> + '_> {
        match &self.content {
            Content::OnDisk(root) => {
                let walk = WalkDir::new(root).follow_root_links(false).sort_by_file_name();
                let found = walk.into_iter().filter_entry(|found| {
                    found.depth() == 0 || !is_system_file(&name_of(found.path()))
                });
                let files = found
                    .filter(|found| !matches!(found, Ok(found) if !found.file_type().is_file()));
                Box::new(files.map(move |found| {
                    let listed = found.and_then(|found| Listed::on_disk(root, found));
                    listed.map_err(|error| SetupError::file(root, error))
                }))
            }
            Content::InZip(zip, members) => Box::new(members.iter().map(|member| {
                let read = || member.read(&mut zip.lock().unwrap_or_else(PoisonError::into_inner));
                let Member { path, size, is_executable, .. } = member.clone();
                Ok(Listed { path, size, is_executable, read: Box::new(read) })
            })),
        }
    }
}

impl Listed<'_> {
    fn on_disk(root: &Path, found: walkdir::DirEntry) -> walkdir::Result<Self> {
        let metadata = found.metadata()?;
        #[cfg(unix)]
        let is_executable = std::os::unix::fs::MetadataExt::mode(&metadata) & 0o100 != 0;
        #[cfg(not(unix))]
        let is_executable = false;
        let path = found.path().strip_prefix(root).expect("the walk began there").to_owned();
        let read = Box::new(move || fs::read(found.path()));
        Ok(Self { path, size: metadata.len(), is_executable, read })
    }
}
