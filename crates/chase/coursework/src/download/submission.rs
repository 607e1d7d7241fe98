//! What one student handed in, over all their attempts.

use std::path::{Path, PathBuf};

use super::contents::{Contents, Part};
use super::entry::Entry;
use super::label::Person;
use crate::NotBuilt;

pub struct Submission {
    /// Different for each submission, in any letter case.
    pub student: String,
    /// `None` where the download does not tell.
    pub is_late: Option<bool>,
    pub(crate) person: Person,
    /// The latest first. There is at least one.
    pub(crate) attempts: Vec<Attempt>,
    pub(crate) notes: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Attempt {
    /// As the site wrote it.
    pub(crate) time: String,
    pub(super) parts: Vec<Part>,
}

impl Submission {
    /// A folder, a zip or a single file, whose name is the student's.
    pub fn at(path: PathBuf) -> Self {
        Self::of(Entry::on_disk(path))
    }

    pub(super) fn of(entry: Entry) -> Self {
        let student = match Path::new(&entry.name).file_stem().filter(|_| !entry.is_folder) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => entry.name.clone(),
        };
        let parts = vec![Part { name: entry.name.clone(), entry, upload: 0 }];
        Self {
            person: Person { number: None, names: vec![student.clone()] },
            student,
            is_late: None,
            attempts: vec![Attempt { parts, ..Attempt::default() }],
            notes: Vec::new(),
        }
    }
}

impl Attempt {
    pub(crate) fn read(&self, unpack: bool) -> Result<Contents, NotBuilt> {
        Contents::read(&self.parts, unpack)
    }

    /// Whether the site has only a receipt, a text or a link for it.
    pub(crate) fn has_no_file(&self) -> bool {
        self.parts.is_empty()
    }

    pub(crate) fn origins(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().map(|part| part.entry.name.as_str())
    }
}
