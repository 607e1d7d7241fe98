//! Each fixture was written by its version of the store, and is never rewritten.

use live::{Kind, LiveGame, Score};
use session::{Description, Storage};
use store::Store;
use tempfile::TempDir;

use crate::support::{file, ids, name, resumed, sql, write};

const FIRST: &str = include_str!("../fixtures/store-1.sql");
const SECOND: &str = include_str!("../fixtures/store-2.sql");
const THIRD: &str = include_str!("../fixtures/store-3.sql");
const FOURTH: &str = include_str!("../fixtures/store-4.sql");

fn restored(dump: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    sql(&file(&folder), dump);
    folder
}

#[test]
fn a_version_1_store_opens_whole() {
    let folder = restored(FIRST);
    let store = Store::in_folder(folder.path());
    let games = store.list().unwrap();
    assert_eq!(Vec::from_iter(games.iter().filter_map(|game| game.kind).rev()), Kind::ALL);
    for game in games {
        let (save, summary) = match resumed(&store, game.id) {
            LiveGame::Race(game) => (game.save(), game.summary()),
            LiveGame::Chase(game) => (game.save(), game.summary()),
            LiveGame::Garden(game) => (game.save(), game.summary()),
        };
        assert_eq!(game.description.to_string(), summary.to_string());
        assert_eq!(save.record, store.record(game.id).unwrap());
        assert!(FIRST.contains(&save.snapshot));
    }
    assert_eq!(store.player().unwrap(), name("Ada"));
    assert_eq!(store.longest_run(&name("Ada")).unwrap(), 0);
    let scores = store.best_scores(&name("Ada")).unwrap();
    assert_eq!(scores["muddy-lane"], Score { stars: 2, ms: 61_250 });

    let added = write(&store, None, 1).unwrap();
    assert_eq!(ids(&store)[0], added.id);
}

#[test]
fn a_version_2_store_opens_whole() {
    let folder = restored(SECOND);
    let store = Store::in_folder(folder.path());
    let games = Vec::from_iter(ids(&store).into_iter().map(|id| resumed(&store, id)));
    let [LiveGame::Chase(watched), LiveGame::Chase(puzzle), LiveGame::Race(race)] = &games[..]
    else {
        panic!()
    };
    assert_eq!(
        (watched.report().unwrap().printed.as_str(), watched.faults().next()),
        ("move 2", Some(2))
    );
    assert!(puzzle.is_solved() && race.lesson().unwrap().text.starts_with("Blue has rolled 2"));
    assert_eq!(store.fewest_rounds(&store.player().unwrap()).unwrap(), [(1, 4)].into());
}

#[test]
fn a_version_3_store_opens_whole() {
    let folder = restored(THIRD);
    let store = Store::in_folder(folder.path());
    let games = store.list().unwrap();
    assert_eq!(ids(&store), [6, 5, 4, 3, 2, 1]);
    assert_eq!(games[5].description.to_string(), "Player 1 and Player 2, turn 3. Game 1 of 3");
    for game in games {
        let summary = match resumed(&store, game.id) {
            LiveGame::Race(game) => game.summary(),
            LiveGame::Chase(game) => game.summary(),
            LiveGame::Garden(game) => game.summary(),
        };
        assert_eq!(game.description, Description::Summary(summary));
    }
}

#[test]
fn a_version_4_store_opens_whole() {
    let folder = restored(FOURTH);
    let store = Store::in_folder(folder.path());
    let [LiveGame::Garden(run), LiveGame::Garden(daily)] = [2, 1].map(|id| resumed(&store, id))
    else {
        panic!()
    };
    assert_eq!((run.number_in_run(), store.longest_run(&name("Ada")).unwrap()), (Some(2), 1));
    assert_eq!(
        store.best_scores(&name("Ada")).unwrap()["2026-12-30"],
        daily.victory().unwrap().score
    );
    assert_eq!(store.list().unwrap()[0].description, Description::Summary(run.summary()));
}

#[test]
fn a_store_that_was_restored_from_a_dump_gets_its_log_back() {
    let folder = restored(THIRD);
    let mode = || -> String {
        let file = rusqlite::Connection::open(file(&folder)).unwrap();
        file.pragma_query_value(None, "journal_mode", |row| row.get(0)).unwrap()
    };
    assert_eq!(mode(), "delete");
    Store::in_folder(folder.path());
    assert_eq!(mode(), "wal");
}
