//! Races under variants: their records, their saves and their series.

use common::{Random, Stream};
use live::{Dice, LiveGame, LiveRace, Replay, Save, Seat, Stage, Wording};
use proptest::prelude::*;
use race::{PlayerCount, Position, Rules, Scoring, Series, Variant};

/// Of record version 1, and never rewritten.
const RECORD: &str = include_str!("../fixtures/race-variants-1.json");

fn race(rules: Rules, players: usize, scoring: Option<Scoring>, seed: u64) -> LiveRace {
    let start = Position::opening_under(rules, PlayerCount::new(players).unwrap());
    LiveRace::new(start, Dice::new(seed, Vec::new())).opening_a_series(scoring)
}

/// Up to so many `actions`, chosen at random.
fn played(mut game: LiveRace, actions: usize, seed: u64) -> LiveRace {
    let mut random = Random::new(seed, Stream::Players);
    for _ in 0..actions {
        if !game.is_over() && game.proceed().is_none() {
            let mut steps = game.race().steps();
            let pick = random.below(steps.len() + usize::from(game.race().may_pass()));
            game.choose(steps.nth(pick)).unwrap();
        }
    }
    game
}

fn replayed(file: &str) -> LiveRace {
    match Replay::read(file.as_bytes()).unwrap().value.whole() {
        LiveGame::Race(race) => race.clone(),
        _ => panic!("it is no race"),
    }
}

fn allowed_rules() -> impl Strategy<Value = Rules> {
    let variants = prop::sample::subsequence(&Variant::ALL[..], 0..=5);
    let fields = prop::sample::subsequence(Vec::from_iter(Rules::OPEN_GROUND), 0..9);
    (variants, prop::option::weighted(0.3, fields)).prop_filter_map("a clash", |(variants, own)| {
        Rules::new(&variants, own.map(|squares| squares.into_iter().collect())).ok()
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn every_record_replays_to_the_same_end(rules in allowed_rules(), players in 2..=6usize, seed: u64) {
        let game = played(race(rules, players, Some(Scoring::Points(2)), seed), 1500, seed);
        let again = replayed(&game.record().to_file());
        let finished = game.after_turns(game.finished_turns());
        prop_assert_eq!((again.race(), again.series()), (finished.race(), finished.series()));
    }

    #[test]
    fn a_save_goes_on_at_any_moment(rules in allowed_rules(), actions in 0..90usize, seed: u64) {
        let game = played(race(rules, 3, None, seed), actions, seed);
        let LiveGame::Race(again) = game.save().resume().unwrap().game else { panic!("{game:?}") };
        prop_assert_eq!(played(again, 9, seed).turns(), played(game, 9, seed).turns());
    }
}

#[test]
fn a_version_1_record_with_variants_opens_to_its_known_end() {
    let game = replayed(RECORD);
    let names =
        |wording| Vec::from_iter(game.rules_in_force(wording).into_iter().map(|rule| rule.0));
    assert_eq!(
        names(Wording::Notation),
        ["placed", "trampoline", "tube", "two-win", "black", "sets:2"]
    );
    assert_eq!(names(Wording::Plain)[4..], ["own board", "series"]);
    assert_eq!(
        game.summary().to_string(),
        "Player 1 and Player 2, game won by Player 1. The series goes to Player 1"
    );
}

#[test]
fn a_series_goes_on_until_it_is_won_and_then_starts_afresh() {
    let mut game = played(race(Rules::STANDARD, 2, Some(Scoring::Sets(2)), 1), 3000, 1);
    assert_eq!((game.has_sequel(), game.save().stage), (true, Stage::Playing));
    while game.has_sequel() {
        let sequel = played(game.rematch(2), 3000, 2);
        assert_ne!(sequel.turns()[..6], game.turns()[..6]);
        game = sequel;
    }
    let winner = game.name(game.race().position().winner().unwrap());
    assert_eq!(game.tell_series(), Some(format!("The series goes to {winner}")));
    assert_eq!(game.save().stage, Stage::Over);
    assert_eq!(game.rematch(3).series().unwrap().scores(), [0, 0]);
}

#[test]
fn a_game_whose_series_has_gone_on_stays_finished_when_it_is_opened() {
    let game = played(race(Rules::STANDARD, 2, Some(Scoring::Sets(2)), 1), 3000, 1);
    let closed = Save { stage: Stage::Over, ..game.save() };
    let LiveGame::Race(opened) = closed.resume().unwrap().game else { panic!() };
    assert_eq!((opened.save(), opened.has_sequel(), opened.can_undo()), (closed, false, false));
}

#[test]
fn a_series_ends_under_the_name_of_its_winner_who_may_lose_the_last_game() {
    let start = "players=2 turn=1 a1=1 a2=222 h3=1 i1=112".parse().unwrap();
    let mut game = LiveRace::new(start, Dice::new(1, vec!["3".parse().unwrap()]))
        .with_seats(["Ada", "Bo"].map(|name| Seat::new(name, None)))
        .in_series(Series::resumed(Scoring::Points(2), 1, &[0, 3]));
    game.proceed();
    game.choose_steps("h3-i3".parse().unwrap()).unwrap();
    assert_eq!(game.series().unwrap().scores(), [3, 4]);
    assert_eq!(game.prompt(), "Bo wins the series!");
    assert_eq!(game.tell_game_of_series().unwrap(), "Ada took the last game");
    let places = game.places().into_iter().map(|(place, player)| (place, game.name(player)));
    assert_eq!(Vec::from_iter(places), [(1, "Bo".to_owned()), (2, "Ada".to_owned())]);
}

#[test]
#[ignore = "slow"]
fn computers_that_stall_give_up() {
    let rules = Rules::new(&[Variant::Slide], Some("c1,c2,c3,c4,c5,c6".parse().unwrap())).unwrap();
    let mut game = race(rules, 2, None, 1).with_seats(vec!["random".parse::<Seat>().unwrap(); 2]);
    while game.proceed().is_some() {}
    assert_eq!(game.prompt(), "Unfinished: nobody has won in 5000 turns.");
    assert_eq!(game.finished_turns(), 5000);
}

#[test]
fn stepping_through_a_replay_shows_what_jumping_shows() {
    let [mut stepped, mut jumped] = [0; 2].map(|_| Replay::read(RECORD.as_bytes()).unwrap().value);
    for moment in 2..=stepped.last_moment() {
        stepped.seek(moment - 1);
        stepped.seek(moment);
        jumped.seek(0);
        jumped.seek(moment);
        assert_eq!(stepped.shown(), jumped.shown());
    }
}

#[test]
fn the_latest_turns_and_the_rolls_agree_with_the_whole_list() {
    let game = replayed(RECORD);
    let turns = game.turns();
    for most in [0, 1, 24, usize::MAX] {
        assert_eq!(game.latest_turns(most), turns[turns.len().saturating_sub(most)..]);
    }
    assert_eq!(game.turns_begun(), turns.len());
    assert!(game.rolls().eq(turns.iter().filter_map(|turn| turn.roll)));
}

#[test]
fn a_turn_has_its_number_from_when_it_is_due() {
    let placed = Rules::new(&[Variant::Placed], None).unwrap();
    let after = |actions| played(race(placed, 2, None, 1), actions, 1);
    assert_eq!([0, 1, 2].map(|actions| after(actions).turn_number()), [1, 2, 3]);
    let whole = after(10_000);
    assert!(whole.is_over());
    assert_eq!(whole.turn_number(), whole.turns().len());
    let without_history = LiveRace::new(*whole.race().position(), Dice::new(1, Vec::new()));
    assert_eq!(without_history.turn_number(), 1);
}
