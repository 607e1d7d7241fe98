//! Sharing by link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::{Value, json};

use crate::memory::Memory;
use crate::requests::{Page, seek};

/// A world, a board and a game.
const VERSION_1: &str = include_str!("../fixtures/links-1.txt");

fn open(link: &str) -> Value {
    Page::new(&Memory::default()).open("link", link)
}

fn refusal(link: &str) -> String {
    let replies = open(link);
    assert_eq!(
        (&replies[0]["view"]["screen"], &replies[1]["accepted"]),
        (&json!("home"), &json!(false)),
        "{link}"
    );
    replies[1]["findings"][0]["message"].as_str().unwrap().to_owned()
}

fn packed(kind: &str, content: &str) -> String {
    format!(
        "share/1/{kind}/{}",
        URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(content.as_bytes(), 1))
    )
}

fn links_of(page: &mut Page) -> Value {
    page.ask(json!({"type": "share", "id": null}))[0]["links"].take()
}

#[test]
fn links_of_version_1_open_however_they_were_pasted() {
    let expected = [("garden", false), ("chase", false), ("race", true)];
    for (link, (screen, is_replay)) in VERSION_1.lines().zip(expected) {
        let shown = open(link);
        assert_eq!(
            (&shown[0]["view"]["screen"], &shown[0]["isLinked"]),
            (&json!(screen), &json!(is_replay))
        );
        assert_eq!(
            open(&format!(" (https://example.org/a/#{}\r\n {}).\n", &link[..40], &link[40..])),
            shown
        );
    }
}

#[test]
fn words_after_a_link_are_passed_over_and_a_puzzles_board_opens_as_that_puzzle() {
    let link = VERSION_1.lines().nth(1).unwrap();
    assert!(open(link)[0]["view"]["puzzle"].is_object());
    for words in [" a", " is", " fun", " to do", "?from=mail"] {
        assert_eq!(open(&format!("{link}{words}")), open(link));
    }
}

#[test]
fn a_link_gives_back_its_record_and_its_map() {
    for file in ["level1 = PG+NGHx\nwaspMoveFrequency = 7", "T---\n--SY"] {
        let mut page = Page::new(&Memory::default());
        let export =
            |page: &mut Page| page.ask(json!({"type": "export", "id": null}))[0]["text"].take();
        assert_eq!(page.open("any", file)[0]["type"], "show", "{file}");
        let unplayed = export(&mut page);
        page.ask(seek(1));
        page.ask(json!({"type": "garden", "request": {"type": "step", "heading": "right"}}));
        let (played, links) = (export(&mut page), links_of(&mut page));
        assert_ne!(played, unplayed);
        for (link, record) in [(&links[0], played), (&links[1], unplayed)] {
            page.open("link", link["fragment"].as_str().unwrap());
            assert_eq!(export(&mut page), record);
        }
    }
}

#[test]
fn a_link_that_is_cut_anywhere_or_has_a_wrong_letter_is_refused() {
    let link = VERSION_1.lines().nth(1).unwrap();
    let data = link.rfind('/').unwrap() + 1;
    for place in "share/".len()..link.len() {
        assert!(refusal(&link[..place]).starts_with("this link is damaged"));
    }
    // Deflate pads the fourth letter of a stored block with bits that mean nothing.
    for place in (data..link.len()).filter(|&place| place != data + 2 && place != data + 3) {
        let wrong = if &link[place..=place] == "A" { "Q" } else { "A" };
        refusal(&format!("{}{wrong}{}", &link[..place], &link[place + 1..]));
    }
    assert!(refusal("https://example.org/#game/7").starts_with("this is not a link from Hedgerow"));
    assert_eq!(
        refusal("share/2/anything"),
        "this link has version 2, and this Hedgerow reads version 1"
    );
}

#[test]
fn a_link_past_a_limit_is_refused() {
    let padded =
        |bytes: usize| packed("world", &format!("a\nlevel1=PH\n#{}", "-".repeat(bytes - 13)));
    assert_eq!(open(&padded(1024 * 1024))[0]["view"]["screen"], "garden");
    assert!(refusal(&padded(1024 * 1024 + 1)).contains("at most 1024 KiB"));
    assert!(
        refusal(&format!("share/1/world/{}", "A".repeat(64_000))).contains("64,000 characters")
    );
    assert!(
        refusal(&packed("world", "a\ncompression=true\nlevel1=PG999999999H")).contains("1,000")
    );

    let record = json!({"format": "hedgerow-record", "version": 1, "game": "garden", "title": "a", "seed": "1",
        "world": ["compression=true", format!("level1=PG998H{}", "xG1000".repeat(600))], "script": ["5"]});
    assert_eq!(
        refusal(&packed("game", &format!("\n{record}"))),
        "this game is too big to replay here"
    );
}

#[test]
fn no_link_is_made_that_would_be_refused() {
    let mut page = Page::new(&Memory::default());
    page.open("world", &format!("compression=true\nlevel1=PG998H{}", "xG1000".repeat(600)));
    let links = links_of(&mut page);
    assert_eq!(links[0]["refusal"], "This game is too big for a link; send it as a file.");
    assert_eq!(open(links[1]["fragment"].as_str().unwrap())[0]["view"]["screen"], "garden");
}

#[test]
fn a_days_link_opens_that_days_garden_once_the_day_is_near() {
    let link = include_str!("../fixtures/day-link-1.txt").trim();
    let mut page = Page::new(&Memory::default());
    let shown =
        page.open("link", &format!("Hedgerow: ★★☆\nhttps://example.org/#{link}. Beat that"));
    assert!(shown[0]["view"]["title"].as_str().unwrap().ends_with("(29 December)"));
    let links = links_of(&mut page);
    assert_eq!(
        (&links[0]["fragment"], &links[1]["kind"], &links[2]),
        (&json!(link), &json!("game"), &Value::Null)
    );

    assert_eq!(open("share/1/day/2026-12-31")[0]["view"]["isOfADay"], true);
    assert_eq!(refusal("share/1/day/2027-01-01"), "the garden of 1 January 2027 is not open yet");
    assert_eq!(refusal("share/1/day/2026-12"), "'2026-12' is not a date such as 2026-12-30");
}
