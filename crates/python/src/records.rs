//! Reads a record into the fields of one of the package's record classes.

use std::path::PathBuf;

use live::{LiveGame, LiveRace, Replay};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use race::Track;

use crate::files;
use crate::position::Position;

/// The kind of game, and the fields in their order.
#[pyfunction]
pub(crate) fn read_record(
    py: Python<'_>,
    path: PathBuf,
) -> PyResult<(&'static str, Bound<'_, PyTuple>)> {
    Ok(match files::reported(py, || hedgerow::load(&path, Replay::read))?.value.whole() {
        LiveGame::Race(race) => {
            let names: Vec<_> = race.start().players().iter().map(|one| race.name(one)).collect();
            let (start, end) = (Position(*race.start()), Position(*race.race().position()));
            ("race", (names, start, turns(race), end).into_pyobject(py)?)
        }
        LiveGame::Chase(chase) => {
            let chase::Summary { rounds, eaten, safe, left, score } = chase.chase().summary();
            ("chase", (chase.title(), rounds, eaten, safe, left, score).into_pyobject(py)?)
        }
        LiveGame::Garden(garden) => {
            let game = garden.game();
            let (status, level) = (game.status().name(), game.level_number());
            let fields = (garden.title(), status, game.clock(), garden.steps(), level);
            ("garden", fields.into_pyobject(py)?)
        }
    })
}

/// Each turn with the position before it and its roll.
fn turns(race: &LiveRace) -> Vec<(Position, Option<usize>, String)> {
    let turns = race.turns().into_iter().scan(*race.start(), |position, log| {
        let before = std::mem::replace(position, position.after(log.roll, log.turn)?);
        Some((Position(before), log.roll.map(Track::number), log.turn.to_string()))
    });
    turns.collect()
}
