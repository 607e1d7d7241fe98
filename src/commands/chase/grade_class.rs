//! `hedgerow squirrels grade-class`

use std::io;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use common::text::printable;
use common::words::counted;
use coursework::{Download, Filled, Gradebook, Graded, Role, Site};

use super::rubric::RubricOptions;
use crate::class::ClassOptions;
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::output::Output;
use crate::outside::BotOptions;
use crate::source;
use crate::stderr::{complain, progress_bar};

/// Grade a whole class, for a spreadsheet, a report each and a filled gradebook
#[derive(Args)]
#[command(group = ArgGroup::new("builder").args(["lang", "run"]).required(true).multiple(true), after_help = "\
Examples:
  hedgerow squirrels grade-class submissions.zip --lang java --gradebook export.csv --column P12
  hedgerow squirrels grade-class handed-in --build \"cc {file} -o bot\" --run ./bot --out week-3

On Linux, --lang builds and runs each submission in a sandbox. --build and --run have your own rights.")]
pub(super) struct Arguments {
    /// A course site's zip, or a folder with a file, a zip or a folder for each student
    #[arg(value_name = "DOWNLOAD")]
    download: PathBuf,

    /// The site's export, to copy as gradebook.csv with the grades filled in
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,

    /// The title of the column to fill; Moodle's worksheet needs none
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,

    /// A new folder for grades.csv and the reports
    #[arg(long, value_name = "DIR", default_value = "grades")]
    out: PathBuf,

    #[command(flatten)]
    rubric: RubricOptions,

    #[command(flatten)]
    class: ClassOptions,

    #[command(flatten)]
    bot_options: BotOptions,
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let rubric = self.rubric.rubric()?;
        if self.out.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            let reason =
                "it is not empty, and grades are never overwritten; name another with --out";
            return Err(Failure::of_file(&self.out, reason));
        }
        let download = self.open_download()?;
        let gradebook = self
            .gradebook
            .as_deref()
            .map(|path| self.read_gradebook(path, download.site))
            .transpose()?;
        let setup = self.class.setup(Role::Squirrel).expect("the command requires --lang or --run");
        let private = [Some(&self.download), self.rubric.boards.as_ref(), self.gradebook.as_ref()];
        let outside = self.bot_options.open()?;
        let builder = source::builder(
            setup,
            |command| outside.launch(command),
            private.into_iter().flatten().map(PathBuf::as_path),
        )?;
        builder.check(&rubric)?;
        std::fs::create_dir_all(&self.out).map_err(|error| Failure::of_file(&self.out, error))?;

        let progress = progress_bar(download.submissions.len() as u64, "submissions");
        let grades =
            coursework::grade_class(&download.submissions, &builder, &rubric, || progress.inc(1));
        drop(progress);
        let grades = grades?;
        if grades.iter().all(|graded| graded.grade.why_not_started().is_some()) {
            let options = self.class.suspects();
            complain(format_args!(
                "warning: not one submission started, so check {options} before you use these grades"
            ));
        }

        files::create(
            &self.out.join("grades.csv"),
            coursework::spreadsheet(&download.submissions, &grades),
        )?;
        let filled = gradebook.map(|gradebook| gradebook.fill(&download, &grades));
        filled
            .iter()
            .try_for_each(|filled| files::create(&self.out.join("gradebook.csv"), &filled.bytes))?;
        let reports = write_reports(&self.out.join("reports"), &download, &grades);
        let printed =
            Output::with(|output| print(output, &self.out, &download, &grades, filled.as_ref()));
        reports.and(printed)
    }

    fn read_gradebook(&self, path: &Path, site: Site) -> Outcome<Gradebook> {
        let bytes = files::bytes_of(path).map_err(|error| Failure::of_file(path, error))?;
        Gradebook::read(&bytes, self.column.as_deref(), site)
            .map_err(|error| Failure::of_file(path, error))
    }

    fn open_download(&self) -> Outcome<Download> {
        let own = [Some(&self.out), self.gradebook.as_ref(), self.rubric.boards.as_ref()];
        let own: Vec<&Path> = own.into_iter().flatten().map(PathBuf::as_path).collect();
        self.class.open(&self.download, &own)
    }
}

/// Writes all that can be written.
fn write_reports(folder: &Path, download: &Download, grades: &[Graded]) -> Outcome {
    let names = coursework::report_names(&download.submissions);
    let write = |(name, graded): (&String, &Graded)| {
        files::create(&folder.join(name), graded.report()).err()
    };
    match names.iter().zip(grades).filter_map(write).map(Failure::report).count() {
        0 => Ok(()),
        count => Err(Failure::Unusable(format!(
            "{} could not be written; the grades are whole",
            counted(count, "report")
        ))),
    }
}

fn print(
    output: &mut Output,
    out: &Path,
    download: &Download,
    grades: &[Graded],
    filled: Option<&Filled>,
) -> io::Result<()> {
    for (submission, graded) in download.submissions.iter().zip(grades) {
        let late = (submission.is_late == Some(true)).then(|| "late".to_owned());
        let notes: Vec<String> =
            late.into_iter().chain([graded.note()]).filter(|note| !note.is_empty()).collect();
        let colon = if notes.is_empty() { "" } else { ": " };
        let (score, student) = (graded.grade.score(), printable(&submission.student));
        output.line(format_args!("{score:>3}  {student}{colon}{}", notes.join("; ")))?;
    }
    let shown = |name: &str| printable(&out.join(name).to_string_lossy());
    output.line(format_args!(
        "The grades are in {}, and the reports beside it.",
        shown("grades.csv")
    ))?;
    let Some(Filled { summary, lists, .. }) = filled else { return Ok(()) };
    output.line(format_args!("\n{} has {summary}.", shown("gradebook.csv")))?;
    lists.iter().try_for_each(|(heading, students)| {
        output.line(format_args!("{heading}:\n  {}", students.join("\n  ")))
    })
}
