//! Many games between the same players, on every thread of the current rayon pool.

use std::convert::Infallible;

use common::{Random, Stream};
use race::{Decision, MOST_TURNS, Player, PlayerCount, PlayerCountError, Position, Race, Rules};
use race::{Scoring, Series, Track, Turn};
use rayon::prelude::*;

use crate::Computer;

/// Whoever can take a seat in a match. All of one game is played on one thread.
pub trait Entrant: Clone + Send + Sync {
    /// Chooses a turn and makes it in `race`, which is between turns.
    fn play_turn(&self, race: &mut Race, roll: Option<Track>, random: &mut Random) -> Turn;

    fn begin_game(&self, _rules: Rules) {}

    fn end_game(&self, _winner: Option<Player>) {}
}

impl Entrant for Computer {
    #[inline]
    fn play_turn(&self, race: &mut Race, roll: Option<Track>, random: &mut Random) -> Turn {
        Self::play_turn(*self, race, roll, random)
    }
}

/// The games come in rounds. A round has one game for each seat, all with the same dice, and the
/// seats move up one place in the playing order from each game to the next.
#[derive(Clone, Debug)]
pub struct Match<E = Computer> {
    seats: Vec<E>,
    start: Position,
    /// With this, each of the games is a whole series.
    scoring: Option<Scoring>,
    games: u64,
    seed: u64,
}

/// A game that has been played, lent to whoever watches the match.
#[derive(Clone, Copy, Debug)]
pub struct Game<'a, E = Computer> {
    /// Counted from 0. With several threads, games finish in no fixed order.
    pub index: u64,
    /// In playing order.
    pub seats: &'a [E],
    pub start: &'a Position,
    pub turns: &'a [(Option<Track>, Turn)],
    /// It has no winner if the game was given up.
    pub end: &'a Position,
    /// The standing before this game, if it is one of a series.
    pub series: Option<Series>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub games: u64,
    pub turns: u64,
    /// Given up after [`MOST_TURNS`].
    pub unfinished: u64,
    /// Series that ended level.
    pub tied: u64,
    wins: [u64; Player::MOST],
}

impl<E: Entrant> Match<E> {
    pub fn new(seats: Vec<E>, games: u64, seed: u64) -> Result<Self, PlayerCountError> {
        let start = Position::opening(PlayerCount::new(seats.len())?);
        Ok(Self { seats, start, scoring: None, games, seed })
    }

    #[must_use]
    pub fn under(self, rules: Rules, scoring: Option<Scoring>) -> Self {
        Self { start: Position::opening_under(rules, self.start.players()), scoring, ..self }
    }

    pub fn play(&self) -> Score {
        let Ok(score) = self.play_watched(|_| Ok::<(), Infallible>(()));
        score
    }

    /// Shows `watch` each game as it ends. An error from it stops the match.
    pub fn play_watched<Stop: Send>(
        &self,
        watch: impl Fn(Game<'_, E>) -> Result<(), Stop> + Sync,
    ) -> Result<Score, Stop> {
        let buffers = || (self.seats.clone(), Vec::new());
        let scores = (0..self.games).into_par_iter().map_init(buffers, |(seats, turns), index| {
            let (round, first) = (index / seats.len() as u64, index % seats.len() as u64);
            seats.clone_from_slice(&self.seats);
            seats.rotate_left(first as usize);
            let mut dice = Random::new(self.seed_for(round), Stream::Dice);
            let mut random = Random::new(self.seed_for(index), Stream::Players);
            let mut series = self.scoring.map(|scoring| Series::new(scoring, self.start.players()));
            let mut score = Score { games: 1, ..Score::default() };
            let winner = loop {
                let end = play_game(&self.start, seats, &mut dice, &mut random, turns);
                watch(Game { index, seats, start: &self.start, turns, end: &end, series })?;
                score.turns += turns.len() as u64;
                score.unfinished = end.winner().is_none().into();
                series =
                    series.filter(|_| end.winner().is_some()).map(|before| before.counting(&end));
                match series {
                    None => break end.winner(),
                    Some(whole) if whole.is_over() => break whole.winner(),
                    Some(_) => {}
                }
            };
            match winner {
                Some(winner) => score.wins[(first as usize + winner.index()) % seats.len()] = 1,
                None => score.tied = 1 - score.unfinished,
            }
            Ok(score)
        });
        scores.try_reduce(Score::default, |one, other| Ok(one.plus(other)))
    }

    /// The long stride keeps the matches of neighbouring seeds from sharing games.
    fn seed_for(&self, nth: u64) -> u64 {
        self.seed.wrapping_add(nth.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

/// Plays to the end or the limit, leaving the game in `turns`, and returns the last position.
fn play_game(
    start: &Position,
    seats: &[impl Entrant],
    dice: &mut Random,
    random: &mut Random,
    turns: &mut Vec<(Option<Track>, Turn)>,
) -> Position {
    let mut race = Race::new(*start);
    turns.clear();
    seats.iter().for_each(|seat| seat.begin_game(start.rules()));
    while race.position().winner().is_none() && turns.len() < MOST_TURNS {
        let roll =
            (race.decision() == Decision::Roll).then(|| Track::ALL[dice.below(Track::ALL.len())]);
        let mover = &seats[race.position().mover().index()];
        turns.push((roll, mover.play_turn(&mut race, roll, random)));
    }
    seats.iter().for_each(|seat| seat.end_game(race.position().winner()));
    *race.position()
}

impl Score {
    /// The games won by the `seat` with this index in the match's list.
    pub fn wins(&self, seat: usize) -> u64 {
        self.wins[seat]
    }

    /// Wilson's 95% interval for the `seat`'s share of the wins.
    pub fn interval(&self, seat: usize) -> (f64, f64) {
        common::statistics::share_interval(self.wins[seat], self.games)
    }

    fn plus(self, other: Self) -> Self {
        let wins = std::array::from_fn(|seat| self.wins[seat] + other.wins[seat]);
        Self {
            games: self.games + other.games,
            turns: self.turns + other.turns,
            unfinished: self.unfinished + other.unfinished,
            tied: self.tied + other.tied,
            wins,
        }
    }
}
