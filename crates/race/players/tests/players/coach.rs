//! Chances, hints and reviews.

use race::{Player, PlayerCount, Position, Track, Turn};
use race_players::Computer::{Expert, Greedy, Hard, Random};
use race_players::coach::{chances, hint, review};

use crate::support;

/// Player 1 wins with a roll of 1, 2 or 3, and player 2 is about to.
const CLOSE_FINISH: &str = "players=2 turn=1 a5=1 a6=2 h2=1 h4=2 i1=11 i2=22";

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn turn_named(position: &Position, roll: Option<Track>, name: &str) -> Turn {
    hint(position, roll).into_iter().find(|rated| rated.turn.to_string() == name).unwrap().turn
}

#[test]
fn chances_sum_to_one_throughout_a_game() {
    for players in PlayerCount::ALL {
        let (mut position, turns) = support::game(&vec![Random; players.get()], 1);
        for (roll, turn) in turns {
            let chances = chances(&position);
            assert!(players.iter().all(|player| (0.0..=1.0).contains(&chances[player])));
            assert!((players.iter().map(|player| chances[player]).sum::<f32>() - 1.0).abs() < 1e-5);
            position = support::after(&position, roll, turn);
        }
        let winner = position.winner().unwrap();
        assert!(players.iter().all(|it| chances(&position)[it] == f32::from(it == winner)));
    }
}

#[test]
fn a_win_with_every_roll_is_certain() {
    let sure = position("players=2 turn=1 h2=1 h3=2222 h5=1 i1=11");
    assert_eq!(chances(&sure)[Player::FIRST], 1.0);
}

#[test]
fn renumbering_the_players_changes_nothing() {
    let one = position("players=3 turn=1 b1=23 c2=1 c3=333 e3=122 f1=2 i1=11");
    let next = position("players=3 turn=2 b1=31 c2=2 c3=111 e3=233 f1=3 i1=22");
    for player in one.players().iter() {
        assert_eq!(chances(&one)[player], chances(&next)[one.players().after(player)]);
    }
}

#[test]
fn a_hint_ranks_every_legal_turn_for_the_mover() {
    let start = position("players=2 turn=2 a1=12 a2=21 a3=1 a4=2 a5=1 a6=2");
    for roll in start.rolls() {
        let (turns, mut legal) = (hint(&start, roll), 0);
        start.for_each_turn(roll, |turn, after| {
            assert!(turns.iter().any(|rated| rated.turn == turn && rated.after == *after));
            legal += 1;
        });
        assert_eq!(turns.len(), legal);
        assert!(turns.is_sorted_by_key(|rated| -rated.chances[start.mover()]));
    }
    assert_eq!(hint(&position("players=2 turn=2 a1=12222 i1=111"), Some(Track::ALL[0])), []);
}

#[test]
fn a_missed_win_is_good_luck_and_a_costly_mistake() {
    let (start, roll) = (position(CLOSE_FINISH), Some(Track::ALL[1]));
    let review = review(&start, &[(roll, turn_named(&start, roll, "h2-h1"))]);
    let [(0, missed)] = review.mistakes()[..] else { panic!("{review:?}") };
    let (mover, rival) = (Player::FIRST, start.players().after(Player::FIRST));
    assert_eq!(missed.best.after.winner(), Some(mover));
    assert_eq!(missed.cost, 1.0 - missed.chances[mover]);
    assert!(missed.cost > 0.4 && missed.luck[mover] > 0.2);
    assert!((review.luck(mover) + review.luck(rival)).abs() < 1e-5);
    assert_eq!([review.cost(mover), review.cost(rival)], [missed.cost, 0.0]);
}

#[test]
fn luck_averages_to_nothing_over_the_die() {
    let start = position(CLOSE_FINISH);
    let luck = |roll| review(&start, &[(roll, hint(&start, roll)[0].turn)]).luck(Player::FIRST);
    let lucks = Track::ALL.map(Some).map(luck);
    assert!(lucks[0] > 0.0 && lucks[5] < 0.0 && lucks.iter().sum::<f32>().abs() < 1e-5);
}

#[test]
fn a_review_tells_skill_from_luck() {
    let (start, turns) = support::game(&[Expert, Greedy], 1);
    let review = review(&start, &turns);
    let (expert, greedy) = (Player::FIRST, start.players().after(Player::FIRST));
    assert_eq!(review.turns.len(), turns.len());
    assert!(review.cost(greedy) > 5.0 * review.cost(expert));
    assert!(review.mistakes().len() > 1);
    assert!(review.mistakes().is_sorted_by_key(|(_, turn)| -turn.cost));

    // Luck and mistakes account for the way from the start to the result.
    let swing = review.turns.last().unwrap().chances[expert] - review.start[expert];
    let explained = review.luck(expert) - review.cost(expert) + review.cost(greedy);
    assert!((swing - explained).abs() < 0.15, "{swing} {explained}");
}

#[test]
fn a_review_stops_at_an_illegal_turn() {
    let (start, mut turns) = support::game(&[Hard, Hard], 1);
    turns[1].1 = Turn::default();
    assert_eq!(review(&start, &turns).turns.len(), 1);
}
