//! Many games between the same players, on every thread of the current rayon pool.

use std::convert::Infallible;
use std::ops::Add;

use common::{Random, Stream};
use race::{Decision, MOST_TURNS, Player, PlayerCount, PlayerCountError, Position, Race, Rules};
use race::{Scoring, Series, Track, Turn};
use rayon::prelude::*;

use crate::Computer;
use crate::evaluator::vectorised;

/// Whoever can take a seat in a match. All of one game is played on one thread.
pub trait Entrant: Clone + Send + Sync {
    /// Chooses a turn and makes it in `race`, which is between turns. `None` forfeits a game for two.
    fn play_turn(&self, race: &mut Race, roll: Option<Track>, random: &mut Random) -> Option<Turn>;

    fn begin_game(&self, _rules: Rules) {}

    fn end_game(&self, _winner: Option<Player>) {}
}

impl Entrant for Computer {
    #[inline(always)]
    fn play_turn(&self, race: &mut Race, roll: Option<Track>, random: &mut Random) -> Option<Turn> {
        Some(Self::play_turn(*self, race, roll, random))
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
    /// It has no winner if the game was given up or forfeited.
    pub end: &'a Position,
    /// Whether the mover at the `end` has forfeited.
    pub is_forfeited: bool,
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
    forfeits: [u64; Player::MOST],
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
        let scores = (0..self.games)
            .into_par_iter()
            .map_init(buffers, |(seats, turns), index| self.play_one(index, seats, turns, &watch));
        scores.try_reduce(Score::default, |one, other| Ok(one + other))
    }

    /// Plays only the games from the index `first` on, in order and on this thread.
    pub fn play_from<Stop>(
        &self,
        first: u64,
        watch: impl Fn(Game<'_, E>) -> Result<(), Stop>,
    ) -> Result<Score, Stop> {
        let (mut seats, mut turns) = (self.seats.clone(), Vec::new());
        (first..self.games).try_fold(Score::default(), |score, index| {
            Ok(score + self.play_one(index, &mut seats, &mut turns, &watch)?)
        })
    }

    /// One game, or one series. `seats` and `turns` are only room to work in.
    fn play_one<Stop>(
        &self,
        index: u64,
        seats: &mut [E],
        turns: &mut Vec<(Option<Track>, Turn)>,
        watch: &impl Fn(Game<'_, E>) -> Result<(), Stop>,
    ) -> Result<Score, Stop> {
        let (round, first) = (index / seats.len() as u64, index as usize % seats.len());
        seats.clone_from_slice(&self.seats);
        seats.rotate_left(first);
        let seat_of = |player: Player| (first + player.index()) % self.seats.len();
        let mut dice = Random::new(self.seed_for(round), Stream::Dice);
        let mut random = Random::new(self.seed_for(index), Stream::Players);
        let mut series = self.scoring.map(|scoring| Series::new(scoring, self.start.players()));
        let mut score = Score { games: 1, ..Score::default() };
        let winner = loop {
            // For the processor's own ways to count and find bits, which `random` lives on.
            let (end, winner) = vectorised(
                #[inline(always)]
                || play_game(&self.start, seats, &mut dice, &mut random, turns),
            );
            let is_forfeited = winner != end.winner();
            watch(Game {
                index,
                seats,
                start: &self.start,
                turns,
                end: &end,
                is_forfeited,
                series,
            })?;
            score.turns += turns.len() as u64;
            score.unfinished = winner.is_none().into();
            score.forfeits[seat_of(end.mover())] = is_forfeited.into();
            series = series.filter(|_| end.winner().is_some()).map(|before| before.counting(&end));
            match series {
                None => break winner,
                Some(whole) if whole.is_over() => break whole.winner(),
                Some(_) => {}
            }
        };
        match winner {
            Some(winner) => score.wins[seat_of(winner)] = 1,
            None => score.tied = 1 - score.unfinished,
        }
        Ok(score)
    }

    /// The long stride keeps the matches of neighbouring seeds from sharing games.
    fn seed_for(&self, nth: u64) -> u64 {
        self.seed.wrapping_add(nth.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

/// Plays to the end or the limit, leaving the game in `turns`, and returns the last position and the winner.
#[inline(always)]
fn play_game(
    start: &Position,
    seats: &[impl Entrant],
    dice: &mut Random,
    random: &mut Random,
    turns: &mut Vec<(Option<Track>, Turn)>,
) -> (Position, Option<Player>) {
    let mut race = Race::new(*start);
    turns.clear();
    seats.iter().for_each(|seat| seat.begin_game(start.rules()));
    let winner = loop {
        if race.position().winner().is_some() || turns.len() == MOST_TURNS {
            break race.position().winner();
        }
        let roll =
            (race.decision() == Decision::Roll).then(|| Track::ALL[dice.below(Track::ALL.len())]);
        let mover = race.position().mover();
        match seats[mover.index()].play_turn(&mut race, roll, random) {
            Some(turn) => turns.push((roll, turn)),
            None => break Some(start.players().after(mover)),
        }
    };
    seats.iter().for_each(|seat| seat.end_game(winner));
    (*race.position(), winner)
}

impl Score {
    /// The games won by the `seat` with this index in the match's list.
    pub fn wins(&self, seat: usize) -> u64 {
        self.wins[seat]
    }

    pub fn forfeits(&self, seat: usize) -> u64 {
        self.forfeits[seat]
    }

    /// Wilson's 95% interval for the `seat`'s share of the wins.
    pub fn interval(&self, seat: usize) -> (f64, f64) {
        common::statistics::share_interval(self.wins[seat], self.games)
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            turns: self.turns + other.turns,
            unfinished: self.unfinished + other.unfinished,
            tied: self.tied + other.tied,
            wins: std::array::from_fn(|seat| self.wins[seat] + other.wins[seat]),
            forfeits: std::array::from_fn(|seat| self.forfeits[seat] + other.forfeits[seat]),
        }
    }
}
