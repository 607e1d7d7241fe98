//! The race's beat, and what its keys and clicks mean.

use live::{Dice, LiveRace};
use race::Way;
use session::RaceRequest::{self, Confirm, Go, Hint, Point, Rematch, Select, Undo};
use session::{Handled, RaceController, Slot};

use crate::memory::Memory;

const MIDDLE: &str = "players=3 turn=1 a2=132 b3=21 c3=3 d1=21 g5=31 i4=32";

fn race(position: &str, roll: &str) -> RaceController {
    let game = LiveRace::new(position.parse().unwrap(), Dice::new(1, vec![roll.parse().unwrap()]));
    RaceController::new(game, Slot::new(&Memory::default().host()))
}

fn point(square: &str) -> RaceRequest {
    Point { square: square.parse().unwrap() }
}

/// After the roll and then `requests`.
fn after(mut race: RaceController, requests: &[RaceRequest]) -> RaceController {
    race.proceed();
    requests.iter().for_each(|&request| _ = race.handle(request));
    race
}

fn first_turn(requests: &[RaceRequest]) -> String {
    after(race(MIDDLE, "3"), requests).game().turns()[0].turn.to_string()
}

#[test]
fn a_roll_waits_650_ms_a_forced_action_1000_and_a_choice_for_ever() {
    let mut stuck = race("players=2 turn=1 a1=11112222", "4");
    assert_eq!([649, 1, 999, 1].map(|ms| stuck.tick(ms)), [false, true, false, true]);

    let mut asked = after(race(MIDDLE, "3"), &[]);
    assert_eq!((asked.next_tick(), asked.tick(60_000)), (None, false));
}

#[test]
fn a_long_gap_brings_one_action_and_confirming_cuts_the_beat_short() {
    let mut stuck = race("players=2 turn=1 a1=11112222", "4");
    assert!(stuck.tick(60_000));
    assert_eq!(stuck.next_tick(), Some(1000));

    let mut hurried = race(MIDDLE, "3");
    hurried.handle(Confirm);
    assert!(hurried.game().awaits_a_choice());
}

#[test]
fn keys_and_clicks_make_the_same_turn() {
    let by_keys = [Select { by: 1 }, Go { way: Way::Down }, Select { by: -1 }, Confirm];
    let by_clicks = [point("g5"), point("g6"), point("c3")];
    assert_eq!([first_turn(&by_keys), first_turn(&by_clicks)], ["g5-g6 c3-d3"; 2]);
    assert_eq!(first_turn(&[Confirm, Confirm]), "b3-c3");
}

#[test]
fn only_the_selected_hedgehogs_sidesteps_can_be_clicked() {
    let race = after(race(MIDDLE, "3"), &[point("g6")]);
    let arrows = Vec::from_iter(race.cursor().arrows().iter().map(|arrow| arrow.step.to_string()));
    assert_eq!(arrows, ["b3-b2", "b3-b4"]);
    assert_eq!(race.cursor().refusal().unwrap().to_string(), "there is no hedgehog on g6");
}

#[test]
fn a_refusal_lasts_until_the_next_request() {
    let refusal = |requests: &[RaceRequest]| {
        after(race(MIDDLE, "3"), requests).cursor().refusal().map(|reason| reason.to_string())
    };
    assert_eq!(refusal(&[point("d1")]).unwrap(), "d1 is trapped until columns 1-3 are empty");
    assert_eq!(refusal(&[Undo]).unwrap(), "there is nothing to undo");
    assert_eq!(refusal(&[Undo, Select { by: 1 }]), None);
}

#[test]
fn a_click_on_a_hints_last_arrow_plays_all_of_it() {
    let start = || race("players=2 turn=1 h2=1 g3=1 h4=22 i1=1122", "3");
    let race = after(start(), &[Hint, point("i3")]);
    assert_eq!(race.game().turns()[0].turn.to_string(), "h2-h3 h3-i3");
}

#[test]
fn a_lesson_waits_for_its_reader_and_allows_only_its_step() {
    let slot = Slot::new(&Memory::default().host());
    let mut lesson = RaceController::new(LiveRace::guided(1), slot);
    while lesson.tick(1000) {}
    assert!(lesson.game().lesson().is_some());
    assert!(lesson.cursor().steps().len() <= 1 && !lesson.cursor().may_ask_for_hint());
}

#[test]
fn a_rematch_waits_for_the_end_and_is_a_game_of_its_own() {
    let mut race = after(race("players=2 turn=1 a1=1222 h3=1 i1=112", "3"), &[]);
    assert_eq!(race.handle(Rematch), Handled::SameGame);
    race.handle(Confirm);
    while race.tick(1000) {}
    assert_eq!((race.game().is_over(), race.slot().id()), (true, Some(1)));
    assert_eq!((race.handle(Rematch), race.slot().id()), (Handled::NewGame, Some(2)));
}
