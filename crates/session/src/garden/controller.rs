//! A garden in play: its clock, its news, and saving.

use garden::{Event, Heading, Status};
use live::{Guide, Headline, LiveGarden};
use serde::{Deserialize, Serialize};

use super::ending::{GardenEnding, PRACTICE};
use crate::host::LONGEST_TICK;
use crate::profile::Profile;
use crate::slot::{Handled, Slot};

/// Milliseconds between two looks at a running game.
const FRAME: u64 = 8;

/// A thousand nests make one piece of news, as far as anyone can take it in.
pub(super) const MOST_EVENTS: usize = 20;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum GardenRequest {
    /// One step, for a keyboard that tells of no release.
    Step {
        #[cfg_attr(feature = "typescript", ts(type = "'up' | 'down' | 'left' | 'right'"))]
        heading: Heading,
    },
    /// Walks this way until told otherwise.
    Hold {
        #[cfg_attr(feature = "typescript", ts(type = "'up' | 'down' | 'left' | 'right' | null"))]
        heading: Option<Heading>,
    },
    Pause,
    /// Ends a pause. A clock that has never run goes on waiting for a step.
    Resume,
    /// Stops the clock if it runs, and else starts it.
    Toggle,
    Hint,
    /// In an endless run, it starts a new one.
    Restart,
    /// After a win in the campaign or in a run.
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Clock {
    /// Waiting for the first step.
    Ready,
    Running,
    Paused,
}

/// What stands under the garden.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Caption {
    pub text: String,
    /// What is special about the world, until its clock starts.
    pub idea: Option<String>,
}

pub struct GardenController {
    play: LiveGarden,
    slot: Slot,
    guide: Guide,
    clock: Clock,
    headline: Headline,
    /// The latest that have not been taken.
    events: Vec<Event>,
}

impl GardenController {
    pub fn new(play: LiveGarden, slot: Slot) -> Self {
        let clock = match play.game().status() {
            Status::Playing if play.is_demo() => Clock::Running,
            Status::Playing if play.has_begun() || play.game().clock() > 0 => Clock::Paused,
            Status::Playing => Clock::Ready,
            Status::Won | Status::Lost => Clock::Running,
        };
        let (guide, headline) = (Guide::new(&play), Headline::on_opening(play.game()));
        Self { play, slot, guide, clock, headline, events: Vec::new() }
    }

    pub fn play(&self) -> &LiveGarden {
        &self.play
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    pub(crate) fn slot_mut(&mut self) -> &mut Slot {
        &mut self.slot
    }

    pub fn guide(&self) -> &Guide {
        &self.guide
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn headline(&self) -> Headline {
        self.headline
    }

    pub fn caption(&self) -> Caption {
        let (guidance, is_demo) = (self.guide.tell(), self.play.is_demo());
        let is_welcome = self.clock == Clock::Ready && guidance.is_none();
        let text = match self.clock {
            Clock::Paused if is_demo => Some("Paused.".to_owned()),
            Clock::Running if is_demo => guidance,
            Clock::Ready => guidance.or_else(|| {
                Some(format!("{}. Take a step to start the clock.", self.play.title()))
            }),
            Clock::Paused => guidance.or_else(|| Some("Paused. Take a step to go on.".to_owned())),
            Clock::Running => self.headline.tell(self.play.game().clock()).or(guidance),
        };
        let idea = is_welcome
            .then(|| if self.counts() { self.play.idea() } else { Some(PRACTICE.to_owned()) });
        Caption { text: text.unwrap_or_default(), idea: idea.flatten() }
    }

    /// With its player's profile, once the game is over and has earned something.
    pub fn ending(&self) -> Option<(GardenEnding, Profile)> {
        let player = self.play.player().filter(|_| self.play.game().status() != Status::Playing)?;
        let host = self.slot.host();
        let profile = Profile::of(player.clone(), &*host.storage);
        Some((GardenEnding::of(&self.play, &profile.garden, host.today())?, profile))
    }

    pub fn handle(&mut self, request: GardenRequest) -> Handled {
        match request {
            GardenRequest::Step { heading } => {
                self.clock = Clock::Running;
                self.change(|play| play.press(heading));
            }
            GardenRequest::Hold { heading } => {
                self.clock = heading.map_or(self.clock, |_| Clock::Running);
                self.change(|play| play.hold(heading));
            }
            GardenRequest::Pause | GardenRequest::Toggle if self.is_running() => {
                self.clock = Clock::Paused;
                self.change(|play| play.hold(None));
            }
            GardenRequest::Resume if self.clock == Clock::Ready => {}
            GardenRequest::Resume | GardenRequest::Toggle => self.clock = Clock::Running,
            GardenRequest::Pause => {}
            GardenRequest::Hint => {
                if self.play.game().status() == Status::Playing {
                    self.headline = Headline::default();
                }
                self.guide.ask_for_hint(&self.play);
            }
            GardenRequest::Restart => return self.replace(self.play.again(self.seed())),
            GardenRequest::Next => {
                if let Some(next) = self.play.next(self.seed()) {
                    return self.replace(next);
                }
            }
        }
        Handled::SameGame
    }

    pub fn next_tick(&self) -> Option<u64> {
        (self.is_running() || self.guide.is_thinking()).then_some(FRAME)
    }

    /// Lets `ms` pass, and tells whether anything may have changed.
    pub fn tick(&mut self, ms: u64) -> bool {
        if self.next_tick().is_none() {
            return false;
        }
        let was_running = self.is_running();
        let ms = if was_running { ms.min(LONGEST_TICK) } else { 0 };
        // Before the time passes, so that a game is never stored after it has outgrown its quota.
        if self.slot.is_due_after(ms) {
            self.save();
        }
        let events = self.guide.advance(&mut self.play, ms, &*self.slot.host().workers);
        self.note(events);
        if was_running && !self.is_running() {
            self.save();
        }
        true
    }

    /// With any stars that it has earned. A demo is not kept.
    pub fn save(&mut self) {
        if !self.play.is_demo() {
            self.slot.save(self.play.save(), &self.play.summary());
        }
        if let Some(victory) = self.play.victory().filter(|_| self.counts()) {
            self.slot.credit_win(&victory);
        }
        if let (Some(player), Some(length)) = (self.play.player(), self.play.run_length())
            && self.play.game().status() == Status::Won
        {
            self.slot.credit_run(player, length);
        }
    }

    /// What has happened since they were last taken.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub(crate) fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// An earlier day's garden earns nothing that is kept.
    fn counts(&self) -> bool {
        self.play.day().is_none_or(|day| day.counts_on(self.slot.host().today()))
    }

    fn is_running(&self) -> bool {
        self.clock == Clock::Running
            && self.play.game().status() == Status::Playing
            && !self.guide.has_stopped()
    }

    fn seed(&self) -> u64 {
        self.slot.host().seed()
    }

    /// Saves at once if that has stopped the game, or has begun it.
    fn change(&mut self, change: impl FnOnce(&mut LiveGarden) -> Vec<Event>) {
        let had_begun = self.play.has_begun();
        let events = change(&mut self.play);
        self.note(events);
        if !self.is_running() || !had_begun {
            self.save();
        }
    }

    fn note(&mut self, events: Vec<Event>) {
        self.headline.note(&events, self.play.game().clock());
        self.events.extend(events);
        self.events.drain(..self.events.len().saturating_sub(MOST_EVENTS));
    }

    fn replace(&mut self, play: LiveGarden) -> Handled {
        self.save();
        // A run goes on in its own save, so that no garden of it can be tried twice.
        let other = self.slot.next();
        let goes_on = play.number_in_run() > Some(1);
        let slot = if goes_on { std::mem::replace(&mut self.slot, other) } else { other };
        *self = Self::new(play, slot);
        self.save();
        Handled::NewGame
    }
}
