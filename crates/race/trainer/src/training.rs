//! The course of training: one batch of games is played while the one before is learned from.

use std::ops::Range;

use common::{Random, Stream};
use race_players::evaluator::Network;
use rayon::prelude::*;

use crate::descent::Learner;
use crate::sampled_rules;
use crate::self_play::{self, Game};

/// The learning rate, and the share of each weight that a game wears away, fall in a straight
/// line from these to nothing.
const FIRST_RATE: f32 = 0.018;
const FIRST_DECAY: f32 = 3e-6;
/// TD's lambda. Long traces learn fast at first; short ones are less noisy at the end.
const FIRST_TRACE: f32 = 0.85;
const LAST_TRACE: f32 = 0.55;
/// Batches grow from one to the other, as a young network changes fast.
const FIRST_BATCH: u64 = 16;
const LARGEST_BATCH: u64 = 192;
/// For this first share of the training all rules have the same heads, so that rare ones start well.
const WITH_SHARED_HEADS: f32 = 0.02;
/// Playing a position costs several times as much as learning from it.
const PASSES: usize = 2;

/// Trains a new network for `games` games, and shows `watch` how many are played, with the
/// network so far. The number of threads never changes the result.
pub(crate) fn train(games: u64, seed: u64, mut watch: impl FnMut(u64, &Network)) -> Network {
    let mut random = Random::new(seed, Stream::Players);
    let mut learner = Learner::new(&mut random);
    let (mut played, mut batch) = (0, Vec::new());
    while played < games || !batch.is_empty() {
        let network = learner.rounded();
        watch(played, &network);
        let left = (games + 1 - played) as f32 / games as f32;
        let next = played..games.min(played + LARGEST_BATCH.min(FIRST_BATCH + played / 20));
        played = next.end;
        (_, batch) = rayon::join(
            || learn(&mut learner, &batch, left, &mut random),
            || play(&network, next, left, seed),
        );
    }
    learner.rounded()
}

/// `left` is the share of the training that is still to come.
fn play(network: &Network, games: Range<u64>, left: f32, seed: u64) -> Vec<Game> {
    let trace = LAST_TRACE + (FIRST_TRACE - LAST_TRACE) * left;
    let game = |nth: u64| {
        let mut random = Random::new(seed.rotate_left(32) ^ nth, Stream::Dice);
        self_play::play(network, sampled_rules::opening(&mut random), trace, &mut random)
    };
    games.into_par_iter().map(game).collect()
}

fn learn(learner: &mut Learner, batch: &[Game], left: f32, random: &mut Random) {
    let mut samples = Vec::new();
    for game in batch {
        samples.extend(game.samples.iter().map(|sample| (sample, &game.terrain)));
    }
    if samples.is_empty() {
        return;
    }
    for _ in 0..PASSES {
        random.shuffle(&mut samples);
        for ((position, target), terrain) in &samples {
            learner.learn(position, terrain, *target, FIRST_RATE * left);
        }
    }
    if left > 1.0 - WITH_SHARED_HEADS {
        learner.share_heads();
    }
    learner.end_batch(FIRST_DECAY * left * batch.len() as f32);
}

#[cfg(test)]
mod tests {
    use race::{Player, Rules};
    use race_players::evaluator::Evaluator;

    use super::*;

    fn trained(games: u64, seed: u64) -> Network {
        train(games, seed, |_, _| {})
    }

    #[test]
    fn the_seed_decides_the_weights_on_any_number_of_threads() {
        let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        assert!(trained(4, 1) == alone.install(|| trained(4, 1)));
        assert!(trained(4, 1) != trained(4, 2));
    }

    #[test]
    fn self_play_teaches_that_the_leader_wins() {
        let network = trained(120, 1);
        let mut evaluator = Evaluator::with(&network, Rules::STANDARD);
        let mut chance = |text: &str| evaluator.chances(&text.parse().unwrap())[Player::FIRST];
        assert!(chance("players=2 turn=1 c1=22 d2=22 h3=1 h4=1 i1=11") > 0.7);
        assert!(chance("players=2 turn=1 c1=11 d2=11 h3=2 h4=2 i1=22") < 0.3);
    }
}
