//! Who is let into a shared server, what they reach, and its limits.

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::Message;

use crate::support::{Client, Running, command, enter, make, seek, share, standard, start};

fn shared() -> Running {
    share(TempDir::new().unwrap(), None)
}

/// Gives the game's number.
fn begin_a_chase(client: &mut Client) -> Value {
    client.ask(json!({"type": "newChase"}));
    client.ask(seek(1))["id"].clone()
}

#[test]
fn a_server_that_is_not_shared_has_no_rooms() {
    let mut client = start().connect();
    assert!(client.refusal(make("Ada", standard())).contains("until this server is shared"));
    assert_eq!(client.does(json!({"type": "home"}))["rooms"], Value::Null);
}

/// Linux alone has more loopback addresses than 127.0.0.1, and so can tell how widely it listens.
#[test]
#[cfg(target_os = "linux")]
fn the_owner_shares_a_running_server_and_stays_its_only_owner() {
    let share = json!({"type": "room", "request": {"type": "share"}});
    let server = start();
    let elsewhere = server.host.replace("127.0.0.1", "127.0.0.2");
    let mut owner = server.connect();
    begin_a_chase(&mut owner);
    assert!(std::net::TcpStream::connect(&elsewhere).is_err());

    for _ in 0..2 {
        assert_eq!(owner.replies_to(share.clone())[0]["token"], server.owner.to_string());
    }
    assert!(std::net::TcpStream::connect(&elsewhere).is_ok());
    assert!(server.connect_as("nothing").is_none());
    let code = owner.does(make("Ada", standard()))["code"].clone();
    let mut guest = server.guest(1);
    assert_eq!(guest.does(json!({"type": "home"}))["saves"], json!([]));
    assert_eq!(guest.refusal(share), "Only whoever runs Hedgerow can share it.");
    assert_eq!(guest.does(enter(&code))["seats"][0]["name"], "Ada");
}

#[test]
fn asking_twice_for_a_room_makes_one() {
    let server = shared();
    let mut host = server.guest(1);
    let [first, second] = [(); 2].map(|()| host.does(make("Ada", standard()))["code"].clone());
    assert_eq!(first, second);
    assert_eq!(host.does(json!({"type": "home"}))["rooms"].as_array().unwrap().len(), 1);
}

#[test]
fn loopback_alone_makes_nobody_the_owner() {
    let server = shared();
    let wrong_owner = format!("owner.{:032x}", 7);
    for tokens in ["nothing", "guest.1234", "guest.owner", &wrong_owner] {
        assert!(server.connect_as(tokens).is_none(), "{tokens}");
    }
    let mut owner = server.connect_as(&format!("owner.{}", server.owner)).unwrap();
    begin_a_chase(&mut owner);
    let mut pretender = server.connect_as(&format!("{wrong_owner}, guest.{:032x}", 1)).unwrap();
    assert_eq!(pretender.does(json!({"type": "home"}))["saves"], json!([]));
}

#[test]
fn everyone_reaches_only_their_own_games() {
    let server = shared();
    let mut owner = server.connect_as(&format!("owner.{}", server.owner)).unwrap();
    let (owners, firsts) = (begin_a_chase(&mut owner), begin_a_chase(&mut server.guest(1)));
    let mut second = server.guest(2);
    for id in [&owners, &firsts] {
        for kind in ["resume", "replay", "export", "forget"] {
            let refusal = second.refusal(json!({"type": kind, "id": id}));
            assert_eq!(refusal, format!("There is no saved game {id}."));
        }
    }
    for (mut client, id) in [(owner, owners), (server.guest(1), firsts)] {
        let saves = &client.does(json!({"type": "home"}))["saves"];
        assert_eq!((saves.as_array().unwrap().len(), &saves[0]["id"]), (1, &id));
    }
}

#[test]
fn the_command_lines_squirrel_is_the_owners_alone() {
    let server = shared();
    let mut owner = server.connect_as(&format!("owner.{}", server.owner)).unwrap();
    let request = json!({"type": "newChase"});
    assert_eq!(owner.does(request.clone())["bot"], "dodger");
    let mut guest = server.guest(1);
    assert_eq!(guest.does(request)["bot"], "handout");
    for bot in ["outside", "cmd:true"] {
        guest.refusal(json!({"type": "changeBot", "bot": bot}));
    }
}

#[test]
fn a_guest_is_not_told_the_path_of_a_damaged_store() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("hedgerow.sqlite"), "no database, but long enough").unwrap();
    let server = share(folder, None);
    let replies = Value::from(server.guest(1).replies_to(json!({"type": "resume", "id": 1})));
    assert!(replies[0]["trouble"].as_str().unwrap().starts_with("Games are not being saved"));
    assert!(!replies.to_string().contains("hedgerow.sqlite"));
}

#[test]
fn only_addresses_and_the_public_name_are_answered() {
    let server = share(TempDir::new().unwrap(), Some("https://games.example.test/hedgerow"));
    for (host, status) in
        [("games.example.test", 200), ("192.168.1.7:4664", 200), ("example.test", 403)]
    {
        assert!(server.get("/", host).starts_with(&format!("HTTP/1.1 {status}")), "{host}");
    }
    let tokens = format!("guest, guest.{:032x}", 1);
    let from = |origin| server.connect_with(Some(origin), Some(&tokens));
    assert!(from("http://games.example.test").is_none() && from("https://example.test").is_none());
    let room = from("https://games.example.test").unwrap().does(make("Ada", standard()));
    let code = room["code"].as_str().unwrap();
    assert_eq!(room["link"], format!("https://games.example.test/hedgerow/#room/{code}"));
}

#[test]
fn room_codes_cannot_be_listed_or_counted_up() {
    let server = shared();
    let codes: Vec<Value> =
        (0..2).map(|_| server.guest(1).does(make("Ada", standard()))["code"].clone()).collect();
    let [first, second] = [0, 1].map(|nth| codes[nth].as_str().unwrap());
    assert!(first.len() == 12 && first[..6] != second[..6] && first[6..] != second[6..]);
    let home = json!({"type": "home"});
    assert_eq!(server.guest(1).does(home.clone())["rooms"].as_array().unwrap().len(), 2);
    let mut stranger = server.guest(2);
    assert_eq!(stranger.does(home)["rooms"], json!([]));
    assert!(stranger.refusal(enter(&json!(first[..11]))).starts_with("There is no such room"));
}

#[test]
#[ignore = "slow"]
fn rooms_are_limited_for_a_host_and_for_the_server() {
    let server = shared();
    for number in 0..100 {
        let mut host = server.guest(number);
        for _ in 0..10 {
            host.does(make("Ada", standard()));
            host.does(json!({"type": "home"}));
        }
        assert_eq!(
            host.refusal(make("Ada", standard())),
            "You host 10 rooms already; close one first."
        );
    }
    let refusal = server.guest(100).refusal(make("Ada", standard()));
    assert_eq!(refusal, "The server has its limit of 1000 rooms.");
}

#[test]
fn a_full_room_still_lets_its_players_back() {
    let server = shared();
    let mut host = server.guest(0);
    let code = host.does(make("Ada", standard()))["code"].clone();
    host.does(json!({"type": "home"}));
    let mut crowd: Vec<_> = (1..=50).map(|number| server.guest(number)).collect();
    crowd.iter_mut().for_each(|guest| _ = guest.does(enter(&code)));
    assert_eq!(server.guest(51).refusal(enter(&code)), "This room has its limit of 50 visitors.");
    assert_eq!(host.does(enter(&code))["watchers"], 50);
}

#[test]
#[ignore = "needs a limit of over 8,000 open files"]
fn guests_are_limited_and_the_owner_still_gets_in() {
    let server = shared();
    let _crowd: Vec<_> = (0..4000).map(|number| server.guest(number)).collect();
    assert!(server.connect_as(&format!("guest.{:032x}", 4000)).is_none());
    assert!(server.connect_as(&format!("owner.{}", server.owner)).is_some());
}

#[test]
fn a_guests_files_are_small() {
    const LIMIT: usize = 256 * 1024;
    let server = shared();
    let upload = |bytes| server.guest(1).upload("big", "world", &vec![b' '; bytes]);
    assert_eq!(upload(LIMIT).unwrap()["type"], "findings");
    assert_eq!(upload(LIMIT + 1).unwrap()["text"], "A guest's file can be 256 KiB at most.");
    assert!(upload(LIMIT + 5000).is_none());
}

/// A gardener, the hedgehog, and behind trees `rows` rows of 500 times `letter`.
fn wide_world(letter: char, rows: usize) -> String {
    format!("level1=PGHT497xT500x{}", format!("{letter}500x").repeat(rows))
}

#[test]
fn a_small_file_of_a_huge_world_is_only_for_the_owner() {
    let server = shared();
    let mut owner = server.connect_as(&format!("owner.{}", server.owner)).unwrap();
    for world in [wide_world('G', 998), wide_world('n', 50)] {
        let refused = server.guest(1).upload("big", "world", world.as_bytes()).unwrap();
        assert_eq!(refused["findings"][0]["message"], "this game is too big for a guest");
        owner.replies_to(json!({"type": "home"}));
        assert_eq!(owner.upload("big", "world", world.as_bytes()).unwrap()["type"], "show");
    }
}

#[test]
fn a_guests_garden_is_closed_once_it_swarms() {
    let mut guest = shared().guest(1);
    let opened = guest.upload("nests", "world", wide_world('n', 30).as_bytes()).unwrap();
    assert_eq!(opened["view"]["screen"], "garden");
    guest.does(json!({"type": "garden", "request": {"type": "toggle"}}));
    guest.until(|reply| reply["view"]["screen"] == "home");
    assert_eq!(guest.next().unwrap()["text"], "This game is too big for a guest.");
}

#[test]
fn a_guests_record_is_played_only_so_far() {
    let garden = |world: String| json!({"game": "garden", "seed": "1", "world": [world], "script": ["86400000"]});
    let swarming = garden(wide_world('n', 20));
    let slow = garden("level1=PGHTnT\nwaspMoveFrequency=100".to_owned());
    let kennel = vec!["T".repeat(400); 100].join("\n");
    let crowded = json!({
        "game": "squirrels", "bot": "handout", "limit": 9, "rounds": ["STAY"],
        "board": ["101", "400", format!("S{}", "-".repeat(399)), kennel],
    });
    let server = shared();
    let (too_big, too_long) = ("too big to replay here", "the limit of 50 million moves");
    for (mut record, reason) in [(swarming, too_big), (slow, too_long), (crowded, too_big)] {
        (record["format"], record["version"]) = (json!("hedgerow-record"), json!(1));
        record["title"] = json!("Big");
        let reply = server.guest(1).upload("big", "record", record.to_string().as_bytes()).unwrap();
        assert!(reply["findings"][0]["message"].as_str().unwrap().ends_with(reason), "{reply}");
    }
}

#[test]
fn a_flood_is_cut_off_with_the_reason() {
    let mut flooder = shared().guest(1);
    let pulse = || Message::text(r#"{"type": "pulse"}"#);
    let mut answers = 0;
    let reason = loop {
        flooder.0.send(pulse()).unwrap();
        match flooder.0.read().unwrap() {
            Message::Close(frame) => break frame.unwrap().reason,
            _ => answers += 1,
        }
    };
    assert!(answers >= 300);
    assert_eq!(reason, "That was more than 100 messages a second.");
}

#[test]
#[ignore = "slow"]
fn a_client_that_stops_reading_holds_nobody_up() {
    let server = shared();
    let mut host = server.guest(0);
    let code = host.does(make("Ada", standard()))["code"].clone();
    let mut deaf = server.guest(1);
    deaf.does(enter(&code));
    // Some 10 MB for the deaf one, which is more than the system's buffers hold.
    for _ in 0..50 {
        let mut restless = server.guest(2);
        restless.does(enter(&code));
        (0..100).for_each(|nth| {
            _ = restless.does(command(json!({"type": "sit", "name": nth.to_string()})))
        });
    }
    host.0.get_ref().shutdown(std::net::Shutdown::Both).unwrap();
    assert_eq!(server.guest(0).does(enter(&code))["seats"][1]["name"], "99");
}

#[test]
fn a_crowded_board_that_is_only_opened_takes_little_more_than_its_file() {
    let server = shared();
    let board = format!("{}\n", "S-".repeat(200)).repeat(10);
    let mut guest = server.guest(1);
    guest.upload("crowd", "board", board.as_bytes()).unwrap();
    guest.does(json!({"type": "home"}));
    let query = "SELECT sum(length(record) + length(snapshot)) FROM games";
    let stored: u32 = server.sql().query_row(query, [], |row| row.get(0)).unwrap();
    assert!((stored as usize) < 2 * board.len(), "{stored}");
}

#[test]
fn a_guest_gets_a_backup_of_their_own_and_cannot_restore_one() {
    let server = share(TempDir::new().unwrap(), None);
    let backup = include_bytes!("../../../session/tests/fixtures/backup-1.json");
    let mut owner = server.connect_as(&format!("owner, owner.{}", server.owner)).unwrap();
    assert_eq!(
        owner.upload("all.json", "backup", backup).unwrap()["view"]["saves"][2]["game"],
        "race"
    );

    let mut guest = server.guest(1);
    let refusal = guest.upload("all.json", "any", backup).unwrap();
    assert!(
        refusal["findings"][0]["message"].as_str().unwrap().starts_with("a guest cannot restore")
    );
    let own = guest.ask(json!({"type": "backup"}))["text"].take();
    assert!(
        live::Backup::read(own.as_str().unwrap().as_bytes()).unwrap() == live::Backup::default()
    );
}

#[test]
fn sharing_a_rooms_race_stays_in_the_room_and_following_a_link_leaves_it() {
    let server = share(TempDir::new().unwrap(), None);
    let mut host = server.guest(1);
    host.does(make("Ada", standard()));
    host.does(command(json!({"type": "start"})));
    let replies = host.replies_to(json!({"type": "share", "id": null}));
    let links = replies.iter().find(|reply| reply["type"] == "links").unwrap();
    assert!(replies.iter().all(|reply| reply["view"]["screen"] != "home"));
    host.upload("link", "link", links["links"][0]["fragment"].as_str().unwrap().as_bytes());
    assert_eq!(host.replies_to(json!({"type": "share", "id": null})).last().unwrap(), links);
    assert_eq!(host.does(seek(0))["screen"], "race");
}
