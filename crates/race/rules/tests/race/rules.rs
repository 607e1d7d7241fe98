//! Each rule and ruling, on a position small enough to check by eye.

use race::{Action, Decision, Event, PlayerCount, Position, Race, Turn, Way, perft};

fn opening(players: usize) -> Position {
    Position::opening(PlayerCount::new(players).unwrap())
}

/// A two-player race in which player 1 has just rolled.
fn rolled(squares: &str, roll: &str) -> Race {
    let mut race = Race::new(format!("players=2 turn=1 {squares}").parse().unwrap());
    race.play(Action::Roll(roll.parse().unwrap())).unwrap();
    race
}

fn action(text: &str) -> Action {
    text.parse().map_or(Action::Pass, Action::Step)
}

fn after(mut race: Race, actions: &str) -> Race {
    for text in actions.split(' ') {
        race.play(action(text)).unwrap();
    }
    race
}

fn refusal(mut race: Race, text: &str) -> String {
    let before = race;
    let refusal = race.play(action(text)).unwrap_err();
    assert_eq!(race, before);
    refusal.to_string()
}

fn steps(race: Race) -> Vec<String> {
    race.steps().map(|step| step.to_string()).collect()
}

#[test]
fn setup_takes_the_shortest_stack_without_an_own_hedgehog() {
    assert_eq!(opening(2).to_string(), "players=2 turn=1 a1=12 a2=21 a3=1 a4=2 a5=1 a6=2");
    assert_eq!(opening(3).to_string(), "players=3 turn=1 a1=12 a2=21 a3=31 a4=13 a5=23 a6=32");
}

#[test]
fn with_six_players_the_first_two_start_covered() {
    let position = opening(6);
    let covered = position.players().iter().filter(|&p| position.board().topped_by(p).is_empty());
    assert_eq!(covered.map(|player| player.number()).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn the_race_is_for_two_to_six() {
    assert!(PlayerCount::new(1).is_err() && PlayerCount::new(7).is_err());
}

#[test]
fn each_track_has_its_black_field() {
    let fields: Vec<String> = opening(2).rules().black_fields().map(|s| s.to_string()).collect();
    assert_eq!(fields, ["c5", "d1", "e3", "f4", "g2", "h6"]);
}

#[test]
fn a_turn_has_exactly_one_roll() {
    assert_eq!(refusal(Race::new(opening(2)), "a3-a4"), "the die has not been rolled yet");
    let again = rolled("a1=1111 a2=2222", "1").play(Action::Roll("2".parse().unwrap()));
    assert_eq!(again.unwrap_err().to_string(), "the die has been rolled already");
}

#[test]
fn own_top_hedgehogs_sidestep_on_any_track_without_wrapping() {
    let race = rolled("a1=1 b3=21 c4=12 b6=221", "5");
    assert_eq!(steps(race), ["b3-b2", "b6-b5", "a1-a2", "b3-b4"]);
    let off_the_top = race.step_towards("a1".parse().unwrap(), Way::Up);
    assert!(off_the_top.unwrap_err().to_string().contains("edge"));
}

#[test]
fn each_bad_sidestep_has_its_reason() {
    let race = rolled("a2=12 b3=1 d1=21 i4=221", "3");
    for (step, reason) in [
        ("c3-c4", "there is no hedgehog on c3"),
        ("a2-a3", "the top hedgehog on a2 is player 2's"),
        ("d1-d2", "d1 is trapped until columns 1-3 are empty"),
        ("i4-i5", "the hedgehog on i4 is in the goal and stays there"),
        ("b3-b5", "b3-b5 is not one square up, down or forward"),
        ("b3-c3", "that is a forward move, and now you may only sidestep or decline"),
    ] {
        assert_eq!(refusal(race, step), reason);
    }
}

#[test]
fn anyones_free_hedgehog_on_the_rolled_track_must_advance() {
    let race = after(rolled("a3=1 b3=12 e3=1 i3=2 a1=122", "3"), "pass");
    assert_eq!(steps(race), ["a3-b3", "b3-c3"]);
    assert_eq!(refusal(race, "pass"), "a hedgehog on track 3 can advance, so one must");
    assert_eq!(refusal(race, "a1-b1"), "a1 is on track 1, but the die shows 3");
    assert!(refusal(race, "a3-a4").starts_with("that is a sidestep"));
}

#[test]
fn a_sidestep_may_empty_the_rolled_track() {
    let race = after(rolled("a1=1112222 a3=1", "3"), "a3-a4");
    assert_eq!(race.events_of(Action::Pass), [Event::NoAdvance("3".parse().unwrap())]);
    assert_eq!(after(race, "pass").position().mover().number(), 2);
}

#[test]
fn a_sidestep_may_enter_a_black_field() {
    let race = rolled("a1=1112222 d2=1", "3");
    assert!(race.events_of(action("d2-d1")).contains(&Event::Trapped("d1".parse().unwrap())));
}

#[test]
fn one_hedgehog_may_sidestep_and_then_advance() {
    let race = after(rolled("a1=1112222 a3=1", "4"), "a3-a4 a4-b4");
    assert_eq!(race.position().to_string(), "players=2 turn=2 a1=1112222 b4=1");
}

#[test]
fn a_stack_is_trapped_until_every_earlier_column_is_empty() {
    let race = after(rolled("c6=2 d1=121 h2=1122", "6"), "pass");
    assert_eq!(race.position().trapped().collect::<Vec<_>>(), ["d1".parse().unwrap()]);
    assert!(race.events_of(action("c6-d6")).contains(&Event::Freed("d1".parse().unwrap())));
    assert!(after(race, "c6-d6").position().trapped().is_empty());
}

#[test]
fn the_third_hedgehog_wins_whoever_moves_it_and_covered_ones_count() {
    let race = after(rolled("a1=1112 h3=2 i1=221", "3"), "pass h3-i3");
    assert!(matches!(race.decision(), Decision::Over { winner } if winner.number() == 2));
    assert_eq!(race.position().mover().number(), 2);
    assert_eq!(refusal(race, "pass"), "the race is over: player 2 has won");
    assert_eq!(perft(race.position(), 1), 0);
}

#[test]
fn equal_players_share_a_place() {
    let position: Position =
        "players=4 turn=1 a1=1111 a2=222 a3=3 a4=444 i1=23334".parse().unwrap();
    let places = position.ranking().into_iter().map(|s| (s.place, s.player.number(), s.in_goal));
    assert_eq!(places.collect::<Vec<_>>(), [(1, 3, 3), (2, 2, 1), (2, 4, 1), (4, 1, 0)]);
}

#[test]
fn a_turn_without_steps_is_a_pass() {
    let mut turns = Vec::new();
    let position: Position = "players=2 turn=1 a1=11112222".parse().unwrap();
    position.for_each_turn("2".parse().ok(), |turn, _| turns.push(turn.to_string()));
    assert_eq!(turns, ["pass"]);
}

#[test]
fn perft_counts_match() {
    for (players, counts) in [
        (2, [42, 1_374, 54_195]),
        (3, [30, 837, 34_284]),
        (4, [18, 301, 11_504]),
        (5, [18, 329, 5_404]),
        (6, [6, 63, 1_593]),
    ] {
        assert_eq!([1, 2, 3].map(|depth| perft(&opening(players), depth)), counts);
    }
    assert_eq!(perft(&opening(2), 4), 2_165_329);
}

#[test]
fn a_position_is_read_in_any_order_and_case() {
    let text = "A6=2 a5=1  TURN=1 a4=2 a3=1 a2=21\ta1=12 Players=2";
    assert_eq!(text.parse(), Ok(opening(2)));
}

#[test]
fn each_impossible_position_has_its_reason() {
    for (text, reason) in [
        ("players=2 turn=1 a1=111 a2=2222", "player 1 has 3 hedgehogs, but needs 4"),
        ("players=2 turn=1 a1=1111 A1=2222", "'a1' is given twice"),
        ("players=2 turn=3 a1=11112222", "turn names '3', but the players are 1 to 2"),
        ("players=2 turn=1 a1=11112223", "a1 names '3', but the players are 1 to 2"),
        ("players=2 turn=1 a1=12 i1=111222", "players 1 and 2 have both won"),
        ("players=2 turn=1 j1=11112222", "'j1' is not a square: those are a1 to i6"),
        ("players=7 turn=1", "the race is for 2 to 6 players"),
        ("players=2 a1=11112222", "turn= is missing"),
        ("players=2 turn=1 a1", "'a1' should look like players=2, turn=1 or a1=12"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().to_string(), reason);
    }
}

#[test]
#[should_panic(expected = "at most two steps")]
fn a_turn_refuses_a_third_step() {
    let full: Turn = "a3-a4 a4-b4".parse().unwrap();
    assert_eq!(full.then(Action::Pass), full);
    _ = full.then(action("b4-c4"));
}
