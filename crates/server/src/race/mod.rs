//! A race being played in a page: the player's intentions, and the beat between automatic actions.

mod guide;
mod review;
mod rulebook;
mod setup;
mod view;

use std::error::Error;

use common::words::sentence;
pub(crate) use guide::GuideCard;
use live::{Advice, LiveRace};
use race::{Decision, Square, Step};
pub(crate) use review::ReviewView;
pub(crate) use rulebook::{Rulebook, RulesCheck, RulesChoice};
use serde::Deserialize;
pub(crate) use setup::RaceSetup;
pub(crate) use view::{Hint, RaceView};

/// Milliseconds before a roll, and before any other action that needs no choice.
const BEFORE_ROLL: u64 = 650;
const BEFORE_FORCED: u64 = 1000;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum RaceRequest {
    /// A step, or none. `moment` is the view's, so that a double click answers only once.
    Choose {
        step: Option<String>,
        moment: u32,
    },
    /// The steps of a hint, up to the one whose arrow was pressed.
    Follow {
        steps: String,
        moment: u32,
    },
    /// Asks why the hedgehog on a square cannot move.
    Ask {
        square: String,
    },
    /// Cuts the beat short, or lets the rival of a lesson move.
    Hurry {
        moment: u32,
    },
    Undo {
        moment: u32,
    },
    Hint,
    Rematch,
}

/// How many milliseconds pass before the next action, if it needs nobody's choice.
pub(crate) fn beat(game: &LiveRace) -> Option<u64> {
    let is_roll = game.race().decision() == Decision::Roll;
    (game.can_proceed() && game.lesson().is_none()).then_some(if is_roll {
        BEFORE_ROLL
    } else {
        BEFORE_FORCED
    })
}

pub(crate) struct RaceTable {
    game: LiveRace,
    /// Counts the changes to the game.
    moment: u32,
    waited: u64,
    notice: Option<String>,
    /// The coach's ranking, from a hint until the next change.
    advice: Vec<Advice>,
}

impl RaceTable {
    pub(crate) fn new(game: LiveRace) -> Self {
        Self { game, moment: 0, waited: 0, notice: None, advice: Vec::new() }
    }

    pub(crate) fn game(&self) -> &LiveRace {
        &self.game
    }

    pub(crate) fn fill(&mut self, offer: &str) -> Result<(), String> {
        self.changed();
        self.game.fill(offer)
    }

    pub(crate) fn next_tick(&self) -> Option<u64> {
        Some(beat(&self.game)?.saturating_sub(self.waited))
    }

    pub(crate) fn tick(&mut self, ms: u64) -> bool {
        self.waited += ms;
        let is_due = self.next_tick() == Some(0);
        if is_due {
            self.proceed();
        }
        is_due
    }

    pub(crate) fn obey(&mut self, request: RaceRequest) {
        self.notice = None;
        let outcome = match request {
            RaceRequest::Choose { step, moment } if moment == self.moment => {
                self.choose(step.as_deref())
            }
            RaceRequest::Follow { steps, moment } if moment == self.moment => self.follow(&steps),
            RaceRequest::Ask { square } => self.explain(&square),
            RaceRequest::Hurry { moment } if moment == self.moment => {
                self.proceed();
                Ok(())
            }
            RaceRequest::Undo { moment }
                if moment == self.moment && self.may_undo() && self.game.undo() =>
            {
                self.changed();
                Ok(())
            }
            RaceRequest::Hint if self.game.lesson().is_none() && self.is_asking() => {
                self.advice = self.game.advice();
                Ok(())
            }
            _ => Ok(()),
        };
        self.notice = outcome.err().map(sentence);
    }

    pub(crate) fn view(&self) -> RaceView {
        let mut view = RaceView::watched(&self.game).for_the_mover(&self.game);
        view.moment = self.moment;
        view.can_undo = self.may_undo();
        view.notice.clone_from(&self.notice);
        view.hint = Hint::of(&self.game, &self.advice);
        view
    }

    fn is_asking(&self) -> bool {
        !self.game.can_proceed() && self.game.vacancy().is_none()
    }

    fn may_undo(&self) -> bool {
        self.game.can_undo() && !self.game.undo_reaches_the_lesson()
    }

    fn choose(&mut self, step: Option<&str>) -> Result<(), Box<dyn Error>> {
        let step: Option<Step> = step.map(str::parse).transpose()?;
        if self.is_asking() {
            if self.game.lesson().is_some_and(|lesson| !lesson.allows(step)) {
                return Err("follow the lesson for now".into());
            }
            self.game.choose(step)?;
            self.changed();
        }
        Ok(())
    }

    fn follow(&mut self, steps: &str) -> Result<(), Box<dyn Error>> {
        if self.is_asking() && self.game.lesson().is_none() {
            self.game.choose_steps(steps.parse()?)?;
            self.changed();
        }
        Ok(())
    }

    fn explain(&self, square: &str) -> Result<(), Box<dyn Error>> {
        Ok(self.game.race().check_hedgehog(square.parse::<Square>()?)?)
    }

    fn proceed(&mut self) {
        if self.game.proceed().is_some() {
            self.changed();
        }
    }

    fn changed(&mut self) {
        (self.moment, self.waited, self.notice) = (self.moment + 1, 0, None);
        self.advice.clear();
    }
}
