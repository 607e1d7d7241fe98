//! "Try again", spoken to as a page does.

use serde_json::{Value, json};

use crate::memory::Memory;
use crate::requests::Page;

/// Ann twice leaves a win untaken. With the second roll, two turns would win.
const RECORD: &str = r#"{"format": "hedgerow-record", "version": 1, "game": "hedgehogs",
    "seats": [{"name": "Ann"}, {"name": "Bo", "computer": "easy"}],
    "start": "players=2 turn=1 g3=1 h2=1 h5=22 i1=1122",
    "turns": ["3: g3-h3", "1: pass", "3: h3-h4", "5: h5-i5"]}"#;

struct Student {
    page: Page,
    view: Value,
}

impl Student {
    fn new(memory: &Memory, found: &[bool]) -> Self {
        let mut page = Page::new(memory);
        assert_eq!(page.open("record", RECORD)[0]["view"]["screen"], "race");
        let mut student = Self { page, view: Value::Null };
        student.ask(json!({"type": "start", "found": found}));
        student
    }

    fn ask(&mut self, request: Value) -> &str {
        self.view = self.page.ask(json!({"type": "tryAgain", "request": request}))[0].take();
        self.view["remark"].as_str().unwrap()
    }

    fn play(&mut self, request: Value) -> &str {
        self.ask(json!({"type": "play", "request": request, "moment": self.view["moment"]}))
    }

    fn choose(&mut self, step: Option<&str>) -> &str {
        self.play(json!({"type": "choose", "step": step}))
    }

    fn go_on(&mut self) -> &str {
        self.ask(json!({"type": "goOn", "moment": self.view["moment"]}))
    }
}

#[test]
fn a_poor_answer_is_taken_back_and_any_good_one_is_accepted() {
    let memory = Memory::default();
    let mut student = Student::new(&memory, &[]);
    let (board, saved) = (student.view["board"]["squares"].clone(), memory.summaries());
    assert!(
        student.view["question"].as_str().unwrap().starts_with("Turn 1: Ann rolled 3 and played")
    );
    assert!(
        student.view["board"]["arrows"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["advised"].is_null())
    );
    assert_eq!(student.play(json!({"type": "hint"})), "Find a better turn.");
    assert_eq!(student.choose(None), "That is the same again. Try another turn.");
    assert!(student.choose(Some("g3-g4")).starts_with("Not yet: sidestep g3 to g4, for "));
    assert_eq!(student.view["board"]["squares"], board);

    student.choose(Some("h2-h3"));
    student.play(json!({"type": "undo"}));
    student.choose(Some("h2-h3"));
    let praise = "Yes! That is the best turn, for 100%. The better turn wins the race for Ann.";
    assert_eq!(student.choose(Some("h3-i3")), praise);
    assert_eq!(student.choose(None), praise);

    let remarks = [None, Some("h2-h1"), Some("h2-h3")].map(|sidestep| {
        let mut student = Student::new(&memory, &[true]);
        student.choose(sidestep).starts_with("Yes!")
    });
    assert_eq!(remarks, [true; 3]);
    assert_eq!(memory.summaries()[..saved.len()], saved);
}

#[test]
fn an_answer_that_was_shown_is_not_found_and_a_double_press_skips_nothing() {
    let mut student = Student::new(&Memory::default(), &[]);
    let moment = student.view["moment"].clone();
    assert!(
        student
            .go_on()
            .starts_with("The best turn: sidestep h2 to h3, then advance h3 to i3, for 100%.")
    );
    student.ask(json!({"type": "goOn", "moment": moment}));
    assert_eq!(
        (&student.view["stage"], student.view["board"]["arrows"].as_array().unwrap().len()),
        (&json!("shown"), 2)
    );
    student.go_on();
    student.choose(None);
    student.go_on();
    assert_eq!(
        [&student.view["stage"], &student.view["found"]],
        [&json!("over"), &json!([false, true])]
    );
    assert_eq!(student.view["question"], "You found a better turn for 1 of 2 mistakes.");
    assert_eq!(Student::new(&Memory::default(), &[true; 99]).view["found"], json!([true, true]));
}
