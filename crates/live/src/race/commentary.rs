//! The race in words.

use race::{Decision, Event, Player};

use super::{LiveRace, TurnLog};

impl LiveRace {
    pub fn name(&self, player: Player) -> String {
        self.seat(player).name().map_or_else(|| format!("Player {player}"), str::to_owned)
    }

    /// What the race is waiting for.
    pub fn prompt(&self) -> String {
        let name = self.name(self.race.position().mover());
        match self.race.decision() {
            Decision::Over { winner } => self.tell(winner, Event::Won(winner)),
            Decision::Roll => format!("{name} shakes the die..."),
            _ if self.can_proceed() && self.race.choices().nth(1).is_some() => {
                format!("{name} is thinking...")
            }
            Decision::Sidestep { .. } if self.can_proceed() => {
                format!("{name} has no free hedgehog to sidestep.")
            }
            Decision::Sidestep { roll } => {
                format!("{name}, sidestep before track {roll} advances?")
            }
            Decision::Advance { roll } => match self.race.steps().len() {
                0 => self.tell(self.race.position().mover(), Event::NoAdvance(roll)),
                1 => format!("Only one hedgehog on track {roll} can advance."),
                _ => format!("{name}, which hedgehog on track {roll} advances?"),
            },
        }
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
