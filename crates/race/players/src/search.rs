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

/// How many turns to look beyond a position.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// These are followed for every roll.
    pub depth: u8,
    /// After them each line of play goes on with one roll only, which differs from line to line.
    /// Such a turn shows most of what all six rolls would, for a sixth of the work.
    pub sampled: u8,
}

/// One round of looking further at the turns that are still in the running.
struct SearchStage {
    reach: Reach,
    most_turns: usize,
    /// How far a turn may trail the best, as a share of the best one's `c * (1 - c)`. That shrinks
    /// as a game is decided, like the differences between turns.
    margin: f32,
}

const STAGES: [SearchStage; 3] = [
    SearchStage { reach: Reach { depth: 1, sampled: 0 }, most_turns: 10, margin: 0.25 },
    SearchStage { reach: Reach { depth: 2, sampled: 1 }, most_turns: 4, margin: 0.08 },
    SearchStage { reach: Reach { depth: 3, sampled: 1 }, most_turns: 2, margin: 0.01 },
];

/// How many scores the expert may work out in one stage. A position takes one for each player.
const STAGE_BUDGET: usize = 20_000;
/// What a sampled turn finds is partly chance, so it counts this much of the turn before it.
const SAMPLE_WEIGHT: f32 = 0.7;

impl Reach {
    fn of_every_roll(depth: u8) -> Self {
        Self { depth, sampled: 0 }
    }

    /// About how many positions it rates. A crowded board, and `anarcho`, allow many times the
    /// usual turns.
    fn cost(self, position: &Position) -> usize {
        let (free, is_anarchic) = (position.free().len(), position.rules().has(Variant::Anarcho));
        let owners = if is_anarchic { 1 } else { position.players().get() };
        let turns_of_all_rolls = (2 * free / owners + 1) * (free + 1);
        let lines = |level: u8| Track::ALL.len().pow(level.min(self.depth - 1).into());
        (0..self.depth + self.sampled).map(lines).sum::<usize>() * turns_of_all_rolls
    }
}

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
        for SearchStage { reach, most_turns, margin } in STAGES {
            // Sampling can take a chance a little past 0 or 1.
            let best = turns[0].chances[mover];
            let allowed = (margin * best * (1.0 - best)).max(0.0);
            let affordable = STAGE_BUDGET / (reach.cost(position) * position.players().get());
            turns.truncate(most_turns.min(affordable).max(1));
            turns.retain(|rated| best - rated.chances[mover] <= allowed);
            if turns.len() == 1 {
                break;
            }
            turns.iter_mut().for_each(|rated| rated.chances = self.look(&rated.after, reach));
            sort(&mut turns, position);
        }
        turns[0].turn
    }

    /// The chances after `depth` more turns.
    pub(crate) fn look_ahead(&mut self, position: &Position, depth: u8) -> Chances {
        self.look(position, Reach::of_every_roll(depth))
    }

    /// The chances as far on as `reach` goes. Only the turn that looks best at once is followed, so
    /// each level costs six times the last rather than forty.
    pub fn look(&mut self, position: &Position, reach: Reach) -> Chances {
        self.look_along(position, reach, 1)
    }

    /// `line` grows by the rolls so far, and picks those that are sampled.
    fn look_along(&mut self, position: &Position, reach: Reach, line: usize) -> Chances {
        if reach.depth == 0 || position.winner().is_some() {
            return self.chances(position);
        }
        let by_roll = self.plain_turns(position);
        if reach.depth > 1 {
            let (rest, mut followed) = (Reach { depth: reach.depth - 1, ..reach }, Memo::default());
            return Chances::mean(by_roll.iter().enumerate().map(|(nth, best)| {
                followed.recall(best.turn, || self.look_along(&best.after, rest, line + nth))
            }));
        }
        let mean = Chances::mean(by_roll.iter().map(|best| best.chances));
        let Some(sampled) = reach.sampled.checked_sub(1) else { return mean };
        let next = by_roll[line % by_roll.len()];
        let further = self.look_along(&next.after, Reach { sampled, ..reach }, line + 1);
        mean + (further - next.chances) * SAMPLE_WEIGHT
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
/// more than `budget`.
pub(crate) fn affordable_depth(position: &Position, count: usize, most: u8, budget: usize) -> u8 {
    let is_affordable = |&depth: &u8| count * Reach::of_every_roll(depth).cost(position) <= budget;
    (2..=most).rev().find(is_affordable).unwrap_or(1)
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

    #[test]
    fn sampled_turns_come_nearer_to_a_deeper_look() {
        let mut position = Position::opening(PlayerCount::ALL[0]);
        let (mut evaluator, mut errors) = (Evaluator::new(position.rules()), [0.0; 2]);
        for nth in 0..60 {
            position = evaluator.plain_turns(&position)[nth * nth / 7 % 6].after;
            let deeper = evaluator.look_ahead(&position, 4);
            for (error, sampled) in errors.iter_mut().zip([0, 2]) {
                let seen = evaluator.look(&position, Reach { depth: 2, sampled });
                *error += (seen - deeper)[position.mover()].powi(2);
            }
        }
        assert!(errors[1] < 0.9 * errors[0], "{errors:?}");
    }
}
