//! The student's squirrel, which lives as its process would: it is started again after a fault.

use chase::{Chase, Sight};
use chase_players::{Skip, SquirrelAnswer, picture};
use grader::Candidate;

use crate::fault::Fault;
use crate::python::{Ending, Outcome, Python, Question};

pub(crate) struct Squirrel<'a> {
    python: Python<'a>,
    is_started: bool,
    has_printed: bool,
    /// At its latest move, and at its start if that came just before.
    printed: Vec<String>,
}

impl<'a> Squirrel<'a> {
    pub(crate) fn new(python: Python<'a>) -> Self {
        Self { python, is_started: false, has_printed: false, printed: Vec::new() }
    }

    pub(crate) fn start(&mut self) -> Result<(), Box<Fault>> {
        (self.is_started, self.has_printed) = (true, false);
        self.put(&Question::Start, |_| Some(()))
    }

    pub(crate) fn take_printed(&mut self) -> Vec<String> {
        std::mem::take(&mut self.printed)
    }

    fn put<T>(
        &mut self,
        question: &Question,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Box<Fault>> {
        let outcome: Outcome = (self.python)(question);
        self.printed.extend(outcome.shown_prints());
        self.has_printed |= !self.printed.is_empty();
        let answer =
            if let Ending::Answered { answer } = &outcome.ending { read(answer) } else { None };
        self.is_started = answer.is_some();
        answer.ok_or_else(|| Box::new(Fault::of(question, &outcome, self.take_printed())))
    }

    /// It keeps what was printed before, for [`Self::take_printed`].
    pub(crate) fn choose(
        &mut self,
        sight: &Sight,
        skips: &[Skip],
    ) -> Result<SquirrelAnswer, Box<Fault>> {
        if !self.is_started {
            self.start()?;
        }
        let question = Question::Move {
            field: picture(sight.chase),
            row: sight.cell.row,
            column: sight.cell.column,
            skips: skips.iter().map(Skip::to_string).collect(),
        };
        self.put(&question, SquirrelAnswer::read)
    }
}

impl Candidate for Squirrel<'_> {
    type Fault = Box<Fault>;

    fn begin_test(&mut self) {}

    fn ask(&mut self, sight: &Sight, skips: &[Skip]) -> Result<SquirrelAnswer, Box<Fault>> {
        self.printed.clear();
        self.choose(sight, skips)
    }

    fn prints_at(&mut self, sight: &Sight, skips: &[Skip]) -> String {
        if self.has_printed {
            _ = self.ask(sight, skips);
        }
        self.take_printed().join("\n")
    }

    fn game_ended(&mut self, _: &Chase) {}
}
