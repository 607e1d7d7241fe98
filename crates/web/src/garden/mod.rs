//! A garden being played in a page. The server keeps the time.

mod campaign;
mod postcard;
mod view;

use campaign::VictoryView;
pub(crate) use campaign::{CampaignRequest, CampaignView};
use garden::{Event, Heading, Status};
use live::{Guide, LiveGarden};
use serde::Deserialize;
use store::Store;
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
    Hint,
    Restart,
}

pub(crate) struct GardenTable {
    play: LiveGarden,
    guide: Guide,
    clock: Clock,
    /// What has happened since the last view.
    events: Vec<Event>,
    /// The view as the page has it, less its events.
    shown: Option<Box<GardenView>>,
}

impl GardenTable {
    pub(crate) fn new(play: LiveGarden) -> Self {
        let clock = if play.is_demo() { Clock::Running } else { Clock::Ready };
        Self { guide: Guide::new(&play), play, clock, events: Vec::new(), shown: None }
    }

    pub(crate) fn play(&self) -> &LiveGarden {
        &self.play
    }

    pub(crate) fn is_running(&self) -> bool {
        self.clock == Clock::Running && self.play.game().status() == Status::Playing
    }

    pub(crate) fn next_tick(&self) -> Option<u64> {
        (self.is_running() || self.guide.is_thinking()).then_some(FRAME)
    }

    pub(crate) fn tick(&mut self, ms: u64) -> bool {
        if self.next_tick().is_none() {
            return false;
        }
        let ms = if self.is_running() { ms } else { 0 };
        self.events.extend(self.guide.advance(&mut self.play, ms));
        !self.events.is_empty() || self.shown.as_deref() != Some(&self.guided_view(&[]))
    }

    pub(crate) fn obey(&mut self, request: GardenRequest) {
        match request {
            GardenRequest::Hold { heading } => {
                if heading.is_some() {
                    self.clock = Clock::Running;
                }
                self.events.extend(self.play.hold(heading));
            }
            GardenRequest::Pause { paused: true } if self.is_running() => {
                self.events.extend(self.play.hold(None));
                self.clock = Clock::Paused;
            }
            GardenRequest::Pause { paused: false } => self.clock = Clock::Running,
            GardenRequest::Hint => self.guide.ask_for_hint(&self.play),
            GardenRequest::Pause { .. } | GardenRequest::Restart => {}
        }
    }

    pub(crate) fn view(&mut self, store: &Store) -> GardenView {
        self.shown = Some(Box::new(self.guided_view(&[])));
        let events = std::mem::take(&mut self.events);
        let victory = self.play.victory().map(|victory| VictoryView::of(&victory, store));
        self.guided_view(&events).with_clock(self.clock).with_victory(victory)
    }

    fn guided_view(&self, events: &[Event]) -> GardenView {
        GardenView::of(&self.play, events).with_guide(&self.guide)
    }
}
