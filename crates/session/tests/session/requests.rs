//! A session, spoken to as a page does.

use serde_json::{Value, json};
use session::{OverQuota, OwnBots, Quota, Session, Unlimited};

use crate::memory::Memory;

pub(crate) struct Page(pub(crate) Session);

impl Page {
    pub(crate) fn new(memory: &Memory) -> Self {
        Self(Session::new(memory.host(), Box::new(Unlimited), OwnBots::default()))
    }

    /// All the replies.
    pub(crate) fn ask(&mut self, request: Value) -> Value {
        json!(self.0.handle(serde_json::from_value(request).unwrap()))
    }

    pub(crate) fn open(&mut self, content: &str, text: &str) -> Value {
        let upload =
            serde_json::from_value(json!({"name": "hw.json", "content": content})).unwrap();
        json!(self.0.open_file(&upload, text.as_bytes()))
    }

    pub(crate) fn steer(&mut self, direction: &str) -> Value {
        self.ask(json!({"type": "puzzle", "request": {"type": "steer", "direction": direction}}))
    }
}

pub(crate) fn new_race(names: [&str; 2], series: Option<&str>) -> Value {
    let seats = names.map(|name| json!({"name": name, "kind": "human"}));
    json!({"type": "newRace", "setup": {"seats": seats, "rules": {"variants": [], "series": series}}})
}

pub(crate) fn seek(to: u64) -> Value {
    json!({"type": "playback", "request": {"type": "seek", "to": to}})
}

fn page() -> Page {
    Page::new(&Memory::default())
}

#[test]
fn a_setup_is_refused_in_the_pages_own_words() {
    let refusal = |request| page().ask(request)[1]["text"].clone();
    for twin in ["ada", "A\u{200b}da"] {
        assert!(refusal(new_race(["Ada", twin], None)).to_string().contains("their own name."));
    }
    assert_eq!(
        refusal(new_race(["Ada", "Bo"], Some("points:"))),
        "A series needs a whole number of games from 1 to 99."
    );
}

#[test]
fn a_file_opens_as_what_it_is_whatever_it_is_called_or_was_taken_for() {
    for content in ["any", "board", "world", "record"] {
        for (text, screen) in [("level1 = PGH", "garden"), ("T-SY", "chase")] {
            assert_eq!(page().open(content, text)[0]["view"]["screen"], screen, "{content}");
        }
    }
    let finding = |text| page().open("any", text)[0]["findings"][0]["message"].to_string();
    assert!(finding("level1 = PGQH").contains("level 1"));
    assert!(finding("milk\neggs").contains("none of Hedgerow's files"));
}

#[test]
fn a_request_sent_twice_acts_once() {
    let mut page = page();
    page.ask(new_race(["Ada", "Bo"], None));
    let moment = json!(page.0.tick(650))[0]["view"]["moment"].clone();
    let confirm = json!({"type": "race", "moment": moment, "request": {"type": "confirm"}});
    let (first, second) = (page.ask(confirm.clone()), page.ask(confirm));
    assert!(first[0]["view"]["turns"][0]["text"].as_str().unwrap().ends_with("No sidestep."));
    assert_eq!(first, second);
}

#[test]
fn a_garden_comes_back_paused_and_says_whose_it_is() {
    let mut page = page();
    page.ask(json!({"type": "campaign", "request": {"type": "play"}}));
    page.ask(json!({"type": "garden", "request": {"type": "hold", "heading": "down"}}));
    let summary = page.ask(json!({"type": "home"}))[0]["view"]["saves"][0]["summary"].to_string();
    assert!(summary.contains("Gardener in Three Gardens"), "{summary}");
    assert_eq!(page.ask(json!({"type": "resume", "id": 1}))[0]["view"]["clock"], "paused");
    assert_eq!(page.ask(json!({"type": "replay"}))[0]["replayed"], 1);
}

#[test]
fn a_tick_that_changes_nothing_to_see_sends_nothing() {
    let mut page = page();
    page.open("world", "level1=PGGH");
    page.ask(json!({"type": "garden", "request": {"type": "toggle"}}));
    assert_eq!((0..250).map(|_| page.0.tick(8).len()).sum::<usize>(), 2);
}

#[test]
fn a_win_with_too_few_in_the_goal_comes_with_its_rule() {
    let record = json!({
        "format": "hedgerow-record", "version": 1, "game": "hedgehogs", "variants": ["black-hole"],
        "seats": [{"name": "Ada"}, {"name": "Bo"}],
        "start": "players=2 turn=1 a6=1 c1=2", "turns": ["1: c1-d1"],
    });
    let mut page = page();
    page.open("any", &record.to_string());
    let end = &page.ask(seek(1))[0]["view"];
    assert_eq!(end["prompt"], "Ada wins!");
    assert!(end["winningRule"].as_str().unwrap().contains("last left"));
}

#[test]
fn a_host_may_limit_games_and_reviews() {
    struct Tiny;
    impl Quota for Tiny {
        fn reserve(&mut self, footprint: usize) -> Result<(), OverQuota> {
            (footprint < 5000).then_some(()).ok_or(OverQuota::TooBig)
        }

        fn most_reviewed_turns(&self) -> usize {
            0
        }
    }
    let mut page = Page(Session::new(Memory::default().host(), Box::new(Tiny), OwnBots::default()));
    let refused = page.open("world", &format!("level1=PHG98x{}", "G100x".repeat(99)));
    assert_eq!(refused[0]["findings"][0]["message"], OverQuota::TooBig.to_string());

    page.ask(new_race(["Ada", "Bo"], None));
    assert_eq!(page.ask(json!({"type": "review"}))[0]["type"], "review");
    for moment in 0..3 {
        page.ask(json!({"type": "race", "moment": moment, "request": {"type": "confirm"}}));
    }
    let refusal = &page.ask(json!({"type": "review"}))[1]["text"];
    assert_eq!(refusal, "This race is too long for a guest to review.");
}

#[test]
fn a_demo_of_a_saved_garden_leaves_it_as_it_is_and_hands_over_no_run() {
    let memory = Memory::default();
    let mut page = Page::new(&memory);
    let mut campaign = |request| page.ask(json!({"type": "campaign", "request": request}));
    assert_eq!(campaign(json!({"type": "run"}))[0]["view"]["isRun"], true);
    let before = memory.summaries();
    let shown = campaign(json!({"type": "demo", "world": "1", "bot": "blind"}))[0].take();
    assert_eq!((&shown["demoOf"], &shown["view"]["demo"]["bot"]), (&json!("1"), &json!("blind")));
    assert_eq!((&shown["view"]["isRun"], memory.summaries()), (&json!(false), before));

    assert!(!shown["view"]["title"].as_str().unwrap().contains("run"));

    let refusal = campaign(json!({"type": "demo", "world": "1", "bot": "cmd:true"}))[1].take();
    assert!(refusal["text"].as_str().unwrap().starts_with("There is no bot 'cmd:true'"));
}
