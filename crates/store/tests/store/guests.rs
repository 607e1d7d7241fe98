//! What each guest may keep, and what all of them may.

use live::Save;
use session::{Storage, StorageError};
use store::Store;

use crate::support::{empty, file, guest_of, ids, name, race, sql, write};

/// A game that counts as `games`.
fn write_big(store: &Store, choices: usize, games: usize) -> Result<(), StorageError> {
    let game = race(choices);
    let save = Save { record: " ".repeat((games - 1) * 64 * 1024), ..game.save() };
    store.write(None, &save, &game.summary()).map(drop)
}

#[test]
fn a_guest_who_fills_their_share_stops_nobody_else_and_plays_on() {
    let (_folder, owner) = empty();
    let (greedy, other) = (guest_of(&owner), guest_of(&owner));
    write_big(&greedy, 1, 249).unwrap();
    let last = write(&greedy, None, 1).unwrap();
    assert!(matches!(write(&greedy, None, 1), Err(StorageError::ShareUsed)));
    write(&greedy, Some(last), 2).unwrap();
    write(&other, None, 1).unwrap();
    write_big(&owner, 1, 251).unwrap();
    assert!(other.failure().is_none());
}

#[test]
fn games_that_never_began_give_way() {
    let (_folder, owner) = empty();
    let guest = guest_of(&owner);
    write(&guest, None, 1).unwrap();
    for _ in 0..5 {
        write_big(&guest, 0, 100).unwrap();
    }
    assert_eq!(Vec::from_iter((1..=6).filter(|&id| guest.record(id).is_ok())), [1, 6]);
}

#[test]
fn guests_keep_5000_games_for_90_days_and_the_owner_any_number_for_ever() {
    let (folder, owner) = empty();
    let guest = guest_of(&owner);
    write(&owner, None, 1).unwrap();
    sql(
        &file(&folder),
        "WITH RECURSIVE count(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count LIMIT 4999)
         INSERT INTO games SELECT NULL, 1, saved_at, kind, stage, '', '', '', n, NULL, 1
         FROM games, count",
    );
    write(&guest, None, 1).unwrap();
    assert!(matches!(write(&guest, None, 1), Err(StorageError::Full)));
    write(&owner, None, 1).unwrap();

    sql(&file(&folder), "UPDATE games SET saved_at = saved_at - 91 * 86400");
    write(&guest, None, 1).unwrap();
    assert_eq!([&owner, &guest].map(|store| ids(store).len()), [2, 1]);
}

#[test]
fn a_guest_keeps_50_players_and_all_guests_5000_for_90_days() {
    let (folder, owner) = empty();
    let (greedy, other) = (guest_of(&owner), guest_of(&owner));
    let admits = |store: &Store, player: &str| store.choose_player(&name(player)).is_ok();
    assert_eq!((0..99).filter(|nth| admits(&greedy, &nth.to_string())).count(), 50);
    assert!(admits(&other, "Ada"));

    sql(
        &file(&folder),
        "WITH RECURSIVE count(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count LIMIT 4949)
         INSERT INTO players (keeper, name, chosen, active_at) SELECT n, 'Bo', 0, unixepoch() FROM count",
    );
    assert_eq!(
        [admits(&other, "Cy"), admits(&other, "Ada"), admits(&owner, "Cy")],
        [false, true, true]
    );
    sql(&file(&folder), "UPDATE players SET active_at = active_at - 91 * 86400");
    assert!(admits(&other, "Cy"));
    assert_eq!([&owner, &greedy].map(|store| store.players().unwrap().len()), [1, 0]);
}
