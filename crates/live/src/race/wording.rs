//! Moves as a console takes them, or as they are said beside a board that is pointed at.

use race::{Action, Decision, Race, Step, Turn, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// `a3-a4`, `pass`
    Notation,
    /// `a3 to a4`, `no sidestep`
    Plain,
}

impl Wording {
    pub(super) fn step(self, step: Step) -> String {
        match self {
            Self::Notation => step.to_string(),
            Self::Plain => format!("{} to {}", step.from, step.to),
        }
    }

    /// The rest of a turn, which goes on from `race`.
    pub(super) fn turn(self, mut race: Race, turn: Turn) -> String {
        if self == Self::Notation {
            return turn.to_string();
        }
        let (mut steps, mut parts) = (turn.steps().peekable(), Vec::new());
        loop {
            let action = race.action_towards(steps.peek().copied());
            steps.next_if(|&step| action == Action::Step(step));
            parts.extend(self.action(race.decision(), action));
            if race.play(action).is_err() || race.decision().is_between_turns() {
                return parts.join(", then ");
            }
        }
    }

    fn action(self, decision: Decision, action: Action) -> Option<String> {
        let Action::Step(step) = action else {
            return matches!(decision, Decision::Sidestep { .. }).then(|| "no sidestep".to_owned());
        };
        Some(match step.way()? {
            Way::Up | Way::Down => format!("sidestep {}", self.step(step)),
            Way::Forward => format!("advance {}", self.step(step)),
            Way::In => format!("start on {}", step.to),
        })
    }
}
