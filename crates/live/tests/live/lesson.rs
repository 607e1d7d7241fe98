//! The race's lesson, through saves, records and its review.

use live::{LiveGame, LiveRace, Replay, Seat};
use race::Position;

fn resumed(game: &LiveRace) -> LiveRace {
    let LiveGame::Race(again) = game.save().resume().unwrap().game else { panic!() };
    again
}

/// Follows the lesson to its end, saving and resuming at every action. Gives what was said too.
fn taught() -> (LiveRace, Vec<(String, &'static str)>) {
    let (mut game, mut said) = (LiveRace::guided(1), Vec::new());
    while said.len() < 7 {
        game = resumed(&game);
        let (mover, lesson) = (game.name(game.race().position().mover()), game.lesson());
        said.extend(lesson.map(|lesson| (mover, lesson.text)));
        // After this, the dice are free and Blue may leave the stack.
        if said.len() == 7 {
            assert_eq!(game.race().position().board().owners("e5".parse().unwrap()).len(), 2);
        }
        if game.proceed().is_none() {
            let step = game.race().steps().find(|&step| lesson.unwrap().allows(Some(step)));
            game.choose(step).unwrap();
        }
    }
    (game, said)
}

#[test]
fn it_outlasts_a_save_at_any_moment_and_ends_as_told() {
    let (mut game, said) = taught();
    let movers: Vec<&str> = said.iter().map(|(mover, _)| mover.as_str()).collect();
    assert_eq!(movers, ["Red", "Blue", "Red", "Red", "Blue", "Red", "Blue"]);
    assert!(said[6].1.contains("You know all the rules now"));
    assert_eq!(
        game.tell_turn(&game.turns()[4]),
        "Red rolls 1. No sidestep. Advance c1-d1, for Blue. Trapped on d1!"
    );
    assert_eq!(game.turns()[3].turn.to_string(), "e4-e5");
    while game.proceed().is_some() {}
    assert!(game.lesson().is_none() && game.undo_reaches_the_lesson());
    assert_eq!(game.name(game.race().position().mover()), "Red");
}

#[test]
fn a_lesson_that_was_saved_with_a_person_for_blue_goes_on() {
    let saved = LiveRace::guided(1).with_seats(["Red", "Blue"].map(|name| Seat::new(name, None)));
    let blue = saved.start().players().iter().nth(1).unwrap();
    assert_eq!(resumed(&saved).seat(blue).computer(), Some("easy"));
}

#[test]
fn its_turns_are_nobodys_mistakes_in_a_replay_either() {
    let (game, _) = taught();
    let turns: Vec<_> = game.turns()[..5].iter().map(|log| (log.roll, log.turn)).collect();
    assert!(!race_players::coach::review(game.start(), &turns).mistakes().is_empty());

    let replay = Replay::read(game.record().to_file().as_bytes()).unwrap().value;
    let LiveGame::Race(replayed) = replay.whole() else { panic!() };
    for review in [game.review(), replayed.review()] {
        assert!(review.turns[..5].iter().all(|turn| turn.cost == 0.0));
    }
}

#[test]
fn a_rematch_starts_from_the_usual_opening() {
    let again = taught().0.rematch(2);
    assert_eq!(*again.start(), Position::opening(again.start().players()));
}
