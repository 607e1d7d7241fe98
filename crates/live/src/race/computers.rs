//! The seats that play by themselves: computers and outside bots.

use race::{Action, Decision, Player};
use race_players::OutsideRacer;

use super::seat::Occupant;
use super::{Lesson, LiveRace, Seat, UnknownSeat};
use crate::{LONGEST_NAME, Vacancy, look_alike};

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
    pub fn fill(&mut self, offer: &str) -> Result<(), UnknownSeat> {
        if let Some(player) = self.vacant_seat() {
            self.seats[player.index()].occupant = offer.parse::<Seat>()?.occupant;
        }
        Ok(())
    }

    /// Puts somebody else in `player`'s seat. They finish a turn that is half made.
    pub fn reseat(&mut self, player: Player, seat: Seat) {
        if self.race.position().mover() == player {
            self.plan = None;
        }
        self.seats[player.index()] = seat;
    }

    /// A name that two players have, in small or capital letters.
    pub fn shared_name(&self) -> Option<String> {
        let names: Vec<_> = self.start().players().iter().map(|player| self.name(player)).collect();
        let is_taken = |&nth: &usize| names[..nth].iter().any(|name| look_alike(name, &names[nth]));
        (0..names.len()).find(is_taken).map(|nth| names[nth].clone())
    }

    /// Gives a number to each name that a player before has: `Digger`, `Digger 2`.
    #[must_use]
    pub fn with_distinct_names(mut self) -> Self {
        for player in self.start().players().iter() {
            let name = self.name(player);
            let stem: String = name.chars().take(LONGEST_NAME - " 2".len()).collect();
            let earlier: Vec<String> = self
                .start()
                .players()
                .iter()
                .take(player.index())
                .map(|one| self.name(one))
                .collect();
            let is_taken = |name: &str| earlier.iter().any(|taken| look_alike(taken, name));
            let free = (2..).map(|number| format!("{stem} {number}")).find(|name| !is_taken(name));
            if let Some(free) = free.filter(|_| is_taken(&name)) {
                self.seats[player.index()] = self.seat(player).clone().named(&free);
            }
        }
        self
    }

    /// Whether a computer is to choose, with a network that the host has yet to fetch.
    pub(super) fn waits_for_network(&self) -> bool {
        let mover = self.seat(self.race.position().mover());
        self.lacks_network()
            && matches!(mover.occupant, Occupant::Computer(_))
            && self.race.decision() != Decision::Roll
    }

    /// One line on an outside bot's faults, if there were any.
    pub fn complaint(&self) -> Option<String> {
        let mut players = self.start().players().iter();
        players.find_map(|player| {
            Some(format!("{}: {}", self.name(player), self.seat(player).bot()?.tell_faults()?))
        })
    }

    fn vacant_seat(&self) -> Option<Player> {
        let vacant = self
            .start()
            .players()
            .iter()
            .find(|&player| self.seat(player).occupant == Occupant::Vacant);
        vacant.filter(|_| !self.is_over() || self.has_sequel())
    }

    /// The next action of the mover's plan for the whole turn. A person has none.
    pub(super) fn planned_action(&mut self) -> Option<Action> {
        if let Some(dictated) = self.lesson().and_then(Lesson::action) {
            return Some(dictated);
        }
        let (start, roll) = (self.turn_start(), self.race.decision().roll());
        let plan = self.plan.or_else(|| match &self.seat(start.mover()).occupant {
            Occupant::Computer(computer) => Some(computer.choose_turn(
                start,
                roll,
                &mut self.dice.player_random(self.finished_turns()),
            )),
            Occupant::Outside(bot) => Some(bot.choose_turn(start, roll)),
            Occupant::Person | Occupant::Vacant => None,
        });
        self.plan = plan;
        // Whoever had the seat before may have begun the turn in another way.
        let rest = self.rest_of(plan?).or_else(|| Some(self.advice().first()?.rest))?;
        Some(self.race.action_towards(rest.steps().next()))
    }

    pub(super) fn after_action(&mut self) {
        if self.race.decision().is_between_turns() {
            self.plan = None;
        }
        if self.bots().next().is_some() && self.is_over() {
            self.bots().for_each(|bot| bot.end(self.race.position().winner()));
        }
    }

    pub(super) fn tell_bots_of_the_start(&self) {
        self.bots().for_each(|bot| bot.begin(self.start().rules()));
    }

    fn bots(&self) -> impl Iterator<Item = &dyn OutsideRacer> {
        self.seats.iter().filter_map(Seat::bot)
    }
}
