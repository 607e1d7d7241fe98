//! `hedgerow squirrels grade` and `grade-class`

use std::path::{Path, PathBuf};

use bots::CommandLine;
use clap::{ArgGroup, Args};
use coursework::{Recipe, Role, Rubric, Starter};
use ground::text::printable;
use ground::words::counted;
use live::fresh_seed;
use squirrels::{Board, BuiltInBoard};

use super::new::Lang;
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::output::{Output, progress_bar};
use crate::outside::Outside;

#[derive(Args)]
struct RubricOptions {
    /// Fix the seeded cases of test0 to test2
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Leave out test6
    #[arg(long)]
    preliminary: bool,

    /// Play test3 to test6 on the four boards in this folder
    #[arg(long, value_name = "DIR")]
    boards: Option<PathBuf>,
}

/// Grade a squirrel by the assignment's rubric, out of 100
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow squirrels grade --bot \"cmd:java -cp my-squirrel Main\"
  hedgerow squirrels grade --bot \"cmd:python3 main.py\" --seed 1 --json > results.json")]
pub(super) struct One {
    #[command(flatten)]
    rubric: RubricOptions,

    /// Print JSON in the shape of Gradescope's results.json
    #[arg(long)]
    json: bool,

    /// Write a JUnit report too
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

/// Grade every submission in a folder, for a spreadsheet and a report each
#[derive(Args)]
#[command(group = ArgGroup::new("recipe").args(["lang", "run"]).required(true).multiple(true), after_help = "\
Examples:
  hedgerow squirrels grade-class handed-in --lang java
  hedgerow squirrels grade-class handed-in --build \"cc {file} -o bot\" --run ./bot --out week-3

Submissions run with your own rights: they are not sandboxed.")]
pub(super) struct Class {
    /// A folder for each student, or a single file each
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// Build each squirrel against a fresh harness for this language
    #[arg(long)]
    lang: Option<Lang>,

    /// The command that builds a submission, in a copy of it; {file} is its file's name
    #[arg(long, value_name = "COMMAND")]
    build: Option<CommandLine>,

    /// The command that runs it there
    #[arg(long, value_name = "COMMAND")]
    run: Option<CommandLine>,

    /// A new folder for grades.csv and the reports
    #[arg(long, value_name = "DIR", default_value = "grades")]
    out: PathBuf,

    #[command(flatten)]
    rubric: RubricOptions,
}

fn unusable(path: &Path, reason: impl std::fmt::Display) -> Failure {
    Failure::Unusable(format!("{}: {reason}", printable(&path.to_string_lossy())))
}

impl RubricOptions {
    fn rubric(&self) -> Outcome<Rubric> {
        let boards = self.boards.as_deref().map(|folder| self.own_boards(folder)).transpose()?;
        Ok(Rubric::new(
            self.seed.unwrap_or_else(fresh_seed),
            boards.unwrap_or_default(),
            self.preliminary,
        ))
    }

    /// Files named like built-in boards replace those. Any other files are taken in the order of their names.
    fn own_boards(&self, folder: &Path) -> Outcome<[Option<(String, Board)>; 4]> {
        let listed = coursework::submissions(folder).map_err(|error| unusable(folder, error))?;
        let letters =
            |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let place = |name: &str| {
            BuiltInBoard::ALL.iter().position(|board| letters(board.name) == letters(name))
        };
        let places = match listed
            .iter()
            .map(|file| place(&file.student))
            .collect::<Option<Vec<usize>>>()
        {
            Some(places) if !places.is_empty() => places,
            _ if listed.len() == 4 || self.preliminary && listed.len() == 3 => {
                (0..listed.len()).collect()
            }
            _ => {
                let found = counted(listed.len(), "file");
                return Err(unusable(
                    folder,
                    format!(
                        "it has {found}, but needs four boards, or only ones named like simple-game.txt"
                    ),
                ));
            }
        };
        let mut boards: [Option<(String, Board)>; 4] = Default::default();
        for (file, place) in listed.iter().zip(places) {
            let board = files::load(file.path(), Board::read, None, &[])?;
            boards[place] = Some((board.title, board.value));
        }
        Ok(boards)
    }
}

impl One {
    pub(super) fn run(self, command: CommandLine, outside: &Outside) -> Outcome {
        let grade = self.rubric.rubric()?.grade(outside.launch(command));
        Output::with(
            |output| if self.json { output.json(&grade.to_json()) } else { output.line(&grade) },
        )?;
        self.junit.map_or(Ok(()), |path| {
            std::fs::write(&path, grade.to_junit()).map_err(|error| unusable(&path, error))
        })
    }
}

impl Class {
    pub(super) fn run(self, outside: &Outside) -> Outcome {
        let (rubric, recipe) = (self.rubric.rubric()?, self.recipe(outside)?);
        let class =
            coursework::submissions(&self.folder).map_err(|error| unusable(&self.folder, error))?;
        if class.is_empty() {
            return Err(unusable(&self.folder, "it holds no submission"));
        }
        if self.out.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(unusable(
                &self.out,
                "it is not empty, and grades are never overwritten; name another with --out",
            ));
        }
        std::fs::create_dir_all(&self.out).map_err(|error| unusable(&self.out, error))?;

        let progress = progress_bar(class.len() as u64, "submissions");
        let grades = coursework::grade_class(&class, &recipe, &rubric, || progress.inc(1));
        drop(progress);
        let sheet = self.out.join("grades.csv");
        files::create(&sheet, coursework::spreadsheet(&class, &grades))?;
        for (submission, grade) in class.iter().zip(&grades) {
            files::create(
                &self.out.join("reports").join(format!("{}.txt", submission.student)),
                format!("{grade}\n"),
            )?;
        }
        Output::with(|output| {
            for (submission, grade) in class.iter().zip(&grades) {
                output.line(format_args!(
                    "{:>3}  {}",
                    grade.score(),
                    printable(&submission.student)
                ))?;
            }
            output.line(format_args!(
                "The grades are in {}, and the reports beside it.",
                printable(&sheet.to_string_lossy())
            ))
        })
    }

    fn recipe(&self, outside: &Outside) -> Outcome<Recipe> {
        let starter = self.lang.map(|lang| Starter::new(Role::Squirrel, lang.into()));
        let usual = |command: Option<String>| command.and_then(|command| command.parse().ok());
        let build = self.build.clone().or_else(|| usual(starter?.build_command(Path::new("."))));
        let run = self.run.clone().or_else(|| usual(Some(starter?.run_command(Path::new(".")))));
        let run = run.expect("the command requires --lang or --run");
        // A missing compiler is the teacher's trouble, and must not become a class of zeros.
        for command in
            build.iter().chain([&run]).filter(|command| !command.program().contains(['/', '{']))
        {
            let program = printable(command.program());
            which::which(command.program()).map_err(|_| {
                Failure::Unusable(format!("{program} is not installed, or not on the PATH"))
            })?;
        }
        Ok(Recipe { starter, build, move_time: outside.launch(run.clone()).move_time, run })
    }
}
