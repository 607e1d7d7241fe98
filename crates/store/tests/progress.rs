//! Players, with their stars, best times and puzzles.

use chase::Direction;
use garden::{BuiltInWorld, Heading};
use live::{LiveChase, LiveGame, LiveGarden, Mark, PlayerName, PuzzleInfo, PuzzleProgress, Score};
use store::{Slot, Store, Token, UserId};
use tempfile::TempDir;

fn name(text: &str) -> PlayerName {
    text.parse().unwrap()
}

/// Wins the first world, after `detours` steps aside and back, and with `pause` ms to a step.
fn win(store: &Store, player: &str, detours: usize, pause: u64) -> Score {
    let mut play = LiveGarden::of_campaign(BuiltInWorld::DEFAULT, name(player), 1);
    let route = garden_players::route(play.game()).unwrap();
    for heading in [[Heading::Right, Heading::Left].repeat(detours), route].concat() {
        play.press(heading);
        play.advance(pause);
    }
    store.new_slot().save_garden(&play, false);
    play.victory().unwrap().score
}

fn best(store: &Store, player: &str) -> Option<Score> {
    store.progress(name(player)).best(BuiltInWorld::DEFAULT)
}

#[test]
fn the_most_stars_and_the_least_time_are_kept_apart_for_each_player() {
    let folder = TempDir::new().unwrap();
    let store = Store::in_folder(folder.path());
    let hasty = win(&store, "Ada", 10, 125);
    let careful = win(&store, "Ada", 0, 200);
    let lost_in_thought = win(&store, "Ada", 30, 150);
    assert_eq!([hasty, careful, lost_in_thought].map(|score| score.stars), [2, 3, 1]);

    let reopened = Store::in_folder(folder.path());
    assert_eq!(best(&reopened, "ADA"), Some(Score { stars: 3, ms: hasty.ms }));
    assert_eq!(best(&reopened, "Bo"), None);
}

#[test]
fn the_player_is_the_one_chosen_last_whoever_wins() {
    let folder = TempDir::new().unwrap();
    let store = Store::in_folder(folder.path());
    assert_eq!((store.player(), store.players()), (PlayerName::default(), vec![]));
    for player in ["ada", "Bo", "Ada"] {
        store.choose_player(&name(player)).unwrap();
    }
    win(&store, "Cy", 0, 125);
    assert_eq!(store.players(), ["Ada", "Bo", "Cy"].map(name));
}

#[test]
fn without_a_store_the_campaign_is_played_and_nothing_is_kept() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let store = Store::in_folder(not_a_folder.path());
    assert_eq!(win(&store, "Ada", 0, 125).stars, 3);
    assert_eq!(best(&store, "Ada"), None);
    assert!(store.choose_player(&name("Ada")).is_err());
}

#[test]
fn each_keeper_has_players_of_their_own_and_guests_keep_5000_for_90_days() {
    let folder = TempDir::new().unwrap();
    let owner = Store::in_folder(folder.path());
    let guest = owner.kept_by(UserId::Guest(Token::fresh()));
    let scores = [win(&owner, "Ada", 0, 125), win(&guest, "Ada", 30, 125)];
    guest.choose_player(&name("Bo")).unwrap();
    assert_eq!([best(&owner, "Ada"), best(&guest, "Ada")], scores.map(Some));
    assert_eq!([owner.player(), guest.player()], ["Ada", "Bo"].map(name));

    let file = rusqlite::Connection::open(folder.path().join("hedgerow.sqlite")).unwrap();
    file.execute_batch(
        "WITH RECURSIVE count(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count LIMIT 4998)
         INSERT INTO players SELECT 'other', n, 0, unixepoch() FROM count",
    )
    .unwrap();
    let admits = |store: &Store, player| store.choose_player(&name(player)).is_ok();
    assert_eq!(
        [admits(&guest, "Cy"), admits(&guest, "Ada"), admits(&owner, "Cy")],
        [false, true, true]
    );

    file.execute_batch("UPDATE players SET active_at = active_at - 91 * 86400").unwrap();
    assert!(admits(&guest, "Cy"));
    assert_eq!([best(&owner, "Ada"), best(&guest, "Ada")], [Some(scores[0]), None]);
}

/// Solves the first puzzle, in par or after the `detour`, and leaves its slot open.
fn solve(store: &Store, detour: &[Direction]) -> (LiveChase, Slot) {
    let (mut chase, mut slot) = (LiveChase::puzzle(1).unwrap(), store.new_slot());
    let way = [Direction::Down, Direction::Left, Direction::UpLeft, Direction::Up];
    for &direction in [&way[..2], detour, &way[2..]].concat().iter() {
        chase.steer(direction);
        slot.save_chase(&chase);
    }
    assert!(chase.is_solved());
    (chase, slot)
}

#[test]
fn a_puzzles_fewest_rounds_are_kept_for_whoever_solved_it() {
    let folder = TempDir::new().unwrap();
    let store = Store::in_folder(folder.path());
    let first = PuzzleInfo::all()[0];
    store.choose_player(&name("Ada")).unwrap();
    solve(&store, &[Direction::Stay]);
    assert_eq!(store.puzzle_progress().mark(first), Mark::Solved);
    solve(&store, &[]);
    let (_, slot) = solve(&store, &[Direction::Stay]);
    let progress = store.puzzle_progress();
    assert_eq!(
        (progress.mark(first), progress.best(first), progress.next()),
        (Mark::InPar, Some(4), 2)
    );

    store.choose_player(&name("Bo")).unwrap();
    let Ok((LiveGame::Chase(looked_at), mut slot)) = store.resume(slot.id().unwrap()) else {
        panic!()
    };
    slot.save_chase(&looked_at);
    assert_eq!(store.puzzle_progress().tell(), "0 of 12 solved, 0 in par");
}

#[test]
fn taking_a_solve_back_leaves_it_among_the_games() {
    let folder = TempDir::new().unwrap();
    let store = Store::in_folder(folder.path());
    let (mut chase, mut slot) = solve(&store, &[]);
    chase.take_back(1);
    slot.save_chase(&chase);
    let summaries: Vec<String> =
        store.list().unwrap().into_iter().map(|game| game.summary).collect();
    assert_eq!(
        summaries,
        ["Puzzle 1: First Steps, round 1", "Puzzle 1: First Steps, solved in 4 rounds"]
    );
}

#[test]
fn the_next_puzzle_is_the_next_unsolved_and_then_the_next_over_par() {
    let in_par = |puzzle: &PuzzleInfo| (puzzle.number, puzzle.par);
    let bests = PuzzleInfo::all().iter().map(in_par).collect();
    let mut progress = PuzzleProgress { player: name("Ada"), bests };
    assert_eq!((progress.next_after(5), progress.next()), (None, 1));
    progress.bests.insert(7, 99);
    assert_eq!(progress.next_after(5), Some(7));
    progress.bests.retain(|number, _| ![2, 9].contains(number));
    assert_eq!([5, 9].map(|number| progress.next_after(number)), [Some(9), Some(2)]);
}
