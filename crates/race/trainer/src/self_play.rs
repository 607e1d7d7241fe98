//! Temporal-difference learning with the luck taken out: the network plays every seat, and each
//! position learns from the best turns for all six rolls, and from the positions that followed.

use common::Random;
use race::Position;
use race_players::Chances;
use race_players::evaluator::{Evaluator, Network, Terrain};

/// A game that lasts longer is stuck, and nothing is learned from it: with no end in sight, the
/// network would only teach itself its own guesses.
const MOST_TURNS_A_PLAYER: usize = 200;
/// One turn in so many is random, to meet the positions that weaker players bring about.
const EXPLORE_ONE_IN: usize = 12;

pub(crate) struct Game {
    pub(crate) terrain: Terrain,
    /// Each position, with better chances for it than the network's own.
    pub(crate) samples: Vec<(Position, Chances)>,
}

/// `trace` is TD's lambda.
pub(crate) fn play(network: &Network, start: Position, trace: f32, random: &mut Random) -> Game {
    let mut evaluator = Evaluator::with(network, start.rules());
    let (mut position, mut samples) = (start, Vec::new());
    // The network's own chances after each turn. What follows a random turn says nothing about
    // the position before it.
    let mut expected = Vec::new();
    while position.winner().is_none() && samples.len() < MOST_TURNS_A_PLAYER * start.players().get()
    {
        let by_roll = evaluator.plain_turns(&position);
        samples.push((position, Chances::mean(by_roll.iter().map(|best| best.chances))));
        let roll = random.below(by_roll.len());
        let explores = random.below(EXPLORE_ONE_IN) == 0;
        expected.push((!explores).then_some(by_roll[roll].chances));
        position =
            if explores { random_turn(&position, roll, random) } else { by_roll[roll].after };
    }
    if position.winner().is_none() {
        samples.clear();
    }
    let mut later = None;
    for ((_, target), expected) in samples.iter_mut().zip(expected).rev() {
        if let Some((later, expected)) = later.zip(expected) {
            *target = *target + (later - expected) * trace;
        }
        later = Some(*target);
    }
    Game { terrain: Terrain::of(start.rules()), samples }
}

fn random_turn(position: &Position, nth_roll: usize, random: &mut Random) -> Position {
    let mut options = Vec::new();
    position
        .for_each_turn(position.rolls().nth(nth_roll).flatten(), |_, after| options.push(*after));
    options[random.below(options.len())]
}
