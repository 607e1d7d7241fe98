//! What a page's own games answer, beside the usual path.

mod support;

use serde_json::{Value, json};
use support::start;

fn new_race(names: [&str; 2], series: Option<&str>) -> Value {
    let seats = names.map(|name| json!({"name": name, "kind": "human"}));
    json!({"type": "newRace", "setup": {"seats": seats, "rules": {"variants": [], "series": series}}})
}

#[test]
fn a_setup_is_refused_in_the_pages_own_words() {
    let mut client = start().connect();
    assert_eq!(
        client.refusal(new_race(["Ada", "ada"], None)),
        "Two players are called ada; give each their own name."
    );
    assert_eq!(
        client.refusal(new_race(["Ada", "Bo"], Some("points:"))),
        "A series needs a whole number of games from 1 to 99."
    );
}

#[test]
fn a_file_opens_as_what_it_is_whatever_it_is_called_or_was_taken_for() {
    let mut client = start().connect();
    for content in ["any", "board", "world", "record"] {
        for (text, screen) in [("level1 = PGH", "garden"), ("T-SY", "chase")] {
            let reply = client.upload("hw.json", content, text.as_bytes()).unwrap();
            assert_eq!(reply["view"]["screen"], screen, "{content}");
        }
    }
    let mut finding = |text: &str| {
        client.upload("hw.txt", "any", text.as_bytes()).unwrap()["findings"][0]["message"]
            .to_string()
    };
    assert!(finding("level1 = PGQH").contains("level 1"));
    assert!(finding("milk\neggs").contains("none of Hedgerow's files"));
}

#[test]
fn a_garden_comes_back_paused_and_says_whose_it_is() {
    let server = start();
    let mut client = server.connect();
    client.does(json!({"type": "choosePlayer", "name": "Ada"}));
    let id = client.ask(json!({"type": "campaign", "request": {"type": "play"}}))["id"].clone();
    client.does(json!({"type": "garden", "request": {"type": "hold", "heading": "down"}}));
    let home = client.does(json!({"type": "home"}));
    assert!(home["saves"][0]["summary"].as_str().unwrap().starts_with("Ada in Three Gardens"));
    assert_eq!(client.does(json!({"type": "resume", "id": id}))["clock"], "paused");
    assert_eq!(client.ask(json!({"type": "replay"}))["replayed"], id);
}

#[test]
fn a_second_tab_is_told_when_its_game_becomes_a_copy() {
    let server = start();
    let [mut first, mut second] = [(); 2].map(|()| server.connect());
    let steer = |direction| json!({"type": "steer", "direction": direction});
    let id = first.ask(json!({"type": "newPuzzle"}))["id"].clone();
    second.does(json!({"type": "resume", "id": id}));
    first.does(steer("DOWN"));
    assert!(second.refusal(steer("STAY")).contains("this is now a copy"));
    second.does(json!({"type": "seek", "to": 0}));
}

#[test]
fn a_win_with_too_few_in_the_goal_comes_with_its_rule() {
    let record = json!({
        "format": "hedgerow-record", "version": 1, "game": "hedgehogs", "variants": ["black-hole"],
        "seats": [{"name": "Ada"}, {"name": "Bo"}],
        "start": "players=2 turn=1 a6=1 c1=2", "turns": ["1: c1-d1"],
    });
    let mut client = start().connect();
    client.upload("game", "any", record.to_string().as_bytes());
    let end = client.does(json!({"type": "seek", "to": 1}));
    assert_eq!(end["prompt"], "Ada wins!");
    assert!(end["winningRule"].as_str().unwrap().contains("last left"));
}
