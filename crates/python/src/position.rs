//! A race's position, for analysis. Players are numbered from 1, as in the notation.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use common::text::quoted;
use pyo3::prelude::*;
use race::{Player, Track, Turn, Variant};
use race_players::{Chances, coach};

use crate::arguments::{self, bad_value, rules, whole};

/// A position between two turns, with its rules. It never changes.
#[pyclass(module = "hedgerow", frozen, eq)]
#[derive(Clone, PartialEq)]
pub(crate) struct Position(pub(crate) race::Position);

/// A turn, with the position after it and each player's chance of winning from there.
#[pyclass(module = "hedgerow", frozen, eq, get_all)]
#[derive(PartialEq)]
pub(crate) struct RatedTurn {
    turn: String,
    after: Position,
    chances: BTreeMap<usize, f32>,
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (text, variants=None, black=None))]
    fn new(
        text: &str,
        variants: Option<&Bound<'_, PyAny>>,
        black: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        race::Position::read(text, rules(variants, black)?).map(Self).map_err(bad_value)
    }

    /// The position before the first turn.
    #[staticmethod]
    #[pyo3(signature = (players, variants=None, black=None))]
    fn opening(
        players: &Bound<'_, PyAny>,
        variants: Option<&Bound<'_, PyAny>>,
        black: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let players = arguments::players(players)?;
        Ok(Self(race::Position::opening_under(rules(variants, black)?, players)))
    }

    #[getter]
    fn players(&self) -> usize {
        self.0.players().get()
    }

    #[getter]
    fn mover(&self) -> usize {
        self.0.mover().number()
    }

    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.winner().map(Player::number)
    }

    #[getter]
    fn variants(&self) -> Vec<&'static str> {
        self.0.rules().variants().map(Variant::name).collect()
    }

    /// The squares that are black fields.
    #[getter]
    fn black_fields(&self) -> Vec<String> {
        self.0.rules().black_fields().map(|square| square.to_string()).collect()
    }

    /// The owners of the hedgehogs on each occupied square, from the bottom up.
    #[getter]
    fn stacks(&self) -> BTreeMap<String, Vec<usize>> {
        let board = self.0.board();
        let owners = |square| board.owners(square).into_iter().map(Player::number).collect();
        board.occupied().map(|square| (square.to_string(), owners(square))).collect()
    }

    /// The rolls that the next turn can have: 1 to 6, only None for a placement by choice, or
    /// none at all once the race is won.
    #[getter]
    fn rolls(&self) -> Vec<Option<usize>> {
        let rolls = self.0.rolls().filter(|_| self.0.winner().is_none());
        rolls.map(|roll| roll.map(Track::number)).collect()
    }

    /// Every legal turn for this roll, such as `a3-a4 a4-b4` or `pass`.
    fn turns(&self, roll: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
        let mut turns = Vec::new();
        self.0.for_each_turn(self.checked(roll)?, |turn, _| turns.push(turn.to_string()));
        Ok(turns)
    }

    /// The position after a legal turn.
    fn after(&self, roll: &Bound<'_, PyAny>, turn: &str) -> PyResult<Self> {
        let (roll, parsed) = (self.checked(roll)?, turn.parse::<Turn>().map_err(bad_value)?);
        let mut race = live::LiveRace::new(self.0, live::Dice::seeded(0));
        let illegal = |reason| bad_value(format!("{} is not legal: {reason}", quoted(turn)));
        race.play_turn(roll, parsed).map_err(illegal)?;
        Ok(Self(*race.race().position()))
    }

    /// The coach's estimate of each player's chance of winning, before the roll.
    fn chances(&self, py: Python<'_>) -> BTreeMap<usize, f32> {
        self.by_player(py.detach(|| coach::chances(&self.0)))
    }

    /// The coach's ranking of every legal turn for this roll, the best first.
    fn hint(&self, py: Python<'_>, roll: &Bound<'_, PyAny>) -> PyResult<Vec<RatedTurn>> {
        let roll = self.checked(roll)?;
        let ranking = py.detach(|| coach::hint(&self.0, roll)).into_iter().map(|rated| RatedTurn {
            turn: rated.turn.to_string(),
            after: Self(rated.after),
            chances: self.by_player(rated.chances),
        });
        Ok(ranking.collect())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (text, variants, black) = self.__getnewargs__();
        let shown = match (&variants[..], &black) {
            ([], None) => return Ok(format!("Position('{text}')")),
            (_, None) => (text, variants).into_pyobject(py)?,
            (_, Some(_)) => (text, variants, black).into_pyobject(py)?,
        };
        Ok(format!("Position{}", shown.repr()?))
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.__str__().hash(&mut hasher);
        hasher.finish()
    }

    fn __getnewargs__(&self) -> (String, Vec<&'static str>, Option<String>) {
        let black = self.0.rules().own_fields().map(|fields| fields.to_string());
        (self.__str__(), self.variants(), black)
    }
}

impl Position {
    fn checked(&self, roll: &Bound<'_, PyAny>) -> PyResult<Option<Track>> {
        match self.0.rolls().next().flatten() {
            Some(_) => Ok(Track::numbered(whole("the roll", roll, 1..=Track::ALL.len())?)),
            None if roll.is_none() => Ok(None),
            None => Err(bad_value("a placement by choice has no roll, so give None")),
        }
    }

    fn by_player(&self, chances: Chances) -> BTreeMap<usize, f32> {
        self.0.players().iter().map(|player| (player.number(), chances[player])).collect()
    }
}

#[pymethods]
impl RatedTurn {
    #[new]
    fn new(turn: String, after: &Position, chances: BTreeMap<usize, f32>) -> Self {
        Self { turn, after: after.clone(), chances }
    }

    fn __getnewargs__(&self) -> (String, Position, BTreeMap<usize, f32>) {
        (self.turn.clone(), self.after.clone(), self.chances.clone())
    }

    fn __repr__(&self) -> String {
        format!("<RatedTurn '{}', chances {:.3?}>", self.turn, self.chances)
    }
}
