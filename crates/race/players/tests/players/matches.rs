//! The match runner.

use std::collections::BTreeMap;
use std::sync::Mutex;

use race::{MOST_TURNS, Rules, Scoring, Track, Variant};
use race_players::Computer::{Easy, Greedy, Random};
use race_players::Match;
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
        let rolls: Vec<Option<Track>> = game.turns.iter().map(|&(roll, _)| roll).collect();
        let seen = (game.seats.to_vec(), rolls, game.seats[game.end.winner().unwrap().index()]);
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
    let replay = |game: race_players::Game<'_>| {
        let mut position = *game.start;
        for &(roll, turn) in game.turns {
            position = position.after(roll, turn).ok_or("an illegal turn")?;
        }
        (position == *game.end).then_some(()).ok_or("another end")
    };
    Match::new(vec![Random, Greedy], 10, 1).unwrap().play_watched(replay).unwrap();
}

#[test]
fn a_watchers_error_stops_the_match() {
    let endless = Match::new(vec![Random; 2], u32::MAX.into(), 1).unwrap();
    assert_eq!(endless.play_watched(|_| Err("the disk is full")), Err("the disk is full"));
}

#[test]
fn a_game_that_cannot_end_is_given_up() {
    let rules = Rules::new(&[Variant::Slide], "b1,b2,b3,b4,b5,b6".parse().ok()).unwrap();
    let score =
        Match::new(vec![Random; 2], 2, 1).unwrap().under(rules, Some(Scoring::Sets(3))).play();
    assert_eq!(
        (score.unfinished, score.turns, score.wins(0) + score.wins(1)),
        (2, 2 * MOST_TURNS as u64, 0)
    );
}

#[test]
fn a_series_counts_as_one_game_and_may_be_tied() {
    let played = Mutex::new(0);
    let contest = Match::new(vec![Random; 2], 40, 1)
        .unwrap()
        .under(Rules::STANDARD, Some(Scoring::Points(2)));
    let score =
        contest.play_watched(|_| played.lock().map(|mut count| *count += 1).map_err(drop)).unwrap();
    assert_eq!(
        (played.into_inner().unwrap(), score.wins(0) + score.wins(1) + score.tied),
        (80, 40)
    );
    assert!(score.tied > 0);
}
