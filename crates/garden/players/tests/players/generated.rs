//! The generated gardens' balance, on a few of the benchmark's seeds.

use garden_generator::{Difficulty, Garden};
use garden_players::Bot;

use crate::detour::round_the_nests;
use crate::trial::Trial;

fn wins(bot: &Bot, difficulty: Difficulty, seeds: u64) -> Vec<Trial> {
    let trial = |seed| Trial::of(bot, &Garden::generate(difficulty, seed).world(), seed);
    (0..seeds).map(trial).filter(|trial| trial.is_won).collect()
}

#[test]
fn par_is_proven_and_a_longer_way_leads_round_every_nest() {
    for (difficulty, seed) in Difficulty::ALL.into_iter().cycle().zip(0..25) {
        let world = Garden::generate(difficulty, seed).world();
        let shortest = garden_players::solve(&world).unwrap();
        assert!(shortest.optimal, "{difficulty}, {seed}");
        assert!(round_the_nests(&world).unwrap().len() > shortest.steps, "{difficulty}, {seed}");
    }
}

#[test]
fn walking_blindly_wins_less_at_each_difficulty() {
    let counts = Difficulty::ALL.map(|difficulty| wins(&Bot::Blind, difficulty, 30).len());
    assert!(counts[0] >= 27 && counts[4] <= 9 && counts.is_sorted_by(|a, b| a > b), "{counts:?}");
}

#[test]
fn the_autopilot_wins_the_hardest_with_short_rests() {
    let wins = wins(&Bot::Autopilot, Difficulty::HARDEST, 10);
    assert!(wins.len() >= 9 && wins.iter().all(|win| win.longest_stand <= 4000), "{wins:?}");
}
