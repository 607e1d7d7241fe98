//! Expectimax: the mean over the die, with each player taking the turn that is best for itself.

use race::{Position, Track, Turn};

use crate::Chances;
use crate::evaluator::evaluate;

/// A turn, with the position and the chances after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedTurn {
    pub turn: Turn,
    pub after: Position,
    pub chances: Chances,
}

/// One round of looking deeper at the turns that are still in the running.
struct Sieve {
    /// How many turns to look beyond the one that is being chosen.
    depth: u8,
    most_turns: usize,
    /// How far a turn may trail the best, as a share of the best one's `c * (1 - c)`. That shrinks
    /// as a game is decided, like the differences between turns.
    margin: f32,
}

const SIEVES: [Sieve; 2] = [
    Sieve { depth: 1, most_turns: 6, margin: 0.25 },
    Sieve { depth: FULL_DEPTH, most_turns: 3, margin: 0.07 },
];

/// How many turns the expert looks beyond its own.
pub(crate) const FULL_DEPTH: u8 = 3;

/// Every turn that `roll` allows, rated `depth` turns beyond it, the mover's best first.
pub(crate) fn ranked(position: &Position, roll: Track, depth: u8) -> Vec<RatedTurn> {
    let mut turns = Vec::new();
    position.for_each_turn(roll, |turn, &after| {
        turns.push(RatedTurn { turn, after, chances: look_ahead(&after, depth) });
    });
    sort(&mut turns, position);
    turns
}

/// The expert's turn. It spends its time on the close calls.
pub(crate) fn best_turn(position: &Position, roll: Track) -> Turn {
    let mover = position.mover();
    let mut turns = ranked(position, roll, 0);
    for Sieve { depth, most_turns, margin } in SIEVES {
        let best = turns[0].chances[mover];
        turns.truncate(most_turns);
        turns.retain(|rated| best - rated.chances[mover] <= margin * best * (1.0 - best));
        if turns.len() > 1 {
            turns.iter_mut().for_each(|rated| rated.chances = look_ahead(&rated.after, depth));
            sort(&mut turns, position);
        }
    }
    turns[0].turn
}

/// The chances after `depth` more turns. Only the turn that looks best at once is followed, so
/// each level costs six times the last rather than forty.
pub(crate) fn look_ahead(position: &Position, depth: u8) -> Chances {
    if depth == 0 || position.winner().is_some() {
        return evaluate(position);
    }
    Chances::mean(Track::ALL.map(|roll| match plain_turn(position, roll) {
        (_, chances) if depth == 1 => chances,
        (after, _) => look_ahead(&after, depth - 1),
    }))
}

/// The position and chances after the turn that looks best with no look ahead.
fn plain_turn(position: &Position, roll: Track) -> (Position, Chances) {
    let mover = position.mover();
    let mut best: Option<(Position, Chances)> = None;
    position.for_each_turn(roll, |_, after| {
        let chances = evaluate(after);
        if best.as_ref().is_none_or(|(_, best)| chances[mover] > best[mover]) {
            best = Some((*after, chances));
        }
    });
    best.expect("every roll allows a turn")
}

/// A win on the spot comes before a win that is merely certain.
fn sort(turns: &mut [RatedTurn], position: &Position) {
    let mover = position.mover();
    let wins = |rated: &RatedTurn| rated.after.winner() == Some(mover);
    turns.sort_by(|one, other| {
        wins(other).cmp(&wins(one)).then(other.chances[mover].total_cmp(&one.chances[mover]))
    });
}
