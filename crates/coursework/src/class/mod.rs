//! Grades every submission of a class, each in a scratch folder of its own.

mod build;
mod exports;
mod submission;

use bots::{CommandLine, Launch};
use rayon::prelude::*;
pub use submission::{Submission, entries, submissions};

use crate::{Grade, Rubric, Starter};

/// How a submission becomes a running bot. In both commands `{file}` is the name of a lone file.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// With one, only the student's own sources are taken, and put beside a fresh harness.
    pub starter: Option<Starter>,
    pub build: Option<CommandLine>,
    pub run: Launch,
}

/// A grade for each submission, in order. `graded` is told of each as it is settled.
pub fn grade_class(
    class: &[Submission],
    recipe: &Recipe,
    rubric: &Rubric,
    graded: impl Fn() + Sync,
) -> Vec<Grade> {
    let grade = |submission| grade_one(submission, recipe, rubric);
    let first_tries: Vec<Grade> = class
        .par_iter()
        .map(grade)
        .inspect(|grade| {
            if !grade.timed_out {
                graded()
            }
        })
        .collect();
    // The others may have been to blame for a time-out, so it counts only when it happens alone.
    let settle = |(first, submission): (Grade, _)| match first.timed_out {
        true => {
            [grade(submission), first].into_iter().max_by_key(Grade::score).inspect(|_| graded())
        }
        false => Some(first),
    };
    first_tries.into_iter().zip(class).filter_map(settle).collect()
}

pub fn grade_one(submission: &Submission, recipe: &Recipe, rubric: &Rubric) -> Grade {
    let scratch =
        tempfile::Builder::new().prefix("hedgerow-").tempdir().map_err(|error| error.to_string());
    let copied = scratch.and_then(|folder| {
        submission.copy_to(folder.path(), recipe.starter).map(|file| (folder, file))
    });
    let (scratch, file) = match copied {
        Ok(copied) => copied,
        Err(reason) => return rubric.zero(&reason, false),
    };
    let built = recipe
        .build
        .as_ref()
        .map(|command| build::run(&command.filled("{file}", &file), scratch.path()));
    if let Some(Err(failure)) = built {
        return rubric.zero(&failure.output, failure.timed_out);
    }
    rubric.grade(Launch {
        command: recipe.run.command.filled("{file}", &file),
        folder: Some(scratch.path().to_owned()),
        ..recipe.run.clone()
    })
}

/// The grades as CSV that a spreadsheet opens as it is: marked as UTF-8, and with no live formula.
pub fn spreadsheet(class: &[Submission], grades: &[Grade]) -> String {
    let cell = |text: &str| {
        let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        let text = format!("{guard}{}", ground::text::printable(text));
        if text.contains([',', ';', '"']) {
            format!("\"{}\"", text.replace('"', "\"\""))
        } else {
            text
        }
    };
    let tests =
        grades.iter().take(1).flat_map(|grade| &grade.tests[1..]).map(|test| test.name.as_str());
    let mut lines = vec![
        ["student", "score"].into_iter().chain(tests).chain(["note"]).collect::<Vec<_>>().join(","),
    ];
    for (submission, grade) in class.iter().zip(grades) {
        let note = grade.why_not_started().unwrap_or_default();
        let scores: String =
            grade.tests[1..].iter().map(|test| format!("{},", test.score())).collect();
        lines.push(format!(
            "{},{},{scores}{}",
            cell(&submission.student),
            grade.score(),
            cell(note)
        ));
    }
    format!("\u{feff}{}\r\n", lines.join("\r\n"))
}
