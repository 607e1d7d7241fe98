//! Expectimax: the mean over the die, with each player taking the turn that is best for itself.

use race::{Position, Track, Turn, Way};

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
struct SearchStage {
    /// How many turns to look beyond the one that is being chosen.
    depth: u8,
    most_turns: usize,
    /// How far a turn may trail the best, as a share of the best one's `c * (1 - c)`. That shrinks
    /// as a game is decided, like the differences between turns.
    margin: f32,
}

const STAGES: [SearchStage; 2] = [
    SearchStage { depth: 1, most_turns: 6, margin: 0.25 },
    SearchStage { depth: FULL_DEPTH, most_turns: 3, margin: 0.07 },
];

/// How many turns the expert looks beyond its own.
pub(crate) const FULL_DEPTH: u8 = 3;

/// Every turn that `roll` allows, rated `depth` turns beyond it, the mover's best first.
pub(crate) fn ranked(position: &Position, roll: Option<Track>, depth: u8) -> Vec<RatedTurn> {
    let mut turns = Vec::new();
    position.for_each_turn(roll, |turn, &after| {
        turns.push(RatedTurn { turn, after, chances: look_ahead(&after, depth) });
    });
    sort(&mut turns, position);
    turns
}

/// The expert's turn. It spends its time on the close calls.
pub(crate) fn best_turn(position: &Position, roll: Option<Track>) -> Turn {
    let mover = position.mover();
    let mut turns = ranked(position, roll, 0);
    for SearchStage { depth, most_turns, margin } in STAGES {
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
    let (mut glanced, mut followed) = (Memo::default(), Memo::default());
    Chances::mean(position.rolls().map(|roll| match plain_turn(position, roll, &mut glanced) {
        best if depth == 1 => best.chances,
        best => followed.recall(best.turn, || look_ahead(&best.after, depth - 1)),
    }))
}

/// The turn that looks best with no look ahead.
fn plain_turn(position: &Position, roll: Option<Track>, glanced: &mut Memo) -> RatedTurn {
    let mover = position.mover();
    let mut best: Option<RatedTurn> = None;
    position.for_each_turn(roll, |turn, after| {
        let chances = glanced.recall(turn, || evaluate(after));
        if best.as_ref().is_none_or(|best| chances[mover] > best.chances[mover]) {
            best = Some(RatedTurn { turn, after: *after, chances });
        }
    });
    best.expect("every roll allows a turn")
}

/// The ratings of one position's turns that advance nothing, which several rolls may allow.
#[derive(Default)]
struct Memo(Vec<(Turn, Chances)>);

impl Memo {
    fn recall(&mut self, turn: Turn, rate: impl FnOnce() -> Chances) -> Chances {
        if turn.steps().any(|step| step.way() == Some(Way::Forward)) {
            return rate();
        }
        if let Some(&(_, chances)) = self.0.iter().find(|(known, _)| *known == turn) {
            return chances;
        }
        let chances = rate();
        self.0.push((turn, chances));
        chances
    }
}

/// A win on the spot comes before a win that is merely certain.
fn sort(turns: &mut [RatedTurn], position: &Position) {
    let mover = position.mover();
    let wins = |rated: &RatedTurn| rated.after.winner() == Some(mover);
    turns.sort_by(|one, other| {
        wins(other).cmp(&wins(one)).then(other.chances[mover].total_cmp(&one.chances[mover]))
    });
}

#[cfg(test)]
mod tests {
    use race::PlayerCount;

    use super::*;

    #[test]
    fn looking_ahead_is_the_mean_over_the_rolls_of_the_plain_best_turns() {
        let sparse = "players=3 turn=2 b1=23 c2=1 c3=333 e3=122 f1=2 i1=11".parse().unwrap();
        for position in PlayerCount::ALL.map(Position::opening).into_iter().chain([sparse]) {
            for depth in 1..=2 {
                let best = |roll| look_ahead(&ranked(&position, roll, 0)[0].after, depth - 1);
                assert_eq!(look_ahead(&position, depth), Chances::mean(position.rolls().map(best)));
            }
        }
    }
}
