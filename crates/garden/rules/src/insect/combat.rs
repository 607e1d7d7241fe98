//! What happens when an insect meets a bomb or the gardener.

use crate::{Event, Gardener, Insect};

/// Milliseconds between two stings of one insect, so that the player can get away.
const STING_PAUSE: u64 = 1000;

impl Insect {
    pub(crate) fn wound(&mut self) -> Event {
        self.wounds += 1;
        Event::Wounded { species: self.species, cell: self.cell, killed: !self.is_alive() }
    }

    /// If the two share a cell, held bombs are spent first, and an insect that survives them stings.
    #[inline]
    pub(crate) fn meet(&mut self, gardener: &mut Gardener, now: u64, events: &mut Vec<Event>) {
        if self.cell == gardener.cell() {
            self.fight(gardener, now, events);
        }
    }

    #[cold]
    fn fight(&mut self, gardener: &mut Gardener, now: u64, events: &mut Vec<Event>) {
        while self.is_alive() && gardener.use_bomb() {
            events.push(self.wound());
        }
        if self.is_alive() && now >= self.may_sting_from {
            let damage = self.species.traits().damage;
            gardener.take_sting(damage);
            self.stings += 1;
            self.may_sting_from = now + STING_PAUSE;
            events.push(Event::Stung { species: self.species, damage });
        }
    }
}
