//! The requests, as the page sends and sees them.

use serde_json::{Value, json};

use super::*;

const WORLD: &str = include_str!("../../tests/fixtures/world-draft-1.json");
const BOARD: &str = include_str!("../../tests/fixtures/board-draft-1.json");

fn ask(request: Value, bytes: impl AsRef<[u8]>) -> Value {
    json!(run(&serde_json::from_value(request).unwrap(), "lawn.properties", bytes.as_ref(), 7))
}

fn restored(kind: &str, text: &str) -> Value {
    ask(json!({"type": "restore", "kind": kind, "key": "7"}), text)[0]["reply"].take()
}

fn remarks(draft: &str) -> Value {
    ask(json!({"type": "check"}), draft)[0]["reply"]["remarks"].take()
}

fn downloaded(draft: &str) -> Value {
    ask(json!({"type": "download", "isCompressed": true}), draft)[0].take()
}

fn world_with(field: &str, value: Value) -> String {
    let mut draft: Value = serde_json::from_str(WORLD).unwrap();
    draft[field] = value;
    draft.to_string()
}

#[test]
fn drafts_of_version_1_still_open_and_give_their_files() {
    for (kind, text) in [("world", WORLD), ("board", BOARD)] {
        assert_eq!(restored(kind, text)["draft"], serde_json::from_str::<Value>(text).unwrap());
    }
    let (world, board) = (downloaded(WORLD), downloaded(BOARD));
    assert_eq!([&world["name"], &board["name"]], ["Two lawns.properties", "The yard.txt"]);
    assert_eq!(board["text"], "2\n4\nS--T\n-F-D\n");
    for part in
        ["# Mown in May\n", "  PG3Fx\\\n  T4Dx\n", "energyBoost = 35\n", "author = Zo\\u00e9\n"]
    {
        assert!(world["text"].as_str().unwrap().contains(part), "{part}");
    }
}

#[test]
fn a_draft_that_cannot_be_read_is_refused_with_the_cause() {
    for (text, cause) in [
        (WORLD[..60].to_owned(), "damaged: EOF while parsing"),
        (BOARD.to_owned(), "belongs to the other game"),
        (r#"{"version": 2}"#.to_owned(), "A newer Hedgerow made this draft"),
        (world_with("levels", json!([])), "it has 0 levels"),
        (world_with("levels", json!(vec![["P"]; 21])), "it has 21 levels"),
        (world_with("levels", json!([["P"], [""]])), "level 2 is empty"),
        (world_with("levels", json!([["G".repeat(101)]])), "limit is 100 by 100"),
        (world_with("otherKeys", json!(["lev\\", "el3 = G999"])), "among its unknown keys"),
        (world_with("comments", json!(["#\u{2028}level3 = G999"])), "among its comments"),
        (world_with("name", json!("a".repeat(1 << 20))), "limit of 1 MiB"),
    ] {
        let reply = restored("world", &text);
        assert_eq!([&reply["type"], &reply["key"]], ["unreadable", "7"]);
        assert!(reply["reason"].as_str().unwrap().contains(cause), "{reply}");
    }
    assert_eq!(remarks("{")[0]["severity"], "error");
}

#[test]
fn the_largest_draft_is_within_the_limit_and_a_larger_file_is_not() {
    let level = vec!["G".repeat(100); 100];
    let draft = world_with("levels", json!(vec![level; 20]));
    assert_eq!(restored("world", &draft)["type"], "restored");
    for kind in ["world", "board"] {
        let refusal = &ask(json!({"type": "open", "kind": kind}), vec![b' '; (1 << 20) + 1])[0];
        assert_eq!(
            refusal["findings"][0]["message"],
            "it is larger than the editor's limit of 1 MiB"
        );
    }
}

#[test]
fn new_drafts_and_every_example_can_be_played() {
    for kind in [DraftKind::World, DraftKind::Board] {
        let view = json!(EditorView::of(kind));
        assert_eq!(remarks(&view["newDraft"].to_string()), json!([]));
        for example in view["examples"].as_array().unwrap() {
            let copy = ask(json!({"type": "copy", "kind": kind, "name": example[0]}), "");
            let draft = &copy[0]["reply"]["draft"];
            assert_eq!(draft["name"], example[1]);
            assert_eq!(playable(draft.to_string().as_bytes()).unwrap().value.kind(), kind);
        }
    }
    let missing = ask(json!({"type": "copy", "kind": "world", "name": "nowhere"}), "");
    assert_eq!(missing[0]["accepted"], false);
}

#[test]
fn opening_tells_only_what_the_map_will_not_show() {
    let open = |text| ask(json!({"type": "open", "kind": "world"}), text);
    let unknown_letter = open("level1 = PQH");
    assert_eq!(unknown_letter.as_array().unwrap().len(), 1);
    let draft = &unknown_letter[0]["reply"]["draft"];
    assert_eq!(draft["name"], "lawn");
    assert_eq!(
        remarks(&draft.to_string())[0]["about"],
        json!({"type": "level", "index": 0, "cells": [{"x": 1, "y": 0}]})
    );
    let ragged = open("level1 = PGHxGGGxG");
    assert_eq!(ragged[1]["accepted"], true);
    assert!(ragged[1].to_string().contains("has filled the short rows of level 1"));
}

#[test]
fn a_draft_with_errors_is_not_played() {
    let draft = world_with("levels", json!([["PPP"]]));
    let Err(Rejected { diagnostics }) = playable(draft.as_bytes()) else { panic!("it was played") };
    let found: Vec<_> = diagnostics.iter().map(|found| (&*found.message, &found.place)).collect();
    assert_eq!(found, [("level 1 has more than one start (P) for the gardener", &None)]);
}

#[test]
fn a_surprise_is_a_generated_garden_that_draws_no_remark() {
    let surprise = |difficulty| ask(json!({"type": "surprise", "difficulty": difficulty}), "");
    let draft = surprise("4")[0]["reply"]["draft"].take();
    let garden = Garden::generate("4".parse().unwrap(), 7);
    assert_eq!((&draft["name"], remarks(&draft.to_string())), (&json!(garden.title()), json!([])));
    assert_eq!(
        downloaded(&draft.to_string())["text"],
        garden.world().to_file(Compression::Counted)
    );
    assert_eq!(surprise("6")[0]["accepted"], false);
}
