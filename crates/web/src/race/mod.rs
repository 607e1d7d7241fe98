//! A race being played in a page: the player's intentions, and the beat between automatic actions.

mod guide;
mod review;
mod rulebook;
mod setup;
mod view;

use std::error::Error;

use ground::words::sentence;
use guide::{Guide, Task};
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
    /// Asks why the hedgehog on a square cannot move.
    Ask {
        square: String,
    },
    /// Cuts the beat short.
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
    game.can_proceed().then_some(if is_roll { BEFORE_ROLL } else { BEFORE_FORCED })
}

pub(crate) struct RaceTable {
    game: LiveRace,
    guide: Option<Guide>,
    /// Counts the changes to the game.
    moment: u32,
    waited: u64,
    notice: Option<String>,
    /// The coach's ranking, from a hint until the next change.
    advice: Vec<Advice>,
}

impl RaceTable {
    pub(crate) fn new(game: LiveRace) -> Self {
        Self { game, guide: None, moment: 0, waited: 0, notice: None, advice: Vec::new() }
    }

    pub(crate) fn guided() -> Self {
        let (guide, game) = Guide::start();
        Self { guide: Some(guide), ..Self::new(game) }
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
            RaceRequest::Ask { square } => self.explain(&square),
            RaceRequest::Hurry { moment } if moment == self.moment => {
                self.proceed();
                Ok(())
            }
            RaceRequest::Undo { moment }
                if moment == self.moment && self.guide.is_none() && self.game.undo() =>
            {
                self.changed();
                Ok(())
            }
            RaceRequest::Hint if self.guide.is_none() && !self.game.can_proceed() => {
                self.advice = self.game.advice();
                Ok(())
            }
            _ => Ok(()),
        };
        self.notice = outcome.err().map(sentence);
    }

    pub(crate) fn view(&self) -> RaceView {
        let lesson = self.guide.as_ref().filter(|_| !self.game.can_proceed()).map(Guide::lesson);
        let mut view = RaceView::watched(&self.game).offering(&self.game, lesson);
        view.moment = self.moment;
        view.can_undo = self.game.can_undo() && self.guide.is_none();
        view.notice.clone_from(&self.notice);
        view.hint = Hint::of(&self.game, &self.advice);
        view
    }

    fn choose(&mut self, step: Option<&str>) -> Result<(), Box<dyn Error>> {
        let step: Option<Step> = step.map(str::parse).transpose()?;
        if self.game.can_proceed() || self.game.vacancy().is_some() {
            return Ok(());
        }
        if self.guide.as_ref().is_some_and(|guide| !guide.lesson().allows(step)) {
            return Err("follow the guide for now".into());
        }
        match self.guide.as_ref().map(|guide| guide.lesson().task) {
            Some(Task::PlayOn) => self.game = Guide::hand_over(self.game.clone()),
            _ => drop(self.game.choose(step)?),
        }
        self.guide = self.guide.take().and_then(Guide::next);
        self.changed();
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
