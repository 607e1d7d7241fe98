//! A contest's boards, totals and places.

use chase::{BuiltInBoard, Chase, Direction, Instinct};
use chase_players::Contest;

/// Without an instinct, the squirrels stand still.
fn play(instinct: Option<Instinct>, chase: &mut Chase) {
    while !chase.is_over() {
        chase.play_round(|sight| instinct.map_or(Direction::Stay, |it| it.choose(sight)));
    }
}

#[test]
fn the_built_in_boards_come_first_and_the_seed_decides_the_rest() {
    let [one, same, other] = [1, 1, 2].map(|seed| Contest::new(3, seed, 100));
    assert_eq!(one.boards().len(), 7);
    assert_eq!(one.boards()[..4], BuiltInBoard::ALL.map(BuiltInBoard::board));
    assert_eq!(one.boards(), same.boards());
    assert_ne!(one.boards(), other.boards());
}

#[test]
fn equal_scores_share_a_place_and_keep_their_order() {
    let entrants = [("still", None), ("b", Some(Instinct::Dodger)), ("a", Some(Instinct::Dodger))];
    let standings =
        Contest::new(5, 1, 100).rank(&entrants, |entrant, chase| play(entrant.1, chase));
    let places: Vec<_> = standings.iter().map(|line| (line.place, line.entrant.0)).collect();
    assert_eq!(places, [(1, "b"), (1, "a"), (3, "still")]);
}

#[test]
fn the_totals_count_every_board_at_the_round_limit() {
    let mut summaries = Vec::new();
    let standings = Contest::new(2, 1, 30).rank(&[None], |&instinct, chase| {
        assert_eq!((chase.round(), chase.limit()), (0, 30));
        play(instinct, chase);
        summaries.push(chase.summary());
    });
    assert_eq!(summaries.len(), 6);
    assert_eq!(standings[0].score, summaries.iter().map(|summary| summary.score).sum());
    assert_eq!(standings[0].eaten, summaries.iter().map(|summary| summary.eaten).sum());
}
