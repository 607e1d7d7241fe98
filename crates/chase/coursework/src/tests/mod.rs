//! Mock downloads and sheets, up to where a program would run. `tests/classroom.rs` goes on from there.

mod archives;
mod copies;
mod gradebooks;
mod sites;

use std::io::{Cursor, Write};

use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::sources::Sources;
use crate::{Download, Language, Role, Site, Starter, Submission};

const SQUIRREL: &[u8] = b"def find_closest(): pass\n";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    folder
}

/// A file is a squirrel unless its name says that it is a harness or a helper.
fn named<'a>(names: &[&'a str]) -> Vec<(&'a str, &'static [u8])> {
    let is_other = |name: &str| name.contains("main") || name.contains("helper");
    names
        .iter()
        .map(|&name| (name, if is_other(name) { &b"import squirrel"[..] } else { SQUIRREL }))
        .collect()
}

/// `student: the graded file, or why there is none; each note`
fn outcome(submission: &Submission) -> String {
    let mut notes = submission.notes.clone();
    let starter = Starter::new(Role::Squirrel, Language::Python);
    let sources = Sources::of(submission, Some(starter), true, &mut notes);
    notes.insert(0, sources.map_or_else(|reason| reason.to_string(), |sources| sources.origin));
    let late = if submission.is_late == Some(true) { " (late)" } else { "" };
    format!("{}{late}: {}", submission.student, notes.join("; "))
}

/// The site and each student's outcome, which must be the same for a folder and for its zip.
fn read(files: &[(&str, &[u8])]) -> (Site, Vec<String>) {
    let (unzipped, holder) = (folder(files), folder(&[("download.zip", &zipped(files))]));
    let [one, other] =
        [unzipped.path().to_owned(), holder.path().join("download.zip")].map(|path| {
            let download = Download::open(&path, None, &[]).unwrap();
            (download.site, download.submissions.iter().map(outcome).collect::<Vec<_>>())
        });
    assert_eq!(one, other);
    one
}

#[track_caller]
fn check(names: &[&str], site: Site, outcomes: &[&str]) {
    let (found, told) = read(&named(names));
    assert_eq!(
        (found, told.iter().map(String::as_str).collect::<Vec<_>>()),
        (site, outcomes.to_vec())
    );
}
