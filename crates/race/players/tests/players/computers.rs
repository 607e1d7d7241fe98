//! What each built-in player chooses, and how strong it is.

use std::collections::BTreeMap;

use common::{Random, Stream};
use race::Position;
use race_players::Computer::{self, Easy, Expert, Greedy, Hard, Medium};
use race_players::Match;

use crate::support;

/// How often `computer` plays each turn.
fn choices(
    computer: Computer,
    position: &str,
    roll: &str,
    tries: usize,
) -> BTreeMap<String, usize> {
    let (position, roll) = (position.parse().unwrap(), roll.parse().ok());
    let mut random = Random::new(1, Stream::Players);
    let mut tally = BTreeMap::new();
    for _ in 0..tries {
        let turn = computer.choose_turn(&position, roll, &mut random);
        *tally.entry(turn.to_string()).or_default() += 1;
    }
    tally
}

fn percent_won(seats: &[Computer], games: u64) -> u64 {
    100 * Match::new(seats.to_vec(), games, 1).unwrap().play().wins(0) / games
}

#[test]
fn names_round_trip() {
    for computer in Computer::ALL {
        assert_eq!(computer.name().parse(), Ok(computer));
    }
    assert_eq!(["Expert", "human"].map(|name| name.parse().ok()), [Some(Expert), None]);
}

#[test]
fn everyone_plays_legally_with_any_number_of_players() {
    for players in 2..=6 {
        for seats in Computer::ALL.chunks(players).filter(|seats| seats.len() > 1) {
            let (start, turns) = support::game(seats, 1);
            let play = |position: Position, &(roll, turn)| support::after(&position, roll, turn);
            assert!(turns.iter().fold(start, play).winner().is_some());
        }
    }
}

#[test]
fn a_finished_game_gets_the_empty_turn() {
    for computer in Computer::ALL {
        let tally = choices(computer, "players=2 turn=2 a1=12222 i1=111", "1", 1);
        assert_eq!(Vec::from_iter(tally.keys()), ["pass"]);
    }
}

#[test]
fn random_is_uniform_in_each_decision_rather_than_over_turns() {
    // Declining and the one sidestep get half each; only declining leaves two ways to advance.
    let tally = choices(Computer::Random, "players=2 turn=1 a1=1 b1=1112222", "1", 8000);
    for (turn, count) in [("a1-a2 b1-c1", 4000), ("a1-b1", 2000), ("b1-c1", 2000)] {
        assert!(tally[turn].abs_diff(count) < 150, "{tally:?}");
    }
}

#[test]
fn greedy_breaks_ties_at_random() {
    // Player 2 must advance whatever happens; uncovering a hedgehog is as good up as down.
    let tally = choices(Greedy, "players=2 turn=1 a3=1111 a6=2222", "6", 400);
    assert_eq!(Vec::from_iter(tally.keys()), ["a3-a2 a6-b6", "a3-a4 a6-b6"]);
    assert!(tally.values().all(|&count| count > 160));
}

#[test]
fn all_but_random_take_a_win_even_by_a_sidestep() {
    for computer in [Greedy, Easy, Medium, Hard, Expert] {
        let tally = choices(computer, "players=2 turn=1 a3=2222 b3=1 h2=1 i1=11", "3", 50);
        assert_eq!(Vec::from_iter(tally.keys()), ["h2-h3 h3-i3"], "{computer:?}");
    }
}

#[test]
fn greedy_and_the_upper_levels_do_not_hand_over_a_win() {
    for computer in [Greedy, Hard, Expert] {
        let tally = choices(computer, "players=2 turn=1 a1=2111 b3=1 h2=2 i1=22", "2", 50);
        assert!(tally.keys().all(|turn| !turn.contains("h2-i2")), "{computer:?} {tally:?}");
    }
}

#[test]
fn easy_can_be_beaten_but_is_no_random_player() {
    assert!((20..35).contains(&percent_won(&[Easy, Greedy], 1000)));
    assert!(percent_won(&[Easy, Computer::Random], 200) >= 80);
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(percent_won(&[Medium, Easy], 400) >= 58);
    assert!(percent_won(&[Hard, Medium], 400) >= 58);
    assert!(percent_won(&[Expert, Hard], 30) >= 58);
}

#[test]
fn the_network_outplays_any_number_of_greedy_rivals() {
    for players in 2..=6 {
        let mut seats = vec![Greedy; players];
        seats[0] = Hard;
        assert!(percent_won(&seats, 120) >= 25 + 100 / players as u64, "{players} players");
    }
}
