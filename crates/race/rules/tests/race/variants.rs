//! Each variant, in a position where it differs from the standard game.

use std::collections::BTreeMap;

use race::{Action, Event, Position, PositionError, Race, Rules, Scoring, Series, Track, perft};

fn rules(names: &str) -> Rules {
    try_rules(names, None).unwrap()
}

fn try_rules(names: &str, black: Option<&str>) -> Result<Rules, String> {
    let variants: Vec<_> = names.split_whitespace().map(|name| name.parse().unwrap()).collect();
    Rules::new(&variants, black.map(|text| text.parse().unwrap()))
        .map_err(|error| error.to_string())
}

fn position(rules: Rules, squares: &str) -> Position {
    Position::read(&format!("players=2 turn=1 {squares}"), rules).unwrap()
}

/// Each turn with the position after it. A roll of 0 is none.
fn turns(position: &Position, roll: usize) -> BTreeMap<String, Position> {
    let mut turns = BTreeMap::new();
    position.for_each_turn(Track::numbered(roll), |turn, after| {
        _ = turns.insert(turn.to_string(), *after)
    });
    turns
}

fn names(position: &Position, roll: usize) -> String {
    Vec::from_iter(turns(position, roll).into_keys()).join("; ")
}

/// The squares after `turn`, and the winner if there is one.
fn after(rules: Rules, squares: &str, roll: usize, turn: &str) -> String {
    let after = turns(&position(rules, squares), roll)[turn];
    let winner = after.winner().map(|winner| format!(", won by {winner}")).unwrap_or_default();
    after.to_string().replace("players=2 turn=2 ", "") + &winner
}

fn rolled(position: Position, roll: usize) -> Race {
    let mut race = Race::new(position);
    race.play(Action::Roll(Track::numbered(roll).unwrap())).unwrap();
    race
}

fn step(text: &str) -> Action {
    Action::Step(text.parse().unwrap())
}

#[test]
fn placed_goes_on_a_lowest_stack_or_anywhere_when_those_are_all_ones_own() {
    let placed = rules("placed");
    let opening = Position::opening_under(placed, "2".parse().unwrap());
    assert_eq!((opening.to_string().as_str(), perft(&opening, 3)), ("players=2 turn=1", 6 * 5 * 4));
    assert_eq!(names(&position(placed, "a1=1 a2=2"), 0), "a3; a4; a5; a6");
    assert_eq!(names(&position(placed, "a1=1 a2=2"), 3), "", "a placement has no roll");

    let crowded = |squares| Position::read(&format!("players=4 turn=4 {squares}"), placed).unwrap();
    assert_eq!(names(&crowded("a1=13 a2=24 a3=31 a4=4 a5=12 a6=23"), 0), "a1; a2; a3; a4; a5; a6");
    assert_eq!(names(&crowded("a1=14 a2=24 a3=31 a4=3 a5=12 a6=23"), 0), "a4");
    let refusal = Race::new(position(placed, "a1=1 a2=2")).play(step("a1")).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "a hedgehog cannot be placed on a1 now, only on a3, a4, a5 or a6"
    );

    let last = Position::read("players=2 turn=2 a1=11 a2=2 a3=1 a4=2 a5=1 a6=2", placed).unwrap();
    assert!(names(&turns(&last, 0)["a3"], 1).contains("a1-b1"));
}

#[test]
fn rolled_start_follows_the_die_to_any_height() {
    assert_eq!(names(&position(rules("rolled-start"), "a3=121212"), 3), "a3");
    assert_eq!(after(rules("rolled-start"), "a3=121212", 3, "a3"), "a3=1212121");
}

#[test]
fn other_boards_trap_elsewhere() {
    let squares = "a1=222 b6=1 c1=1 d1=1 i1=12";
    let trapped = |rules| position(rules, squares).trapped().to_string();
    assert_eq!(rules("backwards").black_fields().to_string(), "b6,c2,d4,e3,f1,g5");
    let own = try_rules("", Some("C1, e2")).unwrap();
    assert_eq!([rules(""), rules("backwards"), own].map(trapped), ["d1", "b6", "c1"]);
}

#[test]
fn ur_traps_nobody() {
    let squares = "a2=11222 d1=1 i1=12";
    assert_eq!(
        [rules(""), rules("ur")].map(|rules| names(&position(rules, squares), 1)),
        ["pass", "d1-d2; d1-e1"]
    );
}

#[test]
fn a_trampoline_bounces_from_any_side_again_and_into_the_goal() {
    let bouncy = try_rules("trampoline", Some("c1,d1,h6")).unwrap();
    assert_eq!(after(bouncy, "a3=1112222 b1=1", 1, "b1-c1"), "a3=1112222 e1=1");
    assert_eq!(after(bouncy, "a3=1112222 d2=1", 1, "d2-d1 e1-f1"), "a3=1112222 f1=1");
    // The win ends the turn before its advance.
    assert_eq!(after(bouncy, "a3=12222 h5=1 i1=11", 3, "h5-h6"), "a3=12222 i1=11 i6=1, won by 1");
    let events = rolled(position(bouncy, "a3=1112222 d2=1"), 1).events_of(step("d2-d1"));
    assert_eq!(events[1], Event::Bounced("e1".parse().unwrap()));
}

#[test]
fn shallow_traps_only_the_bottom_hedgehog() {
    let squares = "a2=111222 d1=12";
    assert_eq!(names(&position(rules(""), squares), 1), "pass");
    assert_eq!(after(rules("shallow"), squares, 1, "d1-e1"), "a2=111222 d1=1 e1=2");
    assert_eq!(names(&position(rules("shallow"), "a2=1112222 d1=1"), 1), "pass");
}

#[test]
fn concrete_cannot_be_entered() {
    let concrete = position(rules("concrete"), "a6=11222 c1=2 d2=1 i1=1");
    assert_eq!(names(&concrete, 1), "d2-d3; pass");
    let refusal = rolled(concrete, 1).play(step("d2-d1")).unwrap_err();
    assert_eq!(refusal.to_string(), "concrete is in the way of the hedgehog on d2");
}

#[test]
fn a_slide_leads_to_the_top_of_its_tracks_start() {
    assert_eq!(after(rules("slide"), "a1=1112222 c1=1", 1, "c1-d1"), "a1=11122221");
    assert_eq!(after(rules("slide"), "a1=1112222 e2=1", 6, "e2-e3"), "a1=1112222 a3=1");
}

#[test]
fn a_black_hole_removes_and_the_first_home_or_last_left_wins() {
    let holes = rules("black-hole");
    assert_eq!(after(holes, "a2=12 c1=2", 1, "c1-d1"), "a2=12");
    assert_eq!(after(holes, "a2=12 h1=2", 1, "h1-i1"), "a2=12 i1=2, won by 2");
    assert_eq!(after(holes, "a2=1 c1=2", 1, "c1-d1"), "a2=1, won by 1");
}

#[test]
fn the_tube_joins_the_outer_tracks() {
    let squares = "b1=1 c6=1 i1=1122 a3=22";
    assert_eq!(names(&position(rules(""), squares), 4), "b1-b2; c6-c5; pass");
    assert_eq!(names(&position(rules("tube"), squares), 4), "b1-b2; b1-b6; c6-c1; c6-c5; pass");
}

#[test]
fn anarcho_sidesteps_anyones_free_hedgehog() {
    assert_eq!(names(&position(rules("anarcho"), "a1=1111222 d1=2"), 4), "a1-a2; pass");
}

#[test]
fn forward_first_advances_before_the_sidestep() {
    let squares = "a1=1112222 b3=1";
    assert_eq!(
        names(&position(rules("forward-first"), squares), 3),
        "b3-c3; b3-c3 c3-c2; b3-c3 c3-c4"
    );
    assert_eq!(names(&position(rules("forward-first"), squares), 4), "b3-b2; b3-b4; pass");
}

#[test]
fn two_are_enough_under_two_win_and_three_hedgehogs() {
    assert_eq!(
        after(rules("two-win"), "a2=112222 h1=1 i1=1", 1, "h1-i1"),
        "a2=112222 i1=11, won by 1"
    );
    assert_eq!(
        after(rules("three-hedgehogs"), "a2=1222 h1=1 i1=1", 1, "h1-i1"),
        "a2=1222 i1=11, won by 1"
    );
    let opening = Position::opening_under(rules("three-hedgehogs"), "2".parse().unwrap());
    assert_eq!(opening.to_string(), "players=2 turn=1 a1=1 a2=2 a3=1 a4=2 a5=1 a6=2");
}

#[test]
fn doping_removes_only_the_first_hedgehog_home() {
    assert_eq!(after(rules("doping"), "a2=111222 h1=12", 1, "h1-i1"), "a2=111222 h1=1");
    assert_eq!(after(rules("doping"), "a2=111222 h1=1", 1, "h1-i1"), "a2=111222 i1=1");
}

#[test]
fn the_lazy_win_with_one_home_and_three_on_black_fields() {
    let squares = "a2=22 c1=1 d1=1 e3=1 i1=122";
    assert_eq!(after(rules("lazy"), squares, 1, "c1-d1"), "a2=22 d1=11 e3=1 i1=122, won by 1");
    let ranking = turns(&position(rules("lazy"), squares), 1)["c1-d1"].ranking();
    assert_eq!(
        Vec::from_iter(ranking.iter().map(|line| (line.place, line.in_goal))),
        [(1, 1), (2, 2)]
    );
    assert_eq!(position(rules("lazy"), "a2=2222 d1=11 i1=11").winner(), None);
}

#[test]
fn a_series_counts_points_or_sets() {
    let (first, second) =
        (position(rules(""), "a1=122 i1=11122"), position(rules(""), "a1=11112 i1=222"));
    let play = |scoring: &str| {
        Series::new(scoring.parse().unwrap(), first.players()).counting(&first).counting(&second)
    };
    let (points, sets) = (play("points:2"), play("sets:2"));
    assert_eq!((points.scores(), points.is_over(), points.leaders().len()), (&[3, 5][..], true, 1));
    assert_eq!(
        (sets.scores(), sets.is_over(), sets.counting(&first).is_over()),
        (&[1, 1][..], false, true)
    );
    assert_eq!(Series::resumed(Scoring::Sets(2), 2, &[1, 1]), Some(sets));
    assert_eq!(Series::resumed(Scoring::Sets(2), 1, &[1, 1]), None);
    assert!(
        ["sets", "sets:0", "points:100", "legs:3"]
            .iter()
            .all(|text| text.parse::<Scoring>().is_err())
    );
}

#[test]
fn combinations_are_refused_with_the_reason() {
    for (names, black, reason) in [
        ("placed rolled-start", None, "one from the group Setup"),
        ("ur slide", None, "one from the group Black fields"),
        ("two-win doping", None, "one from the group Goal"),
        ("backwards", Some("c1"), "choose one board"),
        ("black-hole two-win", None, "a way to win of its own"),
        ("lazy ur", None, "black fields that trap"),
        ("", Some("c1,i2"), "i2 cannot be a black field"),
        ("concrete", Some("c1,c2,c3,c4,c5,c6"), "all of column c"),
    ] {
        assert!(try_rules(names, black).unwrap_err().contains(reason), "{names}");
    }
    assert!(try_rules("lazy shallow tube anarcho forward-first tube", Some("none")).is_ok());
}

#[test]
fn positions_that_the_variants_rule_out_are_refused() {
    let read = |names, squares| {
        Position::read(&format!("players=2 turn=1 {squares}"), rules(names)).unwrap_err()
    };
    for names in ["trampoline", "concrete", "slide", "black-hole"] {
        assert!(matches!(read(names, "a1=1112222 d1=1"), PositionError::NoFooting(_)));
    }
    assert_eq!(read("doping", "a1=1112222 i1=1"), PositionError::NobodyDisqualified);
    for (names, squares) in [
        ("doping", "a1=111222"),
        ("placed", "a1=112"),
        ("placed", "a1=1 b1=2"),
        ("three-hedgehogs", "a1=11112222"),
    ] {
        assert!(matches!(read(names, squares), PositionError::HedgehogCount { .. }), "{names}");
    }
}
