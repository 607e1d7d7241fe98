//! The server's guards and limits, through a real socket on loopback.

use serde_json::json;
use tungstenite::Message;

use crate::support::{seek, start};

#[test]
fn the_page_comes_with_its_policy() {
    let server = start();
    let response = server.get("/", &server.host);
    assert!(response.starts_with("HTTP/1.1 200") && response.contains("<title>Hedgerow</title>"));
    assert!(response.contains("content-security-policy: default-src 'self'"));
    assert!(server.get("/art/logo.svg", "localhost:80").contains("content-type: image/svg+xml"));
}

#[test]
fn another_host_name_is_refused() {
    let server = start();
    for host in ["example.test", "localhost.example.test:80", "127.0.0.1:80@example.test", ""] {
        assert!(server.get("/", host).starts_with("HTTP/1.1 403"), "{host}");
    }
}

#[test]
fn a_socket_opens_only_from_the_servers_own_page() {
    let server = start();
    for origin in [None, Some("null"), Some("http://example.test"), Some("http://127.0.0.1:1")] {
        assert!(server.connect_from(origin).is_none(), "{origin:?}");
    }
    assert_eq!(server.connect().ask(json!({"type": "home"}))["view"]["screen"], "home");
}

#[test]
fn no_name_from_a_page_reaches_the_disk() {
    let server = start();
    for path in ["/../browser/support.js", "/%2e%2e/browser/support.js", "/messages.d.ts"] {
        assert!(server.get(path, &server.host).starts_with("HTTP/1.1 404"), "{path}");
    }
    let board = server.folder.path().join("board.txt");
    std::fs::write(&board, "S-T").unwrap();
    let mut client = server.connect();
    assert_eq!(client.upload(board.to_str().unwrap(), "board", b"").unwrap()["accepted"], false);
    assert_eq!(client.ask(json!({"type": "newChase", "board": board}))["view"]["screen"], "home");
    assert!(client.next().unwrap()["text"].as_str().unwrap().starts_with("There is no board"));
}

#[test]
fn sizes_are_capped() {
    const LIMIT: usize = 16 * 1024 * 1024;
    let server = start();
    let padded = |length: usize| Message::text(format!("{:length$}", r#"{"type": "home"}"#));
    assert!(server.connect().exchange(padded(4096)).is_some());
    let mut wordy = server.connect();
    wordy.0.send(padded(4097)).unwrap();
    assert_eq!(wordy.parting_words(), "A request can be 4096 bytes at most.");

    let refused = server.connect().upload("big", "world", &vec![b' '; LIMIT + 1]).unwrap();
    assert_eq!(refused["findings"][0]["message"], "the file is larger than the limit of 16 MiB");
    assert!(server.connect().upload("bigger", "world", &vec![b' '; LIMIT + 5000]).is_none());

    let crowd = server.connect().upload(
        "crowd",
        "board",
        format!("{}\n", "S".repeat(1001)).repeat(12).as_bytes(),
    );
    assert!(crowd.unwrap()["findings"][0]["message"].as_str().unwrap().contains("at most 12000"));
}

#[test]
fn nonsense_gets_a_notice_and_the_socket_stays_open() {
    let mut client = start().connect();
    assert_eq!(client.ask(json!({"type": "dance"}))["type"], "notice");
    client.ask(json!({"type": "newRace", "setup": {"seats": []}}));
    assert_eq!(client.next().unwrap()["text"], "The race is for 2 to 6 players.");
    assert_eq!(client.ask(seek(5))["view"]["screen"], "home");
}

#[test]
fn time_passes_in_a_game_without_a_request() {
    let mut client = start().connect();
    let seats = json!([{"name": "", "kind": "human"}, {"name": "", "kind": "easy"}]);
    let opened = client.ask(json!({"type": "newRace", "setup": {"seats": seats}}));
    assert!(opened["view"]["roll"].is_null());
    assert!(client.next().unwrap()["view"]["roll"].is_number());
}
