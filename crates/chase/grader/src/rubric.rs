//! The tests, their points, and how each is run.

use chase::{Board, BuiltInBoard, Chase, Instinct, Sight};
use chase_players::Skip;

use crate::candidate::Candidate;
use crate::failure::{Cause, Failure};
use crate::feedback::WrongAnswer;
use crate::methods::Method;
use crate::observation::Observation;
use crate::scene::Scene;
use crate::topic::Topic;

const TOPICS: [(Topic, u32); 3] = [(Topic::Closest, 20), (Topic::Away, 20), (Topic::Edges, 10)];
const GAME_POINTS: [u32; 4] = [10, 10, 15, 15];

pub struct Rubric {
    seed: u64,
    tests: Vec<Test>,
}

pub struct Test {
    pub name: String,
    pub title: String,
    pub points: u32,
    task: Task,
}

enum Task {
    /// The smallest comes first.
    Cases(Topic, Vec<Board>),
    Game(Board),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    AtOnce,
    /// With a faulty method left out.
    OnAnotherTry,
}

type Outcome<T, C> = Result<T, Box<Failure<<C as Candidate>::Fault>>>;

impl Rubric {
    /// `boards` take the place of the built-in ones. A preliminary grade leaves out the last.
    pub fn new(seed: u64, boards: [Option<(String, Board)>; 4], is_preliminary: bool) -> Self {
        let topics = TOPICS.map(|(topic, points)| {
            (topic.title().to_owned(), points, Task::Cases(topic, topic.cases(seed)))
        });
        let games = boards.into_iter().zip(BuiltInBoard::ALL).zip(GAME_POINTS);
        let games = games.map(|((own, built_in), points)| {
            let (title, board) =
                own.unwrap_or_else(|| (built_in.title.to_owned(), built_in.board()));
            (format!("The whole game on {title}"), points, Task::Game(board))
        });
        let games = games.take(GAME_POINTS.len() - usize::from(is_preliminary));
        let tests =
            topics.into_iter().chain(games).enumerate().map(|(nth, (title, points, task))| Test {
                name: format!("test{nth}"),
                title,
                points,
                task,
            });
        Self { seed, tests: tests.collect() }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// In the order in which they are to be run.
    pub fn tests(&self) -> &[Test] {
        &self.tests
    }
}

impl Test {
    pub fn run<C: Candidate>(&self, candidate: &mut C) -> Outcome<Pass, C> {
        let (topic, cases) = match &self.task {
            Task::Game(board) => return follow_game(candidate, board).map(|()| Pass::AtOnce),
            Task::Cases(topic, cases) => (*topic, cases),
        };
        let mut last_fault = None;
        for left_out in Method::left_out_in_turn(topic) {
            match examine(candidate, topic, cases, left_out) {
                Err(failure) if matches!(failure.cause, Cause::Fault(_)) => {
                    last_fault = Some(failure);
                }
                outcome if last_fault.is_some() => return outcome.map(|()| Pass::OnAnotherTry),
                outcome => return outcome.map(|()| Pass::AtOnce),
            }
        }
        Err(last_fault.expect("there was a try"))
    }
}

/// Asks every case, so that a mistake can be told from all of its answers.
fn examine<C: Candidate>(
    candidate: &mut C,
    topic: Topic,
    cases: &[Board],
    left_out: &[Method],
) -> Outcome<(), C> {
    let skips = |sight: &Sight| -> Vec<Skip> {
        left_out.iter().filter_map(|method| method.skip(sight)).collect()
    };
    candidate.begin_test();
    let observations: Vec<Observation> = cases
        .iter()
        .map(|case| at_first_move(case, |sight| observe(candidate, case, sight, &skips(sight))))
        .collect::<Result<_, _>>()?;
    match observations.iter().zip(cases).find(|(seen, _)| !seen.is_right(topic)) {
        Some((wrong, case)) => at_first_move(case, |sight| {
            let printed = candidate.prints_at(sight, &skips(sight));
            let wrong = WrongAnswer::in_a_case(topic, wrong, &observations, printed);
            Err(failure(case, sight, Cause::Wrong(wrong)))
        }),
        None => Ok(()),
    }
}

fn at_first_move<T>(case: &Board, mut look: impl FnMut(&Sight) -> T) -> T {
    let mut seen = None;
    Chase::new(case, Chase::DEFAULT_ROUNDS).play_round(|sight| {
        seen = Some(look(sight));
        Instinct::Handout.choose(sight)
    });
    seen.expect("a case has one squirrel")
}

/// Plays the model's game, and stops at the first move at which the candidate would go elsewhere.
fn follow_game<C: Candidate>(candidate: &mut C, board: &Board) -> Outcome<(), C> {
    candidate.begin_test();
    let mut chase = Chase::new(board, Chase::DEFAULT_ROUNDS);
    let mut outcome = Ok(());
    while !chase.is_over() && outcome.is_ok() {
        chase.play_round(|sight| {
            if outcome.is_ok() {
                outcome = compare_move(candidate, board, sight);
            }
            Instinct::Handout.choose(sight)
        });
    }
    outcome.inspect(|()| candidate.game_ended(&chase))
}

fn compare_move<C: Candidate>(candidate: &mut C, board: &Board, sight: &Sight) -> Outcome<(), C> {
    let seen = observe(candidate, board, sight, &[])?;
    let lands = |direction| sight.chase.open_to_squirrel(sight.cell, direction);
    if seen.is_faulty_corner || lands(seen.answer.direction) == lands(seen.expected) {
        return Ok(());
    }
    let wrong = WrongAnswer::in_a_game(&seen, candidate.prints_at(sight, &[]));
    Err(failure(board, sight, Cause::Wrong(wrong)))
}

fn observe<C: Candidate>(
    candidate: &mut C,
    board: &Board,
    sight: &Sight,
    skips: &[Skip],
) -> Outcome<Observation, C> {
    match candidate.ask(sight, skips) {
        Ok(answer) => Ok(Observation::of(answer, sight)),
        Err(fault) => Err(failure(board, sight, Cause::Fault(fault))),
    }
}

fn failure<Fault>(board: &Board, sight: &Sight, cause: Cause<Fault>) -> Box<Failure<Fault>> {
    Box::new(Failure { board: board.clone(), scene: Scene::of(sight), cause })
}
