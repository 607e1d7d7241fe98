//! What a race needs of a player that is somebody else's program.

use std::fmt::Debug;

use race::{Player, Position, Rules, Track, Turn};

pub trait OutsideRacer: Debug + Send + Sync {
    fn begin(&self, rules: Rules);

    /// Always a legal turn, even after a fault.
    fn choose_turn(&self, position: &Position, roll: Option<Track>) -> Turn;

    /// A race that was given up has no winner.
    fn end(&self, winner: Option<Player>);

    /// One line on its faults so far, if it has any.
    fn tell_faults(&self) -> Option<String>;
}
