//! Whole games at a live game's pace, for the tests and the benchmarks.

use garden::{Event, Game, STEP_PAUSE, Status, World};
use garden_players::{Attempt, Bot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trial {
    pub(crate) is_won: bool,
    pub(crate) steps: usize,
    pub(crate) stings: usize,
    pub(crate) ms: u64,
    /// Milliseconds of turns without a step: all of them, and the most in a row.
    pub(crate) standing: u64,
    pub(crate) longest_stand: u64,
}

impl Trial {
    pub(crate) fn of(bot: &Bot, world: &World, seed: u64) -> Self {
        let mut attempt = Attempt::new(Game::new(world, seed), bot, Attempt::USUAL_TIME_LIMIT);
        let (mut trial, mut stand) = (Self::default(), 0);
        for turn in &mut attempt {
            assert_eq!(turn.is_step(), turn.choice.is_some(), "{:?}", turn.events);
            if turn.is_step() {
                trial.steps += 1;
                stand = 0;
            } else {
                stand += STEP_PAUSE;
                trial.standing += STEP_PAUSE;
                trial.longest_stand = trial.longest_stand.max(stand);
            }
            let is_sting = |event: &&Event| matches!(event, Event::Stung { .. });
            trial.stings += turn.events.iter().filter(is_sting).count();
        }
        let game = attempt.game();
        Self { is_won: game.status() == Status::Won, ms: game.clock(), ..trial }
    }
}
