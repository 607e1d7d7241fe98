//! The course of a turn: roll, sidestep if you like, advance if you can.

use crate::{Player, Position, Refusal, Square, SquareSet, Step, Steps, Track, Way};

/// What the race is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Roll,
    Sidestep { roll: Track },
    Advance { roll: Track },
    Over { winner: Player },
}

impl Decision {
    /// The die of the turn under way.
    pub fn roll(self) -> Option<Track> {
        match self {
            Self::Sidestep { roll } | Self::Advance { roll } => Some(roll),
            Self::Roll | Self::Over { .. } => None,
        }
    }

    pub(crate) fn ways(self) -> &'static [Way] {
        match self {
            Self::Sidestep { .. } => &[Way::Up, Way::Down],
            Self::Advance { .. } => &[Way::Forward],
            Self::Roll | Self::Over { .. } => &[],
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
    #[inline]
    pub fn steps(&self) -> Steps {
        Steps::new(self.position.free() & self.eligible(), self.decision.ways())
    }

    #[inline]
    pub fn may_pass(&self) -> bool {
        match self.decision {
            Decision::Sidestep { .. } => true,
            Decision::Advance { .. } => self.steps().is_empty(),
            Decision::Roll | Decision::Over { .. } => false,
        }
    }

    /// Everything that the mover may do now. There is nothing to choose before the roll.
    #[inline]
    pub fn choices(&self) -> impl Iterator<Item = Action> + use<> {
        let pass = self.may_pass().then_some(Action::Pass);
        pass.into_iter().chain(self.steps().map(Action::Step))
    }

    /// Takes `action`, or says why not and changes nothing.
    #[inline]
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        self.check(action)?;
        self.apply(action);
        Ok(())
    }

    /// The legal step of the top hedgehog on `from`, going `way`.
    pub fn step_towards(&self, from: Square, way: Way) -> Result<Step, Refusal> {
        self.check_hedgehog(from)?;
        self.check_way(way)?;
        way.step_from(from).ok_or(Refusal::Edge(from))
    }

    /// Whether the top hedgehog on `square` may move now.
    #[inline]
    pub fn check_hedgehog(&self, square: Square) -> Result<(), Refusal> {
        let roll = self.check_rolled()?;
        let top = self.position.board().top(square).ok_or(Refusal::Empty(square))?;
        if !self.eligible().contains(square) {
            return Err(match self.decision {
                Decision::Advance { .. } => Refusal::WrongTrack { square, roll },
                _ => Refusal::NotYours { square, owner: top.owner() },
            });
        }
        if self.position.free().contains(square) {
            Ok(())
        } else if self.position.trapped().contains(square) {
            Err(Refusal::Trapped(square))
        } else {
            Err(Refusal::InGoal(square))
        }
    }

    /// The squares that the present decision is about, free or not.
    fn eligible(&self) -> SquareSet {
        match self.decision {
            Decision::Sidestep { .. } => self.position.board().topped_by(self.position.mover()),
            Decision::Advance { roll } => SquareSet::track(roll),
            Decision::Roll | Decision::Over { .. } => SquareSet::EMPTY,
        }
    }

    #[inline]
    fn check(&self, action: Action) -> Result<(), Refusal> {
        match (action, self.check_rolled()) {
            (Action::Roll(_), Err(Refusal::NotRolled)) => Ok(()),
            (_, Err(refusal)) => Err(refusal),
            (Action::Roll(_), Ok(_)) => Err(Refusal::AlreadyRolled),
            (Action::Pass, Ok(_)) if self.may_pass() => Ok(()),
            (Action::Pass, Ok(roll)) => Err(Refusal::MustAdvance(roll)),
            (Action::Step(step), Ok(_)) => {
                self.check_hedgehog(step.from)?;
                self.check_way(step.way().ok_or(Refusal::NotNeighbours(step))?)
            }
        }
    }

    fn check_rolled(&self) -> Result<Track, Refusal> {
        match self.decision {
            Decision::Roll => Err(Refusal::NotRolled),
            Decision::Sidestep { roll } | Decision::Advance { roll } => Ok(roll),
            Decision::Over { winner } => Err(Refusal::Over(winner)),
        }
    }

    fn check_way(&self, way: Way) -> Result<(), Refusal> {
        match way {
            _ if self.decision.ways().contains(&way) => Ok(()),
            Way::Forward => Err(Refusal::SidestepFirst),
            Way::Up | Way::Down => Err(Refusal::SidestepIsOver),
        }
    }

    /// Takes an action that is known to be legal.
    #[inline]
    pub(crate) fn apply(&mut self, action: Action) {
        debug_assert_eq!(self.check(action), Ok(()));
        if let Action::Step(step) = action {
            self.position.make(step);
        }
        self.decision = match (self.decision, action) {
            (_, Action::Roll(roll)) => Decision::Sidestep { roll },
            (Decision::Sidestep { roll }, _) => Decision::Advance { roll },
            _ => {
                self.position.end_turn();
                between_turns(&self.position)
            }
        };
    }
}

fn between_turns(position: &Position) -> Decision {
    position.winner().map_or(Decision::Roll, |winner| Decision::Over { winner })
}
