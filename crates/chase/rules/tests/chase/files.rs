//! Board files as people save them, and each refusal.

use chase::{Board, Instinct};
use common::Severity;

const CLEAN: &str = "3\n4\n-S-F\n----\nY--T\n";

fn errors(text: &str) -> Vec<String> {
    let diagnostics = Board::read(text.as_bytes()).unwrap_err().diagnostics;
    diagnostics.into_iter().filter(|d| d.severity == Severity::Error).map(|d| d.message).collect()
}

#[test]
fn every_spelling_reads_as_the_same_board_without_a_word() {
    for text in [
        CLEAN,
        "3 4\n-S-F\n----\nY--T",
        "3x4\r\n-s-f\r\n....\r\ny--t\r\n",
        "-S-F\r----\rY--T\r",
        "Monday's board\n# rows, columns\n3\n\t\n4\n\n  -S-F \n  ----\t\n  Y--T\n\t\n# the end\n",
        "- S - F\n- - - -\nY - - T\n",
        "3 4\n-  S  -  F\n-  -  -  -\nY  -  -  T\n",
        "\tS\t\tF\n\t\t\t\nY\t\t\tT\n",
        "\t-S-F\n\t----\n\tY--T\n",
        "Park,,,\n,,,\n3,,,\n4,,,\n,S,,F\n,,,\nY,,,T\n",
        "3;4\n-;S;-;F;\n-;-;-;-;\nY;-;-;T;\n",
        "\"-\", \"S\", \"-\", \"F\"\n\"-\",\"-\",\"-\",\"-\"\n\"Y\",\"-\",\"-\",\"T\"\n",
        "sep=;\n-;S;-;F\n-;-;-;-\nY;-;-;T\n",
        "3,4\n-S-F,\n----,\nY--T,\n",
    ] {
        let accepted = Board::read(text.as_bytes()).unwrap_or_else(|e| panic!("{text:?}: {e:?}"));
        assert_eq!(accepted.value.to_string(), CLEAN, "{text:?}");
        assert_eq!(accepted.diagnostics, [], "{text:?}");
    }
}

#[test]
fn a_swapped_size_and_a_title_without_a_size_are_read_with_a_warning() {
    for text in ["4\n3\n-S-F\n----\nY--T\n", "Our back garden\n-S-F\n----\nY--T\n"] {
        let accepted = Board::read(text.as_bytes()).unwrap();
        assert_eq!(accepted.value.to_string(), CLEAN);
        assert_eq!(accepted.diagnostics[0].severity, Severity::Warning);
    }
}

#[test]
fn a_d_makes_t_a_tree_and_dodger_the_default() {
    let later = Board::read(b"-S-F\n----\nT--d\n").unwrap();
    let handout = Board::read(CLEAN.as_bytes()).unwrap().value;
    assert_eq!(later.value.pieces(), handout.pieces());
    assert_eq!(later.diagnostics[0].severity, Severity::Note);
    assert_eq!(later.value.default_instinct(), Instinct::Dodger);
    assert_eq!(handout.default_instinct(), Instinct::Handout);
}

#[test]
fn each_refusal_gives_the_line_and_the_figures() {
    for (text, start) in [
        ("", "the file has no board"),
        ("3\n4\n-S--\n---T\n", "the size says 3 rows, but the board has 2"),
        ("2\n4\n-S-\n---T\n", "line 3 has 3 cells, but the size says 4"),
        ("-S-\n---T\n----\n", "line 1 has 3 cells, but the other rows have 4"),
        ("4\n-S-T\n", "a size is a height and a width, not 1 number"),
        ("-S-T\n-Z--\n", "unknown letter 'Z' on line 2"),
        ("-X--\n-S-T\n", "unknown letter 'X' on line 1"),
        ("-S-T\n#--#\n", "unknown letter '#' on line 2"),
        ("-,ST,-\n", "'ST' on line 1 is more than one cell"),
        ("S  T\n", "line 1 has spaces that may stand for cells"),
        ("S- T\n", "line 1 has spaces that may stand for cells"),
        ("  S\nT\n", "line 1 has spaces that may stand for cells"),
        ("---T\n", "the board has no squirrel"),
        ("2001 1\nS\n", "the size is too big"),
    ] {
        let errors = errors(text);
        assert!(errors.len() == 1 && errors[0].starts_with(start), "{text:?}: {errors:?}");
    }
}

#[test]
fn a_line_of_board_letters_above_the_size_is_not_dropped_as_a_title() {
    assert!(!errors("-T-\n1\n3\n-S-\n").is_empty());
}

#[test]
fn an_error_points_at_its_letter() {
    let diagnostics = Board::read("é\n1 3\nS-Q\n".as_bytes()).unwrap_err().diagnostics;
    let place = diagnostics[0].place.clone().unwrap();
    assert_eq!((place.line, place.column, &*place.marked), (3, 3, "Q"));
}

#[test]
fn the_limit_is_two_thousand_a_side() {
    for cell in ["S", "S\n"] {
        assert!(Board::read(cell.repeat(2000).as_bytes()).is_ok());
        assert!(errors(&cell.repeat(2001))[0].starts_with("the board is too big"));
    }
}

#[test]
fn a_separator_at_the_end_of_each_row_adds_a_column_with_a_warning() {
    let accepted = Board::read(b"-,S,\nT,-,\n").unwrap();
    assert_eq!(accepted.value.to_string(), "2\n3\n-S-\nT--\n");
    assert!(accepted.diagnostics[0].message.starts_with("empty fields are read as cells"));
}

#[test]
fn a_board_is_read_as_a_report_draws_it_unless_more_of_a_board_follows() {
    let read = |text: &str| Board::read(text.as_bytes()).ok().map(|board| board.value.to_string());
    let drawn = "0  1\n   0  S  -\n   1  -  T\n";
    assert_eq!(read(drawn).unwrap(), "2\n2\nS-\n-T\n");
    assert_eq!(read(&format!("In round 1:\n  {drawn}Expected: UP\n")), read(drawn));
    for more in ["-  T\n", "   3  -  -\n", "   2  -\n", drawn] {
        assert_eq!(read(&format!("{drawn}{more}")), None, "{more}");
    }
}
