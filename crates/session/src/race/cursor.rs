//! One person's selection on the board, and so what their keys and clicks mean.

use live::{Advice, LiveRace};
use race::{Action, Race, Square, SquareSet, Step, Turn, Way};

use super::request::{RaceCommand, RaceRefusal, RaceRequest};

/// It lasts until the race changes.
#[derive(Clone)]
pub struct Cursor {
    race: Race,
    /// What this person may do.
    steps: Vec<Step>,
    may_decline: bool,
    may_hurry: bool,
    may_ask_for_hint: bool,
    selected: Option<Square>,
    /// The coach's ranking and its best way in words, once they have been asked for.
    advice: Vec<Advice>,
    best_in_words: Option<String>,
    /// Why the latest request was refused.
    refusal: Option<RaceRefusal>,
}

/// A step that the board shows and that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub step: Step,
    /// If it is the coach's: the hint's steps up to this one.
    pub advised: Option<Turn>,
}

impl Cursor {
    /// Of somebody who has no say.
    pub fn onlooker(game: &LiveRace) -> Self {
        Self {
            race: *game.race(),
            steps: Vec::new(),
            may_decline: false,
            may_hurry: false,
            may_ask_for_hint: false,
            selected: None,
            advice: Vec::new(),
            best_in_words: None,
            refusal: None,
        }
    }

    /// Of whoever has the say, as far as a lesson lets them.
    pub fn mover(game: &LiveRace) -> Self {
        let (race, lesson, is_asked) = (game.race(), game.lesson(), game.awaits_a_choice());
        let is_offered = |step| is_asked && lesson.is_none_or(|lesson| lesson.allows(step));
        let mut cursor = Self {
            steps: race.steps().filter(|&step| is_offered(Some(step))).collect(),
            may_decline: race.may_pass() && is_offered(None),
            may_hurry: game.can_proceed(),
            may_ask_for_hint: is_asked && lesson.is_none(),
            ..Self::onlooker(game)
        };
        cursor.selected = cursor.origins().next();
        cursor
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn selected(&self) -> Option<Square> {
        self.selected
    }

    /// The network may come in the middle of a decision, so it is asked for each time.
    pub fn may_ask_for_hint(&self) -> bool {
        self.may_ask_for_hint && !race_players::evaluator::lacks_network()
    }

    /// Best first. It is empty until a hint is asked for.
    pub fn advice(&self) -> &[Advice] {
        &self.advice
    }

    pub fn refusal(&self) -> Option<RaceRefusal> {
        self.refusal
    }

    /// The hint's arrows, and then those of the steps on offer that lead elsewhere.
    pub fn arrows(&self) -> Vec<Arrow> {
        let advised = Arrow::along(self.advice.first().map(|best| best.rest).unwrap_or_default());
        let is_shown = |step: &Step| {
            (Some(step.from) == self.selected || is_direct(*step))
                && advised.iter().all(|arrow| arrow.step.to != step.to)
        };
        let others = self.steps.iter().copied().filter(is_shown);
        advised.iter().copied().chain(others.map(|step| Arrow { step, advised: None })).collect()
    }

    /// Gives what the race is to do, unless `request` only moves the selection or is refused.
    pub fn interpret(&mut self, request: RaceRequest) -> Option<RaceCommand> {
        let command = self.command_for(request);
        self.refusal = command.err();
        command.ok().flatten()
    }

    /// Asks the coach about `game`, once, and selects the hedgehog that it would move.
    pub fn ask_for_hint(&mut self, game: &LiveRace) {
        if self.advice.is_empty() {
            self.advice = game.advice();
            self.best_in_words = game.tell_best(&self.advice);
        }
        let advised = self.advice.first().and_then(|best| best.rest.steps().next());
        let movable = advised.map(|step| step.from).filter(|&from| self.origins().contains(from));
        self.selected = movable.or(self.selected);
    }

    pub(super) fn best_in_words(&self) -> Option<&str> {
        self.best_in_words.as_deref()
    }

    pub(super) fn refuse(&mut self, refusal: RaceRefusal) {
        self.refusal = Some(refusal);
    }

    /// What [`RaceRequest::Confirm`] does now.
    pub(super) fn confirmation(&self) -> Option<RaceCommand> {
        match () {
            () if self.may_hurry => Some(RaceCommand::Proceed),
            () if self.may_decline => Some(RaceCommand::Choose(None)),
            () => self.direct_step_from(self.selected?),
        }
    }

    fn command_for(&mut self, request: RaceRequest) -> Result<Option<RaceCommand>, RaceRefusal> {
        Ok(match request {
            RaceRequest::Select { by } => self.select(by),
            // The start squares lie above one another.
            RaceRequest::Go { way } if self.race.position().is_setting_up() => {
                self.select(if way == Way::Up { -1 } else { 1 })
            }
            RaceRequest::Go { way } => {
                let step = self.selected.map(|from| self.race.step_towards(from, way));
                step.transpose()?.map(|step| RaceCommand::Choose(Some(step)))
            }
            RaceRequest::Point { square } => self.point_at(square)?,
            RaceRequest::Confirm => self.confirmation(),
            RaceRequest::Choose { step } => Some(RaceCommand::Choose(step)),
            RaceRequest::Follow { steps } => Some(RaceCommand::Follow(steps)),
            RaceRequest::Undo => Some(RaceCommand::Undo),
            RaceRequest::Hint => self.may_ask_for_hint().then_some(RaceCommand::Hint),
            RaceRequest::Rematch => Some(RaceCommand::Rematch),
        })
    }

    fn select(&mut self, by: i8) -> Option<RaceCommand> {
        let place = self.origins().position(|origin| Some(origin) == self.selected)?;
        let next = (place as isize + isize::from(by)).rem_euclid(self.origins().len() as isize);
        self.selected = self.origins().nth(next as usize);
        None
    }

    /// A hedgehog moves or is selected, an arrow's end takes it, and anything else is explained.
    fn point_at(&mut self, square: Square) -> Result<Option<RaceCommand>, RaceRefusal> {
        if self.origins().contains(square) {
            self.selected = Some(square);
            return Ok(self.direct_step_from(square));
        }
        match self.arrows().into_iter().find(|arrow| arrow.step.to == square) {
            Some(arrow) => self.command_for(arrow.request()),
            None => Ok(self.race.check_hedgehog(square).map(|()| None)?),
        }
    }

    fn direct_step_from(&self, square: Square) -> Option<RaceCommand> {
        let step = self.steps.iter().find(|&&step| step.from == square && is_direct(step))?;
        Some(RaceCommand::Choose(Some(*step)))
    }

    fn origins(&self) -> SquareSet {
        self.steps.iter().map(|step| step.from).collect()
    }
}

impl Arrow {
    /// One for each step of the coach's `turn`.
    pub fn along(turn: Turn) -> Vec<Self> {
        let arrows = turn.steps().scan(Turn::default(), |so_far, step| {
            *so_far = so_far.then(Action::Step(step));
            Some(Self { step, advised: Some(*so_far) })
        });
        arrows.collect()
    }

    /// What pressing it asks for.
    pub fn request(self) -> RaceRequest {
        let choice = RaceRequest::Choose { step: Some(self.step) };
        self.advised.map_or(choice, |steps| RaceRequest::Follow { steps })
    }
}

/// Whether pointing at the step's square says all there is to say.
fn is_direct(step: Step) -> bool {
    !step.way().is_some_and(Way::is_sideways)
}
