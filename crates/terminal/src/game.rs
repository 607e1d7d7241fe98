//! Finds the screen on which a game goes on.

use std::cell::Cell;
use std::rc::Rc;

use live::{LiveGame, Vacancy};
use session::{Controller, Slot};

use crate::chase::{ChaseScreen, PuzzleScreen};
use crate::garden::GardenScreen;
use crate::picker::{Choice, Picker};
use crate::race::RaceScreen;
use crate::screen::{Flow, Screen};

pub fn game_screen(game: LiveGame, slot: Slot) -> Box<dyn Screen> {
    screen_of(Controller::new(game, slot))
}

fn screen_of(controller: Controller) -> Box<dyn Screen> {
    match controller {
        _ if let Some(vacancy) = controller.vacancy() => vacancy_picker(vacancy, controller),
        Controller::Race(race) => Box::new(RaceScreen::new(race)),
        Controller::Chase(chase) => Box::new(ChaseScreen::new(chase)),
        Controller::Puzzle(puzzle) => Box::new(PuzzleScreen::new(puzzle)),
        Controller::Garden(garden) => Box::new(GardenScreen::new(garden)),
    }
}

fn vacancy_picker(vacancy: Vacancy, controller: Controller) -> Box<dyn Screen> {
    let title = controller.kind().title();
    let waiting = Rc::new(Cell::new(Some(controller)));
    let choice = move |offer: &'static str| {
        let waiting = Rc::clone(&waiting);
        Choice::new(offer, "", move || {
            let Some(mut controller) = waiting.take() else { return Ok(Flow::Close) };
            controller.fill(offer)?;
            Ok(Flow::Replace(screen_of(controller)))
        })
    };
    Picker::boxed(title, vacancy.question, move || {
        vacancy.offers.iter().copied().map(&choice).collect()
    })
}
