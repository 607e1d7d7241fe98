//! Tabs that work at once, each before it has heard of the other.

use live::{HintJob, PlayerName, Score};
use serde_json::json;
use session::Storage;

use crate::support::{Database, NOW, first_puzzle_at, puzzle, replies, send, steer};

#[test]
fn two_new_games_get_two_numbers_and_nobody_is_told_of_a_copy() {
    let mut database = Database::default();
    let (mut one, mut other) = (database.open_tab(), database.open_tab());
    assert_eq!(database.ask(&mut one, puzzle(1))["id"], 1);
    assert_eq!(database.ask(&mut other, puzzle(1))["id"], 2);
    database.ask(&mut other, steer("DOWN"));
    database.ask(&mut other, steer("LEFT"));
    database.exchange(&mut one);
    assert_eq!(database.ask(&mut one, steer("DOWN"))["id"], 1);
    assert_eq!(database.games(), [first_puzzle_at(1, 1), first_puzzle_at(2, 2)]);
}

#[test]
fn the_second_to_go_on_with_a_game_gets_a_copy_whether_or_not_it_has_heard() {
    for has_heard in [false, true] {
        let mut database = Database::default();
        let mut one = database.open_tab();
        database.ask(&mut one, puzzle(1));
        let mut other = database.open_tab();
        database.ask(&mut other, json!({"type": "resume", "id": 1}));
        database.ask(&mut one, steer("DOWN"));
        if has_heard {
            database.exchange(&mut other);
        }
        let notice = database.ask(&mut other, steer("DOWN"));
        assert!(notice["text"].as_str().unwrap().contains("this is now a copy"));
        assert_eq!(database.ask(&mut other, steer("LEFT"))["id"], 2);
        assert_eq!(database.games(), [first_puzzle_at(2, 2), first_puzzle_at(1, 1)]);
    }
}

#[test]
fn a_game_that_is_deleted_in_one_tab_and_played_in_another_is_kept_in_either_order() {
    for is_deleted_first in [false, true] {
        let mut database = Database::default();
        let mut player = database.open_tab();
        database.ask(&mut player, puzzle(1));
        let mut deleter = database.open_tab();
        send(&mut deleter, json!({"type": "forget", "id": 1}));
        if is_deleted_first {
            database.exchange(&mut deleter);
        }
        database.ask(&mut player, steer("DOWN"));
        database.exchange(&mut deleter);
        assert_eq!(database.games(), [first_puzzle_at(1, 1)]);
    }
}

#[test]
fn the_best_of_two_tabs_results_is_kept() {
    let mut database = Database::default();
    let mut tabs = [database.open_tab(), database.open_tab()];
    for (tab, (name, stars, ms, rounds)) in
        tabs.iter_mut().zip([("Ada", 3, 900, 5), ("ada", 1, 800, 6)])
    {
        let name: PlayerName = name.parse().unwrap();
        tab.mirror().credit_win(&name, "default", Score { stars, ms }).unwrap();
        tab.mirror().credit_puzzle(&name, 1, rounds).unwrap();
        database.exchange(tab);
    }
    let tab = database.open_tab();
    let [ada] = &tab.mirror().players().unwrap()[..] else { panic!("not one player") };
    assert_eq!(tab.mirror().best_scores(ada).unwrap()["default"], Score { stars: 3, ms: 800 });
    assert_eq!(tab.mirror().fewest_rounds(ada).unwrap()[&1], 5);
}

#[test]
fn a_garden_runs_on_while_its_hint_is_solved_elsewhere() {
    let mut database = Database::default();
    let mut tab = database.open_tab();
    let garden = |request| json!({"type": "garden", "request": request});
    let mut text_after = |tab: &mut browser::Tab, ms| {
        NOW.set(NOW.get() + ms);
        tab.tick();
        database.exchange(tab).pop().unwrap()["view"].to_string()
    };
    send(&mut tab, json!({"type": "campaign", "request": {"type": "play", "world": "default"}}));
    send(&mut tab, garden(json!({"type": "hint"})));
    send(&mut tab, garden(json!({"type": "step", "heading": "down"})));
    assert!(text_after(&mut tab, 8).contains("Looking for the way"));
    let question = tab.take_question().unwrap();
    assert_eq!((tab.take_question(), tab.next_tick()), (None, Some(8)));

    tab.finish_hint(&HintJob::answer(&question));
    assert!(text_after(&mut tab, 8).contains("the arrows to the carrots"));
    assert!(replies(&mut tab).is_empty());
}
