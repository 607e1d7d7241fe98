//! Grades every submission of a class, each in a scratch folder of its own.

use bots::Launch;
use common::text::printable;
use rayon::prelude::*;

use crate::grading::NotStarted;
use crate::sources::Sources;
use crate::{
    BotBuilder, BuildFailure, Grade, NotBuilt, Rubric, SetupError, Submission, TestResult,
};

pub struct Graded {
    pub grade: Grade,
    /// Where the graded file is in the download. `None` if there was nothing to grade.
    pub file: Option<String>,
}

impl Graded {
    /// Why it did not start, and what the grader chose, in one line.
    pub fn note(&self) -> String {
        let notes =
            self.grade.why_not_started().into_iter().chain(self.grade.notes.iter().cloned());
        notes.collect::<Vec<_>>().join("; ")
    }

    pub fn report(&self) -> String {
        let mut grade = self.grade.clone();
        grade.notes.splice(..0, self.file.iter().map(|file| format!("graded {file}")));
        format!("{grade}\n")
    }
}

/// A grade for each submission, in order. `on_graded` is called as each becomes final.
///
/// The caller has seen [`BotBuilder::check`] pass.
pub fn grade_class(
    class: &[Submission],
    builder: &BotBuilder,
    rubric: &Rubric,
    on_graded: impl Fn() + Sync,
) -> Result<Vec<Graded>, SetupError> {
    let grade = |submission| grade_submission(submission, builder, rubric);
    let first_try = |submission| {
        grade(submission).inspect(|graded| {
            if !graded.grade.timed_out {
                on_graded();
            }
        })
    };
    let mut grades: Vec<Graded> = class.par_iter().map(first_try).collect::<Result<_, _>>()?;
    // The others may have been to blame for a time-out, so it counts only when it happens alone.
    for (first, submission) in
        grades.iter_mut().zip(class).filter(|(first, _)| first.grade.timed_out)
    {
        let second = grade(submission)?;
        if second.grade.score() >= first.grade.score() {
            *first = second;
        }
        on_graded();
    }
    builder.check_after(&grades, rubric)?;
    Ok(grades)
}

pub fn grade_one(
    submission: &Submission,
    builder: &BotBuilder,
    rubric: &Rubric,
) -> Result<Grade, SetupError> {
    let graded = [grade_submission(submission, builder, rubric)?];
    builder.check_after(&graded, rubric)?;
    let [Graded { mut grade, file }] = graded;
    // Which file it was matters only where there was a choice.
    let file = file.filter(|_| !grade.notes.is_empty());
    grade.notes.splice(..0, file.map(|file| format!("graded {file}")));
    Ok(grade)
}

fn grade_submission(
    submission: &Submission,
    builder: &BotBuilder,
    rubric: &Rubric,
) -> Result<Graded, SetupError> {
    let mut notes = submission.notes.clone();
    let sources = builder.sources(submission, &mut notes);
    let file = sources.as_ref().ok().map(|sources| printable(&sources.origin));
    let mut grade = grade_sources(sources, builder, rubric, |launch| launch)?;
    let is_refused = |test: &TestResult| {
        pattern!(r"Permission denied|Operation not permitted").is_match(&test.output)
    };
    if builder.confined().1 && grade.tests.iter().any(is_refused) {
        notes.push("the sandbox may have refused it something; see the report".to_owned());
    }
    grade.notes.splice(..0, notes.iter().map(|note| printable(note)));
    Ok(Graded { grade, file })
}

fn grade_sources(
    sources: Result<Sources, NotBuilt>,
    builder: &BotBuilder,
    rubric: &Rubric,
    adjust: impl Fn(Launch) -> Launch,
) -> Result<Grade, SetupError> {
    match sources.and_then(|sources| builder.build_sources(&sources)) {
        Ok(built) => Ok(Grade::of_bot(adjust(built.launch.clone()), rubric)),
        Err(NotBuilt::NoSource(reason)) => {
            Ok(Grade::zero(NotStarted::because(printable(&reason)), rubric))
        }
        Err(NotBuilt::BuildFailed(error)) => Ok(Grade::zero(
            NotStarted {
                summary: error.cause.to_string(),
                details: error.to_string(),
                timed_out: matches!(error.cause, BuildFailure::TimedOut),
            },
            rubric,
        )),
        Err(NotBuilt::Setup(error)) => Err(error),
    }
}

impl BotBuilder {
    /// Builds and grades a right squirrel, so that a broken toolchain cannot become a class of zeros.
    pub fn check(&self, rubric: &Rubric) -> Result<(), SetupError> {
        let unlogged = |launch| Launch { transcript: None, ..launch };
        let grade = || {
            self.model().map(|model| grade_sources(Ok(model), self, rubric, unlogged)).transpose()
        };
        let mut tried = grade()?;
        if tried.as_ref().is_some_and(|grade| grade.timed_out) {
            tried = grade()?;
        }
        let Some(grade) = tried else { return Ok(()) };
        let Some(failed) = grade.tests.iter().find(|test| !test.passed) else { return Ok(()) };
        let advice = match self.confined() {
            _ if grade.timed_out && grade.tests[0].passed => ". Try a longer --move-time",
            (Some(true), _) | (_, true) => {
                ". If the sandbox is to blame, --no-sandbox turns it off"
            }
            _ => "",
        };
        Err(SetupError::ModelFails {
            output: format!("{}: {}", failed.name, failed.output),
            advice,
        })
    }

    /// A zero may be the machine's fault, as when a disk has filled up meanwhile.
    fn check_after(&self, grades: &[Graded], rubric: &Rubric) -> Result<(), SetupError> {
        let is_doubtful = |graded: &Graded| graded.file.is_some() && graded.grade.score() == 0;
        if grades.iter().any(is_doubtful) { self.check(rubric) } else { Ok(()) }
    }
}
