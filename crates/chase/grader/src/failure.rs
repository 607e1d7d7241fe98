//! Why a test failed.

use chase::Board;

use crate::feedback::WrongAnswer;
use crate::scene::Scene;

pub struct Failure<Fault> {
    /// On which the test's game began.
    pub board: Board,
    pub scene: Scene,
    pub cause: Cause<Fault>,
}

pub enum Cause<Fault> {
    Fault(Fault),
    Wrong(WrongAnswer),
}
