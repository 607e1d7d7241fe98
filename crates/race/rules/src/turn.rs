//! Whole turns: every way to play out a roll.

use std::fmt;
use std::str::FromStr;

use crate::{Action, Decision, Position, Race, Step, StepError, Track};

/// Under some variants players can stall for ever, so unattended play stops after so many turns.
pub const MOST_TURNS: usize = 5000;

/// The steps of one turn in order, written `a3-a4 a4-b4`, or `pass` when there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn([Option<Step>; 2]);

impl Turn {
    pub fn steps(self) -> impl Iterator<Item = Step> {
        self.0.into_iter().flatten()
    }

    /// Whether it has a step forward.
    #[inline]
    pub fn advances(self) -> bool {
        self.steps().any(|step| step.to.column() > step.from.column())
    }

    /// This turn with `action` added, if that is a step.
    ///
    /// # Panics
    /// At a third step, which no rules allow.
    #[must_use]
    #[inline]
    pub fn then(self, action: Action) -> Self {
        match (self.0, action) {
            ([None, _], Action::Step(step)) => Self([Some(step), None]),
            ([first, None], Action::Step(step)) => Self([first, Some(step)]),
            (_, Action::Step(_)) => panic!("a turn has at most two steps"),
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

impl FromStr for Turn {
    type Err = StepError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [word] if word.eq_ignore_ascii_case("pass") => Ok(Self::default()),
            [only] => Ok(Self([Some(only.parse()?), None])),
            [first, second] => Ok(Self([Some(first.parse()?), Some(second.parse()?)])),
            _ => Err(StepError::Shape(text.to_owned())),
        }
    }
}

impl Race {
    /// The answer to the present decision in a turn whose next step is `step`: a pass when that
    /// step belongs to a later decision.
    pub fn action_towards(&self, step: Option<Step>) -> Action {
        let is_for_later = |step: &Step| {
            self.may_pass() && step.way().is_some_and(|way| !self.decision().allows(way))
        };
        step.filter(|step| !is_for_later(step)).map_or(Action::Pass, Action::Step)
    }
}

impl Position {
    /// Each roll that the present turn can have. A placement by choice has none.
    pub fn rolls(&self) -> impl ExactSizeIterator<Item = Option<Track>> + use<> {
        let is_rolled = Race::new(*self).decision() != Decision::Place { roll: None };
        let faces = if is_rolled { &Track::ALL[..] } else { &Track::ALL[..1] };
        faces.iter().map(move |&face| is_rolled.then_some(face))
    }

    /// Shows `visit` each turn that `roll`, which is one of [`Self::rolls`], allows, with the
    /// position after it.
    pub fn for_each_turn(&self, roll: Option<Track>, mut visit: impl FnMut(Turn, &Self)) {
        let mut race = Race::new(*self);
        if roll.is_none_or(|roll| race.play(Action::Roll(roll)).is_ok()) {
            finish_turn(&race, Turn::default(), &mut visit);
        }
    }

    /// The position after `turn`, if `roll` allows it.
    pub fn after(&self, roll: Option<Track>, turn: Turn) -> Option<Self> {
        let mut found = None;
        self.for_each_turn(roll, |legal, after| {
            if legal == turn {
                found = Some(*after);
            }
        });
        found
    }
}

fn finish_turn(race: &Race, so_far: Turn, visit: &mut impl FnMut(Turn, &Position)) {
    for action in race.choices() {
        let mut next = *race;
        next.apply(action);
        match next.decision().is_between_turns() {
            true => visit(so_far.then(action), next.position()),
            false => finish_turn(&next, so_far.then(action), visit),
        }
    }
}

/// Counts the sequences of `depth` rolls and turns. Engines that agree on it agree on the rules.
pub fn perft(position: &Position, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut count = 0;
    for roll in position.rolls() {
        position.for_each_turn(roll, |_, after| count += perft(after, depth - 1));
    }
    count
}
