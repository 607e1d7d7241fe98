//! The seats that play by themselves: computers and outside bots.

use race::{Action, Player, Track};

use super::seat::Sitter;
use super::{LiveRace, Seat};
use crate::Vacancy;

impl LiveRace {
    pub fn vacancy(&self) -> Option<Vacancy> {
        Some(Vacancy {
            question: format!(
                "An outside bot played for {}. Who takes its seat?",
                self.name(self.vacant_seat()?)
            ),
            offers: Seat::offers().map(|seat| seat.kind()).collect(),
        })
    }

    /// Gives the first vacant seat to the kind of player that `offer` names.
    pub fn fill(&mut self, offer: &str) -> Result<(), String> {
        if let Some(player) = self.vacant_seat() {
            self.seats[player.index()].sitter = offer.parse::<Seat>()?.sitter;
        }
        Ok(())
    }

    /// One line on an outside bot's faults, if there were any.
    pub fn complaint(&self) -> Option<String> {
        let mut players = self.start().players().iter();
        players.find_map(|player| {
            Some(format!("{}: {}", self.name(player), self.seat(player).bot()?.complaint()?))
        })
    }

    fn vacant_seat(&self) -> Option<Player> {
        let vacant = self
            .start()
            .players()
            .iter()
            .find(|&player| self.seat(player).sitter == Sitter::Vacant);
        vacant.filter(|_| self.race.position().winner().is_none())
    }

    /// The next action of the mover's plan for the whole turn. A person has none.
    pub(super) fn planned_action(&mut self, roll: Track) -> Option<Action> {
        let start = self.turn_start();
        let plan = self.plan.or_else(|| match &self.seat(start.mover()).sitter {
            Sitter::Computer(computer) => {
                Some(computer.choose_turn(start, roll, &mut self.dice.whims(self.finished_turns())))
            }
            Sitter::Outside(bot) => Some(bot.race_turn(start, roll).0),
            Sitter::Person | Sitter::Vacant => None,
        });
        self.plan = plan;
        Some(self.race.action_towards(self.rest_of(plan?)?.steps().next()))
    }

    /// Follows each action that is played.
    pub(super) fn keep_sitters_posted(&mut self, action: Action) {
        if self.race.decision().roll().is_none() {
            self.plan = None;
        }
        for bot in self.seats.iter().filter_map(Seat::bot) {
            if matches!(action, Action::Roll(_)) && self.history.len() == 1 {
                bot.new_game();
            }
            self.race.position().winner().into_iter().for_each(|winner| bot.race_ended(winner));
        }
    }
}
