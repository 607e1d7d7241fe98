//! Which of the garden's events is being told.

use garden::{Event, Game, Status};

use super::tell_garden_event;

/// Milliseconds of the game's clock for which an event is told, and is safe from lesser ones.
const TOLD_FOR: u64 = 3000;
const SAFE_FOR: u64 = 2000;

/// An event, and when it happened.
#[derive(Clone, Copy, Debug, Default)]
pub struct Headline(Option<(Event, u64)>);

impl Headline {
    /// A game that is opened again has no news, unless it is how it ended.
    pub fn on_opening(game: &Game) -> Self {
        Self(match game.status() {
            Status::Playing => None,
            Status::Won => Some((Event::Won, game.clock())),
            Status::Lost => Some((Event::Lost, game.clock())),
        })
    }

    pub fn note(&mut self, events: &[Event], now: u64) {
        for &event in events {
            if self.within(SAFE_FOR, now).is_none_or(|told| weight(event) >= weight(told)) {
                self.0 = Some((event, now));
            }
        }
    }

    pub fn tell(&self, now: u64) -> Option<String> {
        self.within(TOLD_FOR, now).map(tell_garden_event)
    }

    /// The event, if it is less than `ms` old.
    pub fn within(&self, ms: u64, now: u64) -> Option<Event> {
        self.0.filter(|&(_, time)| now < time + ms).map(|(event, _)| event)
    }
}

fn weight(event: Event) -> u8 {
    match event {
        Event::Appeared { .. } => 0,
        Event::Refused(_) | Event::PickedUp(_) | Event::Entered(_) | Event::Recovered => 1,
        Event::DoorsOpened | Event::Wounded { .. } => 2,
        Event::Stung { .. } => 3,
        Event::Won | Event::Lost => 4,
    }
}

#[cfg(test)]
mod tests {
    use garden::{Bonus, Species};

    use super::*;

    #[test]
    fn a_bomb_that_stops_a_wasp_is_told_whatever_lesser_news_comes_round_it() {
        let cell = common::Cell::new(0, 0);
        let stopped = Event::Wounded { species: Species::Wasp, cell, killed: true };
        let lesser = [
            Event::PickedUp(Bonus::Carrots),
            Event::Appeared { species: Species::Wasp, bombs: [None; 2] },
        ];
        let mut headline = Headline::default();
        headline.note(&lesser, 0);
        assert_eq!(headline.tell(0).unwrap(), "Carrots picked.");
        headline.note(&[stopped, lesser[0]], 100);
        headline.note(&lesser, 2099);
        assert_eq!(headline.tell(2099).unwrap(), "A bomb stops a wasp.");
        headline.note(&lesser, 2100);
        assert_eq!(headline.tell(5099).unwrap(), "Carrots picked.");
        assert_eq!(headline.tell(5100), None);
    }
}
