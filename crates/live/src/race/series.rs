//! What comes after a race: the next of its series, or a rematch.

use ground::words::listed;
use race::{Scoring, Series};

use super::{Dice, LiveRace};

impl LiveRace {
    /// Makes it the first race of a series.
    #[must_use]
    pub fn opening_a_series(self, scoring: Option<Scoring>) -> Self {
        let players = self.start().players();
        self.in_series(scoring.map(|scoring| Series::new(scoring, players)))
    }

    #[must_use]
    pub fn in_series(self, standing: Option<Series>) -> Self {
        Self { series: standing, ..self }
    }

    /// The standing, with this race in it once it is won.
    pub fn series(&self) -> Option<Series> {
        Some(self.series?.counting(self.race.position()))
    }

    /// Whether this race is won and its series has more to come.
    pub fn has_sequel(&self) -> bool {
        self.race.position().winner().is_some()
            && self.series().is_some_and(|series| !series.is_over())
    }

    /// The next race of the series, or else the same again with new dice.
    #[must_use]
    pub fn rematch(&self) -> Self {
        let race = |dice| Self::new(*self.start(), dice).with_seats(self.seats.clone());
        match self.has_sequel() {
            true => race(self.dice.clone().after(self.rolls().count())).in_series(self.series()),
            false => {
                race(Dice::fresh()).opening_a_series(self.series.map(|series| series.scoring()))
            }
        }
    }

    /// Which game this is, or who has won the series.
    pub fn tell_series(&self) -> Option<String> {
        let (number, series) = (self.series?.played() + 1, self.series()?);
        let leaders = listed(series.leaders().into_iter().map(|player| self.name(player)), "and");
        Some(match series.scoring() {
            _ if series.winner().is_some() => format!("The series goes to {leaders}"),
            _ if series.is_over() => format!("{leaders} share the series"),
            Scoring::Points(games) => format!("Game {number} of {games}"),
            Scoring::Sets(wins) => format!("Game {number}, first to {wins}"),
        })
    }
}
