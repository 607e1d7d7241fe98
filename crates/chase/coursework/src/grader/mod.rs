//! The assignment's rubric. The `handout` squirrel is the model answer, and each test is all or nothing.

mod cases;
mod failure;
mod feedback;
mod methods;
mod mistakes;
mod not_started;
mod observation;
mod output;
mod topic;

use bots::{Bot, Game, Launch, Skip};
use chase::{Board, BuiltInBoard, Chase, Instinct, Sight};
use failure::Failure;
use methods::Method;
pub(crate) use not_started::NotStarted;
use observation::Observation;
pub use output::{Grade, TestResult};
use topic::Topic;

const TOPICS: [(Topic, u32); 3] = [(Topic::Closest, 20), (Topic::Away, 20), (Topic::Edges, 10)];
const GAME_POINTS: [u32; 4] = [10, 10, 15, 15];

pub struct Rubric {
    seed: u64,
    /// For each of the topics, smallest first.
    cases: [Vec<Board>; 3],
    /// The boards of the whole games, with their titles.
    games: Vec<(String, Board)>,
}

impl Rubric {
    /// `boards` take the place of the built-in ones. A preliminary grade leaves out the last.
    pub fn new(seed: u64, boards: [Option<(String, Board)>; 4], is_preliminary: bool) -> Self {
        let or_built_in = |(own, built_in): (Option<_>, BuiltInBoard)| {
            own.unwrap_or_else(|| (built_in.title.to_owned(), built_in.board()))
        };
        let mut games: Vec<_> =
            boards.into_iter().zip(BuiltInBoard::ALL).map(or_built_in).collect();
        games.truncate(GAME_POINTS.len() - usize::from(is_preliminary));
        Self { seed, cases: TOPICS.map(|(topic, _)| topic.cases(seed)), games }
    }

    pub fn grade(&self, launch: Launch) -> Grade {
        let bot = match Bot::start(launch, Game::Chase) {
            Ok(bot) => bot,
            Err(fault) => return self.zero(fault.into()),
        };
        let mut grade = self.blank_grade();
        grade.tests[0].pass(format!("The bot started, as \"{}\".", bot.name()));
        let mut runner = TestRunner { bot: &bot, time_outs: 0 };
        let mut retried = Vec::new();
        for (nth, test) in grade.tests.iter_mut().skip(1).enumerate() {
            let outcome = match TOPICS.get(nth) {
                Some(&(topic, _)) => runner.examine(topic, &self.cases[nth]),
                None => runner
                    .run(|| follow_game(&bot, &self.games[nth - TOPICS.len()].1))
                    .map(|()| false),
            };
            match outcome {
                Ok(needed_skips) => {
                    test.pass("Passed.".to_owned());
                    retried.extend(needed_skips.then(|| test.name.clone()));
                }
                Err(Failure::Wrong(feedback)) => test.output = feedback,
                Err(Failure::Fault(fault, scene)) => {
                    test.output = format!("{scene}\nFault: {fault}")
                }
            }
        }
        if !retried.is_empty() {
            let tests = common::words::listed(retried, "and");
            grade
                .notes
                .push(format!("{tests} passed on a second try, with a faulty method left out"));
        }
        Grade { timed_out: runner.time_outs > 0, ..grade }
    }

    /// The grade of a bot that never ran.
    pub(crate) fn zero(&self, NotStarted { summary, details, timed_out }: NotStarted) -> Grade {
        let mut grade = self.blank_grade();
        grade.tests[0].output = details;
        Grade { why_not_started: Some(summary), timed_out, ..grade }
    }

    /// With no test passed yet.
    pub(crate) fn blank_grade(&self) -> Grade {
        let topics = TOPICS.map(|(topic, points)| (topic.title().to_owned(), points));
        let games = self
            .games
            .iter()
            .map(|(title, _)| format!("The whole game on {title}"))
            .zip(GAME_POINTS);
        let tests = topics.into_iter().chain(games).enumerate().map(|(nth, (title, points))| {
            TestResult::failed(
                format!("test{nth}"),
                title,
                points,
                "Not run, as the bot did not start.",
            )
        });
        let start =
            TestResult::failed("compileTest".to_owned(), "It starts and greets".to_owned(), 0, "");
        Grade {
            tests: [start].into_iter().chain(tests).collect(),
            notes: Vec::new(),
            why_not_started: None,
            seed: self.seed,
            timed_out: false,
        }
    }
}

/// Runs the tests on one bot, and counts its time-outs.
struct TestRunner<'a> {
    bot: &'a Bot,
    time_outs: u32,
}

impl TestRunner<'_> {
    fn run(&mut self, test: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
        self.bot.reset_restarts();
        self.bot.new_chase();
        test().inspect_err(|failure| {
            let Failure::Fault(fault, _) = failure else { return };
            self.time_outs += u32::from(fault.is_timeout());
            // A first late answer may come of a slow start, so that one is waited for.
            if !fault.is_timeout() || self.time_outs > 1 {
                self.bot.stop();
            }
        })
    }

    /// Tells whether it passed only with a method left out.
    fn examine(&mut self, topic: Topic, cases: &[Board]) -> Result<bool, Failure> {
        let (bot, mut last_fault) = (self.bot, None);
        for left_out in Method::left_out_in_turn(topic) {
            match self.run(|| examine(bot, topic, cases, left_out)) {
                Err(fault @ Failure::Fault(..)) => last_fault = Some(fault),
                outcome => return outcome.map(|()| last_fault.is_some()),
            }
        }
        Err(last_fault.expect("there was a try"))
    }
}

/// Asks every case, so that a mistake can be told from all of its answers.
fn examine(bot: &Bot, topic: Topic, cases: &[Board], left_out: &[Method]) -> Result<(), Failure> {
    let skips = |sight: &Sight| -> Vec<Skip> {
        left_out.iter().filter_map(|method| method.skip(sight)).collect()
    };
    let observations: Vec<Observation> = cases
        .iter()
        .map(|case| at_first_move(case, |sight| Observation::of(bot, sight, &skips(sight))))
        .collect::<Result<_, _>>()?;
    match observations.iter().zip(cases).find(|(seen, _)| !seen.is_right(topic)) {
        Some((wrong, case)) => {
            let prints = at_first_move(case, |sight| prints_at(bot, sight, &skips(sight)));
            Err(Failure::Wrong(feedback::about_case(topic, wrong, &observations) + &prints))
        }
        None => Ok(()),
    }
}

fn at_first_move<T>(case: &Board, look: impl Fn(&Sight) -> T) -> T {
    let mut seen = None;
    Chase::new(case, Chase::DEFAULT_ROUNDS).play_round(|sight| {
        seen = Some(look(sight));
        Instinct::Handout.choose(sight)
    });
    seen.expect("a case has one squirrel")
}

/// Asks a bot that prints once more, to show its student what it prints at just this question.
fn prints_at(bot: &Bot, sight: &Sight, skips: &[Skip]) -> String {
    let printed = bot.stderr_during(|| _ = bot.ask_squirrel_to_skip(sight, skips));
    bots::quote_stderr("Here it printed:", &printed)
}

/// Plays the model's game, and stops at the first move at which the bot's squirrel would go elsewhere.
fn follow_game(bot: &Bot, board: &Board) -> Result<(), Failure> {
    let mut chase = Chase::new(board, Chase::DEFAULT_ROUNDS);
    let mut outcome = Ok(());
    while !chase.is_over() && outcome.is_ok() {
        chase.play_round(|sight| {
            if outcome.is_ok() {
                outcome = Observation::of(bot, sight, &[]).and_then(|seen| {
                    let lands = |direction| sight.chase.open_to_squirrel(sight.cell, direction);
                    let is_alike = seen.is_faulty_corner
                        || lands(seen.answer.direction) == lands(seen.expected);
                    if is_alike {
                        Ok(())
                    } else {
                        Err(Failure::Wrong(
                            feedback::about_game(&seen) + &prints_at(bot, sight, &[]),
                        ))
                    }
                });
            }
            Instinct::Handout.choose(sight)
        });
    }
    outcome.inspect(|()| bot.chase_ended(&chase))
}
