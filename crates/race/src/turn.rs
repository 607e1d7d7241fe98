//! Whole turns: every way to play out a roll.

use std::fmt;

use crate::{Action, Decision, Position, Race, Step, Track};

/// The steps of one turn in order, written `a3-a4 a4-b4`, or `pass` when there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn([Option<Step>; 2]);

impl Turn {
    pub fn steps(self) -> impl Iterator<Item = Step> {
        self.0.into_iter().flatten()
    }

    /// This turn with `action` added, if that is a step.
    #[must_use]
    pub fn then(self, action: Action) -> Self {
        match (self.0, action) {
            ([None, _], Action::Step(step)) => Self([Some(step), None]),
            ([first, _], Action::Step(step)) => Self([first, Some(step)]),
            _ => self,
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [None, _] => f.write_str("pass"),
            [Some(only), None] => write!(f, "{only}"),
            [Some(first), Some(second)] => write!(f, "{first} {second}"),
        }
    }
}

impl Position {
    /// Shows `visit` each turn that `roll` allows, with the position after it.
    pub fn for_each_turn(&self, roll: Track, mut visit: impl FnMut(Turn, &Self)) {
        let mut race = Race::new(*self);
        if race.play(Action::Roll(roll)).is_ok() {
            finish_turn(&race, Turn::default(), &mut visit);
        }
    }
}

fn finish_turn(race: &Race, so_far: Turn, visit: &mut impl FnMut(Turn, &Position)) {
    for action in race.choices() {
        let mut next = *race;
        next.apply(action);
        match next.decision() {
            Decision::Roll | Decision::Over { .. } => visit(so_far.then(action), next.position()),
            _ => finish_turn(&next, so_far.then(action), visit),
        }
    }
}

/// Counts the sequences of `depth` rolls and turns. Engines that agree on it agree on the rules.
pub fn perft(position: &Position, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut count = 0;
    for roll in Track::ALL {
        position.for_each_turn(roll, |_, after| count += perft(after, depth - 1));
    }
    count
}
