//! The match runner.

use std::collections::BTreeMap;
use std::sync::Mutex;

use players::Computer::{Easy, Greedy, Random};
use players::Match;
use race::Track;
use rayon::ThreadPoolBuilder;

#[test]
fn the_seed_decides_the_score_on_any_number_of_threads() {
    let score = |seed, threads| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Match::new(vec![Easy, Greedy, Random], 50, seed).unwrap().play())
    };
    assert_eq!(score(1, 1), score(1, 3));
    assert_ne!(score(1, 1), score(2, 1));
}

#[test]
fn the_yardsticks_and_their_random_numbers_are_pinned() {
    let score = Match::new(vec![Random, Greedy], 100, 1).unwrap().play();
    assert_eq!((score.turns, score.wins(1)), (8196, 99));
}

#[test]
fn seats_rotate_over_the_same_dice_and_keep_their_wins() {
    let seats = [Easy, Greedy, Random];
    let games = Mutex::new(BTreeMap::new());
    let contest = Match::new(seats.to_vec(), 20, 1).unwrap();
    let score = contest.play_watched(|game| {
        let rolls: Vec<Track> = game.turns.iter().map(|&(roll, _)| roll).collect();
        let seen = (game.seats.to_vec(), rolls, game.seats[game.winner.index()]);
        games.lock().unwrap().insert(game.index, seen).map_or(Ok(()), |_| Err("seen twice"))
    });
    let (score, games) = (score.unwrap(), games.into_inner().unwrap());

    let order = |index| &games[&index].0[..];
    assert_eq!(
        [0, 1, 2, 3].map(order),
        [seats, [Greedy, Random, Easy], [Random, Easy, Greedy], seats]
    );
    let dice = |index| &games[&index].1[..30];
    assert!(dice(0) == dice(1) && dice(1) == dice(2) && dice(2) != dice(3));
    for (seat, computer) in seats.into_iter().enumerate() {
        let won = games.values().filter(|game| game.2 == computer).count();
        assert_eq!(score.wins(seat), won as u64);
    }
    let turns: usize = games.values().map(|game| game.1.len()).sum();
    assert_eq!((score.games, score.turns), (20, turns as u64));
}

#[test]
fn a_watched_game_replays_to_its_winner() {
    let replay = |game: players::Game<'_>| {
        let mut position = *game.start;
        for &(roll, turn) in game.turns {
            let mut found = None;
            position.for_each_turn(roll, |legal, after| {
                found = found.or((legal == turn).then_some(*after));
            });
            position = found.ok_or("an illegal turn")?;
        }
        (position.winner() == Some(game.winner)).then_some(()).ok_or("another winner")
    };
    Match::new(vec![Random, Greedy], 10, 1).unwrap().play_watched(replay).unwrap();
}

#[test]
fn a_watchers_error_stops_the_match() {
    let endless = Match::new(vec![Random; 2], u32::MAX.into(), 1).unwrap();
    assert_eq!(endless.play_watched(|_| Err("the disk is full")), Err("the disk is full"));
}
