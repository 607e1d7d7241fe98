//! The line-based console, from typed answers to printed text.

use live::{Dice, LiveRace};
use session::{RaceController, Slot};
use terminal::Console;

const MIDDLE: &str = "players=2 turn=1 a2=12 a3=21 b3=2 d1=21 i4=1";

fn no_warning(warning: &dyn std::fmt::Display) {
    panic!("{warning}");
}

fn transcript(position: &str, dice: &str, typed: impl AsRef<[u8]>) -> (LiveRace, String) {
    let dice = Dice::new(1, dice.split(',').map(|roll| roll.parse().unwrap()).collect());
    let mut printed = Vec::new();
    let folder = tempfile::tempdir().unwrap();
    let slot = Slot::new(&native::host(store::Store::in_folder(folder.path())));
    let mut race = RaceController::new(LiveRace::new(position.parse().unwrap(), dice), slot);
    Console::new(typed.as_ref(), &mut printed, true, no_warning).play(&mut race).unwrap();
    (race.game().clone(), String::from_utf8(printed).unwrap())
}

fn first_turn(typed: &str) -> String {
    transcript(MIDDLE, "3,3", typed).0.turns()[0].turn.to_string()
}

#[test]
fn a_game_to_its_end() {
    let position = "players=3 turn=1 f4=2223 e1=3 g3=13 h3=1 i1=11 i2=23";
    insta::assert_snapshot!(transcript(position, "1,6,5,3", "help\nh3 up\nundo\n\nno\n\n8\n").1);
}

#[test]
fn every_form_of_a_sidestep() {
    for typed in ["3,1 up", "3 1 u", "A3  Up", "a3-a2", " a3 - A2\r", "3, 1, u", "\u{feff}a3u"] {
        assert_eq!(first_turn(typed), "a3-a2", "{typed:?}");
    }
    assert_eq!(first_turn("a3 down"), "a3-a4");
}

#[test]
fn every_form_of_declining_and_advancing() {
    for typed in ["\n2", "n\n3,2", "NO\nb3", " \nB3-C3", "no\n3 2", "no\nb"] {
        assert_eq!(first_turn(typed), "b3-c3", "{typed:?}");
    }
}

#[test]
fn anything_else_gets_its_reason_and_the_question_again() {
    for (typed, reason) in [
        ("d1 down", "d1 is trapped until columns 1-3 are empty."),
        ("a2 up", "The top hedgehog on a2 is player 2's."),
        ("a3", "Say which way a3 goes"),
        ("7,1 up", "'7,1' is off the board"),
        ("a3 sideways", "'a3sideways' is not a sidestep"),
        ("a3-b3", "That is a forward move"),
        ("undo", "There is nothing to undo."),
        ("no\n", "A hedgehog on track 3 can advance, so one must."),
        ("no\n0", "'0' is off the board"),
        ("no\n22", "There is no hedgehog on b2."),
        ("no\na2", "a2 is on track 2, but the die shows 3."),
        ("no\n\u{1b}[2J", "'\u{fffd}[2j' is not a forward move"),
    ] {
        let printed = transcript(MIDDLE, "3", format!("{typed}\n")).1;
        let (_, after) =
            printed.split_once(reason).unwrap_or_else(|| panic!("{typed:?}: {printed}"));
        assert!(after.contains("Player 1, "), "{typed:?}");
    }
}

#[test]
fn a_huge_or_binary_line_is_one_wrong_answer() {
    let typed = [vec![0xff; 100_000], b"\na3 up\n".to_vec()].concat();
    let (game, printed) = transcript(MIDDLE, "3", typed);
    assert_eq!(printed.matches("is not a sidestep").count(), 1);
    assert_eq!(game.turns()[0].turn.to_string(), "a3-a2");
}

#[test]
fn the_number_of_players_is_asked_until_it_is_possible() {
    let ask = |typed: &str| {
        Console::new(typed.as_bytes(), Vec::new(), false, no_warning).ask_players().unwrap()
    };
    assert_eq!(ask("7\nmany\nhelp\n 4 \n").map(|players| players.get()), Some(4));
    assert_eq!((ask(""), ask("quit\n3\n")), (None, None));
}

#[test]
fn after_an_undo_into_the_turn_before_the_news_is_that_players() {
    let printed =
        transcript("players=2 turn=1 a1=11222 a3=1 b3=1 c5=2", "3,3", "no\n1\nundo\n2\n").1;
    assert!(
        printed.split("Taken back.").nth(1).unwrap().contains("\nAdvance b3-c3.\n"),
        "{printed}"
    );
}
