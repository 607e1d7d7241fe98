//! Saving and resuming, two copies at once, and files that must be left alone.

use std::fs;
use std::path::{Path, PathBuf};

use live::{Dice, Kind, LiveGame, LiveRace, Save};
use race::Position;
use store::{Store, Token, UserId};
use tempfile::TempDir;

/// A race in which `choices` choices have been made.
fn race(choices: usize) -> Save {
    let mut game = LiveRace::new(Position::opening("2".parse().unwrap()), Dice::new(1, vec![]));
    for _ in 0..choices {
        while game.proceed().is_some() {}
        game.choose(game.race().steps().next()).unwrap();
    }
    game.save()
}

fn stored(store: &Store, id: i64) -> Save {
    match store.resume(id).unwrap().0 {
        LiveGame::Race(game) => game.save(),
        LiveGame::Chase(game) => game.save(),
        LiveGame::Garden(game) => game.save(),
    }
}

fn file(folder: &TempDir) -> PathBuf {
    folder.path().join("hedgerow.sqlite")
}

fn with_one_race() -> TempDir {
    let folder = TempDir::new().unwrap();
    Store::in_folder(folder.path()).new_slot().save(race(1));
    folder
}

fn sql(path: &Path, statement: &str) {
    rusqlite::Connection::open(path).unwrap().execute_batch(statement).unwrap();
}

/// The fixture was written by store version 1, and is never rewritten.
#[test]
fn a_version_1_store_opens_whole() {
    let folder = TempDir::new().unwrap();
    sql(&file(&folder), include_str!("fixtures/store-1.sql"));
    let store = Store::in_folder(folder.path());
    let games = store.list().unwrap();
    assert_eq!(games.iter().map(|game| game.kind).rev().collect::<Vec<_>>(), Kind::ALL);
    for game in games {
        let again = stored(&store, game.id);
        assert_eq!((again.summary, again.record), (game.summary, store.export(game.id).unwrap()));
        assert!(include_str!("fixtures/store-1.sql").contains(&again.snapshot));
    }
    let progress = store.progress(store.player());
    assert_eq!(progress.player.to_string(), "Ada");
    assert_eq!(progress.bests["muddy-lane"], live::Score { stars: 2, ms: 61_250 });
    let tables = rusqlite::Connection::open(file(&folder)).unwrap();
    assert!(tables.table_exists(None, "puzzles").unwrap());
}

/// The fixture was written by store version 2, and is never rewritten.
#[test]
fn a_version_2_store_opens_whole() {
    let folder = TempDir::new().unwrap();
    sql(&file(&folder), include_str!("fixtures/store-2.sql"));
    let store = Store::in_folder(folder.path());
    let games = store.list().unwrap().into_iter().map(|game| store.resume(game.id).unwrap().0);
    let [LiveGame::Chase(watched), LiveGame::Chase(puzzle), LiveGame::Race(race)] =
        &Vec::from_iter(games)[..]
    else {
        panic!()
    };
    assert_eq!(
        (watched.report().unwrap().printed.as_str(), watched.faults().next()),
        ("move 2", Some(2))
    );
    assert!(puzzle.is_solved() && race.lesson().unwrap().text.starts_with("Blue has rolled 2"));
    assert_eq!(store.puzzle_progress().bests, [(1, 4)].into());
}

#[test]
fn a_version_1_store_that_is_read_only_can_still_be_read() {
    let folder = TempDir::new().unwrap();
    sql(&file(&folder), include_str!("fixtures/store-1.sql"));
    let mut bytes = fs::read(file(&folder)).unwrap();
    // A write version that SQLite does not know makes a file read-only, even for root.
    bytes[18] = 3;
    fs::write(file(&folder), bytes).unwrap();
    let store = Store::in_folder(folder.path());
    assert_eq!((store.list().unwrap().len(), store.puzzle_progress().next()), (3, 1));
}

#[test]
fn a_slot_keeps_one_game_which_is_listed_once_it_has_begun() {
    let folder = TempDir::new().unwrap();
    let store = Store::in_folder(&folder.path().join("made/on/demand"));
    let mut slot = store.new_slot();
    slot.save(race(0));
    assert_eq!((store.list().unwrap(), stored(&store, 1)), (vec![], race(0)));
    slot.save(race(3));
    assert_eq!((store.list().unwrap().len(), stored(&store, 1)), (1, race(3)));
    store.delete(1).unwrap();
    assert_eq!(store.export(1).unwrap_err().to_string(), "there is no saved game 1");
}

#[test]
fn only_games_that_never_began_are_cleared_away_after_a_week() {
    let folder = with_one_race();
    let store = Store::in_folder(folder.path());
    store.new_slot().save(race(0));
    sql(&file(&folder), "UPDATE games SET saved_at = saved_at - 8 * 86400");
    store.new_slot().save(race(0));
    assert_eq!([1, 2, 3].map(|id| store.export(id).is_ok()), [true, false, true]);
}

#[test]
fn two_copies_that_continue_one_game_both_keep_theirs() {
    let folder = with_one_race();
    let [first, second] = [(); 2].map(|()| Store::in_folder(folder.path()));
    let [mut one, mut other] = [&first, &second].map(|store| store.resume(1).unwrap().1);
    one.save(race(2));
    other.save(race(3));
    one.save(race(4));
    assert_eq!((one.id(), other.id()), (Some(1), Some(2)));
    assert_eq!((stored(&second, 1), stored(&first, 2)), (race(4), race(3)));
}

#[test]
fn copies_that_start_and_write_at_once_lose_nothing() {
    let folder = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let store = Store::in_folder(folder.path());
                let mut slot = store.new_slot();
                (1..=20).for_each(|choices| slot.save(race(choices)));
                assert_eq!(store.trouble(), None);
            });
        }
    });
    let store = Store::in_folder(folder.path());
    assert_eq!([1, 2, 3, 4].map(|id| stored(&store, id)), [(); 4].map(|()| race(20)));
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_never_changed() {
    let edit = |path: &Path, change: fn(&mut Vec<u8>)| {
        let mut bytes = fs::read(path).unwrap();
        change(&mut bytes);
        fs::write(path, bytes).unwrap();
    };
    type Harm<'a> = &'a dyn Fn(&Path);
    let cases: [(Harm, &str); 6] = [
        (
            &|path| fs::write(path, "my shopping list, which is no database").unwrap(),
            "not a database",
        ),
        (&|path| edit(path, |bytes| bytes.truncate(5000)), "malformed"),
        (&|path| edit(path, |bytes| bytes[4096..4200].fill(0xff)), "cannot be used"),
        (&|path| sql(path, "PRAGMA application_id = 5"), "another program"),
        (&|path| sql(path, "PRAGMA user_version = 99"), "newer Hedgerow"),
        // A write version that SQLite does not know makes a file read-only, even for root.
        (&|path| edit(path, |bytes| bytes[18] = 3), "readonly"),
    ];
    for (harm, reason) in cases {
        let folder = with_one_race();
        harm(&file(&folder));
        let before = fs::read(file(&folder)).unwrap();
        let store = Store::in_folder(folder.path());
        store.new_slot().save(race(2));
        let trouble = store.trouble().expect(reason);
        assert!(trouble.contains(reason) && trouble.contains("hedgerow.sqlite"), "{trouble}");
        drop(store);
        assert!(fs::read(file(&folder)).unwrap() == before, "{reason}");
    }
}

#[test]
fn one_unreadable_game_spoils_no_other() {
    let folder = with_one_race();
    let store = Store::in_folder(folder.path());
    store.new_slot().save(race(2));
    sql(&file(&folder), "UPDATE games SET snapshot = '{' WHERE id = 1");
    assert!(
        store.resume(1).err().unwrap().to_string().starts_with("saved game 1 cannot be opened")
    );
    assert_eq!((store.export(1).unwrap(), stored(&store, 2)), (race(1).record, race(2)));
}

#[test]
#[cfg(unix)]
fn a_new_folder_is_closed_to_other_users() {
    use std::os::unix::fs::PermissionsExt;
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("new");
    assert_eq!(Store::in_folder(&folder).trouble(), None);
    assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o077, 0);
}

#[test]
fn the_owners_token_lasts() {
    let folder = TempDir::new().unwrap();
    let token = Store::in_folder(folder.path()).owner_token();
    assert_eq!(Store::in_folder(folder.path()).owner_token(), token);
    assert_ne!(Store::in_folder(TempDir::new().unwrap().path()).owner_token(), token);
}

#[test]
fn guests_keep_5000_games_worth_for_90_days_and_the_owner_any_number_for_ever() {
    let folder = with_one_race();
    let owner = Store::in_folder(folder.path());
    let guest = owner.kept_by(UserId::Guest(Token::fresh()));
    let save = |store: &Store| {
        let mut slot = store.new_slot();
        slot.save(race(1));
        slot.trouble()
    };
    sql(
        &file(&folder),
        "WITH RECURSIVE count(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count LIMIT 4990)
         INSERT INTO games SELECT NULL, 1, saved_at, kind, stage, '', '', '', 'other' FROM games, count;
         UPDATE games SET record = format('%*s', 9 * 64 * 1024, '') WHERE id = 2",
    );
    assert_eq!(save(&guest), None);
    assert!(save(&guest).unwrap().contains("full of guests' games"));
    assert_eq!(save(&owner), None);

    sql(&file(&folder), "UPDATE games SET saved_at = saved_at - 91 * 24 * 60 * 60");
    assert_eq!(save(&guest), None);
    assert_eq!([&owner, &guest].map(|store| store.list().unwrap().len()), [2, 1]);
}
