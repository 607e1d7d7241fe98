//! The garden's clock, its news and its stars.

use garden::{BuiltInWorld, Heading, STEP_PAUSE, World};
use live::{LiveGarden, PlayerName};
use session::GardenRequest::{self, Hint, Hold, Next, Pause, Resume, Step, Toggle};
use session::{Clock, GardenController, Handled, Slot};

use crate::memory::Memory;

const RIGHT: GardenRequest = Step { heading: Heading::Right };

fn plot(file: &str, memory: &Memory) -> GardenController {
    let play = LiveGarden::new("Plot", World::read(file.as_bytes()).unwrap().value, 1);
    GardenController::new(play, Slot::new(&memory.host()))
}

/// The clock after `requests`, with 100 ms passing after each.
fn clock_after(requests: &[GardenRequest]) -> (Clock, u64) {
    let mut garden = plot("level1=PGGGGGGH", &Memory::default());
    for &request in requests {
        garden.handle(request);
        garden.tick(100);
    }
    (garden.clock(), garden.play().game().clock())
}

#[test]
fn the_clock_starts_with_a_step_and_stands_during_a_pause() {
    assert_eq!(clock_after(&[Pause, Resume, Hint, Hold { heading: None }]), (Clock::Ready, 0));
    assert_eq!(clock_after(&[RIGHT, Pause, Pause]), (Clock::Paused, 100));
    assert_eq!(clock_after(&[RIGHT, Toggle, Toggle, Resume]), (Clock::Running, 300));
    assert_eq!(clock_after(&[Toggle, Pause, RIGHT]), (Clock::Running, 200));
}

#[test]
fn a_machine_that_slept_costs_half_a_second() {
    let mut garden = plot("level1=PGH", &Memory::default());
    garden.handle(RIGHT);
    garden.tick(3_600_000);
    assert_eq!(garden.play().game().clock(), 500);
}

#[test]
fn a_pause_lets_go_of_a_held_key_and_saves() {
    let memory = Memory::default();
    let mut garden = plot("level1=PGGGGGGH", &memory);
    garden.handle(Hold { heading: Some(Heading::Right) });
    garden.tick(10);
    garden.handle(Pause);
    assert_eq!(memory.contents().games[0].0, garden.play().save());
    let stood = garden.play().game().gardener().cell();
    garden.handle(Resume);
    garden.tick(500);
    assert_eq!(garden.play().game().gardener().cell(), stood);
}

#[test]
fn news_shows_before_a_hint_until_the_hint_is_asked_for() {
    let mut garden = plot("level1=PTxGH", &Memory::default());
    garden.handle(RIGHT);
    assert_eq!(garden.caption().text, "A tree is in the way.");
    garden.handle(Hint);
    garden.tick(1);
    assert!(garden.caption().text.contains("follow the arrows"), "{:?}", garden.caption());
}

#[test]
fn a_win_is_credited_and_leads_to_the_next_world() {
    let memory = Memory::default();
    let play = LiveGarden::of_campaign(BuiltInWorld::DEFAULT, PlayerName::default(), 1);
    let route = garden_players::route(play.game()).unwrap();
    let mut garden = GardenController::new(play, Slot::new(&memory.host()));
    assert_eq!(garden.handle(Next), Handled::SameGame);
    for heading in route {
        garden.handle(Step { heading });
        garden.tick(STEP_PAUSE);
    }
    assert_eq!(memory.contents().wins[0].stars, 3);
    assert_eq!(garden.handle(Next), Handled::NewGame);
    assert_eq!((garden.play().title(), garden.slot().id()), ("The Muddy Lane", Some(2)));
}
