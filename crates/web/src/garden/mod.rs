//! A garden being played in a page. The server keeps the time.

mod view;

use garden::{Event, Heading, Status};
use live::LiveGarden;
use serde::Deserialize;
use view::Clock;
pub(crate) use view::{GardenView, picture};

/// Milliseconds between two looks at a running game.
const FRAME: u64 = 8;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum GardenRequest {
    /// Walks this way until told otherwise.
    Hold {
        #[cfg_attr(test, ts(type = "'up' | 'down' | 'left' | 'right' | null"))]
        heading: Option<Heading>,
    },
    Pause {
        paused: bool,
    },
    Restart,
}

pub(crate) struct GardenTable {
    play: LiveGarden,
    clock: Clock,
    /// What has happened since the last view.
    events: Vec<Event>,
    /// The view as the page has it, less its events.
    shown: Option<Box<GardenView>>,
}

impl GardenTable {
    pub(crate) fn new(play: LiveGarden) -> Self {
        Self { play, clock: Clock::Ready, events: Vec::new(), shown: None }
    }

    pub(crate) fn play(&self) -> &LiveGarden {
        &self.play
    }

    pub(crate) fn is_running(&self) -> bool {
        self.clock == Clock::Running && self.play.game().status() == Status::Playing
    }

    pub(crate) fn next_tick(&self) -> Option<u64> {
        self.is_running().then_some(FRAME)
    }

    pub(crate) fn tick(&mut self, ms: u64) -> bool {
        if !self.is_running() {
            return false;
        }
        self.events.extend(self.play.advance(ms));
        !self.events.is_empty() || self.shown.as_deref() != Some(&GardenView::of(&self.play, &[]))
    }

    pub(crate) fn obey(&mut self, request: GardenRequest) {
        match request {
            GardenRequest::Hold { heading } => {
                if heading.is_some() {
                    self.clock = Clock::Running;
                }
                self.events.extend(self.play.hold(heading));
            }
            GardenRequest::Pause { paused: true } if self.clock == Clock::Running => {
                self.events.extend(self.play.hold(None));
                self.clock = Clock::Paused;
            }
            GardenRequest::Pause { paused: false } => self.clock = Clock::Running,
            GardenRequest::Pause { .. } | GardenRequest::Restart => {}
        }
    }

    pub(crate) fn view(&mut self) -> GardenView {
        self.shown = Some(Box::new(GardenView::of(&self.play, &[])));
        GardenView::of(&self.play, &std::mem::take(&mut self.events)).with_clock(self.clock)
    }
}
