//! Boards in an editor: opening faulty files, checking and writing.

use chase::{Board, Draft, Lettering};
use common::{Cell, Severity, Sketch, Subject};
use proptest::collection::vec;
use proptest::prelude::*;

fn draft(text: &str) -> Draft {
    Draft::read(text.as_bytes()).unwrap().value
}

#[test]
fn a_board_keeps_its_lettering_while_a_terrier_shows_which_it_is() {
    let mut later = draft("s.t\n.d.");
    assert_eq!(later.sketch.rows(), ["S-Y", "-T-"]);
    assert_eq!(later.to_file(), "2\n3\nS-T\n-D-\n");
    later.sketch = draft("S-Y").sketch;
    assert_eq!(later.to_file(), "1\n3\nS-Y\n");
}

#[test]
fn the_check_finds_unknown_letters_and_missing_animals() {
    let unknown = Subject::Map { index: 0, cells: vec![Cell::new(1, 2)] };
    for (text, expected) in [
        ("S-T", vec![]),
        ("2 3\nS-T\n--Q", vec![(Severity::Error, unknown)]),
        ("--T", vec![(Severity::Error, Subject::Whole)]),
        ("S--", vec![(Severity::Warning, Subject::Whole)]),
    ] {
        let remarks = draft(text).check().into_iter();
        let found: Vec<_> = remarks.map(|remark| (remark.severity, remark.subject)).collect();
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn short_rows_are_filled_with_a_note() {
    let opened = Draft::read(b"S--\n--T\nF").unwrap();
    assert_eq!(opened.value.sketch.rows(), ["S--", "--T", "F--"]);
    assert!(opened.diagnostics.iter().any(|found| found.message.contains("has filled")));
}

#[test]
fn what_the_editor_cannot_hold_is_refused() {
    for (text, cause) in
        [("S".repeat(101), "101 cells wide"), ("2 2\nab\ncq".into(), "not a board")]
    {
        let found = Draft::read(text.as_bytes()).unwrap_err().diagnostics;
        assert!(found.iter().any(|found| found.message.contains(cause)), "{found:?}");
    }
}

proptest! {
    #[test]
    fn any_drawing_survives_its_file(rows in vec("[STFY-]{1,5}", 1..5), is_later: bool) {
        let lettering = if is_later { Lettering::Later } else { Lettering::Handout };
        let drawn = Draft { sketch: Sketch::new(&rows, Draft::BLANK).unwrap(), lettering };
        let has_errors = drawn.check().iter().any(|remark| remark.severity == Severity::Error);
        prop_assert_eq!(Board::read(drawn.to_file().as_bytes()).is_err(), has_errors);
        prop_assert_eq!(draft(&drawn.to_file()).sketch, drawn.sketch);
    }

    #[test]
    fn a_file_opens_as_the_board_that_a_game_reads(text in "([STDFYsqé#.,; \t12-]{0,4}\n){0,4}") {
        let opened = Draft::read(text.as_bytes()).map(|opened| opened.value.to_file());
        if let Ok(board) = Board::read(text.as_bytes()) {
            prop_assert_eq!(opened.unwrap(), board.value.to_string());
        }
    }
}
