//! Undo, winding and pace.

use chase::{BuiltInBoard, Instinct};
use garden::{Heading, World};
use live::{Dice, LiveChase, LiveGame, LiveGarden, LiveRace, Seat, Stage, Wording};
use race::{Position, Track};

fn race(players: &str, seed: u64, given: &[usize]) -> LiveRace {
    let given = given.iter().map(|&roll| Track::numbered(roll).unwrap()).collect();
    LiveRace::new(Position::opening(players.parse().unwrap()), Dice::new(seed, given))
}

/// Plays on to the next choice, and takes its first step or its last.
fn choose(game: &mut LiveRace, first: bool) {
    while game.proceed().is_some() {}
    let mut steps = game.race().steps();
    game.choose(if first { steps.next() } else { steps.last() }).unwrap();
}

fn rolls(game: &LiveRace) -> Vec<usize> {
    game.turns().iter().map(|turn| turn.roll.unwrap().number()).collect()
}

#[test]
fn given_rolls_come_first_and_the_seed_fixes_the_rest() {
    let played = |seed| {
        let mut game = race("2", seed, &[3, 1, 4]);
        (0..20).for_each(|_| choose(&mut game, true));
        rolls(&game)
    };
    assert_eq!(played(1)[..3], [3, 1, 4]);
    assert_eq!(played(1), played(1));
    assert_ne!(played(1)[..10], played(2)[..10]);
}

#[test]
fn playing_differently_after_an_undo_meets_the_same_dice() {
    let mut game = race("3", 5, &[]);
    (0..20).for_each(|_| choose(&mut game, true));
    let before = rolls(&game);
    while game.undo() {}
    (0..40).for_each(|_| choose(&mut game, false));
    assert_eq!(rolls(&game)[..before.len()], before);
}

#[test]
fn undo_passes_over_what_nobody_chose() {
    let mut game = race("6", 1, &[]);
    while game.proceed().is_some() {}
    assert_eq!(game.race().position().mover().number(), 3);
    assert!(!game.undo());
    let asked = game.clone();
    choose(&mut game, true);
    game.proceed();
    assert!(game.undo());
    assert_eq!(game, asked);
}

fn seated(kinds: [&str; 2], seed: u64) -> LiveRace {
    race("2", seed, &[]).with_seats(kinds.map(|kind| kind.parse().unwrap()))
}

#[test]
fn computers_play_by_themselves_and_never_shift_the_dice() {
    let played = |kinds| {
        let mut game = seated(kinds, 3);
        while game.proceed().is_some() {}
        assert!(game.race().position().winner().is_some() && !game.can_undo());
        rolls(&game)
    };
    assert_eq!(played(["easy", "expert"]), played(["easy", "expert"]));
    assert_eq!(played(["easy", "expert"])[..40], played(["random", "greedy"])[..40]);
}

#[test]
fn undo_passes_over_the_computers_turn_which_it_then_plays_alike() {
    let mut game = seated(["human", "easy"], 4);
    for _ in 0..15 {
        choose(&mut game, true);
        while game.proceed().is_some() {}
        let asked_again = game.clone();
        assert!(game.undo() && game.race().position().mover().number() == 1);
        let LiveGame::Race(resumed) = game.save().resume().unwrap().game else { panic!() };
        game = resumed;
        choose(&mut game, true);
        while game.proceed().is_some() {}
        assert_eq!(game.turns(), asked_again.turns());
    }
}

#[test]
fn advice_is_about_the_rest_of_the_turn() {
    let start = "players=2 turn=1 a3=2 b6=222 h2=1 g3=1 i1=11".parse().unwrap();
    let mut game = LiveRace::new(start, Dice::new(1, vec![Track::ALL[2]]));
    assert_eq!(game.advice(), []);
    game.proceed();
    let best = game.advice()[0];
    assert_eq!((best.rest.to_string(), best.chance), ("h2-h3 h3-i3".to_owned(), 1.0));
    game.choose(best.rest.steps().next()).unwrap();
    let rests: Vec<String> = game.advice().iter().map(|advice| advice.rest.to_string()).collect();
    assert_eq!((&*rests[0], rests.len()), ("h3-i3", 3));
}

fn rolled(position: &str, roll: usize) -> LiveRace {
    let mut game =
        LiveRace::new(position.parse().unwrap(), Dice::new(1, vec![Track::ALL[roll - 1]]));
    game.proceed();
    game
}

#[test]
fn hints_and_mistakes_are_told_in_plain_words() {
    let told = |game: &LiveRace| game.tell_best(&game.advice()).unwrap();
    let mut game = rolled("players=2 turn=1 a3=2 b6=222 h2=1 g3=1 i1=11", 3);
    assert!(
        told(&game).starts_with(
            "Best: sidestep h2 to h3, then advance h3 to i3 (100.0% to win; next best "
        )
    );
    let only_way = rolled("players=2 turn=1 a1=2222 h3=1 i1=11 d1=1", 3);
    assert!(told(&only_way).starts_with("Best: no sidestep, then advance h3 to i3 ("));

    let mut threatened = rolled("players=2 turn=1 h2=1 g4=1 h4=22 i1=1122", 3);
    threatened.choose(None).unwrap();
    threatened.proceed();
    let review = threatened.review();
    let mistake = threatened.tell_mistake(0, &review.turns[0], Wording::Plain);
    assert!(mistake.contains("played: no sidestep, for "), "{mistake}");

    game.choose(Some("h2-h3".parse().unwrap())).unwrap();
    assert!(told(&game).starts_with("Best: advance h3 to i3 ("));
}

#[test]
fn a_hints_steps_are_made_together_or_not_at_all() {
    let mut game = rolled("players=2 turn=1 a3=2 b6=222 h2=1 g3=1 i1=11", 3);
    let before = game.clone();
    for refused in ["h2-h3 b6-c6", "g3-h3 b6-b5"] {
        assert!(game.choose_steps(refused.parse().unwrap()).is_err() && game == before);
    }
    game.choose_steps("g3-h3".parse().unwrap()).unwrap();
    assert_eq!(game.tell_turn(&game.turns()[0]), "Player 1 rolls 3. No sidestep. Advance g3-h3.");
}

#[test]
fn a_computer_that_takes_a_seat_finishes_the_turn_from_the_sidestep_made() {
    for level in ["easy", "expert"] {
        let mut game = rolled("players=2 turn=1 a3=2 b6=222 f2=1 h3=1 i1=11", 3);
        game.choose(Some("f2-f1".parse().unwrap())).unwrap();
        game.reseat(game.race().position().mover(), level.parse().unwrap());
        game.proceed();
        assert_eq!(game.turns()[0].turn.to_string(), "f2-f1 h3-i3");
    }
}

#[test]
fn a_race_of_computers_alone_has_begun_after_its_first_turn() {
    let mut game = seated(["easy", "easy"], 1);
    assert_eq!(game.save().stage, Stage::New);
    (0..3).for_each(|_| _ = game.proceed());
    assert_eq!(game.save().stage, Stage::Playing);
}

#[test]
fn namesakes_are_found_in_any_case_and_among_the_unnamed() {
    let shared = |names: [&str; 2]| {
        race("2", 1, &[]).with_seats(names.map(|name| Seat::new(name, None))).shared_name()
    };
    assert_eq!(shared(["Zoë", " ZOË"]).unwrap(), "ZOË");
    assert_eq!(shared(["player 2", ""]).unwrap(), "Player 2");
    assert_eq!(shared(["Ada", "Bo"]), None);
}

#[test]
fn winding_a_chase_back_shows_the_same_rounds() {
    let mut chase = LiveChase::new(
        "",
        BuiltInBoard::ALL[3].board(),
        live::Strategy::Instinct(Instinct::Handout),
        100,
    );
    let mut show = |round| {
        chase.seek(round);
        chase.chase().clone()
    };
    let forwards: Vec<_> = (0..15).map(&mut show).collect();
    assert!(forwards[14].is_over());
    assert!((0..15).rev().map(show).eq(forwards.into_iter().rev()));
}

fn garden(map: &str) -> LiveGarden {
    LiveGarden::new("", World::read(format!("level1={map}").as_bytes()).unwrap().value, 1)
}

#[test]
fn the_gardener_takes_one_step_every_125_ms_however_fast_the_keys_come() {
    let mut garden = garden("PG40");
    let mut columns = Vec::new();
    for _ in 0..1000 {
        garden.press(Heading::Right);
        columns.push(garden.game().gardener().cell().column);
        garden.advance(1);
    }
    assert_eq!([columns[0], columns[124], columns[125], columns[999]], [1, 1, 2, 8]);
}

#[test]
fn an_early_key_is_kept_and_a_refused_step_costs_no_time() {
    let mut garden = garden("PG9");
    garden.press(Heading::Up);
    garden.press(Heading::Right);
    garden.press(Heading::Right);
    assert_eq!(garden.game().gardener().cell().column, 1);
    garden.advance(900);
    assert_eq!(garden.game().gardener().cell().column, 2);
}

#[test]
fn a_held_key_walks_at_the_pace_whatever_the_frames_and_stops_when_let_go() {
    for frame in [1, 16, 500] {
        let mut garden = garden("PG40");
        garden.hold(Some(Heading::Right));
        (0..2000 / frame).for_each(|_| drop(garden.advance(frame)));
        garden.hold(None);
        garden.advance(1000);
        assert_eq!(garden.game().gardener().cell().column, 16, "at 0, 190, 315 and so on");
    }
}

#[test]
fn a_key_held_against_a_tree_is_refused_once() {
    let mut garden = garden("PT");
    assert_eq!(garden.hold(Some(Heading::Right)).len(), 1);
    assert_eq!(garden.advance(5000), []);
}

#[test]
fn the_next_puzzle_is_the_next_unsolved_and_then_the_next_over_par() {
    let in_par = |puzzle: &live::PuzzleInfo| (puzzle.number, puzzle.par);
    let bests = live::PuzzleInfo::all().iter().map(in_par).collect();
    let mut progress = live::PuzzleProgress { player: Default::default(), bests };
    assert_eq!((progress.next_after(5), progress.next()), (None, 1));
    progress.bests.insert(7, 99);
    assert_eq!(progress.next_after(5), Some(7));
    progress.bests.retain(|number, _| ![2, 9].contains(number));
    assert_eq!([5, 9].map(|number| progress.next_after(number)), [Some(9), Some(2)]);
}

#[test]
fn a_long_wait_is_cut_short_once_the_insects_have_used_its_budget() {
    let world = garden::World::read(b"level1=PTnTH").unwrap().value;
    let wait = |ms| {
        let mut budget = live::Budget::new(usize::MAX, 1_000_000, 0);
        budget.play(&mut garden::Game::new(&world, 1), garden::Input::Wait(ms), drop)
    };
    assert_eq!(wait(60_000), Ok(()));
    let refusal = wait(86_400_000).unwrap_err().to_string();
    assert!(refusal.ends_with("the insects have passed the limit of 1 million moves"), "{refusal}");
}
