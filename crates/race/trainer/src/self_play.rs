//! Temporal-difference learning: the network plays every seat, and each position learns from the
//! positions that followed it.

use common::{Random, Stream};
use race::{PlayerCount, Position, Track};
use race_players::Chances;
use race_players::evaluator::Network;

use crate::descent::{learn, random_network};

/// The learning rate falls in a straight line from this to nothing.
const FIRST_RATE: f32 = 0.004;
/// TD's lambda. Long traces learn fast at first; short ones are less noisy at the end.
const FIRST_TRACE: f32 = 0.85;
const LAST_TRACE: f32 = 0.35;
/// One turn in so many is random, to meet the positions that weaker players bring about.
const EXPLORE_ONE_IN: usize = 25;

/// A position of a game, and what came of it.
struct Sample {
    position: Position,
    /// The chances after the best turn for the roll that came.
    best: Chances,
    explored: bool,
}

/// Trains a new network for `games` games, calling `played` after each.
pub(crate) fn train(
    players: PlayerCount,
    games: u64,
    seed: u64,
    mut played: impl FnMut(),
) -> Network {
    let mut dice = Random::new(seed, Stream::Dice);
    let mut random = Random::new(seed, Stream::Players);
    let mut network = random_network(players, &mut random);
    let opening = Position::opening(players);
    for game in 0..games {
        let left = (games - game) as f32 / games as f32;
        let rate = FIRST_RATE * left;
        let trace = LAST_TRACE + (FIRST_TRACE - LAST_TRACE) * left;
        let moments = play(&network, opening, &mut dice, &mut random);
        let mut later = None;
        for Sample { position, best, explored } in moments.into_iter().rev() {
            // What follows a random turn says nothing about the position before it.
            let target = match later {
                Some(later) if !explored => best * (1.0 - trace) + later * trace,
                _ => best,
            };
            learn(&mut network, &position, target, rate);
            later = Some(target);
        }
        played();
    }
    network
}

fn play(
    network: &Network,
    mut position: Position,
    dice: &mut Random,
    random: &mut Random,
) -> Vec<Sample> {
    let mut moments = Vec::new();
    let mut options = Vec::new();
    while position.winner().is_none() {
        options.clear();
        let roll = Track::ALL[dice.below(Track::ALL.len())];
        position.for_each_turn(Some(roll), |_, after| options.push(*after));
        let mover = position.mover();
        let rated = options.iter().map(|after| (after, network.chances(after)));
        let (after, best) = rated
            .max_by(|(_, one), (_, other)| one[mover].total_cmp(&other[mover]))
            .expect("every roll allows a turn");
        let explored = random.below(EXPLORE_ONE_IN) == 0;
        moments.push(Sample { position, best, explored });
        position = if explored { options[random.below(options.len())] } else { *after };
    }
    moments
}

#[cfg(test)]
mod tests {
    use race::Player;

    use super::*;

    fn trained(games: u64, seed: u64) -> Network {
        train(PlayerCount::ALL[0], games, seed, || {})
    }

    #[test]
    fn the_seed_decides_the_weights() {
        assert!(trained(5, 1) == trained(5, 1));
        assert!(trained(5, 1) != trained(5, 2));
    }

    #[test]
    fn self_play_teaches_that_the_leader_wins() {
        let network = trained(600, 1);
        let chance = |text: &str| network.chances(&text.parse().unwrap())[Player::FIRST];
        assert!(chance("players=2 turn=1 c1=22 d2=22 h3=1 h4=1 i1=11") > 0.8);
        assert!(chance("players=2 turn=1 c1=11 d2=11 h3=2 h4=2 i1=22") < 0.2);
    }
}
