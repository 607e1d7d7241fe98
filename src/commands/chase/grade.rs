//! `hedgerow squirrels grade`

use std::path::PathBuf;

use bots::{CommandError, CommandLine};
use clap::{ArgGroup, Args, value_parser};
use coursework::{Grade, Role, Setup, Submission};

use super::rubric::RubricOptions;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::outside::BotOptions;
use crate::source::{self, Lang};

/// Grade a squirrel by the assignment's rubric, out of 100
#[derive(Args)]
#[command(group = ArgGroup::new("squirrel").args(["folder", "bot"]).required(true), after_help = "\
Examples:
  hedgerow squirrels grade my-squirrel --lang java
  hedgerow squirrels grade . --lang python --fail-under 100 --junit report.xml
  hedgerow squirrels grade --bot \"cmd:java -cp my-squirrel Main\"
  hedgerow squirrels grade --bot \"cmd:python3 main.py\" --seed 1 --json > results.json")]
pub(super) struct Arguments {
    /// A starter's folder, a source file or a zip, which is built afresh, as a teacher's grading does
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

    /// In the JSON, have Gradescope hide test6 and the total until grades are published
    #[arg(long, requires = "json")]
    hide_test6: bool,

    /// Exit with status 1 below this score
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=100))]
    fail_under: Option<u32>,

    /// Build and run DIR with your own rights
    #[arg(long, conflicts_with = "bot")]
    no_sandbox: bool,

    /// Write a JUnit report too
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    #[command(flatten)]
    bot_options: BotOptions,
}

#[derive(Debug, thiserror::Error)]
enum BotError {
    #[error("only cmd:COMMAND can be graded")]
    NotACommand,
    #[error(transparent)]
    Command(#[from] CommandError),
}

fn command(text: &str) -> Result<CommandLine, BotError> {
    Ok(text.strip_prefix(CommandLine::PREFIX).ok_or(BotError::NotACommand)?.parse()?)
}

impl Arguments {
    pub(super) fn run(self) -> Outcome {
        let (rubric, outside) = (self.rubric.rubric()?, self.bot_options.open()?);
        // An earlier report must not pass for this one's, if no grade comes of it.
        if let Some(path) = self.junit.as_ref().filter(|path| path.is_file()) {
            std::fs::write(path, "").map_err(|error| Failure::of_file(path, error))?;
        }
        let grade = match self.bot {
            Some(command) => Grade::of_bot(outside.launch(command), &rubric),
            None => {
                let path = self.folder.expect("the command requires DIR or --bot");
                let path = path.canonicalize().map_err(|error| Failure::of_file(&path, error))?;
                let setup = Setup {
                    role: Role::Squirrel,
                    language: self.lang.map(Into::into),
                    build: None,
                    run: None,
                    confine: !self.no_sandbox,
                };
                let builder = source::builder(
                    setup,
                    |command| outside.launch(command),
                    self.rubric.boards.as_deref(),
                )?;
                coursework::grade_one(&Submission::at(path), &builder, &rubric)?
            }
        };
        if let Some(path) = &self.junit {
            std::fs::write(path, grade.to_junit())
                .map_err(|error| Failure::of_file(path, error))?;
        }
        let printed = Output::with(|output| match self.json {
            true => output.json(&grade.to_json(self.hide_test6)),
            false => output.line(&grade),
        });
        // A reader that has seen enough must not turn a low score into a success.
        match self.fail_under.filter(|&least| grade.score() < least) {
            Some(least) => {
                Err(Failure::Unusable(format!("the score of {} is under {least}", grade.score())))
            }
            None => printed,
        }
    }
}
