//! What the rubric needs of a student's program.

use chase::{Chase, Sight};
use chase_players::{Skip, SquirrelAnswer};

/// A program that has started.
pub trait Candidate {
    type Fault;

    fn begin_test(&mut self);

    /// A fault ends the test.
    fn ask(&mut self, sight: &Sight, skips: &[Skip]) -> Result<SquirrelAnswer, Self::Fault>;

    /// Asks a program that prints once more, for what it prints at just this question.
    fn prints_at(&mut self, sight: &Sight, skips: &[Skip]) -> String;

    fn game_ended(&mut self, chase: &Chase);
}
