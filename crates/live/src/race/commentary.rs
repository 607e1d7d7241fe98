//! The race in words.

use race::{Event, Player};

use super::{LiveRace, TurnLog};

impl LiveRace {
    pub fn name(&self, player: Player) -> String {
        format!("Player {player}")
    }

    pub fn tell_turn(&self, turn: &TurnLog) -> String {
        self.tell_all(turn.mover, &turn.events)
    }

    /// A sentence for each of `events`, which happened in `mover`'s turn.
    pub fn tell_all(&self, mover: Player, events: &[Event]) -> String {
        let sentences: Vec<String> = events.iter().map(|&event| self.tell(mover, event)).collect();
        sentences.join(" ")
    }

    fn tell(&self, mover: Player, event: Event) -> String {
        match event {
            Event::Rolled(roll) => format!("{} rolls {roll}.", self.name(mover)),
            Event::Sidestepped(step) => format!("Sidestep {step}."),
            Event::SidestepDeclined => "No sidestep.".to_owned(),
            Event::NoSidestep => "No free hedgehog to sidestep.".to_owned(),
            Event::Advanced { step, owner } if owner == mover => format!("Advance {step}."),
            Event::Advanced { step, owner } => format!("Advance {step}, for {}.", self.name(owner)),
            Event::NoAdvance(track) => format!("Nothing on track {track} can advance."),
            Event::Trapped(square) => format!("Trapped on {square}!"),
            Event::Freed(square) => format!("The way is clear for {square}."),
            Event::ReachedGoal(owner) => format!("One in the goal for {}!", self.name(owner)),
            Event::Won(player) => format!("{} wins!", self.name(player)),
        }
    }
}
