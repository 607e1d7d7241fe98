//! Rollouts.

use common::{Random, Stream};
use race::{Player, PlayerCount, Position, Track};
use race_players::coach::{roll_out, rolled_out_hint};
use race_players::evaluator::Evaluator;
use rayon::ThreadPoolBuilder;

#[test]
fn a_rollout_has_the_mean_of_plain_games() {
    let start: Position = "players=2 turn=1 f1=1 g3=2 g5=1 h2=2 i1=11 i2=22".parse().unwrap();
    let mut dice = Random::new(1, Stream::Boards);
    let mut evaluator = Evaluator::new(start.rules());
    let is_won = |_: &u32| {
        let mut position = start;
        while position.winner().is_none() {
            position = evaluator.ranked(&position, Some(Track::ALL[dice.below(6)]), 0)[0].after;
        }
        position.winner() == Some(Player::FIRST)
    };
    let plain = (0..10_000).filter(is_won).count() as f32 / 10_000.0;
    let rolled_out = roll_out(&start, 0..300).chances()[Player::FIRST];
    assert!((plain - rolled_out).abs() < 0.015, "{plain} {rolled_out}");
}

#[test]
fn taking_the_luck_out_leaves_a_small_part_of_the_scatter() {
    let rollout = roll_out(&Position::opening(PlayerCount::ALL[0]), 0..100);
    // That of a hundred plain games is 0.098.
    assert!(rollout.margin(Player::FIRST).unwrap() < 0.025);
    assert!((0.4..0.65).contains(&rollout.chances()[Player::FIRST]));
}

#[test]
fn a_hint_by_rollouts_ranks_every_turn_alike_on_any_number_of_threads() {
    let position: Position = "players=2 turn=1 a5=1 a6=2 h2=1 h4=2 i1=11 i2=22".parse().unwrap();
    let hint = |threads| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| rolled_out_hint(&position, Some(Track::ALL[1]), 20, || {}))
    };
    let (turns, mut legal) = (hint(1), 0);
    position.for_each_turn(Some(Track::ALL[1]), |_, _| legal += 1);
    assert!(turns == hint(3) && turns.len() == legal);
    assert!(turns.iter().all(|(rated, rollout)| rated.chances == rollout.chances()));
    assert!(turns.is_sorted_by_key(|(rated, _)| -rated.chances[Player::FIRST]));
    assert_eq!(
        (turns[0].0.chances[Player::FIRST], turns[0].1.margin(Player::FIRST)),
        (1.0, Some(0.0))
    );
}
