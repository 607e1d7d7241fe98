//! A class as it arrives: a folder or a zip, sorted into one submission for each student.

mod contents;
mod entry;
mod label;
mod sites;
mod submission;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use common::text::{printable, quoted};
use contents::Part;
pub(crate) use contents::{Contents, File, is_zip};
use entry::Entry;
pub use entry::entries;
pub(crate) use entry::name_of;
use label::Label;
pub(crate) use label::Person;
pub use sites::Site;
use submission::Attempt;
pub use submission::Submission;

use crate::SetupError;

pub struct Download {
    pub site: Site,
    pub submissions: Vec<Submission>,
    /// What was chosen or left out in reading it.
    pub notes: Vec<String>,
}

impl Download {
    /// Without a `site`, the names tell it. The teacher's `own_files` and earlier grades may lie
    /// among the submissions.
    pub fn open(path: &Path, site: Option<Site>, own_files: &[&Path]) -> Result<Self, SetupError> {
        let mut notes = Vec::new();
        let failed = |error| SetupError::file(path, error);
        let mut entries = list(&Entry::on_disk(path.to_owned()), &mut notes).map_err(failed)?;
        let own: Vec<PathBuf> =
            own_files.iter().filter_map(|own| own.canonicalize().ok()).collect();
        entries.retain(|entry| {
            let path = entry.path_on_disk().and_then(|path| path.canonicalize().ok());
            let are_grades =
                |path: &Path| path.join("grades.csv").is_file() && path.join("reports").is_dir();
            path.is_none_or(|path| !own.contains(&path) && !are_grades(&path))
        });
        while let Some(inner) = unwrapped(&entries, path, &mut notes) {
            entries = inner;
        }

        let site = site.unwrap_or_else(|| Site::of(&entries));
        let labels = site.labels(&entries);
        if site != Site::Plain && labels.iter().all(Option::is_none) {
            let reason = format!("nothing in it is named as {} names files", site.name());
            return Err(failed(io::Error::other(reason)));
        }
        let submissions = group_by_student(site, entries.into_iter().zip(labels));
        if submissions.is_empty() {
            return Err(failed(io::Error::other("it holds no submission")));
        }
        Ok(Self { site, submissions, notes })
    }
}

fn list(holder: &Entry, notes: &mut Vec<String>) -> io::Result<Vec<Entry>> {
    let (entries, escaping) = holder.open()?;
    let left_out = |name: &String| format!("left out {}, which leads out of the zip", quoted(name));
    notes.extend(escaping.iter().map(left_out));
    Ok(entries)
}

/// The entries inside a lone folder or zip, if that holds the class rather than one student's work.
fn unwrapped(entries: &[Entry], download: &Path, notes: &mut Vec<String>) -> Option<Vec<Entry>> {
    let [lone] = entries else { return None };
    if !lone.is_folder && !is_zip(lone.name.as_ref()) || Site::of(entries) != Site::Plain {
        return None;
    }
    let mut inner_notes = Vec::new();
    let inner = list(lone, &mut inner_notes).ok()?;
    let is_project =
        |entry: &Entry| pattern!(r"(?i)^(src$|(squirrel|racer|main)\.)").is_match(&entry.name);
    if inner.is_empty() || inner.iter().any(is_project) {
        return None;
    }
    // Zipping a folder puts that folder round everything.
    let is_zipped_class = lone.path_on_disk().is_none()
        && (inner.len() > 1 || download.file_stem().is_some_and(|stem| *stem == *lone.name));
    (Site::of(&inner) != Site::Plain || is_zipped_class).then(|| {
        notes.push(format!("the class is what {} holds", printable(&lone.name)));
        notes.append(&mut inner_notes);
        inner
    })
}

fn group_by_student(
    site: Site,
    entries: impl Iterator<Item = (Entry, Option<Label>)>,
) -> Vec<Submission> {
    let mut students: Vec<Vec<(Entry, Label)>> = Vec::new();
    let mut places: HashMap<String, usize> = HashMap::new();
    let mut unlabelled = Vec::new();
    for (entry, label) in entries {
        match label {
            Some(label) => {
                let place = *places.entry(label.key.clone()).or_insert(students.len());
                students.resize_with(students.len().max(place + 1), Vec::new);
                students[place].push((entry, label));
            }
            None if site == Site::Plain => unlabelled.push(Submission::of(entry)),
            None if entry.name.eq_ignore_ascii_case("index.html") => {}
            None => {
                let notes =
                    vec![format!("{} is not named as {} names files", entry.name, site.name())];
                unlabelled.push(Submission { notes, ..Submission::of(entry) });
            }
        }
    }
    let mut class: Vec<Submission> =
        students.into_iter().map(submission_of).chain(unlabelled).collect();
    let mut taken = HashSet::new();
    class.iter_mut().for_each(|one| one.student = unused_name(&one.student, &mut taken));
    class
}

/// The entries of one student.
fn submission_of(mut entries: Vec<(Entry, Label)>) -> Submission {
    entries.sort_by_key(|(_, label)| Reverse((label.time.clone(), label.upload)));
    let mut attempts = Vec::new();
    for attempt in entries.chunk_by(|(_, one), (_, other)| one.time == other.time) {
        let parts = attempt.iter().filter_map(|(entry, label)| {
            Some(Part { entry: entry.clone(), name: label.file.clone()?, upload: label.upload })
        });
        attempts.push(Attempt { time: attempt[0].1.time.text.clone(), parts: parts.collect() });
    }
    let unread = entries.iter().map(|(_, label)| &label.time).find(|time| time.order.is_none());
    let notes = unread.filter(|_| attempts.len() > 1).map(|time| {
        format!(
            "the time {} cannot be read, so check which attempt is the latest",
            quoted(&time.text)
        )
    });
    let Label { student, person, is_late, .. } = entries.swap_remove(0).1;
    Submission { student, is_late, person, attempts, notes: Vec::from_iter(notes) }
}

/// `name`, or else `name (2)` and so on, so that it differs from all that are `taken` in any letter case.
pub(crate) fn unused_name(name: &str, taken: &mut HashSet<String>) -> String {
    let mut names =
        [name.to_owned()].into_iter().chain((2..).map(|count| format!("{name} ({count})")));
    names.find(|name| taken.insert(name.to_lowercase())).expect("they never end")
}
