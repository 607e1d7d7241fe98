//! The computer's part in a garden game: it gives a person hints, or plays a demo.

use common::Cell;
use garden::{Event, Heading};

use super::LiveGarden;
use super::demo::{BotReport, Demo};
use super::hint::Hint;
use crate::Workers;

/// It belongs to one game. None of its methods waits for the solver or a bot.
pub struct Guide(Role);

enum Role {
    Advising(Hint),
    Playing(Demo),
}

impl Guide {
    pub fn new(play: &LiveGarden) -> Self {
        Self(match &play.bot {
            Some(bot) => Role::Playing(Demo::new(&play.game, bot)),
            None => Role::Advising(Hint::default()),
        })
    }

    /// Lets `ms` milliseconds pass in `play`. With 0, it only looks whether a hint has come.
    pub fn advance(&mut self, play: &mut LiveGarden, ms: u64, workers: &dyn Workers) -> Vec<Event> {
        match &mut self.0 {
            Role::Playing(demo) => demo.advance(play, ms, workers),
            Role::Advising(hint) => {
                let events = play.advance(ms);
                hint.update(&play.game, workers);
                events
            }
        }
    }

    pub fn ask_for_hint(&mut self, play: &LiveGarden) {
        if let Role::Advising(hint) = &mut self.0 {
            hint.ask(play);
        }
    }

    /// Whether a hint is on its way, so that [`Guide::advance`] is wanted even in a pause.
    pub fn is_thinking(&self) -> bool {
        matches!(&self.0, Role::Advising(hint) if hint.is_thinking())
    }

    /// The steps of the hint that are still to take, each with the cell that it is taken from.
    pub fn arrows(&self) -> &[(Cell, Heading)] {
        match &self.0 {
            Role::Advising(hint) => hint.arrows(),
            Role::Playing(_) => &[],
        }
    }

    /// What to show while there is no news.
    pub fn tell(&self) -> Option<String> {
        match &self.0 {
            Role::Advising(hint) => hint.tell(),
            Role::Playing(demo) => Some(demo.tell()),
        }
    }

    /// Whether a demo's bot has left its game unfinished.
    pub fn has_stopped(&self) -> bool {
        matches!(&self.0, Role::Playing(demo) if demo.has_stopped())
    }

    /// While an outside bot plays.
    pub fn bot_report(&self) -> Option<&BotReport> {
        if let Role::Playing(demo) = &self.0 { demo.report() } else { None }
    }
}
