//! Picks the attempt and the files of a submission that are graded, and says what it passed over.

mod chosen;
mod copies;
mod java;
mod with_harness;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub(crate) use chosen::Sources;
use common::words::listed;
pub(crate) use with_harness::with_harness;

use crate::download::{Contents, File, is_zip, name_of};
use crate::{NotBuilt, Starter, Submission};

impl Sources {
    /// Of the latest attempt that may hold a bot. `notes` gains each choice.
    pub(crate) fn of(
        submission: &Submission,
        starter: Option<Starter>,
        unpack: bool,
        notes: &mut Vec<String>,
    ) -> Result<Self, NotBuilt> {
        let wanted = starter.map_or("file", |starter| starter.own_file().name);
        for (nth, attempt) in submission.attempts.iter().enumerate() {
            let Contents { files, mut unopened, notes: mut left_out, .. } = attempt.read(unpack)?;
            notes.append(&mut left_out);
            let sources = match starter {
                Some(starter) => with_harness(&files, starter)?,
                None => Self::whole(files),
            };
            let is_the_first = nth + 1 == submission.attempts.len();
            let sources = sources.filter(|sources| is_the_first || !sources.is_a_guess);
            if sources.is_none() && unopened.is_empty() {
                if submission.attempts.len() > 1 {
                    notes.push(format!("the attempt of {} holds no {wanted}", attempt.time));
                }
                continue;
            }
            let earlier =
                submission.attempts[nth + 1..].iter().flat_map(|attempt| attempt.origins());
            note_passed_over(notes, "an earlier attempt: ", &earlier.collect::<Vec<_>>());
            let Some(sources) = sources else {
                return Err(NotBuilt::NoSource(unopened.join("; ")));
            };
            note_passed_over(notes, "", &sources.passed_over);
            // The teacher's own commands may expect an archive.
            notes.extend(unopened.drain(..).filter(|_| starter.is_some()));
            return Ok(sources);
        }
        Err(NotBuilt::NoSource(
            match submission.attempts.iter().all(|attempt| attempt.has_no_file()) {
                true => "no file was handed in, only a text or a link".to_owned(),
                false => format!("the submission holds no {wanted}"),
            },
        ))
    }

    /// Every file, for the teacher's own commands.
    fn whole(mut files: Vec<File>) -> Option<Self> {
        let zip = shared_zip(&files);
        for file in &mut files {
            file.path = file.path.strip_prefix(&zip).expect("they share it").to_owned();
        }
        files.sort_by_key(|file| (file.path.iter().count(), Reverse(file.upload)));
        let mut taken = HashSet::new();
        let (files, copies): (Vec<File>, Vec<File>) =
            files.into_iter().partition(|file| taken.insert(file.path.clone()));
        let (main, origin) =
            files.first().map(|first| (name_of(&first.path), first.origin.clone()))?;
        let passed_over = copies.into_iter().map(|copy| copy.origin).collect();
        Some(Self { files, main, origin, passed_over, is_a_guess: false })
    }
}

/// The folder in a zip that holds all of `files`, or else an empty path.
fn shared_zip(files: &[File]) -> PathBuf {
    let folders = files.iter().take(1).flat_map(|first| first.path.ancestors().skip(1));
    let mut in_a_zip = folders.filter(|folder| folder.ancestors().any(is_zip));
    let holds_all = |folder: &&Path| files.iter().all(|file| file.path.starts_with(folder));
    in_a_zip.find(holds_all).map(Path::to_owned).unwrap_or_default()
}

fn note_passed_over(notes: &mut Vec<String>, what: &str, origins: &[impl std::fmt::Display]) {
    const MOST_NAMED: usize = 20;
    if !origins.is_empty() {
        let named = origins.iter().take(MOST_NAMED).map(ToString::to_string);
        let more = origins.len().checked_sub(MOST_NAMED).filter(|&more| more > 0);
        let all = listed(named.chain(more.map(|more| format!("{more} more"))), "and");
        notes.push(format!("passed over {what}{all}"));
    }
}
