//! The lower levels: the evaluator with a beginner's two faults.
//!
//! They overlook sidesteps and misjudge close calls, but never move at random, so that even their
//! poor turns have a point.

use common::Random;
use race::{Position, Track, Turn, Way};

use crate::evaluator::Evaluator;
use crate::search::{RatedTurn, stalls};

pub(crate) struct Handicap {
    /// Of 100 turns that have a sidestep, how many it never thinks of.
    overlooked: usize,
    /// The most by which it misjudges a turn's log odds.
    blur: f32,
}

impl Handicap {
    pub(crate) const EASY: Self = Self { overlooked: 80, blur: 0.3 };
    pub(crate) const MEDIUM: Self = Self { overlooked: 40, blur: 0.3 };
    pub(crate) const HARD: Self = Self { overlooked: 0, blur: 0.2 };

    pub(crate) fn choose_turn(
        &self,
        position: &Position,
        roll: Option<Track>,
        random: &mut Random,
    ) -> Turn {
        let mover = position.mover();
        let mut turns = Evaluator::new(position.rules()).ranked(position, roll, 0);
        if turns[0].after.winner() == Some(mover) {
            return turns[0].turn;
        }
        turns.retain(|rated| !has_sidestep(rated.turn) || random.below(100) >= self.overlooked);
        if !turns.iter().all(|rated| stalls(rated.turn, &rated.after)) {
            turns.retain(|rated| !stalls(rated.turn, &rated.after));
        }
        let opinion = |rated: RatedTurn| {
            let error = self.blur * (random.below(2001) as f32 / 1000.0 - 1.0);
            (rated.turn, log_odds(rated.chances[mover]) + error)
        };
        let best = turns.into_iter().map(opinion).max_by(|one, other| one.1.total_cmp(&other.1));
        best.expect("a sidestep may always be declined").0
    }
}

fn has_sidestep(turn: Turn) -> bool {
    turn.steps().any(|step| step.way().is_some_and(Way::is_sideways))
}

/// On this scale a blunder stays a blunder when the game is all but decided.
fn log_odds(chance: f32) -> f32 {
    libm::logf(chance / (1.0 - chance))
}
