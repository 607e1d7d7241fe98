//! Players, with their stars, best times and puzzles.

use garden::BuiltInWorld;
use live::{PlayerName, Score};
use session::Storage;
use store::Store;

use crate::support::{empty, guest_of, name};

const WORLD: BuiltInWorld = BuiltInWorld::DEFAULT;

fn win(store: &Store, player: &str, stars: u8, ms: u64) {
    store.credit_win(&name(player), WORLD.name, Score { stars, ms }).unwrap();
}

fn best(store: &Store, player: &str) -> Option<Score> {
    store.best_scores(&name(player)).unwrap().get(WORLD.name).copied()
}

#[test]
fn the_most_stars_and_the_least_time_are_kept_apart_for_each_player() {
    let (folder, store) = empty();
    for (stars, ms) in [(2, 7000), (3, 9000), (1, 8000)] {
        win(&store, "Ada", stars, ms);
    }
    let reopened = Store::in_folder(folder.path());
    assert_eq!(best(&reopened, "ADA"), Some(Score { stars: 3, ms: 7000 }));
    assert_eq!(best(&reopened, "Bo"), None);
}

#[test]
fn the_player_is_the_one_chosen_last_whoever_wins() {
    let (_folder, store) = empty();
    assert_eq!(
        (store.player().unwrap(), store.players().unwrap()),
        (PlayerName::default(), vec![])
    );
    for player in ["ada", "Bo", "Ada"] {
        store.choose_player(&name(player)).unwrap();
    }
    win(&store, "Cy", 3, 1);
    assert_eq!(store.players().unwrap(), ["Ada", "Bo", "Cy"].map(name));
}

#[test]
fn each_user_has_players_of_their_own() {
    let (_folder, owner) = empty();
    let guest = guest_of(&owner);
    win(&owner, "Ada", 3, 1);
    win(&guest, "Ada", 1, 2);
    guest.choose_player(&name("Bo")).unwrap();
    assert_eq!([&owner, &guest].map(|store| best(store, "Ada").unwrap().stars), [3, 1]);
    assert_eq!([&owner, &guest].map(|store| store.player().unwrap()), ["Ada", "Bo"].map(name));
}

#[test]
fn a_puzzles_fewest_rounds_are_kept_for_whoever_solved_it() {
    let (_folder, store) = empty();
    for rounds in [5, 4, 6] {
        store.credit_puzzle(&name("Ada"), 1, rounds).unwrap();
    }
    assert_eq!(store.fewest_rounds(&name("Ada")).unwrap(), [(1, 4)].into());
    assert_eq!(store.fewest_rounds(&name("Bo")).unwrap(), [].into());
}
