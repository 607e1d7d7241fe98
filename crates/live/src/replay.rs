//! Steps through a record.

use common::text::decode;
use common::{Accepted, Rejected};
use garden::STEP_PAUSE;

use crate::record_body::Body;
use crate::{
    Budget, Dice, Footprint, Headline, LiveGame, Record, tell_garden_event, tell_round, tell_time,
};

/// A checked record, shown at one of its moments: a turn, a round, or a garden step's time.
pub struct Replay {
    whole: LiveGame,
    shown: LiveGame,
    moment: u64,
    last_moment: u64,
    /// What happened in the garden on the way to this moment.
    events: Vec<garden::Event>,
    headline: Headline,
}

impl Replay {
    /// Plays the whole record, refuses it at its first illegal move, and shows its start.
    pub fn read(bytes: &[u8]) -> Result<Accepted<Self>, Rejected> {
        Self::read_within(bytes, Budget::RECORD)
    }

    /// Also refuses a record as soon as it passes its `budget`.
    pub fn read_within(bytes: &[u8], budget: Budget) -> Result<Accepted<Self>, Rejected> {
        let whole = match Record::parse(&decode(bytes)?).map_err(Rejected::because)?.0 {
            // A race has a limit of its own, which is small enough.
            Body::Race(record) => record.play(Dice::new(0, Vec::new())).map(LiveGame::Race),
            Body::Chase(record) => record.play(budget).map(LiveGame::Chase),
            Body::Garden(record) => record.play(budget).map(LiveGame::Garden),
        };
        let whole = whole.map_err(Rejected::because)?;
        let shown = match &whole {
            LiveGame::Garden(garden) => LiveGame::Garden(garden.unplayed()),
            other => other.clone(),
        };
        let last_moment = match &whole {
            LiveGame::Race(race) => race.finished_turns() as u64,
            LiveGame::Chase(chase) => chase.known_rounds().into(),
            // One more than fits, as moment 0 is before a first step at time 0.
            LiveGame::Garden(garden) => garden.game().clock().div_ceil(STEP_PAUSE) + 1,
        };
        let (moment, events, headline) = Default::default();
        let mut replay = Self { whole, shown, moment, last_moment, events, headline };
        replay.seek(0);
        Ok(Accepted { value: replay, diagnostics: Vec::new() })
    }

    pub fn shown(&self) -> &LiveGame {
        &self.shown
    }

    /// The game at its end.
    pub fn whole(&self) -> &LiveGame {
        &self.whole
    }

    pub fn moment(&self) -> u64 {
        self.moment
    }

    pub fn last_moment(&self) -> u64 {
        self.last_moment
    }

    /// Milliseconds from one moment to the next at the natural speed.
    pub fn pace(&self) -> u64 {
        match self.whole {
            LiveGame::Race(_) | LiveGame::Chase(_) => 1000,
            LiveGame::Garden(_) => STEP_PAUSE,
        }
    }

    pub fn garden_events(&self) -> &[garden::Event] {
        &self.events
    }

    /// The event to tell under a garden.
    pub fn garden_news(&self) -> Option<String> {
        let LiveGame::Garden(garden) = &self.shown else { return None };
        self.headline.tell(garden.game().clock())
    }

    /// Shows `moment`, or the last one if that comes first.
    pub fn seek(&mut self, moment: u64) {
        let moment = moment.min(self.last_moment());
        let is_next = moment == self.moment + 1;
        self.moment = moment;
        match (&self.whole, &mut self.shown) {
            (LiveGame::Race(whole), LiveGame::Race(shown)) if is_next => shown.follow_a_turn(whole),
            (LiveGame::Race(whole), LiveGame::Race(shown)) => {
                *shown = whole.after_turns(moment as usize)
            }
            (_, LiveGame::Chase(shown)) => shown.seek(moment as u32),
            (LiveGame::Garden(whole), LiveGame::Garden(shown)) => {
                self.events = match moment.checked_sub(1) {
                    Some(ticks) => shown.follow(whole, ticks * STEP_PAUSE),
                    None => {
                        *shown = whole.unplayed();
                        Vec::new()
                    }
                };
                if !is_next {
                    (self.events, self.headline) = (Vec::new(), Headline::on_opening(shown.game()));
                }
                self.headline.note(&self.events, shown.game().clock());
            }
            _ => unreachable!("both are the same game"),
        }
    }

    /// What led to this moment, if there is anything to tell.
    pub fn caption(&self) -> Option<String> {
        let (when, told) = match &self.shown {
            LiveGame::Race(race) => {
                (format!("Turn {}", self.moment), race.tell_turn(race.latest_turns(1).first()?))
            }
            LiveGame::Chase(chase) => (format!("Round {}", self.moment), tell_round(chase.chase())),
            LiveGame::Garden(garden) => {
                let told: Vec<String> =
                    self.events.iter().copied().map(tell_garden_event).collect();
                (format!("At {}", tell_time(garden.game().clock())), told.join(" "))
            }
        };
        (!told.is_empty()).then(|| format!("{when}: {told}"))
    }
}

impl Footprint for Replay {
    fn footprint(&self) -> usize {
        self.whole.footprint().max(self.shown.footprint())
    }
}
