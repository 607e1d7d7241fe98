//! A bot as the games see it, which is without its process.

use std::sync::Arc;

use chase::{Chase, Direction};
use chase_players::{NamedTerrier, OutsideSquirrel};
use race::{Player, Position, Rules, Track, Turn};
use race_players::OutsideRacer;

use crate::Bot;

impl OutsideRacer for Bot {
    fn begin(&self, rules: Rules) {
        self.new_race(rules);
    }

    fn choose_turn(&self, position: &Position, roll: Option<Track>) -> Turn {
        self.race_turn(position, roll).0
    }

    fn end(&self, winner: Option<Player>) {
        self.race_ended(winner);
    }

    fn tell_faults(&self) -> Option<String> {
        self.complaint()
    }
}

impl OutsideSquirrel for Bot {
    fn own_name(&self) -> &str {
        self.name()
    }

    fn restarted(&self) -> Arc<dyn OutsideSquirrel> {
        Arc::new(self.afresh())
    }

    fn play_next_round(&self, chase: &mut Chase) -> Vec<NamedTerrier> {
        let mut named = Vec::new();
        self.play_round(chase, |sight| {
            let answer = self.ask_squirrel(sight);
            let direction = answer.as_ref().map_or(Direction::Stay, |answer| answer.direction);
            named.push(answer.map(|answer| answer.closest).map_err(|fault| fault.problem.into()));
            direction
        });
        named
    }

    fn take_output(&self) -> String {
        self.take_printed()
    }

    fn fault_count(&self) -> u64 {
        self.faults()
    }

    fn tell_faults(&self) -> Option<String> {
        self.complaint()
    }
}
