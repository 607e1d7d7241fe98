//! What each student handed in: a folder, or a single file.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use ground::text::{MAX_FILE_BYTES, decode, printable};
use walkdir::WalkDir;

use crate::Starter;

const MOST_FILES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    /// Different for each submission, in any letter case.
    pub student: String,
    path: PathBuf,
}

/// Everything in `folder`, by name, apart from what systems and archivers leave lying about.
pub fn submissions(folder: &Path) -> io::Result<Vec<Submission>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_litter(path));
    paths.sort();
    let mut uses: HashMap<String, usize> = HashMap::new();
    let named = paths.into_iter().map(|path| {
        let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
        let mut student = name.unwrap_or_default().to_string_lossy().into_owned();
        let base = student.clone();
        while let count @ 2.. =
            *uses.entry(student.to_lowercase()).and_modify(|count| *count += 1).or_insert(1)
        {
            student = format!("{base} ({count})");
        }
        Submission { student, path }
    });
    Ok(named.collect())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_litter(path: &Path) -> bool {
    let name = name_of(path);
    name.starts_with('.')
        || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&&*name)
}

impl Submission {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Fills `scratch`, and gives the name of the student's main file, or why it cannot be graded.
    pub(super) fn copy_to(
        &self,
        scratch: &Path,
        starter: Option<Starter>,
    ) -> Result<String, String> {
        let files = self.files()?;
        let copied = match starter {
            Some(starter) => self.copy_sources(&files, scratch, starter),
            None => self.copy_whole(&files, scratch),
        };
        copied.map_err(|error| printable(&error.to_string()))
    }

    /// Its regular files, the least deep first. Links are not followed.
    fn files(&self) -> Result<Vec<PathBuf>, String> {
        let walk =
            WalkDir::new(&self.path).follow_root_links(false).sort_by_file_name().into_iter();
        let entries = walk.filter_entry(|entry| !is_litter(entry.path())).take(MOST_FILES + 1);
        let mut entries = entries
            .collect::<Result<Vec<_>, _>>()
            .map_err(|error| printable(&error.to_string()))?;
        let bytes: u64 =
            entries.iter().filter_map(|entry| entry.metadata().ok()).map(|found| found.len()).sum();
        if entries.len() > MOST_FILES || bytes > MAX_FILE_BYTES as u64 {
            return Err("the submission is past the limit of 2,000 files or 16 MiB".to_owned());
        }
        entries.retain(|entry| entry.file_type().is_file());
        entries.sort_by_key(walkdir::DirEntry::depth);
        Ok(entries.into_iter().map(walkdir::DirEntry::into_path).collect())
    }

    fn copy_whole(&self, files: &[PathBuf], scratch: &Path) -> io::Result<String> {
        for file in files {
            let inside =
                file.strip_prefix(&self.path).ok().filter(|rest| !rest.as_os_str().is_empty());
            let copy = scratch.join(inside.map_or_else(|| name_of(file).into(), Path::to_owned));
            copy.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::copy(file, copy)?;
        }
        files
            .first()
            .map(|file| name_of(file))
            .ok_or_else(|| io::Error::other("the submission has no files"))
    }

    /// Takes the student's file and the sources beside it, as UTF-8, and adds a fresh harness.
    fn copy_sources(
        &self,
        files: &[PathBuf],
        scratch: &Path,
        starter: Starter,
    ) -> io::Result<String> {
        let wanted = starter.own_file().name;
        let extension = Path::new(wanted).extension().unwrap_or_default();
        let is_harness = |file: &Path| {
            starter.harness().iter().any(|own| own.name.eq_ignore_ascii_case(&name_of(file)))
        };
        let is_source = |file: &&PathBuf| {
            file.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
        };
        let sources: Vec<&PathBuf> = files
            .iter()
            .filter(is_source)
            .filter(|file| **file == self.path || !is_harness(file))
            .collect();
        let named = sources.iter().find(|file| name_of(file).eq_ignore_ascii_case(wanted));
        let main = named.or(sources.first().filter(|_| sources.len() == 1));
        let main = main.ok_or_else(|| {
            io::Error::other(format!("{} holds no {wanted}", name_of(&self.path)))
        })?;

        for file in sources.iter().filter(|file| file.parent() == main.parent()) {
            let not_text = |_| io::Error::other(format!("{} is not a text file", name_of(file)));
            let name = if file == main { wanted.to_owned() } else { name_of(file) };
            fs::write(scratch.join(name), decode(&fs::read(file)?).map_err(not_text)?)?;
        }
        starter
            .harness()
            .iter()
            .try_for_each(|file| fs::write(scratch.join(file.name), file.text))?;
        Ok(wanted.to_owned())
    }
}
