//! What comes after a race: the next of its series, or a rematch.

use race::{Player, Position, Scoring, Series};

use super::{Dice, LiveRace};
use crate::summary::SeriesStanding;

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

    /// Notes that the next race of its series has been begun already.
    #[must_use]
    pub(crate) fn superseded(self) -> Self {
        Self { is_superseded: self.is_superseded || self.has_sequel(), ..self }
    }

    /// Whether this race is won and the next of its series is yet to begin.
    pub fn has_sequel(&self) -> bool {
        self.race.position().winner().is_some()
            && !self.is_superseded
            && self.series().is_some_and(|series| !series.is_over())
    }

    /// The next race of the series, or else the same again with the dice of `seed`.
    #[must_use]
    pub fn rematch(&self, seed: u64) -> Self {
        let start = match self.began_as_a_lesson() {
            true => Position::opening(self.start().players()),
            false => *self.start(),
        };
        let race = |dice| Self::new(start, dice).with_seats(self.seats.clone());
        match self.has_sequel() {
            true => race(self.dice.clone().after(self.rolls().count())).in_series(self.series()),
            false => race(Dice::seeded(seed))
                .opening_a_series(self.series.map(|series| series.scoring())),
        }
    }

    /// Each player with their place: in the series once that is over, and else in this race.
    pub fn places(&self) -> Vec<(usize, Player)> {
        let ranking = self.race.position().ranking();
        let mut places: Vec<_> = ranking.iter().map(|line| (line.place, line.player)).collect();
        if let Some(series) = self.series().filter(Series::is_over) {
            for (place, player) in &mut places {
                let own = series.scores()[player.index()];
                *place = 1 + series.scores().iter().filter(|&&score| score > own).count();
            }
            places.sort_by_key(|&(place, _)| place);
        }
        places
    }

    /// The headline of a series that is over. Its winner may have lost the last race.
    pub fn tell_series_end(&self) -> Option<String> {
        let series = self.series().filter(Series::is_over)?;
        match series.winner() {
            Some(winner) => Some(format!("{} wins the series!", self.name(winner))),
            None => Some(format!("{}!", self.tell_series()?)),
        }
    }

    /// What goes under the headline: which game this is, or who took the series' last.
    pub fn tell_game_of_series(&self) -> Option<String> {
        match self.tell_series_end().and(self.race.position().winner()) {
            Some(winner) => Some(format!("{} took the last game", self.name(winner))),
            None => self.tell_series(),
        }
    }

    /// Which game this is, or who has won the series.
    pub fn tell_series(&self) -> Option<String> {
        Some(self.series_standing()?.to_string())
    }

    pub(super) fn series_standing(&self) -> Option<SeriesStanding> {
        let (game, series) = (self.series?.played() + 1, self.series()?);
        let leaders = series.leaders().into_iter().map(|player| self.name(player));
        Some(match series.scoring() {
            _ if let Some(winner) = series.winner() => SeriesStanding::WonBy(self.name(winner)),
            _ if series.is_over() => SeriesStanding::SharedBy(leaders.collect()),
            Scoring::Points(games) => SeriesStanding::Points { game, games },
            Scoring::Sets(wins) => SeriesStanding::Sets { game, wins },
        })
    }
}
