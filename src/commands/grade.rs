//! `hedgerow squirrels grade` and `grade-class`

use std::path::{Path, PathBuf};

use bots::CommandLine;
use clap::{ArgGroup, Args};
use coursework::{Recipe, Role, Rubric, Starter, Submission};
use ground::text::printable;
use ground::words::counted;
use live::fresh_seed;
use squirrels::{Board, BuiltInBoard};

use super::new::Lang;
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::output::{Output, progress_bar};
use crate::outside::BotOptions;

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
#[command(group = ArgGroup::new("squirrel").args(["folder", "bot"]).required(true), after_help = "\
Examples:
  hedgerow squirrels grade my-squirrel --lang java
  hedgerow squirrels grade --bot \"cmd:java -cp my-squirrel Main\"
  hedgerow squirrels grade --bot \"cmd:python3 main.py\" --seed 1 --json > results.json")]
pub(super) struct One {
    /// A starter's folder, which is built afresh, as a teacher's grading does
    #[arg(value_name = "DIR", requires = "lang")]
    folder: Option<PathBuf>,

    /// Its language
    #[arg(long, conflicts_with = "bot")]
    lang: Option<Lang>,

    /// Or else a program that is ready to run
    #[arg(long, value_name = "cmd:COMMAND", value_parser = command)]
    bot: Option<CommandLine>,

    #[command(flatten)]
    rubric: RubricOptions,

    /// Print JSON in the shape of Gradescope's results.json
    #[arg(long)]
    json: bool,

    /// Write a JUnit report too
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    #[command(flatten)]
    bot_options: BotOptions,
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

    #[command(flatten)]
    bot_options: BotOptions,
}

fn command(text: &str) -> Result<CommandLine, String> {
    let command = text.strip_prefix(CommandLine::PREFIX).ok_or("only cmd:COMMAND can be graded")?;
    command.parse().map_err(|error: bots::CommandError| error.to_string())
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

    /// Files named like built-in boards replace those. Others fill the places left, in the order of their names.
    fn own_boards(&self, folder: &Path) -> Outcome<[Option<(String, Board)>; 4]> {
        let paths = coursework::entries(folder).map_err(|error| unusable(folder, error))?;
        let letters =
            |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        let place_of = |path: &PathBuf| {
            let name = letters(&path.file_stem()?.to_string_lossy());
            BuiltInBoard::ALL.iter().position(|board| letters(board.name) == name)
        };
        let named: Vec<Option<usize>> = paths.iter().map(place_of).collect();
        let is_whole = paths.len() == 4 || self.preliminary && paths.len() == 3;
        if paths.is_empty() || named.contains(&None) && !is_whole {
            let found = counted(paths.len(), "file");
            let advice = "but needs four boards, or only ones named like simple-game.txt";
            return Err(unusable(folder, format!("it has {found}, {advice}")));
        }
        let mut boards: [Option<(String, Board)>; 4] = Default::default();
        let mut places_left = (0..boards.len()).filter(|&place| !named.contains(&Some(place)));
        for (path, place) in paths.iter().zip(&named) {
            let board = files::load(path, Board::read, None, &[])?;
            let place = place.or_else(|| places_left.next()).expect("there are at most four");
            if boards[place].replace((board.title, board.value)).is_some() {
                return Err(unusable(path, "another file is named like the same board"));
            }
        }
        Ok(boards)
    }
}

impl One {
    pub(super) fn run(self) -> Outcome {
        let rubric = self.rubric.rubric()?;
        let grade = match self.bot {
            Some(command) => rubric.grade(self.bot_options.open()?.launch(command)),
            None => {
                let folder = self.folder.expect("the command requires DIR or --bot");
                let folder = folder.canonicalize().map_err(|error| unusable(&folder, error))?;
                let recipe = recipe(self.lang, None, None, &self.bot_options)?;
                coursework::grade_one(&Submission::at(folder), &recipe, &rubric)
            }
        };
        Output::with(
            |output| if self.json { output.json(&grade.to_json()) } else { output.line(&grade) },
        )?;
        self.junit.map_or(Ok(()), |path| {
            std::fs::write(&path, grade.to_junit()).map_err(|error| unusable(&path, error))
        })
    }
}

impl Class {
    pub(super) fn run(self) -> Outcome {
        let rubric = self.rubric.rubric()?;
        let recipe = recipe(self.lang, self.build, self.run, &self.bot_options)?;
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
                let note =
                    grade.why_not_started().map(|reason| format!(": {reason}")).unwrap_or_default();
                output.line(format_args!(
                    "{:>3}  {}{note}",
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
}

/// `build` and `run` replace the language's usual commands.
fn recipe(
    lang: Option<Lang>,
    build: Option<CommandLine>,
    run: Option<CommandLine>,
    bot_options: &BotOptions,
) -> Outcome<Recipe> {
    let starter = lang.map(|lang| Starter::new(Role::Squirrel, lang.into()));
    let usual = |command: Option<String>| command.and_then(|command| command.parse().ok());
    let build = build.or_else(|| usual(starter?.build_command(Path::new("."))));
    let run = run.or_else(|| usual(Some(starter?.run_command(Path::new(".")))));
    let run = run.expect("the command requires --lang or --run");
    // A missing compiler is the teacher's trouble, and must not become a class of zeros.
    for command in
        build.iter().chain([&run]).filter(|command| !command.program().contains(['/', '\\', '{']))
    {
        let program = printable(command.program());
        which::which(command.program()).map_err(|_| {
            Failure::Unusable(format!("{program} is not installed, or not on the PATH"))
        })?;
    }
    Ok(Recipe { starter, build, run: bot_options.open()?.launch(run) })
}
