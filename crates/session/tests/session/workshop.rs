//! The workshop's boards, runs and code.

use chase::{Board, Chase, Direction};
use live::{Report, Run};
use serde_json::{Value, json};

use crate::memory::Memory;
use crate::requests::{Page, seek};

/// A link of version 1 to `print("é")`.
const LINK_1: &str = include_str!("../fixtures/squirrel-link-1.txt");

fn upload(page: &mut Page, name: &str, content: Value, bytes: &[u8]) -> Value {
    let upload = serde_json::from_value(json!({"name": name, "content": content})).unwrap();
    json!(page.0.open_file(&upload, bytes))
}

fn workshop(memory: &Memory) -> Page {
    let mut page = Page::new(memory);
    page.ask(json!({"type": "workshop"}));
    page
}

#[test]
fn a_run_plays_to_where_it_ends_and_is_no_saved_game() {
    let board = Board::read(b"S-------T").unwrap().value;
    let (mut run, mut chase) = (Run::on("park", &board), Chase::new(&board, Chase::DEFAULT_ROUNDS));
    for printed in ["one", "two"] {
        chase.play_round(|_| Direction::Stay);
        run.add_round(&chase, Report { answers: Vec::new(), printed: printed.to_owned() });
    }
    let memory = Memory::default();
    let mut page = workshop(&memory);
    let playing = json!({"run": {"at": 0, "isPlaying": true}});
    let text = run.to_text().replace("outside", "clever");
    assert_eq!(upload(&mut page, "run", playing.clone(), text.as_bytes())[0]["opening"], 1);
    assert_eq!(json!(page.0.tick(1000))[0]["view"]["chase"]["report"]["printed"], "one");
    page.0.tick(1000);
    assert_eq!(page.0.next_tick(), None);
    let end = &page.ask(seek(50))[0];
    assert_eq!((&end["view"]["chase"]["round"], &end["vacancy"]), (&json!(2), &Value::Null));

    let refusal = upload(&mut page, "run", playing.clone(), b"{");
    assert!(refusal[1]["text"].as_str().unwrap().starts_with("The squirrel's run cannot be read"));
    page.ask(json!({"type": "home"}));
    assert_eq!(upload(&mut page, "run", playing, text.as_bytes()), json!([]));
    assert!(memory.summaries().is_empty());
}

#[test]
fn a_board_goes_to_an_open_workshop_which_hands_it_over_once() {
    let mut page = workshop(&Memory::default());
    let draft = include_bytes!("../fixtures/board-draft-1.json");
    for shown in [
        page.ask(json!({"type": "newChase", "board": "two-terriers"})),
        page.open("any", "T-SY"),
        upload(&mut page, "mine", json!("trial"), draft),
    ] {
        assert!(shown[0]["view"]["newBoard"].is_string() && shown[0]["opening"] == 1, "{shown}");
    }
    assert_eq!(page.ask(seek(0))[0]["view"]["newBoard"], Value::Null);
}

#[test]
fn code_opens_the_workshop_however_it_was_saved() {
    let utf16: Vec<u8> = "\u{feff}x = 'é'".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, content, bytes) in [
        ("squirrel.py", "any", "\u{feff}x = 'é'".as_bytes()),
        ("Squirrel (2).PY.txt", "board", b"x = '\xe9'"),
        ("homework", "code", &utf16),
    ] {
        let shown = upload(&mut Page::new(&Memory::default()), name, json!(content), bytes);
        assert_eq!(shown[0]["view"]["openedCode"], json!({"name": name, "text": "x = 'é'"}));
    }
}

#[test]
fn a_declared_encoding_becomes_the_one_that_the_code_now_has() {
    for (bytes, text) in [
        (
            &b"#!python\r\n# -*- coding: cp1252 -*-\r\n# \x94"[..],
            "#!python\r\n# -*- coding: utf-8 -*-\r\n# \u{201d}",
        ),
        (b"coding=x\n\n# coding=x", "coding=x\n\n# coding=x"),
    ] {
        let shown = upload(&mut Page::new(&Memory::default()), "a.py", json!("any"), bytes);
        assert_eq!(shown[0]["view"]["openedCode"]["text"], text);
    }
}

#[test]
fn what_is_no_python_is_refused() {
    for (name, bytes, reason) in [
        ("Squirrel.java", &b"class Squirrel {}"[..], "only Python"),
        ("squirrel.py", &vec![b'#'; 256 * 1024 + 1], "at most 256 KiB"),
        ("squirrel.py", b" \r\n", "no code"),
        ("squirrel.zip", b"PK\x03\x04\0\0binary", "not a text file"),
    ] {
        let refusal = upload(&mut Page::new(&Memory::default()), name, json!("code"), bytes);
        assert!(refusal[0]["findings"][0]["message"].to_string().contains(reason), "{refusal}");
    }
}

#[test]
fn code_travels_by_link() {
    let links = workshop(&Memory::default()).open("codeToShare", "print(\"é\")");
    for link in [links[0]["links"][0]["fragment"].as_str().unwrap(), LINK_1] {
        let shown = Page::new(&Memory::default()).open("link", link);
        assert_eq!(shown[0]["view"]["openedCode"]["text"], "print(\"é\")");
    }
}
