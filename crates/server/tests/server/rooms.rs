//! A room from its lobby to its rematch, and each thing that it refuses.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Client, Running, command, enter, make, share, standard};

/// Ada hosts, Bo has the second seat, and a third client watches.
struct Room {
    server: Running,
    code: Value,
    clients: [Client; 3],
}

fn lobby(rules: Value) -> Room {
    let server = share(TempDir::new().unwrap(), None);
    let mut clients = [1, 2, 3].map(|number| server.guest(number));
    let code = clients[0].does(make("Ada", rules))["code"].clone();
    clients[1..].iter_mut().for_each(|guest| _ = guest.does(enter(&code)));
    clients[1].does(sit("Bo"));
    Room { server, code, clients }
}

/// With the race's view at Ada's first choice.
fn begun(allows_hints: bool) -> (Room, Value) {
    let mut room = lobby(standard());
    room.clients[0].does(arrange(2, "easy", allows_hints));
    room.clients[0].does(command(json!({"type": "start"})));
    let race = next_choice(&mut room.clients[0]);
    (room, race)
}

/// The store's fixture, as if it had been written `age` seconds ago.
fn from_the_fixture(age: u32) -> Running {
    from_the_fixture_with(&format!("saved_at = unixepoch('subsec') - {age}"))
}

/// `changes` are SQL assignments to the room's columns.
fn from_the_fixture_with(changes: &str) -> Running {
    let folder = TempDir::new().unwrap();
    let file = rusqlite::Connection::open(folder.path().join("hedgerow.sqlite")).unwrap();
    file.execute_batch(include_str!("../../../store/tests/fixtures/store-1.sql")).unwrap();
    file.execute(&format!("UPDATE rooms SET {changes}"), []).unwrap();
    share(folder, None)
}

const FIXTURE_ROOM: &str = "hedgerow0001";

fn next_choice(client: &mut Client) -> Value {
    client.until(|reply| reply["view"]["race"]["moves"][0].is_object())["view"]["race"].clone()
}

fn sit(name: &str) -> Value {
    command(json!({"type": "sit", "name": name}))
}

fn arrange(seats: usize, computer: &str, allows_hints: bool) -> Value {
    let settings = json!({"seats": seats, "computer": computer, "allowsHints": allows_hints});
    command(json!({"type": "arrange", "settings": settings}))
}

fn race(kind: &str, view: &Value) -> Value {
    let request = json!({"type": kind, "step": view["moves"][0]["step"]});
    json!({"type": "race", "moment": view["moment"], "request": request})
}

fn seats(room: &Value, key: &str) -> Value {
    room["seats"].as_array().unwrap().iter().map(|seat| seat[key].clone()).collect()
}

#[test]
fn guests_sit_computers_fill_and_later_arrivals_watch() {
    let Room { clients: [mut ada, _bo, mut third], .. } = lobby(standard());
    for blank in ["  ", "\u{200b}"] {
        assert_eq!(third.refusal(sit(blank)), "Give a name first.");
    }
    for taken in ["ADA", "A\u{200b}da", "computer 3"] {
        assert_eq!(third.refusal(sit(taken)), "Somebody here has that name already.");
    }
    ada.does(arrange(3, "hard", false));
    let room = ada.does(command(json!({"type": "start"})));
    assert_eq!(seats(&room, "name"), json!(["Ada", "Bo", "Computer 3"]));
    assert_eq!(seats(&room, "computer"), json!([null, null, "hard"]));
    assert_eq!(
        (seats(&room, "isYours"), &room["watchers"]),
        (json!([true, false, false]), &json!(1))
    );
    assert_eq!(third.refusal(sit("Cy")), "The race has begun.");
    assert_eq!(ada.refusal(command(json!({"type": "start"}))), "The race has begun.");
}

#[test]
fn the_seats_grow_to_six_and_no_further() {
    let Room { server, code, clients: [mut ada, _bo, mut third] } = lobby(standard());
    for number in 4..8 {
        let mut guest = server.guest(number);
        guest.does(enter(&code));
        guest.does(sit(&format!("Guest {number}")));
    }
    assert_eq!(third.refusal(sit("Cy")), "All the seats are taken, but you can watch.");
    assert_eq!(ada.refusal(arrange(5, "easy", false)), "There would be more people than seats.");
    assert_eq!(ada.refusal(arrange(7, "easy", false)), "The race is for 2 to 6 players.");
    assert_eq!(ada.refusal(arrange(6, "cmd:true", false)), "The computer has no such level.");
}

#[test]
fn only_the_host_arranges_starts_unseats_and_closes() {
    let Room { code, clients: [mut ada, mut bo, _], .. } = lobby(standard());
    let others =
        ["start", "unseat", "close"].map(|kind| command(json!({"type": kind, "name": "Ada"})));
    for request in others.into_iter().chain([arrange(3, "easy", true)]) {
        assert_eq!(bo.refusal(request), "Only the host can do that.");
    }
    assert_eq!(ada.refusal(command(json!({"type": "close"}))), "The room has closed.");
    bo.until(|reply| reply["text"] == "The room has closed.");
    bo.refusal(enter(&code));
}

#[test]
fn nobody_moves_for_another_seat() {
    let (Room { code, clients: [mut ada, mut bo, mut watcher], .. }, view) = begun(true);
    for other in [&mut bo, &mut watcher] {
        assert_eq!(other.refusal(race("choose", &view)), "It is not your move.");
        assert_eq!(other.does(race("hint", &view))["race"]["hint"], Value::Null);
        assert_eq!(other.does(race("confirm", &view))["race"]["moment"], view["moment"]);
        let seen = &other.does(enter(&code))["race"];
        assert_eq!((&seen["prompt"], &seen["moves"]), (&json!("Waiting for Ada..."), &json!([])));
    }
    let illegal = json!({"moment": view["moment"], "moves": [{"step": "c3-c4"}]});
    assert_eq!(ada.refusal(race("choose", &illegal)), "There is no hedgehog on c3.");
}

#[test]
fn a_move_is_stored_before_it_is_confirmed_and_acts_once() {
    let mut room = lobby(json!({"variants": ["placed"]}));
    let [ada, ..] = &mut room.clients;
    let view = ada.does(command(json!({"type": "start"})))["race"].clone();
    let confirmed = ada.does(race("choose", &view))["race"].clone();
    let record: String =
        room.server.sql().query_row("SELECT record FROM rooms", [], |row| row.get(0)).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&record).unwrap()["turns"], json!(["a1"]));
    assert_eq!(confirmed["moment"], view["moment"].as_u64().unwrap() + 1);
    assert_eq!(ada.does(race("choose", &view))["race"], confirmed);
}

#[test]
fn undo_stops_at_ones_own_unfinished_turn() {
    const REFUSAL: &str = "In a room you can take back only your own unfinished turn.";
    let server = from_the_fixture(0);
    let [mut ada, mut bo] = [1, 2].map(|number| server.guest(number));
    bo.does(enter(&json!(FIXTURE_ROOM)));
    let before = ada.does(enter(&json!(FIXTURE_ROOM)))["race"].clone();
    assert_eq!(ada.refusal(race("undo", &before)), REFUSAL);
    let sidestepped = ada.does(race("choose", &before))["race"].clone();
    assert_eq!(bo.refusal(race("undo", &sidestepped)), REFUSAL);
    let undone = ada.does(race("undo", &sidestepped))["race"].clone();
    assert_eq!((&undone["squares"], &undone["roll"]), (&before["squares"], &before["roll"]));
}

#[test]
fn hints_and_chances_need_the_rooms_leave() {
    let (Room { clients: [mut ada, ..], .. }, view) = begun(false);
    assert_eq!(view["players"][0]["chance"], Value::Null);
    assert_eq!(ada.refusal(race("hint", &view)), "This room plays without hints.");
    assert_eq!(ada.refusal(json!({"type": "review"})), "The race is not over yet.");
    assert_eq!(ada.refusal(arrange(2, "easy", true)), "The race has begun.");

    let (Room { code, clients: [mut ada, mut bo, _], .. }, view) = begun(true);
    assert!(ada.does(race("hint", &view))["race"]["hint"].is_string());
    assert_eq!(bo.does(enter(&code))["race"]["hint"], Value::Null);
}

#[test]
fn no_message_holds_the_seed_or_a_token() {
    let (Room { server, code, clients: [mut ada, ..] }, view) = begun(true);
    let snapshot: String =
        server.sql().query_row("SELECT snapshot FROM rooms", [], |row| row.get(0)).unwrap();
    let seed = &serde_json::from_str::<Value>(&snapshot).unwrap()["hedgehogs"]["dice"]["seed"];
    let requests =
        [enter(&code), race("hint", &view), json!({"type": "export"}), json!({"type": "home"})];
    let heard = Value::from_iter(requests.map(|request| ada.replies_to(request))).to_string();
    assert!(heard.contains("hedgerow-record"));
    for secret in
        [seed.as_u64().unwrap().to_string(), format!("{:032x}", 2), server.owner.to_string()]
    {
        assert!(!heard.contains(&secret), "{secret}");
    }
}

#[test]
fn the_computer_plays_for_an_absent_player_until_they_return() {
    let server = from_the_fixture(0);
    let (code, mut bo) = (json!(FIXTURE_ROOM), server.guest(2));
    let room = bo.does(enter(&code));
    assert_eq!(seats(&room, "isHere"), json!([false, true, null]));
    assert_eq!(room["race"]["prompt"], "Waiting for Ada, who is away.");

    let mut ada = server.guest(1);
    ada.does(enter(&code));
    let unseat = command(json!({"type": "unseat", "name": "Bo"}));
    assert_eq!(ada.refusal(unseat.clone()), "That seat has no absent player.");
    drop(bo);
    ada.until(|reply| reply["view"]["seats"][1]["isHere"] == false);
    assert_eq!(ada.does(unseat)["seats"][1]["computer"], "hard");

    let [mut bo, mut stranger] = [2, 3].map(|number| server.guest(number));
    stranger.does(enter(&code));
    assert_eq!(
        stranger.refusal(command(json!({"type": "return"}))),
        "You have no seat in this race."
    );
    bo.does(enter(&code));
    assert_eq!(bo.does(command(json!({"type": "return"})))["seats"][1]["computer"], Value::Null);
}

#[test]
fn a_version_1_room_is_played_to_its_end_and_the_host_offers_a_rematch() {
    let server = from_the_fixture(0);
    let [mut ada, mut bo] = [1, 2].map(|number| server.guest(number));
    bo.does(enter(&json!(FIXTURE_ROOM)));
    let view = ada.does(enter(&json!(FIXTURE_ROOM)))["race"].clone();
    assert_eq!(ada.refusal(race("rematch", &view)), "The race is not over yet.");
    let decline = json!({"moment": view["moment"]});
    ada.does(race("choose", &decline));
    let won = bo.until(|reply| reply["view"]["race"]["prompt"] == "Ada wins!");
    let view = &won["view"]["race"];
    assert_eq!(bo.replies_to(json!({"type": "review"}))[0]["type"], "review");
    assert_eq!(bo.refusal(race("rematch", view)), "Only the host can do that.");
    let room = ada.does(race("rematch", view));
    assert_eq!(seats(&room, "name"), json!(["Ada", "Bo", "Computer 3"]));
    assert_eq!(room["lobby"]["rules"][0][0], "two-win");

    let restarted = share(server.folder, None);
    let mut bo = restarted.guest(2);
    assert_eq!(bo.does(enter(&json!(FIXTURE_ROOM)))["hasLastRace"], true);
    assert_eq!(bo.replies_to(json!({"type": "review"}))[0]["players"][0]["name"], "Ada");
    let record = bo.replies_to(json!({"type": "room", "request": {"type": "lastRecord"}}));
    assert!(record[0]["text"].as_str().unwrap().contains("h1-i1"));
}

#[test]
fn a_version_2_room_still_has_its_last_race() {
    let folder = TempDir::new().unwrap();
    let file = rusqlite::Connection::open(folder.path().join("hedgerow.sqlite")).unwrap();
    file.execute_batch(include_str!("../../../store/tests/fixtures/store-2.sql")).unwrap();
    file.execute("UPDATE rooms SET saved_at = unixepoch()", []).unwrap();
    let mut bo = share(folder, None).guest(2);
    assert_eq!(bo.does(enter(&json!(FIXTURE_ROOM)))["hasLastRace"], true);
    assert_eq!(bo.replies_to(json!({"type": "review"}))[0]["players"][0]["name"], "Ada");
}

#[test]
fn a_player_stands_in_for_a_host_who_has_left_until_they_return() {
    let (Room { server, code, clients: [ada, mut bo, mut watcher] }, _) = begun(false);
    drop(ada);
    let alone = bo.until(|reply| reply["view"]["seats"][0]["isHere"] == false);
    assert_eq!(alone["view"]["isHost"], false, "a reload must not cost the role");
    bo.until(|reply| reply["view"]["isHost"] == true);

    let unseat = command(json!({"type": "unseat", "name": "Ada"}));
    assert_eq!(watcher.refusal(unseat.clone()), "Only the host can do that.");
    assert_eq!(bo.does(unseat)["seats"][0]["computer"], "easy");
    assert_eq!(
        bo.refusal(command(json!({"type": "close"}))),
        "Only whoever made the room can close it."
    );
    assert_eq!(seats(&server.guest(1).does(enter(&code)), "isHost"), json!([true, false]));
}

#[test]
fn a_series_goes_straight_on_and_its_standing_is_stored() {
    let server = from_the_fixture_with(
        r#"saved_at = unixepoch(), record = json_set(record, '$.series',
            json('{"scoring": "sets:2", "played": 0, "scores": [0, 0, 0]}'))"#,
    );
    let mut ada = server.guest(1);
    let view = ada.does(enter(&json!(FIXTURE_ROOM)))["race"].clone();
    ada.does(race("choose", &json!({"moment": view["moment"]})));
    let end = ada.until(|reply| reply["view"]["race"]["phase"] == "over")["view"]["race"].clone();
    let room = ada.does(race("rematch", &end));
    assert_eq!(seats(&room, "name"), json!(["Ada", "Bo", "Computer 3"]));
    assert!(room["race"].to_string().contains("Game 2, first to 2"), "{room}");
    let stored: String = server
        .sql()
        .query_row("SELECT record -> '$.series.scores' FROM rooms", [], |row| row.get(0))
        .unwrap();
    assert_eq!(stored, "[1,0,0]");
}

#[test]
fn a_room_closes_after_an_idle_day() {
    let server = from_the_fixture(24 * 60 * 60 - 2);
    let mut ada = server.guest(1);
    ada.ask(enter(&json!(FIXTURE_ROOM)));
    ada.until(|reply| reply["type"] == "notice");
    let rooms: u32 =
        server.sql().query_row("SELECT count(*) FROM rooms", [], |row| row.get(0)).unwrap();
    assert_eq!(rooms, 0);
    ada.refusal(enter(&json!(FIXTURE_ROOM)));
}

#[test]
fn when_the_store_fails_the_room_is_told_and_plays_on() {
    let mut room = lobby(json!({"variants": ["placed"]}));
    let [ada, bo, _] = &mut room.clients;
    let view = ada.does(command(json!({"type": "start"})))["race"].clone();
    let rival = room.server.sql();
    rival.execute_batch("BEGIN IMMEDIATE").unwrap();
    ada.does(race("choose", &view));
    let told = bo.until(|reply| reply["trouble"].is_string());
    assert!(told["trouble"].as_str().unwrap().starts_with("This room is not being saved"));

    drop(rival);
    let healed = bo.replies_to(race("choose", &told["view"]["race"])).pop().unwrap();
    assert_eq!(healed["trouble"], Value::Null);
    assert_eq!(healed["view"]["race"]["turns"].as_array().unwrap().len(), 2);
}

#[test]
fn the_owner_is_told_of_a_stored_room_that_is_not_as_it_was_left() {
    for (damage, told) in [
        ("party = '{'", "room 'hedgerow0001' is damaged, and stays closed"),
        ("record = json_set(record, '$.turns', json('[\"1: a1-h1\"]'))", "cannot be played again"),
    ] {
        let server = from_the_fixture_with(&format!("saved_at = unixepoch(), {damage}"));
        let warning = server.warnings.recv_timeout(std::time::Duration::from_secs(30)).unwrap();
        assert!(warning.contains(told), "{warning}");
    }
}
