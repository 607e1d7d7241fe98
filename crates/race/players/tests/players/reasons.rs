//! The plain reasons for a mistake.

use race::{Position, Track};
use race_players::coach::{ReviewedTurn, reasons, review};

use crate::support;

/// Why `better` would be better than `played`, as `credit 2 trapped begins d1`.
fn why(rules: &str, stacks: &str, roll: usize, [played, better]: [&str; 2]) -> Vec<String> {
    let before =
        Position::read(&format!("players=2 turn=1 {stacks}"), support::rules(rules)).unwrap();
    let turn = review(&before, &[(Track::numbered(roll), played.parse().unwrap())]).turns[0];
    let best = turn.instead(better.parse().unwrap()).unwrap();
    let written = reasons(&ReviewedTurn { best, ..turn }).into_iter().map(|it| {
        let (state, change): (&str, &str) = (it.state.into(), it.change.into());
        format!(
            "{} {} {state} {change} {}",
            if it.is_credit { "credit" } else { "fault" },
            it.owner,
            it.square
        )
    });
    written.collect()
}

#[test]
fn trapping_and_freeing_are_told_of_the_turn_that_does_it() {
    let stacks = "a1=1 a4=222 a5=111 c1=2";
    assert_eq!(why("", stacks, 1, ["a1-b1", "c1-d1"]), ["credit 2 trapped begins d1"]);
    assert_eq!(
        why("", "a1=2 a4=222 a5=111 c1=1", 1, ["c1-d1", "a1-b1"]),
        ["fault 1 trapped begins d1"]
    );
    let own_waits = "c3=2 d1=1 f3=1 g5=222 g6=11";
    assert_eq!(why("", own_waits, 3, ["f3-g3", "c3-d3"])[0], "credit 1 trapped ends d1");
    let rival_waits = "c3=1 d1=2 f3=1 f5=222 f6=11";
    assert_eq!(why("", rival_waits, 3, ["c3-d3", "f3-g3"])[0], "fault 2 trapped ends d1");
}

#[test]
fn a_stack_that_is_freed_is_not_thereby_covered() {
    let freed = why("", "g3=1 h1=22 h6=21 i1=1 i4=1 i2=2", 3, ["g3-g2", "g3-h3"]);
    assert_eq!(freed, ["credit 1 trapped ends h6"]);
}

#[test]
fn a_black_field_is_a_danger_only_if_it_would_do_harm() {
    let (stacks, turns) = ("a1=1 a4=2222 a5=11 b1=1", ["b1-c1", "a1-b1"]);
    for rules in ["", "slide", "black-hole", "shallow"] {
        assert_eq!(why(rules, stacks, 1, turns), ["fault 1 in-danger begins c1"], "{rules}");
    }
    for rules in ["ur", "trampoline", "concrete", "lazy"] {
        assert_eq!(why(rules, stacks, 1, turns), [""; 0], "{rules}");
    }
    // Nobody would be behind it.
    assert_eq!(why("", "b1=1 e1=1 e4=2222 e5=11", 1, ["b1-c1", "e1-f1"]), [""; 0]);
}

#[test]
fn a_win_needs_no_other_reason() {
    let missed = why("", "a5=1 a6=2 h2=1 h4=2 i1=11 i2=22", 2, ["h2-h1", "h2-i2"]);
    assert!(matches!(&missed[..], [only] if only.starts_with("credit 1 won")), "{missed:?}");
}

#[test]
fn covering_losing_and_sliding_back_are_told() {
    assert_eq!(
        why("", "a1=111 a2=222 e5=1 e6=2", 4, ["pass", "e5-e6"]),
        ["credit 2 covered begins e6"]
    );
    let (stacks, turns) = ("a1=2 a4=222 a5=111 c1=1", ["c1-d1", "a1-b1"]);
    assert_eq!(why("slide", stacks, 1, turns)[0], "fault 1 sent-back begins c1");
    assert_eq!(why("black-hole", stacks, 1, turns), ["fault 1 removed begins c1"]);
}
