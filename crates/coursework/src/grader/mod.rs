//! The assignment's rubric. The `handout` squirrel is the model answer, and each test is all or nothing.

mod cases;
mod lesson;
mod output;
mod slips;

use bots::{Bot, Fault, Game, Launch};
use cases::Topic;
use lesson::Observation;
pub use output::{Grade, TestResult};
use squirrels::{Board, BuiltInBoard, Chase, Instinct, Sight};

const TOPICS: [(Topic, u32); 3] = [(Topic::Closest, 20), (Topic::Away, 20), (Topic::Edges, 10)];
const GAME_POINTS: [u32; 4] = [10, 10, 15, 15];

pub struct Rubric {
    seed: u64,
    /// For each of the topics, smallest first.
    cases: [Vec<Board>; 3],
    /// The boards of the whole games, with their titles.
    games: Vec<(String, Board)>,
}

/// Why a test failed.
enum Failure {
    Fault(Fault, String),
    Wrong(String),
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
        let bot = match Bot::start(launch, Game::Squirrels) {
            Ok(bot) => bot,
            Err(fault) => return self.zero(&fault.to_string(), fault.is_timeout()),
        };
        let mut grade = self.zero("", false);
        grade.tests[0].pass(format!("The bot started, as \"{}\".", bot.name()));
        for (nth, test) in grade.tests.iter_mut().skip(1).enumerate() {
            bot.forgive();
            bot.new_chase();
            let outcome = match TOPICS.get(nth) {
                Some(&(topic, _)) => examine(&bot, topic, &self.cases[nth]),
                None => follow_game(&bot, &self.games[nth - TOPICS.len()].1),
            };
            match outcome {
                Ok(()) => test.pass("Passed.".to_owned()),
                Err(Failure::Wrong(lesson)) => test.output = lesson,
                Err(Failure::Fault(fault, scene)) => {
                    grade.timed_out |= fault.is_timeout();
                    test.output = format!("{scene}\nFault: {fault}");
                }
            }
        }
        grade
    }

    /// The grade of a bot that never ran, for this `reason`.
    pub(crate) fn zero(&self, reason: &str, timed_out: bool) -> Grade {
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
        let start = TestResult::failed(
            "compileTest".to_owned(),
            "It starts and greets".to_owned(),
            0,
            reason,
        );
        Grade { tests: [start].into_iter().chain(tests).collect(), seed: self.seed, timed_out }
    }
}

/// Asks every case, so that a slip can be told from all of its answers.
fn examine(bot: &Bot, topic: Topic, cases: &[Board]) -> Result<(), Failure> {
    let observations: Vec<Observation> = cases
        .iter()
        .map(|case| at_first_sight(case, |sight| Observation::of(bot, sight)))
        .collect::<Result<_, _>>()?;
    match observations.iter().zip(cases).find(|(seen, _)| !topic.accepts(seen)) {
        Some((wrong, case)) => {
            let prints = at_first_sight(case, |sight| prints_at(bot, sight));
            Err(Failure::Wrong(lesson::about_case(topic, wrong, &observations) + &prints))
        }
        None => Ok(()),
    }
}

fn at_first_sight<T>(case: &Board, look: impl Fn(&Sight) -> T) -> T {
    let mut seen = None;
    Chase::new(case, Chase::DEFAULT_ROUNDS).play_round(|sight| {
        seen = Some(look(sight));
        Instinct::Handout.choose(sight)
    });
    seen.expect("a case has one squirrel")
}

/// Asks a bot that prints once more, to show its student what it prints at just this question.
fn prints_at(bot: &Bot, sight: &Sight) -> String {
    let printed = bot.overhear(|| _ = bot.ask_squirrel(sight));
    bots::quote_stderr("Here it printed:", &printed)
}

/// Plays the model's game, and stops at the first move at which the bot's squirrel would go elsewhere.
fn follow_game(bot: &Bot, board: &Board) -> Result<(), Failure> {
    let mut chase = Chase::new(board, Chase::DEFAULT_ROUNDS);
    let mut outcome = Ok(());
    while !chase.is_over() && outcome.is_ok() {
        chase.play_round(|sight| {
            if outcome.is_ok() {
                outcome = Observation::of(bot, sight).and_then(|seen| {
                    let lands = |direction| sight.chase.open_to_squirrel(sight.cell, direction);
                    let is_alike = seen.is_faulty_corner
                        || lands(seen.answer.direction) == lands(seen.expected);
                    if is_alike {
                        Ok(())
                    } else {
                        Err(Failure::Wrong(lesson::about_game(&seen) + &prints_at(bot, sight)))
                    }
                });
            }
            Instinct::Handout.choose(sight)
        });
    }
    outcome.inspect(|()| bot.chase_ended(&chase))
}
