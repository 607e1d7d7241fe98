//! Puts a bot's process through the rubric.

mod not_started;
mod output;

use bots::{Bot, Fault, Game, Launch, quote_stderr};
use chase::{Chase, Sight};
use chase_players::{Skip, SquirrelAnswer};
use grader::{Candidate, Cause, Failure, Pass, Rubric};
pub(crate) use not_started::NotStarted;
pub use output::{Grade, TestResult};

impl Grade {
    pub fn of_bot(launch: Launch, rubric: &Rubric) -> Self {
        let bot = match Bot::start(launch, Game::Chase) {
            Ok(bot) => bot,
            Err(fault) => return Self::zero(fault.into(), rubric),
        };
        let mut grade = Self::blank(rubric);
        grade.tests[0].pass(format!("The bot started, as \"{}\".", bot.name()));
        let mut candidate = GradedBot { bot, time_outs: 0 };
        let mut retried = Vec::new();
        for (test, result) in rubric.tests().iter().zip(&mut grade.tests[1..]) {
            match test.run(&mut candidate) {
                Ok(pass) => {
                    result.pass("Passed.".to_owned());
                    retried.extend((pass == Pass::OnAnotherTry).then(|| test.name.clone()));
                }
                Err(failure) => result.output = explain(&failure),
            }
        }
        if !retried.is_empty() {
            let tests = common::words::listed(retried, "and");
            grade
                .notes
                .push(format!("{tests} passed on a second try, with a faulty method left out"));
        }
        Self { timed_out: candidate.time_outs > 0, ..grade }
    }

    /// Of a bot that never ran.
    pub(crate) fn zero(why: NotStarted, rubric: &Rubric) -> Self {
        let mut grade = Self::blank(rubric);
        grade.tests[0].output = why.details;
        Self { why_not_started: Some(why.summary), timed_out: why.timed_out, ..grade }
    }

    /// With no test passed yet.
    pub(crate) fn blank(rubric: &Rubric) -> Self {
        let tests = rubric.tests().iter().map(|test| {
            let output = "Not run, as the bot did not start.";
            TestResult::failed(test.name.clone(), test.title.clone(), test.points, output)
        });
        let start =
            TestResult::failed("compileTest".to_owned(), "It starts and greets".to_owned(), 0, "");
        Self {
            tests: [start].into_iter().chain(tests).collect(),
            notes: Vec::new(),
            why_not_started: None,
            seed: rubric.seed(),
            timed_out: false,
        }
    }
}

fn explain(Failure { scene, cause, .. }: &Failure<Fault>) -> String {
    match cause {
        Cause::Fault(fault) => format!("{scene}\nFault: {fault}"),
        Cause::Wrong(wrong) => {
            format!("{scene}\n{wrong}{}", quote_stderr("Here it printed:", &wrong.printed))
        }
    }
}

struct GradedBot {
    bot: Bot,
    time_outs: u32,
}

impl Candidate for GradedBot {
    type Fault = Fault;

    fn begin_test(&mut self) {
        self.bot.reset_restarts();
        self.bot.new_chase();
    }

    fn ask(&mut self, sight: &Sight, skips: &[Skip]) -> Result<SquirrelAnswer, Fault> {
        self.bot.ask_squirrel_to_skip(sight, skips).inspect_err(|fault| {
            self.time_outs += u32::from(fault.is_timeout());
            // A first late answer may come of a slow start, so that one is waited for.
            if !fault.is_timeout() || self.time_outs > 1 {
                self.bot.stop();
            }
        })
    }

    fn prints_at(&mut self, sight: &Sight, skips: &[Skip]) -> String {
        self.bot.stderr_during(|| _ = self.bot.ask_squirrel_to_skip(sight, skips))
    }

    fn game_ended(&mut self, chase: &Chase) {
        self.bot.chase_ended(chase);
    }
}
