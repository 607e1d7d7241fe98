//! What the database holds, and what happens when it fails.

use browser::Failure;
use serde_json::json;
use session::backup;

use crate::support::{Database, NOW, first_puzzle_at, puzzle, replies, send, steer};

const VERSION_1: &str = include_str!("../fixtures/database-1.json");
const ITS_BACKUP: &str = include_str!("../../../session/tests/fixtures/backup-1.json");

#[test]
fn a_database_of_version_1_opens_whole() {
    let mut database = Database::of(VERSION_1);
    let mut tab = database.open_tab();
    assert_eq!(backup::make(tab.mirror()).unwrap().text, ITS_BACKUP);
    for id in 1..=3 {
        assert_eq!(database.ask(&mut tab, json!({"type": "resume", "id": id}))["id"], id);
    }
}

#[test]
fn a_damaged_entry_spoils_no_other_and_is_left_as_it_is() {
    let mut database = Database::of(VERSION_1);
    for key in ["game/2", "player/bo"] {
        database.0.get_mut(key).unwrap().value = json!("rubbish");
    }
    let mut tab = database.open_tab();
    let refusal = database.ask(&mut tab, json!({"type": "resume", "id": 2}));
    assert_eq!(refusal["text"], "Saved game 2 cannot be opened: it is damaged.");
    assert_eq!(
        database.ask(&mut tab, json!({"type": "backup"}))["text"],
        "The backup lacks 1 damaged game."
    );
    assert_eq!(database.ask(&mut tab, puzzle(1))["id"], 4);
    assert_eq!((database.games().len(), &database.0["game/2"].value), (3, &json!("rubbish")));
}

#[test]
fn what_could_not_be_written_goes_with_the_next_exchange() {
    let mut database = Database::default();
    let mut tab = database.open_tab();
    for request in [puzzle(1), steer("DOWN"), json!({"type": "home"})] {
        send(&mut tab, request);
        database.read_into(&mut tab);
        tab.end_exchange(Some(Failure::of("QuotaExceededError", "")));
        let trouble = replies(&mut tab).pop().unwrap()["trouble"].to_string();
        assert!(trouble.contains("not being saved: this browser has no room"), "{trouble}");
    }
    assert_eq!(database.games(), []);
    assert_eq!(database.exchange(&mut tab)[0]["trouble"], json!(null));
    assert_eq!(database.games(), [first_puzzle_at(1, 1)]);
}

#[test]
fn a_move_during_an_exchange_goes_with_the_next() {
    let mut database = Database::default();
    let mut tab = database.open_tab();
    send(&mut tab, puzzle(1));
    let entries = database.read_into(&mut tab);
    send(&mut tab, steer("DOWN"));
    database.write(&mut tab, entries);
    assert!(tab.mirror().is_changed());
    database.exchange(&mut tab);
    assert_eq!(database.games(), [first_puzzle_at(1, 1)]);
    assert_eq!(database.read_into(&mut tab), []);
}

#[test]
fn no_number_is_used_twice_and_an_unbegun_game_is_cleared_after_a_week() {
    let mut database = Database::default();
    let mut open_a_puzzle_after = |days: u64| {
        NOW.set(NOW.get() + days * 86_400_000);
        let mut tab = database.open_tab();
        let id = database.ask(&mut tab, puzzle(1))["id"].clone();
        (id, database.0.values().filter(|entry| !entry.value.is_null()).count())
    };
    assert_eq!(
        [0, 6, 2, 30].map(&mut open_a_puzzle_after),
        [(1, 1), (2, 2), (3, 2), (4, 1)].map(|(id, kept)| (json!(id), kept))
    );
}

#[test]
fn a_tab_that_outlives_the_clearing_of_site_data_harms_no_new_game() {
    let mut database = Database::default();
    let mut old = database.open_tab();
    database.ask(&mut old, puzzle(1));
    database.ask(&mut old, steer("DOWN"));

    NOW.set(NOW.get() + 1000);
    database = Database::default();
    let mut new = database.open_tab();
    database.ask(&mut new, puzzle(1));
    database.ask(&mut new, steer("DOWN"));
    database.ask(&mut old, steer("LEFT"));
    assert_eq!(database.games(), [first_puzzle_at(2, 2), first_puzzle_at(1, 1)]);
}

#[test]
fn restored_games_take_their_places_by_date_and_a_played_one_comes_first_whatever_the_clock_says() {
    let mut database = Database::default();
    let mut tab = database.open_tab();
    let mut play = |tab: &mut browser::Tab| {
        database.ask(tab, puzzle(2));
        database.ask(tab, steer("STAY"));
    };
    play(&mut tab);
    let mut restored = live::Backup::read(ITS_BACKUP.as_bytes()).unwrap();
    restored.games[0].saved_at = u32::MAX;
    backup::restore(&restored, tab.mirror()).unwrap();
    play(&mut tab);
    assert_eq!(database.games().iter().map(|(id, _)| *id).collect::<Vec<_>>(), [5, 4, 1, 3, 2]);
}

#[test]
fn days_and_runs_are_kept() {
    let file = include_str!("../../../session/tests/fixtures/backup-1-days-and-runs.json");
    let mut database = Database::default();
    let mut tab = database.open_tab();
    backup::restore(&live::Backup::read(file.as_bytes()).unwrap(), tab.mirror()).unwrap();
    database.ask(&mut tab, json!({"type": "home"}));
    assert_eq!(backup::make(database.open_tab().mirror()).unwrap().text, file);
}
