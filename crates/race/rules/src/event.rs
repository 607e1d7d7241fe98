//! What an action brought about, for front ends to tell and show.

use crate::{Action, Column, Decision, Player, Race, Square, Step, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Rolled(Track),
    Placed(Square),
    Sidestepped(Step),
    SidestepDeclined,
    /// The mover had no free hedgehog.
    NoSidestep,
    Advanced {
        step: Step,
        owner: Player,
    },
    /// The rolled track had no free hedgehog.
    NoAdvance(Track),
    /// A black field has thrown the hedgehog that moved onto this square.
    Bounced(Square),
    SlidBack(Square),
    /// This player's hedgehog has fallen into a black hole.
    Swallowed(Player),
    /// This player's hedgehog was the first in the goal, and is removed for doping.
    Disqualified(Player),
    /// The hedgehog that moved is stuck on this black field.
    Trapped(Square),
    /// The last hedgehog behind this black field has caught up.
    Freed(Square),
    ReachedGoal(Player),
    Won(Player),
}

impl Race {
    /// What `action` would bring about, in order. An illegal one brings nothing about.
    pub fn events_of(&self, action: Action) -> Vec<Event> {
        let mut after = *self;
        if after.play(action).is_err() {
            return Vec::new();
        }
        match (action, self.decision()) {
            (Action::Roll(roll), _) => vec![Event::Rolled(roll)],
            (Action::Step(step), Decision::Place { .. }) => vec![Event::Placed(step.to)],
            (Action::Step(step), _) => self.events_of_step(step, &after),
            (Action::Pass, Decision::Advance { roll }) => vec![Event::NoAdvance(roll)],
            (Action::Pass, _) if self.steps().is_empty() => vec![Event::NoSidestep],
            (Action::Pass, _) => vec![Event::SidestepDeclined],
        }
    }

    fn events_of_step(&self, step: Step, after: &Self) -> Vec<Event> {
        let moved = self.position().board().top(step.from);
        let owner = moved.expect("a legal step moves a hedgehog").owner();
        let trapped = after.position().trapped();
        let mut events = vec![match self.decision() {
            Decision::Advance { .. } => Event::Advanced { step, owner },
            _ => Event::Sidestepped(step),
        }];
        let landing = self.position().rules().landing(step.to);
        events.extend(match landing {
            None => Some(Event::Swallowed(owner)),
            Some(square) if square < step.to => Some(Event::SlidBack(square)),
            Some(square) if square > step.to => Some(Event::Bounced(square)),
            Some(square) => (trapped - after.position().free())
                .contains(square)
                .then_some(Event::Trapped(square)),
        });
        events.extend((self.position().trapped() - trapped).map(Event::Freed));
        events.extend(landing.filter(|square| square.column() == Column::GOAL).map(|goal| {
            if self.position().disqualifies(goal) {
                Event::Disqualified(owner)
            } else {
                Event::ReachedGoal(owner)
            }
        }));
        events.extend(after.position().winner().map(Event::Won));
        events
    }
}
