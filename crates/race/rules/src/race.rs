//! The course of a turn: roll, sidestep if you like, advance if you can.

use crate::{Player, Position, Refusal, Square, SquareSet, Step, Steps, Track, Variant, Way};

/// What the race is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Roll,
    /// Only under a setup variant, of which one rolls for it.
    Place {
        roll: Option<Track>,
    },
    Sidestep {
        roll: Track,
    },
    Advance {
        roll: Track,
    },
    Over {
        winner: Player,
    },
}

impl Decision {
    /// The die of the turn under way.
    pub fn roll(self) -> Option<Track> {
        match self {
            Self::Sidestep { roll } | Self::Advance { roll } => Some(roll),
            Self::Place { roll } => roll,
            Self::Roll | Self::Over { .. } => None,
        }
    }

    /// Whether nothing of the present turn has happened yet.
    pub fn is_between_turns(self) -> bool {
        self.roll().is_none()
    }

    #[inline]
    pub(crate) fn allows(self, way: Way) -> bool {
        match way {
            Way::In => matches!(self, Self::Place { .. }),
            Way::Up | Way::Down => matches!(self, Self::Sidestep { .. }),
            Way::Forward => matches!(self, Self::Advance { .. }),
        }
    }
}

/// An answer to a [`Decision`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Roll(Track),
    Step(Step),
    /// Declines the sidestep, or goes on when no hedgehog can advance.
    Pass,
}

/// A position and the point that its turn has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    position: Position,
    decision: Decision,
}

impl Race {
    /// The race at the start of `position`'s turn.
    pub fn new(position: Position) -> Self {
        Self { position, decision: between_turns(&position) }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn decision(&self) -> Decision {
        self.decision
    }

    /// The steps that answer the present decision.
    #[inline(always)]
    pub fn steps(&self) -> Steps {
        let (position, rules) = (&self.position, self.position.rules());
        match self.decision {
            Decision::Place { roll } => Steps::one_way(Way::In, position.places(roll), rules),
            Decision::Sidestep { .. } => Steps::sideways(position.free() & self.eligible(), rules),
            _ => Steps::one_way(Way::Forward, position.free() & self.eligible(), rules),
        }
    }

    #[inline]
    pub fn may_pass(&self) -> bool {
        self.may_pass_given(&self.steps())
    }

    #[inline]
    fn may_pass_given(&self, steps: &Steps) -> bool {
        match self.decision {
            Decision::Sidestep { .. } => true,
            Decision::Advance { .. } => steps.is_empty(),
            Decision::Roll | Decision::Place { .. } | Decision::Over { .. } => false,
        }
    }

    /// The decision that comes next in this turn, unless the race is won before.
    #[inline]
    pub fn next_in_turn(&self) -> Option<Decision> {
        let [first, second] = self.parts_of_a_turn(self.decision.roll()?);
        (self.decision == first).then_some(second)
    }

    /// Everything that the mover may do now. There is nothing to choose before the roll.
    #[inline]
    pub fn choices(&self) -> impl Iterator<Item = Action> + use<> {
        let steps = self.steps();
        let pass = self.may_pass_given(&steps).then_some(Action::Pass);
        pass.into_iter().chain(steps.map(Action::Step))
    }

    /// Takes `action`, or says why not and changes nothing.
    #[inline(always)]
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        self.check(action)?;
        self.apply(action);
        Ok(())
    }

    /// Takes the one of the mover's choices that `pick` names, given how many there are: a step
    /// by its index, or after them the pass. Being listed, it needs no check.
    ///
    /// # Panics
    /// If `pick` names none.
    #[inline(always)]
    pub fn play_picked(&mut self, pick: impl FnOnce(usize) -> usize) -> Action {
        let steps = self.steps();
        let count = steps.len() + usize::from(self.may_pass_given(&steps));
        let picked = pick(count);
        assert!(picked < count);
        let action = steps.get(picked).map_or(Action::Pass, Action::Step);
        self.apply(action);
        action
    }

    /// The legal step of the top hedgehog on `from`, going `way`.
    #[inline]
    pub fn step_towards(&self, from: Square, way: Way) -> Result<Step, Refusal> {
        self.check_origin(from)?;
        self.check_way(way)?;
        let (step, rules) = (way.step_from(from), self.position.rules());
        if !rules.open_towards(way).contains(from) {
            Err(Refusal::Edge(from))
        } else if rules.walls().contains(step.to) {
            Err(Refusal::Walled(from))
        } else {
            Ok(step)
        }
    }

    /// Whether the top hedgehog on `square` may move now, or a new one be placed there.
    pub fn check_hedgehog(&self, square: Square) -> Result<(), Refusal> {
        self.check_origin(square)?;
        self.steps().origins().contains(square).then_some(()).ok_or(Refusal::Walled(square))
    }

    #[inline]
    fn check_origin(&self, square: Square) -> Result<(), Refusal> {
        let top = self.position.board().top(square).ok_or(Refusal::Empty(square));
        match self.decision {
            Decision::Roll => Err(Refusal::NotRolled),
            Decision::Over { winner } => Err(Refusal::Over(winner)),
            Decision::Place { roll } => {
                let allowed = self.position.places(roll);
                allowed.contains(square).then_some(()).ok_or(Refusal::Misplaced { square, allowed })
            }
            _ if (self.eligible() & self.position.free()).contains(square) => Ok(()),
            Decision::Advance { roll } if !self.eligible().contains(square) => {
                top.and(Err(Refusal::WrongTrack { square, roll }))
            }
            _ if !self.eligible().contains(square) => {
                Err(Refusal::NotYours { square, owner: top?.owner() })
            }
            _ if self.position.trapped().contains(square) => Err(Refusal::Trapped(square)),
            _ => top.and(Err(Refusal::InGoal(square))),
        }
    }

    /// The squares that a sidestep or an advance is about, free or not.
    #[inline]
    fn eligible(&self) -> SquareSet {
        match self.decision {
            Decision::Sidestep { .. } if self.position.rules().has(Variant::Anarcho) => {
                SquareSet::ALL
            }
            Decision::Sidestep { .. } => self.position.board().topped_by(self.position.mover()),
            Decision::Advance { roll } => SquareSet::track(roll),
            Decision::Roll | Decision::Place { .. } | Decision::Over { .. } => SquareSet::EMPTY,
        }
    }

    #[inline(always)]
    fn check(&self, action: Action) -> Result<(), Refusal> {
        match (self.decision, action) {
            (Decision::Over { winner }, _) => Err(Refusal::Over(winner)),
            (Decision::Roll, Action::Roll(_)) => Ok(()),
            (Decision::Roll, _) => Err(Refusal::NotRolled),
            (_, Action::Step(step)) => match step.way() {
                Some(way) => self.step_towards(step.from, way).map(drop),
                None => self.check_origin(step.from).and(Err(Refusal::NotNeighbours(step))),
            },
            (Decision::Place { .. }, _) => Err(Refusal::MustPlace),
            (_, Action::Roll(_)) => Err(Refusal::AlreadyRolled),
            (Decision::Advance { roll }, Action::Pass) if !self.may_pass() => {
                Err(Refusal::MustAdvance(roll))
            }
            (_, Action::Pass) => Ok(()),
        }
    }

    #[inline]
    fn check_way(&self, way: Way) -> Result<(), Refusal> {
        match way {
            _ if self.decision.allows(way) => Ok(()),
            _ if self.position.is_setting_up() => Err(Refusal::MustPlace),
            Way::In => Err(Refusal::AllPlaced),
            Way::Forward => Err(Refusal::SidestepFirst),
            Way::Up | Way::Down => Err(Refusal::SidestepIsOver),
        }
    }

    /// Takes an action that is known to be legal.
    #[inline(always)]
    pub(crate) fn apply(&mut self, action: Action) {
        debug_assert_eq!(self.check(action), Ok(()));
        let is_setting_up = self.position.is_setting_up();
        match action {
            Action::Step(step) if is_setting_up => self.position.place(step.to),
            Action::Step(step) => self.position.make(step),
            Action::Roll(_) | Action::Pass => {}
        }
        let next = match action {
            Action::Roll(roll) if is_setting_up => Some(Decision::Place { roll: Some(roll) }),
            Action::Roll(roll) => Some(self.parts_of_a_turn(roll)[0]),
            _ => self.next_in_turn().filter(|_| self.position.winner().is_none()),
        };
        self.decision = next.unwrap_or_else(|| {
            self.position.end_turn();
            between_turns(&self.position)
        });
    }

    #[inline]
    fn parts_of_a_turn(&self, roll: Track) -> [Decision; 2] {
        let (sidestep, advance) = (Decision::Sidestep { roll }, Decision::Advance { roll });
        if self.position.rules().has(Variant::ForwardFirst) {
            [advance, sidestep]
        } else {
            [sidestep, advance]
        }
    }
}

#[inline]
fn between_turns(position: &Position) -> Decision {
    match position.winner() {
        Some(winner) => Decision::Over { winner },
        None if position.is_setting_up() && position.rules().has(Variant::Placed) => {
            Decision::Place { roll: None }
        }
        None => Decision::Roll,
    }
}
