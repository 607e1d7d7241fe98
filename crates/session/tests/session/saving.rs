//! What is saved and when, and what the player is told when that goes wrong.

use serde_json::{Value, json};

use crate::memory::Memory;
use crate::requests::{Page, new_race, seek};

fn solve_the_first_puzzle(page: &mut Page) {
    page.ask(json!({"type": "newPuzzle", "number": 1}));
    for direction in ["DOWN", "LEFT", "UP_LEFT", "UP"] {
        page.steer(direction);
    }
}

#[test]
fn a_chase_is_stored_only_as_far_as_it_has_been_played() {
    let memory = Memory::default();
    let stored_rounds = || {
        let record: Value = serde_json::from_str(&memory.contents().games[0].0.record).unwrap();
        record["rounds"].as_array().unwrap().len()
    };
    let mut page = Page::new(&memory);
    assert_eq!(page.open("board", "-S-")[0]["timeline"]["last"], 100);
    assert_eq!(stored_rounds(), 0);
    page.ask(seek(7));
    assert_eq!(stored_rounds(), 7);
}

#[test]
fn a_solve_is_credited_once_and_stays_among_the_games_when_it_is_taken_back() {
    let memory = Memory::default();
    let mut page = Page::new(&memory);
    solve_the_first_puzzle(&mut page);
    page.ask(json!({"type": "resume", "id": 1}));
    page.ask(json!({"type": "puzzle", "request": {"type": "undo"}}));
    assert_eq!(memory.contents().solves, [(1, 4)]);
    assert_eq!(
        memory.summaries(),
        ["Puzzle 1: First Steps, solved in 4 rounds", "Puzzle 1: First Steps, round 3"]
    );
}

#[test]
fn a_second_page_is_told_once_when_its_game_becomes_a_copy() {
    let memory = Memory::default();
    let [mut first, mut second] = [(); 2].map(|()| Page::new(&memory));
    first.ask(json!({"type": "newPuzzle"}));
    second.ask(json!({"type": "resume", "id": 1}));
    first.steer("DOWN");
    assert!(second.steer("STAY")[1]["text"].as_str().unwrap().contains("this is now a copy"));
    assert_eq!(second.steer("STAY")[1], Value::Null);
}

#[test]
fn a_race_that_has_lost_its_history_says_so_and_leaves_its_record_alone() {
    let memory = Memory::default();
    let mut page = Page::new(&memory);
    page.ask(new_race(["Ada", "Bo"], None));
    for moment in 0..9 {
        page.ask(json!({"type": "race", "moment": moment, "request": {"type": "confirm"}}));
    }
    page.0.close();
    let outdated = memory.contents().games[0].0.record.replacen("-b", "-h", 1);
    memory.contents().games[0].0.record = outdated.clone();

    let replies = page.ask(json!({"type": "resume", "id": 1}));
    let told = replies[1]["text"].as_str().unwrap();
    assert!(told.starts_with("The moves of game 1 cannot be played again (turn 1"), "{told}");
    assert_eq!(replies[0]["id"], 1);

    page.ask(json!({"type": "resume", "id": 1}));
    assert_eq!(memory.contents().games.len(), 1, "looking at it makes no copy");
    for moment in 0..9 {
        page.ask(json!({"type": "race", "moment": moment, "request": {"type": "confirm"}}));
    }
    page.0.close();
    let games = &memory.contents().games;
    assert_eq!((games.len(), &games[0].0.record), (2, &outdated));
}

#[test]
fn a_failed_read_is_told_wherever_it_leaves_something_out() {
    let memory = Memory::default();
    memory.contents().is_broken = true;
    let trouble = |request| Page::new(&memory).ask(request)[0]["trouble"].clone();
    assert_eq!(trouble(json!({"type": "home"})), "The saved games cannot be listed: it is broken.");
    assert_eq!(
        trouble(json!({"type": "campaign", "request": {"type": "show"}})),
        "Stars and solved puzzles cannot be read: it is broken."
    );
}

#[test]
fn a_failed_save_shows_at_once_and_the_next_one_makes_up_for_it() {
    let memory = Memory::default();
    let mut page = Page::new(&memory);
    page.ask(json!({"type": "newPuzzle"}));
    memory.contents().is_broken = true;
    assert_eq!(page.steer("DOWN")[0]["trouble"], "Games are not being saved: it is broken.");
    memory.contents().is_broken = false;
    assert_eq!(page.steer("LEFT")[0]["trouble"], Value::Null);
    assert_eq!(memory.summaries(), ["Puzzle 1: First Steps, round 2"]);
}
