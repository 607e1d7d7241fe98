//! Expectimax: the mean over the die, with each player taking the turn that is best for itself.

use race::{Player, Position, Track, Turn, Variant, Way};

use crate::Chances;
use crate::evaluator::Evaluator;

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

/// How many scores the expert may work out in one stage. A position takes one for each player.
const STAGE_BUDGET: usize = 12_000;
/// How many positions a hint may rate.
pub(crate) const HINT_BUDGET: usize = 60_000;

const STAGES: [SearchStage; 2] = [
    SearchStage { depth: 1, most_turns: 6, margin: 0.25 },
    SearchStage { depth: FULL_DEPTH, most_turns: 3, margin: 0.07 },
];

/// How many turns the expert looks beyond its own.
pub(crate) const FULL_DEPTH: u8 = 3;

impl Evaluator<'_> {
    /// Every turn that `roll` allows, rated `depth` turns beyond it, the mover's best first.
    pub fn ranked(
        &mut self,
        position: &Position,
        roll: Option<Track>,
        depth: u8,
    ) -> Vec<RatedTurn> {
        let mut turns = Vec::new();
        position.for_each_turn(roll, |turn, &after| {
            turns.push(RatedTurn { turn, after, chances: self.look_ahead(&after, depth) });
        });
        sort(&mut turns, position);
        turns
    }

    /// The expert's turn. It spends its time on the close calls.
    pub(crate) fn best_turn(&mut self, position: &Position, roll: Option<Track>) -> Turn {
        let mover = position.mover();
        let mut turns = self.ranked(position, roll, 0);
        let mut reached = 0;
        for SearchStage { depth, most_turns, margin } in STAGES {
            let best = turns[0].chances[mover];
            turns.truncate(most_turns);
            turns.retain(|rated| best - rated.chances[mover] <= margin * best * (1.0 - best));
            let depth = affordable_depth(
                position,
                turns.len(),
                depth,
                STAGE_BUDGET / position.players().get(),
            );
            if turns.len() > 1 && depth > reached {
                reached = depth;
                turns
                    .iter_mut()
                    .for_each(|rated| rated.chances = self.look_ahead(&rated.after, depth));
                sort(&mut turns, position);
            }
        }
        turns[0].turn
    }

    /// The chances after `depth` more turns. Only the turn that looks best at once is followed, so
    /// each level costs six times the last rather than forty.
    pub(crate) fn look_ahead(&mut self, position: &Position, depth: u8) -> Chances {
        if depth == 0 || position.winner().is_some() {
            return self.chances(position);
        }
        let (mut glanced, mut followed) = (Memo::default(), Memo::default());
        Chances::mean(position.rolls().map(|roll| {
            match self.plain_turn(position, roll, &mut glanced) {
                best if depth == 1 => best.chances,
                best => followed.recall(best.turn, || self.look_ahead(&best.after, depth - 1)),
            }
        }))
    }

    /// For each roll, the turn that looks best with no look ahead.
    pub fn plain_turns(&mut self, position: &Position) -> Vec<RatedTurn> {
        let mut glanced = Memo::default();
        position.rolls().map(|roll| self.plain_turn(position, roll, &mut glanced)).collect()
    }

    fn plain_turn(
        &mut self,
        position: &Position,
        roll: Option<Track>,
        glanced: &mut Memo,
    ) -> RatedTurn {
        let mover = position.mover();
        let (mut best, mut highest) = (None, f32::MIN);
        position.for_each_turn(roll, |turn, after| {
            let chances = glanced.recall(turn, || self.chances(after));
            let merit = merit(turn, after, chances, mover);
            if merit > highest {
                (best, highest) = (Some(RatedTurn { turn, after: *after, chances }), merit);
            }
        });
        best.expect("every roll allows a turn")
    }
}

/// How far, from 1 up to `most`, one can look beyond `count` positions like this one and rate no
/// more than `budget`. A crowded board, and `anarcho`, allow many times the usual turns.
pub(crate) fn affordable_depth(position: &Position, count: usize, most: u8, budget: usize) -> u8 {
    let free = position.free().len();
    let owners = if position.rules().has(Variant::Anarcho) { 1 } else { position.players().get() };
    let turns_of_all_rolls = (2 * free / owners + 1) * (free + 1);
    let expanded =
        |depth: u8| (0..depth.into()).map(|level| Track::ALL.len().pow(level)).sum::<usize>();
    (2..=most)
        .rev()
        .find(|&depth| count * expanded(depth) * turns_of_all_rolls <= budget)
        .unwrap_or(1)
}

/// What turns are ranked by. A win on the spot comes before a win that is merely certain, and
/// getting on with the race before waiting for a rival who may wait just as long.
fn merit(turn: Turn, after: &Position, chances: Chances, mover: Player) -> f32 {
    match after.winner() {
        Some(winner) if winner == mover => 2.0,
        Some(_) => -2.0,
        None if stalls(turn, after) => chances[mover] - 1.0,
        None => chances[mover],
    }
}

/// Whether `turn` advances nothing, and leaves a race that the die may never move on: all the free
/// hedgehogs stand before walls, or anybody may step the only one off the rolled track.
pub(crate) fn stalls(turn: Turn, after: &Position) -> bool {
    let (rules, mut free) = (after.rules(), after.free());
    let is_walled = |square| rules.walls().contains(Way::Forward.step_from(square).to);
    (rules.has(Variant::Anarcho) && free.len() == 1 || free.all(is_walled))
        && !after.is_setting_up()
        && !turn.advances()
}

/// The ratings of one position's turns that advance nothing, which several rolls may allow.
#[derive(Default)]
struct Memo(Vec<(Turn, Chances)>);

impl Memo {
    fn recall(&mut self, turn: Turn, rate: impl FnOnce() -> Chances) -> Chances {
        if turn.advances() {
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

pub(crate) fn sort(turns: &mut [RatedTurn], position: &Position) {
    let merit =
        |rated: &RatedTurn| merit(rated.turn, &rated.after, rated.chances, position.mover());
    turns.sort_by(|one, other| merit(other).total_cmp(&merit(one)));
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
                // A fresh one each time also shows that no answer depends on those before it.
                let fresh = || Evaluator::new(position.rules());
                let best = |roll| {
                    fresh().look_ahead(&fresh().ranked(&position, roll, 0)[0].after, depth - 1)
                };
                assert_eq!(
                    fresh().look_ahead(&position, depth),
                    Chances::mean(position.rolls().map(best))
                );
            }
        }
    }
}
