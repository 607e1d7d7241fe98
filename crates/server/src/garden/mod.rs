//! A garden being played in a page. The server keeps the time.

mod campaign;
mod postcard;
mod view;

use campaign::VictoryView;
pub(crate) use campaign::{CampaignRequest, CampaignView};
use garden::{Event, Heading, Status};
use live::{Guide, Headline, LiveGarden};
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
    headline: Headline,
    /// The view as the page has it, less its events.
    shown: Option<Box<GardenView>>,
}

impl GardenTable {
    pub(crate) fn new(play: LiveGarden) -> Self {
        let clock = match play.game().status() {
            Status::Playing if play.is_demo() => Clock::Running,
            Status::Playing if play.has_begun() || play.game().clock() > 0 => Clock::Paused,
            Status::Playing => Clock::Ready,
            Status::Won | Status::Lost => Clock::Running,
        };
        let headline = Headline::on_opening(play.game());
        Self { guide: Guide::new(&play), play, clock, events: Vec::new(), headline, shown: None }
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
        let events = self.guide.advance(&mut self.play, ms);
        self.note(events);
        !self.events.is_empty() || self.shown.as_deref() != Some(&self.guided_view(&[]))
    }

    pub(crate) fn obey(&mut self, request: GardenRequest) {
        match request {
            GardenRequest::Hold { heading } => {
                if heading.is_some() {
                    self.clock = Clock::Running;
                }
                let events = self.play.hold(heading);
                self.note(events);
            }
            GardenRequest::Pause { paused: true } if self.is_running() => {
                self.play.hold(None);
                self.clock = Clock::Paused;
            }
            GardenRequest::Pause { paused: false } => self.clock = Clock::Running,
            GardenRequest::Hint => {
                self.headline = Headline::default();
                self.guide.ask_for_hint(&self.play);
            }
            GardenRequest::Pause { .. } | GardenRequest::Restart => {}
        }
    }

    pub(crate) fn view(&mut self, store: &Store) -> GardenView {
        self.shown = Some(Box::new(self.guided_view(&[])));
        let events = std::mem::take(&mut self.events);
        let victory = self.play.victory().map(|victory| VictoryView::of(&victory, store));
        self.guided_view(&events).with_clock(self.clock).with_victory(victory)
    }

    fn note(&mut self, events: Vec<Event>) {
        self.headline.note(&events, self.play.game().clock());
        self.events.extend(events);
    }

    fn guided_view(&self, events: &[Event]) -> GardenView {
        GardenView::of(&self.play, events, self.headline).with_guide(&self.guide)
    }
}
