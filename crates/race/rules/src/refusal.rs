//! Why an action is not allowed, in words for the player.

use common::words::listed;

use crate::{Player, Square, SquareSet, Step, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the race is over: player {0} has won")]
    Over(Player),
    #[error("the die has not been rolled yet")]
    NotRolled,
    #[error("the die has been rolled already")]
    AlreadyRolled,
    #[error("there is no hedgehog on {0}")]
    Empty(Square),
    #[error("the top hedgehog on {square} is player {owner}'s")]
    NotYours { square: Square, owner: Player },
    #[error("{square} is on track {}, but the die shows {roll}", square.track())]
    WrongTrack { square: Square, roll: Track },
    #[error("{0} is trapped until columns 1-{last} are empty", last = .0.column().number() - 1)]
    Trapped(Square),
    #[error("the hedgehog on {0} is in the goal and stays there")]
    InGoal(Square),
    #[error("{0} is on the board's edge, and there is no track beyond it")]
    Edge(Square),
    #[error("{0} is not one square up, down or forward")]
    NotNeighbours(Step),
    #[error("that is a forward move, and now you may only sidestep or decline")]
    SidestepFirst,
    #[error("that is a sidestep, and now a hedgehog must go forward")]
    SidestepIsOver,
    #[error("a hedgehog on track {0} can advance, so one must")]
    MustAdvance(Track),
    #[error("concrete is in the way of the hedgehog on {0}")]
    Walled(Square),
    #[error("a hedgehog must be placed now")]
    MustPlace,
    #[error("a hedgehog cannot be placed on {square} now, only on {}", listed(*allowed, "or"))]
    Misplaced { square: Square, allowed: SquareSet },
    #[error("every hedgehog has been placed")]
    AllPlaced,
    #[error("{0} comes after the end of the turn")]
    AfterTheTurn(Step),
}
