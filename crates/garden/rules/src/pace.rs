//! The pace of a live game, which is the same for people, the autopilot and bots.

use crate::game::collected;
use crate::{Event, Game, Heading};

/// Milliseconds from one step to the next.
pub const STEP_PAUSE: u64 = 125;

impl Game {
    /// The earliest time on the clock for a paced step.
    pub fn next_step_time(&self) -> u64 {
        self.clock.max(self.may_step_from)
    }

    /// Waits until the pace allows a step, and takes it. A refused step holds up no other.
    pub fn paced_step(&mut self, heading: Heading) -> Vec<Event> {
        collected(|events| self.paced_step_into(heading, events))
    }

    /// A program's turn: a paced step or none, and then the pause, whatever came of it.
    pub fn play_turn(&mut self, choice: Option<Heading>) -> Vec<Event> {
        collected(|events| self.play_turn_into(choice, events))
    }

    /// Adds the turn's events to a list, so that millions of turns need only one.
    pub fn play_turn_into(&mut self, choice: Option<Heading>, events: &mut Vec<Event>) {
        if let Some(heading) = choice {
            self.paced_step_into(heading, events);
        }
        self.wait_into(STEP_PAUSE, events);
    }

    fn paced_step_into(&mut self, heading: Heading, events: &mut Vec<Event>) {
        if self.may_step_from > self.clock {
            self.wait_into(self.may_step_from - self.clock, events);
        }
        let before = events.len();
        self.step_into(heading, events);
        if !matches!(events[before..], [Event::Refused(_)]) {
            self.note_step_at(self.clock);
        }
    }

    /// Tells a restored game when its last step was taken.
    pub fn note_step_at(&mut self, time: u64) {
        self.may_step_from = time + STEP_PAUSE;
    }
}
