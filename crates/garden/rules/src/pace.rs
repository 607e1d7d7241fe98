//! The pace of a live game, which is the same for people, the autopilot and bots.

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
        let mut events = self.wait(self.next_step_time() - self.clock);
        let outcome = self.step(heading);
        if !matches!(outcome[..], [Event::Refused(_)]) {
            self.note_step_at(self.clock);
        }
        events.extend(outcome);
        events
    }

    /// A program's turn: a paced step or none, and then the pause, whatever came of it.
    pub fn play_turn(&mut self, choice: Option<Heading>) -> Vec<Event> {
        let mut events = choice.map_or_else(Vec::new, |heading| self.paced_step(heading));
        events.extend(self.wait(STEP_PAUSE));
        events
    }

    /// Tells a restored game when its last step was taken.
    pub fn note_step_at(&mut self, time: u64) {
        self.may_step_from = time + STEP_PAUSE;
    }
}
