//! The rubric's verdict on the student's squirrel.

use grader::{Cause, Failure, Pass, Rubric, Test};
use live::Run;
use serde::Serialize;

use crate::fault::Fault;
use crate::scene::SceneView;
use crate::squirrel::Squirrel;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GradeView {
    score: u32,
    most: u32,
    seed: u64,
    /// If it did not start, no test has been run.
    not_started: Option<Box<Fault>>,
    tests: Vec<TestView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct TestView {
    name: String,
    title: String,
    score: u32,
    most: u32,
    /// Whether it passed only with a faulty function left out.
    was_retried: bool,
    failure: Option<FailureView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct FailureView {
    /// The round and the squirrel, in words.
    place: String,
    scene: SceneView,
    /// To watch it: a [`Run`] with no round, and the round of the failure.
    board: String,
    round: u32,
    cause: CauseView,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum CauseView {
    Fault {
        fault: Box<Fault>,
    },
    Wrong {
        /// In a game, the move that it made.
        went: Option<String>,
        expected: String,
        got: String,
        rule: &'static str,
        hint: Option<&'static str>,
        printed: String,
    },
}

impl GradeView {
    pub(crate) fn of(squirrel: &mut Squirrel, seed: u64) -> Self {
        let rubric = Rubric::new(seed, Default::default(), false);
        let not_started = squirrel.start().err();
        let tests = rubric.tests().iter().filter(|_| not_started.is_none());
        let tests: Vec<TestView> = tests.map(|test| TestView::of(test, squirrel)).collect();
        Self {
            score: tests.iter().map(|test| test.score).sum(),
            most: rubric.tests().iter().map(|test| test.points).sum(),
            seed,
            not_started,
            tests,
        }
    }
}

impl TestView {
    fn of(test: &Test, squirrel: &mut Squirrel) -> Self {
        let outcome = test.run(squirrel);
        Self {
            name: test.name.clone(),
            title: test.title.clone(),
            score: if outcome.is_ok() { test.points } else { 0 },
            most: test.points,
            was_retried: matches!(outcome, Ok(Pass::OnAnotherTry)),
            failure: outcome.err().map(|failure| FailureView::of(*failure, &test.name)),
        }
    }
}

impl FailureView {
    fn of(Failure { board, scene, cause }: Failure<Box<Fault>>, test: &str) -> Self {
        let wrong = if let Cause::Wrong(wrong) = &cause { Some(wrong) } else { None };
        Self {
            place: scene.tell_place(),
            scene: SceneView::of(&scene, wrong),
            board: Run::on(&format!("{test}'s board"), &board).to_text(),
            round: scene.round,
            cause: match cause {
                Cause::Fault(fault) => CauseView::Fault { fault },
                Cause::Wrong(wrong) => CauseView::Wrong {
                    went: wrong.tell_move(),
                    expected: wrong.expected(),
                    got: wrong.got(),
                    rule: wrong.topic.rule(),
                    hint: wrong.hint,
                    printed: wrong.printed,
                },
            },
        }
    }
}
