//! Writing, listing and reading games, by one copy or several.

use std::time::Duration;

use session::{Description, Storage};
use store::Store;
use tempfile::TempDir;

use crate::support::{empty, file, ids, race, sql, stored, with_one_race, write};

#[test]
fn a_game_keeps_its_number_and_is_listed_once_it_has_begun() {
    let folder = TempDir::new().unwrap();
    let store = Store::in_folder(&folder.path().join("made/on/demand"));
    let first = write(&store, None, 0).unwrap();
    assert_eq!((ids(&store), stored(&store, 1)), (vec![], race(0).save()));
    write(&store, Some(first), 3).unwrap();
    assert_eq!((ids(&store), stored(&store, 1)), (vec![1], race(3).save()));
    store.delete(1).unwrap();
    assert_eq!(store.record(1).unwrap_err().to_string(), "there is no saved game 1");
}

#[test]
fn only_games_that_never_began_are_cleared_away_after_a_week() {
    let folder = with_one_race();
    let store = Store::in_folder(folder.path());
    write(&store, None, 0).unwrap();
    sql(&file(&folder), "UPDATE games SET saved_at = saved_at - 8 * 86400");
    write(&store, None, 0).unwrap();
    assert_eq!([1, 2, 3].map(|id| store.record(id).is_ok()), [true, false, true]);
}

#[test]
fn the_game_written_last_comes_first_though_the_clock_has_gone_back() {
    let (folder, store) = empty();
    let [first, ..] = [(); 3].map(|()| write(&store, None, 1).unwrap());
    sql(&file(&folder), "UPDATE games SET saved_at = saved_at + 86400");
    write(&store, Some(first), 2).unwrap();
    write(&store, None, 1).unwrap();
    assert_eq!(ids(&store), [4, 1, 3, 2]);
}

#[test]
fn a_room_closes_though_the_clock_has_gone_back() {
    let (folder, store) = empty();
    store.save_room("code", "{}", None).unwrap();
    sql(&file(&folder), "UPDATE rooms SET saved_at = saved_at + 86400");
    assert_eq!(store.rooms().unwrap()[0].1.as_ref().unwrap().age, Duration::ZERO);
    store.delete_room("code", Duration::ZERO);
    assert!(store.rooms().unwrap().is_empty());
}

#[test]
fn two_copies_that_continue_one_game_both_keep_theirs() {
    let folder = with_one_race();
    let [first, second] = [(); 2].map(|()| Store::in_folder(folder.path()));
    let opened = Some(first.read(1).unwrap().1);
    let (one, other) = (write(&first, opened, 2).unwrap(), write(&second, opened, 3).unwrap());
    assert_eq!((write(&first, Some(one), 4).unwrap().id, other.id), (1, 2));
    assert_eq!((stored(&second, 1), stored(&first, 2)), (race(4).save(), race(3).save()));
}

#[test]
fn copies_that_start_and_write_at_once_lose_nothing() {
    let folder = TempDir::new().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let store = Store::in_folder(folder.path());
                (1..=20).fold(None, |known, choices| Some(write(&store, known, choices).unwrap()));
            });
        }
    });
    let store = Store::in_folder(folder.path());
    assert_eq!([1, 2, 3, 4].map(|id| stored(&store, id)), [(); 4].map(|()| race(20).save()));
}

#[test]
fn a_damaged_game_is_listed_as_such_and_spoils_no_other() {
    for damage in
        ["kind = 'chess'", "stage = '?'", "outline = '{'", "outline = CAST(x'ff' AS TEXT)"]
    {
        let (folder, store) = empty();
        for choices in [1, 2] {
            write(&store, None, choices).unwrap();
        }
        sql(&file(&folder), &format!("UPDATE games SET {damage} WHERE id = 1"));
        let listed = Vec::from_iter(store.list().unwrap().into_iter().map(|game| game.description));
        assert_eq!(listed, [Description::Summary(race(2).summary()), Description::Damaged]);
        assert_eq!(store.record(1).unwrap(), race(1).save().record, "{damage}");
        store.delete(1).unwrap();
    }
}

#[test]
fn a_game_that_cannot_be_read_says_what_is_wrong_with_it() {
    let folder = with_one_race();
    sql(&file(&folder), "UPDATE games SET kind = 'chess'");
    let refusal = Store::in_folder(folder.path()).read(1).unwrap_err();
    assert_eq!(refusal.to_string(), "saved game 1 cannot be opened: its kind is damaged");
}

#[test]
fn a_list_that_cannot_be_read_is_an_error_and_not_empty() {
    let folder = with_one_race();
    let store = Store::in_folder(folder.path());
    sql(&file(&folder), "DROP TABLE games");
    assert!(store.list().unwrap_err().to_string().contains("no such table"));
}
