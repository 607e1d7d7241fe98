//! Rates a position by playing it to the end many times, with the luck taken out.
//!
//! At each roll the evaluator says how much better or worse it was than the mean of all six. That
//! luck averages to nothing however wrong the evaluator is, so taking it off a game's result
//! leaves the mean as it was, and removes most of the scatter.

use std::ops::Range;

use common::statistics::mean_interval;
use common::{Random, Stream};
use race::{MOST_TURNS, Player, Position, Track};
use rayon::prelude::*;

use crate::Chances;
use crate::evaluator::Evaluator;
use crate::search::{RatedTurn, sort};

/// The results of a position's games, each less its luck.
#[derive(Clone, Debug, PartialEq)]
pub struct Rollout(Vec<Chances>);

/// Plays one game from `position` for each of the `seeds`, on the current rayon pool. Everybody
/// takes the turn that looks best at once.
pub fn roll_out(position: &Position, seeds: Range<u64>) -> Rollout {
    let evaluator = || Evaluator::new(position.rules());
    Rollout(
        seeds
            .into_par_iter()
            .map_init(evaluator, |evaluator, seed| play(evaluator, *position, seed))
            .collect(),
    )
}

/// Every turn that `roll` allows, the mover's best first, each rated by the same dice. It calls
/// `on_rated` after each.
pub fn rolled_out_hint(
    position: &Position,
    roll: Option<Track>,
    games: u32,
    mut on_rated: impl FnMut(),
) -> Vec<(RatedTurn, Rollout)> {
    let (mut turns, mut rollouts) = (Vec::new(), Vec::new());
    position.for_each_turn(roll, |turn, &after| {
        let rollout = roll_out(&after, 0..games.into());
        turns.push(RatedTurn { turn, after, chances: rollout.chances() });
        rollouts.push((turn, rollout));
        on_rated();
    });
    sort(&mut turns, position);
    rollouts.sort_by_key(|(turn, _)| turns.iter().position(|rated| rated.turn == *turn));
    turns.into_iter().zip(rollouts.into_iter().map(|(_, rollout)| rollout)).collect()
}

fn play(evaluator: &mut Evaluator, mut position: Position, seed: u64) -> Chances {
    let (mut dice, mut luck) = (Random::new(seed, Stream::Dice), Chances::default());
    for _ in 0..MOST_TURNS {
        if position.winner().is_some() {
            break;
        }
        let by_roll = evaluator.plain_turns(&position);
        let rolled = by_roll[dice.below(by_roll.len())];
        luck = luck + rolled.chances - Chances::mean(by_roll.iter().map(|best| best.chances));
        position = rolled.after;
    }
    evaluator.chances(&position) - luck
}

impl Rollout {
    /// The mean. That of a few games may stray past 0 or 1, and is brought back.
    pub fn chances(&self) -> Chances {
        let mean = Chances(Chances::mean(self.0.iter().copied()).0.map(|chance| chance.max(0.0)));
        mean * (1.0 / mean.0.iter().sum::<f32>())
    }

    /// `player`'s result in each game.
    pub fn results(&self, player: Player) -> Vec<f64> {
        self.0.iter().map(|result| result[player].into()).collect()
    }

    /// Half the width of the 95% interval for `player`'s chance, unless the games are too few.
    pub fn margin(&self, player: Player) -> Option<f64> {
        mean_interval(&self.results(player)).map(|(low, high)| (high - low) / 2.0)
    }
}
