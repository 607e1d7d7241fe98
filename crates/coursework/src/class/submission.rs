//! What each student handed in: a folder, a single file, or a learning platform's loose files.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use ground::text::{MAX_FILE_BYTES, decode, printable};
use walkdir::WalkDir;

use super::exports::Exported;
use crate::Starter;

const MOST_FILES: usize = 2000;
const ARCHIVES: [&str; 6] = [".zip", ".jar", ".tar", ".gz", ".7z", ".rar"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    /// Different for each submission, in any letter case.
    pub student: String,
    parts: Vec<Part>,
}

/// A file or a folder, with the name that the student gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Part {
    path: PathBuf,
    name: PathBuf,
}

/// Everything in `folder`, by name, apart from what systems and archivers leave lying about.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if is_archive(folder) && folder.is_file() {
        return Err(io::Error::other("it is an archive; unpack it first"));
    }
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_litter(path));
    paths.sort();
    Ok(paths)
}

/// One for each of the [`entries`], except that a platform's files of one student go together.
pub fn submissions(folder: &Path) -> io::Result<Vec<Submission>> {
    let mut paths = entries(folder)?;
    if paths.iter().any(|path| Exported::read(&name_of(path)).is_some()) {
        paths.retain(|path| name_of(path) != "index.html");
    }
    let mut class: Vec<Submission> = Vec::new();
    let mut places: HashMap<String, usize> = HashMap::new();
    for path in paths {
        let Some(Exported { key, student, original }) = Exported::read(&name_of(&path)) else {
            class.push(Submission::at(path));
            continue;
        };
        let place = *places.entry(key).or_insert(class.len());
        if place == class.len() {
            class.push(Submission { student, parts: Vec::new() });
        }
        // A receipt goes last, so that it is never taken for the main file.
        let parts = &mut class[place].parts;
        let position = if original.is_some() { 0 } else { parts.len() };
        parts.insert(
            position,
            Part { name: original.unwrap_or_else(|| name_of(&path)).into(), path },
        );
    }
    tell_apart(&mut class);
    Ok(class)
}

fn tell_apart(class: &mut [Submission]) {
    let mut uses: HashMap<String, usize> = HashMap::new();
    for Submission { student, .. } in class {
        let base = student.clone();
        while let count @ 2.. =
            *uses.entry(student.to_lowercase()).and_modify(|count| *count += 1).or_insert(1)
        {
            *student = format!("{base} ({count})");
        }
    }
}

fn is_archive(path: &Path) -> bool {
    ARCHIVES.iter().any(|ending| name_of(path).to_lowercase().ends_with(ending))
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
    /// A folder or a single file, whose name is the student's.
    pub fn at(path: PathBuf) -> Self {
        let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
        let student = name.unwrap_or_default().to_string_lossy().into_owned();
        Self { student, parts: vec![Part { name: name_of(&path).into(), path }] }
    }

    /// Fills `scratch`, and gives the name of the student's main file, or why it cannot be graded.
    pub(super) fn copy_to(
        &self,
        scratch: &Path,
        starter: Option<Starter>,
    ) -> Result<String, String> {
        let copied = self.files().and_then(|files| match starter {
            Some(starter) => copy_sources(&files, scratch, starter),
            None => copy_whole(&files, scratch),
        });
        copied.map_err(|error| printable(&error.to_string()))
    }

    /// Its regular files, the least deep first. Links are not followed.
    fn files(&self) -> io::Result<Vec<Part>> {
        let found = self.parts.iter().flat_map(|part| {
            let walk = WalkDir::new(&part.path).follow_root_links(false).sort_by_file_name();
            let entries = walk
                .into_iter()
                .filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.path()));
            entries.map(move |entry| Ok((part, entry?)))
        });
        let mut found = found.take(MOST_FILES + 1).collect::<io::Result<Vec<_>>>()?;
        let bytes: u64 = found
            .iter()
            .filter_map(|(_, entry)| entry.metadata().ok())
            .map(|file| file.len())
            .sum();
        if found.len() > MOST_FILES || bytes > MAX_FILE_BYTES as u64 {
            return Err(io::Error::other(
                "the submission is past the limit of 2,000 files or 16 MiB",
            ));
        }
        found.retain(|(_, entry)| entry.file_type().is_file());
        found.sort_by_key(|(_, entry)| entry.depth());
        let files = found.into_iter().map(|(part, entry)| {
            let inside = entry.path().strip_prefix(&part.path).ok().filter(|_| entry.depth() > 0);
            Part { name: inside.unwrap_or(&part.name).to_owned(), path: entry.into_path() }
        });
        Ok(files.collect())
    }
}

fn copy_whole(files: &[Part], scratch: &Path) -> io::Result<String> {
    for Part { path, name } in files {
        let copy = scratch.join(name);
        copy.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::copy(path, copy)?;
    }
    let first = files.first().map(|file| name_of(&file.name));
    first.ok_or_else(|| io::Error::other("the submission has no files"))
}

/// Takes the student's file and the sources beside it, as UTF-8, and adds a fresh harness.
fn copy_sources(files: &[Part], scratch: &Path, starter: Starter) -> io::Result<String> {
    let wanted = starter.own_file().name;
    let extension = Path::new(wanted).extension().unwrap_or_default();
    // Notepad adds the ending.
    let source_name = |file: &Part| name_of(&file.name).trim_end_matches(".txt").to_owned();
    let is_source = |file: &&Part| {
        Path::new(&source_name(file))
            .extension()
            .is_some_and(|found| found.eq_ignore_ascii_case(extension))
    };
    let is_harness = |file: &Part| {
        starter.harness().iter().any(|own| own.name.eq_ignore_ascii_case(&source_name(file)))
    };
    let sources: Vec<&Part> = files
        .iter()
        .filter(is_source)
        .filter(|file| files.len() == 1 || !is_harness(file))
        .collect();
    let named = sources.iter().find(|file| source_name(file).eq_ignore_ascii_case(wanted));
    let main = named.or(sources.first().filter(|_| sources.len() == 1)).ok_or_else(|| {
        io::Error::other(match files.iter().find(|file| is_archive(&file.name)) {
            Some(archive) => format!("{} is an archive; unpack it first", name_of(&archive.name)),
            None => format!("the submission holds no {wanted}"),
        })
    })?;

    for file in sources.iter().filter(|file| file.name.parent() == main.name.parent()) {
        let not_text = |_| io::Error::other(format!("{} is not a text file", name_of(&file.name)));
        let name = if file == main { wanted.to_owned() } else { source_name(file) };
        let text = decode(&fs::read(&file.path)?).map_err(not_text)?;
        fs::write(scratch.join(name), starter.fitted_to_the_harness(&text))?;
    }
    starter.harness().iter().try_for_each(|file| fs::write(scratch.join(file.name), file.text))?;
    Ok(wanted.to_owned())
}
